"""The engine's panels as pictures: cards, tracks, chips, slots, the ring, charts and results."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from rival.engine.panels import Card, Chart, Chips, Panel, Result, Ring, Slots, Standings, Track
from rival.ui.app.drawing.panels.charts import draw_chart, draw_standings
from rival.ui.app.drawing.panels.contest import draw_contest
from rival.ui.app.drawing.panels.lettering import draw_scores
from rival.ui.app.drawing.panels.pieces import draw_chip, draw_chip_row, draw_legend
from rival.ui.app.drawing.panels.rows import draw_rows
from rival.ui.app.drawing.panels.slots import draw_ring, draw_slots
from rival.ui.app.drawing.panels.tracks import draw_track
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    centre,
    clip,
    fill,
    fit,
    flow,
    gap,
    label_width,
    over,
    spread,
    width_of,
    wrap,
)

FRAME = 2
_SOURCE_INKS = {"printed": "good", "reported": "blue", "house": "orange", "yours": "purple"}


def source_label(source: str) -> Span:
    return Span(source, f"italic {_SOURCE_INKS.get(source, 'muted')}")


@dataclass(frozen=True)
class _Cached:
    """A panel, known by all that it holds. Most are the same from step to step, and measured many times."""

    contents: str
    panel: Panel = field(compare=False)


def draw_panel(
    panel: Panel, width: int, *, height: int | None = None, emblem: Sequence[str] = ()
) -> list[Spans]:
    """A framed panel. Given a height, it is stretched or cut to that. An `emblem` stands in a result."""
    return list(_drawn(_Cached(repr(panel), panel), width, height, tuple(emblem)))


@lru_cache(maxsize=64)
def _drawn(cached: _Cached, width: int, height: int | None, emblem: Sequence[str]) -> list[Spans]:
    panel = cached.panel
    if isinstance(panel, Track) and panel.large:
        rows = draw_contest(panel, width)
        return [fit(row, width) for row in fill(rows, height or len(rows))]
    inner = max(4, width - 4)
    room = None if height is None else height - FRAME
    if isinstance(panel, Result):
        story = [line for row in panel.rows for line in wrap([Span(row.text, row.tone)], inner)]
        body = draw_scores(panel.scores, inner, emblem) + [centre(line, inner) for line in story]
    else:
        body = _picture(panel, inner, None if room is None else room - len(panel.rows))
        body += draw_rows(panel.rows, inner, None if room is None else max(0, room - len(body)))
    framed = draw_frame(panel, body if room is None else fill(body, room), inner)
    return [over(row, "on-card") for row in framed] if isinstance(panel, Card) else framed


def gist_of(panel: Panel) -> Panel:
    """Only what matters now, in the same frame."""
    if not panel.gist:
        return panel
    kind = Card if isinstance(panel, Card) else Panel
    return kind(title=panel.title, source=panel.source, footer=panel.footer, rows=panel.gist, tone=panel.tone)


def draw_within(panel: Panel, width: int, height: int) -> list[Spans]:
    """Just this tall: whole if it fits, and else its gist."""
    if panel.gist and len(draw_panel(panel, width)) > height:
        panel = gist_of(panel)
    return draw_panel(panel, width, height=height)


def draw_frame(panel: Panel, body: list[Spans], inner: int) -> list[Spans]:
    border, ink, title_ink = "╭─╮│╰╯", "line", "bold"
    if isinstance(panel, Card):
        border, ink, title_ink = "╔═╗║╚╝", "accent", "bold accent"
    if panel.tone != "plain":
        ink, title_ink = panel.tone, f"bold {panel.tone}"
    if isinstance(panel, Result):
        border, title_ink = "┏━┓┃┗┛", f"bold paper on-{'accent' if ink == 'line' else ink}"
    top_left, rule, top_right, side, bottom_left, bottom_right = (Span(part, ink) for part in border)
    source = [gap(1), source_label(panel.source), gap(1)] if panel.source else []
    title = over([gap(1), *clip([Span(panel.title)], inner - width_of(source)), gap(1)], title_ink)
    if isinstance(panel, Result):
        title.insert(0, Span(rule.text * ((inner + 2 - width_of(title)) // 2), ink))
    footer = [gap(1), *clip([Span(panel.footer, "muted")], inner - 1), gap(1)] if panel.footer else []
    marks = [mark for slot in panel.slots for mark in slot.marks] if isinstance(panel, Slots) else []
    legend = draw_legend(marks, inner + 1 - width_of(footer))
    return [
        [top_left, *spread(title if panel.title else [], source, inner + 2, rule), top_right],
        *([side, gap(1), *fit(row, inner), gap(1), side] for row in body),
        [bottom_left, *spread(legend, footer, inner + 1, rule), rule, bottom_right],
    ]


def _picture(panel: Panel, width: int, room: int | None) -> list[Spans]:
    """A chart takes the `room` that it is given."""
    match panel:
        case Card():
            return flow(map(draw_chip, panel.chips), width, 0)
        case Track():
            return draw_track(panel, width)
        case Chips():
            labels = label_width([group.label for group in panel.groups], width)
            return [row for group in panel.groups for row in draw_chip_row(group, labels, width)]
        case Slots() if panel.slots:
            return draw_slots(panel.slots, width)
        case Ring() if panel.seats:
            return draw_ring(panel.seats, width)
        case Chart() if panel.columns:
            return draw_chart(panel, width, room)
        case Standings() if panel.stages:
            return draw_standings(panel, width, room)
    return []
