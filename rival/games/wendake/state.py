"""What the app keeps. Goods, pieces and the Score Tracks stay on the table."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field
from pydantic.json_schema import SkipJsonSchema

from rival.engine.cards.entries import NAME_LENGTH, TEXT_LENGTH, one_of
from rival.engine.lines import Source
from rival.engine.model import Model
from rival.engine.play import Play
from rival.engine.state import State, Step
from rival.engine.words import clean
from rival.games.wendake.components import (
    ACTIONS,
    ADJECTIVES,
    GHOST_CANOES,
    GOODS,
    LAKES,
    MOST_SLOTS,
    MOST_SPACES,
    MOST_SWAP_TOKENS,
    PATROLS,
    TEMPERAMENTS,
    TOP_SPACE,
    TRACKS,
    TURNS,
    YEARS,
    Flags,
    GhostMode,
    GhostTile,
    HouseDeck,
    Nation,
)

Dealer = Literal["house", "yours", "both", "by hand"]
"""Whose cards the app deals, or that the player draws their own."""
Year = Annotated[int, Field(ge=1, le=YEARS)]
Lake = Annotated[str, one_of("Lake", LAKES)]
Track = Annotated[str, one_of("track", TRACKS)]
Action = Annotated[str, one_of("action", ACTIONS)]
Deed = Annotated[str, AfterValidator(lambda key: clean(key, 2 * TEXT_LENGTH))]
CardId = Annotated[str, Field(pattern=r"^(|(house|yours) \d+:\P{Cc}+|unseen \d{1,6}:[1-7]:[1-5])$")]


class WendakeStep(Step):
    tags: ClassVar[dict[str, type[Step]]] = {}


class Deck(Model):
    """The cards still to be drawn are those of the dealer's set that are in no other place."""

    dealer: Dealer = "house"
    added: list[CardId] = Field(default_factory=list)
    """Cards from outside that set, such as the player's edit of a house card."""
    discards: list[CardId] = Field(default_factory=list)


class Threat(Model):
    """An Adversity in play."""

    card: CardId
    slot: int
    due: int
    """The year in whose Restore it strikes."""
    came: Year | None = None
    """The year in which it came. Saves of version 1 did not keep it."""
    shown: bool = True
    """False until the player has had the whole card before them."""
    seen: list[str] = Field(default_factory=list)
    """The moves of the disk since it came, as the phrases that a remedy would ask for them by."""


class Rules(Model):
    """The challenge that this game is played to."""

    name: Annotated[str, AfterValidator(lambda name: clean(name, NAME_LENGTH))] = ""
    source: Source = "house"
    reveals: list[int] = Field(default_factory=list)
    slots: int = Field(default=3, ge=1, le=MOST_SLOTS)
    spaces: int = Field(default=3, ge=2, le=MOST_SPACES)
    ghost: GhostMode = "house"
    target: int = 0
    """Before anything raises it."""
    deck: HouseDeck = "first"
    ghost_canoes: int = Field(default=0, ge=0, le=GHOST_CANOES)


class Secret(Model):
    """The house Ghost's plan for the year. Nothing may show it."""

    turn: int = Field(default=1, ge=1, le=TURNS)
    token: int = Field(default=1, ge=1, le=MOST_SPACES)


class Turn(Model):
    number: int = Field(default=1, ge=1, le=TURNS)
    choice: Literal["", "tile", "order"] = ""
    named: int = 0
    """How many actions of the tile have been named."""
    action: str = ""
    """The tile's action under way."""
    extra: str = ""
    """An action that a card has given in the course of it."""
    tentative: bool = False
    """Nothing has been paid or moved since the player's last choice, so it can still be cancelled."""
    out_of_line: bool = False
    flags: Flags | None = None
    """What the Alliance action of the card being taken allows, until that action is over."""
    other_flag: bool = False
    ship_lake: Lake | None = None
    """Where you have just traded, for as long as you may still move a Canoe away from it."""


class ThisYear(Model):
    """What the player has done since the year began."""

    actions: dict[Action, int] = Field(default_factory=dict)
    order_turn: int = 0
    leather: int = 0
    first_next_year: bool | None = None
    """What a card has settled, in place of the Turn Order spaces."""


class Side(Model):
    """Your part in the Alliance, or the Ghost's. The same rules move both disks."""

    ally: Nation | None = None
    space: int = 0
    patrols_moved: bool = False

    @property
    def disk(self) -> str:
        return f"{ADJECTIVES[self.ally]} {self.space}" if self.ally else "the centre"

    def towards(self, nation: Nation) -> tuple[int, int]:
        """The space that the disk would go to, and the points that it would score on the way."""
        if self.ally != nation:
            return 1, self.space
        return (TOP_SPACE, 1) if self.space == TOP_SPACE else (self.space + 1, 0)

    def place_disk(self, ally: Nation | None, space: int) -> None:
        self.patrols_moved = self.patrols_moved and ally == self.ally and space > 0
        self.ally, self.space = (ally, space) if space else (None, 0)


class Ghost(Side):
    """The competing Ghost's side of the table. Any other Ghost has nothing on it."""

    temperament: Annotated[str, one_of("temperament", TEMPERAMENTS)] = "trader"
    canoes: dict[Lake, Annotated[int, Field(ge=1)]] = Field(default_factory=dict)
    contested: Lake | None = None
    """Where you last traded, or kept it from trading."""
    guards: int = Field(default=0, ge=0, le=PATROLS)
    effects: int = Field(default=0, ge=0)
    """Alliance effects taken so far: its place in its temperament's order."""
    tiles: int = 0
    """Its tile turns this year."""
    plan: list[GhostTile] = Field(default_factory=list)
    """What its remaining tile turns of this year will do, in order. The player may see it."""

    def place_disk(self, ally: Nation | None, space: int) -> None:
        if ally != self.ally:
            self.guards = 0
        super().place_disk(ally, space)


