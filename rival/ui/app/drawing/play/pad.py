"""Options in groups, as a grid that is the same whatever has been picked."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

from rich.cells import cell_len

from rival.ui.app.drawing.buttons import Button, draw_key, draw_tile
from rival.ui.app.drawing.spans import Span, Spans, beside, crop, fit, gap, over, shares, spread, width_of

_WIDEST_TILE = 8
"""A word wider than this takes two tiles."""
_BETWEEN = 2
_HEADED_FROM = 60
_MOST_ACROSS = 7


class _Cell(NamedTuple):
    button: Button
    column: int
    span: int


class _Band(NamedTuple):
    heading: str
    cells: list[_Cell]

    @property
    def end(self) -> int:
        return self.cells[-1].column + self.cells[-1].span if self.cells else 0


def _bands(buttons: Sequence[Button], spans: Sequence[int], across: int) -> list[_Band]:
    bands: list[_Band] = []
    for group, members in groupby(zip(buttons, spans, strict=True), lambda pair: pair[0].group):
        bands.append(_Band(group, []))
        for button, span in members:
            if bands[-1].end + span > across:
                bands.append(_Band("", []))
            bands[-1].cells.append(_Cell(button, bands[-1].end, span))
    return bands


def _width(cell: _Cell, widths: Sequence[int]) -> int:
    return sum(widths[cell.column : cell.column + cell.span])


def _key(button: Button) -> Spans:
    if button.idle:
        return [Span(f"{button.key} {button.label}", "italic muted")]
    label = Span(button.label, f"bold underline {button.tone}" if button.lit else button.tone)
    return [Span(button.key, "bold accent"), gap(1), label]


def draw_key_pad(buttons: Sequence[Button], controls: Sequence[Button], width: int) -> list[Spans]:
    """A row or two for each group, in as many columns as fit. The controls take the free ends of rows."""
    headings = max(cell_len(button.group) for button in buttons) + 2 if width >= _HEADED_FROM else 0
    for across in range(_MOST_ACROSS, 0, -1):
        bands, widths = _bands(buttons, [1] * len(buttons), across), [0] * across
        for button, column, _ in (cell for band in bands for cell in band.cells):
            widths[column] = max(widths[column], width_of(_key(button)) + _BETWEEN)
        if headings + sum(widths) - _BETWEEN <= width:
            break
    rows = []
    for heading, cells in bands:
        keys = (over(fit(_key(button), widths[column]), tap=button.tap) for button, column, _ in cells)
        rows.append(crop([*fit([Span(heading, "muted")], headings), *chain(*keys)], width))
    free = list(range(len(rows)))
    for control in map(draw_key, controls):
        free = [place for place in free if width_of(rows[place] + control) + _BETWEEN <= width]
        if free:
            place = free.pop()
            rows[place] = spread(rows[place], control, width)
        else:
            rows.append(spread([], control, width))
    return rows


def draw_touch_pad(buttons: Sequence[Button], controls: Sequence[Button], width: int) -> list[Spans]:
    """Tall tiles. The controls take the free corners, the first of them the lowest."""
    across = max(2, min(_MOST_ACROSS, width // _WIDEST_TILE))
    spans = [2 if max(map(cell_len, button.label.split())) > _WIDEST_TILE else 1 for button in buttons]
    bands, widths = _bands(buttons, spans, across), shares(width, across)
    free = [band for band in reversed(bands) if band.end < across]
    if len(free) < len(controls) or bands[-1].end == across:
        bands.append(_Band("", [_Cell(each, across - 1 - n, 1) for n, each in enumerate(controls)][::-1]))
    else:
        for band, control in zip(free, controls, strict=False):
            band.cells.append(_Cell(control, across - 1, 1))
    rows: list[Spans] = []
    for heading, cells in bands:
        columns: list[tuple[Sequence[Spans], int]] = []
        for cell in cells:
            columns.append(([], sum(widths[: cell.column]) - sum(share for _, share in columns)))
            share = _width(cell, widths)
            columns.append((draw_tile(cell.button, share, heading if cell is cells[0] else ""), share))
        rows += beside(*columns)
    return rows
