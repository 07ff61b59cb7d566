"""The Textual app: preferences, layout modes, and the way from screen to screen."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from rival.engine.errors import RivalError
from rival.storage.preferences import Preferences
from rival.ui.ascii_filter import AsciiFilter
from rival.ui.drawing.room import NARROW, TOUCH_ROWS
from rival.ui.screens.page import RivalScreen
from rival.ui.theme import THEMES
from rival.ui.widgets.prompt import key_name


class RivalApp(App[None]):
    TITLE = "Rival"
    CSS_PATH = "rival.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, session: Any = None, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self.session = session
        self.clock = clock
        self.preferences = Preferences.load()
        self._ascii = AsciiFilter()
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = THEMES[self.preferences.theme].name

    @property
    def narrow(self) -> bool:
        return self.size.width < NARROW

    @property
    def touch(self) -> bool:
        wanted = self.preferences.touch
        if wanted == "auto":
            wanted = "on" if self.narrow or os.environ.get("RIVAL_TOUCH") == "1" else "off"
        return wanted == "on" and self.size.height >= TOUCH_ROWS

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self.preferences.ascii == "on" else filters

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            screen = self.screen
            if isinstance(screen, RivalScreen) and screen.take_key(key_name(event)):
                return
        await super().on_event(event)
