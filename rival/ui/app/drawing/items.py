"""A sheet's list, and the menu."""

from collections.abc import Sequence

from rich.cells import cell_len

from rival import __version__
from rival.ui.app.drawing.blocks import draw_rule
from rival.ui.app.drawing.keys import Keys, draw_box, draw_cap, draw_label, listed
from rival.ui.app.drawing.panels import source_label
from rival.ui.app.drawing.panels.lettering import draw_name
from rival.ui.app.drawing.spans import Span, Spans, centre, clip, fill, fit, gap, over, spread, width_of, wrap
from rival.ui.pages.sheet import Action, Sheet

_MENU_WIDTH = 72
_LEAST_NOTE = 24
_PROGRESS = 10


def draw_items(
    items: Sequence[Action], keys: Keys, width: int, brief: bool
) -> tuple[list[Spans], range | None]:
    """The rows, and those of the lit item. A `brief` list has one row for each item, and no notes."""
    items = listed(items)
    caps = max((cell_len(keys.name(item)) for item in items), default=0)
    ends = [clip(_end(item), width // 2) for item in items]
    labels = max((cell_len(item.label) + 2 for item in items if item.note), default=0)
    if width - caps - 6 - labels - max(map(width_of, ends), default=0) < _LEAST_NOTE:
        labels = 0
    rows: list[Spans] = []
    lit, group = None, ""
    for item, end in zip(items, ends, strict=True):
        if item.group != group and rows:
            rows.append([])
        start = len(rows)
        if item.group and item.group != group:
            rows.append([gap(1), *draw_rule(item.group, width - 2)])
        group, lead = item.group, _lead(item, keys, caps)
        room = width - 1 - width_of(end)
        first, *rest = [[*lead, draw_label(item)]] if brief else _worded(item, lead, labels, room)
        ground = "on-raised" if item.lit else ""
        rows += [over(fit(row, width), ground, item) for row in (spread(first, end, width - 1), *rest)]
        if item.lit:
            lit = range(start, len(rows))
    return rows, lit


def _lead(item: Action, keys: Keys, caps: int) -> Spans:
    """The cursor, and the item's key or else its box."""
    cursor = Span("▸ " if item.lit else "  ", "accent")
    if key := keys.name(item):
        return [cursor, draw_cap(key.center(caps), item), gap(1)]
    return [cursor, gap(caps + 3 if caps else 0), *draw_box(item)]


def _end(item: Action) -> Spans:
    end = [gap(2), Span(item.value, "muted" if item.idle else "bold")] if item.value else []
    if item.keys and item.ticked is not None:
        end += [gap(2), *draw_box(item)[:-1]]
    if item.progress:
        done, of = item.progress
        full = min(_PROGRESS, done * _PROGRESS // max(1, of))
        end += [gap(2), Span("█" * full, "good"), Span("░" * (_PROGRESS - full), "line")]
    return [*end, gap(2), source_label(item.source)] if item.source else end


def _worded(item: Action, lead: Spans, labels: int, width: int) -> list[Spans]:
    """Its note is in a column that starts after `labels`, or at 0 goes underneath."""
    label, note = [draw_label(item)], [Span(item.note, "muted")]
    if item.note and labels:
        return wrap(note, width, [*lead, *fit(label, labels)])
    return wrap(label, width, lead, hang=1) + (wrap(note, width, [gap(width_of(lead))]) if item.note else [])


def draw_cover(sheet: Sheet, keys: Keys, width: int, height: int) -> list[Spans]:
    """The large name, and then the space between groups, give way on a low screen."""
    inner, items = min(width, _MENU_WIDTH), listed(sheet.items)
    labels = max(cell_len(item.label) for item in items) + 3
    spaced = height >= len(items) + len({item.group for item in items})
    rows: list[Spans] = []
    for before, item in zip((items[0], *items), items, strict=False):
        if spaced and item.group != before.group:
            rows.append([])
        row = [gap(1), *_lead(item, keys, 1), *fit([draw_label(item)], labels)]
        if inner - width_of(row) >= _LEAST_NOTE:
            row.append(Span(item.note, "muted"))
        rows.append(over(fit(row, inner), "on-raised" if item.lit else "", item))
    title = [*draw_name(inner), centre([Span(sheet.aside, "italic muted")], inner), []]
    if len(title + rows) >= height:
        title = [centre([Span(" ".join(sheet.title.upper()), "bold accent")], inner)]
    rows = [[gap((width - inner) // 2), *row] for row in title + rows]
    rows = fill([], (height - len(rows)) // 2) + rows
    return [*fill(rows, height - 1), spread([], [Span(f"{__version__} ", "muted")], width)]
