"""How far a sheet has been scrolled and read. Drawing keeps each pane's place within its rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rival.ui.app.drawing.spans import Span, Spans, fit, trim

END = 1_000_000
LAST = range(END, END + 1)
"""Keeps a pane at its end."""
NARROW = 72
"""Under this many columns nothing stands side by side."""


class Pane:
    def __init__(self) -> None:
        self.top = self.height = self.hidden = 0
        """The rows above it, in it and out of it, when it was last drawn."""
        self._keep: range | None = None
        self._scrolled = False

    def show(self, rows: Sequence[Spans], width: int, height: int, keep: range | None = None) -> list[Spans]:
        """The rows in sight, with a scroll bar in the last column if there are others.

        That column must hold only padding. The rows in `keep` are in sight until the player scrolls away.
        """
        if keep != self._keep:
            self._keep, self._scrolled = keep, False
        if keep and not self._scrolled:
            self.top = min(max(self.top, keep.stop - height), keep.start)
        self.height, self.hidden = height, max(0, len(rows) - height)
        self.top = max(0, min(self.top, self.hidden))
        if not self.hidden:
            return list(rows)
        return [
            [*fit(trim(row, width - 1), width - 1), self._bar(place)]
            for place, row in enumerate(rows[self.top : self.top + height])
        ]

    def scroll(self, rows: int) -> None:
        self.top, self._scrolled = self.top + rows, True

    def _bar(self, place: int) -> Span:
        length = max(1, self.height**2 // (self.height + self.hidden))
        start = round((self.height - length) * self.top / self.hidden)
        return Span("┃", "muted") if start <= place < start + length else Span("│", "raised")


@dataclass
class Reading:
    answers: Pane = field(default_factory=Pane)
    main: Pane = field(default_factory=Pane)
    beside: Pane = field(default_factory=Pane)
    read: int = 0
    """The rows of a step's lines that may scroll out of sight, because they have been seen."""
    shown: int = 0
    """What `read` becomes once the player goes on from what is now drawn."""
    waiting: bool = False
    """The question is held back until the lines before it have been seen."""

    @property
    def panes(self) -> tuple[Pane, ...]:
        """The keys scroll the first that has hidden rows."""
        return self.answers, self.main, self.beside
