"""The one door from a front end to a game: answer, undo, redo and correct."""

from rival.session.core import Session

__all__ = ["Session"]
