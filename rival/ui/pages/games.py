"""The saved games: resume, name, delete and restore, export, back up and import."""

import time
from collections.abc import Callable
from functools import partial

from rival.engine.asking import Asker
from rival.engine.prompts import Choice, Option, Text
from rival.engine.words import count
from rival.session import Session, backup, library, transfer
from rival.session.library import SavedGame
from rival.session.report import report
from rival.ui.pages.files import Progress, give_file, import_file
from rival.ui.pages.form import Form
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Block, Buttons, Sheet, Words
from rival.ui.pages.shell import Shell


class GamesPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._just_deleted: list[str] = []

    def shown(self) -> None:
        self._games, self._deleted = library.list_games(), library.list_games(True)
        if self.shell.session and self.shell.session.id not in [game.id for game in self._games]:
            self.shell.session = None

    def sheet(self) -> Sheet:
        items = [_row(game, partial(self._open, game)) for game in self._games]
        blocks: list[Block] = (
            [] if items else [Words("There is no saved game. Start or import one.", "quiet")]
        )
        if self._just_deleted:
            id = self._just_deleted[-1]
            blocks.insert(
                0, Buttons([Action(f"Bring game {id} back", partial(self._restore, id), ("u",), icon="undo")])
            )
        actions = [
            Action(
                "Back up", self._back_up, ("b",), "All games, cards and settings in one file", icon="export"
            ),
            Action(
                "Import",
                partial(import_file, self.shell),
                ("i",),
                "A backup, a game or a pack",
                icon="import",
            ),
        ]
        if self._deleted:
            actions.append(
                Action(
                    "Deleted",
                    lambda: self.shell.open(_Deleted(self.shell, self._restore)),
                    ("tab",),
                    icon="delete",
                )
            )
        return Sheet(
            title="Saved games", aside=count(len(items), "game"), blocks=blocks, items=items, actions=actions
        )

    def _open(self, game: SavedGame) -> None:
        self.shell.open(GamePage(self.shell, game, partial(self._delete, game.id)))

    def _delete(self, id: str) -> None:
        library.delete(id)
        self._just_deleted.append(id)
        self.shell.return_to(self)
        self.shell.tell(f"Game {id} is deleted.")

    def _restore(self, id: str) -> None:
        self._just_deleted = [other for other in self._just_deleted if other != id]
        library.restore(id)
        self.shell.return_to(self)
        self.shown()
        self.cursor = next((place for place, game in enumerate(self._games) if game.id == id), 0)
        self.shell.tell(f"Game {id} is back.")

    def _back_up(self) -> None:
        notes = []

        def make(progress: Progress) -> bytes:
            data, message = backup.backup(progress)
            notes.append(message)
            return data

        give_file(self.shell, "Back up", f"rival-backup-{time.strftime('%Y-%m-%d')}.zip", make, notes.pop)


class _Deleted(Page):
    def __init__(self, shell: Shell, restore: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._rows = [_row(game, partial(restore, game.id)) for game in library.list_games(True)]

    def sheet(self) -> Sheet:
        return Sheet(
            title="Deleted games", blocks=[Words("Choose one to bring it back.", "quiet")], items=self._rows
        )


class GamePage(Page):
    """All that can be done with one saved game."""

    def __init__(self, shell: Shell, game: SavedGame, delete: Callable[[], None]) -> None:
        super().__init__(shell)
        self._game, self._delete = game, delete

    def shown(self) -> None:
        if not self._game.problem:
            self._game = library.saved_game(self._game.id)

    def sheet(self) -> Sheet:
        game, shell = self._game, self.shell
        items = [Action("Resume", self._resume, ("c",), game.progress, icon="play", strong=True)]
        if game.recoverable:
            items[0].label = "Use its backup"
            items[0].note = "This save cannot be read. Its backup has the game up to a few steps ago."
        if not game.problem:
            items += [
                Action(
                    "Name",
                    partial(ask_name, shell, game),
                    ("r",),
                    game.name or "To tell it from the others",
                    icon="edit",
                ),
                Action(
                    "Note",
                    partial(ask_note, shell, game),
                    ("n",),
                    game.note or "For its report and your log",
                    icon="edit",
                ),
                *self._exports(),
            ]
        items.append(
            Action(
                "Delete",
                self._delete,
                ("d", "delete"),
                "It can be brought back",
                icon="delete",
                tone="bad",
                group="Remove",
            )
        )
        summary = game.summary
        about = filter(None, (summary.opponent, summary.side, summary.difficulty, game.date, game.duration))
        return Sheet(
            title=f"Game {game.id}", aside=game.title, blocks=[Words(" · ".join(about), "quiet")], items=items
        )

    def _exports(self) -> list[Action]:
        exports = [
            Action(
                "As a file",
                partial(self._export, "json", transfer.exported),
                ("e",),
                "With its history and cards, for Import",
            ),
            Action("As a report", partial(self._export, "md", report), ("p",), "Markdown, for a forum"),
        ]
        if self._game.summary.result:
            log = Action(
                "To BG Stats",
                lambda: self.shell.visit("log_play", self._opened()),
                ("b",),
                "With its code, for a friend",
                icon="link",
            )
            exports.append(log)
        for export in exports:
            export.group, export.icon = "Export", export.icon or "export"
        return exports

    def _opened(self) -> Session:
        return Session.open(self._game.id, playing=False)

    def _resume(self) -> None:
        self.shell.play(Session.open(self._game.id))

    def _export(self, suffix: str, write: Callable[[Session], str]) -> None:
        name = f"rival-game-{self._game.id}.{suffix}"
        give_file(self.shell, "Export", name, lambda progress: write(self._opened()).encode())


def ask_name(shell: Shell, game: SavedGame) -> None:
    form = partial(_label_form, "name", game.name, library.NAME_LENGTH)
    shell.open(Form(shell, "Name", form, lambda text: _relabel(shell, library.rename, game, text)))


def ask_note(shell: Shell, game: SavedGame) -> None:
    form = partial(_label_form, "note", game.note, library.NOTE_LENGTH)
    shell.open(Form(shell, "Note", form, lambda text: _relabel(shell, library.set_note, game, text)))


def _relabel(shell: Shell, save: Callable[[str, str], object], game: SavedGame, text: str) -> None:
    save(game.id, text)
    shell.page.shown()


def _label_form(what: str, now: str, longest: int, asker: Asker) -> str:
    options = (Option("change", f"Change the {what}", "c"), Option("remove", f"Remove the {what}", "r"))
    if now and asker.ask(Choice("label.change", f'The {what} is "{now}".', options, "change")) == "remove":
        return ""
    return asker.ask(Text("label", f"What is this game's {what}?", default=now or None, longest=longest))


def _row(game: SavedGame, do: Callable[[], None]) -> Action:
    day, hour = game.date.split()
    row = Action(
        f"{game.id}. {game.name or game.title.partition(':')[0]}",
        do,
        note=" · ".join(filter(None, (game.summary.opponent, game.progress))),
        value=f"Today {hour}" if day == time.strftime("%Y-%m-%d") else day,
        icon=game.game,
    )
    if game.problem:
        row.tone = "bad"
    return row
