"""What a game provides so that it can be played many times over with nobody at the table."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Opponent(NamedTuple):
    name: str
    pips: int


class Played(NamedTuple):
    """One simulated game."""

    score: int
    """The automaton's."""
    player_score: int
    won: bool
    """The automaton beat the scripted player."""
    fired: Counter[str]
    """How often each card line took effect."""
    left_out: frozenset[str]
    """Text that a script cannot read."""
    rates: Mapping[str, tuple[int, int]]
    """By the names in `Simulator.rates`: how often it happened, and how often it could have."""


class Simulator(ABC):
    opponents: Sequence[Opponent]
    """Easiest first."""
    players: Sequence[str]
    stand_ins: str
    """What stands in for the real thing, in a sentence."""
    rates: Mapping[str, str]
    """The game's own figures: each one's heading, and a sentence on what it is a share of."""

    @abstractmethod
    def lines(self, opponents: Sequence[str]) -> dict[str, str]:
        """The card lines that could fire against these opponents, by their names in `Play.fired`."""

    @abstractmethod
    def play(self, opponent: str, player: str, seed: int) -> Played:
        """One whole game. The same arguments give the same game."""
