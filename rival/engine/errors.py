"""Errors whose text is written for the player."""

from collections.abc import Iterable


class RivalError(Exception):
    """Something failed, and the message says what in the player's words."""


class Refused(RivalError, ValueError):
    """The input cannot be accepted. Nothing has changed."""


class RuleError(RivalError):
    """A rule broke the engine's contract: a fault in Rival, not in the input."""


class Runaway(RivalError):
    """Cards keep triggering each other."""

    def __init__(self, cards: Iterable[str]) -> None:
        self.cards = frozenset(cards)
        super().__init__(self.cards)

    def __str__(self) -> str:
        names = " and ".join(sorted(self.cards)) or "The rules"
        return f"{names} would keep triggering for ever."
