"""The notation that a grammar is written in.

A rule is `NAME = pattern`, and goes on over any indented lines. A name may have many rules.

    word  word~     that word; that verb in any form
    #  3            any number, as the feature `n`; that number
    NAME            another rule, whose features join these
    NAME:key        the same, with its features kept apart under `key`; `NAME::key` adds them to a list
    <key=value>     sets a feature; `<cost=1>` makes this reading yield to a cheaper one
    ^               no word, but only at the start or after a comma or a full stop
    !(a/b)          no word, but not straight after one of these
    [x]  x*  x+     optional; any number; one or more
    x/y  x | y      either; `/` binds tightest and `|` loosest
    x & y & [z]     all of these, in any order; one with `*` may come again between the others
    -> key: text    at the end: sets `key` to the text, which uses up the `{features}` that it names;
                    `key+:` adds it to a list
    -> @name        at the end: the reader's method of that name turns the features into others

Two features with one key must agree, and lists join.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from rival.engine.cards.sentences.tokens import NUMBER, plain


class Pattern:
    """A grammar works out the words that can begin each, as one bit a word, and whether it can be empty."""

    __slots__ = ("empty", "starts")
    starts: int
    empty: bool


@dataclass(eq=False, slots=True)
class Words(Pattern):
    words: frozenset[str]
    number: int | None = None


@dataclass(eq=False, slots=True)
class Reference(Pattern):
    name: str
    key: str = ""
    listed: bool = False


@dataclass(eq=False, slots=True)
class Constant(Pattern):
    features: dict[str, Any] = field(default_factory=dict)
    cost: int = 0


@dataclass(eq=False, slots=True)
class Boundary(Pattern):
    """Looks back at the word before, and takes in none."""

    after: frozenset[str]
    wanted: bool = True


@dataclass(eq=False, slots=True)
class Series(Pattern):
    parts: tuple[Pattern, ...]


@dataclass(eq=False, slots=True)
class OneOf(Pattern):
    parts: tuple[Pattern, ...]
    by_word: dict[int, list[Pattern]] = field(default_factory=dict)
    """The parts that can begin with a word, once that word has been met."""


@dataclass(eq=False, slots=True)
class Repeat(Pattern):
    part: Pattern
    least: int = 0
    many: bool = False


@dataclass(eq=False, slots=True)
class AnyOrder(Pattern):
    parts: tuple[Repeat, ...]


@dataclass(eq=False, slots=True)
class Conclusion(Pattern):
    part: Pattern
    result: str


_IRREGULAR = """
    ally allied, beat beaten, begin began begun beginning, bring brought, build built, catch caught,
    choose chose chosen, come came, do done, draw drew drawn, drop dropped dropping, equal equalled,
    fall fell fallen,
    flip flipped flipping, get got gotten getting, give gave given, go went gone, hit hitting, hold held,
    keep kept, lead led, lose lost, make made, meet met, pay paid, put putting, run ran running, send sent,
    show shown, sit sat sitting, spend spent, stand stood, stop stopped stopping, take took taken,
    tan tanned tanning, tie tying, win won winning, withdraw withdrew withdrawn
"""
_FORMS = {forms.split()[0]: forms.split() for forms in _IRREGULAR.split(",")}
_PIECE = re.compile(r"<[^>]*>|[\w'#]+~?(?:::?\w+)?|\S")


def _forms(verb: str) -> frozenset[str]:
    root = verb.removesuffix("e")
    return frozenset((verb, f"{root}ed", f"{root}ing", *_FORMS.get(verb, ())))


P = TypeVar("P", bound=Pattern)


def _taken(pieces: list[str], wanted: str) -> bool:
    return bool(pieces) and pieces[-1] == wanted and bool(pieces.pop())


class Notation:
    """Reads the rules of one grammar. A pattern that is written many times is made once."""

    def __init__(self) -> None:
        self._made: dict[tuple[Any, ...], Pattern] = {}

    def rules(self, text: str) -> Iterator[tuple[str, Pattern]]:
        """Lines that begin with "# " are comments."""
        for rule in re.split(r"\n(?=\S)", re.sub(r"^# .*", "", text, flags=re.MULTILINE).strip()):
            name, _, rest = rule.partition(" = ")
            source, _, result = " ".join(rest.split()).partition(" -> ")
            pieces = _PIECE.findall(source)[::-1]
            pattern = self._either(pieces)
            if pieces or not name.isupper():
                raise ValueError(f"This rule cannot be read: {rule}")
            yield name, Conclusion(pattern, result) if result else pattern

    def _make(self, kind: type[P], *fields: Any) -> P:
        if (key := (kind, *fields)) not in self._made:
            self._made[key] = kind(*fields)
        return cast(P, self._made[key])

    def _one_of(self, parts: Sequence[Pattern]) -> Pattern:
        if len(parts) == 1:
            return parts[0]
        words = [part for part in parts if isinstance(part, Words) and NUMBER not in part.words]
        if len(words) == len(parts):
            return self._make(Words, frozenset().union(*(part.words for part in words)))
        return self._make(OneOf, tuple(parts))

    def _in_turn(self, parts: Sequence[Pattern]) -> Pattern:
        return parts[0] if len(parts) == 1 else self._make(Series, tuple(parts))

    def _either(self, pieces: list[str]) -> Pattern:
        parts = [self._any_order(pieces)]
        while _taken(pieces, "|"):
            parts.append(self._any_order(pieces))
        return self._one_of(parts)

    def _any_order(self, pieces: list[str]) -> Pattern:
        parts = [self._series(pieces)]
        while _taken(pieces, "&"):
            parts.append(self._series(pieces))
        if len(parts) == 1:
            return parts[0]
        return AnyOrder(tuple(part if isinstance(part, Repeat) else Repeat(part, least=1) for part in parts))

    def _series(self, pieces: list[str]) -> Pattern:
        parts: list[Pattern] = []
        while pieces and pieces[-1] not in "|&)]":
            choices = [self._atom(pieces)]
            while _taken(pieces, "/"):
                choices.append(self._atom(pieces))
            part = self._one_of(choices)
            if pieces and pieces[-1] in "*+":
                least = 1 if pieces.pop() == "+" else 0
                part = self._make(Repeat, part, least, True)
            parts.append(part)
        return self._in_turn(parts)

    def _atom(self, pieces: list[str]) -> Pattern:
        piece = pieces.pop()
        if piece in "([":
            inner = self._either(pieces)
            if not _taken(pieces, ")" if piece == "(" else "]"):
                raise ValueError(f"A {piece} is not closed before: {' '.join(pieces[::-1])}")
            return inner if piece == "(" else self._make(Repeat, inner)
        if piece == "!" and isinstance(barred := self._atom(pieces), Words):
            return Boundary(barred.words, wanted=False)
        if (key := (piece,)) not in self._made:
            self._made[key] = self._single(piece)
        return self._made[key]

    def _single(self, piece: str) -> Pattern:
        if piece == "^":
            return Boundary(frozenset(("", ",", ".")))
        if piece[0] == "<":
            key, _, value = piece[1:-1].partition("=")
            if key == "cost":
                return Constant(cost=int(value))
            return Constant({key: int(value) if value.lstrip("-").isdigit() else value or True})
        if piece[0].isupper():
            name, _, key = piece.partition(":")
            return Reference(name, key.removeprefix(":"), listed=key.startswith(":"))
        if piece.isdigit():
            return Words(frozenset((NUMBER,)), int(piece))
        if piece.endswith("~"):
            return Words(_forms(piece[:-1]))
        return self._in_turn([self._make(Words, frozenset((word,))) for word in plain(piece)])
