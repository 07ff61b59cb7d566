"""The Rival, as the engine and the front ends meet it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rival.engine.arena import Arena
from rival.engine.automaton import Automaton, Summary
from rival.engine.cards import Cards, Entry
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.panels import Panel, View
from rival.engine.state import Step
from rival.engine.table import Pile, Table
from rival.wonderland import dials, editing, faces, facts, piles, table, view  # noqa: F401 (facts registers itself)
from rival.wonderland.abilities import Apply, out_of_place
from rival.wonderland.cards import Rival
from rival.wonderland.components import DIFFICULTIES
from rival.wonderland.corrections import check_begun
from rival.wonderland.scoring import total
from rival.wonderland.setup import Setup
from rival.wonderland.state import Game, Turn
from rival.wonderland.vocabulary import LANGUAGE


class Wonderland(Automaton[Game]):
    name = "wonderland"
    title = "Wonderland's War"
    state_type = Game
    language = LANGUAGE
    kinds = faces.KINDS
    dials = dials.ALL

    def first_step(self) -> Step:
        return Setup()

    def effect_step(self, state: Game, phrase: str) -> Step:
        check_begun(state)
        if reason := out_of_place(state, phrase):
            raise Refused(reason)
        return Apply(effect=phrase, why="You applied this effect.")

    def view(self, state: Game) -> View:
        return view.view(state)

    def summary(self, state: Game) -> Summary:
        card, score = state.rival_card, state.score
        chapter, *scene = view.where(state)
        if not state.rival:
            return Summary(card.name, chapter)
        summary = Summary(card.name, chapter, "".join(scene), state.faction, DIFFICULTIES[card.level - 1])
        if score is None:
            return summary
        return summary._replace(
            result=score.result, score=total(score.you), opponent_score=total(score.rival)
        )

    def table(self, state: Game) -> Table:
        return table.table(state)

    def table_orders(self, before: Game, after: Game) -> list[Line]:
        return [Line(text, True) for text in table.orders(before, after)]

    def faults(self, state: Game) -> list[str]:
        return piles.faults(state)

    def piles(self, state: Game) -> Sequence[Pile]:
        return piles.piles(state)

    def move_piece(self, play: Turn, piece: str, source: str, target: str) -> None:
        piles.move_piece(play, piece, source, target)

    def reshuffle(self, play: Turn, pile: Pile) -> None:
        piles.reshuffle(play, pile)

    def edited(self, play: Turn, old: Entry | None, new: Entry | None) -> None:
        editing.edited(play, old, new)

    def odds(self, state: Game) -> Iterator[Sequence[Panel]]:
        from rival.wonderland.odds import panels

        return panels(state)

    def arena(self, cards: Cards, scripts: Mapping[str, Any]) -> Arena:
        from rival.wonderland.arena import WonderlandArena

        return WonderlandArena(cards, scripts)

    def ladder(self, cards: Cards) -> Sequence[tuple[str, str]]:
        rivals = sorted(cards.all(Rival, own=False), key=lambda card: card.level)
        return [(card.name, DIFFICULTIES[card.level - 1]) for card in rivals]


AUTOMATON = Wonderland()
