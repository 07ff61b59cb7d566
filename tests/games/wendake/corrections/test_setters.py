import pytest

from rival.engine.errors import Refused
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Adversity, Challenge
from rival.games.wendake.rules import decks
from tests.games.wendake.games import begun


def test_a_game_on_the_table_can_be_taken_up():
    booklet = Challenge(name="Mine", reveals=[6], target=40, ghost="told")
    game = begun(
        Adversity(name="Storm", deadline=3), challenge=booklet, turn_cards="by hand", adversities="by hand"
    )
    game.set(year=5, turn=3, ghost_space=1, you_go_first="no", disk="english 4", english_ship="erie")
    game.effect("take a turn card").answer("1", "sell", "france").effect("flip 1 turn card")
    game.effect("reveal an adversity").answer("storm").set(slot_1_years=1)
    assert (game.facts["tiles_used"], game.names(game.state.flipped)) == (2, ["Sell a Rifle"])
    assert game.answer("order").offered == ["2", "3"]
    game.answer("2", "turtles", "none").until_asked("restore.done")
    assert [(card.effect, card.level) for card in game.learned] == [("Sell a Rifle", 1), ("More Turtles", 2)]
    assert (game.state.year, game.state.flipped) == (5, [])


def test_setting_the_year_brings_the_right_deck():
    game = begun().set(year=5)
    assert [decks.turn_card(game.state, card).level for card in game.state.row] == [2, 2, 2]


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"year": 8}, "from 1 to 7"),
        ({"disk": "french 6"}, "not a known value"),
        ({"french_ship": "erie", "english_ship": "erie"}, "only one Ship"),
        ({"french_ship": "erie", "erie_usable": "no"}, "cannot both be unusable and hold a Ship"),
        ({"erie_usable": "no", "huron_usable": "no", "ontario_usable": "no"}, "only 2 Unusable"),
        ({"turn": 2, "your_space": 4}, "only 3 Turn Order spaces"),
        ({"your_space": 1}, "Set the turn first"),
        ({"ghost_space": 1}, "no Ghost"),
        ({"ghost": "told", "turn": 2, "your_space": 1, "ghost_space": 1}, "cannot share"),
        ({"slot_2_years": 1}, "no Adversity in slot 2"),
        ({"economic": 12}, "stay on the table"),
        ({"tiles_used": 1}, "worked out"),
    ],
)
def test_an_impossible_fact_is_refused_with_the_reason(facts, reason):
    with pytest.raises(Refused, match=reason):
        begun().set(**facts)


def test_a_fourth_tile_cannot_be_corrected_in():
    with pytest.raises(Refused, match="only three tiles"):
        begun().answer("alliance", "skip").set(turn=4)


def test_a_misread_track_is_corrected_after_the_end():
    game = begun().set(year=7).until_asked("score.economic").answer("2", "20", "22", "20", "1")
    game.set(economic=21, swap_tokens=0)
    assert AUTOMATON.summary(game.state)[-3:] == ("won", 41, 40)


def test_correct_offers_only_the_slots_that_hold_a_card_and_no_ghost_that_the_game_lacks():
    state = begun().face("Fever").state
    offered = {name for name, fact in AUTOMATON.language.facts.items() if fact.write and fact.applies(state)}
    assert {name for name in offered if name.startswith(("slot ", "ghost "))} == {"slot 1 years"}


def test_a_game_can_be_taken_up_on_a_last_turn_that_is_for_a_tile():
    assert begun().set(turn=4, your_space=1).offered == ["tile", "alliance"]
    assert begun().set(turn=4).set(turn=3).offered == ["tile", "order", "alliance"]
