"""Everything that the app keeps for the Rival."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from rival.engine.cards.entries import Cards
from rival.engine.model import Model
from rival.engine.play import Play
from rival.engine.state import State, Step
from rival.games.wonderland import components as box
from rival.games.wonderland import settings
from rival.games.wonderland.cards.models import (
    Ally,
    AllyChip,
    BattleTrack,
    Board,
    Rival,
    Tactic,
    TacticsCard,
    Wonderlandian,
)
from rival.games.wonderland.cards.vocabulary import CARD_ALLY
from rival.games.wonderland.components import Faction, Scenario, chip
from rival.games.wonderland.tea_state import MOST as MOST
from rival.games.wonderland.tea_state import Count, Deck, Party, RoundScore, Score, Steps, TeaTable, YourSide

MOST_CHIPS = 200
Space = Annotated[int, Field(ge=0, le=box.TRACK_END)]
RegionIndex = Annotated[int, Field(ge=0, lt=len(box.REGIONS))]
Status = Literal["drawing", "halted", "bust", "absent"]
Outcome = Literal["", "won", "tied", "second", "nothing"]
Moment = Literal[
    "busts", "you bust", "narrow win", "narrow loss", "castle stands", "wins game", "loses game", "ties game"
]
CHIP_PILES = ("bag", "active", "exhausted", "madness", "forged", "spare")


def region_names(cards: Cards) -> Sequence[str]:
    board = cards.find(Board, "region names")
    named = zip(board.regions if board else box.REGIONS, box.REGIONS, box.REGION_NAMES, strict=True)
    return [shown if name == id else name for name, id, shown in named]


def _card(cards: Cards, key: str, own: bool) -> TacticsCard | None:
    return cards.find(TacticsCard, key, own) or cards.find(TacticsCard, key)


def _tactic(cards: Cards, key: str, own: bool) -> Tactic | None:
    return card.tactic_in(cards) if (card := _card(cards, key, own)) else None


def _ally(cards: Cards, name: str, letter: str) -> Ally | None:
    key = f"{name} {letter}"
    built_in = cards.setting(settings.TYPED_ALLIES) == "built in"
    return (cards.find(Ally, key, own=False) if built_in else None) or cards.find(Ally, key)


@cache
def _clockwise(start: int, missing: int | None) -> Sequence[int]:
    return tuple(region for step in range(5) if (region := (start + step) % 5) != missing)


class WonderlandStep(Step):
    tags: ClassVar[dict[str, type[Step]]] = {}

    def again(self) -> Self:
        """This step, to run afresh after others."""
        return self.replace(cause=(), answers={})


class Region(Model):
    supporters: Count = 0
    figures: list[str] = Field(default_factory=list)
    castle: Steps = 0
    awards: dict[int, Count] = Field(default_factory=dict)
    """The tile's VP by round, as far as it is known."""

    @property
    def tile(self) -> str:
        return "/".join(str(vp) for _, vp in sorted(self.awards.items()))


class Bonus(Model):
    """What a card has promised to the next chip."""

    card: str = ""
    adds: Count = 0
    times: Count = 1
    by: str = ""
    """The kind of chip whose ability it is, if a chip's."""


class Played(Model):
    """A chip from its reveal until the tracker advances."""

    adds: Count = 0
    promised: list[Bonus] = Field(default_factory=list)
    bonuses: dict[str, int] = Field(default_factory=dict)
    """What each card has added to it."""
    why: str = ""


class Battle(Model):
    strength: Space = 0
    yours: Space = 0
    rival: Status = "drawing"
    you: Status = "drawing"
    draws: Count = 0
    your_draws: Count = 0
    units_lost: Count = 0
    drawn: list[str] = Field(default_factory=list)
    """Every chip that it has drawn in this battle, in order."""
    playing: dict[str, Played] = Field(default_factory=dict)
    your_adds: Space = 0
    """What your chip of this draw will add when the trackers advance."""
    played: dict[str, int] = Field(default_factory=dict)
    """What each Active chip has added."""
    shielded: list[str] = Field(default_factory=list)
    """The chips that other chips' abilities do not touch."""
    threat: Count = 0
    """The units that it is about to lose."""
    bound: bool = False
    """It cannot Halt until another chip is Active."""
    you_bound: bool = False
    headlong: bool = False
    """It ignores its Halt lines."""
    wins_ties: bool = False
    look: Count = 1
    extra: Count = 0
    """Its next draw reveals `look` chips and this many more, and plays one."""
    look_for: str = ""
    """The card that lets it choose."""
    promised: list[Bonus] = Field(default_factory=list)
    chasing: bool = False
    your_units: Count | None = None
    your_creatures: Count | None = None
    """These two are None until a card reads them."""
    halt_questions: list[str] = Field(default_factory=list)
    """The free-text Halt lines whose moment has come since its last decision."""
    checks: list[list[bool]] = Field(default_factory=list)
    """The last Halt check: whether each clause of each line was met."""
    outcome: Outcome = ""


