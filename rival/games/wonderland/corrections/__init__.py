"""Changes that the player makes by hand."""
