"""Reading the sentences of a Wonderland card."""
