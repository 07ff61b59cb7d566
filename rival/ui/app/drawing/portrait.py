"""An opponent as the new-game page introduces it."""

from typing import NamedTuple

from rival.engine.panels import Card
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.spans import Span, Spans, beside, wrap
from rival.ui.characters import Character

_EMBLEM = 11
_WIDEST = 60


class Portrait(NamedTuple):
    name: str
    level: str
    record: str
    character: Character | None
    usual_score: int | None
    card: Card | None


def draw_badge(portrait: Portrait, width: int) -> list[Spans]:
    """Its emblem, name, usual score and your record, in about three rows."""
    character = portrait.character
    room = width - _EMBLEM if character else width
    lines = [[Span(portrait.name, f"bold {character.tone if character else 'rival'}")]]
    lines[0].append(Span(f"  {portrait.level}", "muted"))
    if portrait.usual_score is not None:
        lines.append([Span(f"About {portrait.usual_score} VP"), Span(" (simulated)", "muted")])
    lines.append([Span(portrait.record)])
    words = [row for line in lines for row in wrap(line, room)]
    if character is None:
        return words
    return beside(([[Span(row, character.tone)] for row in character.emblem], _EMBLEM), (words, room))


def draw_portrait(portrait: Portrait, width: int) -> list[Spans]:
    width = min(width, _WIDEST)
    rows = [*draw_badge(portrait, width), []]
    if portrait.character and portrait.card and portrait.card.source != "yours":
        rows += wrap([Span(portrait.character.plays, "italic")], width)
    if portrait.card:
        rows += draw_panel(portrait.card, width)
    return rows
