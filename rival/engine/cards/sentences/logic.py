"""What the features of `english` mean: cases as clauses and events, and deeds as effects."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rival.engine.cards.sentences.parser import Features
from rival.engine.cards.terms import Clause
from rival.engine.errors import Refused

MOST_WAYS = 16


class Happening(NamedTuple):
    trigger: str
    once: str = ""
    """For "the first time each round"."""


Way = tuple[Clause | Happening, ...]
"""Things that must all be so."""
Case = tuple[Way, ...]
"""Ways, of which any one is enough."""
ALWAYS: Case = ((),)


def all_of(cases: Iterable[Case]) -> Case:
    ways = ALWAYS
    for case in cases:
        ways = tuple(tuple(dict.fromkeys((*one, *other))) for one, other in product(ways, case))
        if len(ways) > MOST_WAYS:
            raise Refused("This has too many alternatives for one line.")
    return ways


def any_of(cases: Iterable[Case]) -> Case:
    return tuple(dict.fromkeys(way for case in cases for way in case))


def negated(case: Case) -> Case:
    if any(isinstance(atom, Happening) for way in case for atom in way):
        raise Refused("A card cannot wait for something not to happen.")
    return all_of(tuple((atom.negated,) for atom in way if isinstance(atom, Clause)) for way in case)


def clauses_of(way: Way) -> tuple[Clause, ...]:
    return tuple(atom for atom in way if isinstance(atom, Clause))


def events_of(way: Way) -> tuple[Happening, ...]:
    return tuple(atom for atom in way if isinstance(atom, Happening))


def condition(way: Way) -> str:
    if events_of(way):
        raise Refused("This names something that happens, where the card needs something that is so.")
    return " and ".join(map(str, way))


def apart(case: Case) -> Case:
    """The same case in ways that never hold together, so that a line for each acts only once."""
    ways: list[Way] = []
    for number, way in enumerate(case):
        earlier = tuple(clauses_of(each) for each in case[:number] if events_of(each) == events_of(way))
        ways += all_of(((way,), negated(earlier)))
    return tuple(way for way in ways if not any(clause.negated in way for clause in clauses_of(way)))


def groupings(items: Sequence[Features], cases: Sequence[Case]) -> Iterator[Case]:
    """Cases joined by the words between. "A and B or C" has two readings, unless a comma parts it."""
    joints = [item.get("joint") for item in items[1:]]
    for number in reversed(range(len(joints) - 1)):
        if joints[number] == "list":
            joints[number] = joints[number + 1]
    if "list" in joints:
        for joint in ("and", "or"):
            yield _grouped(cases, [joint if each == "list" else each for each in joints], "or")
        return
    pauses = {item["joint"] for item in items[1:] if item.get("pause")}
    for loosest in pauses if len(pauses) == 1 else ("or", "and"):
        yield _grouped(cases, joints, loosest)


def _grouped(cases: Sequence[Case], joints: Sequence[str | None], loosest: str) -> Case:
    groups = [[cases[0]]]
    for joint, case in zip(joints, cases[1:], strict=True):
        if joint == loosest:
            groups.append([])
        groups[-1].append(case)
    return any_of(map(all_of, groups)) if loosest == "or" else all_of(map(any_of, groups))


def only(features: Features, *keys: str) -> None:
    """No word is left over: whatever it said would be lost."""
    if not features.keys() <= set(keys):
        raise Refused("Part of this has no place in the app's rules.")
