"""The entries of a Wendake pack."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from rival.engine.cards.entries import LISTED, Ask, Branch, Entry, Name, Named, Part, Say, Sentence, one_of
from rival.engine.errors import Refused
from rival.engine.words import fold
from rival.games.wendake.cards.vocabulary import BLOCKS, LANGUAGE, REMINDER
from rival.games.wendake.components import (
    ACTIONS,
    FLAG_LABELS,
    GHOST_CANOES,
    LAKES,
    MOST_SLOTS,
    MOST_SPACES,
    RESOURCES,
    UNUSABLE_TILES,
    YEARS,
    Flags,
    GhostMode,
    HouseDeck,
)


def _seen(line: object) -> str:
    if not isinstance(condition := LANGUAGE.read_condition(line), str):
        raise Refused("The app checks this by itself, so it must be a phrase and not free text.")
    return condition


Condition = Annotated[str | Ask, BeforeValidator(LANGUAGE.read_condition)]
Trigger = Annotated[str | Ask, BeforeValidator(LANGUAGE.read_trigger)]
Effect = Annotated[str | Say | Branch, BeforeValidator(LANGUAGE.read_effect)]
Conditions = Annotated[tuple[Condition, ...], LISTED]
Checks = Annotated[tuple[Annotated[str, BeforeValidator(_seen)], ...], LISTED]
Effects = Annotated[tuple[Effect, ...], LISTED]

MOST_COPIES = 22
MOST_OTHER_REMEDIES = 3
TIMINGS = {
    "your turn": "at any time on your turn",
    "third tile": "before your third tile of the year",
    "change turn order": "as you choose Change turn order",
    "restore": "in the Restore",
    **{action: f"in the {action.title()} action" for action in ACTIONS},
}


class TurnEffect(Named):
    """The lower half of a Turn card."""

    kind = "effect"
    text: Sentence | None = None
    when: Annotated[str, one_of("timing", TIMINGS)] = "your turn"
    needs: Conditions = ()
    rifles: int = Field(default=0, ge=0, le=9)
    resources: int = Field(default=0, ge=0, le=len(RESOURCES))
    varies: Literal["nothing", "rifles", "resources", "gain"] = "nothing"
    """What the player picks a number for, from 1 to `most`. The lines of `do` read it as "amount"."""
    most: int = Field(default=1, ge=1, le=99)
    how_many: Sentence | None = None
    copies_another: bool = False
    do: Effects = ()
    fate: Literal["flip", "discard"] = "flip"
    rule: Name | None = None

    @model_validator(mode="after")
    def _can_be_paid(self) -> "TurnEffect":
        asked = self.most if self.varies == "resources" else self.resources
        if asked + bool(self.rifles or self.varies == "rifles") > len(RESOURCES):
            raise Refused(f"It cannot be paid: there are only {len(RESOURCES)} different Resources.")
        return self


class TurnCard(Entry):
    kind = "turn_card"
    effect: Name
    level: int = Field(ge=1, le=2)
    flags: Flags
    copies: int = Field(default=1, ge=1, le=MOST_COPIES)

    @property
    def title(self) -> str:
        return f"{self.effect} (Level {self.level}, {FLAG_LABELS[self.flags]})"

    @property
    def key(self) -> str:
        return fold(self.title)


class Burden(Part):
    when: Trigger = "turn starts"
    only_if: Checks = Field((), alias="if")
    do: Effect

    @field_validator("when")
    @classmethod
    def _known_moment(cls, when: str | Ask) -> str | Ask:
        if isinstance(when, Ask) and when.at and when.at != REMINDER:
            return when.model_copy(update={"at": str(LANGUAGE.trigger(when.at))})
        return when

    @property
    def moment(self) -> str | None:
        """Its trigger, or the one at which its question is put."""
        return self.when.at if isinstance(self.when, Ask) else self.when


class Remedy(Part):
    needs: Conditions = ()
    remedy: Effects = ()

    @property
    def checks(self) -> list[str]:
        """The conditions that the app can see."""
        return [need for need in self.needs if isinstance(need, str)]

    @property
    def asks(self) -> list[Ask]:
        return [need for need in self.needs if isinstance(need, Ask)]


class Adversity(Named):
    kind = "adversity"
    story: Sentence | None = None
    brief: tuple[Sentence, Sentence] | None = None
    """A house card's burden and remedies in few words, for the play screen."""
    burden: Annotated[tuple[Burden, ...], LISTED] = ()
    blocks: Annotated[tuple[Annotated[str, one_of("thing to block", BLOCKS)], ...], LISTED] = ()
    weakens: int = Field(default=0, ge=0, le=9)
    """How much lower the number under the disk counts, for Ships and Patrols."""
    needs: Conditions = ()
    remedy: Effects = ()
    other_remedies: Annotated[tuple[Remedy, ...], LISTED, Field(max_length=MOST_OTHER_REMEDIES)] = ()
    """Each may be met in place of `needs` and `remedy`, for the same reward."""
    reward: Effects = ()
    or_remedy: Effects = ()
    """A second way to overcome it, which ignores `needs` and gives no reward."""
    deadline: int = Field(default=2, ge=1, le=YEARS)
    penalty: Effects = ()
    or_penalty: Effects = ()
    """A harm that the player may choose in place of the penalty."""
    arrives: Checks = ()
    """The app deals it only while all of these hold."""
    partner: Name | None = None
    """While this card is in play, that one comes next."""
    deck: HouseDeck = "first"
    copies: int = Field(default=1, ge=1, le=MOST_COPIES)

    @property
    def remedies(self) -> list[Remedy]:
        """Those that give its reward."""
        first = Remedy.model_construct(needs=self.needs, remedy=self.remedy)
        return [each for each in (first, *self.other_remedies) if each.needs or each.remedy]


class Challenge(Named):
    """A difficulty, or the numbers of the player's own solo booklet."""

    kind = "challenge"
    reveals: Annotated[tuple[Annotated[int, Field(ge=1, le=YEARS)], ...], LISTED, Field(max_length=21)] = ()
    """One Adversity comes for each time that a year is listed."""
    slots: int = Field(default=3, ge=1, le=MOST_SLOTS)
    ghost: GhostMode = "house"
    spaces: int = Field(default=3, ge=2, le=MOST_SPACES)
    target: int = Field(ge=0, le=99)
    deck: HouseDeck = "first"
    """Which of the house decks of Adversities it uses."""
    ghost_canoes: int = Field(default=0, ge=0, le=GHOST_CANOES)
    """Those that a competing Ghost starts with."""


class Lakes(Entry):
    """The Lakes that the player's board covers in solo play."""

    kind = "lakes"
    unusable: Annotated[
        tuple[Annotated[str, one_of("Lake", LAKES)], ...], LISTED, Field(max_length=UNUSABLE_TILES)
    ] = ()

    @property
    def title(self) -> str:
        return "Unusable Lakes"
