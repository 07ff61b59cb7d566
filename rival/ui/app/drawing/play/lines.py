"""What was said: orders on a ground of their own, news in plain ink, gains as a receipt, and the log."""

from collections.abc import Sequence
from functools import lru_cache

from rival.engine.lines import Line
from rival.engine.panels import Event, Panel
from rival.ui.app.drawing.panels import draw_frame
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    beside,
    centre,
    clip,
    fill,
    fit,
    gap,
    over,
    spread,
    width_of,
    wrap,
)
from rival.ui.app.drawing.taps import Command
from rival.ui.pages.sheet import Portrait


@lru_cache(maxsize=128)
def draw_line(line: Line, width: int) -> list[Spans]:
    """A tally stands at the right-hand end of the line's last row."""
    marker = Span(" ▶ ", "bold accent") if line.order else Span(" · ", "muted")
    tally = clip([Span(f" {line.tally}", "bold accent")], width // 2) if line.tally else []
    text = [Span(line.text, "bold" if line.order else "")]
    rows = wrap(text, width - 1, [marker])
    if width_of(rows[-1] + tally) >= width:
        rows = wrap(text, width - 1 - width_of(tally), [marker])
    if tally:
        last = [*rows[-1], gap(1)] if width_of(rows[-1] + tally) < width - 1 else rows[-1]
        rows[-1] = spread(last, tally, width - 1, Span("·", "line"))
    return [over(fit(row, width), "on-order" if line.order else "", Command("why")) for row in rows]


def draw_echo(question: str, answer: str, width: int) -> Spans:
    """The last answer, so that a slip of the finger is seen at once."""
    given = [*clip([Span(f"› {answer}", "you")], width // 2), gap(1)]
    room = width - width_of(given) - 6
    if len(question) > room and "?" in question:  # Only the sentence that asks is kept.
        question = f"{question.partition('?')[0].rpartition('. ')[2]}?"
    asked = clip([Span(question, "muted")], room)
    return spread([Span("── ", "line"), *asked, gap(1), *given], [], width, Span("─", "line"))


def draw_event(event: Event, width: int) -> list[Spans]:
    rows = wrap([Span(event.text)], width - 6)
    if len(rows) == 1:
        rows = [[Span("★ "), *rows[0], Span(" ★")]]
    return [over(centre(row, width), f"bold paper on-{event.tone}") for row in rows]


def draw_remark(words: str, opponent: Portrait, width: int, room: int) -> list[Spans]:
    """Beside its emblem, if there is room."""
    if not words:
        return []
    said = [Span(f"“{words}”", "italic rival")]
    if not 0 < len(opponent.emblem) < room:
        return wrap(said, width - 1, [Span(f" {opponent.name}: ", "bold rival")])
    emblem = [[gap(1), Span(row, "rival")] for row in opponent.emblem]
    left = width_of(emblem[0]) + 2
    return beside((emblem, left), ([[], *wrap(said, width - left - 1)], width - left))


def draw_hint(hint: str, width: int) -> list[Spans]:
    if not hint:
        return []
    rows = wrap([Span(hint, "teal")], width - 1, [Span(" Hint ", "bold paper on-teal"), gap(1)])
    return [over(row, tap=Command("help")) for row in rows]


@lru_cache(maxsize=128)
def _logged(line: Line, width: int, fresh: bool) -> list[Spans]:
    marker = Span("▶ ", "accent") if line.order else Span("· ", "muted")
    return wrap([Span(line.text, "" if fresh else "muted")], width, [marker])


def draw_log(lines: Sequence[Line], fresh: int, width: int, height: int) -> list[Spans]:
    """A column of the latest lines, of which the last `fresh` belong to this step."""
    rows: list[Spans] = []
    for age, line in enumerate(reversed(lines)):
        if len(rows) >= height:
            break
        rows[:0] = _logged(line, width - 4, age < fresh)
    rows = fill(rows[max(0, len(rows) - height + 2) :], height - 2)
    return [over(row, tap=Command("log")) for row in draw_frame(Panel(title="Log"), rows, width - 4)]
