"""The Rival, as the engine and the front ends meet it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rival.engine.automaton import Automaton, Summary
from rival.engine.cards.entries import Cards
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.panels import Panel
from rival.engine.simulator import Simulator
from rival.engine.state import Step
from rival.games.wonderland import migrations, settings
from rival.games.wonderland.cards import display
from rival.games.wonderland.cards.models import Rival
from rival.games.wonderland.cards.table import LANGUAGE
from rival.games.wonderland.cards.whole_forms import WonderlandForms
from rival.games.wonderland.components import DIFFICULTIES
from rival.games.wonderland.corrections.editing import edited
from rival.games.wonderland.corrections.piles import faults, move_piece, piles, reshuffle
from rival.games.wonderland.corrections.setters import check_begun
from rival.games.wonderland.rules.scoring import total
from rival.games.wonderland.rules.setup import Setup
from rival.games.wonderland.rules.timing import PlayersEffect
from rival.games.wonderland.state import Wonderland
from rival.games.wonderland.table import orders, table
from rival.games.wonderland.view import view, where


class WonderlandAutomaton(Automaton[Wonderland]):
    name = "wonderland"
    title = "Wonderland's War"
    bgg_id = 227935
    opponent_noun, side_noun = "Rival", "faction"
    state_type = Wonderland
    version = 3
    language = LANGUAGE
    kinds = display.KINDS
    settings = settings.ALL
    forms = WonderlandForms()
    view = staticmethod(view)
    table = staticmethod(table)
    faults = staticmethod(faults)
    piles = staticmethod(piles)
    move_piece = staticmethod(move_piece)
    reshuffle = staticmethod(reshuffle)
    edited = staticmethod(edited)

    def first_step(self) -> Step:
        return Setup()

    def effect_step(self, state: Wonderland, phrase: str) -> Step:
        check_begun(state)
        # An effect that merely finds nothing to act on is taken, and says so.
        needs_battle = LANGUAGE.group_obstacles.get(LANGUAGE.effect(phrase).template.group)
        if needs_battle and (reason := needs_battle(state)):
            raise Refused(reason)
        return PlayersEffect(effect=phrase)

    def summary(self, state: Wonderland) -> Summary:
        card, score = state.rival_card, state.score
        chapter, *scene = where(state)
        if not state.rival:
            return Summary(card.name, chapter)
        summary = Summary(card.name, chapter, "".join(scene), state.faction, DIFFICULTIES[card.level - 1])
        if score is None:
            return summary
        return summary._replace(
            result=score.result, score=total(score.you), opponent_score=total(score.rival)
        )

    def table_orders(self, before: Wonderland, after: Wonderland) -> list[Line]:
        return [Line(text, True) for text in orders(before, after)]

    def moments(self, state: Wonderland) -> Sequence[str]:
        return state.moments

    def migrate(self, snapshot: dict[str, Any], version: int) -> dict[str, Any]:
        return migrations.to_version_2(snapshot) if version == 1 else migrations.to_version_3(snapshot)

    def odds(self, state: Wonderland) -> Iterator[Sequence[Panel]]:
        from rival.games.wonderland.analysis.odds import panels

        return panels(state)

    def simulator(self, cards: Cards, scripts: Mapping[str, Any]) -> Simulator:
        from rival.games.wonderland.analysis.simulator import WonderlandSimulator

        return WonderlandSimulator(cards, scripts)

    def ladder(self, cards: Cards) -> Sequence[tuple[str, str]]:
        rivals = sorted(cards.all(Rival, own=False), key=lambda card: card.level)
        return [(card.name, DIFFICULTIES[card.level - 1]) for card in rivals]


AUTOMATON = WonderlandAutomaton()
