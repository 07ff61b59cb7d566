"""The odds can be asked for at any question of any game."""

import random

import pytest

from rival.engine.play import advance
from rival.games.wonderland.analysis.odds import ADDS
from rival.games.wonderland.analysis.odds_tree import Tree
from rival.games.wonderland.automaton import AUTOMATON
from tests.games.wonderland.cards.test_any_cards import answered, random_cards
from tests.games.wonderland.players import new_game, random_player, steps


@pytest.mark.parametrize(
    ("seed", "parts", "allies"),
    [(1, "none", "E"), (2, "rival card, deck, bag, die", "C"), (3, "bag", "A"), (4, "die", "mixed")],
)
@pytest.mark.sweep
def test_every_question_of_a_random_game_has_odds(seed, parts, allies):
    state, battles = new_game(seed), 0
    player = random_player(random.Random(seed), setup_parts=parts, setup_allies=allies)
    for number, _ in enumerate(steps(state, player)):
        if number % 4 == 0:
            before = state.model_dump_json()
            panels = next(AUTOMATON.odds(state), ())
            assert bool(panels) == (state.phase in ("tea", "war"))
            assert state.model_dump_json() == before
            battles += state.battle is not None
    assert battles > 10


@pytest.mark.parametrize("seed", range(4))
def test_under_any_cards_amounts_tried_together_end_as_each_does_alone(seed):
    rng = random.Random(seed)
    player = random_player(rng, setup_parts="none", battle_start="2")
    play = advance(new_game(seed, random_cards(rng)))
    while play.prompt.id != "battle.commit":
        play = answered(play.state, player(play.state, play.prompt))
    together = Tree(play.state, ADDS)
    for case in (0, 3, 5):
        (alone,), among = Tree(play.state, [ADDS[case]]).estimates, together.estimates[case]
        for _ in range(3):
            if alone.heaviest:
                alone.split()
                among.split()
            assert (among.chances, among.margin) == (alone.chances, alone.margin)
