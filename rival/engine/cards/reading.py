"""What comes of reading a card's sentences. The grammar that does it is in `sentences`."""

from typing import NamedTuple, Protocol

from rival.engine.cards.entries import Meaning

__all__ = ["Meaning", "NoReader", "Reader", "Reading"]


class Reading(NamedTuple):
    meanings: tuple[Meaning, ...] = ()
    """None if the text is not understood, and several if it is ambiguous."""
    question: str = ""
    """What tells several meanings apart."""
    problem: str = ""
    """Why there is no meaning."""
    marks: tuple[tuple[int, int], ...] = ()
    """The start and end, in the text, of each run of words that was not understood."""


class Reader(Protocol):
    def reads(self, kind: str, part: str) -> bool:
        """Whether this part of a card is made of lines. One inside a table is named like `ongoing.when`."""

    def read(self, kind: str, part: str, text: str, name: str = "") -> Reading: ...

    def completions(self, text: str) -> list[str]: ...


class NoReader:
    """For a game with no grammar."""

    def reads(self, kind: str, part: str) -> bool:
        return False

    def read(self, kind: str, part: str, text: str, name: str = "") -> Reading:
        return Reading(problem="This game's cards cannot be typed as sentences.")

    def completions(self, text: str) -> list[str]:
        return []
