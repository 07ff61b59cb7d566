"""The game itself, and the pages that open over it."""
