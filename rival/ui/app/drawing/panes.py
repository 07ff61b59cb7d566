"""How far a sheet has been scrolled and read. Drawing keeps each pane's place within its rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rival.ui.app.drawing.spans import Span, Spans, fit, trim
from rival.ui.app.drawing.taps import Scroll

END = 1_000_000
NARROW = 72
"""Under this many columns nothing stands side by side."""


class Pane:
    def __init__(self, name: str) -> None:
        self.name, self.top = name, 0
        self.height = self.hidden = 0
        """The rows that were in sight when it was last drawn, and those that were not."""
        self._kept: tuple[range, int] | None = None

    def show(self, rows: Sequence[Spans], width: int, height: int, keep: range | None = None) -> list[Spans]:
        """The rows in sight, with a scroll bar in the last column if there are others.

        That column must hold only padding. The pane scrolls to the rows in `keep` only when they change,
        so that the wheel can leave them.
        """
        if keep and (keep, height) != self._kept:
            self.top, self._kept = min(max(self.top, keep.stop - height), keep.start), (keep, height)
        self.height, self.hidden = height, max(0, len(rows) - height)
        top = max(0, min(self.top, self.hidden))
        if self.top != END:
            self.top = top
        if not self.hidden:
            return list(rows)
        return [
            [*fit(trim(row, width - 1), width - 1), self._bar(place, top)]
            for place, row in enumerate(rows[top : top + height])
        ]

    def scroll(self, rows: int) -> None:
        self.top = max(0, min(self.top, self.hidden) + rows)

    def _bar(self, place: int, top: int) -> Span:
        length = max(1, self.height**2 // (self.height + self.hidden))
        start = round((self.height - length) * top / self.hidden)
        tap = Scroll(self.name, self.hidden * place // max(1, self.height - 1))
        return Span("┃", "muted", tap) if start <= place < start + length else Span("│", "raised", tap)


@dataclass
class Reading:
    panes: dict[str, Pane] = field(
        default_factory=lambda: {n: Pane(n) for n in ("answers", "main", "beside")}
    )
    """The keys scroll the first that has hidden rows."""
    opened: bool = False
    """The sheet has been drawn at the place where it opens."""
    read: int = 0
    """The rows of a step's lines that may scroll out of sight, because they have been seen."""
    shown: int = 0
    """What `read` becomes once the player goes on from what is now drawn."""
    waiting: bool = False
    """The question is held back until the lines before it have been seen."""
