"""A ruling, as the look-up and the collection show it."""

from rival.session.reference import Ruling
from rival.ui.app.drawing.panels import source_label
from rival.ui.app.drawing.spans import Span, Spans, wrap

MEANINGS = {
    "printed": "from the expansion's rules",
    "reported": "a base-game rule, known second-hand",
    "house": "ours, not the publisher's",
    "yours": "entered by you",
}


def draw_source(source: str, width: int) -> list[Spans]:
    return wrap([source_label(source), Span(f": {MEANINGS.get(source, '')}", "muted")], width)


def draw_ruling(ruling: Ruling, width: int) -> list[Spans]:
    title = wrap([Span(ruling.title, "bold accent")], width)
    return [*title, *draw_source(ruling.source, width), [], *wrap([Span(ruling.text)], width)]
