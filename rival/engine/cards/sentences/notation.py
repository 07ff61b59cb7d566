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
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from rival.engine.cards.sentences.tokens import NUMBER, plain


class Pattern:
    """A grammar works out the words that can begin each, and whether it can be empty."""

    __slots__ = ("empty", "starts")
    starts: frozenset[str]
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
    parts: list[Pattern]


@dataclass(eq=False, slots=True)
class OneOf(Pattern):
    parts: list[Pattern]
    by_word: dict[str, list[Pattern]] = field(default_factory=dict)
    """The parts that can begin with a word, once that word has been met."""


@dataclass(eq=False, slots=True)
class Repeat(Pattern):
    part: Pattern
    least: int = 0
    many: bool = False


@dataclass(eq=False, slots=True)
class AnyOrder(Pattern):
    parts: list[Repeat]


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


def rules(text: str) -> Iterator[tuple[str, Pattern]]:
    """Lines that begin with "# " are comments."""
    for rule in re.split(r"\n(?=\S)", re.sub(r"^# .*", "", text, flags=re.MULTILINE).strip()):
        name, _, rest = rule.partition(" = ")
        source, _, result = " ".join(rest.split()).partition(" -> ")
        pieces = _PIECE.findall(source)[::-1]
        pattern = _either(pieces)
        if pieces or not name.isupper():
            raise ValueError(f"This rule cannot be read: {rule}")
        yield name, Conclusion(pattern, result) if result else pattern


def _taken(pieces: list[str], wanted: str) -> bool:
    return bool(pieces) and pieces[-1] == wanted and bool(pieces.pop())


def _one_of(parts: list[Pattern]) -> Pattern:
    if len(parts) == 1:
        return parts[0]
    words = [part for part in parts if isinstance(part, Words) and NUMBER not in part.words]
    if len(words) == len(parts):
        return Words(frozenset().union(*(part.words for part in words)))
    return OneOf(parts)


def _either(pieces: list[str]) -> Pattern:
    parts = [_any_order(pieces)]
    while _taken(pieces, "|"):
        parts.append(_any_order(pieces))
    return _one_of(parts)


def _any_order(pieces: list[str]) -> Pattern:
    parts = [_series(pieces)]
    while _taken(pieces, "&"):
        parts.append(_series(pieces))
    if len(parts) == 1:
        return parts[0]
    return AnyOrder([part if isinstance(part, Repeat) else Repeat(part, least=1) for part in parts])


def _series(pieces: list[str]) -> Pattern:
    parts: list[Pattern] = []
    while pieces and pieces[-1] not in "|&)]":
        choices = [_atom(pieces)]
        while _taken(pieces, "/"):
            choices.append(_atom(pieces))
        part = _one_of(choices)
        if _taken(pieces, "*"):
            part = Repeat(part, many=True)
        elif _taken(pieces, "+"):
            part = Repeat(part, least=1, many=True)
        parts.append(part)
    return parts[0] if len(parts) == 1 else Series(parts)


def _atom(pieces: list[str]) -> Pattern:
    piece = pieces.pop()
    if piece in "([":
        inner = _either(pieces)
        if not _taken(pieces, ")" if piece == "(" else "]"):
            raise ValueError(f"A {piece} is not closed before: {' '.join(pieces[::-1])}")
        return inner if piece == "(" else Repeat(inner)
    if piece == "^":
        return Boundary(frozenset(("", ",", ".")))
    if piece == "!" and isinstance(barred := _atom(pieces), Words):
        return Boundary(barred.words, wanted=False)
    if piece[0] == "<":
        key, _, value = piece[1:-1].partition("=")
        if key == "cost":
            return Constant(cost=int(value))
        return Constant({key: int(value) if value.lstrip("-").isdigit() else value or True})
    if piece[0].isupper():
        name, _, key = piece.partition(":")
        return Reference(name, key.removeprefix(":"), listed=key.startswith(":"))
    return _literal(piece)


@cache
def _literal(piece: str) -> Pattern:
    """It depends on no rule, so one serves wherever the word stands."""
    if piece.isdigit():
        return Words(frozenset((NUMBER,)), int(piece))
    if piece.endswith("~"):
        return Words(_forms(piece[:-1]))
    words: list[Pattern] = [Words(frozenset((word,))) for word in plain(piece)]
    return words[0] if len(words) == 1 else Series(words)
