"""What a saved game is made of: a tree of steps, and a head that points into it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any, Literal, NamedTuple

from rival.engine.automaton import Summary
from rival.engine.lines import Line
from rival.storage.ancestry import History, Revisions

Doing = Literal["start", "answer", "effect", "correction", "cards", "settle"]
LABELS = ("name", "note")
_BETWEEN = " / "
LONGEST_PAUSE = 15 * 60
"""Seconds between two steps beyond which the player was away from the table."""


class SavedStep(NamedTuple):
    """One step: what was done, and where it left the game. Its state is kept beside it."""

    id: int
    parent: int
    """0 for the first step."""
    number: int
    """How many steps come before it on its line of play."""
    doing: Doing
    version: int
    """The automaton's format of the state and the cards."""
    cards: str
    """The content hash of the game's cards."""
    chapter: str
    scene: str
    prompt: str = ""
    """The id of the question that was waiting when this was done."""
    question: str = ""
    answer: str = ""
    """The answer or the effect, spelled so that it is accepted again."""
    shown: str = ""
    lines: tuple[Line, ...] = ()
    draws: tuple[str, ...] = ()
    """It may hold secrets: never show it."""
    form: str = ""
    """The form about a component that is half answered after this step."""
    topic: str = ""
    """Which question of such a form was answered. It recurs only after an undo."""
    learned: tuple[tuple[str, str, str], ...] = ()
    """The kind, slot and key of each entry that the step learned."""
    subject: str | None = None
    """What the waiting question was about, however it was worded. Format 1 lacks it."""

    @classmethod
    def read(cls, fields: dict[str, Any]) -> "SavedStep":
        lists: dict[str, Any] = {
            "lines": tuple(Line.read(line) for line in fields["lines"]),
            "draws": tuple(fields["draws"]),
            "learned": tuple(map(tuple, fields["learned"])),
        }
        return cls(**fields | lists)


class Snapshot(NamedTuple):
    step: SavedStep
    state: str
    """The state as JSON."""


def play_id(game: str, created: float) -> str:
    """What names one play on every device, and in every export of it."""
    return blake2b(f"{game} {float(created)!r}".encode(), digest_size=8).hexdigest()


class Head(NamedTuple):
    """All that changes when the player moves through a game."""

    game: str
    version: int
    """The newest format of any step."""
    summary: Summary
    created: float
    played: float
    name: str = ""
    revision: int = 1
    """Rises with every write, so that a window can tell that it is behind."""
    cursor: int = 1
    anchor: int = 0
    """During a run of undos, the step that the table still shows."""
    said: tuple[Line, ...] = ()
    """During a run of undos, what to put back."""
    seconds: float | None = None
    """Time played. A game begun in format 1 has none."""
    note: str = ""
    ancestry: Mapping[str, Revisions[Any]] = {}
    """The histories of its name, its note and its `Stand`, as of the last backup, export or import."""
    files: tuple[str, ...] = ()
    """The hashes of the last exports that it holds all of. Importing one again needs no work."""
    amends: tuple[tuple[int, int], ...] = ()
    """The steps at which the game stood before and after each Amend, for Undo and Redo."""

    @property
    def play_id(self) -> str:
        return play_id(self.game, self.created)

    def played_at(self, now: float) -> "Head":
        """The clock stops for a long pause, and while the game is over."""
        gap = now - self.played
        if self.seconds is None or self.summary.result or not 0 < gap <= LONGEST_PAUSE:
            return self._replace(played=now)
        return self._replace(played=now, seconds=round(self.seconds + gap, 1))

    def with_labels_noted(self) -> "Head":
        """With its name and note in their histories."""
        labels = {label: joined([getattr(self, label)]) for label in LABELS}
        histories = {
            label: History(self.ancestry.get(label)).note(text, "", joined).revisions
            for label, text in labels.items()
        }
        return self._replace(
            name=labels["name"], note=labels["note"], ancestry={**self.ancestry, **histories}
        )

    @classmethod
    def read(cls, fields: dict[str, Any]) -> "Head":
        lists: dict[str, Any] = {
            "summary": Summary(*fields["summary"]),
            "said": tuple(Line.read(line) for line in fields["said"]),
            "files": tuple(fields.get("files", ())),
            "amends": tuple(map(tuple, fields.get("amends", ()))),
        }
        return cls(**fields | lists)


def joined(texts: Sequence[str]) -> str:
    """Names or notes from several devices as one, with no part twice."""
    parts = dict.fromkeys(part for text in sorted(texts) for part in text.split(_BETWEEN) if part)
    return _BETWEEN.join(parts)


class Stand(NamedTuple):
    """Where a game stands, in terms that hold on every device. The greater is the further on."""

    finished: bool
    number: int
    key: str
    deleted: bool


def furthest(stands: Sequence[Sequence[Any]]) -> Stand:
    """Where a game stands that has moved on several devices. It is deleted only if all of them deleted it."""
    found = [Stand(*stand) for stand in stands]
    return max(found)._replace(deleted=all(stand.deleted for stand in found))


@dataclass
class WholeGame:
    head: Head
    snapshots: Sequence[Snapshot]
    """Each after its parent."""
    cards: Mapping[str, str]
    nexts: Mapping[int, int]
    """The child of each step that Redo goes to, or 0."""

    @cached_property
    def keys(self) -> dict[int, str]:
        """What names each step on every device: a hash of all that led to it."""
        keys, cards = dict[int, str](), {step.id: step.cards for step, _ in self.snapshots}
        for step, state in self.snapshots:
            edited = self.cards[step.cards] if step.cards != cards.get(step.parent, step.cards) else "[]"
            # An editor that saves an export again may reorder its keys, or write 1 as 1.0.
            after = [
                json.loads(text, parse_float=lambda text: round(float(text))) for text in (state, edited)
            ]
            deed = json.dumps([keys.get(step.parent), step.doing, step.answer, after], sort_keys=True)
            keys[step.id] = blake2b(deed.encode(), digest_size=8).hexdigest()
        return keys

    @property
    def stand(self) -> Stand:
        """As it was last noted."""
        return furthest(History(self.head.ancestry["stand"]).latest())

    def note_changes(self, deleted: bool) -> None:
        """Bring its histories up to where it stands now."""
        step, state = next(each for each in self.snapshots if each.step.id == self.head.cursor)
        now = Stand(not json.loads(state)["agenda"], step.number, self.keys[step.id], deleted)
        history = History(self.head.ancestry.get("stand")).note(now, now._replace(deleted=False), furthest)
        head = self.head.with_labels_noted()
        self.head = head._replace(ancestry={**head.ancestry, "stand": history.revisions})
