"""What every automaton is made of. Nothing here knows a game."""
