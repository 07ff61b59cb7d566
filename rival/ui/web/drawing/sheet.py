"""A whole sheet: its heading, what is to be read, its list or question, and its foot."""

from collections.abc import Iterator, Sequence

from rival.engine.panels import Panel, Result, Score, Track
from rival.ui.pages.sheet import Action, Sheet, Step
from rival.ui.web.drawing.blocks import draw_blocks, draw_said
from rival.ui.web.drawing.controls import Controls, shown
from rival.ui.web.drawing.elements import Element, element, optional
from rival.ui.web.drawing.icons import emblem, icon
from rival.ui.web.drawing.panels import draw_chip_row, draw_panel
from rival.ui.web.drawing.question import draw_question

_TICKER = 4
"""Lines on show while chips turn up one at a time. The whole story follows."""
_GAME_FOOT = {False: 5, True: 8}
"""How many of a game's actions are in its foot, by whether the screen is wide."""


def draw_sheet(sheet: Sheet, controls: Controls, wide: bool) -> list[Element]:
    """The question may cover what is `behind` it, which scrolls from under it. It never covers the `lead`."""
    step, question = sheet.step, sheet.question
    lead, behind = _told(step, is_paced=sheet.wake is not None) if step else ([], [])
    lead += draw_blocks(sheet.blocks, controls)
    if question and question.panel:
        lead.append(draw_panel(question.panel))
    if question and question.hint:
        behind.append(element("p.hint", icon("help"), question.hint))
    if step:
        behind += _table(step, wide)
    if sheet.field and not question:
        lead.insert(0, controls.field(sheet.field))  # Were it to move, it would lose the keyboard.
    beside = sheet.beside() if sheet.beside and wide else None
    behind += controls.rows(sheet.items, pointed=beside is not None)
    main = element(
        "main" + ".cover" * sheet.cover + ".game" * bool(step),
        element("div.lead", *lead, aria_live=bool(step) and "polite"),
        element(
            "div.rest",
            element("div.behind", *behind),
            question and draw_question(question, sheet.field, controls),
        ),
        None if beside is None else element("div.beside", draw_blocks(beside, controls), tabindex=0),
        tabindex=0,
        data_from_end=sheet.from_end,
    )
    notices = (element("p", notice.text, data_tone=notice.tone) for notice in sheet.notices)
    return [
        _header(sheet),
        element("div.notices", notices, role="status"),
        main,
        _foot(sheet, controls, wide),
    ]


def _header(sheet: Sheet) -> Element:
    if sheet.cover:
        logo = element("img", src="icon.svg", alt="")
        return element("header.cover", logo, element("h1", sheet.title), element("p", sheet.aside))
    picture = icon("menu" if sheet.step else "back")
    back = (
        element("button.back", picture, aria_label=sheet.back, title=sheet.back, data_back=True)
        if sheet.back
        else None
    )
    if not sheet.step:
        return element("header", back, element("h1", sheet.title, optional("small", sheet.aside)))
    view = sheet.step.view
    first, *rest = view.heading
    scores = [*view.scores, *(Score(name, value) for name, value in view.stats)]  # type: ignore[arg-type]
    tallies = (
        element(
            "p",
            element("small", it.name),
            element("b", str(it.value), optional("small", it.unit)),
            data_tone=it.tone,
        )
        for it in scores
    )
    title = element("h1", first, _pips(view.pips), optional("small", " · ".join(rest)))
    return element("header", back, title, element("div.scores", tallies))


def _pips(pips: tuple[int, int] | None) -> Element | None:
    if not pips:
        return None
    level, most = pips
    beads = (element("i", data_tone=place < level and "gold") for place in range(most))
    return element("span.beads", beads, role="img", aria_label=f"Difficulty {level} of {most}")


def _is_headline(panel: Panel) -> bool:
    return isinstance(panel, Result) or (isinstance(panel, Track) and panel.large)


def _told(step: Step, is_paced: bool) -> tuple[list[Element], list[Element]]:
    """What is told up to the last order, and the rest. A result starts with its orders and its receipt."""
    view, lines = step.view, list(step.said[-_TICKER:] if is_paced else step.said)
    first = [draw_panel(panel) for panel in view.panels if _is_headline(panel)]
    if view.event:
        first.append(element("p.event", view.event.text, data_tone=view.event.tone))
        lines.sort(key=lambda line: (not line.order, not line.tally))
    cut = max((place for place, line in enumerate(lines, 1) if line.order), default=0)
    if cut:
        first.append(element("div.rewound" if step.rewound else "div", draw_said(lines[:cut])))
    # After a result, the remark comes ahead of the draws, which the player has watched.
    end = max(cut, sum(bool(line.order or line.tally) for line in lines)) if view.event else len(lines)
    rest = element(
        "div.told", draw_said(lines[cut:end]), _remark(step), draw_said(lines[end:]), aria_live="polite"
    )
    return first, [rest]


def _remark(step: Step) -> Element | None:
    opponent = step.opponent
    words = element("q", element("span.unseen", f"{opponent.name}: "), step.remark)
    return (
        element("p.remark", emblem(opponent.emblem), words, data_tone=opponent.tone) if step.remark else None
    )


def _table(step: Step, wide: bool) -> Iterator[Element]:
    """The cards come first: the player has the rest in front of them."""
    view = step.view
    panels = [each for each in (*view.left, *view.middle, *view.right, *view.top) if not _is_headline(each)]
    yield element("div.panels", (draw_panel(panel, brief=not wide) for panel in panels))
    if view.strip:
        yield element("div.strip", draw_chip_row(view.strip))
    if wide:
        yield element("div.panels", (draw_panel(panel) for panel in view.more if panel not in panels))
    if step.echo:
        asked, given = step.echo
        yield element("p.echo", asked, " ", element("b", given))


def _foot(sheet: Sheet, controls: Controls, wide: bool) -> Element:
    actions = _game_foot(shown(sheet.actions), wide) if sheet.step else shown(sheet.actions)
    buttons = (
        controls.button(
            action, "button", icon(action.icon), element("span.name", action.label), title=action.note or None
        )
        for action in actions
    )
    return element("nav.tools" if sheet.step else "nav.actions", buttons, aria_label="Actions")


def _game_foot(actions: Sequence[Action], wide: bool) -> list[Action]:
    """More leads to the rest, and is always last."""
    more = [action for action in actions if action.icon == "more"]
    return [action for action in actions if action not in more][: _GAME_FOOT[wide] - 1] + more
