import pytest
from pydantic import ValidationError

from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.state import Wendake
from tests.games.wendake.games import allied, begun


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
    assert undoing(allied("french 2").answer("stay", "ship"), "erie", "2", "canoe", "huron") == [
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


def test_undoing_a_last_tile_takes_the_restore_back_first():
    assert undoing(begun().set(turn=4, your_space=1), "tile") == [
        "Put the Masks and your Progress tiles back as they were before the Restore.",
        "Put your action tiles back as they were before the Restore.",
        "Take back your tile and its actions.",
    ]
