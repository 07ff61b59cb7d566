"""The top of the play screen: where the game stands, and the scores."""

from collections.abc import Sequence

from rival.engine.panels import Score, View
from rival.ui.app.drawing.panes import NARROW
from rival.ui.app.drawing.spans import Span, Spans, fit, gap, over, spread, width_of
from rival.ui.app.drawing.taps import Command

_DOT = Span(" · ", "muted")


def draw_heading(view: View, width: int) -> list[Spans]:
    """One row, or two where a narrow screen needs them."""
    numbers = _dotted(list(map(_score, view.scores)))
    for name, value in view.stats:
        numbers += [Span(f"  {name} ", "muted"), Span(str(value), "bold")]
    parts, numbers = _parts(view), [*numbers, gap(1)]
    if width >= NARROW or width_of(_dotted(parts) + numbers) < width:
        rows = [spread(_latest(parts, width - width_of(numbers) - 1), numbers, width)]
    else:
        rows = [_latest(parts, width), spread([], numbers, width)]
    return [over(fit(row, width), "on-raised", Command("table")) for row in rows]


def _score(score: Score) -> Spans:
    unit = Span(score.unit and f" {score.unit}", "muted")
    return [Span(f"{score.name} ", score.tone), Span(str(score.value), f"bold {score.tone}"), unit]


def _parts(view: View) -> list[Spans]:
    first, *rest = [part for part in view.heading if part] or [""]
    return [[Span(f" {first}", "bold accent")], *([Span(part)] for part in rest)]


def _latest(parts: list[Spans], width: int) -> Spans:
    """The last part says most about this moment, so the middle ones give way."""
    while len(parts) > 2 and width_of(_dotted(parts)) > width:
        parts = [parts[0], *parts[2:]]
    return _dotted(parts)


def _dotted(parts: Sequence[Spans]) -> Spans:
    return [span for part in parts for span in (_DOT, *part)][1:]
