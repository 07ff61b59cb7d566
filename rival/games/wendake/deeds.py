"""Orders whose result stays on the table. Each is counted by a name, so that its wording can change."""

from typing import NamedTuple

from rival.engine.cards.terms import agreeing
from rival.games.wendake.components import NATIVES, TEMPERAMENTS

TAKE_BACK = "Take back what you did for this: "


class Deed(NamedTuple):
    """An order whose result the app cannot see. `{n}` is its number. Without `undone`, undo quotes it."""

    done: str
    undone: str = ""
    single: str = ""
    """Its words for 1, where more changes than each "(s)"."""

    def words(self, number: int) -> str:
        text = self.single if number == 1 and self.single else self.done
        return agreeing(text, number == 1).format(n=number)


MASK_WISH = "the best free Mask space of up to {n} cards"
PROGRESS_WISHES = {
    name: f"the leftmost Level {{n}} Progress tile ({ghost.progress.title()} first)"
    for name, ghost in TEMPERAMENTS.items()
}
DEEDS = {
    "tribe": Deed("Now choose your Tribe card.", "Put your Tribe card back."),
    "tile": Deed("Take the actions on your tile.", "Take back your tile and its actions."),
    "restore tiles": Deed(
        "Restore your action tiles. You may swap one for an Advanced tile.",
        "Put your action tiles back as they were before the Restore.",
    ),
    "level 2 tiles": Deed(
        "Then replace the Advanced tiles on offer with 6 of Level 2.",
        "Put the Level 1 Advanced tiles back on offer, in place of those of Level 2.",
    ),
    "restore masks": Deed(
        "Restore the Masks, then your Progress tiles.",
        "Put the Masks and your Progress tiles back as they were before the Restore.",
    ),
    "booklet": Deed("Play the Ghost's turn on the map, from your booklet."),
    "french patrols": Deed("Move your French Patrols up to {n} step(s) in all."),
    "english patrols": Deed("Move your English Patrols up to {n} step(s) in all."),
    "pay resources": Deed("Return {n} Resource(s) of your choice to the supply."),
    "resources": Deed("Take {n} Resource(s) of your choice, but no Rifle."),
    "turtles": Deed("Look at {n} more Turtle(s) of the pile. Choose one, and shuffle the others in."),
    "advanced": Deed("Look at {n} more Advanced tile(s). Choose one, and shuffle the others in."),
    "progress": Deed("Restore one used Progress tile of level {n}."),
    "bring home": Deed(
        "Bring {n} Natives Home from your Long House, each of a different kind.",
        single="Bring 1 Native Home from your Long House.",
    ),
    "long house": Deed("Send {n} Native(s) of your choice to your Long House."),
    "lose canoes": Deed("Take {n} of your Canoes off the Lakes, if you have them."),
    "ghost attacks": Deed(
        "Send the Ghost's Patrol, and the piece that it attacks, to their Homes.",
        "Put the Ghost's Patrol, and the piece that it attacked, back where they stood.",
    ),
    "ghost guards": Deed(
        "Stand the Ghost's Patrol guard by the most of your Natives, outside your Home.",
        "Take the Ghost's Patrol off guard, and put it back where it stood.",
    ),
    "ghost advances": Deed(
        "Move a Ghost Patrol {n} step(s) towards your Home, but never into it.",
        "Put the Ghost's Patrol back where it stood before it advanced.",
    ),
    "ghost beaten": Deed(
        "Send the Ghost's Patrol, and your attacker, to their Homes.",
        "Put the Ghost's Patrol back on guard, and your attacker where it stood.",
    ),
    "ghost mask": Deed(
        f"Put the Ghost's disk on {MASK_WISH}.",
        "Take the Ghost's disk off its Mask space.",
    ),
}
for _native, _several in NATIVES.items():
    DEEDS[f"recall {_native}"] = Deed(
        f"Return {{n}} {_several} of yours from the map to your Home.",
        single=f"Return 1 {_native.title()} of yours from the map to your Home.",
    )
for _name, _ghost in TEMPERAMENTS.items():
    DEEDS[f"{_name} takes progress"] = Deed(
        f"Give the Ghost {PROGRESS_WISHES[_name]}.",
        "Put the last Progress tile that the Ghost took back in its row.",
    )
    DEEDS[f"{_name} takes advanced"] = Deed(
        f"Give the Ghost the leftmost Advanced tile ({_ghost.advanced.title()} first). Deal another.",
        "Put the last Advanced tile that the Ghost took back in place of the one dealt for it.",
    )
OWN_WORDS = "say"
"""The name of a deed whose detail is a card's free text."""


def word(key: str, done: bool) -> str:
    """A key that is not known stands for itself, as all did in saves of version 1."""
    name, _, detail = key.partition(":")
    if name in DEEDS and detail.isascii() and detail.isdigit():
        text, undone = DEEDS[name].words(int(detail)), DEEDS[name].undone
    else:
        text, undone = key.removeprefix(f"{OWN_WORDS}:"), ""
    return text if done else undone or TAKE_BACK + text


def rank(key: str) -> int:
    """A year's Restore comes after its other deeds, and its own parts come in this order."""
    name = key.partition(":")[0]
    parts = ("takes advanced", "restore tiles", "level 2 tiles", "restore masks")
    return next((place for place, part in enumerate(parts, 1) if name.endswith(part)), 0)
