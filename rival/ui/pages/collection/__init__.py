"""The player's own cards: browsing, entering and sharing them."""
