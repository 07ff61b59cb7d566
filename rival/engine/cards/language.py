"""The card language: one table for each game, and a small parser for its phrases.

The parser, the pickers, the wording on screen and the manual all read the same table.
"""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rival.engine.cards.entries import Ask, Say
from rival.engine.errors import Refused
from rival.engine.play import Play, S
from rival.engine.words import fold, quote, unknown, whole_number

Value = int | bool | str
Arg = int | str
Read = TypeVar("Read", covariant=True)
Apply = TypeVar("Apply", bound=Callable[..., None])

MOST = 99
"""The largest amount in a phrase, before or after scaling."""
LONGEST_PHRASE = 200
COMPARISONS: dict[str, tuple[Callable[[Any, Any], bool], str]] = {
    ">=": (operator.ge, "{} or more"),
    "<=": (operator.le, "{} or less"),
    "=": (operator.eq, "is {}"),
    "!=": (operator.ne, "is not {}"),
    ">": (operator.gt, "over {}"),
    "<": (operator.lt, "under {}"),
}
_BETWEEN_FACTS = {
    ">=": "is at least {}",
    "<=": "is at most {}",
    ">": "is more than {}",
    "<": "is less than {}",
}
_COMPARISON = re.compile(r"(>=|<=|=>|=<|!=|==|=|>|<)")
_RESPELLED = {"==": "=", "=>": ">=", "=<": "<="}
# The screen's own wording is read too, since people copy it into packs.
_WORDED = (
    (r"(?: is)? (-?\d+) or more$", r" >= \1"),
    (r"(?: is)? (-?\d+) or (?:less|fewer)$", r" <= \1"),
    (r"(?: is)? at least ", " >= "),
    (r"(?: is)? at most ", " <= "),
    (r"(?: is)? over (?=-?\d+$)", " > "),
    (r"(?: is)? under (?=-?\d+$)", " < "),
    (r"(?: is)? more than ", " > "),
    (r"(?: is)? (?:less|fewer) than ", " < "),
    (r" is not ", " != "),
    (r" is ", " = "),
)
_PER_PLURAL = re.compile(r"( per [a-z ]+?)(?:(ies)|(?<!s)s)$")
"""The screen says "per supporter" of the fact "supporters", which reads back the same."""
_ARTICLES = frozenset(("a", "an", "the"))
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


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

    @cached_property
    def slots(self) -> list[str]:
        return [word[1:-1] for word in self.text.split() if word[0] == "{"]

    def fill(self, args: Sequence[Arg]) -> str:
        values = iter(args)
        ending = "" if 1 in args else "s"
        return " ".join(
            str(next(values)) if word[0] == "{" else word.replace("(s)", ending) for word in self.text.split()
        )


class Phrase(NamedTuple):
    """A parsed effect or trigger."""

    template: Template
    args: tuple[Arg, ...]
    per: Fact[Any] | None = None
    every: int = 1

    def __str__(self) -> str:
        scale = f" per {'' if self.every == 1 else f'{self.every} '}{self.per.name}" if self.per else ""
        return self.template.fill(self.args) + scale

    def values(self, state: Any) -> tuple[Arg, ...]:
        """The slots' values, with the amount scaled."""
        if self.per is None:
            return self.args
        times = max(0, int(self.per.read(state))) // self.every
        return tuple(min(MOST, arg * times) if isinstance(arg, int) else arg for arg in self.args)


class Clause(NamedTuple):
    """One comparison. A condition is clauses joined by "and"."""

    fact: Fact[Any]
    comparison: str
    value: Value | Fact[Any]

    def __str__(self) -> str:
        if self.fact.negative:
            return self.fact.name if self.value else f"not {self.fact.name}"
        return f"{self.fact.name} {self.comparison} {self._other}"

    @property
    def _other(self) -> Value:
        return self.value.name if isinstance(self.value, Fact) else self.value

    @property
    def wording(self) -> str:
        if self.fact.negative:
            return self.fact.name if self.value else self.fact.negative
        words = COMPARISONS[self.comparison][1]
        if isinstance(self.value, Fact):
            words = _BETWEEN_FACTS.get(self.comparison, words)
        return f"{self.fact.name} {words.format(self._other)}"

    def holds(self, state: Any) -> bool:
        other = self.value.read(state) if isinstance(self.value, Fact) else self.value
        return COMPARISONS[self.comparison][0](self.fact.read(state), other)


