from rival.games.wendake.rules import decks
from tests.games.wendake.games import begun, haunted


def test_change_turn_order_comes_only_once():
    game = begun().lay(2).answer("order", "2", "skip")
    assert game.offered == ["done", "use pick a mask"]
    for answer in ("done", "tile", "tile"):
        assert "order" not in game.answer(answer).offered
    assert game.answer("tile").state.phase == "restore"


def test_a_tile_cannot_become_a_change_of_turn_order():
    assert "order" not in begun().answer("alliance", "skip").offered


def test_the_restore_is_in_order():
    game = haunted(4, 3).hold("Pick a Mask").answer("use pick a mask").lay(1).until_asked("restore.done")
    assert game.said[-4:] == [
        "Restore of year 1. Next year you go first.",
        "Restore your action tiles. You may swap one for an Advanced tile.",
        "Restore the Masks, then your Progress tiles.",
        "Pick a Mask is face up again.",
    ]
    assert "Move the Year marker to year 2." in game.answer("done").orders


def test_year_7_has_no_restore():
    game = begun().set(year=7).until_asked("score.economic")
    assert not any("Restore the" in order or "Year marker" in order for order in game.orders)


def test_after_three_tiles_only_change_turn_order_is_left():
    game = begun().answer("tile", "tile", "tile")
    assert (game.prompt.id, game.prompt.accepts("cancel")) == ("order.space", False)


def test_the_restore_of_year_3():
    game = begun().set(year=3).hold("Pick a Mask", "Extra Tan Pelts")
    game.answer("use pick a mask", "use extra tan pelts").lay(1, "Ritual return")
    leftovers = game.state.row[1:]
    game.until_year(4)
    assert game.names(game.state.face_up) == ["Pick a Mask", "Ritual return"]
    assert game.names(game.state.turn_deck.discards[:1]) == ["Extra Tan Pelts"]
    assert game.state.turn_deck.discards[1:] == leftovers
    assert [decks.turn_card(game.state, card).level for card in game.state.row] == [2, 2, 2]


def test_only_year_3s_restore_brings_the_level_2_advanced_tiles():
    level_2 = "Then replace the Advanced tiles on offer with 6 of Level 2."
    game = begun().set(year=3).until_asked("restore.done")
    assert game.orders[-3:] == [
        "Restore your action tiles. You may swap one for an Advanced tile.",
        level_2,
        "Restore the Masks, then your Progress tiles.",
    ]
    assert begun().until_asked("score.economic").orders.count(level_2) == 1
