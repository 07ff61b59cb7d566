"""The Ghost's tiles and Mask spaces."""

import pytest

from rival.games.wendake.automaton import AUTOMATON
from tests.games.wendake.games import CONTESTED, begun, contested

BLANK = ("Ritual return", "none")
TILES = "Restore your action tiles. You may swap one for an Advanced tile."
ADVANCED = "Give the Ghost the leftmost Advanced tile (Trade first). Deal another."


@pytest.mark.parametrize(
    ("year", "level", "cards"), [(1, 1, 2), (2, 1, 3), (3, 2, 3), (4, 2, 4), (5, 3, 4), (7, 3, 5)]
)
def test_each_grab_is_shown_a_turn_ahead_and_is_one_order_with_no_question_or_points(year, level, cards):
    game = contested(plan=("progress", "mask", "canoe"), year=year)
    tile, space = (
        f"the leftmost Level {level} Progress tile (Lowest first)",
        f"the best free Mask space of up to {cards} cards",
    )
    assert game.prompt.note == f"Next the Ghost takes {tile}."
    assert game.answer("tile").said == [f"Give the Ghost {tile}."]
    assert game.prompt.note == f"Next the Ghost takes {space}."
    assert game.answer("tile").said == [f"Put the Ghost's disk on {space}."]
    assert (game.prompt.id, game.prompt.note, game.facts["target"]) == ("turn.choose", "", 20)


def test_its_own_change_of_turn_order_puts_a_grab_off_by_a_turn():
    game = contested(BLANK, BLANK, BLANK, secret=1, plan=("mask",))
    assert not any("Mask" in order for order in game.answer("tile").orders)
    assert "Mask space" in game.answer("tile").orders[0]


@pytest.mark.parametrize("temperament", ["trader", "paddler", "sentinel", "diplomat"])
def test_you_are_told_of_every_grab_on_a_turn_before_it(temperament):
    game, shown, grabs = begun(challenge=CONTESTED, temperament=temperament, seed=2), "", 0
    while game.prompt.id != "score.economic":
        shown = (
            game.prompt.note
            if game.prompt.id.startswith("turn.") or "Ghost takes" in game.prompt.note
            else shown
        )
        before = game.state
        for order in game.until(lambda game, before=before: game.state is not before).orders:
            if "Progress tile (" in order or "Mask space" in order:
                assert order[order.index(" the ", 12) :] in shown
                grabs += 1
    assert grabs == 14


@pytest.mark.parametrize(
    ("year", "secret", "yours", "orders"),
    [
        (1, 1, 3, [ADVANCED, TILES]),
        (1, 4, 1, [TILES, ADVANCED]),
        (3, 1, 3, [ADVANCED, TILES]),
        (3, 4, 1, [TILES]),
    ],
)
def test_the_new_turn_order_says_who_has_the_first_advanced_tile(year, secret, yours, orders):
    game = contested(BLANK, BLANK, BLANK, secret=secret, year=year).answer("tile", "order", str(yours))
    assert [
        order for order in game.until_asked("restore.done").orders if order in (TILES, ADVANCED)
    ] == orders


def test_undo_gives_a_grab_back():
    game = contested(plan=("progress", "mask"))
    before = game.state
    assert {line.text for line in AUTOMATON.table_orders(game.answer("tile", "tile").state, before)} >= {
        "Put the last Progress tile that the Ghost took back in its row.",
        "Take the Ghost's disk off its Mask space.",
    }
