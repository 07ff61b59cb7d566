"""The one way from a key, a tap or a paste to what it does.

Textual would queue each for the focused widget. Here each is done before the next is read, so that fast
typing cannot reach the wrong screen, and all of them pass the guard.
"""

from textual import events
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.widget import AwaitMount

from rival.ui.app.base import BaseApp
from rival.ui.app.drawing.room import too_small
from rival.ui.app.guard import DOUBLED, READING_TIME
from rival.ui.app.screens.page import RivalScreen, bindings_of
from rival.ui.app.taps import Do
from rival.ui.app.widgets.canvas import Drawn, key_name

_QUIT_KEYS = ("ctrl+q", "ctrl+c")
_REDO = "U"


async def dispatch(app: BaseApp, event: events.Event) -> bool:
    """False leaves the event to Textual: the wheel, a scroll bar, a click in a text field."""
    if isinstance(event, events.MouseDown) and not event.is_forwarded:
        app.guard.touched = event.screen_offset
    is_key = isinstance(event, events.Key) and event.key not in _QUIT_KEYS
    if event.is_forwarded or not (is_key or isinstance(event, events.MouseUp | events.Paste)):
        return False
    screen = app.screen
    if not isinstance(screen, RivalScreen) or too_small(*app.size):
        return True
    if not screen.is_mounted:
        await AwaitMount(screen, [screen])
    if isinstance(event, events.Key):
        if _admitted(app, screen, key_name(event)):
            await _press(app, screen, event)
    elif isinstance(event, events.Paste):
        screen.take_paste(event.text)
    elif isinstance(event, events.MouseUp) and not await _click(app, screen, event):
        return False
    if app.screen is not screen:
        if not app.guard.holding:
            app.guard.moved_on()
    else:
        screen.refresh_bindings()
    return True


async def perform(app: BaseApp, do: Do, owner: DOMNode | None = None) -> None:
    """Run an action if it is enabled. The press that asked for it cannot run it twice."""
    screen = app.screen
    owner = next(each for each in (owner, screen, app) if hasattr(each, f"action_{do.action}"))
    await app.run_action(("", do.action, do.arguments), owner)
    repeats = isinstance(screen, RivalScreen) and screen.repeats(do)
    if app.screen is screen and (repeats or owner not in (screen, app)):
        app.guard.holding = False
    elif not app.guard.holding:
        app.guard.moved_on(DOUBLED if do.action == "back" else READING_TIME)


def _admitted(app: BaseApp, screen: RivalScreen[object], press: str | Offset) -> bool:
    warned, admitted = app.guard.too_soon, app.guard.admits(press)
    if warned != app.guard.too_soon:
        screen.restyle()
    return admitted


async def _press(app: BaseApp, screen: RivalScreen[object], event: events.Key) -> None:
    field = screen.field
    typing = field or (screen.answering and screen.answering.takes_letters)
    if screen.take_key(key_name(event) if typing else _meant(app, event)):
        return
    if field and len(key_name(event)) == 1:
        field.put(key_name(event))
        return
    key = _meant(app, event)
    listening = [widget for widget in screen.walk_children(Drawn) if widget.listens]
    for owner in filter(None, (screen, *listening, field, app)):
        for bound in bindings_of(type(owner)):
            if bound.key == key and owner.check_action(bound.do.action, bound.do.arguments):
                await perform(app, bound.do, owner)
                return


def _meant(app: BaseApp, event: events.Key) -> str:
    """A key as a command, whatever Caps Lock makes of it. Few terminals say that it is on: capitals do."""
    key = event.key if len(event.key) == 1 else key_name(event)
    if len(key) > 1 or not key.isalpha():
        return key
    if key != _REDO:
        app.caps_lock = key.isupper()
    return key.lower() if app.caps_lock else key


async def _click(app: BaseApp, screen: RivalScreen[object], event: events.MouseUp) -> bool:
    if app.mouse_captured:
        return False
    if app.guard.slid_off(event.screen_offset) or not _admitted(app, screen, event.screen_offset):
        return True
    try:
        widget, region = screen.get_widget_at(*event.screen_offset)
    except NoWidget:
        return True
    if not isinstance(widget, Drawn):
        return False
    tap = widget.tap_at(event.screen_offset - region.offset)
    if isinstance(tap, Do):
        await perform(app, tap)
    elif tap:
        widget.tapped(tap)
    return True
