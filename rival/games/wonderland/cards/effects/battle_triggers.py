"""The names by which the rules know some moments of a battle, and the traits of some effects."""

from rival.games.wonderland.components import chip
from rival.games.wonderland.state import Wonderland

AFTER_ADVANCE = "after advance"
"""On a chip's draw, the effect waits until the trackers have moved."""
PREVENTS_LOSS = "prevents loss"
"""The effect saves as many units as its amount, or all of them."""
ZERO_COUNTS = "zero counts"
"""The effect does something even with an amount of 0."""

EXHAUSTS_THIS = "exhausts this chip"
WOULD_LOSE_UNIT = "would lose unit"
WOULD_TIE = "would tie"
AFTER_DRAW = "after each draw"
REVEALED = "card is revealed"
SECOND = "takes second place"
YOU_WIN = "you win battle"
YOU_LOSE = "you lose battle"


def is_own(state: Wonderland, about: str, own: str) -> bool:
    """Whether an event is about a piece of the card that the line is on."""
    return own in (chip(about).kind, chip(about).name)
