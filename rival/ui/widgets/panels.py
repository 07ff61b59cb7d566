"""Engine panels on any screen."""

from collections.abc import Sequence

from rival.engine.panels import Panel
from rival.ui.drawing.panels import draw_panels
from rival.ui.drawing.spans import Spans
from rival.ui.widgets.sheet import Sheet


class PanelView(Sheet):
    """Panels one under another or, given a `column` width, in as many columns as fit."""

    def __init__(
        self, *panels: Panel, column: int = 0, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(self._panels, id=id, classes=classes)
        self.panels: Sequence[Panel] = panels
        self._column = column

    def show(self, *panels: Panel) -> None:
        self.panels = panels
        self.redraw()

    def _panels(self, width: int, height: int) -> list[Spans]:
        columns = min(len(self.panels), width // self._column) if self._column else 1
        return draw_panels(self.panels, width, max(1, columns))
