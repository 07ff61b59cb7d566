"""What the automaton tells the player."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

Source = Literal["printed", "reported", "house", "yours"]


class Check(NamedTuple):
    """One clause behind a decision, to be ticked or crossed."""

    text: str
    met: bool


class Line(NamedTuple):
    text: str
    order: bool = False
    """Something to do on the table, rather than something that happened."""
    rule: str = ""
    """The id of the entry in the game's rulings that explains it."""
    why: str = ""
    """The card line or the numbers behind it."""
    source: str = ""
    """The source label of the card behind it. Empty means the ruling's own."""
    checks: tuple[Check, ...] = ()

    @classmethod
    def read(cls, saved: Sequence[Any]) -> "Line":
        line = cls(*saved)
        return line._replace(checks=tuple(Check(*check) for check in line.checks))
