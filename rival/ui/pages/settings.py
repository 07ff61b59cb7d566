"""How the screen looks. Each change shows at once and is remembered."""

from collections.abc import Callable
from functools import partial

from rival.session.reference import CHOICES, cause
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Sheet

_SETTINGS = {
    # name: group, key, label and note
    "theme": ("Look", "t", "Theme", "Auto follows the device in a browser, and is dark in a terminal"),
    "ascii": ("Look", "a", "ASCII", "Plain characters, for a font that lacks the symbols"),
    "pace": ("Play", "p", "Pace", "When the Rival draws alone, its chips turn up one at a time"),
    "voice": ("Play", "v", "Remarks", "The Rival has a word to say at a few big moments"),
    "speech": ("Play", "r", "Read aloud", "The news and the orders are spoken"),
    "hints": ("Hints", "h", "Hints", "A short hint the first time that each kind of step comes up"),
}


class SettingsPage(Page):
    closed_by = ("f9",)

    def sheet(self) -> Sheet:
        lacking = "ascii" if self.shell.browser else "speech"
        items = [self._row(name) for name in _SETTINGS if name != lacking]
        items.append(Action("Show every hint again", self._hint_again, ("s",), group="Hints"))
        change = Action("Change", items[self.cursor].do, (" ", "left", "right"), reach="keyboard")
        return Sheet(title="Settings", items=items, actions=[change])

    def _row(self, name: str) -> Action:
        group, key, label, note = _SETTINGS[name]
        values, now = CHOICES[name], getattr(self.shell.preferences, name)
        change = partial(self.shell.preferences.change, name, values[(values.index(now) + 1) % len(values)])
        row = Action(label, partial(self._keep, change), (key,), note, group=group)
        if "on" in values:
            row.ticked = now == "on"
        else:
            row.value = now.capitalize()
        return row

    def _hint_again(self) -> None:
        self._keep(self.shell.preferences.forget_hints)
        self.shell.tell("Each hint will be shown once more.")

    def _keep(self, change: Callable[[], None]) -> None:
        """If the preferences cannot be saved, they last until the app closes."""
        try:
            change()
        except OSError as error:
            self.shell.complain(f"This setting will not be remembered: {cause(error)}.")
