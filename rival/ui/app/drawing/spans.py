"""Inked text, and the few ways of fitting it to a width. It is never read as markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from operator import attrgetter
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from rival.ui.app.drawing.taps import Tap

_WORDS = re.compile(r" +|[^ ]+")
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
    row = list(row)
    while (spare := width_of(row) - width) > 0:
        last = row.pop()
        if len(last.text) > spare:
            row.append(last._replace(text=last.text[:-spare]))
    return row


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
    if old == new:
        return rows
    return [
        [span._replace(ink=span.ink.replace(old, new)) if old in span.ink else span for span in row]
        for row in rows
    ]


def wrap(spans: Sequence[Span], width: int, lead: Sequence[Span] = (), hang: int = 0) -> list[Spans]:
    """Break between words. `lead` starts the first row; the others start under its end, or `hang` further."""
    indent = width_of(lead)
    room = max(2, width - indent)
    if width_of(spans) <= room:
        return [[*lead, *spans]]
    rows: list[Spans] = [[]]
    used = 0
    space: Spans = []
    for span in spans:
        for word in _WORDS.findall(span.text):
            if word[0] == " ":
                space.append(Span(word, span.ink, span.tap))
                continue
            for piece in chop_cells(word, room - hang) if _cells(word) > room - hang else (word,):
                if used and used + width_of(space) + _cells(piece) > room:
                    rows.append([gap(hang)] if hang else [])
                    used, space = hang, []
                for part in [*(space if used or "on-" in span.ink else ()), Span(piece, span.ink, span.tap)]:
                    _extend(rows[-1], part)
                    used += _cells(part.text)
                space = []
    return [[*(lead if number == 0 else [gap(indent)]), *row] for number, row in enumerate(rows)]


def joined(spans: Iterable[Span]) -> Spans:
    """The same row in as few spans as it can be."""
    row: Spans = []
    for span in spans:
        if span.text:
            _extend(row, span)
    return row


def _extend(row: Spans, span: Span) -> None:
    if row and row[-1][1:] == span[1:]:
        row[-1] = Span(row[-1].text + span.text, span.ink, span.tap)
    else:
        row.append(span)


def flow(items: Iterable[Sequence[Span]], width: int, between: int = 1) -> list[Spans]:
    """Items side by side, on as many rows as they need."""
    rows: list[Spans] = []
    for item in items:
        if rows and width_of(rows[-1]) + between + width_of(item) <= width:
            rows[-1] += [gap(between), *item]
        else:
            rows.append(clip(item, width))
    return rows


def grid(items: Sequence[Spans], width: int, most: int = 6) -> list[Spans]:
    """Items in as many columns as fit. The last of a row may run on into empty columns."""
    for across in range(min(len(items), most), 1, -1):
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
