"""What was said: orders on a ground of their own, news in plain ink, and the log."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rival.engine.panels import Event
from rival.ui.app import actions
from rival.ui.app.drawing.room import keyless
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    beside,
    centre,
    clip,
    fit,
    gap,
    over,
    spread,
    width_of,
    wrap,
)
from rival.ui.app.paging import Message

_LOOKS = {
    "order": (Span(" ▶ ", "bold accent"), "bold", "on-order"),
    "notice": (Span(" ! ", "bold bad"), "bold bad", "on-well"),
    "news": (Span(" · ", "muted"), "", ""),
}


class Persona(NamedTuple):
    name: str = ""
    noun: str = ""
    """What the rulebook calls it."""
    tone: str = "rival"
    emblem: Sequence[str] = ()


@lru_cache(maxsize=48)
def draw_line(line: Message, width: int) -> list[Spans]:
    marker, ink, ground = _LOOKS[line.kind]
    rows = wrap([Span(line.text, ink)], width - 1, [marker])
    return [over(fit(row, width), ground, actions.tap("why")) for row in rows]


def draw_whole(lines: Iterable[Message], width: int) -> list[Spans]:
    return [row for line in lines for row in draw_line(line, width)]


def draw_abridged(lines: Sequence[Message], width: int, room: int) -> list[Spans]:
    """Leave out the oldest news until the rest fits. Orders, and the latest news, always stay."""
    rows = draw_whole(lines, width)
    news = [place for place, line in enumerate(lines) if line.kind == "news"]
    for cut in range(2, len(news)):
        if len(rows) <= room:
            break
        kept = (line for place, line in enumerate(lines) if place not in news[:cut])
        rows = [_left_out(cut, width), *draw_whole(kept, width)]
    return rows


def _left_out(number: int, width: int) -> Spans:
    words = Span(f" … {number} lines of news are in the Log ", "italic muted")
    return over(clip([words, Span("" if keyless() else "F7", "accent")], width), tap=actions.tap("log"))


def draw_page(lines: Sequence[Message], width: int, room: int) -> tuple[list[Spans], int]:
    """As many whole lines as fit, and how many that is."""
    rows: list[Spans] = []
    for number, line in enumerate(lines):
        drawn = draw_line(line, width)
        if number and len(rows) + len(drawn) > room:
            return rows, number
        rows += drawn
    return rows, len(lines)


def draw_echo(question: str, answer: str, width: int) -> Spans:
    """The last answer, so that a slip of the finger is seen at once."""
    given = clip([Span(f"› {answer} ", "you")], width // 2)
    room = width - width_of(given) - 6
    if len(question) > room and "?" in question:  # Only the sentence that asks is kept.
        question = f"{question.partition('?')[0].rpartition('. ')[2]}?"
    asked = clip([Span(question, "muted")], room)
    return spread([Span("── ", "line"), *asked, gap(1), *given], [], width, Span("─", "line"))


def draw_event(event: Event, width: int, tall: bool) -> list[Spans]:
    rows = wrap([Span(event.text)], width - 6)
    if len(rows) == 1:
        rows = [[Span("★ "), *rows[0], Span(" ★")]]
    band = [over(centre(row, width), f"bold paper on-{event.tone}") for row in rows]
    return [[Span("▄" * width, event.tone)], *band, [Span("▀" * width, event.tone)]] if tall else band


def draw_voice(words: str, opponent: Persona, width: int, room: int) -> list[Spans]:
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
    rows = (
        wrap([Span(hint, "teal")], width - 1, [Span(" Hint ", "bold paper on-teal"), gap(1)]) if hint else []
    )
    return [over(row, tap=actions.tap("help")) for row in rows]


@lru_cache(maxsize=128)
def draw_logged(line: Message, width: int, fresh: bool) -> list[Spans]:
    marker = Span("▶ ", "accent") if line.kind == "order" else Span("· ", "muted")
    return wrap([Span(line.text, "" if fresh else "muted")], width, [marker])


def draw_log(lines: Sequence[Message], fresh: int, width: int, height: int) -> list[Spans]:
    """A column of the latest lines, of which the last `fresh` belong to this step."""
    rows: list[Spans] = []
    for age, line in enumerate(reversed(lines)):
        if len(rows) >= height:
            break
        rows[:0] = draw_logged(line, width - 4, age < fresh)
    rows = rows[max(0, len(rows) - height + 2) :]
    rows += [[]] * (height - 2 - len(rows))
    rule, side = Span("─", "line"), Span("│", "line")
    top = spread(
        [Span("╭", "line"), Span(" Log ", "bold", actions.tap("log"))], [Span("╮", "line")], width, rule
    )
    foot = [Span(f"╰{'─' * (width - 2)}╯", "line")]
    return [top, *([side, gap(1), *fit(row, width - 3), side] for row in rows), foot]
