"""Moments of a battle that a card can wait for, and the traits by which the rules know some effects."""

from functools import partial

from rival.games.wonderland.cards.vocabulary import DECIDED, FORGES, LANGUAGE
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


add = partial(LANGUAGE.add_trigger)
add(
    EXHAUSTS_THIS,
    "Drawing",
    "On an ally or a Wonderlandian: its chip goes to the Exhausted track, in any way.",
    says="when this chip is Exhausted",
    reads=("exhaust this chip",),
    fits=is_own,
)
add(
    "forges this chip",
    "Forging and Feats",
    "On an ally or a Wonderlandian: it forges that card's own chip.",
    says="when {it} forges this chip",
    reads=("this chip is forged", "forge this"),
    event=FORGES,
    fits=is_own,
)
add(
    AFTER_DRAW,
    "Drawing",
    "It has drawn or halted, and both trackers have moved.",
    says="after each draw",
)
add(
    REVEALED,
    "Drawing",
    "On a tactic: the card starts, after any bonus.",
    says="when this card is revealed",
    reads=(
        "revealed",
        "on reveal",
        "this (card|tactic) (is drawn|becomes Active)",
        "this tactic is revealed",
    ),
    opens=True,
)
add(
    WOULD_LOSE_UNIT,
    "Battle",
    "It is about to lose units in the battle.",
    says="when {it} would lose a unit",
    reads=("unit would be lost",),
    instead="lose 1 fewer unit",
)
add(
    WOULD_TIE,
    "Result",
    "The battle is over, and it is about to tie for first.",
    says="when {it} would tie a battle",
)
add = partial(add, traits=(DECIDED,))
add(
    SECOND,
    "Result",
    "It is behind you, and has reached Local Resistance.",
    says="when {it} takes second place",
    reads=(
        "(come|finish|place) [in] second [place]",
        "finish battle in second place",
    ),
)
add(
    YOU_WIN,
    "Result",
    "You alone are first, in its battle.",
    says="when you win a battle against {it}",
    reads=("win [battle]", "(beat|defeat) opponent"),
)
add(
    YOU_LOSE,
    "Result",
    "You took part in its battle, and are not first.",
    says="when you lose a battle against {it}",
    reads=("lose [battle]",),
)
