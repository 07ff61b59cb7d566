"""A view's panels together, in just the rows that they are given."""

from collections.abc import Sequence

from rival.engine.panels import Panel, View
from rival.ui.app import actions
from rival.ui.app.drawing.panels import FRAME, draw_panel
from rival.ui.app.drawing.pieces import draw_strip
from rival.ui.app.drawing.room import NARROW
from rival.ui.app.drawing.spans import Spans, beside, fill, over, shares

_LOWEST = FRAME + 1
_MOST_STRETCH = 2
"""The rows by which a tall screen stretches the main panels, before it shows the others."""
_OTHERS_HEIGHT = 7


class Board:
    """It keeps what it has drawn, and what the board `before` drew of panels that have not changed."""

    def __init__(self, view: View, before: "Board | None" = None, emblem: Sequence[str] = ()) -> None:
        self.view, self._emblem = view, emblem
        self.panels = [*view.panels, *view.more]
        self._drawn: dict[int, dict[tuple[int, int | None], list[Spans]]] = {}
        for panel in self.panels:
            same = (before._drawn[id(old)] for old in before.panels if old == panel) if before else iter(())
            self._drawn[id(panel)] = next(same, {})

    def draw(self, width: int, height: int) -> list[Spans]:
        """At most `height` rows. The cards are cut first, and then the wide panels go."""
        view = self.view
        if width < NARROW:
            return self._narrow(width, height)
        if not view.panels:
            return []
        main = min(height, view.height + _MOST_STRETCH)
        others = self._others(width, height - main)
        if view.more and not others:
            main = height
        strip = self._strip(width)[:1]
        top = [row for panel in view.top for row in self._panel(panel, width)]
        if not (view.left or view.right):
            return fill(top + strip, main) + others if len(top + strip) <= main else []
        if main - len(top + strip) < _LOWEST:
            top = []
        room = main - len(top + strip)
        return top + self._columns(width, room) + strip + others if room >= _LOWEST else []

    def first_height(self, width: int) -> int:
        return len(self._panel(self.view.panels[0], width)) if self.view.panels else 0

    def _panel(self, panel: Panel, width: int, height: int | None = None) -> list[Spans]:
        drawn, key = self._drawn[id(panel)], (width, height)
        if key not in drawn:
            drawn[key] = [
                over(row, tap=actions.tap("panels"))
                for row in draw_panel(panel, width, height=height, emblem=self._emblem)
            ]
        return drawn[key]

    def _strip(self, width: int) -> list[Spans]:
        rows = draw_strip(self.view.strip, width) if self.view.strip else []
        return [over(row, tap=actions.tap("panels")) for row in rows]

    def _columns(self, width: int, height: int) -> list[Spans]:
        view = self.view
        left = width * view.split // 80
        if view.middle:
            columns = [(view.left, left), (view.middle, width - 2 * left), (view.right, left)]
        elif view.left and view.right:
            columns = [(view.left, left), (view.right, width - left)]
        else:
            columns = [(view.left or view.right, width)]
        return beside(*((self._stack(panels, share, height), share) for panels, share in columns))

    def _stack(self, panels: Sequence[Panel], width: int, height: int) -> list[Spans]:
        """The last panel is stretched. Or else the tallest are cut, and then the last ones go."""
        while panels[1:] and sum(FRAME + panel.least for panel in panels) > height:
            panels = panels[:-1]
        heights = [len(self._panel(panel, width)) for panel in panels] if panels[1:] else [height]
        while sum(heights) > height:
            can_give = (place for place, panel in enumerate(panels) if heights[place] > FRAME + panel.least)
            heights[max(can_give, key=lambda place: (heights[place], place))] -= 1
        heights[-1] += height - sum(heights)
        return [
            row for pair in zip(panels, heights, strict=False) for row in self._panel(pair[0], width, pair[1])
        ]

    def _others(self, width: int, height: int) -> list[Spans]:
        """Two abreast, each in a place of its own that does not depend on what it holds."""
        pairs = [self.view.more[at : at + 2] for at in range(0, len(self.view.more), 2)]
        pairs = pairs[: (height + 2) // _OTHERS_HEIGHT]
        rows: list[Spans] = []
        for pair, tall in zip(pairs, shares(height, len(pairs)), strict=True):
            placed = zip(pair, shares(width, len(pair)), strict=True)
            tall = min(tall, _OTHERS_HEIGHT + 3)
            rows += beside(*((self._panel(panel, share, tall), share) for panel, share in placed))
        return rows

    def _narrow(self, width: int, height: int) -> list[Spans]:
        """One column. The last panel that finds room may be cut."""
        rows: list[Spans] = []
        for panel in self.view.panels:
            drawn, room = self._panel(panel, width), height - len(rows)
            if len(drawn) > room:
                return rows + (self._panel(panel, width, room) if room > _LOWEST else [])
            rows += drawn
        strip = self._strip(width)
        return rows + strip if len(rows + strip) <= height else rows
