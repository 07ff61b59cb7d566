"""Pages that ask: one that shows a prompt, and any form, a question at a time."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from rival.engine.asking import Asker, Dialogue
from rival.engine.cards.card_line import CardLine, CardName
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
    def ask(self, prompt: AnyPrompt) -> None:
        self.answering = answering(prompt, self.give)

    def give(self, answer: str) -> None:
        raise NotImplementedError

    def type(self, text: str) -> None:
        self.answering.type(text)

    def move(self, step: int, sheet: Sheet) -> None:
        self.answering.move(step)


class Form(Asking, Generic[T]):
    """`then` gets the form's result. If it fails, the last question stays, with the reason."""

    def __init__(
        self, shell: Shell, title: str, form: Callable[[Asker], T], then: Callable[[T], Any], aside: str = ""
    ) -> None:
        super().__init__(shell)
        self.title, self.aside, self._then = title, aside, then
        self.dialogue = Dialogue(form)
        self.given: list[tuple[AnyPrompt, str]] = []
        self.ask(self.prompt)

    @property
    def prompt(self) -> AnyPrompt:
        assert self.dialogue.prompt
        return self.dialogue.prompt

    def sheet(self) -> Sheet:
        question, field = self.answering.question(), self.answering.field()
        sheet = Sheet(title=self.title, aside=self.aside, question=question, field=field, back="Cancel")
        sheet.blocks = [Words(text, "quiet") for text in self.preamble()]
        if self.given:
            keys = ("ctrl+z",) if field else ("u", "ctrl+z")
            sheet.actions = [Action("Previous", self._previous, keys, "Take back one answer", icon="undo")]
        return sheet

    def preamble(self) -> list[str]:
        return [f"{prompt.text} {prompt.show(prompt.parse(answer))}" for prompt, answer in self.given]

    def give(self, answer: str) -> None:
        if self.advance(answer):
            self.show_question()
        else:
            self.finish(self.dialogue.result)

    def advance(self, answer: str) -> bool:
        """False if that was the last question, which then stays."""
        prompt = self.prompt
        answer = answer.strip() or prompt.default or ""
        self.dialogue.answer(answer)
        if self.dialogue.prompt is None:
            self.dialogue.back()
            return False
        self.given.append((prompt, answer))
        return True

    def show_question(self) -> None:
        self.ask(self.prompt)
        self.shell.moved_on()

    def finish(self, result: T) -> None:
        self._then(result)
        self.shell.drop(self)

    def _previous(self) -> None:
        """Words that were typed are there to be changed."""
        self.dialogue.back()
        _, answer = self.given.pop()
        if isinstance(self.prompt, Text | CardLine):
            self.prompt.default = answer
        self.show_question()


def ask(shell: Shell, title: str, prompt: AnyPrompt, then: Callable[[str], object], aside: str = "") -> None:
    """One question. `then` gets the answer as the prompt spells it."""
    shell.open(Form(shell, title, lambda asker: prompt.spell(asker.ask(prompt)), then, aside))
