"""Any sheet, as exactly the rows of the screen."""

from rival.ui.app.drawing.blocks import draw_blocks, opening_row
from rival.ui.app.drawing.items import draw_cover, draw_items, lit_rows
from rival.ui.app.drawing.keys import Keys, draw_foot
from rival.ui.app.drawing.panes import END, LAST, NARROW, Reading
from rival.ui.app.drawing.play.layout import draw_play
from rival.ui.app.drawing.question.question import draw_field, draw_question
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    beside,
    centre,
    clip,
    fill,
    fit,
    gap,
    over,
    spread,
    width_of,
    wrap,
)
from rival.ui.pages.sheet import Notice, Sheet

SMALLEST = (36, 16)
_WIDEST, _WIDEST_LIST = 124, 56
_NOTE_ROWS = 4
_AHEAD = 2
"""The rows of a list that stay in sight under the cursor."""


def too_small(width: int, height: int) -> bool:
    return width < SMALLEST[0] or height < SMALLEST[1]


def draw_sheet(sheet: Sheet, reading: Reading, width: int, height: int) -> list[Spans]:
    if too_small(width, height):
        return _ask_for_room(width, height)
    for pane in reading.panes:
        pane.hidden = 0
    keys = Keys(sheet)
    foot = draw_foot(sheet, keys, width)
    notices = [row for notice in sheet.notices for row in _notice(notice, width)]
    room = height - len(foot)
    if sheet.step:
        return draw_play(sheet, notices, keys, reading, width, room) + foot
    notices = notices[: room * 2 // 3]
    if sheet.cover:
        return notices + draw_cover(sheet, keys, width, room - len(notices)) + foot
    room -= 1 + len(notices)
    return [
        _title(sheet, width),
        *fill(_body(sheet, keys, reading, min(width, _WIDEST), room), room),
        *notices,
        *foot,
    ]


def draw_too_soon(width: int) -> Spans:
    """It covers the top row after a press was ignored, so that no target moves."""
    return over(centre([Span("Too soon: read, then press again.")], width), "bold paper on-orange")


def _ask_for_room(width: int, height: int) -> list[Spans]:
    need = f"Rival needs {SMALLEST[0]}×{SMALLEST[1]}. This is {width}×{height}."
    rows = wrap([Span("More room, please", "bold accent")], width) + wrap([Span(need, "muted")], width)
    return fill(fill([], (height - len(rows)) // 2) + [centre(row, width) for row in rows], height)


def _notice(notice: Notice, width: int) -> list[Spans]:
    ink = f"bold {notice.tone}"
    mark = Span(" ✓ " if notice.tone == "good" else " ! ", ink)
    return [over(fit(row, width), "on-well") for row in wrap([Span(notice.text, ink)], width - 1, [mark])]


def _title(sheet: Sheet, width: int) -> Spans:
    title = [Span(f" {sheet.title} ", "bold accent")]
    return over(
        spread(title, clip([Span(f"{sheet.aside} ", "muted")], width - width_of(title)), width), "on-raised"
    )


def _body(sheet: Sheet, keys: Keys, reading: Reading, width: int, room: int) -> list[Spans]:
    if not sheet.question:
        field = draw_field(sheet.field, width - 1, room // 2) if sheet.field else []
        return [*([gap(1), *row] for row in field), *_listing(sheet, keys, reading, width, room - len(field))]
    above = len(draw_blocks(sheet.blocks, keys, width - 1)) + len(sheet.items)
    most = room - min(above, room // 3)
    question = draw_question(sheet, keys, reading.answers, width, most, airy=True).rows
    rest = room - len(question)
    rows = _listing(sheet, keys, reading, width, rest) if above and rest > 0 else []
    return rows + fill([], min(1, rest - len(rows))) + question


def _listing(sheet: Sheet, keys: Keys, reading: Reading, width: int, room: int) -> list[Spans]:
    """Beside a list is the lit item's preview, and under it the lit item's note."""
    preview = sheet.beside() if sheet.beside and width >= NARROW else ()
    if not preview:
        return _scrolled(sheet, keys, reading, width, room)
    left = min(_WIDEST_LIST, width // 2)
    notes = [item for item in sheet.items if item.note]
    note = [row for item in notes if item.lit for row in wrap([Span(item.note, "muted")], left - 2, [gap(2)])]
    note = fill([[], *note], _NOTE_ROWS) if notes else []
    rows = _scrolled(sheet, keys, reading, left, room - len(note), brief=True) + note
    detail = draw_blocks(preview, keys, width - left - 1)
    detail = [[], *detail] if len(detail) < room else detail
    return beside((rows, left), (reading.beside.show(detail, width - left, room), width - left))


def _scrolled(
    sheet: Sheet, keys: Keys, reading: Reading, width: int, room: int, brief: bool = False
) -> list[Spans]:
    """The blocks and the items scroll together."""
    rows = draw_blocks(sheet.blocks, keys, width - 1)
    items = draw_items(sheet.items, keys, width - 1, () if brief else set(sheet.items))
    if rows and items:
        rows.append([])
    if len(rows + items) < room:
        return reading.main.show([[], *rows, *items], width, room)
    if (lit := lit_rows(items)) and not sheet.items[0].lit:
        keep = range(len(rows) + lit.start - 1, len(rows) + lit.stop + _AHEAD)
    elif lit:  # The first item brings back the blocks over it.
        keep = range(len(rows) + lit.stop)
    else:
        keep = LAST if sheet.from_end else range(opening_row(sheet.blocks, width - 1), END)
    return reading.main.show(rows + items, width, room, keep)
