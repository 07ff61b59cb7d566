"""Spaces side by side: the regions, the Lakes, the chairs of a table."""

from collections.abc import Sequence
from operator import add

from rich.cells import cell_len

from rival.engine.panels import Slot
from rival.engine.words import telling_word
from rival.ui.app.drawing.panels.pieces import draw_pieces
from rival.ui.app.drawing.spans import Span, Spans, beside, centre, over, shares, snug, trim, width_of, wrap


def _slot(slot: Slot, width: int) -> list[Spans]:
    name = slot.title if cell_len(slot.title) <= width else telling_word(slot.title)
    title = [Span(name)]
    if slot.current:
        title = [Span("▸"), *title] if cell_len(name) < width else title
        ink = f"bold paper on-{'accent' if slot.tone in ('plain', 'muted') else slot.tone}"
    else:
        ink = f"{slot.tone} on-raised"
    rows = [over(centre(row, width), "on-well") for row in snug(list(map(draw_pieces, slot.marks)), width, 2)]
    shade = "muted" if slot.tone == "muted" else ""
    rows += [row for line in slot.lines for row in wrap([Span(line, shade)], width)]
    return [over(centre(title, width), ink), *(centre(row, width) for row in rows)]


def draw_slots(slots: Sequence[Slot], width: int) -> list[Spans]:
    """They share the width evenly, unless that would cut one that could have fitted."""
    widths = shares(width + 1, len(slots))
    pieces = [sum(width_of(draw_pieces(mark)) + 1 for mark in slot.marks) for slot in slots]
    needs = [max(cell_len(slot.title) + 1, need) for slot, need in zip(slots, pieces, strict=True)]
    if max(needs) > min(widths) and sum(needs) <= width + 1:
        widths = list(map(add, needs, shares(width + 1 - sum(needs), len(slots))))
    columns = zip(slots, widths, strict=True)
    rows = beside(*((_slot(slot, max(1, share - 1)), share) for slot, share in columns))
    return [trim(row, width) for row in rows]


def draw_ring(seats: Sequence[Slot], width: int) -> list[Spans]:
    """On one row where each seat has room, and else clockwise on two."""
    half = len(seats) if width >= 6 * len(seats) - 1 else (len(seats) + 1) // 2
    return [row for side in (seats[:half], seats[half:][::-1]) if side for row in draw_slots(side, width)]
