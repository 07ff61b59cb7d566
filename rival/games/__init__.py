"""The automata. Each has the same skeleton, and none imports another."""
