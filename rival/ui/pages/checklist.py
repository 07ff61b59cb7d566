"""The setup's orders as a list to tick, before the first turn takes the screen."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from rival.engine.lines import Line
from rival.session.reference import read_table
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Said, Sheet
from rival.ui.pages.shell import Shell


@cache
def setup_pauses(game: str) -> Sequence[str]:
    """The ids of the questions that wait for the table to be set up."""
    return tuple(read_table(game, "new-game.toml").get("pauses", ()))


class Checklist(Page):
    def __init__(self, shell: Shell, lines: Sequence[Line], ready: Callable[[], None] | None = None) -> None:
        super().__init__(shell)
        self._orders = [line for line in lines if line.order]
        self._news = [line for line in lines if not line.order]
        self._ready = ready or self.back
        self._ticked: set[int] = set()

    def sheet(self) -> Sheet:
        items = [
            Action(line.text, partial(self._tick, place), ticked=place in self._ticked)
            for place, line in enumerate(self._orders)
        ]
        return Sheet(
            title="Set up the table",
            aside=f"{len(self._ticked)} of {len(items)}",
            blocks=[Said(self._news)] if self._news else (),
            items=items,
            actions=[
                Action("The table is ready", self._ready, ("enter",), icon="play", strong=True),
                Action("Tick", partial(self._tick, self.cursor), (" ",), reach="keyboard"),
            ],
        )

    def _tick(self, place: int) -> None:
        self._ticked ^= {place}
        self.cursor = min(place + 1, len(self._orders) - 1)
