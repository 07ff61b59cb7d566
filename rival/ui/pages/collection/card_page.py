"""The form for a card of the collection. Its answers are kept as they are given, until the card is saved."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from rival.engine.asking import Dialogue
from rival.engine.cards.card_form import REVIEW
from rival.engine.cards.card_line import CardLine, CardName
from rival.engine.cards.entries import Cards
from rival.engine.cards.forms import Edit, Form
from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Option
from rival.session.collection import Collection, Conflict, drafts, keep_draft, save
from rival.ui.pages.form import Asking, ask
from rival.ui.pages.sheet import Action, Sheet, Words
from rival.ui.pages.shell import Shell


class CardPage(Asking):
    """`then` hears what was saved. `name` tells this form's draft from any other's."""

    def __init__(
        self, shell: Shell, collection: Collection, title: str, then: Callable[[Sequence[Edit]], object]
    ) -> None:
        super().__init__(shell)
        self.title, self.aside, self.intro = title, collection.automaton.title, ""
        self._collection, self._then = collection, then

    def begin(self, name: str, form: Form, cards: Cards) -> "CardPage":
        """Start a form that was made from these cards, from wherever its draft stopped."""
        self._name, self._form, self._cards = draft_name(self._collection, name), form, cards
        self._dialogue = Dialogue(form)
        self._given: list[list[str]] = []
        with suppress(Refused, TypeError, ValueError):  # The cards have changed under it, or it is damaged.
            for question, answer in drafts().get(self._name, ()):
                if question != self._question():
                    break
                self._dialogue.answer(str(answer))
                self._given.append([question, answer])
        if self._dialogue.prompt is None and self._dialogue.back():
            self._given.pop()
        self._resumed = bool(self._given)
        self.ask(self._dialogue.prompt)
        return self

    def sheet(self) -> Sheet:
        intro = "This is where you left off." if self._resumed else self.intro
        sheet = self.asked(Sheet(title=self.title, aside=self.aside, back="Leave"))
        sheet.blocks = [Words(intro, "quiet")] if intro else []
        if (question := sheet.question) and question.id == REVIEW:  # Its answers are the card.
            done, *question.answers = question.answers
            question.panel, question.layout, question.controls = None, "list", [done]
        if self._given:
            keys = ("ctrl+z",) if sheet.field else ("u", "ctrl+z")
            sheet.actions = [
                Action("Previous", self._previous, keys, "Take back one answer", icon="undo"),
                Action("Start again", self._start_again, ("f5",), "Throw these answers away", icon="delete"),
            ]
        return sheet

    def give(self, answer: str) -> None:
        question, prompt = self._question(), self._dialogue.prompt
        assert prompt
        answer = answer.strip() or prompt.default or ""
        self._dialogue.answer(answer)
        if self._dialogue.prompt:
            self._given.append([question, answer])
            self._go_on()
            return
        edits = self._dialogue.result
        self._dialogue.back()  # If saving fails, the last question is still there.
        overruling(self.shell, lambda insist: self._save(edits, insist))

    def back(self) -> None:
        super().back()
        if self._given:
            self.shell.tell("That card is not saved yet. Your answers are kept until you come back to it.")

    def _question(self) -> str:
        prompt = self._dialogue.prompt
        return f"{prompt.id} {prompt.subject}" if prompt else ""

    def _go_on(self) -> None:
        keep_draft(self._name, self._given)
        self._resumed = False
        self.ask(self._dialogue.prompt)
        self.shell.moved_on()

    def _previous(self) -> None:
        """Words that were typed are there to be changed."""
        self._dialogue.back()
        _, answer = self._given.pop()
        if isinstance(prompt := self._dialogue.prompt, CardLine | CardName):
            prompt.default = answer
        self._go_on()

    def _start_again(self) -> None:
        self._dialogue, self._given = Dialogue(self._form), []
        keep_draft("typing", None)
        self._go_on()

    def _save(self, edits: Sequence[Edit], insist: bool) -> None:
        saved = save(self._collection, edits, list(self._cards), insist)
        keep_draft(self._name, None)
        self._then(saved)


def draft_name(collection: Collection, name: str) -> str:
    return f"{collection.automaton.name}: {name}"


def overruling(shell: Shell, write: Callable[[bool], object]) -> None:
    """Change the collection, asking first if that would overwrite a change made elsewhere."""
    try:
        write(False)
    except Conflict as conflict:
        options = [
            Option("mine", "Mine", "m", 'the other stays under "Earlier"'),
            Option("other", "The other", "o", "nothing is changed"),
        ]
        question = Choice("collection.conflict", "Which version do you keep?", options, note=str(conflict))
        ask(shell, "Not saved yet", question, lambda answer: answer == "mine" and write(True))
