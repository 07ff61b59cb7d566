"""A step of a game: its heading, its story, and the table."""

from collections.abc import Iterator

from rival.engine.panels import Panel, Result, Track, View
from rival.ui.pages.sheet import Step
from rival.ui.web.drawing.blocks import draw_said
from rival.ui.web.drawing.elements import Element, element, optional
from rival.ui.web.drawing.icons import emblem
from rival.ui.web.drawing.panels import draw_chip_row, draw_panel

_TICKER = 4
"""Lines on show while chips turn up one at a time. The whole story follows."""


def draw_heading(view: View) -> Iterator[Element]:
    first, *rest = view.heading
    yield element("h1", first, optional("small", " · ".join(rest)))
    scores = (_tally(each.name, each.value, each.unit, each.tone) for each in view.scores)
    yield element("div.scores", scores, (_tally(name, value) for name, value in view.stats))


def _tally(name: str, value: int | str, unit: str = "", tone: str = "plain") -> Element:
    return element(
        "p", element("small", name), element("b", str(value), optional("small", unit)), data_tone=tone
    )


def _is_headline(panel: Panel) -> bool:
    return isinstance(panel, Result) or (isinstance(panel, Track) and panel.large)


def draw_headline(view: View) -> list[Element]:
    """A battle's strengths, or a final score."""
    return [draw_panel(panel) for panel in view.panels if _is_headline(panel)]


def draw_story(step: Step, is_paced: bool) -> tuple[Element, Element]:
    """What is told up to the last order, and the rest. A result starts with its orders and its receipt."""
    event, lines = step.view.event, list(step.said[-_TICKER:] if is_paced else step.said)
    end = len(lines)
    if event:
        lines.sort(key=lambda line: (not line.order, not line.tally))
        end = sum(bool(line.order or line.tally) for line in lines)
    cut = max((place for place, line in enumerate(lines, 1) if line.order), default=0)
    banner = element("p.event", event.text, data_tone=event.tone) if event else None
    remark = _remark(step) if step.remark else None
    orders = element("div.told", banner, draw_said(lines[:cut]), aria_live="polite", data_undone=step.rewound)
    news = element("div.told", draw_said(lines[cut:end]), remark, draw_said(lines[end:]), aria_live="polite")
    return orders, news


def _remark(step: Step) -> Element:
    opponent = step.opponent
    words = element("q", element("span.unseen", f"{opponent.name}: "), step.remark)
    return element("p.remark", emblem(opponent.emblem), words, data_tone=opponent.tone)


def draw_table(step: Step, wide: bool, subject: Panel | None) -> Iterator[Element]:
    """The cards come first: the player has the rest in front of them. A question shows its own `subject`."""
    view = step.view
    panels = [each for each in (*view.left, *view.middle, *view.right, *view.top) if not _is_headline(each)]
    others = [panel for panel in panels if not (subject and panel.title == subject.title)]
    yield element("div.panels", (draw_panel(panel, brief=not wide) for panel in others))
    if view.strip:
        yield element("div.strip", draw_chip_row(view.strip))
    if wide:
        titles = {panel.title for panel in panels}
        yield element("div.panels", (draw_panel(panel) for panel in view.more if panel.title not in titles))
