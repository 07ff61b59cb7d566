"""The names and numbers of the game, and the one key and tone that stand for each name in every question."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rival.engine.panels import Tone
from rival.engine.prompts import Option

YEARS = 7
TURNS = 4
LAST_LEVEL_1_YEAR = 3
TOP_SPACE = 5
TRACK_CAP = 35
MOST_SLOTS = 5
MOST_SPACES = 5
UNUSABLE_TILES = 2
PATROLS = 2
GHOST_CANOES = CANOES = 5
PROGRESS_LEVELS = 3
MOST_SWAP_TOKENS = 2
DECK_SIZES = {1: 17, 2: 22}

Nation = Literal["france", "england"]
Flags = Literal["france", "england", "both", "none"]
GhostMode = Literal["house", "told", "off", "competing"]
HouseDeck = Literal["first", "second"]
GhostTile = Literal["canoe", "progress", "mask"]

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
NATIVES = {"warrior": "Warriors", "woman": "Women", "hunter": "Hunters"}
_KEYS = ACTIONS | TRACKS | LAKES | RESOURCES
TONES: dict[str, Tone] = {
    "france": "blue",
    "england": "red",
    "both": "purple",
    "economic": "gold",
    "military": "orange",
    "ritual": "teal",
    "mask": "pink",
    "mask ceremony": "pink",
}
CANCEL = Option("cancel", "Cancel", "z", tone="muted")


class Temperament(NamedTuple):
    """How the competing Ghost plays. All of it is house."""

    nation: Nation
    about: str
    wants: tuple[str, ...]
    """The Turn card effects that score for it, by the ids of their rulings."""
    effects: tuple[Literal["ship", "patrols"], ...]
    """The Alliance effects that it takes, in turn."""
    progress: str
    """The track of the Progress tiles that it takes before others."""
    advanced: str
    """The action of the Advanced tiles that it takes before others."""
    leaves_at: int | None = None
    """From this Alliance space on, it wants the other flag."""


TEMPERAMENTS = {
    "trader": Temperament(
        "france",
        "wants France, trade goods and Trade tiles",
        ("card-sell-rifle", "card-buy-rifle", "card-beavers", "card-tan", "card-progress"),
        ("ship", "ship", "patrols"),
        progress="lowest",
        advanced="trade",
    ),
    "paddler": Temperament(
        "england",
        "wants England, the Lakes and Alliance tiles",
        ("card-fish", "card-canoes", "card-harvest", "card-leather"),
        ("ship", "ship", "ship", "patrols"),
        progress="mask",
        advanced="alliance",
    ),
    "sentinel": Temperament(
        "england",
        "wants England, territory and Military tiles",
        ("card-turtles", "card-advanced", "card-territory", "card-out-of-line", "card-buy-rifle"),
        ("patrols", "ship"),
        progress="military",
        advanced="military",
    ),
    "diplomat": Temperament(
        "france",
        "wants ceremonies, and changes sides",
        ("card-other-flag", "card-copy", "card-disk", "card-ceremony", "card-ritual", "card-mask"),
        ("ship", "patrols"),
        progress="ritual",
        advanced="mask ceremony",
        leaves_at=3,
    ),
}


def options(names: Iterable[str]) -> list[Option]:
    return [Option(name, name.title(), _KEYS[name], tone=TONES.get(name, "plain")) for name in names]


def other(nation: Nation) -> Nation:
    return "england" if nation == "france" else "france"


def goods(number: int, good: str) -> str:
    return f"{number} {good.title()}{'' if number == 1 or good in UNCOUNTED else 's'}"


def lake(name: str) -> str:
    return f"Lake {name.title()}"


def level_of(year: int) -> int:
    return 1 if year <= LAST_LEVEL_1_YEAR else 2
