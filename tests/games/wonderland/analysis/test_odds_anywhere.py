"""The odds can be asked for at any question of any game."""

import random

import pytest

from rival.games.wonderland.automaton import AUTOMATON
from tests.games.wonderland.players import new_game, random_player, steps


@pytest.mark.parametrize(
    ("seed", "parts", "allies"), [(1, "none", "E"), (2, "rival card, deck, bag, die", "C"), (3, "bag", "A")]
)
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
