"""The odds of what comes next. The figures arrive from another process, and get better as they do."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message

from rival.engine.panels import Chart, Panel
from rival.session import Session
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.room import NARROW
from rival.ui.app.drawing.spans import Span, Spans, beside, gap, shares, wrap
from rival.ui.app.screens.scroll_page import ScrollPage
from rival.ui.odds_worker import WORKER, Reply

_WIDEST = 120
_KNOWN = "Worked out from what you can see, never from the order of the deck or bag."


class OddsScreen(ScrollPage):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f5", "back")]

    class Arrived(Message):
        def __init__(self, reply: Reply) -> None:
            super().__init__()
            self.reply = reply

    def __init__(self, session: Session) -> None:
        super().__init__("Odds", "Working…")
        self._session, self._request = session, 0
        self.reply = Reply()

    def on_mount(self) -> None:
        game, state = self._session.automaton.name, self._session.state
        self._request = WORKER.ask(game, state, lambda reply: self.post_message(self.Arrived(reply)))

    def on_unmount(self) -> None:
        WORKER.cancel(self._request)

    def on_odds_screen_arrived(self, message: Arrived) -> None:
        if not self.reply.done:
            self.reply = message.reply
            self.retitle("Odds", "" if self.reply.done else "Refining…")
            self.scroller.redraw()

    def draw(self, width: int) -> list[Spans]:
        width, (panels, done, error) = min(width, _WIDEST), self.reply
        if error:
            return _note(f"The odds could not be worked out. {error} Your game is as it was.", width, "bad")
        if not panels:
            return _note("There are no odds to give here." if done else "Working out the odds…", width)
        return [*_laid_out(panels, width), *_note(_KNOWN, width)[1:]]


def _laid_out(panels: Sequence[Panel], width: int) -> Iterator[Spans]:
    """Two abreast where there is room, but a chart takes the whole width."""
    waiting = list(panels)
    while waiting:
        abreast = 1 if width < NARROW or any(isinstance(panel, Chart) for panel in waiting[:2]) else 2
        row, waiting = waiting[:abreast], waiting[abreast:]
        placed = list(zip(row, shares(width, len(row)), strict=True))
        height = max(len(draw_panel(panel, share)) for panel, share in placed)
        yield from beside(*((draw_panel(panel, share, height=height), share) for panel, share in placed))


def _note(text: str, width: int, ink: str = "muted") -> list[Spans]:
    return [[], *wrap([Span(text, ink)], width - 1, [gap(1)])]
