"""A view's panels together, in just the rows that they are given."""

from collections.abc import Sequence

from rival.engine.panels import Card, Panel, View
from rival.ui.app import actions
from rival.ui.app.drawing.panels import FRAME, draw_panel
from rival.ui.app.drawing.pieces import draw_strip
from rival.ui.app.drawing.room import NARROW
from rival.ui.app.drawing.spans import Spans, beside, over

_LOWEST = FRAME + 1
_MOST_STRETCH = 1
"""The rows by which a tall screen stretches the main panels, before it shows the others."""
_OTHERS_STRETCH = 4
_SHIFTS = (0, -2, 2, -4, -6, 4, -8)


class PanelArea:
    """It keeps what it has drawn, and what the area `before` drew of panels that have not changed."""

    def __init__(self, view: View, before: "PanelArea | None" = None, emblem: Sequence[str] = ()) -> None:
        self.view, self._emblem = view, emblem
        self.panels = [*view.panels, *view.more]
        self._drawn: dict[int, dict[tuple[int, int | None], list[Spans]]] = {}
        self._whole: dict[tuple[int, int], list[Spans]] = {}
        for panel in self.panels:
            same = (before._drawn[id(old)] for old in before.panels if old == panel) if before else iter(())
            self._drawn[id(panel)] = next(same, {})

    def draw(self, width: int, height: int) -> list[Spans]:
        """At most `height` rows. The cards are cut first, and then the wide panels go."""
        if (width, height) not in self._whole:
            self._whole[width, height] = self._draw(width, height)
        return self._whole[width, height]

    def _draw(self, width: int, height: int) -> list[Spans]:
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
            return top + strip if len(top + strip) <= main else []
        if main - len(top + strip) < _LOWEST:
            top = []
        room = main - len(top + strip)
        usual = max(room, view.height - len(top + strip))
        return top + self._columns(width, room, usual) + strip + others if room >= _LOWEST else []

    def lowest(self, width: int) -> int:
        """The fewest rows in which it still shows what matters most."""
        if width < NARROW:
            return sum(len(self._panel(panel, width)) for panel in self.view.panels[:1])
        top = sum(len(self._panel(panel, width)) for panel in self.view.top)
        return top + len(self._strip(width)[:1]) + _LOWEST + 1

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

    def _columns(self, width: int, height: int, usual: int) -> list[Spans]:
        """They are divided for their `usual` height, so that a question that borrows rows moves no edge."""
        view = self.view
        left = width * view.split // 80
        if view.middle:
            columns = [(view.left, left), (view.middle, width - 2 * left), (view.right, left)]
        elif view.left and view.right:
            left = self._divided(left, width, usual)
            columns = [(view.left, left), (view.right, width - left)]
        else:
            columns = [(view.left or view.right, width)]
        return beside(*((self._stack(panels, share, height), share) for panels, share in columns))

    def _divided(self, left: int, width: int, height: int) -> int:
        """Between two cards, the edge moves a little rather than cut a line."""
        panels = [*self.view.left, *self.view.right]
        if len(panels) == 2 and all(isinstance(panel, Card) for panel in panels):
            for edge in (left + shift for shift in _SHIFTS):
                if (
                    max(len(self._panel(panels[0], edge)), len(self._panel(panels[1], width - edge)))
                    <= height
                ):
                    return edge
        return left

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
        """Those that fit whole, the last of them stretched over a few spare rows."""
        shown: list[Panel] = []
        for panel in self.view.more:
            if (tall := len(self._panel(panel, width))) <= height:
                shown, height = [*shown, panel], height - tall
        rows = [row for panel in shown[:-1] for row in self._panel(panel, width)]
        for panel in shown[-1:]:
            rows += self._panel(panel, width, len(self._panel(panel, width)) + min(height, _OTHERS_STRETCH))
        return rows

    def _narrow(self, width: int, height: int) -> list[Spans]:
        """One column. The last panel that finds room may be cut."""
        rows: list[Spans] = []
        for panel in self.view.panels:
            drawn, room = self._panel(panel, width), height - len(rows)
            if len(drawn) > room:
                return rows + (self._panel(panel, width, room) if room >= FRAME + 4 else [])
            rows += drawn
        strip = self._strip(width)
        return rows + strip if len(rows + strip) <= height else rows
