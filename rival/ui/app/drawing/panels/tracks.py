"""Numbers as pictures: bars, beads and a two-way scale."""

from collections.abc import Sequence

from rich.cells import cell_len

from rival.engine.panels import Bar, Scale, Track
from rival.ui.app.drawing.panels.pieces import draw_chip_row, draw_marks, draw_spaces
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    centre,
    clip,
    draw_label,
    fit,
    flow,
    gap,
    joined,
    label_width,
    spread,
    width_of,
)

_MOST_BEADS = 12
_NOTE_WIDTH = 10


def draw_track(track: Track, width: int) -> list[Spans]:
    rows, start, length = _bars(track.bars, width)
    if track.threshold and track.bars:
        rows.append(draw_pointer(track, start, length, width))
    for group in track.groups:
        if not group.slots:
            rows += draw_chip_row(group, max(0, start - 1), width, one_row=True, quiet=True)
    rows += flow((draw_spaces(group) for group in track.groups if group.slots), width, 2)
    return rows + (_scale(track.scale, width) if track.scale else [])


def draw_pointer(track: Track, start: int, length: int, width: int) -> Spans:
    """The threshold, under bars that have this start and length."""
    if not track.threshold:
        return []
    name, space = track.threshold
    place = start + max(0, -(-space * length // max(1, track.bars[0].most)) - 1)
    return clip([gap(place), Span("▲ "), Span(f"{name} {space}", "muted")], width)


def _bars(bars: Sequence[Bar], width: int) -> tuple[list[Spans], int, int]:
    """The rows, and the column at which the tracks start and their length, which no note may change."""
    labels = label_width([bar.label for bar in bars], width)
    ends = [
        [
            Span(f" {bar.value:>2}", f"bold {bar.tone}"),
            Span(_note(bar), "muted"),
            gap(2),
            *draw_marks(bar.marks),
        ]
        for bar in bars
    ]
    room = width - labels - 3
    if any(bar.note for bar in bars):
        room = max(room - max(_NOTE_WIDTH, *(width_of(end[1:2]) for end in ends)), min(room, 10))
    longest = max((max(1, bar.most) for bar in bars), default=1)
    if longest <= _MOST_BEADS:
        tracks = [_beads(bar, longest * 2 - 1 <= room) for bar in bars]
    else:
        tracks = [draw_bar(bar, room, max(1, min(3, room // longest))) for bar in bars]
    room = max(map(width_of, tracks), default=0)
    rows = []
    for bar, track, end in zip(bars, tracks, ends, strict=True):
        row = [*draw_label(bar.label, labels, bar.tone), *fit(track, room), *end]
        rows.append(clip(row if bar.marks and width_of(row) <= width else row[: -len(end) + 2], width))
    return rows, labels, room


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


def draw_bar(bar: Bar, room: int, each: int) -> Spans:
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


def _scale(scale: Scale, width: int) -> list[Spans]:
    """The arms' names stand at the ends of the track where they fit, and else under it."""
    left, right = scale.left, scale.right
    spaces = [
        *((str(number), left.tone) for number in reversed(left.numbers)),
        ("◆", "accent"),
        *((str(number), right.tone) for number in right.numbers),
    ]
    marked = scale.place + len(left.numbers)
    track: Spans = []
    for at, (text, ink) in enumerate(spaces):
        if at == marked:
            track += [Span("▐", ink), Span(text, f"bold underline paper on-{ink}"), Span("▌", ink)]
        else:
            track += [gap(0 if at == marked + 1 else 1), Span(text, ink)]
    track = fit(track, 2 * len(spaces) + 1)
    names = [[Span(arm.label, f"bold {arm.tone}")] for arm in (left, right)]
    between = width - sum(map(width_of, names))
    inline = width_of(track) <= between
    start = (
        width_of(names[0]) + (between - width_of(track)) // 2 if inline else (width - width_of(track)) // 2
    )
    rows = [[*names[0], *centre(track, between), *names[1]] if inline else centre(track, width)]
    if scale.other:
        name, place = scale.other
        column = start + 2 * (place + len(left.numbers)) + 1
        pointer = [gap(column - cell_len(name) - 1), Span(f"{name} ▲", "rival")]
        rows.append(clip(pointer if place > 0 else [gap(column), Span(f"▲ {name}", "rival")], width))
    if not inline:
        rows.append(spread(names[0], names[1], width))
    if left.note or right.note:
        rows.append(spread([Span(left.note, "muted")], [Span(right.note, "muted")], width))
    return rows
