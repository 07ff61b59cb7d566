"""Large letters: the name on the menu, and scores."""

from collections.abc import Sequence

from rich.cells import cell_len

from rival.engine.panels import Score
from rival.ui.app.drawing.spans import Span, Spans, centre, fill, fit, gap, spread, width_of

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


def draw_scores(scores: Sequence[Score], width: int, emblem: Sequence[str] = ()) -> list[Spans]:
    """Figures three rows tall, with the first name before them and the second after."""
    rows = []
    for row in range(3):
        figures = [Span(_figures(score.value, row), f"bold {score.tone}") for score in scores[:2]]
        if figures[1:]:
            figures.insert(1, Span(" to " if row == 1 else "    ", "muted"))
        side = max(0, (width - width_of(figures)) // 2 - 2)
        names = [[Span(score.name if row == 1 else "", f"bold {score.tone}")] for score in scores[:2]]
        before, after = fill(names, 2)
        if emblem and scores and len(emblem[row] + scores[0].name) + 2 <= side:
            before = [Span(emblem[row], "rival"), gap(2), *fit(before, cell_len(scores[0].name))]
        rows.append(centre([*spread([], before, side), gap(2), *figures, gap(2), *fit(after, side)], width))
    return rows
