"""Answers in groups, as a grid that is the same whatever has been picked."""

from collections.abc import Sequence
from itertools import groupby

from rich.cells import cell_len

from rival.ui.app.drawing.keys import Keys
from rival.ui.app.drawing.spans import Span, Spans, fit, gap, grid, over, spread, width_of
from rival.ui.pages.sheet import Action

_HEADED_FROM = 60


def draw_pad(answers: Sequence[Action], keys: Keys, controls: Sequence[Spans], width: int) -> list[Spans]:
    """A row or two for each group, in as many columns as fit. The controls take the free ends of rows."""
    headings = max(cell_len(answer.group) for answer in answers) + 2 if width >= _HEADED_FROM else 0
    rows: list[Spans] = []
    for name, group in groupby(answers, lambda answer: answer.group):
        cells = grid([[*_key(answer, keys), gap(1)] for answer in group], width - headings)
        rows += [[*fit([Span("" if n else name, "muted")], headings), *row] for n, row in enumerate(cells)]
    free = list(range(len(rows)))
    for control in controls:
        free = [place for place in free if width_of(rows[place] + control) < width]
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
