"""What the app keeps. Goods, pieces and the Score Tracks stay on the table."""

from typing import ClassVar, Literal

from pydantic import Field

from rival.engine.model import Model
from rival.engine.play import Play
from rival.engine.state import State, Step
from rival.wendake.board import TRACKS, Flags, GhostMode, Nation

Dealer = Literal["house", "yours", "both", "by hand"]
"""Whose cards the app deals, or that the player draws their own."""


class WendakeStep(Step):
    tags: ClassVar[dict[str, type[Step]]] = {}


class Deck(Model):
    """The cards still to be drawn are those of the dealer's set that are in no other place."""

    dealer: Dealer = "house"
    added: list[str] = Field(default_factory=list)
    """Cards from outside that set, such as the player's edit of a house card."""
    discards: list[str] = Field(default_factory=list)


class Threat(Model):
    """An Adversity in play."""

    card: str
    slot: int
    due: int
    """The year in whose Restore it strikes."""


class Rules(Model):
    """The challenge that this game is played to."""

    name: str = ""
    source: str = "house"
    reveals: list[int] = Field(default_factory=list)
    slots: int = 3
    spaces: int = 3
    ghost: GhostMode = "house"
    target: int = 0


class Secret(Model):
    """The house Ghost's plan for the year. Nothing may show it."""

    turn: int = 1
    token: int = 1


class Turn(Model):
    number: int = 1
    choice: Literal["", "tile", "order"] = ""
    named: int = 0
    """How many actions of the tile have been named."""
    action: str = ""
    """The action under way."""
    out_of_line: bool = False
    flags: Flags | None = None
    """What the Alliance action of the card being taken allows, until that action is over."""
    other_flag: bool = False


class Told(Model):
    """The running total of what the player was told to do, from which undo works out what to put back."""

    goods: dict[str, int] = Field(default_factory=dict)
    points: dict[str, int] = Field(default_factory=dict)
    canoes: dict[str, int] = Field(default_factory=dict)
    actions: dict[str, int] = Field(default_factory=dict)
    deeds: dict[str, int] = Field(default_factory=dict)
    """Orders whose result only the player knows, by their text."""


class Wendake(State):
    steps: ClassVar[type[Step]] = WendakeStep

    phase: Literal["setup", "turns", "restore", "score", "over"] = "setup"
    rules: Rules = Field(default_factory=Rules)
    year: int = 1
    turn: Turn = Field(default_factory=Turn)
    you_first: bool = True
    your_space: int = 0
    ghost_space: int = 0
    secret: Secret = Field(default_factory=Secret)

    french_tracks: list[str] = Field(default_factory=lambda: ["economic", "ritual"])
    ally: Nation | None = None
    space: int = 0
    patrols_moved: bool = False
    ships: dict[Nation, str] = Field(default_factory=dict)
    unusable: list[str] = Field(default_factory=list)

    turn_deck: Deck = Field(default_factory=Deck)
    row: list[str] = Field(default_factory=list)
    """The card under each Turn Order space, or an empty string."""
    held: list[str] = Field(default_factory=list)
    flipped: list[str] = Field(default_factory=list)
    dealt: int = 0
    dealt_as: dict[str, str] = Field(default_factory=dict)
    """For a card that the player has named, the id that it had while the app could not see it."""
    amount: int = 0
    """The number chosen for the Turn card being used."""

    adversity_deck: Deck = Field(default_factory=Deck)
    threats: list[Threat] = Field(default_factory=list)
    """Oldest first."""
    revealed: int = 0
    revealed_as: dict[str, int] = Field(default_factory=dict)
    """For each real card that the player has revealed, its place in the order of their deck."""
    overcome: int = 0
    struck: int = 0

    told: Told = Field(default_factory=Told)
    tracks: dict[str, int] = Field(default_factory=dict)
    """Read off at the end, with Turtles and before the cap."""
    bests: dict[str, int] = Field(default_factory=dict)
    """The player's best earlier score for each challenge."""

    @property
    def earlier_tiles(self) -> int:
        """Tiles used in this year's earlier turns."""
        return self.turn.number - 1 - bool(self.your_space and self.turn.choice != "order")

    @property
    def tiles_used(self) -> int:
        return self.earlier_tiles + (self.turn.choice == "tile")

    @property
    def face_up(self) -> list[str]:
        return [card for card in self.held if card not in self.flipped]

    def tracks_of(self, nation: Nation) -> list[str]:
        return [track for track in TRACKS if (track in self.french_tracks) == (nation == "france")]


Game = Play[Wendake]
