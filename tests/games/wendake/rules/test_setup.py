import pytest

from rival.engine.automaton import Summary
from rival.engine.errors import Refused
from rival.games.wendake.automaton import AUTOMATON
from rival.statistics import Record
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


@pytest.mark.parametrize("won", [[], ["Open Water"], ["White Water"]])
def test_after_a_loss_the_next_to_try_has_a_competing_ghost(won):
    games = [Summary("The Ghost", "", difficulty=name, result="won") for name in won]
    games.append(Summary("The Ghost", "", difficulty="Crosscurrents", result="lost"))
    record = Record("Wendake", games, AUTOMATON.ladder(Game().state.cards))
    assert record.next_to_try[0] == ("Crosscurrents" if won else "Open Water")


def test_the_list_says_which_ghost_each_challenge_has():
    notes = {option.label: option.note for option in Game().prompt.options}
    assert "the Ghost competes" in notes["Open Water"]
    assert "the Ghost only takes a card" in notes["Standard"]


def test_setup_announces_the_temperament_and_is_for_two_players():
    game = Game().answer("open water", "random", "house", "house")
    name = game.facts["temperament"].title()
    assert game.orders[0].startswith(f"Make room for the Ghost: the {name}, who wants")
    assert game.orders[1].startswith("Set up the base game for 2 players")
    assert game.prompt.panel.title == f"The Ghost: {name}"


def test_setup_starts_with_the_base_game_and_says_what_stays_in_the_box():
    orders = Game().answer("gentle", "house", "by hand").orders
    assert orders[0].endswith("or else for 2 players.")
    assert orders[-1] == "Leave the Turn cards and Ghost Turn tokens in the box."
