"""A list beside the item under its cursor. Where there is no room for both, an item is opened to be read."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, cast

from textual import events

from rival.ui.app.drawing.buttons import TALL, Button, draw_key, draw_targets
from rival.ui.app.drawing.panels import source_label
from rival.ui.app.drawing.spans import Span, Spans, beside, fill, fit, flow, gap, over, spread, wrap
from rival.ui.app.widgets.canvas import Canvas

if TYPE_CHECKING:
    from rival.ui.app.app import RivalApp

T = TypeVar("T")
WIDEST_TEXT = 100
_FAR = 100_000


class Item(NamedTuple, Generic[T]):
    value: T
    label: str
    source: str = ""
    note: str = ""
    """A second line, where rows are tall."""


class Browser(Canvas, Generic[T]):
    """`detail` draws an item at a width. `changed` hears of each move, and `tapped` of taps in the detail."""

    DEFAULT_CSS = "Browser { height: 1fr; }"

    def __init__(
        self,
        detail: Callable[[T, int], list[Spans]],
        changed: Callable[[], None],
        tapped: Callable[[str], None] = lambda target: None,
        both_from: int = 72,
    ) -> None:
        super().__init__(self._panes, self._tap)
        self.items: Sequence[Item[T]] = ()
        self.cursor = 0
        self.opened = False
        """The keys scroll the item rather than the list."""
        self.offset_row = 0
        self.nothing = ""
        self._detail, self._changed, self._passed_on = detail, changed, tapped
        self._both_from = both_from
        self._top = 0
        self._list_page = self._detail_page = 1

    @property
    def value(self) -> T | None:
        return self.items[self.cursor].value if self.items else None

    @property
    def side_by_side(self) -> bool:
        return self.app.size.width >= self._both_from

    @property
    def in_sight(self) -> bool:
        """Whether the item under the cursor is drawn in full."""
        return bool(self.items) and (self.opened or self.side_by_side)

    @property
    def detail_width(self) -> int:
        width = self.app.size.width
        return min(WIDEST_TEXT, width - (self._list_width(width) + 3 if self.side_by_side else 2))

    def offer(self, items: Sequence[Item[T]], cursor: int = 0, nothing: str = "") -> None:
        self.items, self.nothing = items, nothing
        self.select(cursor, opened=False)

    def select(self, cursor: int, opened: bool) -> None:
        self.cursor = max(0, min(cursor, len(self.items) - 1))
        self.opened, self.offset_row = opened and bool(self.items), 0
        self.redraw()
        self._changed()

    def bring_into_view(self, row: int) -> None:
        if not self.offset_row <= row < self.offset_row + self._detail_page:
            self.offset_row = row - 1
        self.redraw()

    def press(self, key: str) -> bool:
        page = self._detail_page if self.opened else self._list_page
        step = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -_FAR, "end": _FAR}.get(key)
        if step is not None:
            self._move(step, self.opened)
        return step is not None

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, step: int) -> None:
        event.stop()
        in_detail = event.x > self._list_width(self.size.width) if self.side_by_side else self.opened
        self._move(step * 2 if in_detail else step, in_detail)

    def _move(self, step: int, in_detail: bool) -> None:
        if in_detail:
            self.offset_row += step
            self.redraw()
        else:
            self._top += step if abs(step) > 1 else 0
            self.select(self.cursor + step, opened=False)

    def _tap(self, target: str) -> None:
        kind, _, number = target.partition(":")
        if kind == "item":
            self.select(int(number), opened=not self.side_by_side)
        elif kind in ("list", "detail"):
            in_detail = kind == "detail"
            self._move(int(number) * (self._detail_page if in_detail else self._list_page), in_detail)
        else:
            self._passed_on(target)

    def _list_width(self, width: int) -> int:
        return min(44, width * 2 // 5) if self._both_from < 100 else 34

    def _panes(self, width: int, height: int) -> list[Spans]:
        touch = cast("RivalApp", self.app).touch
        if not self.items:
            return [[], *wrap([Span(self.nothing, "muted")], min(width - 1, WIDEST_TEXT), [gap(1)])]
        if not self.side_by_side and not self.opened:
            return self._list(width, height, touch)
        detail = self._reading(self.detail_width, height, touch)
        if not self.side_by_side:
            return [[gap(1), *row] for row in detail]
        left = self._list_width(width)
        rule = [[Span("│", "line")]] * height
        return beside((self._list(left, height, touch), left), (rule, 2), (detail, width - left - 2))

    def _list(self, width: int, height: int, touch: bool) -> list[Spans]:
        tall = TALL if touch else 1
        paged = len(self.items) * tall > height
        room = max(1, height // tall - paged)
        self._list_page = room
        self._top = max(0, self.cursor - room + 1, min(self._top, self.cursor, len(self.items) - room))
        last = min(len(self.items), self._top + room)
        rows = [row for place in range(self._top, last) for row in self._item(place, width, touch)]
        if not paged:
            return rows
        where = f"{self.cursor + 1} of {len(self.items)}"
        return fill(rows, height - tall) + draw_pager("list", where, width, touch, keys=not self.opened)

    def _item(self, place: int, width: int, touch: bool) -> list[Spans]:
        item, lit = self.items[place], place == self.cursor
        name = [Span("▸ " if lit else "  ", "accent"), Span(item.label, "bold" if lit else "")]
        source = [gap(1), source_label(item.source), gap(1)] if item.source else []
        if touch:
            first, *rest = wrap(name[1:], width - 1, name[:1])
            rows = [first, spread(rest[0] if rest else [Span(f"  {item.note}", "muted")], source, width)]
        else:
            rows = [spread(name, source, width)]
        rows = [over(fit(row, width), "on-raised" if lit else "") for row in rows]
        return [over(row, tap=f"item:{place}") for row in rows + [[Span("─" * width, "line")]] * touch]

    def _reading(self, width: int, height: int, touch: bool) -> list[Spans]:
        rows = self._detail(self.items[self.cursor].value, max(8, width))
        room = max(1, height - (TALL if touch else 1))
        self._detail_page = max(1, room - 1)
        if len(rows) <= height:
            self.offset_row = 0
            return rows
        self.offset_row = max(0, min(self.offset_row, len(rows) - room))
        where = f"{100 * (self.offset_row + room) // len(rows)}%"
        return rows[self.offset_row :][:room] + draw_pager("detail", where, width, touch, keys=self.opened)


def draw_pager(pane: str, where: str, width: int, touch: bool, keys: bool) -> list[Spans]:
    up, down = ("PgUp", "PgDn") if keys and not touch else ("", "")
    if touch:
        return draw_targets(
            [Button("", "▲ Up", f"{pane}:-1"), Button("", "▼ Down", f"{pane}:1", note=where)], width
        )
    buttons = [Button(up, "▲", f"{pane}:-1"), Button(down, "▼", f"{pane}:1")]
    turns = flow(map(draw_key, buttons), width, 1)[0]
    return [spread([gap(1), *turns], [Span(f"{where} ", "muted")], width)]
