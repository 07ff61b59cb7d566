"""Everything on disk: saved games, card packs and the collection."""
