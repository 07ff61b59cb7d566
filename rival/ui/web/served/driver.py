"""The app's end of the line to a browser. It runs in the app's process, in place of a terminal's driver."""

from contextlib import suppress
from typing import cast

from textual.drivers.web_driver import WebDriver

from rival.engine.errors import RivalError
from rival.ui.app.app import RivalApp
from rival.ui.app.screens.page import RivalScreen
from rival.ui.app.theme import PALETTES

_FULL_SCREEN = "\x1b[?1049h\x1b[?25l"


class BrowserDriver(WebDriver):
    _told: dict[str, object] | None = None

    @property
    def _rival(self) -> RivalApp:
        return cast(RivalApp, self._app)

    def flush(self) -> None:
        """Textual calls this after each frame."""
        if self._rival.screen_stack and (needs := self._needs()) != self._told:
            self._told = needs
            self.write_meta({"type": "needs", "needs": needs})

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "rejoin":
            self._rival.call_later(self._paint_afresh)
        else:
            super().on_meta(packet_type, payload)

    def run_input_thread(self) -> None:
        super().run_input_thread()
        if not self.exit_event.is_set():  # The server was killed, and nobody can reach this app again.
            super().on_meta("quit", {})

    def _needs(self) -> dict[str, object]:
        """What the page cannot tell from the picture."""
        screen = self._rival.screen
        answering = screen.answering if isinstance(screen, RivalScreen) else None
        needs: dict[str, object] = {"paper": PALETTES[self._rival.preferences.theme]["paper"]}
        if answering and answering.takes_letters:
            needs["keyboard"] = "search" if answering.searching else "text"
            needs["question"] = id(answering)
        if answering and answering.page_starts:
            needs["pages"] = [answering.page > 0, answering.page < len(answering.page_starts) - 1]
        return needs

    def _paint_afresh(self) -> None:
        """For a page that has just loaded, or has missed some frames."""
        app, self._told = self._rival, None
        self.write(_FULL_SCREEN)
        self._enable_mouse_support()
        self._enable_bracketed_paste()
        if session := app.session:
            # If the game went on in another window meanwhile, this catches up with it.
            with suppress(RivalError), session.reading() as save:
                save.expect(session.head.revision)
        if isinstance(app.screen, RivalScreen):
            app.screen.restyle()
        app.screen.refresh()
