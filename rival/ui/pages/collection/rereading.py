"""Stored cards that this release would take otherwise: the player decides for each."""

from collections.abc import Sequence
from typing import Any

from rival.engine.automaton import Automaton
from rival.engine.prompts import Choice, Option
from rival.session.collection import reread
from rival.ui.pages.collection.card_page import overruling
from rival.ui.pages.collection.shelf import Shelf
from rival.ui.pages.form import Asking
from rival.ui.pages.sheet import Block, Sheet, Words
from rival.ui.pages.shell import Shell

TITLE = "Check your cards"


def offer(shell: Shell, automaton: Automaton[Any]) -> None:
    """Open the page, if there is anything that the player has not been shown."""
    shelf = Shelf(shell, automaton)
    if reread.untold(shelf.collection):
        shell.open(RereadingPage(shelf))


class RereadingPage(Asking):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf.shell)
        self._shelf = shelf

    def shown(self) -> None:
        self._shelf.read()
        self._left = reread.differences(self._shelf.collection)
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
        if printed:
            return [Words(card.title, "heading"), Words(f"“{printed.text}”", "strong")]
        built_in = self._shelf.cards.find(type(card), card.key, own=False)
        return [self._shelf.blocks(each)[0] for each in (card, built_in) if each]

    def give(self, answer: str) -> None:
        difference, collection = self._left[0], self._shelf.collection
        card, printed = difference.card, difference.printed

        def write(insist: bool) -> None:
            if answer == "keep":
                reread.note(collection, [difference.mark])
            elif printed is None:
                collection.remove(card, insist)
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
    if difference.printed is None:
        options = [
            Option("built in", "The built-in card", "b", 'Yours stays under "Earlier"'),
            Option("keep", "Mine", "k"),
        ]
        text = f"You typed {difference.card.title}, which is now built in. Which should new games use?"
        return Choice("collection.built_in", text, options, "built in")
    options = [
        Option(str(n), each.wording, str(n), "As it reads now") for n, each in enumerate(difference.now, 1)
    ]
    options.append(Option("keep", difference.was, "k", "As it has played so far"))
    how = "now reads otherwise" if difference.certain else "is no longer read with certainty"
    default = "1" if difference.certain and len(difference.now) == 1 else None
    return Choice("collection.reread", f"This line {how}. Which rule does the card mean?", options, default)
