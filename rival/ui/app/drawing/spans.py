"""Inked text, and the few ways of fitting it to a width. It is never read as markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from operator import attrgetter
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from rival.ui.app.drawing.taps import Tap

_WORDS = re.compile(r"( *)([^ ]+)")
_TEXT = attrgetter("text")
# Measuring is most of what a drawing costs, and the same words come again and again.
_cells = lru_cache(maxsize=4096)(cell_len)


class Span(NamedTuple):
    text: str
    ink: str = ""
    """See `theme.style_of`."""
    tap: Tap | None = None


Spans = list[Span]
"""One row of the screen."""


def width_of(spans: Iterable[Span]) -> int:
    return sum(map(_cells, map(_TEXT, spans)))


def text_of(spans: Iterable[Span]) -> str:
    return "".join([span.text for span in spans])


def gap(width: int) -> Span:
    return Span(" " * width)


def _part(spans: Iterable[Span], start: int, end: int) -> Spans:
    """From one character of their text to another."""
    part = []
    for text, ink, tap in spans:
        if start < len(text) and end > 0:
            part.append(Span(text[max(0, start) : end], ink, tap))
        start, end = start - len(text), end - len(text)
    return part


def clip(spans: Sequence[Span], width: int) -> Spans:
    """At most this wide, ending in an ellipsis if anything was cut."""
    if width_of(spans) <= width:
        return list(spans)
    kept: Spans = []
    room = width - 1
    for span in spans if width > 0 else ():
        if cell_len(span.text) > room:
            return [*kept, span._replace(text=set_cell_size(span.text, room) + "…")]
        kept.append(span)
        room -= cell_len(span.text)
    return kept


def trim(row: Spans, width: int) -> Spans:
    """Drop the padding past this width."""
    return _part(row, 0, len(text_of(row)) - max(0, width_of(row) - width))


def fit(spans: Sequence[Span], width: int) -> Spans:
    spare = width - width_of(spans)
    if spare < 0:
        return clip(spans, width)
    return [*spans, gap(spare)] if spare else list(spans)


def centre(spans: Sequence[Span], width: int) -> Spans:
    return fit([gap((width - width_of(spans)) // 2), *spans], width)


def spread(left: Sequence[Span], right: Sequence[Span], width: int, filler: Span | None = None) -> Spans:
    """One row with `right` at its end. The left part gives way."""
    right = clip(right, width)
    room = width - width_of(right)
    left = clip(left, room)
    filler = filler or gap(1)
    return [*left, filler._replace(text=filler.text * (room - width_of(left))), *right]


def over(spans: Iterable[Span], ink: str = "", tap: Tap | None = None) -> Spans:
    """Lay spans over a ground: their own inks and taps win."""
    return [Span(span.text, f"{ink} {span.ink}", span.tap or tap) for span in spans]


def recoloured(rows: list[Spans], old: str, new: str) -> list[Spans]:
    return [
        [span._replace(ink=span.ink.replace(old, new)) if old in span.ink else span for span in row]
        for row in rows
    ]


def led(lead: Sequence[Span], rows: Iterable[Spans]) -> list[Spans]:
    """`lead` starts the first row, and the others start under its end."""
    return [[gap(width_of(lead)), *row] if number else [*lead, *row] for number, row in enumerate(rows)]


def wrap(spans: Sequence[Span], width: int, lead: Sequence[Span] = (), hang: int = 0) -> list[Spans]:
    """Break between words. Each row after the first is set in by `hang`."""
    room = max(2, width - width_of(lead))
    if width_of(spans) <= room:
        return [[*lead, *spans]]
    rows = (_part(spans, start, end) for start, end in _breaks(text_of(spans), room, hang))
    return led(lead, ([gap(hang), *row] if number else row for number, row in enumerate(rows)))


@lru_cache(maxsize=256)
def _breaks(text: str, room: int, hang: int) -> list[tuple[int, int]]:
    """Where each row starts and ends."""
    rows = []
    start = end = used = 0
    for space, word in _WORDS.findall(text):
        for piece in chop_cells(word, room - hang) if _cells(word) > room - hang else (word,):
            if used + len(space) + _cells(piece) > room:
                rows.append((start, end))
                start, used = end + len(space), hang - len(space)
            end, used, space = end + len(space + piece), used + _cells(space + piece), ""
    return [*rows, (start, end)]


def flow(items: Iterable[Sequence[Span]], width: int, between: int = 1) -> list[Spans]:
    """Items side by side, on as many rows as they need."""
    rows: list[Spans] = []
    for item in items:
        if rows and width_of(rows[-1]) + between + width_of(item) <= width:
            rows[-1] += [gap(between), *item]
        else:
            rows.append(clip(item, width))
    return rows


def snug(items: Sequence[Sequence[Span]], width: int, between: int) -> list[Spans]:
    """The same, but a cell closer together if that saves a row."""
    return min(flow(items, width, between), flow(items, width, between - 1), key=len)


def grid(items: Sequence[Spans], width: int) -> list[Spans]:
    """Items in up to six columns. The last of a row may run on into empty columns."""
    for across in range(min(len(items), 6), 1, -1):
        lines = [items[start : start + across] for start in range(0, len(items), across)]
        widths = [max(width_of(line[n]) + 2 for line in lines if line[n + 1 :]) for n in range(across - 1)]
        rows = [[*chain(*map(fit, line[:-1], widths)), *line[-1]] for line in lines]
        if max(map(width_of, rows)) <= width:
            return rows
    return [row for item in items for row in wrap(item[1:], width, item[:1])]


def beside(*columns: tuple[Sequence[Spans], int]) -> list[Spans]:
    """Columns, each given as its rows and its width, joined left to right."""
    return [
        [span for row, (_, width) in zip(parts, columns, strict=True) for span in fit(row or (), width)]
        for parts in zip_longest(*(rows for rows, _ in columns))
    ]


def shares(width: int, parts: int) -> list[int]:
    return [(width + part) // parts for part in range(parts)]


def fill(rows: Sequence[Spans], height: int) -> list[Spans]:
    """Exactly this many rows."""
    return [*rows[: max(0, height)], *([] for _ in range(height - len(rows)))]


def label_width(labels: Sequence[str], width: int) -> int:
    widest = max((cell_len(label) for label in labels if cell_len(label) < width // 2), default=0)
    return widest + 1 if widest else 0


def draw_label(text: str, width: int, ink: str = "muted") -> Spans:
    return [Span(text, ink), gap(max(1 if text else 0, width - cell_len(text)))]
