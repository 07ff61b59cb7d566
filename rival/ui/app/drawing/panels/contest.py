"""A battle: both strengths in large figures, with their tracks between them."""

from rival.engine.panels import Bar, Track
from rival.ui.app.drawing.panels.lettering import TWO_FIGURES, draw_number
from rival.ui.app.drawing.panels.pieces import draw_latest, draw_spaces
from rival.ui.app.drawing.panels.rows import draw_rows
from rival.ui.app.drawing.panels.tracks import draw_bar
from rival.ui.app.drawing.spans import Span, Spans, beside, centre, clip, flow, gap, spread, width_of

_SIDE = TWO_FIGURES + 2
_ROOMY = 60


def draw_contest(track: Track, width: int) -> list[Spans]:
    """It has no frame. The first bar's figure is on the left, and each bar points at its own."""
    first, second = track.bars
    inner = width - 2
    between = inner - 2 * _SIDE
    if between - 2 >= first.most:
        middle, under = _tracks(track, between, named=True), []
    else:
        name, note, other, other_note = _name(first), _note(first), _name(second), _note(second)
        middle = [name, note, spread([], other, between), spread([], other_note, between)]
        under = _tracks(track, inner, named=False)
    left = [centre(row, TWO_FIGURES) for row in draw_number(first.value, first.tone)]
    right = [[gap(2), *centre(row, TWO_FIGURES)] for row in draw_number(second.value, second.tone)]
    rows = beside((left, _SIDE), (middle, between), (right, _SIDE)) + under
    titles = [[span] for span in (Span(track.title, "bold"), Span(track.footer, "muted")) if span.text]
    titles = [centre(row, inner) for row in flow(titles, inner, 3)]
    rows = [*titles, *rows, *_chips(track, inner), *draw_rows(track.rows, inner)]
    return [[gap(1), *row] for row in rows]


def draw_small_contest(track: Track, width: int, height: int) -> list[Spans]:
    """For when the news needs its rows: only the figures and the tracks, or else one row."""
    bare = draw_contest(Track(title="", bars=track.bars, threshold=track.threshold), width)
    if len(bare) <= height:
        return bare
    sides = [
        [*_name(bar), Span(f" {bar.value} ", f"bold {bar.tone}"), *_note(bar), gap(2)] for bar in track.bars
    ]
    return [clip([gap(1), *sides[0], *sides[1]], width)]


def _name(bar: Bar) -> Spans:
    return [Span(bar.label, f"bold {bar.tone}")]


def _note(bar: Bar) -> Spans:
    return [Span(bar.note, "muted")]


def _tracks(track: Track, width: int, named: bool) -> list[Spans]:
    first, second = track.bars
    each = max(1, (width - 2) // max(1, first.most))
    its, yours = (draw_bar(bar, width - 2, each) for bar in track.bars)
    length = width_of(its)
    start = (width - length) // 2
    rows = [
        [gap(start - 1), Span("◀", first.tone), *its],
        [gap(start), *yours, Span("▶", second.tone)],
        _pointer(track, start, length, width),
    ]
    names = spread([*_name(first), gap(2), *_note(first)], [*_note(second), gap(2), *_name(second)], length)
    return [[gap(start), *names], *rows] if named else rows


def _pointer(track: Track, start: int, length: int, width: int) -> Spans:
    """The threshold, under bars that have this start and length."""
    if not track.threshold:
        return []
    name, space = track.threshold
    place = start + max(0, -(-space * length // max(1, track.bars[0].most)) - 1)
    return clip([gap(place), Span("▲ "), Span(f"{name} {space}", "muted")], width)


def _chips(track: Track, width: int) -> list[Spans]:
    """Short tracks, such as Madness, share the last row of chips where there is room."""
    beads = flow((draw_spaces(group) for group in track.groups if group.slots), width, 2)
    end = [gap(2), *beads.pop()] if len(beads) == 1 and width >= _ROOMY else []
    groups = [group for group in track.groups if not group.slots]
    rows = [draw_latest(group, width - width_of(end)) for group in groups]
    if end:
        rows[-1:] = [spread(rows[-1] if rows else [], end, width)]
    return rows + beads
