"""A view's panels together, in no more rows than they are given.

As the rows get fewer, panels show their gist and are cut short; then the columns go, and then the top.
"""

from collections.abc import Sequence

from rival.engine.panels import Card, Panel, Track, View
from rival.ui.app.drawing.contest import draw_small_contest
from rival.ui.app.drawing.panels import FRAME, draw_panel, draw_within, gist_of
from rival.ui.app.drawing.panes import NARROW
from rival.ui.app.drawing.pieces import draw_strip
from rival.ui.app.drawing.spans import Spans, beside, over
from rival.ui.app.drawing.taps import Command

_SHIFTS = (0, -2, 2, -4, 4, -6, -8)
Column = tuple[Sequence[Panel], int]


class PanelArea:
    def __init__(self, view: View, width: int, emblem: Sequence[str]) -> None:
        self._view, self._width, self._emblem = view, width, emblem
        self.top = [row for panel in view.top for row in draw_panel(panel, width, emblem=emblem)]
        self.contests = [panel for panel in view.top if isinstance(panel, Track) and panel.large]

    def draw(self, height: int, spare: int) -> list[Spans]:
        """The view's other panels follow, as far as they fit with `spare` rows left over."""
        view, width, rows = self._view, self._width, list(self.top)
        strip = draw_strip(view.strip, width) if view.strip else []
        if len(rows) > height:
            small = [row for track in self.contests for row in draw_small_contest(track, width)]
            rows = small if len(small) <= height else []
        else:
            rows += self._columns(height - len(rows + strip))
        if len(rows + strip) <= height:
            rows += strip
        for panel in view.more if view.panels and width >= NARROW else ():
            if (
                len(rows) + FRAME < height - spare
                and len(rows + (more := draw_panel(panel, width))) <= height - spare
            ):
                rows += more
        return [over(row, tap=Command("table")) for row in rows]

    def _columns(self, room: int) -> list[Spans]:
        view, width = self._view, self._width
        left = width * view.split // 80
        if width < NARROW:
            columns: list[Column] = [([*view.left, *view.middle, *view.right], width)]
        elif view.middle:
            columns = [(view.left, left), (view.middle, width - 2 * left), (view.right, left)]
        elif view.left and view.right:
            left = self._divided(left)
            columns = [(view.left, left), (view.right, width - left)]
        else:
            columns = [(view.left or view.right, width)]
        height = max(sum(_heights(panels, share, room)) for panels, share in columns)
        return beside(*((self._stack(panels, share, height), share) for panels, share in columns))

    def _divided(self, left: int) -> int:
        """Between two cards, the edge moves a little if that saves a row."""
        panels = [*self._view.left, *self._view.right]
        if len(panels) > 2 or not all(isinstance(panel, Card) for panel in panels):
            return left

        def height(edge: int) -> int:
            return max(len(draw_panel(panels[0], edge)), len(draw_panel(panels[1], self._width - edge)))

        return min((left + shift for shift in _SHIFTS), key=height)

    def _stack(self, panels: Sequence[Panel], width: int, height: int) -> list[Spans]:
        """The last panel is stretched to the column's foot."""
        heights = _heights(panels, width, height)
        if heights:
            heights[-1] += height - sum(heights)
        placed = zip(panels, heights, strict=False)
        return [row for panel, tall in placed for row in draw_within(panel, width, tall, self._emblem)]


def _heights(panels: Sequence[Panel], width: int, room: int) -> list[int]:
    """Of the panels of a column that find room. The last ones give way first."""
    heights = [len(draw_panel(panel, width)) for panel in panels]
    for place in reversed(range(len(panels))):
        if sum(heights) > room:
            heights[place] = min(heights[place], len(draw_panel(gist_of(panels[place]), width)))
    least = [min(tall, FRAME + panel.least) for panel, tall in zip(panels, heights, strict=True)]
    while heights and sum(least[: len(heights)]) > room:
        heights.pop()
    while heights and sum(heights) > room:
        can_give = (place for place, tall in enumerate(heights) if tall > least[place])
        heights[max(can_give, key=lambda place: (heights[place], place))] -= 1
    return heights
