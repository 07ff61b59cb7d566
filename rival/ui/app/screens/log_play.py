"""A finished game for the player's log: its time and note, its code, and the link for BG Stats."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.engine.asking import Asker
from rival.session import Session, codes, library, play_log
from rival.session.library import SavedGame
from rival.ui.app.drawing.qr_code import draw_code, picture
from rival.ui.app.drawing.spans import Span, Spans, beside, centre, gap, width_of, wrap
from rival.ui.app.screens.files import give_file
from rival.ui.app.screens.form import FormScreen, ask_label
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.canvas import Canvas

_WORDS = 24
"""Columns that the words need beside the code."""


class LogPlayScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "note", "Note"),
        Binding("b", "link", "BG Stats"),
        Binding("c", "copy", "Copy link"),
        Binding("s", "save", "Save QR"),
    ]

    def __init__(self, session: Session) -> None:
        self._game = library.saved_game(session.id)
        super().__init__("Log this play", self._game.title)
        self._link, self._code = play_log.bgstats_link(session.id), codes.code_of(session)

    def body(self) -> ComposeResult:
        yield Canvas(self._draw, classes="rest")

    def on_mount(self) -> None:
        self.action_link()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        in_browser = self.rival.device is not None
        return {"link": in_browser, "copy": not in_browser, "save": not in_browser}.get(action, True)

    def action_link(self) -> None:
        if device := self.rival.device:
            device.link("Log this play in BG Stats", self._link)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._link)
        self.tell("The link is copied, if your terminal allows that.")

    def action_save(self) -> None:
        name = f"rival-play-{self._game.id}.png"
        give_file(self.rival, "Save the QR code", name, lambda: picture(self._link), self.tell)

    def action_note(self) -> None:
        def form(asker: Asker) -> SavedGame:
            id = self._game.id
            library.set_note(id, ask_label(asker, "note", self._game.note, library.NOTE_LENGTH))
            return library.saved_game(id)

        def noted(game: SavedGame) -> None:
            self._game = game
            self.restyle()

        self.rival.visit(lambda: FormScreen("Note", form), noted)

    def _draw(self, width: int, height: int) -> list[Spans]:
        if self.rival.device:
            return self._words(width, "BG Stats gives a link that fills this play in for you.")
        code, scan = draw_code(self._link), "Scan this to log the play in BG Stats."
        wide = width_of(code[0])
        if len(code) > height or wide > width:
            needed = f"{wide}×{len(code) + self.size.height - height}"
            advice = f"Zoom out or enlarge this window to {needed}, and the QR code for BG Stats appears."
            return self._words(width, f"{advice} Or save it as a picture, or copy the link.")
        if wide + _WORDS <= width:
            return beside((code, wide), (self._words(width - wide, scan), width - wide))
        return [centre(row, width) for row in code] + self._words(width, scan)

    def _words(self, width: int, advice: str) -> list[Spans]:
        game = self._game
        against = " · ".join(filter(None, (game.summary.opponent, game.summary.difficulty)))
        paragraphs = [
            [Span(game.progress, "bold accent"), Span(f"  {against}")],
            [Span(" · ".join(filter(None, (game.date, game.duration))), "muted")],
            [Span(game.note, "italic") if game.note else Span("No note yet.", "muted")],
            [Span(advice)],
        ]
        if self._code:
            paragraphs.insert(
                3, [Span("The same game for a friend: ", "muted"), Span(self._code, "bold teal")]
            )
        return [row for spans in paragraphs for row in ([], *wrap(spans, width - 1, [gap(1)]))]
