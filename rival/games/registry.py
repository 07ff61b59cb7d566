"""The automata, imported only when one is played."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from rival.engine.errors import Refused

if TYPE_CHECKING:
    from rival.engine.automaton import Automaton


class Listing(NamedTuple):
    title: str
    module: str
    """A module that defines `AUTOMATON`."""


GAMES = {
    "wonderland": Listing("Wonderland's War", "rival.games.wonderland.automaton"),
    "wendake": Listing("Wendake: New Allies", "rival.games.wendake.automaton"),
}


def load(name: str) -> Automaton[Any]:
    if name not in GAMES:
        raise Refused(f"There is no game called {name!r}. The games are: {', '.join(GAMES)}.")
    automaton: Automaton[Any] = import_module(GAMES[name].module).AUTOMATON
    return automaton
