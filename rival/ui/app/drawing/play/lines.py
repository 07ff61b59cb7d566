"""What was said: orders on a ground of their own, news in plain ink, and the log."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from rival.ui.app import actions
from rival.ui.app.drawing.room import keyless
from rival.ui.app.drawing.spans import Span, Spans, clip, fit, gap, over, spread, width_of, wrap
from rival.ui.app.paging import Message

_LOOKS = {
    "order": (Span(" ▶ ", "bold accent"), "bold", "on-order"),
    "notice": (Span(" ! ", "bold bad"), "bold bad", "on-well"),
    "news": (Span(" · ", "muted"), "", ""),
}


@lru_cache(maxsize=48)
def draw_line(line: Message, width: int, reasons: bool = False) -> list[Spans]:
    """Without `reasons`, a reason is shown only where it costs no row."""
    marker, ink, ground = _LOOKS[line.kind]
    text, why = [Span(line.text, ink)], [gap(2), Span(line.why, "italic muted")]
    rows = wrap(text, width - 1, [marker])
    if line.why and width_of(rows[-1] + why) < width:
        rows[-1] += why
    elif line.why and reasons:
        rows += wrap(why[1:], width - 1, [gap(3)])
    return [over(fit(row, width), ground, actions.tap("why")) for row in rows]


def _each(lines: Sequence[Message], width: int, reasons: bool = False) -> list[Spans]:
    return [row for line in lines for row in draw_line(line, width, reasons)]


def _run_together(lines: Sequence[Message]) -> Iterator[Message]:
    for kind, run in groupby(lines, lambda line: line.kind):
        same = list(run)
        if kind == "news" and len(same) > 1:
            yield Message("news", " ".join(line.text for line in same))
        else:
            yield from same


def draw_whole(lines: Sequence[Message], width: int, room: int) -> list[Spans]:
    """Every line, as loosely as `room` allows. The tightest drawing may still be taller."""
    for reasons in (True, False):
        if len(rows := _each(lines, width, reasons)) <= room:
            return rows
    return _each(list(_run_together(lines)), width)


def draw_abridged(lines: Sequence[Message], width: int, room: int) -> list[Spans]:
    """Leave out the oldest news until the rest fits. Orders, and the latest news, always stay."""
    rows = draw_whole(lines, width, room)
    news = [place for place, line in enumerate(lines) if line.kind == "news"]
    for cut in range(2, len(news)):
        if len(rows) <= room:
            break
        kept = [line for place, line in enumerate(lines) if place not in news[:cut]]
        rows = [_left_out(cut, width), *draw_whole(kept, width, room - 1)]
    return rows


def draw_tail(lines: Sequence[Message], width: int, room: int) -> list[Spans]:
    """The end of lines that have been on screen already."""
    rows = draw_abridged(lines, width, room)
    if len(rows) <= room:
        return rows
    return [_left_out(0, width), *rows[len(rows) - room + 1 :]] if room > 0 else []


def _left_out(number: int, width: int) -> Spans:
    words = f" … {number or 'the'} earlier lines are in the Log "
    return over(
        clip([Span(words, "italic muted"), Span("" if keyless() else "F7", "accent")], width),
        tap=actions.tap("log"),
    )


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
    asked = clip([Span(question, "muted")], width - width_of(given) - 6)
    return spread([Span("── ", "line"), *asked, gap(1), *given], [], width, Span("─", "line"))


def draw_hint(hint: str, width: int) -> list[Spans]:
    rows = wrap([Span(hint, "teal")], width - 1, [Span(" Hint ", "bold paper on-teal"), gap(1)])
    way_out = Span("  F9 turns hints off", "muted", actions.tap("settings"))
    if width_of([*rows[-1], way_out]) < width and not keyless():
        rows[-1].append(way_out)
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
