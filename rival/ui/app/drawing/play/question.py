"""A prompt and the answer being made to it, as richly as the room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from rival.engine.panels import Chip
from rival.engine.prompts import Amount, Icons, Number, Several
from rival.ui.app.answering import Answering, Field
from rival.ui.app.drawing.pieces import draw_chip, latest
from rival.ui.app.drawing.play.options import key_layouts, paged, touch_layouts
from rival.ui.app.drawing.play.pad import draw_key_pad, draw_touch_pad
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    fill,
    fit,
    gap,
    over,
    recoloured,
    wrap,
)

_SEARCH_ROWS = 7
"""A search needs no more of its list in sight than this."""
_MARGIN = 3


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
    lean: bool = False
    """The options' notes had to be cut."""


def in_well(rows: Sequence[Spans], width: int, whose: str = "") -> list[Spans]:
    """The ground on which the app asks. A question about the opponent's pieces takes on its colour."""
    ground = "on-card" if whose == "rival" else "on-well"
    drawn = [over(fit([Span("▎ ", whose or "accent"), *row], width), ground) for row in rows]
    return recoloured(drawn, "accent", "rival") if whose == "rival" else drawn


def draw_question(
    answering: Answering, width: int, room: int, touch: bool = False, opponent: str = "", most: int = 0
) -> Frame:
    """The richest layout that fits in `room` rows; failing that, the options a page at a time.

    A pad has one layout, so it may take up to `most` rows instead.
    """
    prompt, inner = answering.prompt, width - _MARGIN
    if answering.on_a_pad and len(pad := _pad(answering, width, room, touch)) <= max(room, most):
        return Frame(pad)
    preview = [row for line in prompt.preview for row in _preview(line, inner)]
    text, note = _text(answering, inner, opponent), _note(answering, inner)
    entry = _entry(answering, inner)
    head = text + note + entry
    for layout in touch_layouts(answering, inner) if touch else key_layouts(answering, inner):
        body = layout.rows
        spare = room - len(head) - len(body)
        if spare >= len(preview):
            break
    if len(body) <= 2 and not (entry or touch):
        # A note's row is always left under the keys, so that they and the question do not move.
        head, body = text, body + (note or fill([], min(2 - len(body), spare - len(preview))))
    if spare >= min(2, len(preview)):
        if answering.searching and answering.typed:
            body = fill(body, len(body) + max(0, spare - len(preview)))
        return Frame(in_well([*_last(preview, spare), *head, *body], width, prompt.whose), lean=layout.lean)
    preview = _last(preview, min(2, room // 8))
    body, starts = paged(answering, layout.bands, room - len(preview + head) - len(layout.foot), inner, touch)
    enough = answering.searching and len(body) >= _SEARCH_ROWS
    return Frame(in_well([*preview, *head, *body, *layout.foot], width, prompt.whose), enough, starts)


def draw_airy_question(answering: Answering, width: int, room: int, touch: bool, opponent: str = "") -> Frame:
    """For a question with the screen to itself: an option a row, and space around them, if they fit."""
    prompt, inner = answering.prompt, width - _MARGIN
    if not (touch or answering.searching or answering.on_a_pad):
        preview = [row for line in prompt.preview for row in _preview(line, inner)]
        head = _text(answering, inner, opponent) + _note(answering, inner) + _entry(answering, inner)
        for layout in key_layouts(answering, inner, listed=True):
            body = [row for band in layout.bands for row in band.rows]
            parts = filter(None, (preview, head, body, layout.foot))
            rows = [*(row for part in parts for row in ([], *part)), []]
            if len(rows) <= room:
                return Frame(in_well(rows, width, prompt.whose))
    return draw_question(answering, width, room, touch, opponent)


def _pad(answering: Answering, width: int, room: int, touch: bool) -> list[Spans]:
    """Where rows are short, the note and a refusal take turns with what has been picked."""
    inner, whose = width - _MARGIN, answering.prompt.whose
    buttons, controls = answering.buttons(), answering.controls()
    text, note, entry = _text(answering, inner, ""), _note(answering, inner), [_picked(answering, inner)]
    if touch:
        keys = [over(fit(row, width), "on-well") for row in draw_touch_pad(buttons, controls, width)]
    else:
        keys = in_well(draw_key_pad(buttons, controls, inner), width, whose)
    spare = room - len(text) - len(keys)
    if len(note) >= spare or len(note) == 1:
        if answering.refusal or (note and not answering.picked and len(note) <= max(1, spare)):
            entry = []
        else:
            note = []
    return in_well(text + note + entry, width, whose) + keys


def _preview(line: str, width: int) -> list[Spans]:
    return [[Span("│ ", "teal"), *row] for row in wrap([Span(line, "teal")], width - 2)]


def _last(preview: list[Spans], room: int) -> list[Spans]:
    if room >= len(preview):
        return preview
    kept = preview[len(preview) - room :]
    return [[Span("… ", "muted"), *row[1:]] for row in kept[:1]] + kept[1:]


def _text(answering: Answering, width: int, opponent: str) -> list[Spans]:
    prompt = answering.prompt
    if prompt.whose == "rival":
        tag = [Span(f" {opponent.upper()} ", "bold paper on-rival"), gap(1)] if opponent else []
        return wrap([*tag, Span(prompt.text, "bold rival")], width)
    return wrap([Span(prompt.text, f"bold {prompt.whose}")], width)


def _note(answering: Answering, width: int) -> list[Spans]:
    """A refusal takes the note's place."""
    if answering.refusal:
        return wrap([Span(answering.refusal, "bold bad")], width, [Span("✗ ", "bold bad")])
    if answering.searching and not answering.options:
        return [[Span("Nothing matches those letters.", "orange")]]
    return wrap([Span(answering.prompt.note, "muted")], width) if answering.prompt.note else []


def _entry(answering: Answering, width: int) -> list[Spans]:
    """What has been typed or keyed so far."""
    prompt = answering.prompt
    if isinstance(prompt, Icons):
        return [] if isinstance(prompt, Several) else [_picked(answering, width)]
    if answering.takes_letters:
        return [over([Span("› ", "accent"), Span(" " * (width - 2), tap=Field())], "on-paper")]
    if isinstance(prompt, Number | Amount) and (answering.typed or answering.waits_for_enter):
        limits = Span("" if answering.typed else f" {prompt.low} to {prompt.high}", "italic muted")
        digits = [Span("› ", "accent"), Span(answering.typed, "bold"), Span("▁", "accent"), limits]
        return [over(fit(digits, min(width, 20)), "on-paper")]
    return []


def _picked(answering: Answering, width: int) -> Spans:
    options = {option.value: option for option in answering.prompt.options}
    picked = (options[value] for value in answering.picked)
    chips = [draw_chip(Chip(each.label, each.tone), answering.untouched) for each in picked]
    return [Span("› ", "accent"), *(latest(chips, width - 2) or [Span("nothing yet", "italic muted")])]
