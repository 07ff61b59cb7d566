"""What a saved game is made of: a tree of steps, and a head that points into it."""

from hashlib import blake2b
from typing import Any, Literal, NamedTuple

from rival.engine.automaton import Summary
from rival.engine.lines import Line

Doing = Literal["start", "answer", "effect", "correction", "cards", "settle"]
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

    @property
    def play_id(self) -> str:
        return play_id(self.game, self.created)

    def played_at(self, now: float) -> "Head":
        """The clock stops for a long pause, and while the game is over."""
        gap = now - self.played
        if self.seconds is None or self.summary.result or not 0 < gap <= LONGEST_PAUSE:
            return self._replace(played=now)
        return self._replace(played=now, seconds=round(self.seconds + gap, 1))

    @classmethod
    def read(cls, fields: dict[str, Any]) -> "Head":
        lists: dict[str, Any] = {
            "summary": Summary(*fields["summary"]),
            "said": tuple(Line.read(line) for line in fields["said"]),
        }
        return cls(**fields | lists)
