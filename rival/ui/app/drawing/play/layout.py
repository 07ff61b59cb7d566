"""The play screen: how the panels, the lines and the question share the room.

The lines start under the panels, and the question ends on the foot. No line is ever cut. The panels give way
first, and lines that still do not fit are read a page at a time while the question waits.
"""

from dataclasses import replace
from itertools import takewhile

from rival.engine.panels import View
from rival.ui.app.drawing.keys import Keys
from rival.ui.app.drawing.panes import LAST, Pane, Reading
from rival.ui.app.drawing.play.heading import draw_heading
from rival.ui.app.drawing.play.lines import draw_echo, draw_event, draw_hint, draw_line, draw_log, draw_remark
from rival.ui.app.drawing.play.panel_area import PanelArea
from rival.ui.app.drawing.question.question import Asked, draw_question, in_well
from rival.ui.app.drawing.spans import Span, Spans, beside, fill, over, recoloured
from rival.ui.pages.sheet import Sheet

_WIDE = 116
"""From this many columns the log is beside the game."""
_BATTLE_TALK = 9
"""Cards show their gist rather than leave a battle fewer rows, so that they hold still from draw to draw."""
_ROOMY_TALK = 10
"""The rows that are kept for them before a tall screen shows further panels."""
_MOST_GAP = 14
"""On a very tall screen the question stays this near to the lines."""
_LONG_LIST = 12
"""A list that has to scroll anyway needs no more rows than this."""


def draw_play(
    sheet: Sheet, notices: list[Spans], keys: Keys, reading: Reading, width: int, height: int
) -> list[Spans]:
    step = sheet.step
    assert step
    heading = draw_heading(step.view, width)
    room = height - len(heading)
    side = min(56, width // 3) if width >= _WIDE else 0
    notices = notices[: room // 2]
    room -= len(notices)
    body = fill(_body(sheet, keys, reading, width - side, room), room)
    if side:
        log = draw_log(step.log(), 0 if step.rewound else len(step.said), side, room)
        body = beside((body, width - side), (log, side))
    return recoloured(heading + body + notices, "rival", step.opponent.tone)


def _body(sheet: Sheet, keys: Keys, reading: Reading, width: int, room: int) -> list[Spans]:
    """A panel that the question is about stays in its usual place, if it is whole there."""
    step, question = sheet.step, sheet.question
    assert step
    if question and (about := question.panel) and any(each.title == about.title for each in step.view.panels):
        usual = _Body(replace(sheet, question=replace(question, panel=None)), keys, reading, width, room)
        rows = usual.draw()
        if about.title in usual.area.whole:
            return rows
        sheet = replace(sheet, step=replace(step, view=_without(step.view, about.title)))
    return _Body(sheet, keys, reading, width, room).draw()


def _without(view: View, title: str) -> View:
    columns = (view.top, view.left, view.middle, view.right)
    top, left, middle, right = ([each for each in panels if each.title != title] for panels in columns)
    return replace(view, top=top, left=left, middle=middle, right=right)


class _Body:
    def __init__(self, sheet: Sheet, keys: Keys, reading: Reading, width: int, room: int) -> None:
        assert sheet.step
        self.sheet, self.step, self.keys, self.reading = sheet, sheet.step, keys, reading
        self.width, self.room = width, room
        view = self.step.view
        self.area = PanelArea(view, width, self.step.opponent.emblem)
        self.event = draw_event(view.event, width) if view.event and not self.step.rewound else []
        self.lines = [draw_line(line, width) for line in self.step.said]
        self.news = [row for rows in self.lines for row in rows]

    def draw(self) -> list[Spans]:
        reading = self.reading
        unread = max(0, len(self.news) - reading.read)
        free = self.room - len(self.event) - unread
        under_all = free + unread - len(self.news)
        for room in dict.fromkeys((under_all - len(self.area.top), under_all, free)):
            asked = self._question(room)
            if fits := asked.whole or self._is_long_list(asked, room):
                break
        reading.waiting = unread > 0 and not fits
        if reading.waiting:
            return self._page()
        reading.shown = self._before_first_order() if self.sheet.wake else len(self.news)
        return self._arranged(asked.rows, unread)

    def _question(self, room: int) -> Asked:
        if not self.sheet.question:
            return Asked([], room >= 0)
        airy = not self.step.view.panels
        return draw_question(self.sheet, self.keys, self.reading.answers, self.width, room, airy)

    def _is_long_list(self, asked: Asked, room: int) -> bool:
        question = self.sheet.question
        return bool(question and question.layout == "list") and _LONG_LIST <= len(asked.rows) <= room

    def _before_first_order(self) -> int:
        """News may scroll away as the opponent plays on, but an order waits for the player."""
        news = takewhile(lambda pair: not pair[0].order, zip(self.step.said, self.lines, strict=True))
        return sum(len(rows) for _, rows in news)

    def _arranged(self, question: list[Spans], unread: int) -> list[Spans]:
        step, width, area = self.step, self.width, self.area
        free = self.room - len(question) - len(self.event)
        hint = draw_hint(self.sheet.question.hint, width) if self.sheet.question else []
        echo = [draw_echo(*step.echo, width)] if step.echo and not self.event else []
        wanted = len(self.news + hint + draw_remark(step.remark, step.opponent, width, 0))
        if area.contests:
            wanted += len(echo)
            wanted = max(wanted, min(_BATTLE_TALK - len(question), free - area.gist_height()))
        # The top panel keeps its rows against everything but lines that have not been read.
        height = max(free - wanted, min(len(area.top), free - unread))
        panels = area.draw(height, max(1, _ROOMY_TALK - len(question) - wanted))
        lines = self.reading.main.show(self.news, width, max(0, free - len(panels)), LAST)
        spare = free - len(panels + lines)
        for extra in (draw_remark(step.remark, step.opponent, width, spare - len(hint)), hint):
            if len(extra) <= spare:
                lines, spare = lines + extra, spare - len(extra)
        if spare and not self.event:
            lines, spare = (echo or [[]]) + lines, spare - 1
        spare = min(spare, _MOST_GAP if step.view.panels else 1)
        return panels + self.event + lines + fill([], spare) + question

    def _page(self) -> list[Spans]:
        """As many whole lines as fit, or the first rows of one that is longer than the screen."""
        reading, room = self.reading, self.room - len(self.event) - 1
        ends = [sum(map(len, self.lines[: place + 1])) for place in range(len(self.lines))]
        end = max((end for end in ends if 0 < end - reading.read <= room), default=reading.read + room)
        left = sum(each > end for each in ends)
        reading.shown, reading.main = end, Pane()
        label = f" Read on: {left} more" if left else " On to the question"
        turn = over([Span(" Enter ", "bold paper on-accent"), Span(label, "bold")], tap="read on")
        return self.event + fill(self.news[reading.read : end], room) + in_well([turn], self.width)
