"""The engine's panels as pictures: cards, tracks, chips, slots, the ring and charts."""

import re
from collections.abc import Sequence

from rich.cells import cell_len

from rival.engine.panels import Card, Chart, Chip, ChipRow, Chips, Panel, Ring, Row, Slot, Slots, Track
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    beside,
    centre,
    clip,
    draw_label,
    fill,
    fit,
    flow,
    gap,
    label_width,
    over,
    shares,
    spread,
    width_of,
    wrap,
)
from rival.ui.app.drawing.tracks import draw_bars, draw_chart, draw_scale

_SOURCE_INKS = {"printed": "good", "reported": "blue", "house": "orange", "yours": "purple"}
_FIGURE = re.compile(r"[-+−]?\d+")


def source_label(source: str) -> Span:
    return Span(source, f"italic {_SOURCE_INKS.get(source, 'muted')}")


def draw_panel(panel: Panel, width: int, *, tight: bool = False, height: int = 0) -> list[Spans]:
    """A framed panel, stretched to `height`. When `tight`, long lines are cut rather than wrapped."""
    inner = max(4, width - 4)
    body = _picture(panel, inner, tight) + _rows(panel.rows, inner, tight)
    body = fill(body, max(len(body), height - 2))
    if isinstance(panel, Card):
        return [over(row, "on-face") for row in _frame(panel, body, inner, "╔═╗║╚╝", "accent", "bold accent")]
    return _frame(panel, body, inner, "╭─╮│╰╯", "line", "bold")


def draw_panels(panels: Sequence[Panel], width: int, columns: int = 1) -> list[Spans]:
    """Each panel under the shortest column so far."""
    stacks: list[tuple[list[Spans], int]] = [([], share) for share in shares(width, columns)]
    for panel in panels:
        rows, share = min(stacks, key=lambda stack: len(stack[0]))
        rows += draw_panel(panel, share)
    return beside(*stacks)


def _frame(panel: Panel, body: list[Spans], inner: int, border: str, ink: str, title_ink: str) -> list[Spans]:
    top_left, rule, top_right, side, bottom_left, bottom_right = (Span(part, ink) for part in border)
    source = [gap(1), source_label(panel.source), gap(1)] if panel.source else []
    title = [gap(1), *clip([Span(panel.title, title_ink)], inner - width_of(source)), gap(1)]
    footer = [gap(1), *clip([Span(panel.footer, "muted")], inner - 1), gap(1)] if panel.footer else []
    return [
        [top_left, *spread(title if panel.title else [], source, inner + 2, rule), top_right],
        *([side, gap(1), *fit(row, inner), gap(1), side] for row in body),
        [bottom_left, *spread([], footer, inner + 1, rule), rule, bottom_right],
    ]


def _picture(panel: Panel, width: int, tight: bool) -> list[Spans]:
    match panel:
        case Card():
            return flow(map(draw_chip, panel.chips), width, 0)
        case Track():
            return draw_bars(panel.bars, width) + (draw_scale(panel.scale, width) if panel.scale else [])
        case Chips():
            labels = label_width([group.label for group in panel.groups], width)
            return [row for group in panel.groups for row in _chip_row(group, labels, width, tight)]
        case Slots() if panel.slots:
            return _slots(panel.slots, width, tight)
        case Ring() if panel.seats:
            return _ring(panel.seats, width)
        case Chart() if panel.columns:
            return draw_chart(panel, width)
    return []


def _rows(rows: Sequence[Row], width: int, tight: bool) -> list[Spans]:
    if len(rows) > 2 and all(_FIGURE.fullmatch(row.text) and row.mark is None for row in rows):
        return [_ledger_line(row, width) for row in rows]
    labels = label_width([row.label for row in rows], width)
    drawn: list[Spans] = []
    for row in rows:
        mark = [] if row.mark is None else [Span("✓ ", "bold good") if row.mark else Span("· ", "muted")]
        text = [Span(row.text, "bold good" if row.mark and row.tone == "plain" else row.tone)]
        lead = draw_label(row.label, labels) + mark
        if width_of(lead + text) <= width:
            drawn.append(lead + text)
        elif tight:
            drawn.append(clip(draw_label(row.label, 0) + mark + text, width))
        elif width_of(lead) > width // 2:
            first, *rest = wrap(draw_label(row.label, 0) + mark + text, width - 1)
            drawn += [first, *([gap(1), *line] for line in rest)]
        else:
            drawn += wrap(text, width, lead)
    return drawn


def _ledger_line(row: Row, width: int) -> Spans:
    label = Span(f"{row.label} ", "" if row.tone == "plain" else f"bold {row.tone}")
    return spread([label], [Span(f" {row.text:>3}", f"bold {row.tone}")], width, Span("·", "line"))


def draw_chip(chip: Chip) -> Spans:
    ground = "raised" if chip.tone in ("plain", "muted") else chip.tone
    ink = chip.tone if ground == "raised" else "bold paper"
    label = chip.label if chip.times == 1 else f"{chip.label} ×{chip.times}"
    return [Span("▐", ground), Span(label, f"{ink} on-{ground}"), Span("▌", ground)]


def _chip_row(group: ChipRow, labels: int, width: int, tight: bool) -> list[Spans]:
    chips = list(map(draw_chip, group.chips))
    chips += [[Span(" ○ ", "muted")] for _ in range(sum(chip.times for chip in group.chips), group.slots)]
    lead = draw_label(group.label, labels)
    room = width - width_of(lead)
    rows = flow(chips, room, 0) or [[Span(" none", "muted")]]
    if tight and len(rows) > 1:
        # The newest chips matter most, and the count stands for the rest.
        cut = next(n for n in range(len(chips) + 1) if sum(map(width_of, chips[n:])) + 9 <= max(9, room))
        hidden = sum(chip.times for chip in group.chips[:cut])
        rows = [[*(span for chip in chips[cut:] for span in chip), Span(f" {hidden} more", "muted")]]
    return [[*(lead if number == 0 else [gap(width_of(lead))]), *row] for number, row in enumerate(rows)]


def _slot(slot: Slot, width: int, tight: bool) -> list[Spans]:
    title = [Span(slot.title)]
    if slot.current:
        title = [Span("▸"), *title] if cell_len(slot.title) < width else title
        ink = f"bold underline paper on-{'accent' if slot.tone in ('plain', 'muted') else slot.tone}"
    else:
        ink = f"{slot.tone} on-raised"
    rows = [over(centre(title, width), ink)]
    for line in slot.lines:
        text = [Span(line, "muted" if slot.tone == "muted" else "")]
        rows += [centre(row, width) for row in ([text] if tight else wrap(text, width))]
    return rows


def _slots(slots: Sequence[Slot], width: int, tight: bool) -> list[Spans]:
    widths = shares(width + 1, len(slots))
    columns = [
        (_slot(slot, max(1, share - 1), tight), share) for slot, share in zip(slots, widths, strict=True)
    ]
    columns[-1] = (columns[-1][0], widths[-1] - 1)
    return beside(*columns)


def _ring(seats: Sequence[Slot], width: int) -> list[Spans]:
    half = (len(seats) + 1) // 2
    far, near = seats[:half], seats[half:][::-1]
    table = spread([Span("▲ ▸")], [Span("▼")], width, Span("─"))
    return [
        *fill(_slots(far, width, True), 2)[::-1],
        over(table, "line"),
        *fill(_slots(near, width, True) if near else [], 2),
    ]
