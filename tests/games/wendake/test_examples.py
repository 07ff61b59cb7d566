"""The worked examples. Economic and Ritual are French; Military and Mask are English."""

import pytest

from rival.engine.errors import Refused
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.rules import decks
from tests.games.wendake.games import allied, begun


def test_a1_the_first_step_brings_two_patrols():
    game = allied("centre").answer("france")
    assert sorted(game.orders) == [
        "Move your Alliance disk to French 1.",
        "Put your 2 French Patrols in your Home.",
    ]


def test_a2_on_space_5_the_disk_stays_and_scores():
    game = allied("french 5").answer("france")
    assert game.offered == ["economic", "ritual"]
    assert game.answer("ritual").orders == ["Score 1 point on the Ritual track."]
    assert game.facts["disk"] == "french 5"


def test_a3_changing_sides_scores_the_old_space_and_swaps_patrols():
    game = allied("french 3", flags="england").answer("england")
    assert game.offered == ["economic", "ritual"]
    assert game.answer("economic").orders == [
        "Score 3 points on the Economic track.",
        "Take your 2 French Patrols out of play.",
        "Move your Alliance disk to English 1.",
        "Put your 2 English Patrols in your Home.",
    ]


def test_a4_declining_the_move_keeps_the_present_allys_effect():
    game = allied("french 3", flags="england").answer("stay")
    assert game.facts["disk"] == "french 3"
    assert game.offered == ["ship", "patrols", "economic", "ritual", "none"]
    assert game.answer("patrols").orders == ["Move your French Patrols up to 3 steps in all."]


@pytest.fixture
def trading():
    return allied("english 2", english_ship="erie", french_ship="huron").answer("stay", "ship")


def test_a5_a_ship_goes_to_a_lake_with_no_ship(trading):
    assert trading.offered == ["superior", "michigan", "ontario"]
    assert trading.answer("ontario").orders == ["Move the English Ship from Lake Erie to Lake Ontario."]


def test_a5_the_trade_is_limited_by_the_disk(trading):
    trading.answer("ontario")
    with pytest.raises(Refused, match="0 to 2"):
        trading.answer("3")
    assert trading.answer("2").said == [
        "Return 2 Leather to the supply.",
        "Take 2 Rifles from the supply.",
        "There is no Smallpox check.",
    ]


def test_a5_without_the_most_canoes_there_is_no_trade(trading):
    trading.answer("ontario").answer("not the most")
    assert trading.said == ["Without the most Canoes on Lake Ontario there is no trade."]
    assert trading.state.told.goods == {}


def test_a6_the_alliance_action_is_lost_but_the_lower_effect_works_at_once():
    game = begun().lay(2, "Pick a Mask", "france").answer("order", "2", "skip")
    assert game.offered == ["done", "use pick a mask"]
    assert "Return 1 Rifle to the supply." in game.answer("use pick a mask").orders
    assert game.offered == ["done"]
    assert game.until_year(2).facts["disk"] == "centre"


def test_a7_two_of_one_resource_are_refused():
    game = begun().hold("Buy a Rifle").answer("use buy a rifle")
    with pytest.raises(Refused, match="must all be different"):
        game.answer("fish, fish")
    assert game.names(game.state.face_up) == ["Buy a Rifle"]
    assert game.state.told.goods == {}


def test_a8_a_copied_card_is_paid_for_and_stays_face_up():
    game = begun().hold("Copy a card", "Buy a Rifle").answer("use copy a card", "buy a rifle", "fish, corn")
    assert game.orders == ["Return 1 Fish and 1 Corn to the supply.", "Take 1 Rifle from the supply."]
    assert game.names(game.state.face_up) == ["Buy a Rifle"]
    assert game.names(game.state.turn_deck.discards) == ["Copy a card"]


def test_a9_after_three_tiles_only_change_turn_order_is_left():
    game = begun().answer("move", "done", "hunt", "done", "trade", "done")
    assert game.offered == ["order"]


def test_a10_the_restore_of_year_3():
    game = begun().set(year=3).hold("Pick a Mask", "Extra Tan Pelts")
    game.answer("use pick a mask", "use extra tan pelts").lay(1, "Ritual return")
    leftovers = game.state.row[1:]
    game.until_year(4)
    assert game.names(game.state.face_up) == ["Pick a Mask", "Ritual return"]
    assert game.names(game.state.turn_deck.discards[:1]) == ["Extra Tan Pelts"]
    assert game.state.turn_deck.discards[1:] == leftovers
    assert [decks.turn_card(game.state, card).level for card in game.state.row] == [2, 2, 2]


def test_a11_the_final_score():
    game = begun().set(year=7, disk="english 4").until_asked("score.economic")
    game.answer("37", "20", "36", "24")
    assert game.said[0] == (
        "You score 59: 35 for the French pair, 20 for the English pair, 4 for the disk on English 4."
    )
    summary = AUTOMATON.summary(game.state)
    assert (summary.score, summary.opponent_score, summary.result, game.prompt) == (59, 40, "won", None)


def test_a12_a_deadline_of_2_from_year_3_strikes_once_in_year_4s_restore():
    game = begun().set(year=3).face("Flooded Trails")
    strikes = []
    while game.prompt.id != "score.economic":
        before = game.state
        game.until(lambda game, before=before: game.state is not before)
        if "Take 2 points off the Military track." in game.orders:
            strikes.append((game.state.year, game.state.phase))
    assert strikes == [(4, "restore")]
