"""Pages that ask: one that shows a prompt, and any form, a question at a time."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from rival.engine.asking import Asker, Dialogue
from rival.engine.cards.card_line import CardLine, CardName
from rival.engine.errors import Refused
from rival.engine.prompts import Amount, AnyPrompt, Choice, Icons, Number, Several, Text
from rival.ui.pages.answering import Answering, Counting, Give, Searching, Typing
from rival.ui.pages.page import Page
from rival.ui.pages.picking import Picking, Ticking
from rival.ui.pages.sheet import Action, Sheet, Words
from rival.ui.pages.shell import Shell

T = TypeVar("T")


def answering(prompt: AnyPrompt, give: Give) -> Answering[Any]:
    match prompt:
        case CardLine() | CardName():
            from rival.ui.pages.collection.typing_line import TypingLine, TypingName  # Most games never ask.

            return TypingLine(prompt, give) if isinstance(prompt, CardLine) else TypingName(prompt, give)
        case Several():
            return Ticking(prompt, give)
        case Icons():
            return Picking(prompt, give)
        case Number() | Amount():
            return Counting(prompt, give)
        case Text():
            return Typing(prompt, give)
        case Choice(search=True):
            return Searching(prompt, give)
    return Answering(prompt, give)


class Asking(Page):
    answering: Answering[Any] | None = None

    def ask(self, prompt: AnyPrompt | None) -> None:
        self.answering = answering(prompt, self.give) if prompt else None

    def give(self, answer: str) -> None:
        raise NotImplementedError

    def asked(self, sheet: Sheet) -> Sheet:
        """Put the question, and its field, on a sheet."""
        if self.answering:
            sheet.question, sheet.field = self.answering.question(), self.answering.field()
        return sheet

    def take(self, key: str) -> bool:
        if self.answering and key != "enter":
            self.answering.refusal = ""
        return False

    def type(self, text: str) -> None:
        if self.answering:
            self.answering.type(text)

    def move(self, step: int, sheet: Sheet) -> None:
        if self.answering:
            self.answering.move(step)

    def refuse(self, reason: str) -> None:
        if self.answering:
            self.answering.refusal = reason
        else:
            super().refuse(reason)


class Form(Asking, Generic[T]):
    """`then` gets the form's result. If it refuses, the last question stays, with the reason."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        form: Callable[[Asker], T],
        then: Callable[[T], object],
        aside: str = "",
    ) -> None:
        super().__init__(shell)
        self._title, self._aside, self._then = title, aside, then
        self._dialogue = Dialogue(form)
        self._earlier: list[str] = []
        self.ask(self._dialogue.prompt)

    def sheet(self) -> Sheet:
        previous = [Action("Previous question", self._previous, ("u", "ctrl+z"), icon="undo")]
        return self.asked(
            Sheet(
                title=self._title,
                aside=self._aside,
                blocks=[Words(text, "quiet") for text in self._earlier],
                actions=previous if self._earlier else (),
                back="Cancel",
            )
        )

    def give(self, answer: str) -> None:
        dialogue, prompt = self._dialogue, self._dialogue.prompt
        assert prompt
        dialogue.answer(answer)
        if dialogue.prompt:
            self._earlier.append(f"{prompt.text} {prompt.show(prompt.parse(answer))}")
            self.ask(dialogue.prompt)
            self.shell.moved_on()
            return
        self.shell.close(self)
        try:
            self._then(dialogue.result)
        except Refused:
            dialogue.back()
            self.shell.open(self)
            raise

    def _previous(self) -> None:
        if self._dialogue.back():
            self._earlier.pop()
            self.ask(self._dialogue.prompt)
            self.shell.moved_on(0)


def ask(shell: Shell, title: str, prompt: AnyPrompt, then: Callable[[str], object], aside: str = "") -> None:
    """One question. `then` gets the answer as the prompt spells it."""
    shell.open(Form(shell, title, lambda asker: prompt.spell(asker.ask(prompt)), then, aside))
