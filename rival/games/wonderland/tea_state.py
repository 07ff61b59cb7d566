"""What the app keeps outside the battles: the Tea Party, and the scores."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from rival.engine.model import Model
from rival.games.wonderland import components as box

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
