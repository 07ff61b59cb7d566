"""The command palette: every action of the screen beneath, and of the app, found by a few letters."""

from collections.abc import Sequence

from textual.app import ComposeResult

from rival.engine.prompts import Choice, Option
from rival.ui.app.answering import Answering
from rival.ui.app.screens.page import Command, Page
from rival.ui.app.widgets.prompt import PromptView

_LEAVING = ("app.new", "app.quit")


class PaletteScreen(Page[str]):
    """Dismisses with the chosen command's action."""

    AUTO_FOCUS = "PromptView"

    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__("Commands")
        self._actions = {command.label: command.action for command in commands}
        if self.rival.touch:
            # What leaves the game is not a slip of the thumb away: it is on the menu.
            options = [Option(c.label, c.label) for c in commands if not c.action.startswith(_LEAVING)]
        else:
            options = [Option(c.label, c.label, note=f"{c.key:<4}{c.help}".rstrip()) for c in commands]
        prompt = Choice("palette", "What would you like to do?", options, search=not self.rival.touch)
        self._view = PromptView(prompt, lambda label: self.dismiss(self._actions[label]), id="form")

    @property
    def answering(self) -> Answering | None:
        return self._view.answering

    def body(self) -> ComposeResult:
        yield self._view

    def take_key(self, key: str) -> bool:
        if key in ("escape", "ctrl+p"):
            self.action_back()
        elif self.answering and self.answering.wants(key):
            self._view.press(key)
        else:
            return False
        return True
