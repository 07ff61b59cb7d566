"""Large letters: the name on the menu, and figures that can be read from across a table."""

from collections.abc import Sequence

from rich.cells import cell_len

from rival.engine.panels import Score
from rival.ui.app.drawing.spans import Span, Spans, centre, fill, fit, gap, spread, width_of

_NAME = (
    ("██▀▀█▄", "▀██▀", "██   ██", "▄█▀▀█▄", "██   "),
    ("██▄▄█▀", " ██ ", "██▄ ▄██", "██▄▄██", "██   "),
    ("██ ▀█▄", " ██ ", " ▀█▄█▀ ", "██  ██", "██   "),
    ("▀▀  ▀▀", "▀▀▀▀", "   ▀   ", "▀▀  ▀▀", "▀▀▀▀▀"),
)
_NAME_INKS = ("rival", "orange", "accent", "teal", "you")
_FIGURES = (
    " ###    ##  ####  ####  ## ## #####  ###  #####  ###   ###       ",
    "## ##  ###     ##    ## ## ## ##    ##       ## ## ## ## ##      ",
    "## ##   ##     ##    ## ## ## ####  ####     ## ## ## ## ##      ",
    "## ##   ##   ###   ###  #####    ## ## ##   ##   ###   ####  ### ",
    "## ##   ##  ##       ##    ##    ## ## ##  ##   ## ##    ##      ",
    "## ##   ##  ##       ##    ##    ## ## ##  ##   ## ##    ##      ",
    " ###   #### ##### ####     ## ####   ###   ##    ###   ###       ",
)
_HALVES = {"  ": " ", "# ": "▀", " #": "▄", "##": "█"}
_FIGURE = 5
TWO_FIGURES = 2 * _FIGURE + 1


def draw_name(width: int) -> list[Spans]:
    return [
        centre([Span(f"{part} ", ink) for part, ink in zip(row, _NAME_INKS, strict=True)], width)
        for row in _NAME
    ]


def draw_number(number: int, ink: str, low: bool = False) -> list[Spans]:
    """Four rows, of two dots to a cell. The spare half row is underneath, or for a `low` number on top."""
    places = ["0123456789-".index(figure) * (_FIGURE + 1) for figure in str(number)]
    dots = [" ".join(row[place : place + _FIGURE] for place in places) for row in _FIGURES]
    dots.insert(0 if low else len(dots), " " * len(dots[0]))
    return [
        [Span("".join(_HALVES[a + b] for a, b in zip(upper, lower, strict=True)), ink)]
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def draw_scores(scores: Sequence[Score], width: int, emblem: Sequence[str] = ()) -> list[Spans]:
    """One or two, with the first name before them and the second after, or else with both underneath."""
    numbers = [draw_number(score.value, score.tone, low=True) for score in scores[:2]]
    before, after = fill([[Span(score.name, f"bold {score.tone}")] for score in scores[:2]], 2)
    after = after or [Span(score.unit, "muted") for score in scores]
    rows = [list(row) for row in numbers[0]] if numbers else []
    for place, row in enumerate(numbers[1] if numbers[1:] else ()):
        rows[place] += [Span("  to  " if place == 2 else " " * 6, "muted"), *row]
    side = (width - max(map(width_of, rows), default=0)) // 2 - 2
    if side < max(width_of(before), width_of(after)):
        names = spread(before, after, width) if after else before
        return [centre(row, width) for row in (*rows, names)]
    if not (emblem and cell_len(emblem[0]) + 2 + width_of(before) <= side):
        emblem = ()
    drawn = []
    for place, row in enumerate(rows):
        first, second = (before, after) if place == 2 else ([gap(width_of(before))], [])
        picture = [Span(part, "rival") for part in emblem[place - 1 : place]]
        left = spread([], [*picture, gap(2 * len(picture)), *first], side)
        drawn.append(centre([*left, gap(2), *row, gap(2), *fit(second, side)], width))
    return drawn
