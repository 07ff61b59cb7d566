"""The play screen: how the panels, the lines and the question share the room.

Orders and the question come first. Reasons give way, then old news, then the lower panels, then all panels;
what still does not fit is read a page at a time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rival.engine.automaton import Summary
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
from rival.ui.app.drawing.play.question import draw_airy_question, draw_question, in_well
from rival.ui.app.drawing.room import NARROW, WIDE
from rival.ui.app.drawing.spans import Span, Spans, beside, fill, gap
from rival.ui.app.paging import Message, Pager

_TALK_ROWS, _TOUCH_TALK_ROWS = 11, 19
"""What the lines and the question keep for themselves before more panels are added."""
_MOST_TALK_ROWS = 18
"""On a very tall screen the question stays this near to the panels."""


@dataclass(eq=False, repr=False)
class StepView:
    """All that the play screen shows of one step."""

    board: Board
    reading: Pager
    answering: Answering
    echo: tuple[str, str] | None = None
    """The question and the answer that led here."""
    hint: str = ""
    result: Summary | None = None
    hint_shown: bool = False
    panel_shown: bool = False
    """The drawing sets these two."""


class Look(NamedTuple):
    touch: bool
    keys: Sequence[Button]
    """The foot of the screen, the most needed first."""
    tab: int = 0
    log: Sequence[Message] = ()
    too_soon: bool = False
    """The last key was ignored."""


def draw_play(scene: StepView, look: Look, width: int, height: int) -> list[Spans]:
    heading, foot = draw_heading(scene.board.view, width), _foot(look, width)
    room = height - len(heading) - len(foot)
    side = min(56, width // 3) if width >= WIDE else 0
    body = fill(_body(scene, look, width - side, room), room)
    if side:
        fresh = sum(line.kind != "notice" for line in scene.reading.lines)
        body = beside((body, width - side), (draw_log(look.log, fresh, side, room), side))
    return heading + body + foot


_FOOT_ORDER = "undo redo why effect correct rules panels odds timeline log help palette menu"


def _foot(look: Look, width: int) -> list[Spans]:
    """As many of the keys as fit on one row, or in one band of targets."""
    if look.too_soon and not look.touch:
        return [[Span(" Too soon: read, then press again.", "bold orange")]]
    for count in range(len(look.keys), 0, -1):
        keys = sorted(look.keys[:count], key=lambda key: _FOOT_ORDER.find(key.tap[3:]))
        need = sum(len(key.label) + (3 if look.touch else len(key.key) + 3) for key in keys)
        if need <= width:
            return draw_key_bar(keys, width, look.touch)
    return []


def _body(scene: StepView, look: Look, width: int, room: int) -> list[Spans]:
    reading, narrow = scene.reading, width < NARROW
    reading.next_page = None
    for panels, talk, hinted in _arrangements(scene, look, width, room):
        scene.hint_shown |= hinted
        scene.panel_shown = len(panels) > (3 if look.touch else 1)
        reading.asked_at = (width, room)
        spare = room - len(panels) - len(talk.lines) - len(talk.question)
        if scene.result and spare >= 3:
            talk = talk._replace(lines=_with_result(talk.lines, scene.result, width, spare))
        elif scene.echo and spare and not reading.page_ends:
            talk = talk._replace(lines=[draw_echo(*scene.echo, width), *talk.lines])
        spare = room - len(panels) - len(talk.lines) - len(talk.question)
        if not panels and not look.touch:
            question = talk.question
            if spare > 4:
                question = draw_airy_question(scene.answering, width, len(question) + spare - 1, False).rows
            return talk.lines + fill([], min(1, spare)) + question
        if not narrow:
            padding = in_well([[]], width) if spare >= 4 else []
            between = fill([], min(1, spare))
            rows = talk.lines + between + padding + talk.question + padding
            return panels + fill([], min(room - len(panels), _MOST_TALK_ROWS) - len(rows)) + rows
        return fill([], spare - 1) + talk.lines + fill([], min(1, spare)) + talk.question + panels
    scene.panel_shown = False
    if reading.unread and reading.asked_at != (width, room):
        return _page(reading, width, room, look.touch)
    question = draw_question(scene.answering, width, room, look.touch).rows
    lines = draw_tail(reading.unread, width, room - len(question))
    return lines + fill([], room - len(lines) - len(question)) + question


def _with_result(lines: list[Spans], result: Summary, width: int, spare: int) -> list[Spans]:
    return lines + fill([], (spare - 3) // 2) + draw_result(result, width)


class _Talk(NamedTuple):
    lines: list[Spans]
    question: list[Spans]


def _arrangements(
    scene: StepView, look: Look, width: int, room: int
) -> Iterator[tuple[list[Spans], _Talk, bool]]:
    """The ways in which all fits, the best first: the panels, the talk, and whether that has the hint."""
    hint = draw_hint(scene.hint, width) if scene.hint else []

    def boards() -> Iterator[list[Spans]]:
        spare = room - (_TOUCH_TALK_ROWS if look.touch else _TALK_ROWS)
        if width < NARROW:
            return scene.board.tabbed(look.tab, width, look.touch, spare)
        return scene.board.columns(width, None if scene.result else spare)

    for extra in [hint, []] if hint else [hint]:
        for panels in boards():
            if extra and not panels and scene.board.tabs and width >= NARROW:
                break  # A hint is not worth the whole board. It waits for a quieter step.
            if talk := _talk(scene, width, room - len(panels) - len(extra), look.touch, bool(panels)):
                yield panels, talk._replace(lines=talk.lines + extra), bool(extra)
    # A list too long for any screen is paged, and need not push the lines onto a page of their own.
    lines = draw_whole(scene.reading.unread, width, room // 3)
    question = draw_question(scene.answering, width, room - len(lines), look.touch).rows
    if len(lines) <= room // 3 and len(lines) + len(question) <= room:
        yield [], _Talk(lines, question), False


def _talk(scene: StepView, width: int, room: int, touch: bool, abridge: bool) -> _Talk | None:
    unread = scene.reading.unread
    for draw in (draw_whole, draw_abridged) if abridge else (draw_whole,):
        least = len(draw(unread, width, 0))
        if least < room:
            question = draw_question(scene.answering, width, room - least, touch)
            if question.whole and len(question.rows) <= room - least:
                return _Talk(draw(unread, width, room - len(question.rows)), question.rows)
    return None


def _page(reading: Pager, width: int, room: int, touch: bool) -> list[Spans]:
    unread = reading.unread
    tall = 3 if touch else 1
    rows, count = draw_page(unread, width, room - tall)
    reading.next_page = len(reading.lines) - len(unread) + count
    rest = f"{len(unread) - count} more to read" if count < len(unread) else "then the question"
    if touch:
        turn = draw_targets([Button("", "Read on", "more", True, rest)], width - 3)
    else:
        turn = [[*draw_key(Button("Enter", "Read on", "more", True)), gap(2), Span(rest, "muted")]]
    return fill(rows, room - tall) + in_well(turn, width)
