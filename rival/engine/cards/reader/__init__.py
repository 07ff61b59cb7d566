"""Reading a card's sentences: from words, through the entries' patterns and clauses, to rules."""
