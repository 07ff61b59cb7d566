"""What is wrong with some cards, and where."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from rival.engine.errors import RivalError

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a card's table."""


class Wrong(NamedTuple):
    place: KeyPath
    message: str
    hinted: bool = False
    """Whether the message suggests what was meant."""

    @property
    def key(self) -> str:
        """As in `ongoing 2, when`. Items count from 1."""
        text = "".join(f" {part + 1}" if isinstance(part, int) else f", {part}" for part in self.place)
        return "".join(letter if letter.isprintable() else "?" for letter in text[2:80])


class Fault(NamedTuple):
    message: str
    line: int = 0
    card: str = ""
    key: str = ""
    name: str = ""
    """The card's name, if it gives one."""

    def worded(self, file: Path | str) -> str:
        shown = "".join(letter if letter.isprintable() else "?" for letter in str(file))
        place = f"{shown}:{self.line}" if self.line else shown
        return ": ".join(part for part in (place, self.card, self.key, self.message) if part)


class PackError(RivalError):
    """A pack cannot be used. `faults` has a line for each reason."""

    def __init__(self, faults: Iterable[Fault], file: Path | str = "pack") -> None:
        self.found = list(faults)
        self.faults = [fault.worded(file) for fault in self.found]
        super().__init__(self.found, file)

    def __str__(self) -> str:
        return "\n".join(self.faults)
