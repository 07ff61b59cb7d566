"""The entries of the Rival's effects, by subject."""
