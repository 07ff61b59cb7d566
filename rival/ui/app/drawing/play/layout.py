"""The play screen: how the panels, the lines and the question share the room.

The panels keep their height, the lines start under them, and the question ends on the foot. When the lines
need more, the cards are cut, then old news gives way, then the panels; what is left is read a page at a time.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rival.ui.app.answering import Answering
from rival.ui.app.drawing.buttons import TALL, Button, draw_key, draw_key_bar, draw_targets
from rival.ui.app.drawing.play.heading import draw_heading
from rival.ui.app.drawing.play.lines import (
    Persona,
    draw_abridged,
    draw_echo,
    draw_event,
    draw_hint,
    draw_log,
    draw_page,
    draw_voice,
    draw_whole,
)
from rival.ui.app.drawing.play.panel_area import PanelArea
from rival.ui.app.drawing.play.question import Frame, draw_airy_question, draw_question, in_well
from rival.ui.app.drawing.room import NARROW, WIDE
from rival.ui.app.drawing.spans import Span, Spans, beside, fill, flow, gap, recoloured
from rival.ui.app.paging import Message, Pager, ReadBack, ReadOn

_USUAL_ROOM = 22
"""Between the heading and the foot at 80×24, for which a view gives its height."""
_TALK_ROWS, _TOUCH_TALK_ROWS = 10, 17
"""What the lines and the question keep on other screens, and by touch on a narrow one."""
_MOST_TALK_ROWS = 18
"""On a very tall screen the question stays this near to the panels."""
_MOST_CUT = 4
"""The rows that the panels give up before old news does."""


class StepView(NamedTuple):
    """All that the play screen shows of one step."""

    area: PanelArea
    reading: Pager
    answering: Answering
    echo: tuple[str, str] | None = None
    """The question and the answer that led here."""
    hint: str = ""
    opponent: Persona = Persona()
    voice: str = ""


class Look(NamedTuple):
    touch: bool
    keys: Sequence[Button]
    """The foot of the screen."""
    log: Sequence[Message] = ()
    too_soon: bool = False
    """The last key was ignored."""


def draw_play(step: StepView, look: Look, width: int, height: int) -> Frame:
    heading = draw_heading(step.area.view, width)
    foot = draw_key_bar(look.keys, width, look.touch)
    if look.too_soon and not look.touch:
        foot = [[Span(" Too soon: read, then press again.", "bold orange")]]
    room = height - len(heading) - len(foot)
    side = min(56, width // 3) if width >= WIDE else 0
    frame = _Body(step, look.touch, width - side, room).draw()
    body = fill(frame.rows, room)
    if side:
        fresh = 0 if step.reading.rewound else sum(line.kind != "notice" for line in step.reading.lines)
        body = beside((body, width - side), (draw_log(look.log, fresh, side, room), side))
    return frame._replace(rows=recoloured(heading + body + foot, "rival", step.opponent.tone))


class _Body:
    def __init__(self, step: StepView, touch: bool, width: int, room: int) -> None:
        self.step, self.touch, self.width, self.room = step, touch, width, room
        self.unread, view = step.reading.unread, step.area.view
        self.lead: list[Spans] = []
        """What must stand over the lines."""
        if step.reading.page_ends:
            self.lead = self._turns([self._back])
        elif view.event and not step.reading.rewound:
            self.lead = draw_event(view.event, width, tall=False)

    def draw(self) -> Frame:
        width, room, reading = self.width, self.room, self.step.reading
        full = len(self.step.area.draw(width, self._panel_room()))
        whole = len(self.lead + draw_whole(self.unread, width))
        least = whole if reading.rewound else len(self.lead + draw_abridged(self.unread, width, 0))
        cut = min(full, self.step.area.lowest(width))
        if width >= NARROW:
            cut = max(cut, full - _MOST_CUT)
        for above in (full + whole, cut + whole, cut + least, least):
            question = self._question(room - above, room - 1)
            rest = room - len(question.rows)
            if question.whole and rest >= above and not (question.lean and above > cut + least):
                panels = min(full, max(cut, rest - whole - len(self._voice(0))), rest - least)
                height = self._panel_room() if panels == full else panels
                return self._arranged(self.step.area.draw(width, height), question)
        # A list too long for any screen is paged, and need not push the lines onto a page of their own.
        question = self._question(room - whole, room - 1)
        if whole <= room // 3 and whole + len(question.rows) <= room:
            return self._arranged([], question)
        if self.unread and not reading.read:
            return self._page()
        back = self._turns([self._back]) if reading.lines else []
        question = self._question(room - len(back), room)
        if len(back + question.rows) > room:
            back, question = [], self._question(room)
        return question._replace(rows=fill(back, room - len(question.rows)) + question.rows)

    def _panel_room(self) -> int:
        """A taller screen shares its extra rows between the panels and the lines."""
        if self.touch and self.width < NARROW:
            return self.room - _TOUCH_TALK_ROWS
        if self.touch or self.width < NARROW:
            return self.room - _TALK_ROWS
        extra = self.room - _USUAL_ROOM
        return self.step.area.view.height + extra - max(0, min(6, extra * 2 // 5))

    def _voice(self, room: int) -> list[Spans]:
        return draw_voice(self.step.voice, self.step.opponent, self.width, room)

    def _question(self, room: int, most: int = 0) -> Frame:
        return draw_question(self.step.answering, self.width, room, self.touch, self.step.opponent.noun, most)

    def _arranged(self, panels: list[Spans], question: Frame) -> Frame:
        step, width, reading = self.step, self.width, self.step.reading
        talk = self.room - len(panels)
        room = talk - len(question.rows) - len(self.lead)
        # A remark may take the place of old news, but of nothing else.
        lines = draw_abridged(self.unread, width, room - len(self._voice(0)))
        if len(lines) + len(self._voice(0)) > room:
            lines = draw_abridged(self.unread, width, room)
        spare, lead = room - len(lines), self.lead
        extras = [self._voice(spare - 2), draw_hint(step.hint, width)]
        for extra in extras:
            if len(extra) > spare:
                extra.clear()
            lines, spare = lines + extra, spare - len(extra)
        if lead and (event := step.area.view.event) and spare >= 2 and not reading.page_ends:
            lead, spare = draw_event(event, width, tall=True), spare - 2
        elif spare and not lead and (panels or step.echo):
            lead, spare = [draw_echo(*step.echo, width) if step.echo else []], spare - 1
        rows = question.rows
        if not step.area.view.panels and not self.touch:
            question = draw_airy_question(step.answering, width, len(rows) + spare, False, step.opponent.noun)
            rows = lead + lines + question.rows
        else:
            if not self.touch:
                spare -= min(spare, max(0, talk - _MOST_TALK_ROWS)) if panels else 0
            rows = panels + lead + lines + fill([], spare) + rows
        return question._replace(rows=rows, hint_shown=bool(extras[1]))

    @property
    def _back(self) -> Button:
        return Button("PgUp", "Read back", ReadBack())

    def _turns(self, buttons: Sequence[Button]) -> list[Spans]:
        inner = self.width - 3
        rows = draw_targets(buttons, inner) if self.touch else flow(map(draw_key, buttons), inner, 2)[:1]
        return [[gap(2), *row] for row in rows]

    def _page(self) -> Frame:
        reading, tall = self.step.reading, TALL if self.touch else 1
        lead = [] if reading.page_ends else self.lead
        rows, count = draw_page(self.unread, self.width, self.room - tall - len(lead))
        left = len(self.unread) - count
        on = Button("Enter", f"Read on: {left} more" if left else "On to the question", ReadOn(), True)
        back = self._back._replace(label="Back", idle=not reading.page_ends)
        turns = [row[1:] for row in self._turns([back, on] if self.touch else [on, back])]
        rows = fill(lead + rows, self.room - tall) + in_well(turns, self.width)
        return Frame(rows, next_page=len(reading.lines) - left)
