"""The Textual app: preferences, layout modes, and the way from screen to screen."""

import gc
import time
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.geometry import Offset
from textual.screen import Screen
from textual.widget import AwaitMount

from rival.engine.errors import RivalError
from rival.games import registry
from rival.storage.files import cause
from rival.storage.preferences import CHOICES, Preferences
from rival.ui.app.ascii_filter import AsciiFilter
from rival.ui.app.drawing.room import NARROW, TOUCH_ROWS, keyless, too_small
from rival.ui.app.paging import DOUBLED, TAP
from rival.ui.app.screens.page import Command, RivalScreen
from rival.ui.app.theme import THEMES
from rival.ui.app.widgets.canvas import key_name

if TYPE_CHECKING:
    from rival.session import Session

T = TypeVar("T")
_QUIT_KEYS = ("ctrl+q", "ctrl+c")
_THUMB = 3
"""Cells by which the halves of a double tap may differ."""
_SCREENS = {
    "collection": ("collection.screen", "CollectionScreen", True),
    "games": ("games", "GamesScreen", False),
    "manual": ("manual", "ManualScreen", False),
    "odds": ("play.odds", "OddsScreen", True),
    "record": ("record", "RecordScreen", False),
    "rules": ("rules_search", "LookupScreen", True),
    "settings": ("settings", "SettingsScreen", False),
    "timeline": ("play.timeline", "TimelineScreen", True),
}
"""Each is imported when it is first opened: its module, its class, and whether it is given the session."""


def run(session: "Session | None", notice: str = "") -> int:
    """Play a game, or show the menu with the notice."""
    app = RivalApp(session, notice=notice)
    try:
        app.run()
    finally:
        if app.session and app.session is not session:
            app.session.close()
    if app.fault:
        raise app.fault
    return app.return_code or 0


class _Tap(NamedTuple):
    screen: object
    place: Offset
    time: float

    def overshoots(self, first: "_Tap") -> bool:
        """Whether it is the second half of a double tap, on another screen: Undo lies under Back."""
        doubled = self.time - first.time < DOUBLED and self.place.get_distance_to(first.place) <= _THUMB
        return doubled and self.screen is not first.screen


class _Floor(Screen[None]):
    """What lies under the first screen. It is never seen, so laying it out would only cost a repaint."""

    @property
    def is_current(self) -> bool:
        return False


