"""A question, with its answers under the thumb."""

from collections.abc import Iterator, Sequence

from rival.ui.pages.sheet import Action, Field, Question
from rival.ui.web.drawing.blocks import draw_blocks
from rival.ui.web.drawing.controls import Controls, shown
from rival.ui.web.drawing.elements import Element, element, optional
from rival.ui.web.drawing.icons import icon_in
from rival.ui.web.drawing.panels import draw_chip

_DIGITS_ACROSS = 6


def draw_question(question: Question, field: Field | None, controls: Controls) -> Element:
    entered = question.entered
    is_filter = bool(field and field.search and question.layout == "list")
    return element(
        "section.question",
        element(
            "div.asks",
            element("h2", question.text, id="question"),
            optional("p.note", question.note),
            aria_live="polite",
        ),
        controls.field(field, is_filter) if field else None,
        element("div.feedback", draw_blocks(question.feedback, controls), aria_live="polite"),
        element("p.refusal", question.refusal, role="alert", data_tone="bad"),
        None if entered is None else element("p.entered", map(draw_chip, entered), role="status"),
        _keys(question, controls, typing=bool(field and not is_filter)),
        aria_labelledby="question",
        data_id=question.id,
        data_long=bool(field) or question.layout == "list",
        data_tone=question.whose or "plain",
    )


def _keys(question: Question, controls: Controls, typing: bool) -> Iterator[Element]:
    """A question grows upwards from the foot, so what must stay put comes last."""
    answers, others = shown(question.answers), shown(question.controls)
    if question.digits and question.layout != "cards":
        yield from _number_pad(question, answers + others, controls)
        return
    yield _answers(question, answers, controls, typing)
    if question.digits:
        yield element("div.digits", optional("span.unit", question.unit), _digits(question.digits, controls))
    yield element("div.keys.controls", map(controls.key, others))


def _digits(digits: Sequence[Action], controls: Controls) -> Element:
    across = len(digits) if len(digits) <= _DIGITS_ACROSS else (len(digits) + 1) // 2
    keys = (controls.button(digit, "button.key", digit.label) for digit in digits)
    return element("div.numerals", keys, style=f"--across:{across}")


def _number_pad(question: Question, others: list[Action], controls: Controls) -> Iterator[Element]:
    """Beside two rows of digits stand two short, harmless answers. A coloured one always has the top row."""
    digits = question.digits
    if question.entered is None:  # One tap answers, so the usual answer can stand in its digit's place.
        labelled = {each.label: each for each in others}
        digits = [labelled.get(digit.label, digit) for digit in digits]
        others = [each for each in others if each not in digits]
    short = [each for each in others if len(each.label) <= 8 and each.tone != "bad"]
    beside = sorted(short[:2] if digits[_DIGITS_ACROSS:] else [], key=lambda each: each.tone == "plain")
    above = [each for each in others if each not in beside]
    yield element("div.keys.minor", map(controls.key, above))
    yield element("div.digits", _digits(digits, controls), element("div.keys", map(controls.key, beside)))


def _answers(question: Question, answers: Sequence[Action], controls: Controls, typing: bool) -> Element:
    match question.layout:
        case "list" if typing:
            ways = element("div.keys.whole", (controls.key(each) for each in answers if not each.group))
            return element("div.answers", ways, controls.rows([each for each in answers if each.group]))
        case "list":
            return element("div.answers", controls.rows(answers))
        case "pad":
            keys = (controls.button(each, "button.key", icon_in(each.label), each.label) for each in answers)
            return element("div.pad", keys)
        case "cards":
            return element("div.keys", (_card(answer, controls) for answer in answers))
    return element(f"div.keys.{_width(answers)}", map(controls.key, answers))


def _width(answers: Sequence[Action]) -> str:
    if any(len(answer.label) > 24 or len(answer.note) > 48 for answer in answers):
        return "whole"
    is_plain = not any(answer.note or answer.ticked is not None for answer in answers)
    return "third" if is_plain and len(answers) > 4 else "half"


def _card(card: Action, controls: Controls) -> Element:
    halves = element("span.words", element("span.name", card.label), optional("span.lower", card.note))
    picture = icon_in(card.label)
    return controls.button(card, "button.key.known", picture and element("span.badge", picture), halves)
