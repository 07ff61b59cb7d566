"""The one widget that paints drawings, and turns a click into the tap that was drawn there."""

from collections.abc import Callable
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from rival.ui.app.drawing.spans import Span, Spans, fit, joined
from rival.ui.app.theme import style_of

# Control codes can reach a drawing in a file name or an error message.
_VISIBLE = dict.fromkeys([*range(32), *range(127, 160)], " ")


def key_name(event: events.Key) -> str:
    """The character that a key types, or else its name."""
    return event.character if event.is_printable and event.character else event.key


@lru_cache(maxsize=64)
def _strip(row: tuple[Span, ...], width: int, dark: bool) -> Strip:
    spans = fit([Span(text.translate(_VISIBLE), ink) for text, ink, _ in row], width)
    return Strip([Segment(text, style_of(ink, dark)) for text, ink, _ in joined(spans)], width)


class Canvas(Widget):
    """Paints `draw(width, height)`. With `height: auto` it is as tall as what it draws."""

    DEFAULT_CSS = "Canvas { height: auto; }"
    ALLOW_SELECT = False

    def __init__(
        self,
        draw: Callable[[int, int], list[Spans]],
        tapped: Callable[[str], object] | None = None,
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._draw = draw
        self._tapped = tapped
        self._drawn: list[Spans] = []
        self._drawn_for: Size | None = None
        self._painting: tuple[list[Spans], int, bool] = ([], 0, True)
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
        if not self.is_mounted or not self.size.width or len(self.rows) != len(before):
            self.refresh(layout=True)
        elif changed := [y for y, row in enumerate(self.rows) if row != before[y]]:
            width = self.size.width
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def targets(self) -> dict[str, Region]:
        """Where each tap is, within the widget."""
        found: dict[str, Region] = {}
        for y, row in enumerate(self.rows):
            x = 0
            for text, _, tap in row:
                here = Region(x, y, cell_len(text), 1)
                x = here.right
                if tap and tap not in found:
                    found[tap] = here
                elif tap and found[tap].grow((0, 1, 1, 0)).contains_point(here.offset):
                    found[tap] = found[tap].union(here)
        return found

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._draw(width, viewport.height)) if width else 0

    def render_lines(self, crop: Region) -> list[Strip]:
        self._painting = (self.rows, self.size.width, self.app.current_theme.dark)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        rows, width, dark = self._painting
        return _strip(tuple(rows[y]) if y < len(rows) else (), width, dark)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or self._tapped is None or offset.y >= len(self.rows):
            return
        if self.screen is not self.app.screen:
            return  # It was queued behind a tap that has closed or covered this screen.
        x = 0
        for text, _, tap in self.rows[offset.y]:
            x += cell_len(text)
            if x > offset.x:
                if tap:
                    event.stop()
                    self._tapped(tap)
                return