class Ordered(Model):
    """The running total of what the player was told to do, from which undo works out what to put back."""

    goods: dict[Annotated[str, one_of("good", GOODS)], int] = Field(default_factory=dict)
    points: dict[Track, int] = Field(default_factory=dict)
    canoes: dict[Lake, int] = Field(default_factory=dict)
    actions: dict[Action, int] = Field(default_factory=dict)
    deeds: dict[Deed, int] = Field(default_factory=dict)
    """Orders whose result only the player knows, as "name:detail". `deeds` words them."""


class Promise(Model):
    """A card's words about a moment that is yet to come."""

    when: str
    text: Deed


class TrackReading(Model):
    """The Score Tracks in a Restore, if the player cared to give them."""

    tracks: dict[Track, int]
    score: int


class Wendake(Side, State):
    steps: ClassVar[type[Step]] = WendakeStep

    phase: Literal["setup", "turns", "restore", "score", "over"] = "setup"
    rules: Rules = Field(default_factory=Rules)
    year: Year = 1
    turn: Turn = Field(default_factory=Turn)
    you_first: bool = True
    your_space: int = Field(default=0, ge=0)
    ghost_space: int = Field(default=0, ge=0)
    secret: Secret = Field(default_factory=Secret)
    ghost: Ghost = Field(default_factory=Ghost)
    ghost_grabs: bool = True
    """A competing Ghost also takes tiles and Mask spaces."""
    this_year: ThisYear = Field(default_factory=ThisYear)
    reminded: list[str] = Field(default_factory=list)
    """The reminders that have been given, by name."""

    french_tracks: list[Track] = Field(
        default_factory=lambda: ["economic", "ritual"], min_length=2, max_length=2
    )
    ships: dict[Nation, Lake] = Field(default_factory=dict)
    unusable: list[Lake] = Field(default_factory=list)

    turn_deck: Deck = Field(default_factory=Deck)
    row: list[CardId] = Field(default_factory=list)
    """The card under each Turn Order space, or an empty string."""
    held: dict[CardId, int] = Field(default_factory=dict)
    """Your cards, each with the number that it keeps as its key."""
    flipped: list[CardId] = Field(default_factory=list)
    dealt: int = 0
    dealt_as: dict[CardId, CardId] = Field(default_factory=dict)
    """For a card that the player has named, the id that it had while the app could not see it."""
    amount: int = 0
    """The number chosen for the Turn card being used."""

    adversity_deck: Deck = Field(default_factory=Deck)
    threats: list[Threat] = Field(default_factory=list)
    """Oldest first."""
    revealed: int = 0
    revealed_as: dict[CardId, int] = Field(default_factory=dict)
    """For each real card that the player has revealed, its place in the order of their deck."""
    promises: list[Promise] = Field(default_factory=list)
    overcome: int = 0
    struck: int = 0
    this_threat: SkipJsonSchema[Threat | None] = Field(default=None, exclude=True)
    """The Adversity whose lines are being read. Only the copies that `about` makes have one."""

    told: Ordered = Field(default_factory=Ordered)
    tracks: dict[Track, int] = Field(default_factory=dict)
    """Read off at the end, with Turtles and before the cap."""
    swap_tokens: int = Field(default=0, ge=0, le=MOST_SWAP_TOKENS)
    """Those left unused at the end."""
    raised: int = 0
    """What the Ghost's deeds and the Adversities have added to the target."""
    targets: dict[Year, int] = Field(default_factory=dict)
    """The target as each year ended."""
    readings: dict[Year, TrackReading] = Field(default_factory=dict)
    bests: dict[str, int] = Field(default_factory=dict)
    """The player's best earlier score for each challenge."""

    @property
    def earlier_tiles(self) -> int:
        """Tiles used in this year's earlier turns."""
        changed_order_earlier = self.your_space and self.turn.choice != "order"
        return self.turn.number - (2 if changed_order_earlier else 1)

    @property
    def tiles_used(self) -> int:
        return self.earlier_tiles + 1 if self.turn.choice == "tile" else self.earlier_tiles

    @property
    def face_up(self) -> list[str]:
        return [card for card in self.held if card not in self.flipped]

    @property
    def competing(self) -> bool:
        return self.rules.ghost == "competing"

    @property
    def grabbing(self) -> bool:
        return self.competing and self.ghost_grabs

    def about(self, threat: Threat) -> "Wendake":
        """The game as one Adversity's lines read it."""
        return self.model_copy(update={"this_threat": threat})

    def follow_rules(self) -> None:
        """After a change to the rules: with no Ghost, it holds no space and you go first."""
        if not self.competing:
            self.ghost = Ghost(temperament=self.ghost.temperament)
        if self.rules.ghost == "off":
            self.ghost_space, self.you_first = 0, True

    def hold(self, card: str) -> None:
        number = min(set(range(1, len(self.held) + 2)) - set(self.held.values()))
        self.held = dict(sorted({card: number, **self.held}.items(), key=lambda item: item[1]))

    def under(self, space: int) -> str:
        return self.row[space - 1] if space <= len(self.row) else ""

    def ghost_canoes(self, lake: str) -> int:
        return self.ghost.canoes.get(lake, 0)

    def threat_in(self, slot: int) -> Threat | None:
        return next((threat for threat in self.threats if threat.slot == slot), None)

    def tracks_of(self, nation: Nation) -> list[str]:
        return [track for track in TRACKS if (track in self.french_tracks) == (nation == "france")]


Game = Play[Wendake]
