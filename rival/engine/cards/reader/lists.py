"""Clauses joined by "and", "or" and commas."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rival.engine.cards.reader.patterns import Words
from rival.engine.cards.reading import Way
from rival.engine.errors import Refused

MOST_WAYS = 16
Case = tuple[Way, ...]
"""Ways of which any one is enough."""


class Item(NamedTuple):
    """One clause of a list, with the word that joins it to the one before."""

    join: str
    value: Any
    side: str
    named: bool = False
    """It has a subject of its own."""
    span: Words = ()
    scaled: bool = False


def grouped(items: Sequence[Item]) -> list[list[list[Any]]]:
    """A list's values, as all of some choices, each among some runs. Only a comma parts "and" from "or"."""
    joins = [item.join for item in items]
    for at in reversed(range(1, len(joins))):
        if joins[at] == ",":
            if at + 1 == len(joins):
                raise Refused('A list needs an "and" or an "or" before its last item.')
            joins[at] = joins[at + 1]
    groups: list[list[list[Any]]] = []
    for item, join in zip(items, ["then", *joins[1:]], strict=True):
        if join in ("then", ",and"):
            groups.append([[]])
        elif join in ("or", ",or"):
            groups[-1].append([])
        groups[-1][-1].append(item.value)
    mixed = "or" in joins and any(ors[1:] and any(run[1:] for run in ors) for ors in groups)
    if mixed or (",or" in joins and groups[1:]):
        raise Refused('Put a comma where the "and" and the "or" part.')
    return groups


def any_of(cases: Iterator[Case]) -> Case:
    return tuple(dict.fromkeys(way for case in cases for way in case))


def all_of(cases: Sequence[Case]) -> Case:
    ways: Case = (Way(),)
    for case in cases:
        if any(way.when for way in ways) and any(way.when for way in case):
            raise Refused("It names two moments at once.")
        if len(ways) * len(case) > MOST_WAYS:
            raise Refused("It has too many cases.")
        ways = tuple(Way(one.when or two.when, one.tests + two.tests) for one in ways for two in case)
    return ways
