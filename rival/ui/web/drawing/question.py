"""A question, with its answers under the thumb."""

from collections.abc import Iterator, Sequence

from rival.ui.pages.sheet import Action, Field, Question
from rival.ui.web.drawing.blocks import draw_blocks
from rival.ui.web.drawing.controls import Controls, grouped, shown
from rival.ui.web.drawing.elements import Element, element, optional
from rival.ui.web.drawing.icons import icon_in
from rival.ui.web.drawing.panels import draw_chip

_DIGITS_ACROSS = 6
_WIDTHS = {"tiny": 4, "short": 11, "half": 24}
"""The most letters in a label, for each width of button."""


def draw_question(question: Question, field: Field | None, controls: Controls) -> Element:
    entered = question.entered
    is_filter = bool(field and field.search and question.layout == "list")
    return element(
        "section.question" + ".long" * (bool(field) or question.layout == "list"),
        element(
            "div.asks",
            element("h2", question.text, id="question"),
            optional("p.note", question.note),
            aria_live="polite",
        ),
        controls.field(field, is_filter) if field else None,
        element("div.feedback", draw_blocks(question.feedback, controls), aria_live="polite"),
        element("p.refusal", question.refusal, role="alert"),
        None if entered is None else element("p.entered", map(draw_chip, entered), role="status"),
        _keys(question, controls, typing=bool(field and not is_filter)),
        aria_labelledby="question",
        data_id=question.id,
        data_tone=question.whose or "plain",
    )


def _keys(question: Question, controls: Controls, typing: bool) -> Iterator[Element]:
    """A question grows upwards from the foot, so what must stay put comes last."""
    answers, others = shown(question.answers), shown(question.controls)
    if question.digits and question.layout != "cards":
        yield from _number_pad(question.digits, answers + others, controls)
        return
    yield _answers(question, answers, controls, typing)
    if question.digits:
        yield element("div.digits", optional("span.unit", question.unit), _digits(question.digits, controls))
    yield element("div.keys.controls", map(controls.key, others))


def _digits(digits: Sequence[Action], controls: Controls) -> Element:
    across = len(digits) if len(digits) <= _DIGITS_ACROSS else (len(digits) + 1) // 2
    keys = (controls.button(digit, "button.key", digit.label) for digit in digits)
    return element("div.numerals", keys, style=f"--across:{across}")


def _number_pad(digits: Sequence[Action], others: list[Action], controls: Controls) -> Iterator[Element]:
    """Beside two rows of digits stand the first two answers that are short enough."""
    beside = [each for each in others if len(each.label) <= 8][:2] if digits[_DIGITS_ACROSS:] else []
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
            return element("div.answers.pad", _pad(answers, controls))
        case "cards":
            return element("div.answers.keys.half", (_card(answer, controls) for answer in answers))
    longest = max((max(len(answer.label), len(answer.note) // 2) for answer in answers), default=0)
    width = next((name for name, most in _WIDTHS.items() if longest <= most), "whole")
    if width == "half" and len(answers) > 4 and not any(it.note or it.ticked is not None for it in answers):
        width = "third"
    return element(f"div.answers.keys.{width}", map(controls.key, answers))


def _pad(answers: Sequence[Action], controls: Controls) -> Iterator[Element]:
    for group, members in grouped(answers):
        keys = (
            controls.button(each, "button.key", icon_in(each.label), _small_name(each.label))
            for each in members
        )
        yield element("div", keys, role="group", aria_label=group)


def _small_name(label: str) -> Element:
    return element("span.name" + ".narrow" * any(len(word) > 10 for word in label.split()), label)


def _card(card: Action, controls: Controls) -> Element:
    halves = element("span.words", element("span.name", card.label), optional("span.lower", card.note))
    picture = icon_in(card.label)
    return controls.button(card, "button.key.known", picture and element("span.badge", picture), halves)
