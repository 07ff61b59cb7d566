import pytest

from rival.engine import corrections
from rival.engine.errors import Refused
from rival.games.wendake.cards.models import Adversity, TurnCard, TurnEffect
from rival.games.wendake.rules import decks
from tests.games.wendake.games import QUIET, begun


def test_an_edited_house_card_stays_in_its_slot():
    game = begun().face("Thin Ice")
    old = game.state.cards.find(Adversity, "Thin Ice")
    game.correct(corrections.edit_cards, old, Adversity(name="Thick Ice", remedy=["pay 1 fish"]))
    assert game.answer("overcome", "1").orders == ["Thick Ice: Return 1 Fish to the supply."]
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
        ["Pick a Mask: Return 2 Rifles to the supply."],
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
