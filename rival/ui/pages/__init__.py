"""Each screen once, as data and actions. Nothing here knows Textual or HTML."""
