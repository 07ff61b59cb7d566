"""The little that the rules need of the player's own side."""
