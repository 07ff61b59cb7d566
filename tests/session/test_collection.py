"""A game that is about to ask for a card takes what the collection has learned of it meanwhile."""

import pytest

from rival.engine.errors import Refused
from rival.games import registry
from rival.games.wonderland.cards.models import Rival
from rival.session.collection import Collection, supply
from tests.storage.packs.real_packs import begun

ALICE = Rival(name="Alice", leader=(1, 2), upgrade=(), forged_power=(), abilities=())


@pytest.fixture
def collection():
    return Collection(registry.load("wonderland"))


@pytest.fixture
def game():
    """It knows only the Leader track of the player's Alice."""
    sides = {"setup.faction": "Mad Hatter", "setup.rival": "Alice", "setup.parts": "rival card"}
    game = begun("wonderland", '[[rival]]\nname = "Alice"\nleader = [1, 2]', sides | {"learn.now": "later"})
    assert game.state.rival_card.upgrade is None
    return game


def test_the_game_takes_the_parts_that_were_entered_since_it_began(game, collection):
    said = game.said
    collection.put(ALICE)
    supply(game)
    assert (game.state.rival_card, game.notices) == (ALICE, [])
    assert game.said[: len(said)] == said


def test_a_collection_that_knows_no_more_adds_no_step(game, collection):
    step = game.step
    supply(game)
    collection.remove(game.state.rival_card)
    supply(game)
    assert (game.step, game.state.rival_card.leader) == (step, (1, 2))


def test_a_card_that_the_game_refuses_is_a_notice(game, collection, monkeypatch):
    def refuse(self, play, old, new):
        raise Refused("Not now.")

    collection.put(ALICE)
    monkeypatch.setattr(type(game.automaton), "edited", refuse)
    supply(game)
    assert game.state.rival_card.upgrade is None
    assert game.notices == ["This game could not take your Alice. Not now."]
