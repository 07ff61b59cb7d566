"""The form for a card of the collection. Its answers are kept as they are given, until the card is saved."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from rival.engine.asking import Dialogue
from rival.engine.cards import forms
from rival.engine.cards.card_form import REVIEW
from rival.engine.errors import Refused
from rival.engine.prompts import AnyPrompt, Choice, Option
from rival.session.collection import Conflict, drafts, keep_draft, save
from rival.ui.pages.collection.shelf import Shelf
from rival.ui.pages.form import Form, ask
from rival.ui.pages.sheet import Action, Sheet
from rival.ui.pages.shell import Shell

Edits = Sequence[forms.Edit]
Saved = Callable[[Edits], object]


class CardPage(Form[Edits]):
    """It starts from wherever the `draft` of that name stopped. `then` hears what was saved."""

    def __init__(
        self, shelf: Shelf, title: str, draft: str, form: forms.Form, then: Saved, intro: str = ""
    ) -> None:
        super().__init__(shelf.shell, title, form, then, shelf.automaton.title)
        self._collection, self._seen = shelf.collection, list(shelf.cards)
        self._form, self._draft = form, draft
        with suppress(Refused, TypeError, ValueError):  # The cards have changed under it, or it is damaged.
            for question, answer in drafts().get(draft, ()):
                if question != _name(self.prompt) or not self.advance(str(answer)):
                    break
        self._intro = "This is where you left off." if self.given else intro
        self.ask(self.prompt)

    def sheet(self) -> Sheet:
        sheet = super().sheet()
        sheet.back = "Leave"
        if (question := sheet.question) and question.id == REVIEW:  # Its answers are the card.
            done, *question.answers = question.answers
            question.panel, question.layout, question.controls = None, "list", [done]
        if self.given:
            again = Action("Start again", self._restart, ("f5",), "Throw these answers away", icon="delete")
            sheet.actions = [*sheet.actions, again]
        return sheet

    def preamble(self) -> list[str]:
        return [self._intro] if self._intro else []

    def show_question(self) -> None:
        keep_draft(self._draft, [[_name(prompt), answer] for prompt, answer in self.given])
        self._intro = ""
        super().show_question()

    def finish(self, result: Edits) -> None:
        overruling(self.shell, lambda insist: self._save(result, insist))

    def back(self) -> None:
        super().back()
        if self.given:
            self.shell.tell("That card is not saved yet. Your answers are kept until you come back to it.")

    def _restart(self) -> None:
        self.dialogue, self.given = Dialogue(self._form), []
        keep_draft("typing", None)
        self.show_question()

    def _save(self, edits: Edits, insist: bool) -> None:
        saved = save(self._collection, edits, self._seen, insist)
        keep_draft(self._draft, None)
        super().finish(saved)


def _name(prompt: AnyPrompt) -> str:
    return f"{prompt.id} {prompt.subject}"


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
