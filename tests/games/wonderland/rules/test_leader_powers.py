"""Your Leader's power, where it touches the Rival."""

from rival.games.wonderland.tea_state import TeaTable
from tests.games.wonderland.positions import Position


def test_a_leader_whose_power_cannot_touch_the_rival_has_no_key():
    assert Position(faction="Red Queen").play.prompt.answers() == ["done"]


def test_the_cheshire_cat_gives_a_shard_with_one_key_and_it_is_still_your_turn():
    game = Position(faction="Cheshire Cat")
    assert "roll 2 or 3" in game.play.prompt.note
    assert game.answer("z").said == ["Alice gains 1 Shard for your Leader's power, and has 2."]
    assert (game.asks, game.state.party.yours) == ("tea.yours", 0)


def test_the_jabberwock_poisons_each_of_the_rivals_cards_once():
    game = Position(faction="Jabberwock")
    assert "one of your 4" in game.play.prompt.note and not game.play.prompt.accepts("j")
    game.rival_turn().answer("quest", "j")
    assert game.said == ["Poisoned card: Alice adds 1 Poison chip to her bag."]
    assert "one of your 3" in game.play.prompt.note and not game.play.prompt.accepts("j")


def test_poison_keyed_with_the_card_is_not_offered_again_nor_remembered():
    game = Position(faction="Jabberwock").rival_turn().answer("1, castle, poison")
    assert (game.chips("bag").count("poison"), game.play.prompt.answers()) == (1, ["done"])
    assert game.state.tea_cards == ["1 1 supporter, castle"]


def test_the_jabberwock_has_only_four_poison_chips():
    game = Position(faction="Jabberwock").fill(bag=["poison"] * 4).rival_turn().answer("quest, poison")
    assert (game.chips("bag"), game.play.prompt.answers()) == (["poison"] * 4, ["done"])
    assert "place none" in game.play.prompt.note


def test_the_rivals_last_card_can_be_poisoned_too():
    game = Position(faction="Jabberwock").set(cards_taken=4, your_cards_taken=4)
    game.state.party.reach = 0
    game.rival_turn().answer("quest", "j")
    assert (game.chips("bag").count("poison"), game.asks) == (1, "tea.shards")
    assert "Take back any Poison" in game.play.prompt.note and not game.play.prompt.accepts("j")


def test_the_hatter_refills_the_free_chairs_and_stays_where_he_is():
    game = Position(faction="Mad Hatter", parts="table")
    game.state.tea_table = TeaTable(cards=[8, 9, 10, 11], rival=2, you=4)
    assert game.resume().answer("h").orders == ["Put a Tea Party card on chairs 1, 3, 5, 6 and 7."]
    # She counts chair 5 and chair 6, past the card that you took and the chair that you kept.
    assert game.answer(3).orders == ["Move Alice's Leader to chair 6."]
    assert (game.state.tea_table.you, game.state.party.yours) == (4, 1)


def test_the_hatter_does_so_once_in_each_party():
    game = Position(faction="Mad Hatter").answer("h")
    assert game.orders == ["Refill the empty chairs, then take any card without moving."]
    assert game.answer("done", "quest").play.prompt.answers() == ["done"]
    assert game.set(round=2).play.prompt.accepts("h")
