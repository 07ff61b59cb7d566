"""A view's panels together: in columns where there is room, and as tabs where there is not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from rival.engine.panels import Panel, View
from rival.ui.app import actions
from rival.ui.app.drawing.buttons import Button, draw_targets
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.spans import Span, Spans, beside, fill, fit, over, width_of
from rival.ui.app.taps import Tap

_THREE_COLUMNS = 120
_MOST_TABS = 4
_NEVER = 99
_ALL = actions.tap("panels")


@dataclass(frozen=True)
class ShowTab(Tap):
    place: int


class Board:
    """It keeps what it has drawn, and what the board `before` drew of panels that have not changed."""

    def __init__(self, view: View, before: "Board | None" = None) -> None:
        self.view = view
        self._drawn: dict[int, dict[tuple[int, bool, int], list[Spans]]] = {}
        for panel in self.panels:
            same = (before._drawn[id(old)] for old in before.panels if old == panel) if before else iter(())
            self._drawn[id(panel)] = next(same, {})

    @property
    def panels(self) -> list[Panel]:
        return [*self.view.panels, *self.view.more]

    @property
    def tabs(self) -> list[Panel]:
        """The head of each column first."""
        left, right = self.view.left, self.view.right
        return [*left[:1], *right[:1], *left[1:], *right[1:]][:_MOST_TABS]

    def columns(self, width: int, spare: int | None) -> Iterator[list[Spans]]:
        """Ever shorter drawings. The first adds the other panels that fit in `spare` rows, if any."""
        stacks = [list(stack) for stack in (self.view.left, self.view.right) if stack]
        if not stacks:
            yield []
            return
        if len(stacks) == 1 and len(stacks[0]) > 1:
            stacks = [stacks[0][::2], stacks[0][1::2]]
        third = width * 3 // 10 if width >= _THREE_COLUMNS and self.view.more and spare is not None else 0
        left = (width - third) * 23 // 40
        widths = [left, width - third - left] if len(stacks) == 2 else [width - third]
        if third:
            stacks, widths = [*stacks, []], [*widths, third]
        if spare is not None:
            yield self._join(self._with_more(stacks, widths, spare), widths)
        yield self._join(stacks if spare is None else self._with_more(stacks, widths, 0), widths)
        while tall := [pair for pair in zip(stacks, widths, strict=True) if len(pair[0]) > 1]:
            yield self._join(stacks, widths, cut_from=1)
            max(tall, key=lambda pair: self._height(pair[0], pair[1], 1))[0].pop()
        yield self._join(stacks, widths)
        yield self._join(stacks, widths, cut_from=0)
        yield []

    def tabbed(self, chosen: int, width: int, touch: bool, spare: int) -> Iterator[list[Spans]]:
        """Ever shorter drawings. The first fills `spare` rows, with the next tabs' panels where they fit."""
        if tabs := self.tabs:
            strip = _tab_strip(tabs, chosen, width, touch)
            rows = strip + self._panel(tabs[chosen], width, False)
            for panel in tabs[chosen + 1 :]:
                if len(rows) + len(drawn := self._panel(panel, width, False)) <= spare:
                    rows += drawn
            yield fill(rows, max(spare, len(rows)))
            yield strip + self._panel(tabs[chosen], width, False)
            yield strip + self._panel(tabs[chosen], width, True)
            yield _tab_strip(tabs, None, width, touch)
        yield []

    def _panel(self, panel: Panel, width: int, tight: bool, height: int = 0) -> list[Spans]:
        drawn, key = self._drawn[id(panel)], (width, tight, height)
        if key not in drawn:
            rows = draw_panel(panel, width, tight=tight, height=height)
            drawn[key] = [over(row, tap=_ALL) for row in rows]
        return drawn[key]

    def _height(self, stack: Sequence[Panel], width: int, cut_from: int = _NEVER) -> int:
        return sum(len(self._panel(panel, width, place >= cut_from)) for place, panel in enumerate(stack))

    def _with_more(self, stacks: list[list[Panel]], widths: list[int], spare: int) -> list[list[Panel]]:
        columns = [(list(stack), width) for stack, width in zip(stacks, widths, strict=True)]
        room = max(spare, *(self._height(*column) for column in columns))
        for panel in self.view.more:
            for stack, width in sorted(columns, key=lambda column: self._height(*column)):
                if room - self._height(stack, width) > 2 and self._height([*stack, panel], width) <= room:
                    stack.append(panel)
                    break
        return [stack for stack, _ in columns]

    def _join(self, stacks: list[list[Panel]], widths: list[int], cut_from: int = _NEVER) -> list[Spans]:
        """Panels from this place down cut their long lines. Each column's last is stretched to end level."""
        tallest = max(self._height(*pair, cut_from=cut_from) for pair in zip(stacks, widths, strict=True))
        columns = []
        for stack, width in zip(stacks, widths, strict=True):
            rows: list[Spans] = []
            for place, panel in enumerate(stack):
                drawn = self._panel(panel, width, place >= cut_from)
                if panel is stack[-1] and len(rows) + len(drawn) < tallest:
                    drawn = self._panel(panel, width, place >= cut_from, tallest - len(rows))
                rows += drawn
            columns.append((rows, width))
        return beside(*columns)


def _tab_names(tabs: Sequence[Panel], width: int) -> list[str]:
    """The longest name loses a word, or else a letter, until they all fit."""
    names = [panel.tab or panel.title.partition(":")[0].rstrip("0123456789 ") for panel in tabs]
    while sum(max(5, cell_len(name) + 2) for name in names) > width:
        longest = max(names, key=cell_len)
        shorter = longest.rpartition(" ")[0].rstrip(",") or longest.removesuffix("…")[:-1] + "…"
        names[names.index(longest)] = shorter
    return names


def _tab_strip(tabs: Sequence[Panel], chosen: int | None, width: int, touch: bool) -> list[Spans]:
    """With no panel in sight, each tab leads to the page of them all."""
    names = _tab_names(tabs, width - 5)
    buttons = [
        Button("", name, _ALL if chosen is None else ShowTab(place), place == chosen)
        for place, name in enumerate(names)
    ]
    buttons.append(Button("", "All", _ALL))
    if touch:
        return draw_targets(buttons, width)
    row = [
        Span(f" {button.label} ", "bold underline paper on-accent" if button.lit else "muted", button.tap)
        for button in buttons
    ]
    key = [Span(" Tab", "bold accent")]
    return [fit(row + key if width_of(row + key) <= width else row, width)]
