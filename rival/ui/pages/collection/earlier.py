"""Every card that was changed, replaced or deleted, as it was."""

import time
from collections.abc import Sequence
from functools import partial

from rival.engine.cards.entries import Entry
from rival.engine.words import count
from rival.session.collection import Earlier
from rival.ui.pages.collection.shelf import Shelf
from rival.ui.pages.page import Page, Reading
from rival.ui.pages.sheet import Action, Block, Sheet, Words

TITLE = "Earlier"


def earlier_cards(shelf: Shelf) -> list[Earlier]:
    return [each for each in shelf.collection.earlier() if shelf.kind_of(each.entry)]


class EarlierPage(Page):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf.shell)
        self._shelf = shelf

    def shown(self) -> None:
        self._shelf.read()
        self._all, self.cursor = earlier_cards(self._shelf), 0

    def sheet(self) -> Sheet:
        items = [
            Action(
                each.entry.title,
                partial(self._open, each),
                value="deleted" if each.gone else "",
                group=_when(each),
            )
            for each in self._all
        ]
        lit = self._all[self.cursor] if self._all else None
        shortcuts = self._actions(lit) if lit else []
        for action in shortcuts:
            action.reach = "keyboard"
        about = "Your cards as they were before each change." if lit else "There is no earlier card."
        return Sheet(
            title=TITLE,
            aside=self._shelf.automaton.title,
            blocks=[Words(about, "quiet")],
            items=items,
            beside=partial(self._blocks, lit) if lit else None,
            actions=shortcuts,
        )

    def _blocks(self, earlier: Earlier) -> list[Block]:
        fate = (
            "It has since been deleted or renamed."
            if earlier.gone
            else "Restoring it keeps the present one here."
        )
        return [*self._shelf.blocks(earlier.entry), Words(f"{_when(earlier)}. {fate}", "quiet")]

    def _actions(self, earlier: Earlier) -> list[Action]:
        """Several cards go together when the collection's file is deleted."""
        actions = [
            Action("Restore", partial(self._restore, [earlier.entry]), ("r",), icon="undo", strong=True)
        ]
        together = [each.entry for each in self._all if each.gone and each.seen == earlier.seen]
        if together[1:]:
            actions.append(
                Action(f"Restore all {len(together)} of that time", partial(self._restore, together), ("a",))
            )
        return actions

    def _open(self, earlier: Earlier) -> None:
        self.shell.open(
            Reading(self.shell, earlier.entry.title, self._blocks(earlier), TITLE, self._actions(earlier))
        )

    def _restore(self, entries: Sequence[Entry]) -> None:
        self._shelf.collection.put_all(entries)
        self.shell.return_to(self)
        self.shown()
        self.shell.tell(f"Restored: {count(len(entries), 'card') if entries[1:] else entries[0].title}.")
        self._shelf.offer_to_game([(None, entry) for entry in entries])


def _when(earlier: Earlier) -> str:
    return time.strftime("As it was on %d %b %Y at %H:%M", time.localtime(earlier.seen))
