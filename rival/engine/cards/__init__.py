"""Cards, and the language that their lines are written in."""
