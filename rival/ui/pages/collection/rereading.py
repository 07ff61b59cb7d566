"""Stored lines that this release would take otherwise: the player decides for each."""

from collections.abc import Sequence
from typing import Any

from rival.engine.automaton import Automaton
from rival.engine.prompts import Choice, Option
from rival.session.collection import Collection, reread
from rival.ui.pages.collection.card_page import overruling
from rival.ui.pages.form import Asking
from rival.ui.pages.sheet import Block, Sheet, Words
from rival.ui.pages.shell import Shell

TITLE = "Check your cards"


def offer(shell: Shell, automaton: Automaton[Any]) -> None:
    """Open the page, if there is anything that the player has not been shown."""
    if reread.untold(collection := Collection(automaton)):
        shell.open(RereadingPage(shell, collection))


class RereadingPage(Asking):
    def __init__(self, shell: Shell, collection: Collection) -> None:
        super().__init__(shell)
        self._collection = collection

    def shown(self) -> None:
        self._left = reread.differences(self._collection)
        self.ask(_question(self._left[0]) if self._left else None)

    def sheet(self) -> Sheet:
        sheet = Sheet(title=TITLE, aside=f"{len(self._left)} left", blocks=self._blocks(), back="Later")
        self.asked(sheet)
        if sheet.question:
            sheet.question.layout = "list"
        return sheet

    def _blocks(self) -> Sequence[Block]:
        if not self._left:
            return [Words("Every card has been checked.")]
        card, printed, *_ = self._left[0]
        return [Words(card.title, "heading"), Words(f"“{printed.text}”", "strong")]

    def give(self, answer: str) -> None:
        difference, collection = self._left[0], self._collection
        card, printed = difference.card, difference.printed

        def write(insist: bool) -> None:
            if answer == "keep":
                reread.note(collection, [difference.mark])
            else:
                new = card.without_sentence(printed).with_sentence(
                    printed.text, difference.now[int(answer) - 1]
                )
                collection.edit((card, new), insist=insist)
            self.shown()
            self.shell.moved_on()
            if not self._left:
                self.shell.close(self)
                self.shell.tell("Every card has been checked. A saved game keeps the cards that it has.")

        overruling(self.shell, write)


def _question(difference: reread.Difference) -> Choice:
    now = "As it reads now" if difference.certain else "You resolve what is not read"
    options = [Option(str(n), each.wording, str(n), now) for n, each in enumerate(difference.now, 1)]
    options.append(Option("keep", difference.was, "k", "As it has played so far"))
    how = "now reads otherwise" if difference.certain else "is no longer read with certainty"
    default = "1" if difference.certain and len(difference.now) == 1 else None
    return Choice("collection.reread", f"This line {how}. Which rule does the card mean?", options, default)
