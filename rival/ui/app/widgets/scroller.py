"""A drawing that may be taller than the screen."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from rival.ui.app.drawing.spans import Spans
from rival.ui.app.widgets.canvas import Drawn, paint

END = 1_000_000


class Scroller(ScrollView, Drawn, can_focus=False, inherit_bindings=False):
    """Paints `draw(width)`, starting at the row `top`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "rows(-1)"),
        Binding("down", "rows(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown,space", "page(1)"),
        Binding("home", f"rows(-{END})"),
        Binding("end", f"rows({END})"),
    ]
    listens = True

    def __init__(
        self, draw: Callable[[int], list[Spans]], tapped: Callable[[Any], object] = str, top: int = 0
    ) -> None:
        super().__init__()
        self.auto_links = False
        self.tapped, self._draw = tapped, draw
        self.whole: list[Spans] = []
        self._wanted_top: int | None = top
        """Where to scroll to, once the widget has a size."""

    @property
    def top(self) -> int:
        return self.scroll_offset.y if self._wanted_top is None else self._wanted_top

    @property
    def rows(self) -> list[Spans]:
        return self.whole[self.top :][: self.size.height]

    def go_to(self, top: int) -> None:
        self._wanted_top = None if self.display and self.size else max(0, top)
        self.scroll_to(y=top, animate=False, force=True)

    def redraw(self) -> None:
        if self.display and self.size:
            self.whole = self._draw(max(12, self.size.width - 1))
            self.virtual_size = Size(self.size.width - 1, len(self.whole))
            self.go_to(self.top)
            self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    on_show = on_resize

    def action_rows(self, rows: int) -> None:
        self.go_to(self.top + rows)

    def action_page(self, way: int) -> None:
        self.action_rows(way * max(1, self.size.height - 1))

    def render_line(self, y: int) -> Strip:
        row = self.whole[self.scroll_offset.y + y :][:1] or [[]]
        return paint(tuple(row[0]), self.scrollable_content_region.width, self.app.theme)
