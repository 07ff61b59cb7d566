"""The play screen, and the screens that open over it."""
