"""Answers that are cards to pick from. An answer's label is the card's upper half, and its note the lower."""

from collections.abc import Sequence

from rival.ui.app.drawing.keys import Keys, draw_cap
from rival.ui.app.drawing.spans import Span, Spans, beside, fill, fit, over, shares, spread, wrap
from rival.ui.pages.sheet import Action

_NARROWEST, _WIDEST = 15, 26


def draw_cards(cards: Sequence[Action], keys: Keys, width: int) -> list[Spans]:
    """Side by side, in rows that are as even as they can be."""
    rows_needed = -(-len(cards) // (width // _NARROWEST))
    across = -(-len(cards) // rows_needed)
    widths = shares(min(width, across * _WIDEST), across)
    rows: list[Spans] = []
    for start in range(0, len(cards), across):
        placed = list(zip(cards[start : start + across], widths, strict=False))
        height = max(len(_face(card, share - 2)) for card, share in placed)
        rows += beside(*((_card(card, keys, share, height), share) for card, share in placed))
    return rows


def _face(card: Action, width: int) -> list[Spans]:
    ink = "italic muted" if card.idle else f"bold {card.tone}" if card.lit else card.tone
    upper = wrap([Span(card.label, ink)], width)
    return [*upper, [Span("╌" * width, "line")], *wrap([Span(card.note, ink)], width)] if card.note else upper


def _card(card: Action, keys: Keys, width: int, height: int) -> list[Spans]:
    ink, inner = "accent" if card.lit else "line", width - 2
    top = spread([draw_cap(keys.name(card), card)], [], inner, Span("─", ink))
    rows = [
        [Span("╭", ink), *top, Span("╮", ink)],
        *([Span("│", ink), *fit(row, inner), Span("│", ink)] for row in fill(_face(card, inner), height)),
        [Span(f"╰{'─' * inner}╯", ink)],
    ]
    return [over(row, tap=card) for row in rows]
