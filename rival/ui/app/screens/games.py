"""The saved games: resume, rename, delete and restore, export and import."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.engine.asking import Asker
from rival.engine.errors import RivalError
from rival.engine.prompts import Choice, Option, Text
from rival.engine.words import count
from rival.session import Session, library, transfer
from rival.session.library import SavedGame
from rival.session.report import report
from rival.ui.app.drawing.spans import Span, Spans, clip, fill, fit, gap, spread, wrap
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.canvas import Canvas
from rival.ui.app.widgets.listing import Listing, Place

LONGEST_PATH = 1000
_WIDEST = 120
_RESULT_INKS = {"won": "good", "lost": "rival", "tied": "gold", None: ""}
_FORMS = (
    Option("json", "The whole game", "g", "One JSON file with its history and cards, for Import."),
    Option("md", "A play report", "r", "Markdown, for a forum."),
)


class GamesScreen(Page[str]):
    """Dismisses with the id of the game to resume, or with None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "resume", "Resume"),
        Binding("b,enter", "restore", "Bring back"),
        Binding("r", "rename", "Rename"),
        Binding("d,delete", "delete", "Delete"),
        Binding("u", "undelete", "Undo"),
        Binding("e", "export", "Export"),
        Binding("i", "import", "Import"),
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
        self._list = Listing(self._draw_row, self._about.redraw, self._tap)

    def body(self) -> ComposeResult:
        yield self._top
        yield self._list
        yield self._about

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        chosen = bool(self._games)
        allowed = {"restore": chosen and self._deleted, "undelete": self._just_deleted and not self._deleted}
        allowed |= dict.fromkeys(("resume", "rename", "delete", "export"), chosen and not self._deleted)
        allowed |= dict.fromkeys(("import", "bin"), not self._deleted)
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

    def action_rename(self) -> None:
        game = self._game
        text = Text("games.name", "What is this game called?", default=game.name, longest=library.NAME_LENGTH)
        what = Choice("games.rename", f'It is called "{game.name}".', _RENAMING, "change")

        def form(asker: Asker) -> tuple[str, str]:
            name = library.rename(
                game.id, "" if game.name and asker.ask(what) == "remove" else asker.ask(text)
            )
            return (
                game.id,
                f'Game {game.id} is now called "{name}".' if name else f"Game {game.id} has no name.",
            )

        self._ask(f"Rename game {game.id}", form)

    def action_delete(self) -> None:
        id = self._game.id
        if self._try(lambda: library.delete(id), f"Game {id} is deleted. Undo brings it back."):
            self._just_deleted.append(id)
            if self.rival.session and self.rival.session.id == id:
                self.rival.session = None
        self._show(cursor=self._list.highlighted or 0)

    def action_undelete(self) -> None:
        self._restore(self._just_deleted[-1])

    def action_restore(self) -> None:
        self._restore(self._game.id)

    def action_export(self) -> None:
        id = self._game.id

        def form(asker: Asker) -> tuple[str, str]:
            ending = asker.ask(Choice("games.form", "What do you want to export?", _FORMS, "json"))
            path = _ask_file(asker, "Write it to which file?", f"~/rival-game-{id}.{ending}")
            session = Session.open(id, playing=False)
            transfer.write_out(path, report(session) if ending == "md" else transfer.exported(session))
            return id, " ".join([*session.notices, f"Game {id} is written to {path}."])

        self._ask(f"Export game {id}", form)

    def action_import(self) -> None:
        def form(asker: Asker) -> tuple[str, str]:
            id = transfer.import_game(_ask_file(asker, "Which file holds the exported game?", None))
            return id, f"Imported as game {id}."

        self._ask("Import a game", form)

    @property
    def _game(self) -> SavedGame:
        return self._games[self._list.highlighted or 0]

    def _ask(self, heading: str, form: Callable[[Asker], tuple[str, str]]) -> None:
        """The form does the work after its last answer, so a failure shows beside what was typed."""

        def done(result: tuple[str, str] | None) -> None:
            if result:
                self._status = Span(result[1], "good")
                self._show(result[0])

        self.app.push_screen(FormScreen[tuple[str, str]](heading, form), done)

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

    def _tap(self, place: Place) -> None:
        self._list.highlighted = place.number

    def _draw_row(self, place: int, width: int, touch: bool) -> list[Spans]:
        return _draw_row(self._games[place], width, touch)

    def _draw_about(self, width: int, height: int) -> list[Spans]:
        """What the chosen row has no room for."""
        if not self._games or self.rival.touch:
            return []
        game = self._game
        side, level = game.summary.side, game.summary.difficulty
        parts = (
            game.name,
            game.title,
            side and f"You: {side}",
            level and f"Difficulty: {level}",
            game.date,
        )
        return fill(wrap([Span(" · ".join(filter(None, parts)), "muted")], width - 1, [gap(1)]), 2)

    def _draw_top(self, width: int, height: int) -> list[Spans]:
        rows = wrap([self._status], width - 1, [gap(1)])
        if not self._games:
            nothing = (
                "No game is deleted." if self._deleted else "There is no saved game. Start or import one."
            )
            return rows + wrap([Span(nothing, "muted")], width - 1, [gap(1)])
        if self.rival.touch:
            return rows
        names = [Span(name, "muted underline") for name in ("No.", "Game", "Opponent", "Progress", "Played")]
        return [*rows, [gap(2), *_columns(names, width - 4)]]


_RENAMING = (Option("change", "Change the name"), Option("remove", "Remove the name"))


def _ask_file(asker: Asker, text: str, default: str | None) -> Path:
    note = f"~ is your home folder. A bare name is in {Path.cwd()}."
    typed = asker.ask(Text("games.file", text, default=default, note=note, longest=LONGEST_PATH))
    # A file dragged onto a terminal arrives in quotes.
    return Path(os.path.expanduser(typed.strip("'\""))).absolute()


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
