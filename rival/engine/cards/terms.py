"""The terms of a card language: its entries, and the phrases and clauses that are made of them.

An entry holds all that there is to know of a fact, an effect or a trigger.

In `says`, the app's own words for it, `{it}` and `{its}` are whoever the card is about, `{n}` is the amount
and `unit(s)` agrees with it. A slot is `{kind}`, or `{kind:a}` with an article, `{kind:s}` in the plural and
`{kind:n}` agreeing with the amount.

`reads` lists other ways of saying it, with `(one|other)` and `[optional]` words. What follows `=>` fills the
slots that the words lack, or is a fact's comparison. Subjects, possessives, "the" and the endings of plurals
and verbs need no mention. `{n}` takes "+2" and "2 more" too, and `{=n}` does not.
 The side that the entry is not about is "opponent".
"""

import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple

from rival.engine.errors import Refused
from rival.engine.play import Play, S
from rival.engine.state import Step
from rival.engine.words import a, fold, quote, unknown, whole_number

Value = int | bool | str
Arg = int | str

MOST = 99
"""The largest amount in a phrase, before or after scaling."""
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
}
NEGATED = {">=": "<", "<=": ">", "=": "!=", "!=": "=", ">": "<=", "<": ">="}
MIRRORED = {">=": "<=", "<=": ">=", "=": "=", "!=": "!=", ">": "<", "<": ">"}
"""The same comparison, seen from its other side."""


class Count(NamedTuple):
    """The words of a fact that is a number."""

    says: str
    """That it has some value: "{it} has {n} unit(s)"."""
    name: str
    """The number itself: "the number of {its} units"."""
    each: str = ""
    """What follows "for each": "unit(s) that {it} has". Without it, an amount is "equal to" the name."""
    fewer: str = "fewer"
    below: str = ""
    """`says`, for a value under 0: "{it} trails by {n}"."""
    cases: Mapping[str, str] = {}
    """Better words for some comparisons, under keys such as ">= 1" and "> your strength"."""
    more: str = "more"
    ordinal: bool = False
    """For a place in a row, as "year 3", which takes no "exactly" or "more than"."""


class Statement(NamedTuple):
    """The words of a yes/no fact, or of one that is among some words, for which `{word}` stands."""

    yes: str
    no: str
    cases: Mapping[str, str] = {}


def agreeing(text: str, single: bool) -> str:
    for blank, one, many in (("(s)", "", "s"), ("(y)", "y", "ies"), ("(has)", "has", "have")):
        text = text.replace(blank, one if single else many)
    return text


def things(has: str, thing: str, where: str = "", each: str = "") -> Count:
    """The words for a number of things, as in `things("{it} has", "supporter(s)", " here")`."""
    one, many = agreeing(thing, single=True), agreeing(thing, single=False)
    return Count(
        f"{has} {{n}} {thing}{where}",
        f"the number of {many} {has}{where}",
        each or f"{thing} {has}{where}",
        cases={
            "= 0": f"{has} no {many}{where}",
            ">= 1": f"{has} {a(one)}{where}".replace("an other", "another"),
        },
    )


@dataclass(eq=False, repr=False)
class Fact(Generic[S]):
    """Something that a condition reads and, if it has `write`, a correction sets.

    It is a number, unless it has `words` (one of them) or `negative` (yes or no).
    """

    name: str
    group: str
    help: str
    read: Callable[[S], Value]
    write: Callable[[Play[S], Any], None] | None = None
    low: int = 0
    high: int = MOST
    words: Sequence[str] = ()
    negative: str = ""
    """How a yes/no fact is worded when it is false."""
    on_cards: bool = True
    applies: Callable[[S], bool] = field(default=lambda state: True)
    """Whether a game has any use for it, so that Correct should offer it."""
    says: Count | Statement | None = None
    reads: Sequence[str] = ()
    other: bool = False
    """It is about the other side: not the one that a card speaks of unless it names another."""
    common: bool = False
    """Words that name no side can only mean this, whoever the sentence is about."""
    falls: bool = False
    """It runs down in play, so "has 2" need not mean "2 or more"."""
    ask: Callable[[S], Step | None] | None = None
    """The step that asks for it, while the app does not know it."""
    same: Callable[[Any, Any], bool] = operator.eq
    """Whether its value counts as one of its `words`."""
    traits: Collection[str] = ()
    """What the game's own rules need to know of it."""

    @property
    def numeric(self) -> bool:
        return not self.words and not self.negative

    def parse(self, text: str) -> Value:
        """A value for this fact, as typed."""
        typed = fold(text)
        if self.numeric:
            number = whole_number(typed)
            if number is None or not self.low <= number <= self.high:
                raise Refused(f"{self.name}: {quote(text)} is not a number from {self.low} to {self.high}.")
            return number
        if self.negative:
            if typed not in ("yes", "true", "1", "no", "false", "0"):
                raise Refused(f"{self.name}: {quote(text)} is neither yes nor no.")
            return typed in ("yes", "true", "1")
        for word in self.words:
            if fold(word) == typed.replace("_", " "):
                return word
        raise unknown(f"value of {self.name}", text, self.words)


