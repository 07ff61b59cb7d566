import pytest

from rival.games.wonderland.cards.models import Tactic, TacticsCard
from tests.games.wonderland.positions import CARD, Position


def one_card_unseen():
    mine = [Tactic(name="Plain", halt=[]), TacticsCard(**CARD, copies=14)]
    game = Position(parts="deck, bag", extra=mine)
    assert "app draws" not in game.play.prompt.answers()
    return game.answer("done", "new", 1, "top", "Red Keep", "Rose", "Plain", "none")


@pytest.mark.parametrize(("answer", "by_hand"), [("app draws", []), ("done", ["bag", "deck"])])
def test_once_the_deck_is_known_the_app_offers_once_to_run_deck_and_bag(answer, by_hand):
    game = one_card_unseen().answer(answer)
    assert game.state.chance.by_player == by_hand
    assert "app draws" not in game.set(your_cards_taken=1).play.prompt.answers()
