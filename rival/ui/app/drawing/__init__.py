"""Pure functions from engine data and a size to rows of inked text. Nothing here knows Textual."""
