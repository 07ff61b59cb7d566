"""The keys or buttons along the foot of the play screen."""

from collections.abc import Iterable

from rival.ui.app import actions
from rival.ui.app.drawing.buttons import Button
from rival.ui.app.screens.page import ScreenAction

_IN_ORDER = "undo redo why effect correct remind panels rules odds timeline log help palette menu"
_BY_NEED = "undo palette redo help remind why effect correct panels rules odds menu timeline log"


def foot(commands: Iterable[ScreenAction], can_redo: bool, width: int, touch: bool) -> list[Button]:
    """The most needed that fit. Redo is always there, and by touch nothing comes or goes."""
    by_tap, shown = {command.do: command for command in commands}, {}
    for name in _BY_NEED.split():
        command = by_tap.get(actions.tap(name))
        if command is None or (touch and name == "remind") or not (touch or command.key):
            continue
        label, key = "More" if name == "palette" else command.label, actions.key_label(command.key)
        width -= len(label) + (2 if touch else len(key) + 3)
        if width < 0:
            break
        shown[name] = Button(key, label, command.do, idle=name == "redo" and not can_redo)
    return [shown[name] for name in _IN_ORDER.split() if name in shown]
