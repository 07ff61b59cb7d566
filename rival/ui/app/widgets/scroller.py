"""A drawing that may be taller than the screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from textual import events

from rival.ui.app.drawing.buttons import TALL
from rival.ui.app.drawing.spans import Spans
from rival.ui.app.widgets.browser import draw_pager
from rival.ui.app.widgets.canvas import Canvas

if TYPE_CHECKING:
    from rival.ui.app.app import RivalApp

END = 1_000_000


class Scroller(Canvas):
    DEFAULT_CSS = "Scroller { height: 1fr; }"

    def __init__(
        self, whole: Callable[[int], list[Spans]], tapped: Callable[[str], object] = str, top: int = 0
    ) -> None:
        super().__init__(self._window, self._tap)
        self._whole, self._passed_on = whole, tapped
        self._kept: tuple[int, list[Spans]] = (0, [])
        self._top, self._page = top, 1

    def press(self, key: str) -> bool:
        page = self._page
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, " ": page, "home": -END, "end": END}
        if key in steps:
            self._move(steps[key])
        return key in steps

    def renew(self) -> None:
        """Draw the whole again, for a page whose contents have changed."""
        self._kept = (0, [])
        self.redraw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        self._move(2)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self._move(-2)

    def _move(self, rows: int) -> None:
        self._top += rows
        self.redraw()

    def _tap(self, target: str) -> None:
        kind, _, pages = target.partition(":")
        if kind == "detail":
            self._move(int(pages) * self._page)
        else:
            self._passed_on(target)

    def _window(self, width: int, height: int) -> list[Spans]:
        if self._kept[0] != width:
            self._kept = (width, self._whole(max(12, width)))
        rows, touch = self._kept[1], cast("RivalApp", self.app).touch
        if len(rows) <= height:
            return rows
        room = max(1, height - (TALL if touch else 1))
        self._page = max(1, room - 1)
        self._top = max(0, min(self._top, len(rows) - room))
        where = f"{100 * (self._top + room) // len(rows)}%"
        return rows[self._top : self._top + room] + draw_pager("detail", where, width, touch, keys=True)
