"""What the app keeps outside the battles: the Tea Party, the Tactics deck, and the scores."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from rival.engine.model import Model
from rival.games.wonderland import components as box

MOST = 999
"""The cap on every counter."""
Count = Annotated[int, Field(ge=0, le=MOST)]
Steps = Annotated[int, Field(ge=0, le=2)]
"""Of a castle: none, sideways, upright."""
Chair = Annotated[int, Field(ge=0, le=box.CHAIRS)]
"""0 is the Head of the Table."""


class TeaTable(Model):
    cards: list[Chair] = Field(default_factory=list)
    rival: Chair = 0
    you: Chair = 0


class Party(Model):
    first: Literal["you", "rival"] = "you"
    taken: int = Field(0, ge=0, le=box.CARDS_EACH)
    yours: int = Field(0, ge=0, le=box.CARDS_EACH)
    moves: NonNegativeInt = 0
    """The Rival's moves around the table."""
    seated: bool = True
    reach: NonNegativeInt = 0
    """The furthest chair that the Rival can be on, where the app does not keep the table."""
    stayed: bool = False
    """You have used the Mad Hatter's power."""
    poisoned: NonNegativeInt = 0
    """The number of the Rival's last card that had your Poison on it."""


class Deck(Model):
    own: bool = False
    cards: dict[str, str] = Field(default_factory=dict)
    """The key of each card that is known, by id."""
    size: Count = 0
    stock: list[str] = Field(default_factory=list)
    active: list[str] = Field(default_factory=list, max_length=1)
    discards: list[str] = Field(default_factory=list)
    boxed: list[str] = Field(default_factory=list)
    waiting: bool = False
    """The Active card came by Restrategize, and has not started yet."""
    offered: bool = False
    """The player has had the offer to let the app draw."""


class YourSide(Model):
    """What the player has told the app for a card to read. Their own table is the authority."""

    vp: Count = 0
    vp_confirmed: bool = False
    """Nothing that the app cannot see has happened since the player gave the total."""
    castles: list[Steps] = Field(default_factory=lambda: [0] * 5, min_length=5, max_length=5)
    shards: Count | None = None
    """None where they may have changed unseen."""


class RoundScore(Model):
    """Both sides' VP on the track as a round ends."""

    round: int = Field(ge=1, le=3)
    rival: NonNegativeInt
    you: NonNegativeInt | None = None
    """As the player gave it."""


class Score(Model):
    rival: list[tuple[str, int]]
    you: list[tuple[str, int]]
    result: Literal["won", "lost", "tied"]
    verdict: str
