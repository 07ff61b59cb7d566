"""The words of Wendake's card language, its triggers and what a card can forbid."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rival.engine.cards.entries import Branch, Effect
from rival.engine.cards.language import Language
from rival.games.wendake.components import (
    ACTIONS,
    ADJECTIVES,
    GOODS,
    LAKES,
    NATIONS,
    NATIVES,
    TOP_SPACE,
    TRACKS,
    UNCOUNTED,
    lake,
)
from rival.games.wendake.state import Wendake

OF_THIS_CARD = "of this card"
"""The trait of a fact about the Adversity whose line reads it."""
PICKED = "picked"
"""The trait of an effect that asks what to give. Called with `optional=True`, it lets the player cancel."""
MAY_FALL_SHORT = "may fall short"
"""The trait of a loss that the player bears only as far as they can."""
OWED = "owed"
"""The trait of a loss whose shortfall raises the target."""
HASTENS = "hastens"
"""The trait of an effect that brings deadlines forward by its amount."""

REMINDER = "reminder"
MOMENTS = {
    "turn starts": "As each of my turns starts",
    REMINDER: "Never ask: keep it as a reminder",
    "change turn order": "When I change turn order",
    "restore": "In the Restore",
}
"""The usual moments for a free-text trigger. Any trigger may be one."""

_PROPER = """
    France England French English Economic Military Ritual Mask Ceremony Move Build Canoe Harvest Hunt Tan
    Pelts Trade Sacred Fire Alliance Resource Resources Ship Ships Lake Native Natives Turtle Turtles Advanced
    Progress Adversity Adversities Ghost Long House Home Rifles Restore Canoes
