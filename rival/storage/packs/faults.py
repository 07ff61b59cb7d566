"""What is wrong with some cards, and where."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from rival.engine.errors import RivalError


class Fault(NamedTuple):
    message: str
    line: int = 0
    card: str = ""
    key: str = ""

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
