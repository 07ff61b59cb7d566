"""What can be done in a game besides answering. The keys, the foot, Help and the palette all read this."""

from typing import NamedTuple

from textual.binding import Binding, BindingType

from rival.engine.prompts import Option
from rival.ui.app.taps import Do


class Action(NamedTuple):
    name: str
    label: str
    keys: tuple[str, ...]
    """A character, if there is one, comes first; the last still works while the player is typing."""
    help: str


ACTIONS = (
    Action("undo", "Undo", ("u", "ctrl+z"), "Take back a step, and see what to put back"),
    Action("redo", "Redo", ("U", "ctrl+y"), "Take an undone step again"),
    Action("why", "Why", ("f2",), "The reasons for what was just said"),
    Action("effect", "Effect", ("f3",), "Apply one of your cards to the opponent"),
    Action("correct", "Correct", ("f4",), "Mend a number, a card or a chip"),
    Action("score", "My score", ("#",), "Adjust your own score"),
    Action("remind", "Reminder", ("!",), "Use a card line that is in your own words"),
    Action("rules", "Rules", ("/", "ctrl+f"), "Look up a rule or a ruling"),
    Action("panels", "Panels", ("tab",), "Everything that the app keeps"),
    Action("odds", "Odds", ("f5",), "The chances of what comes next"),
    Action("timeline", "Timeline", ("f6",), "Go to any step, or change an old answer"),
    Action("log", "Log", ("f7",), "Everything said so far"),
    Action("undo_scene", "Undo turn", ("ctrl+t",), "Take back this whole turn or battle"),
    Action("collection", "Collection", ("f8",), "Your cards and house rules"),
    Action("settings", "Settings", ("f9",), "Theme, hints, voice and touch"),
    Action("help", "Help", ("?", "f1"), "Help for this step"),
    Action("palette", "Commands", (":", "ctrl+p"), "Find any action by its name"),
    Action("menu", "Menu", ("escape",), "New and saved games"),
)
BY_NAME = {action.name: action for action in ACTIONS}
BY_KEY = {key: action for action in ACTIONS for key in action.keys}
PLAY_BINDINGS: list[BindingType] = [
    Binding(",".join(action.keys), f"do({action.name!r})", action.label, tooltip=action.help)
    for action in ACTIONS
]
PLACES = (
    Option("games", "Saved games", "g", "Open, export, back up or import"),
    Option("collection", "Collection", "k", "Your cards and house rules"),
    Option("rules", "Rules", "r", "Look up a rule or a ruling"),
    Option("record", "Record", "e", "Plays, wins and scores"),
    Option("manual", "Manual", "m", "How everything works"),
    Option("settings", "Settings", "s", "Theme, hints, voice and touch"),
)
"""The screens outside a game."""
_KEY_NAMES = {"escape": "Esc", "delete": "Del", "backspace": "Bksp", " ": "Space"}


def tap(name: str) -> Do:
    return Do("do", (name,))


def key_label(key: str) -> str:
    if key.startswith("ctrl+"):
        return f"^{key[5:].upper()}"
    return _KEY_NAMES.get(key, key if len(key) == 1 else key.capitalize())
