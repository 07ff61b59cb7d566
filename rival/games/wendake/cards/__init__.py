"""The cards: their models, language, forms and display."""
