"""The command palette: every action of the screen beneath, and of the app, found by a few letters."""

from collections.abc import Sequence

from rival.engine.prompts import Choice, Option
from rival.ui.app.actions import key_label
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import ScreenAction
from rival.ui.app.taps import Do


class PaletteScreen(FormScreen[Do]):
    HAS_PALETTE = False

    def __init__(self, commands: Sequence[ScreenAction]) -> None:
        touch = self.rival.touch
        if touch:
            # What leaves the game is not a slip of the thumb away: it is on the menu.
            options = [Option(c.label, c.label) for c in commands if c.do.action not in ("new", "quit")]
        else:
            options = [
                Option(c.label, c.label, note=f"{key_label(c.key):<4}{c.help}".rstrip()) for c in commands
            ]
        actions = {command.label: command.do for command in commands}
        prompt = Choice("palette", "What would you like to do?", options, search=not touch)
        super().__init__("Commands", lambda asker: actions[asker.ask(prompt)])
