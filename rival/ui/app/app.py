"""The Textual app: the way from screen to screen."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from rival.games import registry
from rival.session import Session
from rival.session.reference import Preferences, cause
from rival.ui.app.actions import ACTIONS, PLACES, tap
from rival.ui.app.ascii_filter import AsciiFilter
from rival.ui.app.base import BaseApp
from rival.ui.app.device import Device
from rival.ui.app.dispatch import dispatch, perform
from rival.ui.app.drawing import room
from rival.ui.app.guard import Guard
from rival.ui.app.screens.page import RivalScreen, ScreenAction, on_demand
from rival.ui.app.screens.play.screen import PlayScreen
from rival.ui.app.taps import Do
from rival.ui.app.theme import THEMES

if TYPE_CHECKING:
    from rival.ui.new_game import NewGame

_FIRST_SCREEN = 2
"""The length of the stack with no page open: Textual's blank screen, and the menu or the game."""


def run(session: Session | None, notice: str = "", new: str = "", seed: int | None = None) -> int:
    """Play a game, or show the menu with the notice. `new` names a game whose new-game page opens first."""
    app = RivalApp(session, notice=notice, driver_class=_terminal_driver())
    app.first_page = Do("new", (new, seed)) if new else None
    try:
        app.run()
    finally:
        if app.session and app.session is not session:
            app.session.close()
    if app.fault:
        raise app.fault
    return app.return_code or 0


def _menu(notice: str = "") -> Screen[Any]:
    return on_demand("menu:MenuScreen", notice)()


def _terminal_driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None
    from rival.ui.app.terminal import TerminalDriver  # It needs termios, which Windows and browsers lack.

    return TerminalDriver


