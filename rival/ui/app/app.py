"""The Textual app. It hands keys, clicks, typing and ticks to a shell, and paints the shell's sheet."""

import sys
from functools import reduce
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.driver import Driver
from textual.geometry import Offset, Region
from textual.timer import Timer

from rival.session import Session
from rival.ui.app.canvas import Canvas
from rival.ui.app.drawing.sheet import too_small
from rival.ui.app.textual_private import QuietApp
from rival.ui.app.viewer import NEAR, Viewer
from rival.ui.pages.shell import Shell

if TYPE_CHECKING:
    from rival.ui.app.text_field import TextField

_QUIT_KEYS = ("ctrl+q", "ctrl+c")


def run(session: Session | None, notice: str = "", new: str = "", seed: int | None = None) -> int:
    """Play a game, or show the menu with the notice. `new` names a game whose new-game page opens first."""
    shell = Shell()
    with shell.acting():
        if session:
            shell.play(session)
        if new:
            shell.visit("new", new, seed)
        if notice:
            shell.complain(notice)
    app = RivalApp(shell, _terminal_driver())
    try:
        app.run()
    finally:
        shell.quit()
    if app.fault:
        raise app.fault
    return app.return_code or 0


def _terminal_driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None
    from rival.ui.app.terminal import TerminalDriver  # It needs termios, which Windows lacks.

    return TerminalDriver


class RivalApp(QuietApp):
    TITLE = "Rival"
    CSS = "Screen { overflow: hidden hidden; }"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, shell: Shell, driver_class: type[Driver] | None = None) -> None:
        self.shell, self.viewer = shell, Viewer(shell)
        super().__init__(driver_class)
        shell.copy = self.copy_to_clipboard
        self.field: TextField | None = None
        self._canvas = Canvas()
        self._timer: Timer | None = None
        self._pressed_at = Offset()
        self._caps_lock = False
        self.animation_level = "none"

    @property
    def palette(self) -> str:
        """A terminal does not tell its own colours, so "auto" is dark."""
        name = "light" if self.shell.preferences.theme == "light" else "dark"
        return f"{name}-256" if self.console.color_system == "256" else name

    def compose(self) -> ComposeResult:
        yield self._canvas

    async def on_mount(self) -> None:
        await self._show(*self.size)

    async def on_resize(self, event: events.Resize) -> None:
        if self._canvas.is_mounted:
            await self._show(*event.size)

    async def on_event(self, event: events.Event) -> None:
        """Textual would queue input for a widget. Here each event is done before the next is read, so that
        fast typing cannot reach the wrong page.
        """
        if (
            not isinstance(event, events.InputEvent | events.Paste)
            or event.is_forwarded
            or self._edits(event)
        ):
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key in _QUIT_KEYS:
            self.exit()
        elif not too_small(*self.size) and await self._take(event):
            await self._show(*self.size)

    def _edits(self, event: events.Event) -> bool:
        """Whether the mouse is placing the field's cursor, or selecting its text."""
        if not (isinstance(event, events.MouseEvent) and self.field and self.field.display):
            return False
        return bool(self.mouse_captured) or self.field.region.contains_point(event.screen_offset)

    async def _take(self, event: events.Event) -> bool:
        """False if it can have changed nothing."""
        match event:
            case events.Key():
                await self._press(event)
            case events.Paste() if self.field and self.field.display:
                self.field.put(event.text)
                self.viewer.type(self.field.text)
            case events.MouseScrollDown() | events.MouseScrollUp():
                self.viewer.wheel(event.screen_x, 1 if isinstance(event, events.MouseScrollDown) else -1)
            case events.MouseDown():
                self._pressed_at = event.screen_offset
                return False
            case events.MouseUp() if event.screen_offset.get_distance_to(self._pressed_at) <= NEAR:
                self.viewer.click(*event.screen_offset)
            case _:
                return False
        return True

    async def _press(self, event: events.Key) -> None:
        key = event.character if event.is_printable and event.character else event.key
        sheet, field = self.shell.sheet, self.field
        if field and field.display and sheet.field and sheet.field.focused:
            before = field.text
            if len(key) == 1:
                field.put(key)
            elif sheet.action_for(key) or not await field.edit_by(key):
                self.viewer.press(key)
            if field.text != before:
                self.viewer.type(field.text)
        else:
            self.viewer.press(self._meant(event.key if len(event.key) == 1 else key))

    def _meant(self, key: str) -> str:
        """Caps Lock must not turn Undo into Redo. Few terminals say that it is on; a stray capital does."""
        if len(key) == 1 and key.islower():
            self._caps_lock = False
        elif len(key) == 1 and key.isupper():
            self._caps_lock |= not self.shell.sheet.action_for(key)
        return key.lower() if self._caps_lock else key

    async def _tick(self) -> None:
        self._timer = None
        self.viewer.tick()
        await self._show(*self.size)

    async def _show(self, width: int, height: int) -> None:
        shell = self.shell
        if not shell.running:
            self.exit()
            return
        rows = self.viewer.draw(width, height)
        self._canvas.show(rows, width, self.palette, shell.preferences.ascii == "on")
        await self._place_field()
        if self._timer and not shell.sheet.wake:
            self._timer.stop()
            self._timer = None
        elif shell.sheet.wake and not self._timer:
            self._timer = self.set_timer(shell.sheet.wake, self._tick)

    async def _place_field(self) -> None:
        sheet = self.shell.sheet
        places = self.viewer.places() if sheet.field else ()
        rows = [Region(x, y, cells, 1) for tap, x, y, cells in places if tap == "field"]
        if rows:
            if not self.field:
                from rival.ui.app.text_field import TextField  # A resumed game need not wait for it.

                self.field = TextField()
                await self.screen.mount(self.field)
            self.field.follow(sheet, self.shell.page, reduce(Region.union, rows), self.palette)
        elif self.field:
            self.field.display = False