class Acting(NamedTuple):
    """The card line whose effect is running."""

    name: str = ""
    why: str = ""
    by: str = ""
    """The kind of chip whose ability it is, if a chip's."""


class BattleResult(Model):
    round: int = Field(ge=1, le=3)
    region: RegionIndex
    strength: Space = 0
    yours: Space = 0
    rival: Status = "absent"
    you: Status = "halted"
    outcome: Outcome = "nothing"
    your_outcome: Outcome = "nothing"


class Wonderland(State):
    steps: ClassVar[type[Step]] = WonderlandStep

    phase: Literal["setup", "tea", "war", "score"] = "setup"
    round: int = Field(1, ge=1, le=3)
    faction: str = ""
    rival: str = ""
    own_rival: bool = False
    sets: dict[str, str] = Field(default_factory=dict)
    """The letter of each ally's card."""
    scenario: Scenario = ""
    forge_boards: bool = False
    faction_cards: bool = False
    tea_table: TeaTable | None = None
    tea_cards: list[str] = Field(default_factory=list)
    """The Tea Party cards that the Rival has had, by key."""
    put_off: list[str] = Field(default_factory=list)
    """The cards that the player has left until the rules need them."""

    regions: list[Region] = Field(
        default_factory=lambda: [Region() for _ in box.REGIONS], min_length=5, max_length=5
    )
    missing: RegionIndex | None = None
    first_battle: RegionIndex = 0
    fought: int = Field(0, ge=0, le=5)
    party: Party = Field(default_factory=Party)
    battle: Battle | None = None
    deck: Deck = Field(default_factory=Deck)

    bag: list[str] = Field(default_factory=list)
    active: list[str] = Field(default_factory=list)
    exhausted: list[str] = Field(default_factory=list)
    madness: list[str] = Field(default_factory=list)
    forged: list[str] = Field(default_factory=list)
    spare: list[str] = Field(default_factory=list)
    chips: Count = 0
    """How many chips those piles must hold between them."""

    supply: Count = 0
    waiting_figures: list[str] = Field(default_factory=list)
    wonderlandians: list[str] = Field(default_factory=list)
    leader_in: RegionIndex | None = None
    leader_space: Count = 0
    vp: Count = 0
    shards: Count = 0
    quests: Count = 0
    feats: Count = 0
    card_rounds: Count = 0
    """A Mad Tea Party: the round numbers of the cards that it took."""

    used: dict[str, str] = Field(default_factory=dict)
    """Abilities that are spent, each with "battle", "round" or "game"."""
    told: dict[str, int] = Field(default_factory=dict)
    """The sum of the orders about pieces that the app does not keep, so that undo can reverse them."""
    you: YourSide = Field(default_factory=YourSide)
    results: list[BattleResult] = Field(default_factory=list)
    standings: list[RoundScore] = Field(default_factory=list)
    moments: list[Moment] = Field(default_factory=list)
    """The big ones so far, as the Rival sees them."""
    score: Score | None = None
    focus: SkipJsonSchema[str] = Field("", exclude=True)
    """The chip that an ability is about, while its step runs."""
    acting: SkipJsonSchema[Acting] = Field(Acting(), exclude=True)

    def by_hand(self, source: str) -> bool:
        return source in self.chance.by_player

    def pile(self, name: str) -> list[str]:
        chips: list[str] = getattr(self, name)
        return chips

    @property
    def rival_card(self) -> Rival:
        found = self.cards.find(Rival, self.rival, self.own_rival)
        return found or Rival(name="The Rival", faction=next(iter(box.FACTIONS)))

    @property
    def who(self) -> str:
        """The Rival within a sentence: "Alice", "the Red Queen"."""
        name = self.rival_card.name
        return box.FACTIONS[name].article + name if name in box.FACTIONS else name

    @property
    def it(self) -> str:
        return self.rival_card.side.it

    @property
    def its(self) -> str:
        return self.rival_card.side.its

    @property
    def side(self) -> Faction:
        """The player's faction."""
        return box.FACTIONS.get(self.faction) or Faction("", "", 0)

    @property
    def smoke(self) -> bool:
        return self.side.smoke or self.rival_card.side.smoke

    def card_with(self, id: str) -> TacticsCard | None:
        return _card(self.cards, self.deck.cards.get(id, ""), self.deck.own)

    def tactic_of(self, id: str) -> Tactic | None:
        deck = self.deck
        return self.cards.derived(_tactic, deck.cards.get(id, ""), deck.own)

    @property
    def card(self) -> TacticsCard | None:
        """The Active Tactics card."""
        return self.card_with(self.deck.active[0]) if self.deck.active else None

    @property
    def tactic(self) -> Tactic | None:
        return self.tactic_of(active[0]) if (active := self.deck.active) else None

    def ally(self, name: str) -> Ally | None:
        return self.cards.derived(_ally, name, self.sets.get(name, ""))

    def wonderlandian(self, key: str) -> Wonderlandian | None:
        """By its key, or by the name of its chips."""
        find = self.cards.find
        return find(Wonderlandian, key) or find(Wonderlandian, key.removeprefix(box.WONDERLANDIAN))

    def figure_name(self, key: str) -> str:
        return found.name if (found := self.wonderlandian(key)) else key

    def figure_strength(self, key: str) -> int:
        return found.strength if (found := self.wonderlandian(key)) else 0

    def label(self, id: str) -> str:
        return self.figure_name(chip(id).name) if chip(id).kind == "wonderlandian" else chip(id).label

    def is_a(self, id: str, kind: str) -> bool:
        if kind == CARD_ALLY:
            return (card := self.card) is not None and chip(id).ally == card.ally
        return chip(id).is_a(kind)

    def of_kind(self, ids: Sequence[str], kind: str) -> list[str]:
        return [id for id in ids if self.is_a(id, kind)]

    def in_a_row(self, kind: str) -> int:
        """How many of its latest chips of this battle are of a kind."""
        return len(list(takewhile(lambda id: self.is_a(id, kind), reversed(self.fight.drawn))))

    def printed_strength(self, id: str) -> int | None:
        """None for an ally chip whose strength has not been told."""
        printed = chip(id)
        if printed.ally:
            return known.strength if (known := self.cards.find(AllyChip, printed.name)) else None
        return self.figure_strength(printed.name) if printed.strength is None else printed.strength

    def chip_strength(self, id: str) -> int:
        """A chip's bonuses wear off once it is placed."""
        played = self.battle and self.battle.playing.get(id)
        return played.adds if played else (self.printed_strength(id) or 0) if id else 0

    @property
    def drawn_from(self) -> list[str]:
        """The chips that its next draw can bring: an empty bag is refilled first."""
        return self.bag or self.madness + self.exhausted

    @property
    def this_chip(self) -> str:
        return self.focus or (self.active[-1] if self.active else "")

    def touchable(self, ids: Sequence[str]) -> list[str]:
        """Those of these chips that the running ability may change or move."""
        by, shielded = self.acting.by, self.battle.shielded if self.battle else ()
        return [id for id in ids if not by or id not in shielded or by in (chip(id).kind, chip(id).name)]

    @property
    def forge_spaces(self) -> Sequence[int] | None:
        return track.forge if (track := self.cards.find(BattleTrack, "forge spaces")) else None

    def name(self, region: int) -> str:
        return region_names(self.cards)[region]

    def place(self, region: int) -> str:
        """A region's name within a sentence."""
        name = self.name(region)
        return box.PLACES[region] if name == box.REGION_NAMES[region] else name

    def clockwise(self, start: int) -> list[int]:
        """The regions in play, from this one on."""
        return list(_clockwise(start, self.missing))

    @property
    def here(self) -> int | None:
        """The region whose battle is being fought, or is next."""
        if self.phase != "war":
            return None
        order = _clockwise(self.first_battle, self.missing)
        return order[self.fought] if self.fought < len(order) else None

    def units(self, region: int | None) -> int:
        if region is None:
            return 0
        there = self.regions[region]
        return there.supporters + len(there.figures) + (1 if self.leader_in == region else 0)

    @property
    def upright_castles(self) -> int:
        return sum(region.castle == 2 for region in self.regions)

    @property
    def leader_strength(self) -> int:
        if self.scenario == "croquet":
            return box.CROQUET_LEADER
        track = self.rival_card.leader or (0,)
        return track[min(self.leader_space, len(track) - 1)]

    @property
    def local_resistance(self) -> int:
        return box.LOCAL_RESISTANCE[self.round - 1]

    @property
    def award(self) -> int | None:
        return None if (here := self.here) is None else self.regions[here].awards.get(self.round)

    @property
    def fight(self) -> Battle:
        """The battle, or an empty one for facts to read between battles."""
        return self.battle or Battle(rival="absent", you="absent")


Game = Play[Wonderland]
