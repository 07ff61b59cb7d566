"""The question that takes a card's sentence: its field, and under it what the app makes of the words."""

from collections.abc import Callable
from functools import partial

from rich.highlighter import Highlighter
from rich.text import Text
from textual.app import ComposeResult

from rival.engine.cards.card_line import CardLine
from rival.engine.cards.entries import TEXT_LENGTH
from rival.engine.errors import RivalError
from rival.ui.app.answering import Field
from rival.ui.app.base import rival_of
from rival.ui.app.drawing.buttons import Button, draw_key, draw_pad, draw_targets
from rival.ui.app.drawing.play.question import in_well
from rival.ui.app.drawing.spans import Span, Spans, fill, fit, flow, over, text_of, width_of, wrap
from rival.ui.app.outline import Control, Outline
from rival.ui.app.screens.collection.typing_line import Complete, Give, TypingLine
from rival.ui.app.taps import Tap
from rival.ui.app.theme import style_of
from rival.ui.app.widgets.canvas import Canvas
from rival.ui.app.widgets.text_field import TextField

Around = Callable[[int, int, Callable[[int, int], list[Spans]]], list[Spans]]
"""Lays out a screen of a width and height, given how to draw its question."""
_MARKED = "bold underline bad"
_UNWRAPPED = 1000
_ROWS, _TOUCH_ROWS = 14, 12
"""The most rows that the question takes, and the fewest that leave room for tall targets."""


class LineView(Canvas):
    """Calls `answer` with the reply, and with the words to offer at the next line."""

    def __init__(self, answer: Callable[[str, str], object], around: Around) -> None:
        super().__init__(
            lambda width, height: around(width, height, self._question), self.tap, classes="rest"
        )
        self.line: TypingLine | None = None
        self.field = TextField(self._retype, longest=TEXT_LENGTH, highlighter=_Marker(self))
        self._answer = answer

    def compose(self) -> ComposeResult:
        self.field.display = False
        yield self.field

    def on_resize(self) -> None:
        self.redraw()

    def ask(self, prompt: CardLine | None, words: str = "") -> None:
        self.line = TypingLine(prompt) if prompt else None
        self.display = prompt is not None
        if self.is_mounted:
            self._write(words)
        if prompt:  # The grammar is built at its first use, which should not be the first key.
            self.call_after_refresh(prompt.reading, prompt.example)
        self.redraw()

    def redraw(self) -> None:
        super().redraw()
        if self.field.is_mounted:
            self.field.placeholder = "Tap to type" if rival_of(self).keyless else ""
            self.field.cover(self.targets().get(Field()) if self.line else None)

    def press(self, key: str) -> bool:
        """Take a key that is not for typing."""
        if (line := self.line) is None or key not in ("enter", "tab", "up", "down"):
            return False
        if key == "enter":
            self.tap(line.enter())
        elif key == "tab":
            self.tap(Complete(line.completions[0]) if line.completions else None)
        else:
            line.move(1 if key == "down" else -1)
            self.redraw()
        return True

    def outline(self) -> Outline:
        if (line := self.line) is None:
            return Outline()
        understood = " ".join(text_of(row).strip() for row in _reading(line, _UNWRAPPED))
        words = [*line.prompt.preview, line.prompt.text, line.prompt.note, understood]
        taps = [*((word, Complete(word)) for word in line.completions), *(each[:2] for each in line.actions)]
        answers = [Control(label, partial(self.tap, tap)) for label, tap in taps]
        return Outline(question=" ".join(filter(None, words)), answers=answers, moment=id(line))

    def tap(self, target: Tap | None) -> None:
        if self.line and isinstance(target, Complete):
            self._write(self.line.completed(target.word))
        elif self.line and isinstance(target, Give):
            try:
                self._answer(target.answer, target.refill)
            except RivalError as error:
                self.line.refusal = str(error)
        self.redraw()

    def _write(self, text: str) -> None:
        self.field.value = text
        self.field.cursor_position = len(text)
        self._retype(text)

    def _retype(self, text: str) -> None:
        if self.line and text != self.line.text:
            self.line.retype(text)
            self.redraw()

    def _question(self, width: int, room: int) -> list[Spans]:
        if (line := self.line) is None:
            return []
        inner, touch = width - 3, rival_of(self).touch
        head = wrap([Span(line.prompt.text, "bold")], inner)
        note = wrap([Span(line.prompt.note, "muted")], inner)
        margin: list[Spans] = []
        # What is above the field depends on the room alone, so that the field stays put under the typing.
        room, touch = min(room, _ROWS), touch and room >= _TOUCH_ROWS
        if not touch and room >= _ROWS - 2:
            head, margin = [[], *head, *note, []], [[]]
        head.append(over([Span("› ", "accent"), *over(fit([], inner - 2), tap=Field())], "on-paper"))
        head += _completions(line, inner, touch)
        actions, reading = _actions(line, inner, touch), _reading(line, inner)
        if len(head) + len(reading) + len(actions) > room:
            actions = _actions(line, inner, False)
        spare = max(1, room - len(head) - len(actions) - len(margin))
        if len(echo := _echo(line, inner)) + len(reading) <= spare:
            reading = echo + reading
        return in_well([*head, *fill(reading, spare), *actions, *margin], width)


