"""A page that is only read."""

from textual.app import ComposeResult

from rival.ui.app.drawing.spans import Spans
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.scroller import Scroller


class ScrollPage(Page[str]):
    def __init__(self, title: str, aside: str = "", top: int = 0) -> None:
        super().__init__(title, aside)
        self.scroller = Scroller(self.draw, self.tapped, top)

    def draw(self, width: int) -> list[Spans]:
        raise NotImplementedError

    def tapped(self, tap: object) -> None:
        """Hear of a tap that is not a `Do`."""

    def body(self) -> ComposeResult:
        yield self.scroller
