"""Widgets that paint drawings, and know which tap was drawn where."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from rival.ui.app.drawing.spans import Span, Spans, fit, joined
from rival.ui.app.taps import Tap
from rival.ui.app.theme import style_of

# Control codes can reach a drawing in a file name or an error message.
_VISIBLE = dict.fromkeys([*range(32), *range(127, 160)], " ")


def key_name(event: events.Key) -> str:
    """The character that a key types, or else its name."""
    return event.character if event.is_printable and event.character else event.key


@lru_cache(maxsize=64)
def paint(row: tuple[Span, ...], width: int, theme: str) -> Strip:
    spans = fit([Span(text.translate(_VISIBLE), ink) for text, ink, _ in row], width)
    return Strip([Segment(text, style_of(ink, theme)) for text, ink, _ in joined(spans)], width)


class Drawn(Widget):
    listens = False
    """Whether its bindings are in force."""
    tapped: Callable[[Any], object]
    """Hears of each tap but a `Do`."""

    @property
    def rows(self) -> Sequence[Spans]:
        """What is in sight."""
        raise NotImplementedError

    def redraw(self) -> None:
        raise NotImplementedError

    def watch_show_vertical_scrollbar(self) -> None:
        """The foot has buttons to turn a long page."""
        if self.is_mounted:
            self.call_next(self.screen.refresh_bindings)

    def tap_at(self, place: Offset) -> Tap | None:
        rows = self.rows
        in_row = _places(place.y, rows[place.y]) if 0 <= place.y < len(rows) else ()
        return next((tap for tap, region in in_row if region.contains_point(place)), None)

    def targets(self) -> dict[Tap, Region]:
        """Where each tap is, within the widget."""
        found: dict[Tap, Region] = {}
        for tap, here in (each for y, row in enumerate(self.rows) for each in _places(y, row)):
            if tap not in found:
                found[tap] = here
            elif found[tap].grow((0, 1, 1, 0)).contains_point(here.offset):
                found[tap] = found[tap].union(here)
        return found


def _places(y: int, row: Spans) -> Iterator[tuple[Tap, Region]]:
    x = 0
    for text, _, tap in row:
        if tap:
            yield tap, Region(x, y, cell_len(text), 1)
        x += cell_len(text)


class Canvas(Drawn):
    """Paints `draw(width, height)`. With `height: auto` it is as tall as what it draws."""

    DEFAULT_CSS = "Canvas { height: auto; }"

    def __init__(
        self,
        draw: Callable[[int, int], list[Spans]],
        tapped: Callable[[Any], object] = str,
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self.tapped = tapped
        self._draw = draw
        self._drawn: list[Spans] = []
        self._drawn_for: Size | None = None
        self._painting: tuple[list[Spans], int, str] = ([], 0, "")
        """What every line of one paint needs, since a widget's size and theme are slow to look up."""

    @property
    def rows(self) -> list[Spans]:
        if self._drawn_for != self.size:
            self._drawn_for = self.size
            self._drawn = self._draw(*self.size) if self.size.width else []
        return self._drawn

    def redraw(self) -> None:
        """Draw again, repainting only the rows that changed."""
        before, self._drawn_for = self._drawn, None
        grows = self.styles.is_auto_height and len(self.rows) != self.size.height
        if not self.is_mounted or not self.size.width or len(self.rows) != len(before) or grows:
            self.refresh(layout=True)
        elif changed := [y for y, row in enumerate(self.rows) if row != before[y]]:
            width = self.size.width
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._draw(width, viewport.height)) if width else 0

    def render_lines(self, crop: Region) -> list[Strip]:
        self._painting = (self.rows, self.size.width, self.app.theme)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        rows, width, theme = self._painting
        return paint(tuple(rows[y]) if y < len(rows) else (), width, theme)
