"""The play screen: how the panels, the lines and the question share the room.

Orders and the question come first. Reasons give way, then old news, then the lower panels, then all panels;
what still does not fit is read a page at a time.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rival.engine.automaton import Summary
from rival.ui.app import actions
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.buttons import Button, draw_key, draw_key_bar, draw_targets
from rival.ui.app.drawing.lettering import draw_result
from rival.ui.app.drawing.play.board import Board
from rival.ui.app.drawing.play.heading import draw_heading
from rival.ui.app.drawing.play.lines import (
    draw_abridged,
    draw_echo,
    draw_hint,
    draw_log,
    draw_page,
    draw_tail,
    draw_whole,
)
from rival.ui.app.drawing.play.question import Frame, draw_airy_question, draw_question, in_well
from rival.ui.app.drawing.room import NARROW, WIDE
from rival.ui.app.drawing.spans import Span, Spans, beside, fill, gap
from rival.ui.app.paging import Message, Pager, ReadOn
from rival.ui.app.taps import Tap

_TALK_ROWS, _TOUCH_TALK_ROWS = 11, 19
"""What the lines and the question keep for themselves before more panels are added."""
_MOST_TALK_ROWS = 18
"""On a very tall screen the question stays this near to the panels."""
_FOOT_NAMES = "undo redo why effect correct rules panels odds timeline log help palette menu"
_FOOT_ORDER: list[Tap | None] = list(map(actions.tap, _FOOT_NAMES.split()))


class StepView(NamedTuple):
    """All that the play screen shows of one step."""

    board: Board
    reading: Pager
    answering: Answering
    echo: tuple[str, str] | None = None
    """The question and the answer that led here."""
    hint: str = ""
    result: Summary | None = None


class Look(NamedTuple):
    touch: bool
    keys: Sequence[Button]
    """The foot of the screen, the most needed first."""
    tab: int = 0
    log: Sequence[Message] = ()
    too_soon: bool = False
    """The last key was ignored."""


def draw_play(step: StepView, look: Look, width: int, height: int) -> Frame:
    heading, foot = draw_heading(step.board.view, width), _foot(look, width)
    room = height - len(heading) - len(foot)
    side = min(56, width // 3) if width >= WIDE else 0
    frame = _body(step, look, width - side, room)
    body = fill(frame.rows, room)
    if side:
        fresh = sum(line.kind != "notice" for line in step.reading.lines)
        body = beside((body, width - side), (draw_log(look.log, fresh, side, room), side))
    return frame._replace(rows=heading + body + foot)


def _foot(look: Look, width: int) -> list[Spans]:
    if look.too_soon and not look.touch:
        return [[Span(" Too soon: read, then press again.", "bold orange")]]
    for count in range(len(look.keys), 0, -1):
        keys = sorted(look.keys[:count], key=lambda key: _FOOT_ORDER.index(key.tap))
        need = sum(len(key.label) + (3 if look.touch else len(key.key) + 3) for key in keys)
        if need <= width:
            return draw_key_bar(keys, width, look.touch)
    return []


def _body(step: StepView, look: Look, width: int, room: int) -> Frame:
    reading = step.reading
    if found := next(_arrangements(step, look, width, room), None):
        panels, talk, hinted = found
        rows = _arranged(step, panels, talk, look.touch, width, room)
        return talk.question._replace(
            rows=rows, hint_shown=hinted, panel_shown=len(panels) > (3 if look.touch else 1)
        )
    if reading.unread and not reading.read:
        return _page(reading, width, room, look.touch)
    question = draw_question(step.answering, width, room, look.touch)
    spare = room - len(question.rows)
    return question._replace(rows=fill(draw_tail(reading.unread, width, spare), spare) + question.rows)


def _arranged(
    step: StepView, panels: list[Spans], talk: "_Talk", touch: bool, width: int, room: int
) -> list[Spans]:
    lines, question = talk.lines, talk.question.rows
    spare = room - len(panels) - len(lines) - len(question)
    if step.result and spare >= 3:
        lines = lines + fill([], (spare - 3) // 2) + draw_result(step.result, width)
    elif step.echo and spare and not step.reading.page_ends:
        lines = [draw_echo(*step.echo, width), *lines]
    spare = room - len(panels) - len(lines) - len(question)
    lines = lines + fill([], min(1, spare))
    if not panels and not touch:
        if spare > 4:
            question = draw_airy_question(step.answering, width, len(question) + spare - 1, False).rows
        return lines + question
    if width < NARROW:
        return fill([], spare - 1) + lines + question + panels
    padding = in_well([[]], width) if spare >= 4 else []
    rows = lines + padding + question + padding
    return panels + fill([], min(room - len(panels), _MOST_TALK_ROWS) - len(rows)) + rows


class _Talk(NamedTuple):
    lines: list[Spans]
    question: Frame


def _arrangements(
    step: StepView, look: Look, width: int, room: int
) -> Iterator[tuple[list[Spans], _Talk, bool]]:
    """The ways in which all fits, the best first: the panels, the talk, and whether that has the hint."""
    hint = draw_hint(step.hint, width) if step.hint else []

    def boards() -> Iterator[list[Spans]]:
        spare = room - (_TOUCH_TALK_ROWS if look.touch else _TALK_ROWS)
        if width < NARROW:
            return step.board.tabbed(look.tab, width, look.touch, spare)
        return step.board.columns(width, None if step.result else spare)

    for extra in [hint, []] if hint else [hint]:
        for panels in boards():
            if extra and not panels and step.board.tabs and width >= NARROW:
                break  # A hint is not worth the whole board. It waits for a quieter step.
            if talk := _talk(step, width, room - len(panels) - len(extra), look.touch, bool(panels)):
                yield panels, talk._replace(lines=talk.lines + extra), bool(extra)
    # A list too long for any screen is paged, and need not push the lines onto a page of their own.
    lines = draw_whole(step.reading.unread, width, room // 3)
    question = draw_question(step.answering, width, room - len(lines), look.touch)
    if len(lines) <= room // 3 and len(lines) + len(question.rows) <= room:
        yield [], _Talk(lines, question), False


def _talk(step: StepView, width: int, room: int, touch: bool, abridge: bool) -> _Talk | None:
    unread = step.reading.unread
    for draw in (draw_whole, draw_abridged) if abridge else (draw_whole,):
        least = len(draw(unread, width, 0))
        if least < room:
            question = draw_question(step.answering, width, room - least, touch)
            if question.whole and len(question.rows) <= room - least:
                return _Talk(draw(unread, width, room - len(question.rows)), question)
    return None


def _page(reading: Pager, width: int, room: int, touch: bool) -> Frame:
    unread = reading.unread
    tall = 3 if touch else 1
    rows, count = draw_page(unread, width, room - tall)
    rest = f"{len(unread) - count} more to read" if count < len(unread) else "then the question"
    if touch:
        turn = draw_targets([Button("", "Read on", ReadOn(), True, rest)], width - 3)
    else:
        turn = [[*draw_key(Button("Enter", "Read on", ReadOn(), True)), gap(2), Span(rest, "muted")]]
    return Frame(
        fill(rows, room - tall) + in_well(turn, width), next_page=len(reading.lines) - len(unread) + count
    )
