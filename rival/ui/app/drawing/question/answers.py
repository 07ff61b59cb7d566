"""The answers to a question, from the roomiest layout to the leanest."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len

from rival.engine.words import capital
from rival.ui.app.drawing.items import draw_items
from rival.ui.app.drawing.keys import Keys
from rival.ui.app.drawing.question.cards import draw_cards
from rival.ui.app.drawing.spans import Span, Spans, fit, gap, grid, led, over, snug, wrap
from rival.ui.pages.sheet import Action, Question

_FEW = 4
_ROOMY_DIGITS = 6
_HEADED_FROM = 60
Layout = tuple[list[Spans], list[Spans]]
"""The rows of the answers, and those under them that stay in sight if they scroll."""


def layouts(question: Question, keys: Keys, width: int, airy: bool) -> Iterator[Layout]:
    answers, digits = question.answers, _digits(question)
    controls = list(map(keys.draw, question.controls))
    foot = snug([*digits, *controls], width, 3)
    if not answers:
        yield [], foot
    elif question.layout == "pad":
        yield _pad(answers, keys, width), foot
    elif question.layout == "cards":
        yield draw_cards(answers, keys, width), foot
        yield draw_items(answers, keys, width, answers), foot
    elif question.layout == "list" or any(answer.note for answer in answers):
        yield draw_items(answers, keys, width, set(answers)), foot
        yield draw_items(answers, keys, width, {each for each in answers if each.lit or not each.note}), foot
        if question.layout != "list":
            note = [Span(answer.note, "italic muted") for answer in answers if answer.lit and answer.note]
            yield grid(list(map(keys.draw, answers)), width), wrap(note, width) + foot
    else:
        if airy and len(answers) > 2 and not digits:
            yield draw_items(answers, keys, width, answers), foot
        items = [_only(answers[0], keys)] if len(answers) == 1 else list(map(keys.draw, answers))
        if len(together := snug([*digits, *items, *controls], width, 3)) == 1:
            yield together, []
        rows = snug(items, width, 3)
        rows = rows if len(rows) == 1 or len(items) <= _FEW or digits else grid(items, width)
        # The digits come first, so that they stay in one place while the other answers change.
        yield (foot + rows, []) if digits else (rows, foot)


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


def _pad(answers: Sequence[Action], keys: Keys, width: int) -> list[Spans]:
    """A row or two for each group, in columns that are the same whatever has been picked."""
    headings = max(cell_len(answer.group) for answer in answers) + 2 if width >= _HEADED_FROM else 0
    rows: list[Spans] = []
    for name, group in groupby(answers, lambda answer: answer.group):
        cells = grid([_pad_key(answer, keys.name(answer)) for answer in group], width - headings)
        rows += led(fit([Span(name, "muted")], headings), cells)
    return rows


def _pad_key(answer: Action, key: str) -> Spans:
    """The key 2 and the label "2 units" share their figure."""
    label = (answer.short or answer.label).removeprefix(f"{key} ")
    if answer.idle:
        return [Span(f"{key} {label} ", "italic muted", answer)]
    ink = f"bold underline {answer.tone}" if answer.lit else answer.tone
    return over([Span(f"{key} ", "bold accent"), Span(label, ink), gap(1)], tap=answer)