class AddFact(Protocol[Read]):
    def __call__(
        self, name: str, help: str, read: Callable[[Read], Value], write: Any = None, **details: Any
    ) -> None: ...


class Language(Generic[S]):
    """A game's facts, effects and triggers. `words` lists what each slot other than `{n}` may hold.

    `groups` puts the groups of effects in the order that menus list them.
    """

    def __init__(
        self, words: Mapping[str, Sequence[str]], proper: Sequence[str] = (), groups: Sequence[str] = ()
    ) -> None:
        self.words = words
        self._ranks = {group: rank for rank, group in enumerate(groups)}
        self.facts: dict[str, Fact[S]] = {}
        self.effects: list[Template] = []
        self.triggers: list[Template] = []
        self.group_obstacles: dict[str, Callable[[S], str]] = {}
        """By group: why none of its effects can apply now, or an empty string."""
        self._proper = {name.lower(): name for name in sorted(proper, key=len, reverse=True)}
        self.condition = lru_cache(4096)(self._condition)
        self.effect = lru_cache(4096)(self._effect)
        self.trigger = lru_cache(4096)(self._trigger)
        self.is_trigger = lru_cache(4096)(self._is_trigger)
        self.titled = lru_cache(4096)(self._titled)

    def add_facts(self, *facts: Fact[S]) -> None:
        self.facts.update((fact.name, fact) for fact in facts)

    def fact_group(
        self, group: str, wrap: Callable[[Any], Any] = lambda write: write, **usual: Any
    ) -> AddFact[S]:
        """What adds a fact to this group. Each `write` goes through `wrap`; `usual` are `Fact` fields."""

        def add(name: str, help: str, read: Callable[[S], Value], write: Any = None, **details: Any) -> None:
            self.add_facts(Fact(name, group, help, read, write and wrap(write), **usual | details))

        return add

    def add_effect(
        self, text: str, group: str, help: str, in_menu: bool = True, unless: Callable[..., str] | None = None
    ) -> Callable[[Apply], Apply]:
        def register(apply: Apply) -> Apply:
            self.effects.append(Template(text, group, help, apply, in_menu, unless))
            self.effects.sort(key=lambda effect: self._ranks.get(effect.group, len(self._ranks)))
            return apply

        return register

    def add_trigger(self, text: str, group: str, help: str) -> None:
        self.triggers.append(Template(text, group, help))

    def fact(self, name: str, on_card: bool = False) -> Fact[S]:
        typed = fold(name.replace("_", " "))
        plural = re.sub("y$", "ie", typed) + "s"
        for spelling in (typed, plural, typed.removesuffix("s"), re.sub(" chips?$", "", typed)):
            if (fact := self.facts.get(spelling)) and (fact.on_cards or not on_card):
                return fact
        raise unknown("fact", name, (f.name for f in self.facts.values() if f.on_cards or not on_card))

    def holds(self, condition: str, state: S) -> bool:
        return all(clause.holds(state) for clause in self.condition(condition))

    def numbers(self, condition: str, state: S) -> str:
        """The values that a condition reads now."""
        values = (clause.fact.read(state) for clause in self.condition(condition))
        return ", ".join(("yes" if v else "no") if isinstance(v, bool) else str(v) for v in values)

    def obstacle(self, state: S, effect: str | Say) -> str:
        """Why an effect cannot apply now, or an empty string."""
        if isinstance(effect, Say):
            return ""
        phrase = self.effect(effect)
        for_group, unless = self.group_obstacles.get(phrase.template.group), phrase.template.unless
        return (for_group and for_group(state)) or (unless(state, *phrase.values(state)) if unless else "")

    def apply(self, play: Play[S], effect: str) -> None:
        phrase = self.effect(effect)
        assert phrase.template.apply
        phrase.template.apply(play, *phrase.values(play.state))

    def word_condition(self, line: str | Ask) -> str:
        if isinstance(line, Ask):
            return line.ask
        return self.titled(" and ".join(clause.wording for clause in self.condition(line)))

    def word(self, line: str | Ask | Say) -> str:
        """An effect or a trigger as the screen shows it."""
        if isinstance(line, str):
            return self.titled(_PER_PLURAL.sub(lambda found: found[1] + ("y" if found[2] else ""), line))
        return line.ask if isinstance(line, Ask) else line.say

    # These three check one line of a card for pydantic, and give a phrase its one spelling.
    def read_condition(self, line: object) -> str | Ask:
        return " and ".join(map(str, self.condition(line))) if isinstance(line, str) else _free(line, Ask)

    def read_trigger(self, line: object) -> str | Ask:
        return str(self.trigger(line)) if isinstance(line, str) else _free(line, Ask)

    def read_effect(self, line: object) -> str | Say:
        return str(self.effect(line)) if isinstance(line, str) else _free(line, Say)

    def _titled(self, text: str) -> str:
        text = f" {text} "
        for lower, name in self._proper.items():
            text = text.replace(f" {lower} ", f" {name} ")
        return text.strip()

    def _condition(self, text: str) -> tuple[Clause, ...]:
        return tuple(self._clause(part) for part in _tidy(text).split(" and "))

    def _clause(self, text: str) -> Clause:
        if not _COMPARISON.search(text) and text.removeprefix("not ") not in self.facts:
            for fact in self.facts.values():
                if fact.on_cards and fact.negative and text == _tidy(fact.negative):
                    return Clause(fact, "=", False)
            signed = (re.sub(words, sign, text, count=1) for words, sign in _WORDED)
            text = next((changed for changed in signed if changed != text), text)
        if " or " in text and not any(" or " in name and name in text for name in self.facts):
            raise Refused(f'{quote(text)}: put each side of an "or" on a line of its own.')
        name, *rest = (part.strip() for part in _COMPARISON.split(text, maxsplit=1))
        if not rest:
            fact = self.fact(name.removeprefix("not "), on_card=True)
            if not fact.negative:
                example = f"= {fact.words[0]}" if fact.words else ">= 1"
                raise Refused(f'{quote(text)} needs a comparison, as in "{fact.name} {example}".')
            return Clause(fact, "=", not name.startswith("not "))
        fact, comparison, other = self.fact(name, on_card=True), _RESPELLED.get(rest[0], rest[0]), rest[1]
        if not fact.numeric:
            if comparison not in ("=", "!="):
                raise Refused(f"{quote(text)}: {fact.name} is not a number, so compare it with = or !=.")
            if fact.negative:
                return Clause(fact, "=", fact.parse(other) == (comparison == "="))
            return Clause(fact, comparison, fact.parse(other))
        if (number := whole_number(other)) is not None:
            return Clause(fact, comparison, number)
        if not other[:1].isalpha():
            raise Refused(f"{quote(text)} needs a whole number or a fact after {comparison}.")
        return Clause(fact, comparison, self._numeric_fact(other))

    def _numeric_fact(self, name: str) -> Fact[S]:
        fact = self.fact(name, on_card=True)
        if not fact.numeric:
            raise Refused(f'"{fact.name}" is not a number.')
        return fact

    def _trigger(self, text: str) -> Phrase:
        return self._phrase("trigger", _tidy(text), self.triggers)

    def _effect(self, text: str) -> Phrase:
        head, scaled, scale = re.sub(" for (each|every) ", " per ", _tidy(text)).partition(" per ")
        phrase = self._phrase("effect", head, self.effects)
        if not scaled:
            return phrase
        if "n" not in phrase.template.slots:
            raise Refused(f'{quote(head)} has no amount for "per" to scale.')
        first, _, rest = scale.partition(" ")
        every = whole_number(first)
        if every is not None and not 1 <= every <= MOST:
            raise Refused(f'{quote(text)}: the number after "per" must be from 1 to {MOST}.')
        return phrase._replace(per=self._numeric_fact(scale if every is None else rest), every=every or 1)

    def _is_trigger(self, text: str) -> bool:
        """Quicker than catching a refusal, which looks for the nearest phrase to suggest."""
        try:
            return self._known(_tidy(text), self.triggers) is not None
        except Refused:
            return False

    def _phrase(self, what: str, text: str, templates: Sequence[Template]) -> Phrase:
        if phrase := self._known(text, templates):
            return phrase
        typed = _spaced(text)
        raise unknown(what, text, (example for t in templates for example in self._examples(t, typed)))

    def _known(self, text: str, templates: Sequence[Template]) -> Phrase | None:
        typed = _spaced(text)
        for loosely, template in product((False, True), templates):
            for args in self._match(template.text.split(), typed, loosely):
                if any(isinstance(arg, int) and not 0 <= arg <= MOST for arg in args):
                    raise Refused(f"{quote(text)}: an amount must be from 0 to {MOST}.")
                return Phrase(template, args)
        return None

    def _match(
        self, pattern: Sequence[str], typed: Sequence[str], loosely: bool
    ) -> Iterator[tuple[Arg, ...]]:
        """`loosely` lets "a" and "the" come and go: "loses a unit" is "loses unit"."""
        if not pattern or not typed:
            if not pattern and not typed:
                yield ()
            return
        part = pattern[0]
        if loosely and typed[0] in _ARTICLES and _ARTICLES.isdisjoint(typed[1:2]):
            yield from self._match(pattern, typed[1:], loosely)
        if loosely and part in _ARTICLES:
            yield from self._match(pattern[1:], typed[1:] if typed[0] in ("1", "one") else typed, loosely)
        if part == "{n}":
            number = _NUMBERS.get(typed[0]) or whole_number(typed[0])
            if number is not None:
                yield from ((number, *rest) for rest in self._match(pattern[1:], typed[1:], loosely))
        elif part[0] == "{":
            for word in self.words[part[1:-1]]:
                size = word.count(" ") + 1
                if " ".join(typed[:size]) in (word.lower(), word.lower() + "s"):
                    # The slot's own name may follow its word: "draws a madness chip".
                    if loosely and list(typed[size : size + 1]) == [part[1:-1]]:
                        size += 1
                    yield from ((word, *rest) for rest in self._match(pattern[1:], typed[size:], loosely))
        elif typed[0] in (part.replace("(s)", ""), part.replace("(s)", "s")):
            yield from self._match(pattern[1:], typed[1:], loosely)

    def _examples(self, template: Template, typed: Sequence[str]) -> Iterator[str]:
        """The template filled in with the typed amount and each word that it allows."""
        number = next((n for n in map(whole_number, typed) if n is not None and 0 <= n <= MOST), 1)
        lists = [(number,) if slot == "n" else self.words[slot] for slot in template.slots]
        for turn in range(max(map(len, lists), default=1)):
            yield template.fill([words[turn % len(words)] for words in lists])


def _tidy(text: str) -> str:
    if len(text) > LONGEST_PHRASE:
        raise Refused(f"{quote(text)} is too long for a phrase: the most is {LONGEST_PHRASE} characters.")
    return fold(fold(text).replace('"', " ").replace("'", " ").replace("_", " ")).removesuffix(".")


Free = TypeVar("Free", Ask, Say)


def _free(line: object, kind: type[Free]) -> Free:
    if isinstance(line, kind):
        return line
    key = kind.__name__.lower()
    if not isinstance(line, dict) or set(line) != {key}:
        raise Refused(f'This must be a phrase in quotes, or free text as {{ {key} = "…" }}.')
    if not isinstance(line[key], str):
        raise Refused(f'The text after "{key}" must be in quotes.')
    return kind.model_validate(line)


def _spaced(text: str) -> list[str]:
    return re.sub(r"(?<=\d)(?=[a-z]{2})", " ", text).split()
