"""Large letters: the name on the menu, and the final score."""

from rival.engine.automaton import Summary
from rival.ui.app.drawing.spans import Span, Spans, centre, clip, gap

_NAME = (
    ("█▀▀▄", "▀█▀", "█   █", "▄▀▀▄", "█   "),
    ("█▄▄▀", " █ ", "▀▄ ▄▀", "█▄▄█", "█   "),
    ("█  █", "▄█▄", " ▀▄▀ ", "█  █", "█▄▄▄"),
)
_NAME_INKS = ("rival", "orange", "accent", "teal", "you")
_FIGURES = (
    "┏━┓╺┓ ┏━┓┏━┓╻ ╻┏━╸┏━┓┏━┓┏━┓┏━┓   ",
    "┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫╺━╸",
    "┗━┛╺┻╸┗━╸┗━┛  ╹┗━┛┗━┛  ╹┗━┛┗━┛   ",
)


def draw_name(width: int) -> list[Spans]:
    return [
        centre([Span(f" {part} ", ink) for part, ink in zip(row, _NAME_INKS, strict=True)], width)
        for row in _NAME
    ]


def _figures(number: int, row: int) -> str:
    places = ("0123456789-".index(figure) * 3 for figure in str(number))
    return "".join(_FIGURES[row][place : place + 3] for place in places)


def draw_result(summary: Summary, width: int) -> list[Spans]:
    """Your score and the opponent's, three rows tall."""
    if summary.score is None or summary.opponent_score is None:
        return []
    side = width - 12 - 3 * len(f"{summary.score}{summary.opponent_score}")
    yours, theirs = Span("You", "bold you"), clip([Span(summary.opponent, "bold rival")], max(3, side))[0]
    rows = []
    for row in range(3):
        left, right = (name if row == 1 else gap(len(name.text)) for name in (yours, theirs))
        score = [
            Span(_figures(summary.score, row), "bold you"),
            Span(" to " if row == 1 else "    ", "muted"),
            Span(_figures(summary.opponent_score, row), "bold rival"),
        ]
        rows.append(centre([left, gap(2), *score, gap(2), right], width))
    return rows
