"""Chips and other pieces as small pictures."""

from collections.abc import Iterable

from rival.engine.panels import Chip, ChipRow, Mark, Symbol
from rival.ui.app.drawing.spans import Span, Spans, clip, draw_label, flow, gap, led, snug, width_of

SYMBOLS: dict[Symbol, str] = {
    "supporter": "♙",
    "leader": "♛",
    "figure": "♞",
    "castle": "♜",
    "sideways castle": "▬",
    "canoe": "◡",
    "ship": "⚑",
}
_NONE = Span(" none", "muted")
_COUNTED = ("supporter", "figure", "canoe")


def draw_pieces(mark: Mark) -> Spans:
    """A count is set apart from its symbol, since many fonts draw that wider than its cell."""
    count = "" if mark.number == 1 and mark.symbol not in _COUNTED else f" {mark.number}"
    return [Span(SYMBOLS[mark.symbol] + count, f"bold {mark.tone}")]


def draw_legend(marks: Iterable[Mark], width: int) -> Spans:
    """Where room is short, the names close up, and then the last ones go."""
    kinds = dict.fromkeys((mark.symbol, mark.name, mark.tone) for mark in marks)
    items = [[Span(f"{SYMBOLS[symbol]} ", tone), Span(name, "muted")] for symbol, name, tone in kinds]
    rows = snug(items, width - 2, 2)
    return [gap(1), *rows[0], gap(1)] if rows else []


def _label(chip: Chip) -> str:
    return chip.label if chip.times == 1 else f"{chip.label} ×{chip.times}"


def draw_chip(chip: Chip, quiet: bool = False) -> Spans:
    if not chip.fresh and (quiet or chip.tone in ("plain", "muted")):
        return [Span("▐", "raised"), Span(_label(chip), f"{chip.tone} on-raised"), Span("▌", "raised")]
    label = f"▸{_label(chip)}" if chip.fresh else _label(chip)
    return [Span("▐", chip.tone), Span(label, f"bold paper on-{chip.tone}"), Span("▌", chip.tone)]


def draw_chip_row(group: ChipRow, labels: int, width: int) -> list[Spans]:
    lead = draw_label(group.label, labels)
    return led(lead, flow(map(draw_chip, group.chips), width - width_of(lead), 0) or [[_NONE]])


def draw_latest(group: ChipRow, width: int) -> Spans:
    """One row, on which the oldest chips give way to a count, and the one just drawn stands out."""
    row = [*draw_label(group.label, 0), _NONE]
    for cut in range(len(group.chips)):
        chips = (span for chip in group.chips[cut:] for span in draw_chip(chip, quiet=True))
        row = [*draw_label(group.label, 0), Span(f" {cut} more " if cut else "", "muted"), *chips]
        if width_of(row) <= width:
            break
    return clip(row, width)


def draw_spaces(group: ChipRow) -> Spans:
    """A short track, with a bead for each chip on it."""
    full = [Span("●" * chip.times, chip.tone) for chip in group.chips]
    return [Span(f"{group.label} ", "muted"), *full, Span("○" * (group.slots - width_of(full)), "muted")]


def draw_strip(group: ChipRow, width: int) -> list[Spans]:
    """Chips as coloured words with no frame, on one row if they can be."""
    lead = [Span(f" {group.label}", "bold"), gap(2)]
    room = width - width_of(lead) - 1
    rows: list[Spans] = []
    for chips, between in ((group.chips, 3), (group.chips, 2), (group.brief or group.chips, 2)):
        rows = flow(([Span(_label(chip), chip.tone)] for chip in chips), room, between)
        if len(rows) <= 1:
            break
    return led(lead, rows or [[Span("empty", "muted")]])
