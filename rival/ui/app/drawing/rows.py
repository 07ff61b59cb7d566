"""A panel's lines of text, within the rows that they are given."""

import re
from collections.abc import Sequence

from rival.engine.panels import Row
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    clip,
    crop,
    draw_label,
    gap,
    label_width,
    spread,
    width_of,
    wrap,
)

_FIGURE = re.compile(r"[-+−]?\d+")


def draw_mark(met: bool) -> Span:
    return Span("✓", "bold good") if met else Span("✗", "bold bad")


def draw_rows(rows: Sequence[Row], width: int, height: int | None = None) -> list[Spans]:
    """To fit `height`, labels first lose their column, and then the longest lines lose their ends."""
    if len(rows) > 2 and all(_FIGURE.fullmatch(row.text) and row.mark is None for row in rows):
        ledger = [_ledger_line(row, width) for row in rows]
        if height is None or len(ledger) <= height:
            return ledger
        return [*ledger[: max(0, height - 2)], [Span("…", "muted")], ledger[-1]][-height:] if height else []
    labels = label_width([row.label for row in rows if not row.heading], width)
    blocks = [_row(row, labels, width) for row in rows]
    if height is not None and sum(map(len, blocks)) > height:
        blocks = _cut([_row(row, 0, width) for row in rows], width, height)
    return [line for block in blocks for line in block]


def _row(row: Row, labels: int, width: int) -> list[Spans]:
    tone = "good" if row.mark and row.tone == "plain" else row.tone
    text = [Span(row.text, f"bold {tone}" if row.heading else tone)]
    end = [gap(1), Span(row.note, "muted")] if row.note else []
    if row.mark is not None:
        end += [gap(1), draw_mark(row.mark)]
    end = clip(end, width // 2)
    room = width - width_of(end)
    lead = draw_label(row.label, 0 if row.heading else labels)
    if labels and width_of(lead) <= room // 2:
        lines = wrap(text, room, lead)
    else:
        lines = wrap(lead + text, room, hang=1)
    return [spread(lines[0], end, width), *lines[1:]]


def _cut(blocks: list[list[Spans]], width: int, height: int) -> list[list[Spans]]:
    kept = list(map(len, blocks))
    while sum(kept) > max(0, height):
        kept[max(range(len(kept)), key=lambda place: (kept[place], place))] -= 1
    cut = [block[:rows] for block, rows in zip(blocks, kept, strict=True) if rows]
    for place, block in enumerate(cut):
        if len(block) < len(blocks[place]) or place == len(cut) - 1 < len(blocks) - 1:
            block[-1] = clip([*crop(block[-1], width), Span("…", "muted")], width)
    return cut


def _ledger_line(row: Row, width: int) -> Spans:
    label = Span(f"{row.label} ", "" if row.tone == "plain" else f"bold {row.tone}")
    return spread([label], [Span(f" {row.text}", f"bold {row.tone}")], width, Span("·", "line"))
