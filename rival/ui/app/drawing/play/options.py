"""The answers to a prompt, from the roomiest layout to the leanest."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rival.engine.prompts import Amount, Icons, Number
from rival.engine.words import capital
from rival.ui.app.answering import Answering, ShowDigits
from rival.ui.app.drawing.buttons import (
    Button,
    bands,
    draw_key,
    draw_listed_target,
    draw_noted_target,
    draw_pad,
    draw_targets,
    draw_tiles,
)
from rival.ui.app.drawing.spans import Span, Spans, clip, fill, fit, flow, gap, over, width_of, wrap
from rival.ui.app.taps import Pick, Press

_FEW = 6


class Band(NamedTuple):
    """Options that sit side by side."""

    rows: list[Spans]
    options: int


class Layout(NamedTuple):
    bands: list[Band]
    foot: Sequence[Spans] = ()
    """Under the options, on every page of them."""
    lean: bool = False
    """Notes are cut or left out."""

    @property
    def rows(self) -> list[Spans]:
        return [*(row for band in self.bands for row in band.rows), *self.foot]


def key_layouts(answering: Answering, width: int, listed: bool = False) -> Iterator[Layout]:
    """`listed` starts with an option a row."""
    buttons, digits = answering.buttons(), _digit_keys(answering)
    controls = [_control(button, answering) for button in answering.controls()]
    noted = any(button.note for button in buttons)
    chooses = answering.searching or not (isinstance(answering.prompt, Icons) or answering.typed)
    listed = listed and len(buttons) > 2 and not digits
    if not (noted or listed or answering.searching):
        named = [_with_enter(b, len(buttons) == 1) if b.lit and chooses else b for b in buttons]
        items = [*digits, *map(draw_key, named), *controls]
        rows = min((flow(items, width, between) for between in (3, 2, 1)), key=len)
        if len(rows) <= 1 or len(buttons) <= 4:
            yield Layout([Band(rows, len(buttons))])
    lit = next((button for button in buttons if button.lit), None)
    if lit and lit.key and chooses and lit.tap == Pick(answering.prompt.default or "") and not listed:
        buttons = [_with_enter(button, False) if button.lit else button for button in buttons]
    elif lit:
        controls.append(draw_key(Button("Enter" if chooses else "Space", lit.label, lit.tap)))
    foot = flow([*digits, *controls], width, 2)
    if noted or listed:
        yield Layout(_list(buttons, width, wrapped=True), foot)
    if noted:
        note = [Span(lit.note, "italic muted")] if lit else []
        cut = _label_column(buttons, width) + width_of(note) > width
        yield Layout(_list(buttons, width, wrapped=False), foot + wrap(note, width) if cut else foot, True)
        if answering.searching:
            return
        foot = [clip(note, width), *foot]
    yield Layout(_grid(buttons, width), foot, noted)


def touch_layouts(answering: Answering, width: int) -> Iterator[Layout]:
    buttons, digits, controls = answering.buttons(), answering.digits(), answering.controls()
    if digits:
        # The digits come last, so that they stay under the thumb while the other answers change.
        across = 5 if len(digits) > width // 5 else len(digits)
        rows = [digits[at : at + across] for at in range(0, len(digits), across)]
        pad = [row for band in rows for row in draw_targets(band, width)]
        yield Layout(_banded(buttons + controls, width), pad)
        return
    foot = draw_pad(controls, width)
    if any(button.note for button in buttons):
        yield Layout(_noted(buttons, width, framed=True), foot)
        if not isinstance(answering.prompt, Icons):
            yield Layout(_noted(buttons, width, framed=False), foot)
            return
    yield Layout(_banded([button._replace(note="") for button in buttons], width), foot)
    if len(buttons) > _FEW:
        yield Layout([Band(*band) for band in draw_tiles(buttons, width + 1)], foot)


def paged(
    answering: Answering, options: list[Band], room: int, width: int, touch: bool
) -> tuple[list[Spans], list[int]]:
    """The page of options that holds the cursor with the way to the others, and where each page starts."""
    room -= 3 if touch else 1
    pages: list[tuple[int, list[Spans]]] = []
    count = 0
    for band in options:
        if not pages or len(pages[-1][1]) + len(band.rows) > room:
            pages.append((count, []))
        pages[-1][1].extend(band.rows)
        count += band.options
    if len(pages) < 2:
        return (pages[0][1] if pages else []), []
    starts = [first for first, _ in pages]
    at = answering.page(starts)
    turns = [
        Button("PgUp", "◂ Earlier", Press("pageup")),
        Button("PgDn", f"Page {at + 1} of {len(pages)} ▸", Press("pagedown")),
    ]
    foot = draw_targets(turns, width) if touch else flow(map(draw_key, turns), width, 2)[:1]
    return fill(pages[at][1], max(room, len(pages[at][1]))) + foot, starts


def _banded(buttons: Sequence[Button], width: int) -> list[Band]:
    return [Band(draw_targets(band, width), len(band)) for band in bands(buttons, width)]


def _noted(buttons: Sequence[Button], width: int, framed: bool) -> list[Band]:
    found: list[Band] = []
    for has_note, run in groupby(buttons, lambda button: bool(button.note)):
        if not has_note:
            found += _banded(list(run), width)
        elif framed:
            found += [Band(draw_noted_target(button, width), 1) for button in run]
        else:
            found += [Band(draw_listed_target(each, width, n % 2 == 0), 1) for n, each in enumerate(run)]
    return found


def _digit_keys(answering: Answering) -> list[Spans]:
    prompt, digits = answering.prompt, answering.digits()
    if not (digits and isinstance(prompt, Number | Amount)):
        return []
    unit = prompt.unit if isinstance(prompt, Amount) else ""
    if answering.pad:
        caps = [Span(f" {digit.key} ", "bold accent on-raised", digit.tap) for digit in digits]
        return [[*caps, Span(f" {unit}" if unit else "")]]
    keys = f"{digits[0].key}-{digits[-1].key}" if len(digits) > 1 else digits[0].key
    return [draw_key(Button(keys, capital(unit) or "Number", ShowDigits()))]


def _control(button: Button, answering: Answering) -> Spans:
    """The way to a large number is seldom wanted, so it is quiet."""
    if button.tap == Press(answering.larger_key):
        return [Span(f" {button.key} ", "accent", button.tap), Span("for 10 or more", "muted", button.tap)]
    return draw_key(button)


def _with_enter(button: Button, alone: bool) -> Button:
    return button._replace(key="Enter" if alone or not button.key else f"Enter/{button.key}")


def _item(button: Button) -> Spans:
    if button.key:
        return draw_key(button)
    marker = Span("▸ " if button.lit else "  ", "accent", button.tap)
    return [marker, Span(button.label, "bold accent" if button.lit else button.tone, button.tap)]


def _label_column(buttons: list[Button], width: int) -> int:
    widths = [width_of(_item(button)) for button in buttons if button.note]
    return max((each for each in widths if each <= width * 3 // 5), default=0) + 2


def _list(buttons: list[Button], width: int, wrapped: bool) -> list[Band]:
    column = _label_column(buttons, width)
    listed = []
    for button in buttons:
        item, note = _item(button), [Span(button.note, "" if button.lit else "muted")]
        lead = [*item, gap(max(2, column - width_of(item)))]
        if not wrapped and width_of(item) <= width:
            rows = [clip(lead + note if button.note else item, width)]
        elif button.note and width_of(lead) <= column:
            rows = wrap(note, width, lead)
        else:
            rows = wrap([*item[1:], gap(2), *note], width, item[:1])
        listed.append(Band([over(row, tap=button.tap) for row in rows], 1))
    return listed


def _grid(buttons: list[Button], width: int) -> list[Band]:
    items = list(map(_item, buttons))
    for across in range(min(len(items), 6), 1, -1):
        widths = [max(map(width_of, items[column::across])) + 2 for column in range(across)]
        if sum(widths) - 2 <= width:
            lines = [items[start : start + across] for start in range(0, len(items), across)]
            return [Band([_aligned(line, widths)], len(line)) for line in lines]
    return _list([button._replace(note="") for button in buttons], width, wrapped=True)


def _aligned(items: list[Spans], widths: list[int]) -> Spans:
    cells = [span for item, column in zip(items[:-1], widths, strict=False) for span in fit(item, column)]
    return cells + items[-1]