@dataclass(eq=False, repr=False)
class Template:
    """An effect or a trigger. `{n}` is an amount, `{chip}` a word from that list, `unit(s)` a plural."""

    text: str
    group: str
    help: str
    apply: Callable[..., None] | None = None
    """Called with the Play and each slot's value. Like a step, it asks before it acts."""
    in_menu: bool = True
    """Whether the Effect menu offers it, as well as cards."""
    unless: Callable[..., str] | None = None
    """Called with the state and each slot's value: why the effect cannot apply now, or an empty string."""
    on_cards: bool = True
    """Whether a card can have it, as well as Effect."""
    says: str = ""
    cases: Mapping[str, str] = field(default_factory=dict)
    """Better words for some values of its slots, such as "2" for doubling."""
    reads: Sequence[str] = ()
    example: str = ""
    """As a card might print it. Without one, `says` serves."""
    other: bool = False
    """It is about the other side: not the one that a card speaks of unless it names another."""
    harm: bool = False
    """An effect that its side would sooner go without."""
    spends: Callable[[Any], int] | None = None
    """How much there is of what an effect gives up. As a price, it is paid in full or not at all."""
    placed: bool = False
    """An effect that happens somewhere, so that "here" is no idle word beside it."""
    always: bool = False
    """An effect that is taken whenever a card offers the choice."""
    event: str = ""
    """The event at which a trigger is tried, if that is another's."""
    opens: bool = False
    """A trigger from which its card's standing lines hold: "When played, your Roses have +1 Strength"."""
    instead: str = ""
    """The effect that undoes a trigger's event, for a line that does something else instead."""
    fits: Callable[..., bool] | None = None
    """Whether a trigger waits for this very event. The game gives the event, then each slot's value."""
    traits: Collection[str] = ()
    """What the game's own rules need to know of it."""

    @cached_property
    def slots(self) -> list[str]:
        return [word[1:-1] for word in self.text.split() if word[0] == "{"]

    def fill(self, args: Sequence["Arg | ByRound"]) -> str:
        values = iter(args)
        ending = "" if 1 in args else "s"
        return " ".join(
            str(next(values)) if word[0] == "{" else word.replace("(s)", ending) for word in self.text.split()
        )


class Saying(NamedTuple):
    """Words that give a moment and its effect at once: "Roses have +1 Strength".

    Its phrases take the values of the slots in `reads`. `{once}` is a slot too.
    """

    reads: Sequence[str]
    when: str = ""
    only_if: str = ""
    do: str = ""
    once: str = ""
    fields: Mapping[str, Any] = {}
    """What it puts on a card besides, by pack key."""
    example: str = ""
    other: bool = False


@dataclass(frozen=True)
class ByRound:
    """A number for each round, written `8/12/16`."""

    round: Fact[Any]
    numbers: tuple[int, ...]

    def __str__(self) -> str:
        return "/".join(map(str, self.numbers))

    def read(self, state: Any) -> int:
        return self.numbers[int(self.round.read(state)) - self.round.low]


class Phrase(NamedTuple):
    """A parsed effect or trigger."""

    template: Template
    args: tuple[Arg | ByRound, ...]
    per: Fact[Any] | None = None
    every: int = 1
    most: int = MOST
    """What a scaled amount stops at."""
    rounds_up: bool = False
    only_if: str = ""
    """A condition that a trigger waits for too."""

    def __str__(self) -> str:
        scale = f" per {'' if self.every == 1 else f'{self.every} '}{self.per.name}" if self.per else ""
        scale += " rounded up" if self.rounds_up else ""
        scale += f" at most {self.most}" if self.most < MOST else ""
        return self.template.fill(self.args) + scale + (self.only_if and f" if {self.only_if}")

    def values(self, state: Any) -> tuple[Arg, ...]:
        """The slots' values as they stand now, with the amount scaled."""
        args = tuple(arg.read(state) if isinstance(arg, ByRound) else arg for arg in self.args)
        if self.per is None:
            return args
        times = (max(0, int(self.per.read(state))) + (self.every - 1 if self.rounds_up else 0)) // self.every
        return tuple(min(self.most, arg * times) if isinstance(arg, int) else arg for arg in args)


class Clause(NamedTuple):
    """One comparison. A condition is clauses joined by "and"."""

    fact: Fact[Any]
    comparison: str
    value: Value | Fact[Any] | ByRound

    def __str__(self) -> str:
        if self.fact.negative:
            return self.fact.name if self.value else f"not {self.fact.name}"
        other = self.value.name if isinstance(self.value, Fact) else self.value
        return f"{self.fact.name} {self.comparison} {other}"

    @property
    def negated(self) -> "Clause":
        if self.fact.negative:
            return self._replace(value=not self.value)
        return self._replace(comparison=NEGATED[self.comparison])

    def other(self, state: Any) -> Value:
        """What the fact is compared with now."""
        return self.value.read(state) if isinstance(self.value, Fact | ByRound) else self.value

    def holds(self, state: Any) -> bool:
        if self.fact.words:
            return self.fact.same(self.fact.read(state), self.value) == (self.comparison == "=")
        return COMPARISONS[self.comparison](self.fact.read(state), self.other(state))
