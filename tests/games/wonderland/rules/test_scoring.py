import pytest

from rival.engine.errors import Refused
from rival.games.wonderland.automaton import AUTOMATON
from tests.games.wonderland.positions import Position


def ending(**cards):
    """The Rival has 52."""
    game = Position(**cards).set(vp=31, quests=4, shards=5, supporters_in_red_keep=3)
    game.set(
        castle_in_red_keep="upright", castle_in_tulgey_wood="upright", castle_in_pool_of_tears="sideways"
    )
    return game.set(phase="score")


def test_the_rivals_total_is_shown_while_yours_is_asked():
    view = AUTOMATON.view(ending().state)
    assert [score.value for score in (*view.scores, *view.top[0].scores)] == [52, 52]


def scores(game):
    summary = AUTOMATON.summary(game.state)
    assert game.play.prompt is None
    return summary.result, summary.score, summary.opponent_score


def test_the_final_score():
    game = ending().answer(30, 2, 4, 1, 2, 3)
    assert [points for _, points in game.state.score.rival] == [31, 20, 6, -5]
    assert scores(game) == ("lost", 30 + 8 + 9 + 6 - 3, 52)
    assert game.said == ["Alice scores 52.", "You score 50.", "Alice wins by 2."]


@pytest.mark.parametrize(
    ("shards", "units", "result"),
    [(4, [], "won"), (6, [], "lost"), (5, ["more"], "won"), (5, ["fewer"], "lost"), (5, ["same"], "tied")],
)
def test_ties_go_to_fewer_shards_then_more_units(shards, units, result):
    assert scores(ending().answer(52 + shards, 0, 0, 0, shards, *units)) == (result, 52, 52)


def test_the_handicap_is_on_the_rivals_score():
    assert scores(ending(settings={"handicap": "-10"}).answer(45, 0, 0, 0, 0)) == ("won", 45, 42)


def test_a_card_may_grant_points_at_the_end():
    game = ending(rival={"abilities": [{"when": "game ends", "do": "gain 2 vp per upright castles"}]})
    assert scores(game.answer(0, 0, 0, 0, 0))[2] == 56


def test_cabbages_costs_three_for_each_quest_not_whole():
    assert scores(ending(scenario="cabbages").answer(40, 0, 1, 2, 3, 0))[1] == 40 + 9 + 0 - 9


def test_forge_board_icons_score():
    game = ending(parts="forge boards").answer(
        40, 0, 2, 0, 0, "wonderlandians, leader, quests, colours", 3, 5, 4
    )
    assert scores(game)[1] == 40 + 18 + 3 + 5 + 2 + 4


@pytest.mark.parametrize(("yours", "result"), [(29, "won"), (30, "lost"), (31, "lost")])
def test_a_mad_tea_party_is_lost_on_card_totals(yours, result):
    game = ending(scenario="mad tea party").set(card_rounds=30)
    assert scores(game.answer(60 if result == "lost" else 0, 0, 0, 0, 0, yours))[0] == result


def test_a_scored_game_cannot_be_changed_behind_its_score():
    with pytest.raises(Refused, match="Undo"):
        ending().answer(0, 0, 0, 0, 0).set(vp=1)


def test_the_final_screen_gives_both_scores_item_by_item():
    shown = AUTOMATON.view(ending().answer(30, 2, 4, 1, 2, 3).state)
    its, yours = ({row.label: row.text for row in panel.rows} for panel in (*shown.left, *shown.right))
    assert its == {
        "VP track": "31",
        "4 Quests": "20",
        "2 upright castles": "6",
        "5 Shards": "-5",
        "Total": "52",
    }
    assert yours == {
        "VP track": "30",
        "2 upright castles": "8",
        "1 whole Quest": "9",
        "2 half Quests": "6",
        "3 Shards": "-3",
        "Total": "50",
    }
