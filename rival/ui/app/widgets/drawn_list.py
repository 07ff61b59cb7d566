"""Textual's list, with rows that its owner draws."""

from collections.abc import Callable
from dataclasses import dataclass

from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from rival.ui.app.base import rival_of
from rival.ui.app.drawing.buttons import TALL
from rival.ui.app.drawing.spans import Span, Spans, fill, fit, over
from rival.ui.app.taps import Tap
from rival.ui.app.widgets.canvas import Drawn, paint


@dataclass(frozen=True)
class ListRow(Tap):
    """A row of a list."""

    number: int


class DrawnList(OptionList, Drawn, can_focus=False):
    """`draw(place, width, touch)` gives one row, or two for touch. `moved` hears of each move."""

    def __init__(
        self,
        draw: Callable[[int, int, bool], list[Spans]],
        moved: Callable[[], object],
        tapped: Callable[[ListRow], object],
    ) -> None:
        super().__init__(compact=True)
        self.auto_links = False
        self.tapped, self.listens = tapped, True
        self._draw, self._moved = draw, moved
        self._refilling = False
        self.spaced = False
        """At a keyboard, an empty row follows each item."""

    @property
    def tall(self) -> int:
        return TALL if rival_of(self).touch else 2 if self.spaced else 1

    @property
    def rows(self) -> list[Spans]:
        first, hidden = divmod(self.scroll_offset.y, self.tall)
        places = range(first, self.option_count)[: self.size.height // self.tall + 2]
        rows = [row for place in places for row in self.item(place, self.scrollable_content_region.width)]
        return rows[hidden:][: self.size.height]

    def item(self, place: int, width: int) -> list[Spans]:
        lit, touch = place == self.highlighted, self.tall == TALL
        first, *rest = fill(self._draw(place, width - 3, touch), 2 if touch else 1)
        rows = [[Span("▸ " if lit else "  ", "accent"), *first], *([Span("  "), *row] for row in rest)]
        rows = [over(fit(row, width), "on-raised" if lit else "") for row in rows]
        if touch:
            rows.append([Span("─" * width, "line")])
        return [over(row, tap=ListRow(place)) for row in fill(rows, self.tall)]

    def refill(self, length: int, cursor: int) -> None:
        top, self._refilling = self.scroll_y, True
        self.set_options([_Item(self, place) for place in range(length)])
        self.scroll_to(y=top, animate=False, force=True)
        self.highlighted, self._refilling = cursor, False
        self.refresh()

    def redraw(self) -> None:
        self.refill(self.option_count, self.highlighted or 0)

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        if not self._refilling:
            self._moved()

    def on_resize(self) -> None:
        self.call_next(self.scroll_to_highlight)

    def action_page(self, way: int) -> None:
        rows = way * max(1, self.size.height // self.tall)
        self.scroll_to(y=self.scroll_y + rows * self.tall, animate=False, force=True)
        self.highlighted = (self.highlighted or 0) + rows


class _Item(Visual):
    def __init__(self, listing: DrawnList, place: int) -> None:
        self._listing, self._place = listing, place

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        theme = self._listing.app.theme
        return [paint(tuple(row), width, theme) for row in self._listing.item(self._place, width)]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._listing.tall
