"""Numbers as pictures: bars, beads, a two-way scale and charts."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from rival.engine.panels import Bar, Chart, Scale
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    centre,
    clip,
    draw_label,
    fit,
    gap,
    joined,
    label_width,
    spread,
    width_of,
)

CHART_HEIGHT = 6
_MOST_BEADS = 12


def draw_bars(bars: Sequence[Bar], width: int) -> list[Spans]:
    labels = label_width([bar.label for bar in bars], width)
    digits = max((len(str(bar.value)) for bar in bars), default=0)
    notes = max((cell_len(_note(bar)) for bar in bars if bar.note), default=0)
    room = width - labels - max(2, digits) - 1
    room = max(room - notes, min(room, 10))
    longest = max((max(1, bar.most) for bar in bars), default=1)
    if longest <= _MOST_BEADS:
        spaced = longest * 2 - 1 <= room
        tracks = [_beads(bar, spaced) for bar in bars]
    else:
        tracks = [_track(bar, room, max(1, min(3, room // longest))) for bar in bars]
    room = max(map(width_of, tracks), default=0)
    rows = []
    for bar, track in zip(bars, tracks, strict=True):
        value = Span(f" {bar.value:>{digits}}", f"bold {bar.tone}")
        note = Span(_note(bar), "muted")
        rows.append(clip([*draw_label(bar.label, labels), *fit(track, room), value, note], width))
    return rows


def _note(bar: Bar) -> str:
    """One that starts with a figure stands further off, lest it be read as part of the value."""
    return f"  {bar.note}" if bar.note[:1].isdigit() else f" {bar.note}"


def _beads(bar: Bar, spaced: bool) -> Spans:
    """A track short enough to count at a glance."""
    spans = []
    for space in range(1, bar.most + 1):
        full = space <= bar.value
        ink = bar.tone if full else "line"
        if spaced and space > 1:
            spans.append(Span("─", ink))
        if space in bar.ticks:
            spans.append(Span("◆", ink) if full else Span("◇", "accent"))
        else:
            spans.append(Span("●" if full else "○", ink))
    return joined(spans)


def _track(bar: Bar, room: int, each: int) -> Spans:
    most = max(1, bar.most)
    spaces = max(1, min(most, room))
    filled = -(-max(0, bar.value) * spaces // most)
    ticks = {-(-tick * spaces // most) for tick in bar.ticks}
    spans = []
    for space in range(1, spaces + 1):
        full = space <= filled
        cells = each - 1 if space in ticks else each
        spans.append(Span("█" * cells, bar.tone) if full else Span("░" * cells, "line"))
        if space in ticks:
            spans.append(Span("◆", f"paper on-{bar.tone}") if full else Span("◇", "accent on-raised"))
    return joined(spans)


def draw_scale(scale: Scale, width: int) -> list[Spans]:
    """The arms' names stand at the ends of the track where they fit, and else under it."""
    left, right, place = scale.left, scale.right, scale.place
    spaces = [
        *((str(number), left.tone) for number in reversed(left.numbers)),
        ("◆", "accent"),
        *((str(number), right.tone) for number in right.numbers),
    ]
    marked = len(left.numbers) + place
    track: Spans = []
    for at, (text, ink) in enumerate(spaces):
        if at == marked:
            track += [Span("▐", ink), Span(text, f"bold underline paper on-{ink}"), Span("▌", ink)]
        else:
            track += [gap(0 if at in (0, marked + 1) else 1), Span(text, ink)]
    names = [[Span(arm.label, f"bold {arm.tone}")] for arm in (left, right)]
    notes = spread([Span(left.note, "muted")], [Span(right.note, "muted")], width)
    between = width - sum(map(width_of, names))
    if width_of(track) + 2 <= between:
        return [[*names[0], *centre(track, between), *names[1]], notes]
    return [centre(track, width), spread(names[0], names[1], width), notes]


def draw_chart(chart: Chart, width: int) -> list[Spans]:
    each = max(1, min(12, width // len(chart.columns)))
    thick = max(1, each - 1)
    top = max(height for _, height, _ in chart.columns) or 1
    eighths = [(ceil(height / top * CHART_HEIGHT * 8), tone) for _, height, tone in chart.columns]
    rows = [
        [
            Span((" ▁▂▃▄▅▆▇█"[max(0, min(8, tall - 8 * level))] * thick).ljust(each), tone)
            for tall, tone in eighths
        ]
        for level in reversed(range(CHART_HEIGHT))
    ]
    labels = ""
    for number, (label, _, _) in enumerate(chart.columns):
        start = number * each + max(0, (thick - cell_len(label)) // 2)
        if label and (not labels or cell_len(labels) < start) and start + cell_len(label) <= width:
            labels += " " * (start - cell_len(labels)) + label
    rows.append([Span(labels, "muted")])
    if chart.figures and max(map(cell_len, chart.figures)) <= thick:
        rows.append([span for figure in chart.figures for span in fit(centre([Span(figure)], thick), each)])
    return rows
