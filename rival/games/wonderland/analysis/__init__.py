"""What may happen, worked out without changing the game."""
