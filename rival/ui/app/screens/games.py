"""The saved games: resume, name, delete and restore, export, back up and import."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.engine.asking import Asker
from rival.engine.errors import RivalError
from rival.engine.prompts import Choice, Option
from rival.engine.words import count
from rival.session import Session, backup, library, play_log, transfer
from rival.session.library import SavedGame
from rival.session.reference import Preferences
from rival.session.report import report
from rival.ui.app.drawing.buttons import TALL, Button, draw_key, draw_targets
from rival.ui.app.drawing.spans import Span, Spans, clip, fill, fit, gap, spread, wrap
from rival.ui.app.screens.files import give_file, show_progress, take_file
from rival.ui.app.screens.form import FormScreen, ask_label
from rival.ui.app.screens.log_play import LogPlayScreen
from rival.ui.app.screens.page import Page
from rival.ui.app.taps import Do
from rival.ui.app.widgets.canvas import Canvas
from rival.ui.app.widgets.drawn_list import DrawnList, ListRow

_WIDEST = 120
_RESULT_INKS = {"won": "good", "lost": "rival", "tied": "gold", None: ""}
_UNDO = Button("u", "Undo the deletion", Do("undelete"))
_EXPORTS = (
    Option("json", "This game", "g", "One JSON file with its history and cards, for Import."),
    Option("md", "Its play report", "r", "Markdown, for a forum."),
    Option("link", "Its BG Stats link", "b", "With its code, for a friend."),
    Option("csv", "All your plays", "p", "A row for each, for a spreadsheet."),
)


class GamesScreen(Page[str]):
    """Dismisses with the id of the game to resume, or with None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "resume", "Resume"),
        Binding("enter", "recover", "Use its backup"),
        Binding("enter,b", "restore", "Bring back"),
        Binding("r", "rename", "Name"),
        Binding("n", "note", "Note"),
        Binding("d,delete", "delete", "Delete"),
        Binding("u", "undelete"),
        Binding("e", "export", "Export"),
        Binding("i", "import", "Import"),
        Binding("b", "back_up", "Back up"),
        Binding("tab", "bin", "Deleted"),
    ]

    def __init__(self) -> None:
        super().__init__("Games")
        self._deleted = False
        self._just_deleted: list[str] = []
        self._status = Span("")
        self._top = Canvas(self._draw_top)
        self._about = Canvas(self._draw_about)
        self._games: list[SavedGame] = []
        self._list = DrawnList(self._draw_row, self._about.redraw, self._tap)

    def body(self) -> ComposeResult:
        yield self._top
        yield self._list
        yield self._about

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        live = bool(self._games) and not self._deleted
        sound = live and not self._game.problem
        allowed = {
            "restore": self._games and self._deleted,
            "undelete": self._just_deleted and not self._deleted,
            "recover": live and self._game.recoverable,
            "resume": live and not self._game.recoverable,
            "delete": live,
        }
        allowed |= dict.fromkeys(("rename", "note", "export"), sound)
        allowed |= dict.fromkeys(("import", "back_up", "bin"), not self._deleted)
        return bool(allowed.get(action, True))

    def action_back(self) -> None:
        if self._deleted:
            self.action_bin()
        else:
            super().action_back()

    def action_bin(self) -> None:
        self._deleted, self._status = not self._deleted, Span("")
        self._show()

    def action_resume(self) -> None:
        self.dismiss(self._game.id)

    action_recover = action_resume

    def action_rename(self) -> None:
        self._label("name", self._game.name, library.NAME_LENGTH, library.rename)

    def action_note(self) -> None:
        self._label("note", self._game.note, library.NOTE_LENGTH, library.set_note)

    def action_delete(self) -> None:
        id = self._game.id
        if self._try(lambda: library.delete(id), f"Game {id} is deleted."):
            self._just_deleted.append(id)
            if self.rival.session and self.rival.session.id == id:
                self.rival.session = None
        self._show(cursor=self._list.highlighted or 0)

    def action_undelete(self) -> None:
        self._restore(self._just_deleted[-1])

    def action_restore(self) -> None:
        self._restore(self._game.id)

    def action_export(self) -> None:
        game = self._game
        offered = [option for option in _EXPORTS if option.value != "link" or game.summary.result]
        question = Choice("games.export", "What do you want to export?", offered, "json")
        self.rival.visit(
            lambda: FormScreen(f"Export game {game.id}", lambda asker: asker.ask(question)), self._export
        )

    def action_back_up(self) -> None:
        app, notes = self.rival, []

        def make() -> bytes:
            data, message = backup.backup(partial(show_progress, app))
            notes.append(message)
            return data

        name, title = f"rival-backup-{time.strftime('%Y-%m-%d')}.zip", "Back up games, cards and settings"
        give_file(self.rival, title, name, make, lambda said: self._report(f"{said} {notes[-1]}"))

    def action_import(self) -> None:
        app, games = self.rival, []

        def use(path: Path) -> str:
            message, id = backup.import_any(path, partial(show_progress, app))
            games.append(id)
            return message

        def imported(message: str) -> None:
            app.keep(lambda: setattr(app, "preferences", Preferences.load()))
            self._report(message, games[-1])

        take_file(app, "Import a game, a pack or a backup", use, imported)

    @property
    def _game(self) -> SavedGame:
        return self._games[self._list.highlighted or 0]

    def _label(self, what: str, now: str, longest: int, save: Callable[[str, str], object]) -> None:
        id = self._game.id

        def form(asker: Asker) -> str:
            save(id, text := ask_label(asker, what, now, longest))
            return f"Game {id} has {'its new' if text else 'no'} {what}."

        self.rival.visit(lambda: FormScreen(f"Game {id}", form), self._report)

    def _export(self, what: str) -> None:
        id = self._game.id
        game = partial(Session.open, id, playing=False)
        if what == "link":
            self.rival.visit(lambda: LogPlayScreen(game()))
            return
        texts: dict[str, Callable[[], str]] = {
            "json": lambda: transfer.exported(game()),
            "md": lambda: report(game()),
            "csv": play_log.plays_csv,
        }
        name = "rival-plays.csv" if what == "csv" else f"rival-game-{id}.{what}"
        give_file(self.rival, "Export", name, lambda: texts[what]().encode(), self._report)

    def _report(self, message: str, id: str | None = None) -> None:
        self._status = Span(message, "good")
        self._show(id or (self._game.id if self._games else ""))

    def _restore(self, id: str) -> None:
        if self._try(lambda: library.restore(id), f"Game {id} is back."):
            self._deleted = False
        self._just_deleted = [other for other in self._just_deleted if other != id]
        self._show(id)

    def _try(self, action: Callable[[], None], success: str) -> bool:
        try:
            action()
        except RivalError as error:
            self._status = Span(str(error), "bad")
            return False
        self._status = Span(success, "good")
        return True

    def _show(self, id: str = "", cursor: int = 0) -> None:
        games = self._games = library.list_games(self._deleted)
        self._list.refill(len(games), next((n for n, game in enumerate(games) if game.id == id), cursor))
        self.retitle("Deleted games" if self._deleted else "Games", count(len(games), "game"))
        self.restyle()

    def _tap(self, place: ListRow) -> None:
        self._list.highlighted = place.number

    def _draw_row(self, place: int, width: int, touch: bool) -> list[Spans]:
        return _draw_row(self._games[place], width, touch)

    def _draw_about(self, width: int, height: int) -> list[Spans]:
        """What the chosen row has no room for."""
        if self.rival.touch and self.check_action("undelete", ()):
            return draw_targets([_UNDO._replace(key="")], width)
        if not self._games:
            return []
        game = self._game
        parts = (game.name, game.title, game.summary.side, game.summary.difficulty, game.date, game.duration)
        spans = [
            Span(game.note and f"{game.note}  ", "italic"),
            Span(" · ".join(filter(None, parts)), "muted"),
        ]
        if game.recoverable:
            spans = [
                Span("This save cannot be read. Its backup has the game up to a few steps ago.", "orange")
            ]
        return fill(wrap(spans, width - 1, [gap(1)]), TALL if self.rival.touch else 2)

    def _draw_top(self, width: int, height: int) -> list[Spans]:
        undo = draw_key(_UNDO) if self.check_action("undelete", ()) and not self.rival.touch else []
        rows = wrap([self._status, gap(2), *undo], width - 1, [gap(1)])
        if not self._games:
            nothing = (
                "No game is deleted." if self._deleted else "There is no saved game. Start or import one."
            )
            return rows + wrap([Span(nothing, "muted")], width - 1, [gap(1)])
        if self.rival.touch:
            return rows
        names = [Span(name, "muted underline") for name in ("No.", "Game", "Opponent", "Progress", "Played")]
        return [*rows, [gap(2), *_columns(names, width - 4)]]


