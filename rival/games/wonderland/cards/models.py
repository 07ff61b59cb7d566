"""The tables of a Wonderland pack. A part that is None has not been read yet: the game asks for it."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rival.engine.cards.entries import LISTED, Ask, Branch, Cards, Entry, Name, Named, Part, Say, one_of
from rival.engine.cards.language import COMPARISONS
from rival.engine.errors import Refused
from rival.engine.words import fold, nearest, unknown
from rival.games.wonderland.cards.vocabulary import LANGUAGE, REMINDER, UNSEEN
from rival.games.wonderland.components import (
    ALLIES,
    FACTIONS,
    REGION_NAMES,
    REGIONS,
    SETS,
    SPELLINGS,
    TRACK_END,
    Faction,
)

_FACTIONS = {fold(name): name for name in FACTIONS}


def read_turning(line: object) -> str | Ask:
    """A Restrategize line is a trigger, or a condition that is checked after every change."""
    if not isinstance(line, str) or LANGUAGE.is_trigger(line):
        return LANGUAGE.read_trigger(line)
    try:
        return LANGUAGE.read_condition(line)
    except Refused:
        triggers = [trigger.text for trigger in LANGUAGE.triggers]
        yes_or_no = [fact.name for fact in LANGUAGE.facts.values() if fact.on_cards and fact.negative]
        compares = any(sign in fold(line) for sign in COMPARISONS)
        if compares or nearest(line, triggers + yes_or_no) in yes_or_no:
            raise
        return LANGUAGE.read_trigger(line)


def with_known_moment(line: str | Ask) -> str | Ask:
    """What the app cannot see becomes a question, at the moment when it could have happened."""
    if isinstance(line, str):
        trigger = LANGUAGE.trigger(line).template if LANGUAGE.is_trigger(line) else None
        return Ask(ask=trigger.help, at=trigger.event) if trigger and UNSEEN in trigger.traits else line
    if line.at is None:
        return line
    at = REMINDER if fold(line.at) == REMINDER else LANGUAGE.read_trigger(line.at)
    return line.model_copy(update={"at": at})


_MOMENT = AfterValidator(with_known_moment)
Condition = Annotated[str | Ask, BeforeValidator(LANGUAGE.read_condition), _MOMENT]
Trigger = Annotated[str | Ask, BeforeValidator(LANGUAGE.read_trigger), _MOMENT]
Effect = Annotated[str | Say | Branch, BeforeValidator(LANGUAGE.read_effect)]
Turning = Annotated[str | Ask, BeforeValidator(read_turning), _MOMENT]
Strength = Annotated[int, Field(ge=0, le=TRACK_END)]
AllyName = Annotated[str, one_of("ally", ALLIES)]


class Ability(Part):
    when: Trigger
    only_if: Annotated[tuple[Condition, ...], LISTED] = Field((), alias="if")
    do: Annotated[tuple[Effect, ...], LISTED] = Field(min_length=1)
    once: Literal["battle", "round", "game"] | None = None


class Tactic(Named):
    """The battle lines that all cards of one name share."""

    kind = "tactic"
    halt: tuple[Condition, ...] | None = None
    on_reveal: tuple[Effect, ...] | None = None
    ongoing: tuple[Ability, ...] | None = None
    restrategize: tuple[Turning, ...] | None = None

    @property
    def unread(self) -> bool:
        return (self.halt, self.on_reveal, self.ongoing, self.restrategize) == (None, None, None, None)

    def over(self, known: Self) -> Self:
        return known if self.unread else self


class TacticsCard(Entry):
    kind = "card"
    tactic: Name
    move: int = Field(ge=1, le=9)
    half: Literal["top", "bottom"]
    region: Annotated[str, one_of("region", REGIONS, SPELLINGS)]
    ally: AllyName
    copies: int = Field(1, ge=1, le=15)

    @property
    def title(self) -> str:
        region = REGION_NAMES[REGIONS.index(self.region)]
        return f"{self.tactic} {self.move}, {self.half}, {region}, {self.ally}"

    @property
    def key(self) -> str:
        return fold(f"{self.tactic} {self.move}, {self.half}, {self.region}, {self.ally}")

    def tactic_in(self, cards: Cards) -> Tactic | None:
        """Your version of a house tactic takes its place, once it has any lines."""
        yours = cards.find(Tactic, self.tactic, own=True)
        return (
            yours if yours and (self.own or not yours.unread) else cards.find(Tactic, self.tactic, own=False)
        )


class LeaderReward(Part):
    """What a space of the Leader track gives when it is reached. The Leader starts on space 1."""

    space: int = Field(ge=2, le=12)
    do: Annotated[tuple[Effect, ...], LISTED] = Field(min_length=1)


class Rival(Named):
    kind = "rival"
    name: Annotated[Name, AfterValidator(lambda name: _FACTIONS.get(fold(name), name))]
    faction: Annotated[str, one_of("faction", FACTIONS)] | None = None
    """Needed only where the name is not a faction's."""
    pips: int | None = Field(None, ge=1, le=4)
    leader: tuple[Strength, ...] | None = Field(None, min_length=1, max_length=12)
    leader_rewards: tuple[LeaderReward, ...] = ()
    madness_slots: int = Field(4, ge=1, le=9)
    madness: tuple[Literal[1, 2], ...] = Field((1, 1, 2), max_length=12)
    upgrade: tuple[Effect, ...] | None = None
    forged_power: tuple[Ability, ...] | None = None
    abilities: tuple[Ability, ...] | None = None

    @model_validator(mode="after")
    def _has_faction(self) -> Self:
        if self.faction is None and self.name not in FACTIONS:
            advice = 'A Rival with a name of its own needs a key such as faction = "Alice".'
            raise Refused(f"{unknown('faction', self.name, FACTIONS)} {advice}")
        for reward in self.leader_rewards:
            if self.leader and reward.space > len(self.leader):
                raise Refused(f"A reward is on space {reward.space}, past the end of the Leader track.")
        return self

    def over(self, known: Self) -> Self:
        told = {part: getattr(self, part) for part in ("leader", "upgrade", "forged_power", "abilities")}
        told["madness_slots"] = self.leader and self.madness_slots
        told["leader_rewards"] = self.leader_rewards or None
        told["printed"] = tuple(dict.fromkeys((*known.printed, *self.printed)))
        return known.model_copy(update={part: value for part, value in told.items() if value is not None})

    @property
    def side(self) -> Faction:
        return FACTIONS[self.faction or self.name]

    @property
    def level(self) -> int:
        return self.pips or self.side.pips

    @property
    def power_source(self) -> str:
        return "printed" if self.side.printed_power and not self.own else self.source


