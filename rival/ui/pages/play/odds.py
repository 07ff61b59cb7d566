"""The odds of what comes next. The figures arrive from another process, and get better as they do."""

from rival.ui.odds_worker import WORKER, Reply
from rival.ui.pages.page import Page
from rival.ui.pages.play.actions import KEYS
from rival.ui.pages.play.page import PlayPage
from rival.ui.pages.sheet import Block, Sheet, Words
from rival.ui.pages.shell import Shell

_KNOWN = "Worked out from what you can see, never from the order of the deck or bag."


class OddsPage(Page):
    closed_by = KEYS["odds"]

    def __init__(self, shell: Shell, game: PlayPage) -> None:
        super().__init__(shell)
        self._reply = Reply()
        self._request = WORKER.ask(game.session.automaton.name, game.session.state, self._arrived)

    def closed(self) -> None:
        WORKER.cancel(self._request)

    def sheet(self) -> Sheet:
        panels, done, error = self._reply
        blocks: list[Block] = [*panels, Words(_KNOWN, "quiet")]
        if error:
            blocks = [Words(f"The odds could not be worked out. {error} Your game is as it was.", tone="bad")]
        elif not panels:
            blocks = [Words("There are no odds to give here." if done else "Working out the odds…", "quiet")]
        return Sheet(
            title="Odds", aside="" if done else "Refining…", blocks=blocks, wake=None if done else 0.1
        )

    def _arrived(self, reply: Reply) -> None:
        """Called from the worker's thread. The next tick shows it."""
        if not self._reply.done:
            self._reply = reply
