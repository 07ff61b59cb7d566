"""Simulated games. The manual's figures come from many more of the same."""

from functools import cache

import pytest

from tests.games.wendake import simulation


@cache
def games():
    return [simulation.play(challenge, seed) for challenge in simulation.CHALLENGES for seed in range(4)]


@pytest.mark.sweep
def test_the_ghost_beats_a_player_who_waits_until_turn_3_in_40_to_70_percent_of_years():
    assert 0.4 <= simulation.share(games(), lambda game: game.years_beaten_to_it) <= 0.7


@pytest.mark.sweep
def test_the_ghost_contests_a_lake_in_most_games():
    assert sum(game.contests > 0 for game in games()) > len(games()) / 2
