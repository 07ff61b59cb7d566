"""Between two rounds."""

import pytest

from rival.games.wonderland.automaton import AUTOMATON
from tests.games.wonderland.positions import GARDEN, KEEP, POOL, WOOD, Position


def war_over(first_battle=KEEP, **cards):
    """The Rival has 9 VP, 1 Shard, 2 supporters and its Leader on the board."""
    game = Position(**cards).turn_up().fill(madness=["madness"], exhausted=["forge"])
    state = game.set(vp=9, supporters_in_red_keep=2).state
    state.phase, state.fought, state.party.seated = "war", 4, False
    state.first_battle, state.leader_in = first_battle, KEEP
    return game.resume()


@pytest.mark.parametrize(
    ("answers", "first"),
    [
        ([8], "you"),
        ([10], "rival"),
        ([9, "fewer"], "you"),
        ([9, "more"], "rival"),
        ([9, "same", "more"], "you"),
        ([9, "same", "fewer"], "rival"),
        ([9, "same", "same"], "you"),
    ],
)
def test_turn_order(answers, first):
    assert war_over().answer(*answers).asks == ("tea.yours" if first == "you" else "tea.icons")


def test_a_leader_is_no_unit_for_turn_order():
    assert war_over().answer(9).play.prompt.text == "Alice has 2 units in regions. And you?"


@pytest.mark.parametrize(
    ("start", "roll", "reached"), [(KEEP, 1, WOOD), (KEEP, 3, POOL), (POOL, 1, KEEP), (GARDEN, 3, WOOD)]
)
def test_the_die_moves_the_marker_past_the_missing_region(start, roll, reached):
    game = war_over(start).next_roll(roll).answer(0)
    assert (game.state.first_battle, game.state.shards, game.asks) == (reached, 1, "tea.yours")


def test_with_the_real_die_you_say_where_the_marker_goes():
    game = war_over(WOOD, parts="die").answer(0)
    assert "clockwise from Tulgey Wood" in game.play.prompt.note
    assert game.answer("Pool of Tears").state.first_battle == POOL


def test_the_orders_between_rounds():
    game = war_over().next_roll(2).answer(0)
    assert game.orders == [
        "Move the first-battle marker from the Red Keep to the Garden of Live Flowers.",
        "Return your Madness and Exhausted chips to your bag.",
        "Shuffle the 3 face-up Wonderlandians into their deck, and deal 3 more.",
        "Return both Leaders to the Head of the Table, and deal round II's Tea Party.",
    ]
    assert (game.state.round, len(game.state.bag), game.state.units(KEEP)) == (2, 13, 2)


def test_a_setting_leaves_the_chips_out():
    assert len(war_over(settings={"round end": "stay"}).answer(0).state.bag) == 11


def test_your_vp_is_asked_with_no_guess_and_shown_only_in_the_chart():
    game = war_over()
    assert (game.asks, game.play.prompt.default) == ("round.vp", None)
    assert [score.name for score in AUTOMATON.view(game.answer(7).state).scores] == ["Alice"]
    (chart,) = AUTOMATON.view(game.set(phase="score").answer(40, 0, 0, 0, 2).state).middle
    assert [(name, [score.value for score in scores]) for name, scores in chart.stages] == [
        ("I", [9, 7]),
        ("End", [9 + 5 - 1, 38]),
    ]
