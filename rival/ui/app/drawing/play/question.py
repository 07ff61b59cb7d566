"""A prompt and the answer being made to it, as richly as the room allows."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rival.engine.panels import Chip
from rival.engine.prompts import Amount, Icons, Number, Several, Text
from rival.ui.app.answering import Answering, Field, ShowDigits
from rival.ui.app.drawing.buttons import (
    Button,
    bands,
    draw_key,
    draw_noted_target,
    draw_pad,
    draw_targets,
    draw_tiles,
)
from rival.ui.app.drawing.panels import draw_chip
from rival.ui.app.drawing.spans import Span, Spans, clip, fill, fit, flow, gap, over, width_of, wrap
from rival.ui.app.taps import Pick, Press

_ENTER = Press("enter")
_SEARCH_ROWS = 7
_FEW = 6


class Frame(NamedTuple):
    """A drawing that holds a question, and what found room in it."""

    rows: list[Spans]
    whole: bool = True
    """No option had to be left for another page."""
    page_starts: Sequence[int] = ()
    """The first option of each page, if there are several."""
    next_page: int | None = None
    """The first line that did not fit, while the question waits."""
    hint_shown: bool = False
    panel_shown: bool = False


class _Band(NamedTuple):
    """Options that sit side by side."""

    rows: list[Spans]
    options: int


def in_well(rows: Sequence[Spans], width: int) -> list[Spans]:
    """The ground on which the app asks. It leaves `width - 3` columns for each row."""
    return [over(fit([Span("▎ ", "accent"), *row], width), "on-well") for row in rows]


def draw_question(answering: Answering, width: int, room: int, touch: bool = False) -> Frame:
    """The richest layout that fits in `room` rows; failing that, the options a page at a time."""
    inner = width - 3
    preview = [row for line in answering.prompt.preview for row in _preview(line, inner)]
    head = _head(answering, inner)
    buttons = _buttons(answering)
    for options, foot in _layouts(answering, buttons, inner, touch):
        body = [row for band in options for row in band.rows]
        spare = room - len(head) - len(body) - len(foot)
        if spare >= len(preview):
            break
    if spare >= min(2, len(preview)):
        return Frame(in_well([*_last(preview, spare), *head, *body, *foot], width))
    preview = _last(preview, min(2, room // 8))
    body, starts = _window(answering, options, room - len(preview) - len(head) - len(foot), inner, touch)
    enough = answering.searching and len(body) >= _SEARCH_ROWS
    return Frame(in_well([*preview, *head, *body, *foot], width), enough, starts)


def draw_airy_question(answering: Answering, width: int, room: int, touch: bool) -> Frame:
    """For a question with the screen to itself: an option a row, and space around them, if they fit."""
    inner = width - 3
    if not touch and not answering.searching:
        preview = [row for line in answering.prompt.preview for row in _preview(line, inner)]
        for options, foot in _layouts(answering, _buttons(answering), inner, False, listed=True):
            body = [row for band in options for row in band.rows]
            parts = filter(None, (preview, _head(answering, inner), body, foot))
            rows = [*(row for part in parts for row in ([], *part)), []]
            if len(rows) <= room:
                return Frame(in_well(rows, width))
    return draw_question(answering, width, room, touch)


def _preview(line: str, width: int) -> list[Spans]:
    return [[Span("│ ", "teal"), *row] for row in wrap([Span(line, "teal")], width - 2)]


def _last(preview: list[Spans], room: int) -> list[Spans]:
    if room >= len(preview):
        return preview
    return (
        [[Span("… ", "muted"), *row[1:]] for row in preview[-room:][:1]] + preview[-room:][1:] if room else []
    )


def _head(answering: Answering, width: int) -> list[Spans]:
    prompt = answering.prompt
    rows = wrap([Span(prompt.text, "bold")], width)
    if prompt.note:
        note = [Span(prompt.note, "muted")]
        if len(rows) == 1 and width_of(rows[0] + note) + 2 <= width:
            rows[0] += [gap(2), *note]
        else:
            rows += wrap(note, width)
    rows += _entry(answering, width)
    if answering.refusal:
        rows += wrap([Span(answering.refusal, "bold bad")], width, [Span("✗ ", "bold bad")])
    return rows


def _entry(answering: Answering, width: int) -> list[Spans]:
    """What has been typed or keyed so far."""
    prompt = answering.prompt
    if isinstance(prompt, Several):
        return []
    if isinstance(prompt, Icons):
        labels = {option.value: option.label for option in prompt.options}
        chips = [
            draw_chip(Chip(labels[value], "plain" if answering.untouched else "gold"))
            for value in answering.picked
        ]
        # Always one row, so that the targets stay where they are: the oldest chips give way to a count.
        cut = 0
        while cut < len(chips) - 1 and sum(map(width_of, chips[cut:])) + (6 if cut else 2) > width:
            cut += 1
        shown = [span for chip in chips[cut:] for span in chip] or [Span("nothing yet", "italic muted")]
        return [clip([Span(f"› +{cut} " if cut else "› ", "accent"), *shown], width)]
    if answering.takes_letters:
        return [over(fit([Span("› ", "accent"), Span(" " * (width - 2), tap=Field())], width), "on-paper")]
    if isinstance(prompt, Number | Amount) and (answering.larger or answering.typed or _is_long(prompt)):
        limits = Span("" if answering.typed else f" {prompt.low} to {prompt.high}", "italic muted")
        digits = [Span("› ", "accent"), Span(answering.typed, "bold"), Span("▁", "accent"), limits]
        return [over(fit(digits, min(width, 20)), "on-paper")]
    return []


def _is_long(prompt: Number | Amount) -> bool:
    return isinstance(prompt, Number) and (prompt.high > 9 or prompt.low < 0)


def _buttons(answering: Answering) -> list[Button]:
    buttons = []
    for place, option in enumerate(answering.options):
        label = option.label
        if isinstance(answering.prompt, Several):
            label = f"{'■' if option.value in answering.picked else '□'} {label}"
        key = "" if answering.searching else option.key
        buttons.append(Button(key, label, Pick(option.value), place == answering.cursor, option.note))
    return buttons


def _digits(answering: Answering) -> list[Button]:
    prompt = answering.prompt
    if not isinstance(prompt, Number | Amount):
        return []
    every = answering.larger or _is_long(prompt)
    digits = range(10) if every else range(max(0, prompt.low), min(9, prompt.high) + 1)
    return [Button(str(digit), str(digit), Press(str(digit))) for digit in digits]


def _controls(answering: Answering, touch: bool) -> list[Button]:
    """The keys that are not options."""
    prompt = answering.prompt
    erase = Button("Bksp", "Erase", Press("backspace"))
    if isinstance(prompt, Icons):
        done = Button(
            "Enter", "None" if not answering.picked and prompt.accepts("none") else "Done", _ENTER, True
        )
        return [done] if isinstance(prompt, Several) else [done, erase]
    if isinstance(prompt, Text):
        return [Button("Enter", "Done", _ENTER, True)]
    if not isinstance(prompt, Number | Amount):
        return []
    controls = []
    if answering.typed or answering.larger:
        controls += [Button("Enter", "Done", _ENTER, True), erase]
    elif prompt.default is not None and answering.cursor is None:
        controls.append(Button("Enter", prompt.default, _ENTER, True))
    if answering.larger_key and not answering.larger:
        controls.append(
            Button(answering.larger_key, "10+" if touch else "Over 9", Press(answering.larger_key))
        )
    if prompt.low < 0 and not answering.typed:
        controls.append(Button("-", "Minus", Press("-")))
    return controls


def _digit_keys(answering: Answering) -> list[Spans]:
    digits = _digits(answering)
    if not digits:
        return []
    unit = answering.prompt.unit if isinstance(answering.prompt, Amount) else ""
    if answering.pad:
        caps = [[Span(f" {digit.key} ", "bold accent on-raised", digit.tap) for digit in digits]]
        return [*caps, [Span(unit)]] if unit else caps
    keys = f"{digits[0].key}-{digits[-1].key}" if len(digits) > 1 else digits[0].key
    return [draw_key(Button(keys, unit or "number", ShowDigits()))]


def _layouts(
    answering: Answering, buttons: list[Button], width: int, touch: bool, listed: bool = False
) -> Iterator[tuple[list[_Band], list[Spans]]]:
    """The options and the rows under them, from the roomiest layout to the leanest."""
    noted = any(button.note for button in buttons)
    lit_note = next(([Span(button.note, "italic muted")] for button in buttons if button.lit), [])
    if touch:
        yield from _touch_layouts(answering, buttons, width, noted)
        return
    digits, controls = _digit_keys(answering), list(map(draw_key, _controls(answering, touch)))
    chooses = not isinstance(answering.prompt, Icons) and not answering.typed
    listed = listed and len(buttons) > 2 and not digits
    if not (noted or listed or answering.searching):
        named = [_with_enter(b, len(buttons) == 1) if b.lit and chooses else b for b in buttons]
        items = [*digits, *map(draw_key, named), *controls]
        rows = min(flow(items, width, 2), flow(items, width, 1), key=len)
        if len(rows) <= 1 or len(buttons) <= 4:
            yield [_Band(rows, len(buttons))], []
    if lit := next((button for button in buttons if button.lit), None):
        picks = chooses or answering.searching
        controls.append(draw_key(Button("Enter" if picks else "Space", lit.label, lit.tap)))
    foot = flow([*digits, *controls], width, 2)
    if noted or listed or answering.searching:
        yield _list(buttons, width, wrapped=True), foot
    if noted or answering.searching:
        if answering.searching:
            return
        yield _list(buttons, width, wrapped=False), foot + _cut_note(buttons, lit_note, width)
        foot = [clip(lit_note, width), *foot]
    yield _grid(buttons, width), foot


def _with_enter(button: Button, alone: bool) -> Button:
    return button._replace(key="Enter" if alone or not button.key else f"Enter/{button.key}")


def _touch_layouts(
    answering: Answering, buttons: list[Button], width: int, noted: bool
) -> Iterator[tuple[list[_Band], list[Spans]]]:
    digits, controls = _digits(answering), _controls(answering, True)
    across = 5 if len(digits) > width // 5 else max(1, len(digits))
    pad = [_Band(draw_targets(digits[at : at + across], width), 0) for at in range(0, len(digits), across)]

    def banded(groups: list[list[Button]]) -> list[_Band]:
        return [_Band(draw_targets(group, width), len(group)) for group in groups]

    if digits:
        # The pad comes first, so that it stays under the thumb while the controls change.
        yield [*pad, *banded(bands(buttons + controls, width))], []
        return
    foot = draw_pad(controls, width)
    if noted:
        runs = [(has_note, list(run)) for has_note, run in groupby(buttons, lambda button: bool(button.note))]
        yield (
            [
                band
                for has_note, run in runs
                for band in (
                    [_Band(draw_noted_target(b, width), 1) for b in run]
                    if has_note
                    else banded(bands(run, width))
                )
            ],
            foot,
        )
    # The notes on icons, and on a picker's groups, are only reminders: they go before the options are paged.
    if not noted or isinstance(answering.prompt, Icons) or answering.prompt.id.endswith(".group"):
        yield banded(bands([button._replace(note="") for button in buttons], width)), foot
        if len(buttons) > _FEW:
            tiles = [_Band(*band) for band in draw_tiles(buttons, width + 1)]
            yield tiles, foot
            yield [_Band(*band) for band in draw_tiles(buttons + controls, width + 1)], []
            yield tiles, foot  # Pages are made of the last layout, and each needs the controls.


def _item(button: Button) -> Spans:
    if button.key:
        return draw_key(button)
    marker = Span("▸ " if button.lit else "  ", "accent", button.tap)
    return [marker, Span(button.label, "bold accent" if button.lit else "", button.tap)]


def _label_column(buttons: list[Button], width: int) -> int:
    widths = [width_of(_item(button)) for button in buttons if button.note]
    return max((each for each in widths if each <= width * 3 // 5), default=0) + 2


def _list(buttons: list[Button], width: int, wrapped: bool) -> list[_Band]:
    column = _label_column(buttons, width)
    listed = []
    for button in buttons:
        item, note = _item(button), [Span(button.note, "" if button.lit else "muted")]
        lead = [*item, gap(max(2, column - width_of(item)))]
        if not wrapped:
            rows = [clip(lead + note if button.note else item, width)]
        elif button.note and width_of(lead) <= column:
            rows = wrap(note, width, lead)
        else:
            rows = wrap([*item[1:], gap(2), *note], width, item[:1])
        listed.append(_Band([over(row, tap=button.tap) for row in rows], 1))
    return listed


def _cut_note(buttons: list[Button], note: Spans, width: int) -> list[Spans]:
    """The note under the cursor in full, if the list had to cut it."""
    return wrap(note, width) if _label_column(buttons, width) + width_of(note) > width else []


def _grid(buttons: list[Button], width: int) -> list[_Band]:
    items = list(map(_item, buttons))
    for across in range(min(len(items), 6), 0, -1):
        widths = [max(map(width_of, items[column::across])) + 2 for column in range(across)]
        if sum(widths) - 2 <= width or across == 1:
            lines = [items[start : start + across] for start in range(0, len(items), across)]
            return [_Band([_aligned(line, widths, width)], len(line)) for line in lines]
    return []


def _aligned(items: list[Spans], widths: list[int], width: int) -> Spans:
    cells = [span for item, column in zip(items[:-1], widths, strict=False) for span in fit(item, column)]
    return clip(cells + items[-1], width)


def _window(
    answering: Answering, options: list[_Band], room: int, width: int, touch: bool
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
        Button("PgDn", f"More ({at + 1} of {len(pages)}) ▸", Press("pagedown")),
    ]
    foot = draw_targets(turns, width) if touch else flow(map(draw_key, turns), width, 2)[:1]
    return fill(pages[at][1], max(room, len(pages[at][1]))) + foot, starts
