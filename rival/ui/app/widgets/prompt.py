"""An engine prompt on any screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from textual import events

from rival.engine.errors import RivalError
from rival.engine.prompts import AnyPrompt
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.play.lines import draw_echo
from rival.ui.app.drawing.play.question import draw_airy_question
from rival.ui.app.drawing.spans import Spans, fill
from rival.ui.app.widgets.canvas import Canvas, key_name

if TYPE_CHECKING:
    from rival.ui.app.app import RivalApp

_CHROME = 2
"""The title and a row of space."""


class PromptView(Canvas, can_focus=True):
    """Asks a prompt and calls `answer` with the reply. A RivalError from that is shown by the question."""

    def __init__(
        self,
        prompt: AnyPrompt | None,
        answer: Callable[[str], object],
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(self._question, self._tap, id=id, classes=classes)
        self.answering = Answering(prompt) if prompt else None
        self.earlier: list[tuple[str, str]] = []
        """Questions already answered, with their answers. The latest are shown, where there is room."""
        self._answer = answer

    def ask(self, prompt: AnyPrompt | None) -> None:
        pad = bool(self.answering and self.answering.pad)
        self.answering = Answering(prompt, pad) if prompt else None
        self.redraw()

    def press(self, key: str) -> None:
        if self.answering:
            self._send(self.answering, self.answering.press(key))

    def on_key(self, event: events.Key) -> None:
        if self.answering and self.answering.wants(key_name(event)):
            event.stop()
            event.prevent_default()
            self.press(key_name(event))

    def on_paste(self, event: events.Paste) -> None:
        if self.answering:
            self.answering.paste(event.text)
            self.redraw()

    def _tap(self, target: str) -> None:
        if self.answering:
            self._send(self.answering, self.answering.tap(target))

    def _send(self, answering: Answering, answer: str | None) -> None:
        if answer is not None:
            try:
                self._answer(answer)
            except RivalError as error:
                answering.refuse(str(error))
        self.redraw()

    def _question(self, width: int, height: int) -> list[Spans]:
        if self.answering is None:
            return []
        app = cast("RivalApp", self.app)
        fixed = self.styles.height is not None and not self.styles.height.is_auto
        room = height if fixed else app.size.height - _CHROME - (3 if app.touch else 1)
        rows = draw_airy_question(self.answering, width, room, app.touch).rows
        earlier = [[], *(draw_echo(*each, width) for each in reversed(self.earlier))] if self.earlier else []
        spare = max(0, room - len(rows))
        if app.touch and fixed:
            return fill(earlier, spare)[::-1] + rows  # The targets go under the thumb.
        return rows + earlier[:spare]
