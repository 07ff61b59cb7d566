"""A whole sheet: its heading, what is to be read, its list or question, and its foot."""

from collections.abc import Sequence
from typing import NamedTuple

from rival.ui.pages.sheet import Action, Sheet, Step
from rival.ui.web.drawing.blocks import draw_blocks
from rival.ui.web.drawing.controls import Controls, shown
from rival.ui.web.drawing.elements import Element, element, optional
from rival.ui.web.drawing.icons import icon
from rival.ui.web.drawing.panels import draw_panel
from rival.ui.web.drawing.question import draw_question
from rival.ui.web.drawing.step import draw_heading, draw_headline, draw_story, draw_table


class Shape(NamedTuple):
    """Of the screen."""

    wide: bool = False
    """It has room for a preview beside a list, and for every panel whole."""
    sideways: bool = False
    """A game's table stands beside its question."""


class _Parts(NamedTuple):
    lead: list[Element]
    """The question never covers it."""
    news: list[Element]
    """It scrolls from under the question, or on a cramped screen stands before it."""
    behind: list[Element]
    """It scrolls from under the question, or on a cramped screen stands after it."""
    side: list[Element] | None = None


def draw_sheet(sheet: Sheet, controls: Controls, shape: Shape) -> list[Element]:
    question = sheet.question
    lead, news, behind, side = (
        _game(sheet, sheet.step, shape) if sheet.step else _page(sheet, controls, shape)
    )
    main = element(
        "main.game" if sheet.step else "main",
        element("div.lead", *lead),
        element(
            "div.rest",
            element("div.latest", *news),
            element("div.behind", *behind),
            draw_question(question, sheet.field, controls) if question else None,
        ),
        tabindex=0,
        data_from_end=sheet.from_end,
    )
    notices = (element("p", notice.text, data_tone=notice.tone) for notice in sheet.notices)
    name = "The table" if sheet.step else "Preview"
    return [
        _header(sheet),
        element("div.notices", notices, role="status"),
        main,
        element("section.side", iter(side or ()), aria_label=name, tabindex=0, hidden=side is None),
        _foot(sheet, controls, shape),
    ]


def _subject(sheet: Sheet) -> list[Element]:
    return [draw_panel(sheet.question.panel)] if sheet.question and sheet.question.panel else []


def _page(sheet: Sheet, controls: Controls, shape: Shape) -> _Parts:
    """The field comes first, since it would lose the keyboard if it moved."""
    field = [controls.field(sheet.field, sheet.field.search)] if sheet.field and not sheet.question else []
    lead = [*field, *draw_blocks(sheet.blocks, controls), *_subject(sheet)]
    preview = list(draw_blocks(sheet.beside(), controls)) if sheet.beside and shape.wide else None
    return _Parts(lead, [], list(controls.rows(sheet.items, pointed=preview is not None)), preview)


def _game(sheet: Sheet, step: Step, shape: Shape) -> _Parts:
    headline, subject = draw_headline(step.view), _subject(sheet)
    orders, news = draw_story(step, is_paced=sheet.wake is not None)
    hint = sheet.question and sheet.question.hint
    hints = [element("p.hint", icon("help"), hint)] if hint else []
    table = list(draw_table(step, shape.wide, sheet.question.panel if sheet.question else None))
    if not shape.sideways:
        return _Parts([*headline, orders, *subject], [news], [*hints, *table])
    if headline or subject or shape.wide:
        return _Parts([orders], [news], hints, [*subject, *headline, *table])
    return _Parts([], [], [], [orders, news, *hints, *table])  # A pad may need the whole height.


def _header(sheet: Sheet) -> Element:
    title = element("h1", sheet.title, optional("small", sheet.aside))
    if sheet.cover:
        return element("header.cover", element("img", src="icon.svg", alt=""), title)
    picture = icon("menu" if sheet.step else "back")
    back = element("button.back", picture, aria_label=sheet.back, title=sheet.back, data_back=True)
    return element(
        "header", back if sheet.back else None, draw_heading(sheet.step.view) if sheet.step else title
    )


def _foot(sheet: Sheet, controls: Controls, shape: Shape) -> Element:
    actions = shown(sheet.actions)
    if sheet.step:
        actions = _most_needed(actions, 8 if shape.wide else 5)
    if len(actions) < 4:
        return element("nav.keys", map(controls.key, actions), aria_label="Actions")
    tools = (controls.button(it, "button", icon(it.icon), element("span.name", it.label)) for it in actions)
    return element("nav.tools", tools, aria_label="Actions")


def _most_needed(actions: Sequence[Action], room: int) -> list[Action]:
    """More leads to the rest, and is always last. After an undo, Redo takes the place before it."""
    last = [action for action in actions if action.icon == "redo" and not action.idle]
    last += [action for action in actions if action.icon == "more"]
    others = [action for action in actions if action.icon not in ("redo", "more")]
    return others[: room - len(last)] + last
