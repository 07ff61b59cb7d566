"""An engine prompt on any screen."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from rival.engine.errors import RivalError
from rival.engine.prompts import AnyPrompt
from rival.ui.app.answering import Answering, Field
from rival.ui.app.base import rival_of
from rival.ui.app.drawing.play.lines import draw_echo
from rival.ui.app.drawing.play.question import Frame, draw_airy_question
from rival.ui.app.drawing.spans import fill
from rival.ui.app.outline import Control, Outline
from rival.ui.app.taps import Pick, Press, Tap
from rival.ui.app.widgets.canvas import Canvas
from rival.ui.app.widgets.text_field import TextField

_PLACEHOLDERS = {
    (True, True): "Tap to search",
    (True, False): "Tap to type",
    (False, True): "Type to search",
    (False, False): "",
}
"""By whether there are no keys, and whether the field is a search."""


class PromptView(Canvas):
    """Asks a prompt and calls `answer` with the reply. A RivalError from that is shown by the question.

    A screen that draws more around the question gives its own `lay_out`.
    """

    def __init__(
        self,
        prompt: AnyPrompt | None,
        answer: Callable[[str], object],
        lay_out: Callable[[int, int], Frame] | None = None,
        *,
        id: str | None = None,
    ) -> None:
        super().__init__(lambda width, height: self.frame_at(width, height).rows, self.tap, id=id)
        self.answering = Answering(prompt) if prompt else None
        self.earlier: list[tuple[str, str]] = []
        """Questions already answered, with their answers. The latest are shown, where there is room."""
        self._answer, self._lay_out = answer, lay_out or self._alone
        self._frames: dict[tuple[int, int], Frame] = {}
        self._field = TextField(self._retype)
        self._field_of: Answering | None = None

    def compose(self) -> ComposeResult:
        self._field.display = False
        yield self._field

    def on_resize(self) -> None:
        self._place_field()

    @property
    def field(self) -> TextField | None:
        if not (self.answering and self.answering.takes_letters and self.frame.next_page is None):
            return None
        if self._field_of is not self.answering:
            self._field_of = self.answering
            self._field.placeholder = _PLACEHOLDERS[rival_of(self).keyless, self.answering.searching]
            self._field.suggest(self.answering.typed)
        return self._field

    @property
    def frame(self) -> Frame:
        """A key typed ahead of the first paint finds the drawing that the whole screen would hold."""
        return self.frame_at(*(self.size or self.app.size))

    def frame_at(self, width: int, height: int) -> Frame:
        if (width, height) not in self._frames:
            self._frames[width, height] = self._lay_out(width, height)
        return self._frames[width, height]

    def ask(self, prompt: AnyPrompt | None) -> None:
        self.answering = Answering(prompt, bool(self.answering and self.answering.pad)) if prompt else None
        self.redraw()

    def redraw(self) -> None:
        self._frames = {}
        super().redraw()
        self._place_field()

    def press(self, key: str) -> None:
        self.tap(Press(key))

    def tap(self, target: Tap) -> None:
        answering = self.answering
        if answering and (answer := answering.tap(target, self.frame.page_starts)) is not None:
            try:
                self._answer(answer)
            except RivalError as error:
                answering.refuse(str(error))
        if self.answering is answering:
            self.redraw()

    def outline(self, tap: Callable[[Tap], None] | None = None) -> Outline:
        if (answering := self.answering) is None:
            return Outline()
        prompt, starts = answering.prompt, self.frame.page_starts
        labels = {option.value: option.label for option in prompt.options}
        so_far = ", ".join(labels[value] for value in answering.picked) or answering.typed
        words = [
            *prompt.preview,
            prompt.text,
            prompt.note,
            answering.refusal,
            so_far and f"So far: {so_far}.",
        ]
        named = [
            (f"{each.label}. {each.note}" if each.note else each.label, Pick(each.value))
            for each in answering.options
        ]
        others = [(each.label, each.tap) for each in (*answering.digits(), *answering.controls())]
        return Outline(
            question=" ".join(filter(None, words)),
            answers=[
                Control(label, partial(tap or self.tap, target))
                for label, target in (*named, *others)
                if target
            ],
            moment=answering,
            searching=answering.searching,
            pages=(answering.page(starts) > 0, answering.page(starts) < len(starts) - 1) if starts else None,
        )

    def _retype(self, text: str) -> None:
        if self.answering and self.answering is self._field_of and text != self.answering.typed:
            self.answering.retype(text)
            self.redraw()

    def _place_field(self) -> None:
        if self._field.is_mounted and (self.field or self._field.display):
            self._field.cover(self.targets().get(Field()))

    def _alone(self, width: int, height: int) -> Frame:
        if self.answering is None:
            return Frame([])
        touch = rival_of(self).touch
        question = draw_airy_question(self.answering, width, height, touch)
        earlier = [[], *(draw_echo(*each, width) for each in reversed(self.earlier))] if self.earlier else []
        spare = max(0, height - len(question.rows))
        if touch:  # The targets go under the thumb.
            return question._replace(rows=fill(earlier, spare)[::-1] + question.rows)
        return question._replace(rows=question.rows + earlier[:spare])
