"""How the screen looks. Each change shows at once and is remembered."""

from functools import partial
from typing import NamedTuple

from rival.session.reference import CHOICES
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Sheet


class _Setting(NamedTuple):
    group: str
    name: str
    key: str
    label: str
    help: str


_SETTINGS = (
    _Setting(
        "Look", "theme", "t", "Theme", "Auto follows the device in a browser, and is dark in a terminal"
    ),
    _Setting("Look", "ascii", "a", "ASCII", "Plain characters, for a font that lacks the symbols"),
    _Setting("Play", "pace", "p", "Pace", "When the Rival draws alone, its chips turn up one at a time"),
    _Setting("Play", "voice", "v", "Remarks", "The Rival has a word to say at a few big moments"),
    _Setting("Play", "speech", "r", "Read aloud", "The news and the orders are spoken"),
    _Setting("Hints", "hints", "h", "Hints", "A short hint the first time that each kind of step comes up"),
)


class SettingsPage(Page):
    closed_by = ("f9",)

    def sheet(self) -> Sheet:
        lacking = "ascii" if self.shell.browser else "speech"
        items = [self._row(setting) for setting in _SETTINGS if setting.name != lacking]
        items.append(Action("Show every hint again", self._hint_again, ("s",), group="Hints"))
        change = Action("Change", items[self.cursor].do, (" ", "left", "right"), reach="keyboard")
        return Sheet(title="Settings", items=items, actions=[change])

    def _row(self, setting: _Setting) -> Action:
        values, now = CHOICES[setting.name], getattr(self.shell.preferences, setting.name)
        change = partial(
            self.shell.preferences.change, setting.name, values[(values.index(now) + 1) % len(values)]
        )
        row = Action(
            setting.label,
            partial(self.shell.prefer, change),
            (setting.key,),
            setting.help,
            group=setting.group,
        )
        if "on" in values:
            row.ticked = now == "on"
        else:
            row.value = now.capitalize()
        return row

    def _hint_again(self) -> None:
        self.shell.prefer(self.shell.preferences.forget_hints)
        self.shell.tell("Each hint will be shown once more.")
