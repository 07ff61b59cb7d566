"""Which values came after which, so that two devices can merge with no clock.

A device notes its changes when it writes or reads a backup, by comparing what it has with its history.
Merging is the union of two histories. What a device then shows depends only on the revisions that nothing
has replaced, so devices that have seen the same revisions agree, in whatever order they saw them.
"""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import blake2b
from itertools import count
from typing import Any, NamedTuple, TypeVar

V = TypeVar("V")
Revisions = Mapping[str, tuple[Sequence[str], V]]
"""By id, the ids of the revisions that each replaced, and its value."""


class Report(NamedTuple):
    """What a merge did here, in sentences."""

    changes: list[str]
    conflicts: list[str]
    """What was changed on both sides, and where each version is kept."""

    @property
    def length(self) -> int:
        return len(self.changes) + len(self.conflicts)


class History:
    def __init__(self, revisions: Revisions[Any] | None = None) -> None:
        self.revisions: dict[str, tuple[list[str], Any]] = {}
        self.take(revisions or {})

    def take(self, revisions: Revisions[Any]) -> None:
        for id, (parents, value) in revisions.items():
            known, value = self.revisions.get(id, ([], value))
            self.revisions[id] = (sorted({*known, *parents}), value)

    def value(self, id: str) -> Any:
        return self.revisions[id][1]

    def values(self) -> list[Any]:
        return [value for _, value in self.revisions.values()]

    def ancestors(self, *ids: str) -> set[str]:
        """These revisions and all that they replaced."""
        found, waiting = set[str](), list(ids)
        while waiting:
            if (id := waiting.pop()) not in found and id in self.revisions:
                found.add(id)
                waiting += self.revisions[id][0]
        return found

    def heads(self) -> list[str]:
        """The revisions that nothing has replaced."""
        replaced = {parent for parents, _ in self.revisions.values() for parent in parents}
        heads = self.revisions.keys() - replaced
        # Before they first met, one device may have changed X to Y and another Y to X. Both then stand.
        rest = {id: self.ancestors(id) for id in self.revisions.keys() - self.ancestors(*heads)}
        heads |= {id for id in rest if all(other in rest[id] for other in rest if id in rest[other])}
        return sorted(heads)

    def latest(self) -> list[Any]:
        return [self.value(id) for id in self.heads()]

    def part(self, ids: Iterable[str]) -> "History":
        return History({id: self.revisions[id] for id in ids})

    def add(self, value: object, parents: Iterable[str] = (), unique: bool = False) -> str:
        """Unless it is `unique`, the same value gets the same id on every device.

        That is how devices find what they had in common before either kept a history.
        """
        parents, salt = sorted(parents), os.urandom(8).hex() if unique else ""
        text = json.dumps([value, salt, parents if value is None else []], sort_keys=True)
        ids = (blake2b(f"{text}{times}".encode(), digest_size=8).hexdigest() for times in count())
        id = next(id for id in ids if id not in self.revisions)
        self.revisions[id] = (parents, value)
        return id

    def note(self, value: V, first: V, shown: Callable[[list[V]], V]) -> "History":
        """Note one value's change, if any. It began as `first`, and `shown` settles between several."""
        begun = bool(self.revisions)
        if not begun:
            self.add(first)
        if shown(self.latest()) != value:
            self.add(value, self.heads(), unique=begun)
        return self
