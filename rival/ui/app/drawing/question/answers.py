"""The answers to a question, from the roomiest layout to the leanest."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rival.engine.words import capital
from rival.ui.app.drawing.blocks import draw_rule
from rival.ui.app.drawing.keys import Keys, listed
from rival.ui.app.drawing.question.cards import draw_card_rows, draw_cards
from rival.ui.app.drawing.question.pad import draw_pad
from rival.ui.app.drawing.spans import Span, Spans, clip, fit, flow, gap, grid, over, spread, width_of, wrap
from rival.ui.pages.sheet import Action, Question

_ENTER = [gap(1), Span("Enter", "bold accent")]
_FEW = 4
_ROOMY_DIGITS = 6


class Layout(NamedTuple):
    rows: list[Spans]
    foot: list[Spans]
    """Under the answers, and still in sight if they scroll."""
    lit: range | None = None


def layouts(question: Question, keys: Keys, width: int, airy: bool) -> Iterator[Layout]:
    answers, digits = listed(question.answers), _digits(question)
    controls = list(map(keys.draw, listed(question.controls)))
    foot = _flowed([*digits, *controls], width)
    if not answers:
        yield Layout([], foot)
    elif question.layout == "pad":
        yield Layout(draw_pad(answers, keys, controls, width), [])
    elif question.layout == "cards":
        yield Layout(draw_cards(answers, keys, width), foot)
        yield _layout(grid(draw_card_rows(answers, keys), width), foot)
    elif question.layout == "list" or any(answer.note for answer in answers):
        yield _layout(_list(answers, keys, width, wrapped=True), foot)
        note = [Span(answer.note, "italic muted") for answer in answers if answer.lit and answer.note]
        yield _layout(_list(answers, keys, width, wrapped=False), foot)
        if question.layout != "list":
            yield _layout(grid(list(map(keys.draw, answers)), width), wrap(note, width) + foot)
    else:
        if airy and len(answers) > 2 and not digits:
            yield _layout(_list(answers, keys, width, wrapped=True), foot)
        items = [_only(answers[0], keys)] if len(answers) == 1 else list(map(keys.draw, answers))
        if len(together := _flowed([*digits, *items, *controls], width)) == 1:
            yield Layout(together, [])
        rows = _flowed(items, width)
        rows = rows if len(rows) == 1 or len(items) <= _FEW or digits else grid(items, width)
        # The digits come first, so that they stay in one place while the other answers change.
        yield _layout(foot + rows, []) if digits else _layout(rows, foot)


def _layout(rows: list[Spans], foot: list[Spans]) -> Layout:
    lit = [n for n, row in enumerate(rows) if any(isinstance(s.tap, Action) and s.tap.lit for s in row)]
    return Layout(rows, foot, range(lit[0], lit[-1] + 1) if lit else None)


def _flowed(items: Sequence[Spans], width: int) -> list[Spans]:
    return min((flow(items, width, between) for between in (3, 2)), key=len)


def _only(answer: Action, keys: Keys) -> Spans:
    """A lone answer that Enter takes needs no other key."""
    cap, *label = keys.draw(answer)
    return [cap._replace(text=" Enter ") if answer is keys.entered else cap, *label]


def _digits(question: Question) -> list[Spans]:
    if not question.digits:
        return []
    caps = [
        Span(f" {digit.label} ", "bold paper on-accent" if digit.ticked else "bold accent on-raised", digit)
        for digit in question.digits
    ]
    if len(caps) > _ROOMY_DIGITS:
        caps = [*(cap._replace(text=cap.text[:-1]) for cap in caps[:-1]), caps[-1]]
    return [[*caps, Span(f" {capital(question.unit)}" if question.unit else "")]]


def _list(answers: Sequence[Action], keys: Keys, width: int, wrapped: bool) -> list[Spans]:
    """An answer a row, under the heading of its group."""
    items = [keys.draw(answer, in_a_list=True) for answer in answers]
    noted = [width_of(item) for item, answer in zip(items, answers, strict=True) if answer.note]
    column = max((each for each in noted if each <= width * 3 // 5), default=0) + 2
    rows: list[Spans] = []
    group = ""
    for answer, item in zip(answers, items, strict=True):
        if answer.group and answer.group != group:
            rows.append(draw_rule(answer.group, width, "muted"))
        group, note = answer.group, [Span(answer.note, "" if answer.lit else "muted")]
        lead = [*item, gap(max(2, column - width_of(item)))]
        if not (wrapped or answer.lit) and width_of(item) <= width:
            drawn = [clip(lead + note if answer.note else item, width)]
        elif answer.note and width_of(lead) <= column:
            drawn = wrap(note, width, lead)
        else:
            drawn = wrap([item[-1], gap(2), *note], width, item[:-1])
        if answer is keys.entered and width_of(drawn[0] + _ENTER) <= width:
            drawn[0] = spread(drawn[0], _ENTER, width)
        rows += [over(fit(row, width), "on-raised" if answer.lit else "", answer) for row in drawn]
    return rows
