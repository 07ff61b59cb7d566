"""Reading a card's sentences: tokens, a grammar's notation, its parser, and the English that games share."""
