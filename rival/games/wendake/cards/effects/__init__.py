"""Every effect that a card line or the Effect menu can name."""