class _Marker(Highlighter):
    def __init__(self, view: LineView) -> None:
        self._view = view

    def highlight(self, text: Text) -> None:
        line = self._view.line
        for start, end in line.marks if line else ():
            text.stylize(style_of(_MARKED, self._view.app.theme), start, end)


def _echo(line: TypingLine, width: int) -> list[Spans]:
    """A sentence too long for its field, in full."""
    if width_of([Span(line.text)]) < width - 3:
        return []
    spans, done = [], 0
    for start, end in line.marks:
        spans += [Span(line.text[done:start], "muted"), Span(line.text[start:end], _MARKED)]
        done = end
    return wrap([*spans, Span(line.text[done:], "muted")], width, [Span("  ")])


def _reading(line: TypingLine, width: int) -> list[Spans]:
    def said(mark: str, text: str, ink: str) -> list[Spans]:
        return wrap([Span(text, ink)], width, [Span(f"{mark} ", f"bold {ink}")])

    meanings = line.reading.meanings
    if line.refusal:
        return said("✗", line.refusal, "bad")
    if not line.text.strip() and line.prompt.lines:
        return said(" ", "Type its next line, if it has one.", "italic muted")
    if not line.text.strip():
        return said(" ", f"Such as: {line.prompt.example}", "italic muted") if line.prompt.example else []
    if meanings[1:]:
        return said("?", line.reading.question, "orange")
    if meanings:
        return said("✓", meanings[0].wording, "bold good")
    if line.marks or line.insisted:
        return said("✗", line.reading.problem, "bad" if line.insisted else "orange")
    return [] if line.cursor == 0 and line.actions[2:] else said("…", "Not a whole rule yet.", "muted")


def _completions(line: TypingLine, width: int, touch: bool) -> list[Spans]:
    buttons = [Button("", word, Complete(word)) for word in line.completions]
    if touch:
        while sum(len(button.label) + 2 for button in buttons) > width:
            buttons.pop()
        return fill(draw_targets(buttons[:3], width), 3)
    if not buttons:
        return [[]]
    first, *rest = buttons
    others = ([Span(button.label, "muted", button.tap)] for button in rest)
    return [[Span("  "), *flow([draw_key(first._replace(key="Tab")), *others], width - 2, 2)[0]]]


def _actions(line: TypingLine, width: int, touch: bool) -> list[Spans]:
    buttons = [
        Button("", short if touch and short else label, give, place == line.cursor)
        for place, (label, give, short) in enumerate(line.actions)
    ]
    if touch:
        return draw_pad(buttons, width)
    items = [
        draw_key(each._replace(key="Enter")) if each.lit else [Span(f" {each.label} ", "on-raised", each.tap)]
        for each in buttons
    ]
    return flow([*items, [Span("↑↓ choose", "muted")]], width, 2)