class RivalApp(App[None]):
    TITLE = "Rival"
    CSS_PATH = "rival.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", show=False, priority=True),
        Binding("ctrl+p", "palette", show=False, priority=True),
    ]

    def __init__(
        self, session: "Session | None" = None, clock: Callable[[], float] = time.monotonic, notice: str = ""
    ) -> None:
        self.preferences = Preferences.load()
        super().__init__()
        self.session = session
        self.clock = clock
        self.last_press = ""
        """The last key on any screen, or a tap."""
        self.fault: Exception | None = None
        self._last_tap: _Tap | None = None
        self._notice = notice
        self._ascii = AsciiFilter()
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        # Setting it in the usual way would parse the stylesheet twice before the first frame.
        self.set_reactive(App.theme, THEMES[self.preferences.theme].name)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def narrow(self) -> bool:
        return self.size.width < NARROW

    @property
    def touch(self) -> bool:
        wanted = self.preferences.touch
        if wanted == "auto":
            wanted = "on" if self.narrow or keyless() else "off"
        return wanted == "on" and self.size.height >= TOUCH_ROWS

    def get_default_screen(self) -> Screen[None]:
        return _Floor(id="_default")

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self.preferences.ascii == "on" else filters

    def on_mount(self) -> None:
        if self.session and self._notice:
            self.session.notices.append(self._notice)
        self.push_screen(self._game() if self.session else self._menu(self._notice))

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()  # What start-up made lasts for good, so no collection need look at it again.
            gc.set_threshold(700, 2, 1)  # Old frames are cycles, and a full collection is now cheap.
            gc.enable()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded and event.key not in _QUIT_KEYS:
            if too_small(*self.size):
                return
            if not self.screen.is_mounted:
                await AwaitMount(self.screen, [self.screen])
            screen, self.last_press = self.screen, key_name(event)
            if isinstance(screen, RivalScreen) and screen.take_key(self.last_press):
                return
        elif isinstance(event, events.MouseUp) and not event.is_forwarded:
            tap = _Tap(self.screen, event.screen_offset, self.clock())
            if self._last_tap and tap.overshoots(self._last_tap):
                return
            self.last_press, self._last_tap = TAP, tap
        await super().on_event(event)

    def _fatal_error(self) -> None:
        """Leave the fault for the command line to log, where Textual would print a page of traceback."""
        self.fault = self._exception
        self._close_messages_no_wait()

    def visit(self, make: Callable[[], Screen[T]], then: Callable[[T | None], None] | None = None) -> None:
        """Open a screen over this one, or say why it cannot be opened."""
        try:
            self.push_screen(make(), then)
        except RivalError as error:
            self._complain(str(error))

    def action_open(self, name: str) -> None:
        if name == "menu":
            self._go(self._menu())
            return
        module, title, with_session = _SCREENS[name]
        screen = getattr(import_module(f"rival.ui.app.screens.{module}"), title)
        then = {"games": self._chose_game, "rules": self._chose_effect}.get(name)
        self.visit(lambda: screen(self.session) if with_session else screen(), then)

    def action_resume(self) -> None:
        self._go(self._game())

    def action_new(self, game: str) -> None:
        from rival.session import Session

        self._play(lambda: Session.new(game))

    def action_palette(self) -> None:
        from rival.ui.app.screens.palette import PaletteScreen

        screen = self.screen
        if not isinstance(screen, RivalScreen) or isinstance(screen, PaletteScreen):
            return
        commands = {command.label: command for command in screen.commands()}
        for command in self._commands(over_a_page=len(self.screen_stack) > 2):
            commands.setdefault(command.label, command)

        async def obey(action: str | None) -> None:
            if action:
                await self.run_action(action, screen)

        self.push_screen(PaletteScreen(list(commands.values())), obey)

    def action_cycle(self, name: str, step: int = 1) -> None:
        values = CHOICES[name]
        value = values[(values.index(getattr(self.preferences, name)) + step) % len(values)]
        self.keep(lambda: self.preferences.change(name, value))

    def keep(self, change: Callable[[], None]) -> None:
        """Change the preferences and follow them. If they cannot be saved, they last until the app closes."""
        try:
            change()
        except OSError as error:
            self._complain(f"This setting will not be remembered: {cause(error)}.")
        self.theme = THEMES[self.preferences.theme].name
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                widget.refresh()
        if isinstance(self.screen, RivalScreen):
            self.screen.restyle()

    def _commands(self, over_a_page: bool) -> Iterator[Command]:
        if not over_a_page:
            for name, game in registry.GAMES.items():
                yield Command(
                    f"New {game.title}", "", f"app.new('{name}')", "Start a game; this one stays saved"
                )
            yield Command("Saved games", "", "app.open('games')", "Open, name or delete one")
            yield Command("Collection", "F8", "app.open('collection')", "Your cards and house rules")
            yield Command("Rules", "/", "app.open('rules')", "Look up a rule or a ruling")
            yield Command("Record", "", "app.open('record')", "Plays, wins and scores")
        yield Command("Manual", "", "app.open('manual')", "How everything works")
        yield Command("Settings", "", "app.open('settings')", "Theme, hints, ASCII and touch")
        dark, hinted = self.preferences.theme == "dark", self.preferences.hints == "on"
        yield Command("Light theme" if dark else "Dark theme", "", "app.cycle('theme')", "Change the colours")
        yield Command("Hints off" if hinted else "Hints on", "", "app.cycle('hints')", "First-time hints")
        yield Command("Quit", "^Q", "app.quit", "Every step is already saved")

    def _game(self) -> Screen[None]:
        from rival.ui.app.screens.play.screen import PlayScreen

        assert self.session
        return PlayScreen(self.session)

    def _menu(self, notice: str = "") -> Screen[None]:
        from rival.ui.app.screens.menu import MenuScreen

        return MenuScreen(notice)

    def _go(self, screen: Screen[Any]) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self.switch_screen(screen)

    def _play(self, find: Callable[[], "Session"]) -> None:
        try:
            session = find()
        except RivalError as error:
            self._complain(str(error))
            return
        if self.session:
            self.session.close()
        self.session = session
        self.action_resume()

    def _chose_game(self, id: str | None) -> None:
        from rival.session import Session

        if self.session is None:  # The open game may just have been deleted.
            self._go(self._menu())
        if id:
            self._play(lambda: Session.open(id))

    def _chose_effect(self, phrase: str | None) -> None:
        from rival.ui.app.screens.play.screen import PlayScreen

        if phrase and (session := self.session):
            self._go(game := PlayScreen(session))
            game.attempt(lambda: session.effect(phrase))

    def _complain(self, message: str) -> None:
        self.notify(message, severity="error", timeout=20, markup=False)
