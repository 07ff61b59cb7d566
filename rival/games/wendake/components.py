"""The names and numbers of the game, and the one key that stands for each name in every question."""

from collections.abc import Iterable
from typing import Literal

from rival.engine.prompts import Option

YEARS = 7
TURNS = 4
LAST_LEVEL_1_YEAR = 3
TOP_SPACE = 5
TRACK_CAP = 35
MOST_SLOTS = 5
MOST_SPACES = 5
UNUSABLE_TILES = 2
DECK_SIZES = {1: 17, 2: 22}

Nation = Literal["france", "england"]
Flags = Literal["france", "england", "both", "none"]
GhostMode = Literal["house", "told", "off"]

NATIONS: tuple[Nation, ...] = ("france", "england")
ADJECTIVES: dict[Nation, str] = {"france": "French", "england": "English"}
SHOWN: dict[Flags, tuple[Nation, ...]] = {
    "france": ("france",),
    "england": ("england",),
    "both": NATIONS,
    "none": (),
}
FLAG_LABELS: dict[Flags, str] = {
    "france": "France",
    "england": "England",
    "both": "Both flags",
    "none": "No flag",
}

ACTIONS = {
    "move": "m",
    "build canoe": "c",
    "harvest": "h",
    "hunt": "n",
    "fish": "f",
    "tan pelts": "p",
    "mask ceremony": "k",
    "trade": "t",
    "military": "i",
    "sacred fire": "s",
    "ritual": "r",
    "alliance": "a",
}
TRACKS = {"economic": "e", "military": "i", "ritual": "r", "mask": "k"}
LAKES = {"superior": "s", "michigan": "m", "huron": "h", "erie": "e", "ontario": "o"}
RESOURCES = {"leather": "l", "fish": "f", "corn": "c", "bean": "b", "pumpkin": "p", "rifle": "r"}
GOODS = (*RESOURCES, "beaver")
UNCOUNTED = ("leather", "fish", "corn")
_KEYS = ACTIONS | TRACKS | LAKES | RESOURCES


def options(names: Iterable[str]) -> list[Option]:
    return [Option(name, name.title(), _KEYS[name]) for name in names]


def other(nation: Nation) -> Nation:
    return "england" if nation == "france" else "france"


def goods(number: int, good: str) -> str:
    return f"{number} {good.title()}{'' if number == 1 or good in UNCOUNTED else 's'}"


def lake(name: str) -> str:
    return f"Lake {name.title()}"


def level_of(year: int) -> int:
    return 1 if year <= LAST_LEVEL_1_YEAR else 2
