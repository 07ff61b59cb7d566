"""Simulated games. The manual's figures come from many more of the same."""

import pytest

from rival.games.wendake.components import TEMPERAMENTS
from tests.games.wendake import simulation

pytestmark = pytest.mark.sweep


def test_every_turn_is_sometimes_best_for_turn_order_and_the_ghost_takes_three_wanted_things():
    games = [simulation.play(seed, list(TEMPERAMENTS)[seed % 4]) for seed in range(24)]
    assert all(0.1 <= share <= 0.5 for share in simulation.shares(games)), simulation.shares(games)
    assert simulation.losses(games) >= 3


def test_against_a_ghost_that_grabs_nothing_it_never_pays_to_wait_past_turn_2():
    games = [simulation.play(seed, name, grabs=False) for seed, name in enumerate(TEMPERAMENTS)]
    assert (simulation.shares(games)[2:], simulation.losses(games)) == ([0, 0], 0)
