"""A panel's lines of text, within the rows that they are given."""

import re
from collections.abc import Sequence
from functools import partial

from rival.engine.panels import Row
from rival.ui.app.drawing.spans import Span, Spans, clip, draw_label, gap, label_width, spread, width_of, wrap

_FIGURE = re.compile(r"[-+−]?\d+")
_ROOMY = 40
"""In fewer columns than this, a long label gets no column of its own."""


def draw_mark(met: bool) -> Span:
    return Span("✓", "bold good") if met else Span("✗", "bold bad")


def draw_rows(rows: Sequence[Row], width: int, height: int | None = None) -> list[Spans]:
    """To fit `height`, labels first lose their column, and then the longest lines lose their ends."""
    if len(rows) > 2 and all(_FIGURE.fullmatch(row.text) and row.mark is None for row in rows):
        ledger = [_ledger_line(row, width) for row in rows]
        if height is None or len(ledger) <= height:
            return ledger
        return [*ledger[: max(0, height - 2)], [Span("…", "muted")], ledger[-1]][-height:] if height else []
    labels = label_width(
        [row.label for row in rows if not row.heading], width * 2 // 3 if width < _ROOMY else width
    )
    blocks = [_row(row, labels, width) for row in rows]
    if height is not None and sum(map(len, blocks)) > height:
        blocks = _cut(rows, width, height)
    return [line for block in blocks for line in block]


def _row(row: Row, labels: int, width: int, cut_at: int | None = None) -> list[Spans]:
    """Its note and mark end the first line, or the last where that saves one."""
    tone = "good" if row.mark and row.tone == "plain" else row.tone
    text = [Span(row.text, f"bold {tone}" if row.heading else tone)]
    end = [gap(1), Span(row.note, "muted")] if row.note else []
    if row.mark is not None:
        end += [gap(1), draw_mark(row.mark)]
    end = clip(end, width // 2)
    room = width - width_of(end)
    lead = draw_label(row.label, 0 if row.heading else labels)
    in_column = labels and width_of(lead) <= min(labels, room // 2)
    wrapped = partial(wrap, text, lead=lead) if in_column else partial(wrap, lead + text, hang=1)
    lines = wrapped(room)
    if cut_at:
        lines[cut_at - 1 :] = [clip([*lines[cut_at - 1], Span("…", "muted")], room)]
    elif end and lines[1:] and len(longer := wrapped(width)) < len(lines) and width_of(longer[-1]) <= room:
        return [*longer[:-1], spread(longer[-1], end, width)]
    return [spread(lines[0], end, width), *lines[1:]]


def _cut(rows: Sequence[Row], width: int, height: int) -> list[list[Spans]]:
    needs = [len(_row(row, 0, width)) for row in rows]
    kept = list(needs)
    while sum(kept) > height:
        kept[max(range(len(kept)), key=lambda place: (kept[place], place))] -= 1
    blocks = []
    for place, row in enumerate(rows[: sum(map(bool, kept))]):
        unfinished = kept[place] < needs[place] or kept[place + 1 : place + 2] == [0]
        blocks.append(_row(row, 0, width, kept[place] if unfinished else None))
    return blocks


def _ledger_line(row: Row, width: int) -> Spans:
    label = Span(f"{row.label} ", "" if row.tone == "plain" else f"bold {row.tone}")
    return spread([label], [Span(f" {row.text}", f"bold {row.tone}")], width, Span("·", "line"))
