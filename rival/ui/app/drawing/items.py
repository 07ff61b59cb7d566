"""A list of actions: a sheet's items, a question's answers, or the menu."""

from collections.abc import Collection, Sequence

from rich.cells import cell_len

from rival import __version__
from rival.ui.app.drawing.blocks import draw_rule
from rival.ui.app.drawing.keys import Keys, draw_box, draw_cap, draw_label
from rival.ui.app.drawing.panels import source_label
from rival.ui.app.drawing.panels.lettering import draw_name
from rival.ui.app.drawing.spans import Span, Spans, centre, clip, fill, fit, gap, over, spread, width_of, wrap
from rival.ui.pages.sheet import Action, Sheet

_MENU_WIDTH = 72
_LEAST_NOTE = 24
_ENTER = [gap(1), Span("Enter", "bold accent")]


def draw_items(
    items: Sequence[Action], keys: Keys, width: int, whole: Collection[Action], headed: bool = True
) -> list[Spans]:
    """Only the items that are `whole` may take several rows."""
    caps = max((cell_len(keys.name(item)) for item in items), default=0)
    leads = [_lead(item, keys, caps) for item in items]
    ends = [clip(_end(item), width // 2) for item in items]
    indent = max(map(width_of, leads), default=0)
    labels = max((cell_len(item.label) + 2 for item in items if item.note), default=0)
    notes = min(_LEAST_NOTE, max((cell_len(item.note) for item in items), default=0))
    if indent + labels + notes + max(map(width_of, ends), default=0) >= width:
        labels = 0
    rows: list[Spans] = []
    group = ""
    for item, lead, end in zip(items, leads, ends, strict=True):
        if item.group != group and rows:
            rows.append([])
        if item.group not in (group, "") and headed:
            rows.append([gap(1), *draw_rule(item.group, width - 2)])
        group = item.group
        first, *rest = _worded(item, fit(lead, indent), labels, width - 1 - width_of(end), item in whole)
        if keys.asking and item is keys.entered and width_of(first + _ENTER) < width:
            end = _ENTER
        ground = "on-raised" if item.lit else ""
        rows += [over(fit(row, width), ground, item) for row in (spread(first, end, width - 1), *rest)]
    return rows


def lit_rows(rows: Sequence[Spans]) -> range | None:
    lit = [n for n, row in enumerate(rows) if any(isinstance(tap, Action) and tap.lit for *_, tap in row)]
    return range(lit[0], lit[-1] + 1) if lit else None


def _lead(item: Action, keys: Keys, caps: int) -> Spans:
    """The cursor, the item's key and its box. Room is short in a question, where a lit key will do."""
    cursor = [] if keys.asking and caps else [Span("▸ " if item.lit else "  ", "accent")]
    key = keys.name(item)
    return cursor + ([draw_cap(key.center(caps), item), gap(1)] if key else []) + draw_box(item)


def _end(item: Action) -> Spans:
    end = [gap(2), Span(item.value, "muted" if item.idle else "bold")] if item.value else []
    return [*end, gap(2), source_label(item.source)] if item.source else end


def _worded(item: Action, lead: Spans, labels: int, width: int, whole: bool) -> list[Spans]:
    """Its note is in a column that starts after `labels`, or at 0 goes underneath."""
    label, note = [draw_label(item)], [Span(item.note, "muted")]
    if item.note and labels:
        lead = [*lead, *fit(label, labels)]
        return wrap(note, width, lead) if whole else [lead + note]
    if not whole:
        return [lead + label]
    return wrap(label, width, lead, hang=1) + (wrap(note, width, [gap(width_of(lead))]) if item.note else [])


def draw_cover(sheet: Sheet, keys: Keys, width: int, height: int) -> list[Spans]:
    """The large name, and then the space between groups, give way on a low screen."""
    inner = min(width, _MENU_WIDTH)
    rows = draw_items(sheet.items, keys, inner, (), headed=False)
    if len(rows) >= height:
        rows = [row for row in rows if row]
    title = [*draw_name(inner), centre([Span(sheet.aside, "italic muted")], inner), []]
    if len(title + rows) >= height:
        title = [centre([Span(" ".join(sheet.title.upper()), "bold accent")], inner)]
    rows = [[gap((width - inner) // 2), *row] for row in title + rows]
    rows = fill([], (height - len(rows)) // 2) + rows
    return [*fill(rows, height - 1), spread([], [Span(f"{__version__} ", "muted")], width)]
