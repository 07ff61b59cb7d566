"""The terms of a card language: facts, templates, and the phrases and clauses that are made of them."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple

from rival.engine.errors import Refused
from rival.engine.play import Play, S
from rival.engine.words import fold, quote, unknown, whole_number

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

    @cached_property
    def slots(self) -> list[str]:
        return [word[1:-1] for word in self.text.split() if word[0] == "{"]

    def fill(self, args: Sequence["Arg | ByRound"]) -> str:
        values = iter(args)
        ending = "" if 1 in args else "s"
        return " ".join(
            str(next(values)) if word[0] == "{" else word.replace("(s)", ending) for word in self.text.split()
        )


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

    def __str__(self) -> str:
        scale = f" per {'' if self.every == 1 else f'{self.every} '}{self.per.name}" if self.per else ""
        return self.template.fill(self.args) + scale

    def values(self, state: Any) -> tuple[Arg, ...]:
        """The slots' values as they stand now, with the amount scaled."""
        args = tuple(arg.read(state) if isinstance(arg, ByRound) else arg for arg in self.args)
        if self.per is None:
            return args
        times = max(0, int(self.per.read(state))) // self.every
        return tuple(min(MOST, arg * times) if isinstance(arg, int) else arg for arg in args)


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
        return COMPARISONS[self.comparison](self.fact.read(state), self.other(state))
