"""What can be done in a game besides answering. The keys, the foot, More and Help all read this."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from rival.engine.automaton import Automaton
from rival.session.timeline import undo_scene
from rival.ui.pages.sheet import Action

if TYPE_CHECKING:
    from rival.ui.pages.play.page import PlayPage


class Command(NamedTuple):
    name: str
    label: str
    keys: tuple[str, ...]
    """A character, if there is one, comes first; the last still works while the player is typing."""
    help: str
    group: Literal["Mend", "Look", "App", ""]


COMMANDS = (
    Command("undo", "Undo", ("u", "ctrl+z"), "Take back a step, and see what to put back", "Mend"),
    Command("why", "Why", ("f2",), "The reasons for what was just said", "Look"),
    Command("table", "Table", ("tab",), "Everything that the app keeps", "Look"),
    Command("more", "More", (":", ".", "ctrl+p"), "Every action, by its name", ""),
    Command("remind", "Reminder", ("!",), "Use a card line that is in your own words", "Mend"),
    Command("effect", "Effect", ("f3",), "Apply one of your cards to the opponent", "Mend"),
    Command("help", "Help", ("?", "f1"), "Help for this step", "App"),
    Command("redo", "Redo", ("U", "ctrl+y"), "Take an undone step again", "Mend"),
    Command("correct", "Correct", ("f4",), "Mend a number, a card or a chip", "Mend"),
    Command("rules", "Rules", ("/", "ctrl+f"), "Look up a rule or a ruling", "Look"),
    Command("odds", "Odds", ("f5",), "The chances of what comes next", "Look"),
    Command("timeline", "Timeline", ("f6",), "Go to any step, or change an old answer", "Mend"),
    Command("log", "Log", ("f7",), "Everything said so far", "Look"),
    Command("undo_turn", "Undo turn", ("ctrl+t",), "Take back this whole turn or battle", "Mend"),
    Command("collection", "Collection", ("f8",), "Your cards and house rules", "App"),
    Command("settings", "Settings", ("f9",), "Theme, hints, pace and voice", "App"),
)
"""The most needed first."""
KEYS = {command.name: command.keys for command in COMMANDS}


def game_actions(page: "PlayPage") -> list[Action]:
    """Those that this game has now."""
    session = page.session
    has = {
        "odds": type(session.automaton).odds is not Automaton.odds,
        "remind": bool(session.prompt and page.step.view.reminders),
    }
    idle = {} if session.can_redo else {"redo": "There is nothing to redo."}
    return [
        Action(label, _deed(page, name), keys, help, icon=name, group=group, idle=idle.get(name, ""))
        for name, label, keys, help, group in COMMANDS
        if has.get(name, True)
    ]


def _deed(page: "PlayPage", name: str) -> Callable[[], object]:
    session, visit = page.session, page.shell.visit
    match name:
        case "undo" | "redo":
            return partial(page.change, getattr(session, name), rewinding=True)
        case "undo_turn":
            return partial(page.change, partial(undo_scene, session))
        case "odds" | "timeline" | "rules":
            return partial(visit, name, page)
        case "collection" | "settings":
            return partial(visit, name)
    module = "changes" if name in ("effect", "correct", "remind") else "readers"
    return lambda: getattr(import_module(f"rival.ui.pages.play.{module}"), f"open_{name}")(page)