class RivalApp(BaseApp):
    TITLE = "Rival"
    CSS_PATH = "rival.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False  # Textual crashes if a selection starts on a notice that is closing.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("colon,full_stop,ctrl+p", "palette"),
    ]
    first_page: Do | None = None

    def __init__(
        self,
        session: Session | None = None,
        clock: Callable[[], float] = time.monotonic,
        notice: str = "",
        device: Device | None = None,
        driver_class: type[Driver] | None = None,
    ) -> None:
        self.preferences = Preferences.load()
        super().__init__(driver_class)
        self.session, self.clock, self.guard = session, clock, Guard(clock)
        self.device, self._notice = device, notice
        room.device = device
        self._ascii = AsciiFilter()
        self.animation_level = "none"
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = self._wanted_theme

    @property
    def _wanted_theme(self) -> str:
        few_colours = self.console.color_system == "256"
        return f"{self.preferences.theme}-256" if few_colours else self.preferences.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self.preferences.ascii == "on" else filters

    async def on_mount(self) -> None:
        if self.session and self._notice:
            self.session.notices.append(self._notice)
        self.push_screen(PlayScreen(self.session) if self.session else _menu(self._notice))
        if self.first_page:
            await perform(self, self.first_page)

    async def on_event(self, event: events.Event) -> None:
        if not await dispatch(self, event):
            await super().on_event(event)

    def action_open(self, name: str) -> None:
        session = self.session
        match name:
            case "menu":
                self._go(_menu())
            case "games":
                self.push_screen(on_demand("games:GamesScreen")(), self._chose_game)
            case "rules":
                self.visit(on_demand("rules_search:LookupScreen", session), self._chose_effect)
            case "collection":
                self.visit(on_demand("collection.screen:CollectionScreen", session))
            case "manual":
                self.visit(on_demand("manual:ManualScreen"))
            case "record":
                self.visit(on_demand("record:RecordScreen"))
            case "settings":
                self.visit(on_demand("settings:SettingsScreen"))
            case "log_play" if session:
                self.visit(on_demand("log_play:LogPlayScreen", session))
            case "odds" if session:
                self.visit(on_demand("play.odds:OddsScreen", session))
            case "timeline" if session:
                self.visit(on_demand("play.timeline:TimelineScreen", session))

    def action_resume(self) -> None:
        if self.session:
            self._go(PlayScreen(self.session))

    def action_new(self, game: str, seed: int | None = None) -> None:
        from rival.ui.new_game import NewGame  # It reads packs, which a resumed game need not wait for.

        with self.complaining():
            self._offer(NewGame(game, seed=seed))

    def action_rematch(self) -> None:
        from rival.ui.new_game import NewGame

        if session := self.session:
            with self.complaining():
                setup = NewGame(session.automaton.name, like=session)
                self._begin(setup, setup.start())

    def action_in_game(self, name: str) -> None:
        """From the menu, where `:` works even if the game's question would take it for typing."""
        self.action_resume()
        self.call_next(perform, self, tap(name))

    def action_palette(self) -> None:
        screen = self.screen
        if isinstance(screen, RivalScreen) and screen.HAS_PALETTE:
            commands: dict[str, ScreenAction] = {}
            for command in (*screen.commands(), *self._commands()):
                commands.setdefault(command.label, command)
            self.visit(
                on_demand("palette:PaletteScreen", list(commands.values())),
                lambda do: self.call_next(perform, self, do),
            )

    def action_prefer(self, name: str, value: str) -> None:
        self.keep(lambda: self.preferences.change(name, value))

    def keep(self, change: Callable[[], None]) -> None:
        try:
            change()
        except OSError as error:
            self.complain(f"This setting will not be remembered: {cause(error)}.")
        self.theme = self._wanted_theme
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                widget.refresh()
        if isinstance(self.screen, RivalScreen):
            self.screen.restyle()

    def _commands(self) -> Iterator[ScreenAction]:
        over_a_page = len(self.screen_stack) > _FIRST_SCREEN
        at_menu = not over_a_page and not isinstance(self.screen, PlayScreen)
        if self.session and at_menu:
            for action in ACTIONS:
                if action.name not in ("menu", "palette"):
                    yield ScreenAction(action.label, "", Do("in_game", (action.name,)), action.help)
        for name, game in {} if over_a_page else registry.GAMES.items():
            yield ScreenAction(
                f"New {game.title}", "", Do("new", (name,)), "Start a game; this one stays saved"
            )
        for place in PLACES:
            if not over_a_page or place.value in ("manual", "settings"):
                yield ScreenAction(place.label, "", Do("open", (place.value,)), place.note)
        theme = "light" if self.preferences.theme == "dark" else "dark"
        hints = "off" if self.preferences.hints == "on" else "on"
        yield ScreenAction(
            f"{theme.capitalize()} theme", "", Do("prefer", ("theme", theme)), "Change the colours"
        )
        yield ScreenAction(f"Hints {hints}", "", Do("prefer", ("hints", hints)), "First-time hints")
        yield ScreenAction("Quit", "ctrl+q", Do("quit"), "Every step is already saved")

    def _go(self, screen: Screen[Any]) -> None:
        while len(self.screen_stack) > _FIRST_SCREEN:
            self.pop_screen()
        self.switch_screen(screen)

    def _offer(self, setup: "NewGame") -> None:
        if setup.has_choices:
            self.visit(on_demand("new_game:NewGameScreen", setup), partial(self._begin, setup))
        else:
            self._begin(setup, setup.start())

    def _begin(self, setup: "NewGame", session: Session) -> None:
        self._play(session)
        if setup.checklist:
            self.visit(on_demand("new_game:ChecklistScreen", setup.checklist))

    def _play(self, session: Session) -> None:
        if self.session:
            self.session.close()
        self.session = session
        self.action_resume()

    def _chose_game(self, id: str | None) -> None:
        if self.session is None:  # The open game may just have been deleted.
            self._go(_menu())
        if id:
            with self.complaining():
                self._play(Session.open(id))

    def _chose_effect(self, phrase: str) -> None:
        if session := self.session:
            self._go(game := PlayScreen(session))
            game.attempt(lambda: session.effect(phrase))