BLANK_RIVAL: dict[str, object] = {"leader": (0,), "upgrade": (), "forged_power": (), "abilities": ()}
"""What stands for an unread part where there is nobody to ask."""


class Ally(Entry):
    kind = "ally"
    name: AllyName
    set: Annotated[str, one_of("ally set", SETS)]
    abilities: tuple[Ability, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.name} {self.set}"


class Wonderlandian(Named):
    kind = "wonderlandian"
    piece: Literal["figure", "chips"]
    strength: Strength
    """Of each figure or chip."""
    figures: int = Field(1, ge=1, le=2)
    abilities: tuple[Ability, ...] | None = None

    @model_validator(mode="after")
    def _only_figures_are_counted(self) -> Self:
        if self.piece == "chips" and self.figures > 1:
            raise Refused('"figures" is for a card with piece = "figure".')
        return self

    @property
    def nameless(self) -> bool:
        """The app made up its name, which another game may have given to another card."""
        return bool(re.fullmatch(r"wonderlandian ([a-z]{1,2}|\d+)", self.key))

    def may_be(self, known: Self) -> bool:
        alike = (self.piece, self.figures, self.strength) == (known.piece, known.figures, known.strength)
        return alike or not self.nameless

    def over(self, known: Self) -> Self:
        text = {"abilities": known.abilities, "printed": known.printed}
        return self.model_copy(update=text) if self.abilities is None else self


class AllyChip(Entry):
    kind = "chip"
    ally: AllyName
    grade: Literal["weak", "strong"]
    strength: Strength

    @property
    def title(self) -> str:
        return f"{self.grade} {self.ally}"


class BattleTrack(Entry):
    kind = "battle_track"
    forge: Annotated[
        tuple[Annotated[int, Field(ge=1, le=TRACK_END)], ...],
        AfterValidator(lambda spaces: tuple(sorted(set(spaces)))),
    ]

    @property
    def title(self) -> str:
        return "Forge spaces"


def _distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(map(fold, names))) < len(names):
        raise Refused("Two regions have the same name.")
    return names


class Board(Entry):
    kind = "board"
    regions: Annotated[tuple[Name, ...], AfterValidator(_distinct)] = Field(min_length=5, max_length=5)

    @property
    def title(self) -> str:
        return "Region names"
