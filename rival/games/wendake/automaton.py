"""Wendake as the engine sees it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rival.engine.automaton import Automaton, Summary
from rival.engine.cards.entries import Cards
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.panels import Panel
from rival.engine.reason import Reason
from rival.engine.state import Step
from rival.games.wendake import migrations, table, view
from rival.games.wendake.analysis import odds
from rival.games.wendake.cards import facts, forms, reader  # noqa: F401 (each adds its entries)
from rival.games.wendake.cards.abilities import Apply
from rival.games.wendake.cards.effects import actions, sides, stock  # noqa: F401
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.components import GhostMode
from rival.games.wendake.corrections import editing, piles
from rival.games.wendake.rules import scoring, setup
from rival.games.wendake.settings import ALL
from rival.games.wendake.state import Wendake


def _opponent(ghost: GhostMode) -> str:
    return "The Ghost" if ghost == "competing" else "Solo challenge"


class WendakeAutomaton(Automaton[Wendake]):
    name = "wendake"
    title = "Wendake: New Allies"
    state_type = Wendake
    language = LANGUAGE
    kinds = forms.KINDS
    forms = forms.WendakeForms()
    settings = ALL
    version = 3
    bgg_id = 229265
    view = staticmethod(view.view)
    table = staticmethod(table.table)
    move_piece = staticmethod(piles.move_piece)
    piles = staticmethod(piles.piles)
    edited = staticmethod(editing.edited)

    def first_step(self) -> Step:
        return setup.ChooseChallenge()

    def recall(self, state: Wendake, past: Iterable[Summary]) -> None:
        for game in past:
            if game.result and game.score is not None:
                state.bests[game.difficulty] = max(game.score, state.bests.get(game.difficulty, 0))

    def effect_step(self, state: Wendake, phrase: str) -> Step:
        if state.phase in ("setup", "over"):
            raise Refused("Finish setup first." if state.phase == "setup" else "The game is over.")
        if obstacle := LANGUAGE.obstacle(state, phrase):
            raise Refused(obstacle)
        return Apply(phrase=phrase).because(Reason(why="You applied this effect.", source="yours"))

    def summary(self, state: Wendake) -> Summary:
        rules = state.rules
        known = Summary(_opponent(rules.ghost), "Setup", difficulty=rules.name)
        if state.phase == "over":
            total, target = scoring.total(state, state.tracks), scoring.target(state)
            known = known._replace(chapter="Final score", score=total, opponent_score=target)
            return known._replace(result="won" if total >= target else "lost")
        if state.phase in ("setup", "score"):
            return known._replace(chapter="Setup" if state.phase == "setup" else "Final score")
        scene = "Restore" if state.phase == "restore" else f"Turn {state.turn.number}"
        return known._replace(chapter=f"Year {state.year}", scene=scene)

    def table_orders(self, before: Wendake, after: Wendake) -> list[Line]:
        return [Line(text, True) for text in table.ORDERS.between(before, after)]

    def faults(self, state: Wendake) -> list[str]:
        return list(piles.faults(state))

    def migrate(self, snapshot: dict[str, Any], version: int) -> dict[str, Any]:
        return migrations.FROM_VERSION[version](snapshot)

    def odds(self, state: Wendake) -> Iterator[Sequence[Panel]]:
        if panels := odds.panels(state):
            yield panels

    def ladder(self, cards: Cards) -> Sequence[tuple[str, str]]:
        """The challenges that only suit a booklet's Ghost are no next step."""
        rungs = (entry for entry in setup.challenges(cards) if entry.ghost == "competing" or entry.own)
        return [(_opponent(entry.ghost), entry.name) for entry in rungs]


AUTOMATON = WendakeAutomaton()
