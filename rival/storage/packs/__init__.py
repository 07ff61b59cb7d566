"""Cards as TOML files: packs, and the player's collection."""
