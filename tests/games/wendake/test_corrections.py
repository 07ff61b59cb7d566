"""Undo's orders, Correct, and taking up a game that is already on the table."""

import pytest
from pydantic import ValidationError

from rival.engine import corrections
from rival.engine.errors import Refused
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Adversity, Challenge, TurnCard, TurnEffect
from rival.games.wendake.rules import decks
from rival.games.wendake.state import Wendake
from tests.games.wendake.games import QUIET, allied, begun


def undoing(game, *answers):
    before = game.state
    return [line.text for line in AUTOMATON.table_orders(game.answer(*answers).state, before)]


def test_undoing_a_change_of_sides_puts_the_patrols_back_on_the_map():
    game = begun().answer("alliance", "france", "patrols", "alliance")
    assert undoing(game, "england", "ritual") == [
        "Take your 2 English Patrols out of play.",
        "Take 1 point off the Ritual track.",
        "Move your Alliance disk to French 1.",
        "Put your 2 French Patrols back where they stood on the map.",
    ]


def test_undoing_a_trade():
    assert undoing(allied("french 2").answer("stay", "ship"), "erie", "2", "huron") == [
        "Return 2 Rifles to the supply.",
        "Take 2 Leather from the supply.",
        "Take the French Ship off Lake Erie.",
        "Move 1 Canoe from Lake Huron to Lake Erie.",
    ]


def test_undoing_a_new_year_puts_real_cards_back_in_order():
    game = begun(turn_cards="by hand").answer("order", "2", "crop", "none").until_asked("restore.done")
    assert undoing(game, "done") == [
        "Put the Turn card under space 3 back on top of its deck.",
        "Put the Turn card under space 2 back on top of its deck.",
        "Put the Turn card under space 1 back on top of its deck.",
        "Move the Year marker to year 1.",
        "Put the Turn card dealt to space 1 in year 1 from the discards under space 1.",
        "Put the Turn card dealt to space 3 in year 1 from the discards under space 3.",
        "Put your marker on Turn Order space 2.",
    ]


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
    game.answer("2", "turtles", "none").until_asked("adversity.penalty")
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
        begun().answer("move").set(turn=4)


def test_a_misread_track_is_corrected_after_the_end():
    game = begun().set(year=7).until_asked("score.economic").answer("2", "20", "22", "20").set(economic=21)
    assert AUTOMATON.summary(game.state)[-3:] == ("won", 41, 40)


def test_cards_move_between_places_that_can_hold_them():
    game = begun()
    card = game.state.row[0]
    for target, reason in (
        ("space 2", "already has a card"),
        ("level 2", "not a Level 2"),
        ("in play", "cannot go"),
    ):
        with pytest.raises(Refused, match=reason):
            game.correct(corrections.move_piece, card, "space 1", target)
    game.correct(corrections.move_piece, card, "space 1", "flipped")
    assert (list(game.state.held), game.state.flipped, game.answer("order").offered) == (
        [card],
        [card],
        ["2", "3"],
    )


def test_a_card_put_on_top_comes_next():
    game = begun().correct(corrections.put_on_top, "Fever", "adversity deck").effect("reveal an adversity")
    assert game.said[0] == "A new Adversity: Fever."


def test_an_edited_house_card_stays_in_its_slot():
    game = begun().face("Thin Ice")
    old = game.state.cards.find(Adversity, "Thin Ice")
    game.correct(corrections.edit_cards, old, Adversity(name="Thick Ice", remedy=["pay 1 fish"]))
    assert game.answer("overcome", "1").orders == ["Return 1 Fish to the supply."]
    assert len(decks.adversity_deck(game.state)) == 15


def test_editing_a_real_card_moves_nothing_on_the_table():
    game = begun(turn_cards="by hand").answer("order", "1", "crop", "none")
    game.correct(
        corrections.edit_cards, game.learned[0], TurnCard(effect="Pick a Mask", level=1, flags="both")
    )
    assert (game.orders, game.offered) == ([], ["done", "use pick a mask"])


def test_an_edited_effect_and_challenge_apply_at_once():
    game = begun().hold("Pick a Mask")
    old = game.state.cards.find(TurnEffect, "Pick a Mask")
    game.correct(corrections.edit_cards, old, TurnEffect(name="Pick a Mask", rifles=2))
    game.correct(corrections.edit_cards, QUIET, QUIET.model_copy(update={"target": 12}))
    assert (game.answer("use pick a mask").orders, game.facts["target"]) == (
        ["Return 2 Rifles to the supply."],
        12,
    )


def test_a_card_in_play_cannot_be_deleted():
    game = begun().face("Fever")
    with pytest.raises(Refused, match="needs it"):
        game.correct(corrections.edit_cards, game.state.cards.find(Adversity, "Fever"), None)


def test_renaming_a_printed_effect_leaves_the_decks_whole():
    game = begun()
    game.correct(
        corrections.edit_cards, game.state.cards.find(TurnEffect, "Buy a Rifle"), TurnEffect(name="Mine")
    )
    assert len(decks.turn_deck(game.state, 2)) == 22


@pytest.mark.parametrize(
    "damage",
    [
        {"year": 9},
        {"ships": {"france": "atlantic"}},
        {"french_tracks": ["economic"]},
        {"row": ["unseen x"]},
        {"rules": {"name": "\x1b[2J"}},
        {"told": {"deeds": {"\x1b[2J": 1}}},
    ],
)
def test_a_save_with_an_impossible_value_does_not_load(damage):
    saved = begun().state.model_dump(mode="json")
    Wendake.model_validate(saved)
    with pytest.raises(ValidationError):
        Wendake.model_validate(saved | damage)
