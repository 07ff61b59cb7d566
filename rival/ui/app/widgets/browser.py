"""A list beside the item under its cursor. Where there is no room for both, an item is opened to be read."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from textual.app import ComposeResult
from textual.widget import Widget

from rival.ui.app.base import rival_of
from rival.ui.app.drawing.panels import source_label
from rival.ui.app.drawing.spans import Span, Spans, gap, spread, wrap
from rival.ui.app.widgets.drawn_list import DrawnList, ListRow
from rival.ui.app.widgets.scroller import Scroller

T = TypeVar("T")
WIDEST_TEXT = 100


class Item(NamedTuple, Generic[T]):
    value: T
    label: str
    source: str = ""
    note: str = ""
    """A second line, where rows are tall."""


class Browser(Widget, Generic[T]):
    """`detail` draws an item at a width. `changed` hears of each move, and `tapped` of taps in the detail."""

    def __init__(
        self,
        detail: Callable[[T, int], list[Spans]],
        changed: Callable[[], object] = tuple,
        tapped: Callable[[Any], object] = str,
        both_from: int = 72,
    ) -> None:
        super().__init__()
        self.items: Sequence[Item[T]] = ()
        self.opened = False
        """The keys scroll the item rather than the list."""
        self.listing = DrawnList(self.draw_item, lambda: self.select(self.cursor, self.opened), self._tap)
        self.reading = Scroller(self._draw_detail, tapped)
        self._detail, self._changed, self._both_from = detail, changed, both_from
        self._nothing = ""

    def compose(self) -> ComposeResult:
        yield self.listing
        yield self.reading

    @property
    def cursor(self) -> int:
        return self.listing.highlighted or 0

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
    def list_width(self) -> int:
        """Beside the item. At 0, the list is above it."""
        return min(44, self.app.size.width * 2 // 5) if self._both_from < 100 else 34

    @property
    def detail_width(self) -> int:
        beside = self.list_width if self.side_by_side and self.items else 0
        return max(8, min(WIDEST_TEXT, self.app.size.width - beside - 2))

    def offer(self, items: Sequence[Item[T]], cursor: int = 0, nothing: str = "") -> None:
        self.items, self._nothing = items, nothing
        self.listing.refill(len(items), cursor)
        self.select(cursor, opened=False)

    def select(self, cursor: int, opened: bool) -> None:
        self.opened = opened and bool(self.items)
        if self.listing.validate_highlighted(cursor) != self.listing.highlighted:
            self.listing.highlighted = cursor  # This calls back here.
            return
        self.reading.go_to(0)
        self._changed()
        self.redraw()

    def redraw(self) -> None:
        beside = self.side_by_side and self.list_width > 0
        self.set_class(beside, "-beside")
        self.set_class(self.side_by_side and not beside and not self.opened, "-stacked")
        self.listing.styles.width = self.list_width if beside else "1fr"
        self.listing.display = bool(self.items) and (beside or not self.opened)
        self.reading.display = self.in_sight or not self.items
        self.listing.listens, self.reading.listens = not self.opened, self.opened
        self.reading.redraw()

    on_resize = redraw

    def draw_item(self, place: int, width: int, touch: bool) -> list[Spans]:
        item = self.items[place]
        name = [Span(item.label, "bold" if place == self.cursor else "")]
        source = [gap(1), source_label(item.source)] if item.source else []
        if not touch:
            return [spread(name, source, width)]
        first, *rest = wrap(name, width)
        return [first, spread(rest[0] if rest else [Span(item.note, "muted")], source, width)]

    def _tap(self, place: ListRow) -> None:
        self.select(place.number, opened=not self.side_by_side)
        if self.opened:
            rival_of(self).guard.moved_on()

    def _draw_detail(self, width: int) -> list[Spans]:
        if self.items:
            rows = self._detail(self.items[self.cursor].value, self.detail_width)
        else:
            rows = [[], *wrap([Span(self._nothing, "muted")], self.detail_width)]
        return [[gap(1), *row] for row in rows]
