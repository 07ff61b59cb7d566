"""A browser whose rows are drawn by its screen, for lists with columns and headings."""

from collections.abc import Callable
from typing import TypeVar

from rival.ui.drawing.spans import Span, Spans, fill, fit, over
from rival.ui.widgets.browser import Browser

T = TypeVar("T")
NEVER = 100_000
"""As `both_from`: the list and the item are never side by side."""


class Ledger(Browser[T]):
    """`row` draws a value at a width, on one row or, for touch, on two. `opens` says what a tap does."""

    def __init__(
        self,
        row: Callable[[T, int, bool], list[Spans]],
        detail: Callable[[T, int], list[Spans]],
        changed: Callable[[], None],
        both_from: int = 72,
        opens: bool = True,
    ) -> None:
        super().__init__(detail, changed, self._pick, both_from)
        self._row = row
        self._tap_name = "item" if opens else "pick"

    def centre(self) -> None:
        """Scroll so that what comes after the cursor is in sight too."""
        self._top = self.cursor - self.app.size.height // (8 if self.app.size.width < self._both_from else 2)
        self.redraw()

    def _pick(self, target: str) -> None:
        self.select(int(target.removeprefix("pick:")), opened=False)

    def _list_width(self, width: int) -> int:
        return min(64, width * 9 // 20)

    def _item(self, place: int, width: int, touch: bool) -> list[Spans]:
        lit = place == self.cursor
        drawn = fill(self._row(self.items[place].value, width - 2, touch), 2 if touch else 1)
        marks = [Span("▸" if lit and not number else " ", "accent") for number in range(len(drawn))]
        rows = [
            over(fit([mark, *row], width), "on-raised" if lit else "")
            for mark, row in zip(marks, drawn, strict=True)
        ]
        rows += [[Span("─" * width, "line")]] * touch
        return [over(row, tap=f"{self._tap_name}:{place}") for row in rows]
