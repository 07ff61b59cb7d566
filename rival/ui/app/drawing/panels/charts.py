"""Upright columns: the odds, and the scores as a game went on."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from rival.engine.panels import Chart, Standings
from rival.ui.app.drawing.spans import Span, Spans, beside, centre, fill, fit, gap, trim

_STANDINGS_HEIGHT = 6
_CHART_HEIGHT, _TALLEST_CHART = 4, 8


def _columns(
    heights: Sequence[tuple[float, str]], top: float, thick: int, each: int, tall: int
) -> list[Spans]:
    eighths = [(ceil(height / (top or 1) * tall * 8), tone) for height, tone in heights]
    return [
        [Span((" ▁▂▃▄▅▆▇█"[max(0, min(8, n - 8 * level))] * thick).ljust(each), tone) for n, tone in eighths]
        for level in reversed(range(tall))
    ]


def draw_standings(chart: Standings, width: int, room: int | None) -> list[Spans]:
    """A column for each side at each stage. Figures too wide to stand apart take a row for each side."""
    stages = chart.stages[-((width + 1) // (_widest(chart) + 1)) :]
    share, sides = (width + 1) // len(stages), max(len(scores) for _, scores in stages)
    each = max(1, min(5, (share - 1) // max(1, sides)))
    abreast = _widest(chart) < each
    thick = each - 1 if abreast else each
    tall = _STANDINGS_HEIGHT if room is None else max(1, room - 1 - (1 if abreast else sides))
    top = max((score.value for _, scores in stages for score in scores), default=0)
    groups = []
    for name, scores in stages:
        rows = _columns([(max(0, score.value), score.tone) for score in scores], top, thick, each, tall)
        figures = [[Span(str(score.value), score.tone)] for score in scores]
        if abreast:
            rows.append([span for figure in figures for span in fit(centre(figure, thick), each)])
        else:
            rows += fill(figures, sides)
        group = [centre(row, share - 1) for row in (*rows, [Span(name, "muted")])]
        groups.append((group, share))
    return [trim([gap((width + 1 - share * len(stages)) // 2), *row], width) for row in beside(*groups)]


def _widest(chart: Standings) -> int:
    return max((len(str(score.value)) for _, scores in chart.stages for score in scores), default=1)


def draw_chart(chart: Chart, width: int, room: int | None = None) -> list[Spans]:
    each = max(1, min(9, width // len(chart.columns)))
    thick = max(1, each - 1)
    tall = _CHART_HEIGHT if room is None else max(1, min(_TALLEST_CHART, room - (2 if chart.figures else 1)))
    heights = [(height, tone) for _, height, tone in chart.columns]
    rows = _columns(heights, max(heights)[0], thick, each, tall)
    labels = ""
    for number, (label, _, _) in enumerate(chart.columns):
        start = number * each + max(0, (thick - cell_len(label)) // 2)
        if label and (not labels or cell_len(labels) < start) and start + cell_len(label) <= width:
            labels += " " * (start - cell_len(labels)) + label
    rows.append([Span(labels, "muted")])
    if chart.figures and max(map(cell_len, chart.figures)) <= thick:
        rows.append([span for figure in chart.figures for span in fit(centre([Span(figure)], thick), each)])
    return rows
