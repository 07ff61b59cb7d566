"""What every page can do. A page keeps what it needs, and makes a new sheet whenever it is asked."""

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING

from rival.ui.pages.sheet import Action, Block, Sheet

if TYPE_CHECKING:
    from rival.ui.pages.shell import Shell

VERSIONS = count(1)
"""For a field whose text a page has replaced."""


class Page:
    closed_by: tuple[str, ...] = ()
    """Besides Escape: usually the key that opened it."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.cursor = 0

    def sheet(self) -> Sheet:
        raise NotImplementedError

    def shown(self) -> None:
        """It has been opened, or the page over it has closed: time to read afresh."""

    def closed(self) -> None:
        """It has left the stack."""

    def back(self) -> None:
        self.shell.close(self)

    def take(self, key: str) -> bool:
        """A look at a key before the sheet's actions get it. True if that is the end of it."""
        return False

    def type(self, text: str) -> None:
        """Follow the sheet's field."""

    def move(self, step: int, sheet: Sheet) -> None:
        """Follow an arrow key."""
        if sheet.items:
            self.cursor = (self.cursor + step) % len(sheet.items)

    def tick(self) -> None:
        """The sheet's `wake` has passed."""

    def follow(self, address: str) -> None:
        """Follow a link in an article."""


class Reading(Page):
    """A page that never changes."""

    def __init__(
        self,
        shell: "Shell",
        title: str,
        blocks: Sequence[Block],
        aside: str = "",
        actions: Sequence[Action] = (),
        closed_by: tuple[str, ...] = (),
        from_end: bool = False,
        items: Sequence[Action] = (),
    ) -> None:
        super().__init__(shell)
        self.closed_by = closed_by
        self._sheet = Sheet(
            title=title, aside=aside, blocks=blocks, items=items, actions=actions, from_end=from_end
        )

    def sheet(self) -> Sheet:
        return self._sheet
