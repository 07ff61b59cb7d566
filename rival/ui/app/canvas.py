"""The widget that paints a drawing."""

from functools import lru_cache

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from rival.ui.app.ascii_symbols import in_ascii
from rival.ui.app.drawing.spans import Span, Spans, fit
from rival.ui.app.theme import style_of

# Control codes can reach a drawing in a file name or an error message.
_VISIBLE = dict.fromkeys([*range(32), *range(127, 160)], " ")
Inked = tuple[tuple[str, str], ...]


@lru_cache(maxsize=64)
def paint(row: Inked, width: int, theme: str, ascii: bool = False) -> Strip:
    segments = []
    for text, ink, _ in fit([Span(text.translate(_VISIBLE), ink) for text, ink in row], width):
        plain = ascii and "qr" not in ink  # A QR code in plain characters would not scan.
        segments.append(Segment("".join(map(in_ascii, text)) if plain else text, style_of(ink, theme)))
    return Strip(segments, width).simplify()


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { height: 100%; }"

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False
        self._rows: list[Inked] = []
        self._look = (0, "", False)

    def show(self, drawing: list[Spans], width: int, theme: str, ascii: bool) -> None:
        """Only the rows that have changed are painted again."""
        before, self._rows = self._rows, [tuple(span[:2] for span in row) for row in drawing]
        if (width, theme, ascii) != self._look or len(before) != len(self._rows):
            self._look = (width, theme, ascii)
            self.refresh()
        elif changed := [y for y, row in enumerate(self._rows) if row != before[y]]:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        return paint(self._rows[y] if y < len(self._rows) else (), *self._look)
