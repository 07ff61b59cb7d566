import pytest

from rival.engine.errors import Refused
from rival.games.wendake.automaton import AUTOMATON
from tests.games.wendake.games import Game


def test_setup_says_what_is_house():
    game = Game()
    assert "not the publisher's" in game.prompt.note
    assert "house levels and flags" in game.answer("standard").prompt.options[0].note
    assert "not the publisher's" in game.answer("house").prompt.options[0].note


def test_random_pairs_split_the_four_tracks_in_every_way():
    games = (Game(seed=seed).answer("gentle", "house", "house", "done", "random") for seed in range(30))
    assert len({game.facts["french_tracks"] for game in games}) == 6


def test_at_most_two_lakes_are_covered_and_they_are_offered_next_time():
    game = Game().answer("gentle", "house", "house", "done", "random")
    with pytest.raises(Refused, match="only 2 Unusable Lake tiles"):
        game.answer("erie, huron, ontario")
    assert "Put an Unusable Lake tile on Lake Erie." in game.answer("erie").orders
    assert Game(*game.learned).answer("gentle", "house", "house", "done", "random").prompt.default == "erie"


def test_the_ladder_has_the_competing_ghost_after_the_first_three():
    assert [name for _, name in AUTOMATON.ladder(Game().state.cards)] == [
        "Gentle",
        "Standard",
        "Harsh",
        "Open Water",
        "Crosscurrents",
        "White Water",
    ]


def test_setup_starts_with_the_base_game_and_says_what_stays_in_the_box():
    orders = Game().answer("gentle", "house", "by hand").orders
    assert orders[0].startswith("First set up the base game")
    assert orders[-1] == "Leave the Turn cards and Ghost Turn tokens in the box."
