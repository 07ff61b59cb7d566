"""Orders whose result stays on the table. Each is counted by a name, so that its wording can change."""

from collections.abc import Callable
from typing import NamedTuple

from rival.engine.words import count
from rival.games.wendake.components import NATIVES, TEMPERAMENTS

TAKE_BACK = "Take back what you did for this: "


class Deed(NamedTuple):
    """An order whose result the app cannot see, worded from a number. Without `undone`, undo quotes it."""

    done: Callable[[int], str]
    undone: str = ""


def _bring_home(number: int) -> str:
    kinds = ", each of a different kind" if number > 1 else ""
    return f"Bring {count(number, 'Native')} Home from your Long House{kinds}."


def _recall(native: str) -> Deed:
    return Deed(
        lambda n: f"Return {count(n, native.title(), NATIVES[native])} of yours from the map to your Home."
    )


def progress_wish(temperament: str, level: int) -> str:
    return f"the leftmost Level {level} Progress tile ({TEMPERAMENTS[temperament].progress.title()} first)"


def _advanced_wish(temperament: str) -> str:
    return f"the leftmost Advanced tile ({TEMPERAMENTS[temperament].advanced.title()} first)"


def mask_wish(cards: int) -> str:
    return f"the best free Mask space of up to {cards} cards"


def _takes_progress(temperament: str) -> Deed:
    return Deed(
        lambda level: f"Give the Ghost {progress_wish(temperament, level)}.",
        "Put the last Progress tile that the Ghost took back in its row.",
    )


def _takes_advanced(temperament: str) -> Deed:
    return Deed(
        lambda _: f"Give the Ghost {_advanced_wish(temperament)}. Deal another.",
        "Put the last Advanced tile that the Ghost took back in place of the one dealt for it.",
    )


DEEDS = {
    "tribe": Deed(lambda _: "Now choose your Tribe card.", "Put your Tribe card back."),
    "tile": Deed(lambda _: "Take the actions on your tile.", "Take back your tile and its actions."),
    "restore tiles": Deed(
        lambda _: "Restore your action tiles. You may swap one for an Advanced tile.",
        "Put your action tiles back as they were before the Restore.",
    ),
    "level 2 tiles": Deed(
        lambda _: "Then replace the Advanced tiles on offer with 6 of Level 2.",
        "Put the Level 1 Advanced tiles back on offer, in place of those of Level 2.",
    ),
    "restore masks": Deed(
        lambda _: "Restore the Masks, then your Progress tiles.",
        "Put the Masks and your Progress tiles back as they were before the Restore.",
    ),
    "booklet": Deed(lambda _: "Play the Ghost's turn on the map, from your booklet."),
    "french patrols": Deed(lambda n: f"Move your French Patrols up to {count(n, 'step')} in all."),
    "english patrols": Deed(lambda n: f"Move your English Patrols up to {count(n, 'step')} in all."),
    "pay resources": Deed(lambda n: f"Return {count(n, 'Resource')} of your choice to the supply."),
    "resources": Deed(lambda n: f"Take {count(n, 'Resource')} of your choice, but no Rifle."),
    "turtles": Deed(
        lambda n: f"Look at {count(n, 'more Turtle')} of the pile. Choose one, and shuffle the others in."
    ),
    "advanced": Deed(
        lambda n: f"Look at {count(n, 'more Advanced tile')}. Choose one, and shuffle the others in."
    ),
    "progress": Deed(lambda n: f"Restore one used Progress tile of level {n}."),
    "bring home": Deed(_bring_home),
    "long house": Deed(lambda n: f"Send {count(n, 'Native')} of your choice to your Long House."),
    "lose canoes": Deed(lambda n: f"Take {n} of your Canoes off the Lakes, if you have them."),
    **{f"recall {native}": _recall(native) for native in NATIVES},
    "ghost attacks": Deed(
        lambda _: "Send the Ghost's Patrol, and the piece that it attacks, to their Homes.",
        "Put the Ghost's Patrol, and the piece that it attacked, back where they stood.",
    ),
    "ghost guards": Deed(
        lambda _: "Stand the Ghost's Patrol guard by the most of your Natives, outside your Home.",
        "Take the Ghost's Patrol off guard, and put it back where it stood.",
    ),
    "ghost advances": Deed(
        lambda n: f"Move a Ghost Patrol {count(n, 'step')} towards your Home, but never into it.",
        "Put the Ghost's Patrol back where it stood before it advanced.",
    ),
    "ghost beaten": Deed(
        lambda _: "Send the Ghost's Patrol, and your attacker, to their Homes.",
        "Put the Ghost's Patrol back on guard, and your attacker where it stood.",
    ),
    "ghost mask": Deed(
        lambda cards: f"Put the Ghost's disk on {mask_wish(cards)}.",
        "Take the Ghost's disk off its Mask space.",
    ),
    **{f"{name} takes progress": _takes_progress(name) for name in TEMPERAMENTS},
    **{f"{name} takes advanced": _takes_advanced(name) for name in TEMPERAMENTS},
}
OWN_WORDS = "say"
"""The name of a deed whose detail is a card's free text."""


def word(key: str, done: bool) -> str:
    """A key that is not known stands for itself, as all did in saves of version 1."""
    name, _, detail = key.partition(":")
    if name in DEEDS and detail.isascii() and detail.isdigit():
        text, undone = DEEDS[name].done(int(detail)), DEEDS[name].undone
    else:
        text, undone = key.removeprefix(f"{OWN_WORDS}:"), ""
    return text if done else undone or TAKE_BACK + text


def rank(key: str) -> int:
    """A year's Restore comes after its other deeds, and its own parts come in this order."""
    name = key.partition(":")[0]
    parts = ("takes advanced", "restore tiles", "level 2 tiles", "restore masks")
    return next((place for place, part in enumerate(parts, 1) if name.endswith(part)), 0)
