"""The fixed facts of the box: factions, regions, chips and tracks."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rival.engine.panels import Tone

ROUNDS = ("I", "II", "III")
LOCAL_RESISTANCE = (3, 5, 7)
TRACK_END = 25
CARDS_EACH = 5
CHAIRS = 11
ALL_CHAIRS = range(1, CHAIRS + 1)
DECK_SIZE = 15
DIE = (1, 1, 1, 2, 2, 3)
SPARE_ARTIFACTS = 4
POISON_CHIPS = 4
CASTLE_STRENGTH = 2
CASTLE_VP = 3
QUEST_VP = 5
CROQUET_LEADER = 6
_TILES = ((2, 6, 10), (2, 6, 12), (2, 8, 10), (4, 6, 10), (4, 8, 8), (6, 6, 8))
TILES = {"/".join(map(str, tile)): tile for tile in _TILES}
CASTLES = ("none", "sideways", "upright")
DIFFICULTIES = ("Beginner", "Standard", "Challenging", "Expert")
SETS = ("A", "B", "C", "D", "E")

PLACES = ("the Red Keep", "Tulgey Wood", "the Garden of Live Flowers", "the Pool of Tears", "Witzend")
"""The regions, clockwise, as a sentence names them."""
REGION_NAMES = tuple(place.removeprefix("the ") for place in PLACES)
REGIONS = (*REGION_NAMES[:4], "Wits End")
"""The same as packs, answers and facts spell them. Never shown."""
SPELLINGS = {"witzend": "wits end", "tulgey woods": "tulgey wood"}
"""The rulebook's other spellings, which are accepted wherever a region is named."""
REGION_TONES: tuple[Tone, ...] = ("red", "green", "pink", "blue", "purple")

ALLY_KEYS = {"Card Soldier": "c", "Flamingo": "f", "Rose": "r", "Red Rook": "k", "Creature": "t"}
ALLIES = tuple(ALLY_KEYS)

TONES: dict[str, Tone] = {
    "faction chip": "blue",
    "artifact": "gold",
    "forge chip": "plain",
    "madness": "purple",
    "poison": "green",
    "card soldier": "teal",
    "flamingo": "pink",
    "rose": "red",
    "red rook": "orange",
    "creature": "green",
    "wonderlandian": "teal",
}
"""The colour of each kind of chip, wherever it is shown or asked about."""

Scenario = Literal["", "cabbages", "croquet", "rabbit hole", "mad tea party"]


def on_track(strength: int) -> int:
    return max(0, min(TRACK_END, strength))


class Faction(NamedTuple):
    name: str
    key: str
    pips: int
    it: str = "he"
    its: str = "his"
    article: str = "the "
    supporters: int = 14
    smoke: bool = False
    """Brings the Smoke die, on either side of the table."""
    opening: bool = False
    """As the player's faction, has Chess Pieces and the Opening step."""
    backwards: bool = False
    """As the player's faction, moves against the clock at the Tea table."""
    gives_shards: bool = False
    """As the player's faction, may pass on a Shard that it rolls."""
    refills: bool = False
    """As the player's faction, may once a party refill the chairs, and take a card without moving."""
    poisons: bool = False
    """As the player's faction, leaves Poison on Tea Party cards."""
    printed_power: bool = False
    """The rulebook gives this Rival's Forged Power."""
    wonderlandians: bool = True
    """The expansion has two Wonderlandian cards of its Leader, rather than the base game one."""


FACTIONS = {
    faction.name: faction
    for faction in (
        Faction("Caterpillar", "c", 1, smoke=True, wonderlandians=False),
        Faction("Alice", "a", 2, "she", "her", article="", backwards=True, printed_power=True),
        Faction("Cheshire Cat", "s", 2, gives_shards=True),
        Faction("Mad Hatter", "h", 3, refills=True),
        Faction("Jabberwock", "j", 3, "it", "its", poisons=True),
        Faction("Red Queen", "r", 4, "she", "her"),
        Faction("White Queen", "w", 4, "she", "her", supporters=12, opening=True),
    )
}


class Chip(NamedTuple):
    """What is printed on a chip. A chip's id is its name, "#" and a number."""

    name: str
    label: str
    kind: str
    key: str = ""
    strength: int | None = None
    """None where the cards say."""
    cost: int = 0
    """The units that drawing it costs."""
    ally: str = ""
    strong: bool = False

    @property
    def tone(self) -> Tone:
        return TONES[self.kind]

    def is_a(self, kind: str) -> bool:
        """Artifacts are Faction chips too, and Forge chips are weak Ally chips."""
        if kind in ("chip", self.kind):
            return True
        if self.ally or self.kind == "forge chip":
            return kind in ("ally", "strong ally" if self.strong else "weak ally")
        return self.kind == "artifact" and kind == "faction chip"


WONDERLANDIAN = "wonderlandian "
"""The start of a Wonderlandian chip's name. The card's key follows."""
CHIPS = {
    chip.name: chip
    for chip in (
        # No digit is a chip's key: one meant for the player's own chip must not name the Rival's.
        Chip("faction 1", "Faction 1", "faction chip", "n", 1),
        Chip("faction 2", "Faction 2", "faction chip", "w", 2),
        Chip("artifact", "Artifact", "artifact", "a", 3),
        Chip("forge", "Forge", "forge chip", "o", 1),
        Chip("madness", "Madness", "madness", "m", 0, cost=1),
        Chip("double madness", "double Madness", "madness", "d", 0, cost=2),
        Chip("poison", "Poison", "poison", "j", 0, cost=1),
        *(
            Chip(f"{grade} {ally.lower()}", f"{grade} {ally}", ally.lower(), key, ally=ally, strong=strong)
            for ally, weak_key in ALLY_KEYS.items()
            for grade, key, strong in (("weak", weak_key, False), ("strong", weak_key.upper(), True))
        ),
    )
}
STARTING_CHIPS = (*["faction 1"] * 3, "faction 2", "artifact", "artifact", "forge", "forge")
"""All but the Madness, which the Rival card lists. The two-player Forge chip is among them."""


@lru_cache(1024)
def chip(id: str) -> Chip:
    """The chip with this id or name."""
    name, _, number = id.rpartition("#")
    name = name if number.isdigit() and name else id
    return CHIPS.get(name) or Chip(name, name.removeprefix(WONDERLANDIAN), "wonderlandian")
