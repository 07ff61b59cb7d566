"""Every card that was changed, replaced or deleted, as it was."""

import time
from collections.abc import Sequence
from functools import partial

from rival.engine.cards.entries import Entry
from rival.engine.words import count
from rival.session.collection import Earlier
from rival.ui.pages.collection.shelf import Shelf
from rival.ui.pages.page import Reading
from rival.ui.pages.sheet import Action, Sheet, Words

TITLE = "Earlier"


class EarlierPage(Shelf):
    def shown(self) -> None:
        super().shown()
        self._all = [each for each in self.collection.earlier() if self.kind_of(each.entry)]
        self.cursor = 0

    def sheet(self) -> Sheet:
        items = [Action(each.entry.title, partial(self._open, each), group=_when(each)) for each in self._all]
        about = "Your cards as they were before each change." if items else "There is no earlier card."
        blocks = [Words(about, "quiet")]
        return Sheet(title=TITLE, aside=self.automaton.title, blocks=blocks, items=items)

    def _open(self, earlier: Earlier) -> None:
        """Several cards go together when the collection's file is deleted."""
        card = earlier.entry
        actions = [Action("Restore", partial(self._restore, [card]), ("r",), icon="undo", strong=True)]
        together = [each.entry for each in self._all if each.gone and each.seen == earlier.seen]
        if together[1:]:
            label = f"Restore all {len(together)} of that time"
            actions.append(Action(label, partial(self._restore, together), ("a",)))
        fate = (
            "It has since been deleted or renamed." if earlier.gone else "The present one is then kept here."
        )
        blocks = [*self.blocks(card), Words(fate, "quiet")]
        self.shell.open(Reading(self.shell, card.title, blocks, _when(earlier), actions))

    def _restore(self, entries: Sequence[Entry]) -> None:
        self.collection.put_all(entries)
        self.shell.return_to(self)
        self.shell.tell(f"Restored: {count(len(entries), 'card') if entries[1:] else entries[0].title}.")
        self.offer_to_game([(None, entry) for entry in entries])


def _when(earlier: Earlier) -> str:
    return time.strftime("As it was on %d %b %Y at %H:%M", time.localtime(earlier.seen))
