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
    # The next four are its Reason, laid out as saves keep it.
    rule: str = ""
    why: str = ""
    source: str = ""
    checks: tuple[Check, ...] = ()
    tally: str = ""
    """What the sentence comes to, for the right-hand column of a receipt: "+6 VP"."""

    @classmethod
    def read(cls, saved: Sequence[Any]) -> "Line":
        line = cls(*saved)
        return line._replace(checks=tuple(Check(*check) for check in line.checks))
