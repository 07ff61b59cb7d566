"""Answers in groups, as a grid that is the same whatever has been picked."""

from collections.abc import Sequence
from itertools import groupby

from rich.cells import cell_len

from rival.ui.app.drawing.keys import Keys
from rival.ui.app.drawing.spans import Span, Spans, crop, fit, gap, over, spread, width_of
from rival.ui.pages.sheet import Action

_BETWEEN = 2
_HEADED_FROM = 60
_MOST_ACROSS = 7


def draw_pad(answers: Sequence[Action], keys: Keys, controls: Sequence[Spans], width: int) -> list[Spans]:
    """A row or two for each group, in as many columns as fit. The controls take the free ends of rows."""
    headings = max(cell_len(answer.group) for answer in answers) + 1 if width >= _HEADED_FROM else 0
    groups = [(name, [_key(each, keys) for each in run]) for name, run in groupby(answers, lambda a: a.group)]
    for across in range(_MOST_ACROSS, 0, -1):
        lines = [
            ("" if start else name, cells[start : start + across])
            for name, cells in groups
            for start in range(0, len(cells), across)
        ]
        widths = [
            max((width_of(cells[column]) + _BETWEEN for _, cells in lines if cells[column:]), default=0)
            for column in range(across)
        ]
        if headings + sum(widths) - _BETWEEN <= width:
            break
    rows = []
    for name, cells in lines:
        row = [span for cell, share in zip(cells, widths, strict=False) for span in fit(cell, share)]
        rows.append(crop([*fit([Span(name, "muted")], headings), *row], width))
    free = list(range(len(rows)))
    for control in controls:
        free = [place for place in free if width_of(rows[place] + control) + _BETWEEN <= width]
        if free:
            place = free.pop()
            rows[place] = spread(rows[place], control, width)
        else:
            rows.append(spread([], control, width))
    return rows


def _key(answer: Action, keys: Keys) -> Spans:
    if answer.idle:
        return [Span(f"{keys.name(answer)} {answer.short or answer.label}", "italic muted", answer)]
    label = Span(answer.short or answer.label, f"bold underline {answer.tone}" if answer.lit else answer.tone)
    return over([Span(keys.name(answer), "bold accent"), gap(1), label], tap=answer)
