"""A question, and its answers in each of their layouts."""
