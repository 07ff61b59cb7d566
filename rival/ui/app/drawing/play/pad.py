"""Options in groups, as a grid that is the same whatever has been picked."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from rival.ui.app.drawing.buttons import Button, draw_tile
from rival.ui.app.drawing.spans import Span, Spans, beside, fit, gap, over, shares

_WIDEST_KEY, _WIDEST_TILE = 10, 8
"""A label wider than this takes two cells."""
_MOST_ACROSS = 8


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


def draw_key_pad(buttons: Sequence[Button], width: int) -> list[Spans]:
    """A row or two for each group, in as many columns as fit."""
    headings = max(cell_len(button.group) for button in buttons) + 2
    needs = {button: cell_len(f"{button.key} {button.label} ") for button in buttons}
    spans = [2 if needs[button] > _WIDEST_KEY + 1 else 1 for button in buttons]
    for across in range(_MOST_ACROSS, 1, -1):
        bands, widths = _bands(buttons, spans, across), [0] * across
        for cell in sorted((cell for band in bands for cell in band.cells), key=lambda cell: cell.span):
            widths[cell.column + cell.span - 1] += max(0, needs[cell.button] - _width(cell, widths))
        if (spare := width + 1 - headings - sum(widths)) >= 0:
            widths = [need + min(2, spare // across) for need in widths]
            break
    rows = []
    for heading, cells in bands:
        keys = (over(fit(_key(cell.button), _width(cell, widths)), tap=cell.button.tap) for cell in cells)
        rows.append([*fit([Span(heading, "muted")], headings), *(span for key in keys for span in key)])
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
