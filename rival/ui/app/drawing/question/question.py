"""A question and the answer being made to it, as richly as the room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from rival.ui.app.drawing.blocks import draw_blocks
from rival.ui.app.drawing.items import lit_rows
from rival.ui.app.drawing.keys import Keys
from rival.ui.app.drawing.panels import FRAME, draw_panel, draw_within
from rival.ui.app.drawing.panels.pieces import draw_chip
from rival.ui.app.drawing.panes import Pane
from rival.ui.app.drawing.question.answers import layouts
from rival.ui.app.drawing.spans import Span, Spans, fill, fit, flow, gap, led, over, recoloured, wrap
from rival.ui.pages.sheet import Field, Question, Sheet

_MARGIN = 3
_LEAST_LIST = 3
_TYPING_ROWS = 14
_PROMPT = Span("› ", "accent")


class Asked(NamedTuple):
    rows: list[Spans]
    whole: bool
    """Nothing in it is cut, or has to be scrolled to."""


def in_well(rows: Sequence[Spans], width: int, whose: str = "") -> list[Spans]:
    """The ground on which the app asks. A question about the opponent's pieces takes on its colour."""
    ground = "on-card" if whose == "rival" else "on-well"
    drawn = [over(fit([Span("▎ ", whose or "accent"), *row], width), ground) for row in rows]
    return recoloured(drawn, "accent", "rival") if whose == "rival" else drawn


def draw_field(field: Field, width: int, most: int) -> list[Spans]:
    """The room that the text field will cover. It grows with the text, to at most this many rows."""
    rows = sum(len(wrap([Span(line)], width - 4)) for line in field.text.split("\n"))
    area = Span(" " * (width - 3), tap="field")
    tall = max(1, min(most, max(rows, 2 if field.long else 1)))
    return [over(row, "on-paper") for row in led([_PROMPT], [[area]] * tall)]


def draw_question(sheet: Sheet, keys: Keys, pane: Pane, width: int, room: int, airy: bool = False) -> Asked:
    """Within `room` rows. What it is about stands over it, and is the first to be cut.

    An `airy` one has the screen to itself, and is spread out if it can be.
    """
    assert sheet.question
    panel = sheet.question.panel
    if not panel:
        return _asked(sheet, keys, pane, width, room, airy)
    above = draw_panel(panel, width)
    asked = _asked(sheet, keys, pane, width, room - len(above), airy)
    if asked.whole:
        return Asked(above + asked.rows, True)
    asked = _asked(sheet, keys, pane, width, room - min(len(above), max(FRAME + 1, room // 3)), False)
    return Asked(draw_within(panel, width, max(FRAME + 1, room - len(asked.rows))) + asked.rows, False)


def _asked(sheet: Sheet, keys: Keys, pane: Pane, width: int, room: int, airy: bool) -> Asked:
    question, inner = sheet.question, width - _MARGIN
    assert question
    pane.hidden = 0
    text, note = _text(question, sheet.step.noun if sheet.step else "", inner), _note(question, inner)
    entry = draw_field(sheet.field, inner + 1, room // 3) if sheet.field else _entered(question, inner)
    feedback = draw_blocks(question.feedback, keys, inner)
    for answers, foot in layouts(question, keys, inner, airy):
        parts = [text + note, entry, feedback, answers, foot]
        if (len(answers + foot) <= 2 or question.digits) and not (entry or airy):
            # A note's row is always left under the keys, so that they and the question do not move.
            parts = [text, feedback, answers, foot, note or fill([], 2 - len(answers + foot))]
        spaced = [*(row for part in parts if part for row in ([], *part)), []]
        rows = [row for part in parts for row in part]
        if airy and sheet.field and sheet.field.long:  # What is under the field changes as it is typed in.
            tall = min(room, _TYPING_ROWS)
            rows = [*text, *note, *entry, *feedback, [], *answers, *foot] if len(rows) < tall else rows
            rows = fill(rows, max(len(rows), tall))
        elif airy and len(spaced) <= room:
            rows = spaced
        if len(rows) <= room:
            return Asked(in_well(rows, width, question.whose), True)
    *_, (answers, foot) = layouts(question, keys, inner - 1, airy)
    head = text + (note if question.refusal or len(text + note + entry + foot) < room // 2 else []) + entry
    height = max(_LEAST_LIST, room - len(head + foot))
    rows = head + pane.show(feedback + answers, inner, height, lit_rows(feedback + answers)) + foot
    return Asked(in_well(rows, width, question.whose), False)


def _text(question: Question, opponent: str, width: int) -> list[Spans]:
    tag = [Span(f" {opponent.upper()} ", "bold paper on-rival"), gap(1)]
    lead = tag if opponent and question.whose == "rival" else []
    return wrap([*lead, Span(question.text, f"bold {question.whose}")], width)


def _note(question: Question, width: int) -> list[Spans]:
    """A refusal takes the note's place."""
    if question.refusal:
        return wrap([Span(question.refusal, "bold bad")], width, [Span("✗ ", "bold bad")])
    lines = question.note.splitlines()
    return [row for line in lines for row in wrap([Span(line, "muted")], width)]


def _entered(question: Question, width: int) -> list[Spans]:
    if question.entered is None:
        return []
    if question.digits:
        number = "".join(chip.label for chip in question.entered)
        return [over(fit([_PROMPT, Span(number, "bold"), Span("▁", "accent")], 14), "on-paper")]
    rows = flow(map(draw_chip, question.entered), width - 2, 0) or [[Span("nothing yet", "italic muted")]]
    return led([_PROMPT], rows)
