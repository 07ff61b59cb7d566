"""A browser whose rows are drawn by its screen, for lists with columns and headings."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from textual import events

from rival.ui.app.drawing.spans import Span, Spans, fill, fit, gap, over
from rival.ui.app.widgets.browser import Browser

if TYPE_CHECKING:
    from rival.ui.app.app import RivalApp

T = TypeVar("T")
NEVER = 100_000
"""As `both_from`: the list and the item are never side by side."""
_BESIDE_FROM = 110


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
        self._top = self.cursor - self.app.size.height // (2 if self.app.size.width >= _BESIDE_FROM else 8)
        self.redraw()

    @property
    def detail_width(self) -> int:
        return self.app.size.width - 2 if self._stacked else super().detail_width

    @property
    def _stacked(self) -> bool:
        """Rows of a question and its answer need the whole width of a middling screen."""
        touch = cast("RivalApp", self.app).touch
        return self.side_by_side and self.app.size.width < _BESIDE_FROM and not touch

    def _list_height(self, height: int) -> int:
        return 0 if self.opened else height // 2

    def _panes(self, width: int, height: int) -> list[Spans]:
        if not (self.items and self._stacked):
            return super()._panes(width, height)
        rows: list[Spans] = []
        if above := self._list_height(height):
            rows = [*fill(self._list(width, above, False), above), [Span("━" * width, "line")]]
        return rows + [[gap(1), *row] for row in self._reading(width - 2, height - len(rows), False)]

    def _wheel(self, event: events.MouseEvent, step: int) -> None:
        if self._stacked:
            event.stop()
            self._move(step, event.y >= self._list_height(self.size.height))
        else:
            super()._wheel(event, step)

    def _pick(self, target: str) -> None:
        self.select(int(target.removeprefix("pick:")), opened=False)

    def _list_width(self, width: int) -> int:
        return min(76, width // 2)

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
