"""The saved games: resume, name, delete and restore, export, back up and import."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from rival.engine.prompts import Option, Text
from rival.engine.words import count
from rival.session import Session, backup, library, transfer
from rival.session.library import SavedGame
from rival.session.report import report
from rival.ui.pages.files import Progress, give_file, import_file
from rival.ui.pages.form import ask
from rival.ui.pages.page import Page, Reading
from rival.ui.pages.sheet import Action, Sheet, Words
from rival.ui.pages.shell import Shell

_REMOVE = "(none)"


class GamesPage(Page):
    def shown(self) -> None:
        self._games, self._deleted = library.list_games(), library.list_games(True)
        if self.shell.session and self.shell.session.id not in [game.id for game in self._games]:
            self.shell.session = None

    def sheet(self) -> Sheet:
        shell, everything = self.shell, "All games, cards and settings in one file"
        items = [_row(game, partial(shell.open, GamePage(shell, game))) for game in self._games]
        blocks = [] if items else [Words("There is no saved game. Start or import one.", "quiet")]
        actions = [
            Action("Back up", self._back_up, ("b",), everything, icon="export"),
            Action(
                "Import", partial(import_file, shell), ("i",), "A backup, a game or a pack", icon="import"
            ),
        ]
        if self._deleted:
            actions.append(Action("Deleted", self._show_deleted, ("u", "tab"), icon="delete"))
        aside = count(len(items), "game")
        return Sheet(title="Saved games", aside=aside, blocks=blocks, items=items, actions=actions)

    def _show_deleted(self) -> None:
        items = [_row(game, partial(self._restore, game.id)) for game in self._deleted]
        about = Words("Choose one to bring it back.", "quiet")
        self.shell.open(Reading(self.shell, "Deleted games", [about], items=items))

    def _restore(self, id: str) -> None:
        library.restore(id)
        self.shell.return_to(self)
        self.cursor = next((place for place, game in enumerate(self._games) if game.id == id), 0)
        self.shell.tell(f"Game {id} is back.")

    def _back_up(self) -> None:
        notes = []

        def make(progress: Progress) -> bytes:
            data, message = backup.backup(progress)
            notes.append(message)
            return data

        give_file(self.shell, "Back up", f"rival-backup-{time.strftime('%Y-%m-%d')}.zip", make, notes.pop)


class GamePage(Page):
    """All that can be done with one saved game."""

    def __init__(self, shell: Shell, game: SavedGame) -> None:
        super().__init__(shell)
        self._game = game

    def shown(self) -> None:
        if not self._game.problem:
            self._game = library.saved_game(self._game.id)

    def sheet(self) -> Sheet:
        game, summary = self._game, self._game.summary
        resume = Action("Resume", self._resume, ("c",), game.progress, icon="play", strong=True)
        if game.recoverable:
            resume.label = "Use its backup"
            resume.note = "This save cannot be read. Its backup has the game up to a few steps ago."
        keys, note = ("d", "delete"), "It can be brought back"
        delete = Action("Delete", self._delete, keys, note, icon="delete", tone="bad", group="Remove")
        items = [resume, delete] if game.problem else [resume, *self._labels(), *self._exports(), delete]
        about = filter(None, (summary.opponent, summary.side, summary.difficulty, game.date, game.duration))
        blocks = [Words(" · ".join(about), "quiet")]
        return Sheet(title=f"Game {game.id}", aside=game.title, blocks=blocks, items=items)

    def _labels(self) -> Iterator[Action]:
        game = self._game
        name, note = game.name or "To tell it from the others", game.note or "For its report and your log"
        yield Action("Name", partial(ask_name, self.shell, game), ("r",), name, icon="edit")
        yield Action("Note", partial(ask_note, self.shell, game), ("n",), note, icon="edit")

    def _exports(self) -> Iterator[Action]:
        export = partial(Action, icon="export", group="Export")
        whole = partial(self._export, "json", transfer.exported)
        yield export("As a file", whole, ("e",), "With its history and cards, for Import")
        yield export("As a report", partial(self._export, "md", report), ("p",), "Markdown, for a forum")
        if self._game.summary.result:
            yield export("To BG Stats", self._log, ("b",), "With its code, for a friend", icon="link")

    def _log(self) -> None:
        self.shell.visit("log_play", self._opened())

    def _delete(self) -> None:
        library.delete(self._game.id)
        self.back()
        self.shell.tell(f"Game {self._game.id} is among the deleted games, and can be brought back.")

    def _opened(self) -> Session:
        return Session.open(self._game.id, playing=False)

    def _resume(self) -> None:
        self.shell.play(Session.open(self._game.id))

    def _export(self, suffix: str, write: Callable[[Session], str]) -> None:
        name = f"rival-game-{self._game.id}.{suffix}"
        give_file(self.shell, "Export", name, lambda progress: write(self._opened()).encode())


def ask_name(shell: Shell, game: SavedGame) -> None:
    _ask_label(shell, "name", game.name, library.NAME_LENGTH, partial(library.rename, game.id))


def ask_note(shell: Shell, game: SavedGame) -> None:
    _ask_label(shell, "note", game.note, library.NOTE_LENGTH, partial(library.set_note, game.id))


def _ask_label(shell: Shell, what: str, now: str, longest: int, save: Callable[[str], object]) -> None:
    options = [Option(_REMOVE, f"Remove the {what}")] if now else []
    prompt = Text("label", f"What is this game's {what}?", options, now or None, longest=longest)
    ask(shell, what.capitalize(), prompt, lambda text: save("" if text == _REMOVE else text))


def _row(game: SavedGame, do: Callable[[], None]) -> Action:
    day, hour = game.date.split()
    return Action(
        f"{game.id}. {game.name or game.title.partition(':')[0]}",
        do,
        note=" · ".join(filter(None, (game.summary.opponent, game.progress))),
        value=f"Today {hour}" if day == time.strftime("%Y-%m-%d") else day,
        icon=game.game,
        tone="bad" if game.problem else "plain",
    )
