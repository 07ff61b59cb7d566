import pytest

from rival.engine import corrections
from rival.engine.errors import Refused
from tests.games.wendake.games import begun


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
    assert game.said[0].startswith("A new Adversity: Fever.")
