"""A view's panels together, in no more rows than they are given.

As the rows get fewer, panels show their gist and are cut short; then the columns go, and then the top.
"""

from collections.abc import Sequence

from rival.engine.panels import Card, Panel, Track, View
from rival.ui.app.drawing.panels import FRAME, draw_panel, draw_within, gist_of
from rival.ui.app.drawing.panels.contest import draw_small_contest
from rival.ui.app.drawing.panels.pieces import draw_strip
from rival.ui.app.drawing.panes import NARROW
from rival.ui.app.drawing.spans import Spans, beside, over
from rival.ui.app.drawing.taps import Command

_SHIFTS = (0, -2, 2, -4, 4, -6, -8)
_LEAST_ALONE = 8
"""In one long column, a few whole panels say more than a line of each."""
Column = tuple[Sequence[Panel], int]


class PanelArea:
    def __init__(self, view: View, width: int, emblem: Sequence[str]) -> None:
        self._view, self._width = view, width
        self.top = [row for panel in view.top for row in draw_panel(panel, width, emblem=emblem)]
        self.whole: set[str] = set()
        """The titles of the columns' panels that were drawn in full."""
        self._strip = draw_strip(view.strip, width) if view.strip else []
        self._columns = self._divided()
        self.contests = [panel for panel in view.top if isinstance(panel, Track) and panel.large]

    def draw(self, height: int, spare: int) -> list[Spans]:
        """The view's other panels follow, as far as they fit with `spare` rows left over."""
        view, width, rows, strip = self._view, self._width, list(self.top), self._strip
        if len(rows) > height:
            small = [row for track in self.contests for row in draw_small_contest(track, width, height)]
            rows = small if len(small) <= height else []
        else:
            rows += self._draw_columns(height - len(rows + strip))
        if len(rows + strip) <= height:
            rows += strip
        for panel in view.more if view.panels and width >= NARROW else ():
            room = height - spare - len(rows)
            if room > FRAME and len(more := draw_panel(panel, width)) <= room:
                rows += more
        return [over(row, tap=Command("table")) for row in rows]

    def gist_height(self) -> int:
        stacks = (sum(_height(gist_of(panel), share) for panel in panels) for panels, share in self._columns)
        return len(self.top + self._strip) + max(stacks)

    def _divided(self) -> list[Column]:
        view, width = self._view, self._width
        left = width * view.split // 80
        if width < NARROW or not (view.left and view.right):
            return [([*view.left, *view.middle, *view.right], width)]
        if view.middle:
            return [(view.left, left), (view.middle, width - 2 * left), (view.right, left)]
        match [*view.left, *view.right]:
            case [Card() as first, Card() as second]:  # The edge moves a little if that saves a row.
                edges = (left + shift for shift in _SHIFTS)
                left = min(edges, key=lambda edge: max(_height(first, edge), _height(second, width - edge)))
        return [(view.left, left), (view.right, width - left)]

    def _draw_columns(self, room: int) -> list[Spans]:
        heights = [sum(self._heights(panels, share, room)) for panels, share in self._columns]
        height = max(heights) if all(heights) else 0
        return beside(*((self._stack(panels, share, height), share) for panels, share in self._columns))

    def _stack(self, panels: Sequence[Panel], width: int, height: int) -> list[Spans]:
        """The last panel is stretched to the column's foot."""
        heights = self._heights(panels, width, height)
        if heights:
            heights[-1] += height - sum(heights)
        placed = list(zip(panels, heights, strict=False))
        self.whole |= {panel.title for panel, tall in placed if _height(panel, width) <= tall}
        return [row for panel, tall in placed for row in draw_within(panel, width, tall)]

    def _heights(self, panels: Sequence[Panel], width: int, room: int) -> list[int]:
        """Of the panels of a column that find room. The last ones give way first."""
        heights = [_height(panel, width) for panel in panels]
        for place in reversed(range(len(panels))):
            if sum(heights) > room:
                heights[place] = min(heights[place], _height(gist_of(panels[place]), width))
        lowest = _LEAST_ALONE if self._width < NARROW else 0
        least = [
            min(tall, max(lowest, FRAME + panel.least)) for panel, tall in zip(panels, heights, strict=True)
        ]
        while heights and sum(least[: len(heights)]) > room:
            heights.pop()
        while heights and sum(heights) > room:
            can_give = (place for place, tall in enumerate(heights) if tall > least[place])
            heights[max(can_give, key=lambda place: (heights[place], place))] -= 1
        return heights


def _height(panel: Panel, width: int) -> int:
    return len(draw_panel(panel, width))