"""
LANGUAGE: Language[Wendake] = Language(
    {
        "good": GOODS,
        "track": tuple(TRACKS),
        "nation": NATIONS,
        "action": tuple(ACTIONS),
        "native": tuple(NATIVES),
        "end": ("lowest", "highest"),
        "place": ("first", "last"),
    },
    proper=[
        *_PROPER.split(),
        "Turn card",
        "Turn cards",
        *(name.title() for name in (*GOODS, *LAKES, *NATIVES)),
    ],
    groups=("Goods", "Points", "Alliance", "Cards", "Actions", "Natives", "Ghost"),
    other="ghost",
)
LANGUAGE.wording.nouns |= {
    **{good: (good.title(), good.title() if good in UNCOUNTED else f"{good.title()}s") for good in GOODS},
    **{name: (lake(name), lake(name)) for name in LAKES},
    **{name: (name.title(), several) for name, several in NATIVES.items()},
    **{
        f"{side.lower()} {space}": (f"{side} {space}",) * 2
        for side in ADJECTIVES.values()
        for space in range(1, TOP_SPACE + 1)
    },
}
LANGUAGE.synonyms |= {
    **dict.fromkeys(("french", "french flag"), "france"),
    **dict.fromkeys(("english", "english flag", "british", "britain"), "england"),
    **dict.fromkeys(("both flags", "french and english", "france and england"), "both"),
    **dict.fromkeys(("no flag", "no flags", "neither"), "none"),
    "flipped": "flip",
    "discarded": "discard",
}
LANGUAGE.units |= {
    "deadline": ("year",),
    "reveals": ("year",),
    "copies": ("copy", "card"),
    "target": ("point",),
}
LANGUAGE.same_words |= {
    "disk": "[alliance] (disk|disc)|alliance (marker|token)",
    "centre": "center|middle",
    "corn": "maize",
    "pumpkin": "squash",
    "economic": "economy",
    "long house": "longhouse",
    "point": "vp|victory point",
    "track": "(score|scoring) track",
    "woman": "women",
    ">=": "or (beyond|further)",
}
LANGUAGE.rewordings += [
    (r"if (?=.* , (?:@own )?overcome \S+ (?:card |adversity )?(?:\. )?$)", ""),
    (r", (?:@own )?overcome \S+ (?:card |adversity )?(?=(?:\. )?$)", ""),
    (r"resource (?:, )?(?:each|all) (?:a )?different (?:kind |type )?", "different resource "),
]


Effector = Callable[..., None]
AddEffect = Callable[..., Callable[[Effector], Effector]]


def effect_group(group: str) -> tuple[AddEffect, AddEffect]:
    """What adds an effect to this group, and what adds one that is a harm."""

    def effect(text: str, help: str, *reads: str, **details: Any) -> Callable[[Effector], Effector]:
        return LANGUAGE.add_effect(text, group, help, reads=reads, **details)

    return effect, partial(effect, harm=True)


def has_trait(line: Effect, trait: str) -> bool:
    return isinstance(line, str) and trait in LANGUAGE.effect(line).template.traits


def in_full(line: Effect) -> Effect:
    """A line as a cost: its goods are paid, and not lost as far as you have them."""
    if isinstance(line, Branch):
        ways = {"do": tuple(map(in_full, line.do)), "otherwise": tuple(map(in_full, line.otherwise))}
        return line.model_copy(update=ways)
    if isinstance(line, str) and LANGUAGE.effect(line).template.text == "lose {n} {good}":
        return "pay" + line.removeprefix("lose")
    return line


trigger = LANGUAGE.add_trigger
trigger(
    "{action} action",
    "Your turn",
    "You take that action, from a tile or a card.",
    says="when you take {action:a} action",
    reads=("(take|perform|do|use|resolve|hold) [a|an|any] {action} [action]", "{action} [action]"),
)
trigger("change turn order", "Your turn", "You choose Change turn order.", says="when you change turn order")
trigger(
    "turn card is used",
    "Your turn",
    "You use the lower effect of a Turn card.",
    says="when you use a Turn card",
)
trigger(
    "turn starts",
    "Your turn",
    "Each of your turns begins.",
    says="at the start of each turn",
    reads=("(start|beginning) of [each|every] turn", "(each|every) turn", "turn (start|begin)"),
)
trigger(
    "restore",
    "The year",
    "The Restore begins, in years 1 to 6.",
    says="in each Restore",
    reads=("[during] [each|every] restore [phase]", "(start|beginning) of [each|every] restore [phase]"),
)
trigger(
    "year starts",
    "The year",
    "A year begins, before its new Adversities come.",
    says="at the start of each year",
    reads=("(start|beginning) of [each|every|a] [new] year", "[each|a] [new] year (start|begin)"),
)
trigger(
    "year ends",
    "The year",
    "The fourth turn of a year is over, in year 7 too.",
    says="at the end of each year",
    reads=("end of [each|every|a] year", "[each|a] year end"),
)
trigger(
    "you take a turn card",
    "Your turn",
    "You take the card under your Turn Order space.",
    says="when you take a Turn card",
)
trigger("ghost trades", "The year", "A competing Ghost trades with a Ship.", says="when the Ghost trades")

BLOCKS: dict[str, str] = {}
"""What an Adversity can forbid, each with its words."""
_CANNOT = "(cannot|may not|must not|can no longer|may no longer)"
_BARRED = f"({_CANNOT} be used|(is|are) (unavailable|blocked|forbidden))"


def _block(name: str, says: str, *reads: str) -> None:
    BLOCKS[name] = says
    LANGUAGE.add_saying((says, *reads), fields={"blocks": (name,)}, example=says)


_block(
    "disk",
    "you cannot move the Alliance disk",
    f"{_CANNOT} (move|advance) (disk|on alliance track)",
    f"disk {_CANNOT} (move|advance|be moved)",
)
_block("changing sides", "you cannot change sides", f"{_CANNOT} (change|switch) (side|ally|allegiance)")
_block(
    "ships",
    "you cannot trade with Ships",
    f"{_CANNOT} (trade [leather] with|use) [a|any|either] [european] ship",
    f"{_CANNOT} trade leather for rifle [with [european] ship]",
)
_block(
    "patrols",
    "you cannot use Patrols",
    f"{_CANNOT} (use|move) [european] patrol",
    f"patrol ({_BARRED}|{_CANNOT} (move|be moved))",
)
_block(
    "rifle points",
    "you cannot spend a Rifle in an Alliance action",
    f"{_CANNOT} spend [a] rifle (for|to score) [a] point",
)
_block(
    "turn cards",
    "you cannot use Turn cards",
    f"{_CANNOT} (use|play|activate) [effect of] [any] turn card [effect]",
    f"turn card [effect] {_BARRED}",
)
_block(
    "restoring",
    "flipped Turn cards stay flipped in the Restore",
    f"[used|flipped] turn card (are not restored|{_CANNOT} be restored|(stay|remain) (flipped|face down))",
    f"{_CANNOT} (restore|refresh) [used|flipped] turn card",
)
_block(
    "first space",
    "you cannot take Turn Order space 1",
    f"{_CANNOT} (take|choose) ((first|leftmost) [turn order] space|[turn order] space 1)",
)
LANGUAGE.add_saying(
    ("ships and patrols count the number under your disk {n} lower",),
    fields={"weakens": "{n}"},
    example="Ships and Patrols count the number under your disk 1 lower",
)
