"""A clause that the app cannot read must cost no more than doing it on cardboard."""

import pytest

from tests.games.wonderland.positions import Position


def shown(text, active=""):
    """The Rival is in a battle, and has just come to this clause."""
    game = Position(rival={"upgrade": [{"say": text}]}).fight(rival=4, you=5, drawn=1)
    if active:
        game.draw(active)
    return game.effect("gain an upgrade")


def offers(game):
    return [option.value for option in game.play.prompt.options]


@pytest.mark.parametrize(
    ("text", "likeliest"),
    [
        ("Send one of its Active Roses back to the supply, with its compliments.", "to the supply"),
        ("The Rival pockets three Shards from the teapot.", "gain 3 shards"),
        ("Should the kettle boil, it scores 4 VP.", "gain 4 vp"),
        ("Each opponent with a hat on loses 2 Strength.", "you lose 2 strength"),
        ("If it is raining, double this chip.", "multiply this chip by 2"),
        ("At teatime, exhaust a Rose.", "exhaust an active rose"),
    ],
)
def test_the_likeliest_actions_hold_the_one_that_is_meant(text, likeliest):
    game = shown(text, active="weak rose")
    assert any(likeliest in offer for offer in offers(game))
    assert all(len(option.key) == 1 for option in game.play.prompt.options)


def test_returning_a_chip_to_the_supply_is_one_key():
    game = shown("Banish an Active Rose to the supply.", active="weak rose")
    before = game.state.chips
    game.answer(game.play.prompt.options[0].key)
    assert (game.chips("active"), game.state.chips) == ([], before - 1)
    assert game.asks != "card.say"


def test_what_cannot_be_done_now_is_not_offered():
    assert "exhaust an active rose" not in offers(shown("At teatime, exhaust a Rose."))


def test_a_digit_is_strength_and_enter_is_nothing():
    assert shown("Count the jam tarts.").answer(3).battle.strength == 7
    assert shown("Count the jam tarts.").answer("").battle.strength == 4


def test_an_amount_that_is_counted_is_asked_for():
    game = shown("It scores 1 VP for each jam tart.").answer("gain 1 vp")
    assert game.answer(6).state.vp == 6


def test_a_clause_with_two_actions_takes_both():
    game = shown("It pinches 2 Shards and then pockets 3 VP.").answer("gain 2 shards", "gain 3 vp", "done")
    assert (game.state.shards, game.state.vp) == (3, 3)
