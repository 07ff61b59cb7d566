"""Entering all of a player's printed cards in one sitting, which can be left and resumed."""

from collections.abc import Sequence
from functools import partial

from rival.engine.cards.forms import Edit
from rival.games import registry
from rival.session.collection import Collection
from rival.ui.pages.collection.card_page import CardPage
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Sheet, Words
from rival.ui.pages.shell import Shell

TITLE = "Enter my cards"
_WELCOME = "Type each line of your cards as it is printed. Stop when you like: games ask for the rest."
_ALL_KNOWN = "The app knows all these cards, and a new game offers them. Change any in the Collection."


class SittingPage(Page):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self._collection = Collection(registry.load(game))

    def shown(self) -> None:
        self._cards = self._collection.cards()
        self._stacks = self._collection.automaton.forms.stacks(self._cards)
        self.cursor = self._next(self.cursor) or 0

    def sheet(self) -> Sheet:
        items = [
            Action(
                stack.label,
                partial(self._enter, place),
                (str(place + 1),),
                stack.about,
                f"{stack.done} of {stack.total}",
                tone="good" if stack.done == stack.total else "plain",
                progress=(stack.done, stack.total),
            )
            for place, stack in enumerate(self._stacks)
        ]
        words = Words(_ALL_KNOWN if self._next(0) is None else _WELCOME, "quiet")
        return Sheet(title=TITLE, aside=self._collection.automaton.title, blocks=[words], items=items)

    def _next(self, start: int) -> int | None:
        """The first stack from here on that lacks a card."""
        order = (*range(start, len(self._stacks)), *range(start))
        return next((place for place in order if self._stacks[place].done < self._stacks[place].total), None)

    def _enter(self, place: int) -> None:
        self.cursor, self._form = place, CardPage(self.shell, self._collection, TITLE, self._saved)
        self._ask(self._stacks[place].about)
        self.shell.open(self._form)

    def _ask(self, intro: str) -> None:
        form, (label, done, total, *_) = self._form, self._stacks[self.cursor]
        which = f"{done + 1} of {total}" if done < total else "another"
        form.title, form.intro = f"{label}: {which}" if total > 1 else label, intro
        form.begin(f"{TITLE}, {label}", self._stacks[self.cursor].form, self._cards)

    def _saved(self, edits: Sequence[Edit]) -> None:
        """Go on from card to card, and from one stack to the next that lacks any."""
        left = self.cursor
        self.shown()
        if edits:
            self.shell.tell(f"Saved: {edits[0].new.title}.")
        if self._next(0) is None:
            self.shell.return_to(self)
            return
        self._ask("" if self.cursor == left else self._stacks[self.cursor].about)
        self.shell.moved_on()
