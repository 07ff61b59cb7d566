"""The menu: back to the open game, a new one, and everything outside a game."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rival.engine.errors import RivalError
from rival.engine.prompts import Choice, Option
from rival.games import registry
from rival.session import Session, library
from rival.ui.pages.form import ask
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Sheet

_PLACES = (
    ("Yours", "collection", "Collection", ("k", "f8"), "Your cards and house rules"),
    ("Yours", "games", "Saved games", ("g",), "Open, export, back up or import"),
    ("Yours", "record", "Record", ("e",), "Plays, wins and scores"),
    ("App", "rules", "Rules", ("r", "/"), "Look up a rule or a ruling"),
    ("App", "manual", "Manual", ("m", "?", "f1"), "How everything works"),
    ("App", "settings", "Settings", ("s", "f9"), "Theme, hints, pace and voice"),
)


class Menu(Page):
    def sheet(self) -> Sheet:
        shell = self.shell
        items = list(self._games())
        items += [
            Action(label, partial(shell.visit, place), keys, note, icon=place, group=group)
            for group, place, label, keys, note in _PLACES
        ]
        if not shell.browser:
            items.append(Action("Quit", shell.quit, ("q",), "Every step is already saved", group="App"))
        motto = "Your opponent, when you play alone"
        return Sheet(title="Rival", aside=motto, cover=True, items=items, back="")

    def take(self, key: str) -> bool:
        """A plain key for More, even while the game's question takes every character as typing."""
        if key != ":" or not self.shell.session:
            return False
        self.shell.play(self.shell.session)
        next(action for action in self.shell.sheet.actions if key in action.keys).do()
        return True

    def _games(self) -> Iterator[Action]:
        shell = self.shell
        if session := shell.session:
            label, resume = "Continue" if session.prompt else "Last game", partial(shell.play, session)
            keys = ("c", "escape")
            yield Action(label, resume, keys, _where(session), icon="play", group="Play", strong=True)
        for key, (name, game) in enumerate(registry.GAMES.items(), 1):
            start = partial(shell.visit, "new", name)
            yield Action(game.title, start, (str(key),), "Start a new game", icon=name, group="Play")
        note = "If you own the printed solo cards"
        yield Action("Enter my cards", self._enter_cards, ("y",), note, icon="cards", group="Yours")

    def _enter_cards(self) -> None:
        games = [Option(name, game.title, str(n)) for n, (name, game) in enumerate(registry.GAMES.items(), 1)]
        prompt = Choice("cards.game", "The cards of which game?", games)
        ask(self.shell, "Enter my cards", prompt, partial(self.shell.visit, "cards"))


def _where(session: Session) -> str:
    summary, name = session.head.summary, ""
    with suppress(RivalError):
        name = library.saved_game(session.id).name
    return " · ".join(filter(None, (name or summary.opponent, summary.chapter, summary.scene)))
