"""The top of the play screen: who, when, and the numbers that always matter."""

from collections.abc import Sequence

from rival.engine.panels import View
from rival.ui.app.drawing.room import NARROW
from rival.ui.app.drawing.spans import Span, Spans, fit, gap, over, spread, width_of


def draw_heading(view: View, width: int) -> list[Spans]:
    first, *rest = [part for part in view.heading if part] or [""]
    who = [Span(f" {first}", "bold accent")]
    if view.pips:
        level, scale = view.pips
        who += [Span(" " + "●" * level, "rival"), Span("○" * (scale - level), "muted")]
    stats, whole = _stats(view.stats), who + _dotted(rest)
    if width_of((whole if width >= NARROW else who) + stats) > width:
        stats = _stats(view.stats, between=" ")
    if width_of(whole + stats) <= width:
        rows = [spread(whole, stats, width)]
    elif width_of(who + stats) <= width:
        rows = [spread(who, stats, width), [gap(1), *_latest(rest, width - 1)]]
    else:
        rows = [whole, stats]
    return [over(fit(row, width), "on-raised") for row in rows]


def _stats(stats: Sequence[tuple[str, int | str]], between: str = "  ") -> Spans:
    pairs = ((Span(f"{between}{name} ", "muted"), Span(str(value), "bold")) for name, value in stats)
    return [*(span for pair in pairs for span in pair), gap(1)]


def _dotted(parts: Sequence[str]) -> Spans:
    return [span for part in parts for span in (Span(" · ", "muted"), Span(part))]


def _latest(parts: Sequence[str], width: int) -> Spans:
    """The narrowest parts say most about this moment, so the middle ones give way."""
    while len(parts) > 2 and width_of(_dotted(parts)[1:]) > width:
        parts = [parts[0], *parts[2:]]
    return _dotted(parts)[1:]
