"""Entering all of a player's printed cards in one sitting, which can be left and resumed."""

from collections.abc import Sequence
from functools import partial

from rival.engine.cards.forms import Edit, Stack
from rival.ui.pages.collection.card_page import CardPage
from rival.ui.pages.collection.shelf import Shelf
from rival.ui.pages.sheet import Action, Sheet, Words

TITLE = "Enter my cards"
_WELCOME = "Type each line of your cards as it is printed. Stop when you like: games ask for the rest."
_ALL_KNOWN = "The app knows all these cards, and a new game offers them. Change any in the Collection."


class SittingPage(Shelf):
    def shown(self) -> None:
        super().shown()
        self._stacks = self.automaton.forms.stacks(self.cards)
        self.cursor = self._next(self.cursor) or 0

    def sheet(self) -> Sheet:
        items = [
            Action(
                stack.label,
                partial(self._enter, stack, stack.about),
                (str(place + 1),),
                stack.about,
                f"{stack.done} of {stack.total}",
                tone="good" if stack.done == stack.total else "plain",
            )
            for place, stack in enumerate(self._stacks)
        ]
        words = Words(_ALL_KNOWN if self._next(0) is None else _WELCOME, "quiet")
        return Sheet(title=TITLE, aside=self.automaton.title, blocks=[words], items=items)

    def _next(self, start: int) -> int | None:
        """The first stack from here on that lacks a card."""
        order = (*range(start, len(self._stacks)), *range(start))
        return next((place for place in order if self._stacks[place].done < self._stacks[place].total), None)

    def _enter(self, stack: Stack, intro: str) -> None:
        which = f"{stack.done + 1} of {stack.total}" if stack.done < stack.total else "another"
        title = f"{stack.label}: {which}" if stack.total > 1 else stack.label
        draft = f"{self.automaton.name}: {TITLE}, {stack.label}"
        self.shell.open(CardPage(self, title, draft, stack.form, self._saved, intro))

    def _saved(self, edits: Sequence[Edit]) -> None:
        """Go on from card to card, and from one stack to the next that lacks any."""
        left = self.cursor
        self.shell.return_to(self)
        if edits:
            self.shell.tell(f"Saved: {edits[0].new.title}.")
        if self._next(0) is not None:
            stack = self._stacks[self.cursor]
            self._enter(stack, "" if self.cursor == left else stack.about)