def _draw_row(game: SavedGame, width: int, touch: bool) -> list[Spans]:
    number, name = Span(game.id, "muted"), Span(game.name or game.title.partition(":")[0], "bold")
    progress = Span(game.progress, "bad" if game.problem else _RESULT_INKS[game.summary.result])
    opponent, when = Span(game.summary.opponent), Span(_when(game, width), "muted")
    if touch:
        second = [opponent, Span(opponent.text and " · ", "muted"), progress]
        return [spread([number, gap(1), name], [gap(1), when], width), clip(second, width)]
    return [_columns([number, name, opponent, progress, when], width)]


def _when(game: SavedGame, width: int) -> str:
    day, hour = game.date.split()
    if width >= 100:
        return game.date
    return f"Today {hour}" if day == time.strftime("%Y-%m-%d") else day


def _columns(row: Spans, width: int) -> Spans:
    number, name, opponent, progress, when = row
    width = min(width, _WIDEST)
    last = 16 if width >= 100 else 11
    if width < 60:
        cells = [(number, 4), (opponent, width // 5), (progress, width - width // 5 - last - 7)]
    else:
        rest = width - last - 8
        cells = [(number, 4), (name, rest * 3 // 10), (opponent, rest // 4)]
        cells.append((progress, rest - rest * 3 // 10 - rest // 4))
    return [*(span for cell, room in cells for span in (*fit([cell], room), gap(1))), when]
