"""Numbers as pictures: bars, and a two-way scale."""

from rich.cells import cell_len

from rival.engine.panels import Bar, Scale, Track
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    centre,
    clip,
    draw_label,
    fit,
    gap,
    label_width,
    spread,
    width_of,
)

_LEAST_LENGTH = 10


def draw_track(track: Track, width: int) -> list[Spans]:
    """A row for each bar. Only a contest has a threshold and chips."""
    labels = label_width([bar.label for bar in track.bars], width)
    ends = [[Span(f" {bar.value:>2}  ", f"bold {bar.tone}"), Span(bar.note, "muted")] for bar in track.bars]
    room = max(_LEAST_LENGTH, width - labels - max(map(width_of, ends), default=0))
    rows = []
    for bar, end in zip(track.bars, ends, strict=True):
        spaces = draw_bar(bar, room, max(1, min(3, room // max(1, bar.most))))
        rows.append(clip([*draw_label(bar.label, labels, bar.tone), *spaces, *end], width))
    return rows + (_scale(track.scale, width) if track.scale else [])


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
    return spans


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
