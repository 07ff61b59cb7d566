"""What the app keeps of the player's side, and asks only while a card reads it."""

import pytest

from rival.engine.errors import Refused
from tests.games.wonderland.positions import KEEP, Position


def ongoing(when, do="gain 1 vp", **more):
    return Position(tactic={"ongoing": [{"when": when, "do": do, **more}]})


def test_your_awards_are_counted_and_your_castle_is_named_by_its_step():
    game = Position().settle(4, 9)
    assert game.orders == ["Add 4 VP to your score.", "Place your castle sideways in the Red Keep."]
    assert (game.state.you.vp, game.state.you.castles[KEEP]) == (4, 1)
    game = Position().set(your_castle_in_red_keep="sideways").settle(4, 9)
    assert game.orders[-1] == "Stand your castle upright in the Red Keep."
    game = Position().set(your_castle_in_red_keep="upright").settle(4, 9)
    assert (game.orders, game.said[-1]) == (
        ["Add 4 VP to your score."],
        "Your castle in the Red Keep already stands.",
    )


@pytest.mark.parametrize(("taken", "vp", "castle"), [("", 4, 0), ("castle", 0, 1)])
def test_your_choice_for_a_tie_is_counted(taken, vp, castle):
    you = Position().settle(6, 6).answer("vp", taken).state.you
    assert (you.vp, you.castles[KEEP]) == (vp, castle)


def test_a_tie_where_your_castle_stands_is_simply_vp():
    game = Position().set(your_castle_in_red_keep="upright").settle(6, 6).answer("vp")
    assert (game.orders, game.play.prompt.answers()) == (["Add 4 VP to your score."], ["done"])


@pytest.mark.parametrize(
    ("answer", "vp", "castle"), [("", 0, 0), ("won", 4, 1), ("vp", 4, 0), ("castle", 0, 1)]
)
def test_a_battle_that_you_fight_alone_is_counted(answer, vp, castle):
    you = Position().war(supporters=0).answer(answer).state.you
    assert (you.vp, you.castles[KEEP]) == (vp, castle)


def test_fighting_alone_says_that_passing_local_resistance_ends_it_and_recalls_the_opening():
    note = Position().war(round=2, supporters=0).play.prompt.note
    assert "Passing 5 ends the battle" in note
    assert "opening" not in note
    assert "opening chip" in Position("White Queen").war(supporters=0).play.prompt.note


def test_the_count_is_offered_for_turn_order_and_the_final_score():
    game = Position().set(vp=9, your_vp=12, your_castle_in_red_keep="upright", region="Pool of Tears")
    assert game.answer("done", "").play.prompt.default == "more"
    game.set(phase="score")
    assert (game.play.prompt.default, game.answer(15).play.prompt.default) == ("12", "1")


def test_your_shards_are_counted_from_the_end_of_the_tea_party():
    game = Position().turn_up().set(cards_taken=5, your_cards_taken=5).answer("done", 7)
    assert game.effect("you gain 2 shards").state.you.shards == 3 + 2


def test_an_opening_red_rook_binds_you_past_a_madness():
    game = Position("White Queen").war().answer(0, "red rook", 3).draw("faction 1", "madness")
    assert (game.battle.yours, game.play.prompt.answers()) == (3, ["draw"])


@pytest.mark.parametrize("answer", ["madness", "bust"])
def test_a_chased_chip_is_never_madness(answer):
    game = Position("Caterpillar").fight().next_chip("artifact").answer("chase")
    with pytest.raises(Refused):
        game.next_chip("artifact").answer("draw", answer)


def test_nothing_more_is_asked_while_no_card_reads_your_side():
    game = Position().war().answer(0)
    assert (game.asks, game.draw("artifact", 2).asks) == ("battle.commit", "battle.commit")


def test_your_units_are_asked_once_and_then_counted():
    game = Position(tactic={"halt": ["your units <= 2"]}).war(supporters=5).answer(9)
    assert game.asks == "you.units"
    game.answer(5).draw("faction 1", "double madness").draw("faction 1", "spared")
    assert (game.battle.your_units, game.battle.rival) == (3, "drawing")
    assert game.draw("faction 1", "madness").answer("draw").battle.rival == "halted"


def test_you_bust_when_your_counted_units_run_out():
    game = Position(tactic={"halt": ["your units >= 9"]}).war().answer(0, 1)
    assert game.draw("faction 1", "madness").battle.you == "bust"
    game = Position(tactic={"halt": ["your units >= 9"]}).war().answer(0, 1)
    assert game.effect("you lose 1 unit").battle.you == "bust"


def test_your_shards_are_asked_only_when_the_app_has_lost_count():
    rival = {"abilities": [{"when": "tea party ends", "if": "your shards > shards", "do": "gain 3 vp"}]}
    game = (
        Position(rival=rival)
        .rival_turn()
        .answer("none")
        .set(cards_taken=5, your_cards_taken=5)
        .answer("done")
    )
    assert game.asks == "you.shards"
    assert (game.answer(4).state.vp, game.asks, game.play.prompt.default) == (3, "tea.shards", "4")


def test_your_vp_is_confirmed_once():
    game = Position(tactic={"halt": ["your vp > vp"]}).war().answer(0)
    assert (game.asks, game.play.prompt.default) == ("you.vp", "0")
    game.answer(2).draw("faction 1", 1).answer("draw", 9, "")
    assert (game.state.you.vp, game.set(supporters_in_tulgey_wood=1).answer(0).asks) == (6, "battle.commit")


def test_your_madness_turns_a_card_with_no_further_question():
    game = Position(tactic={"restrategize": ["you draw madness"]}).fight().draw("artifact", 1)
    assert game.state.deck.discards == []
    assert len(game.draw("faction 1", "madness").state.deck.discards) == 1


@pytest.mark.parametrize(("answer", "gain"), [("madness", 2), ("double madness", 4), ("spared", 0), (1, 0)])
def test_each_unit_that_you_lose_to_madness_counts(answer, gain):
    game = ongoing("you lose unit to madness", "gain 2 strength").fight().draw("faction 1", answer)
    assert game.battle.strength == 1 + gain


@pytest.mark.parametrize(("when", "vp"), [("you lose unit", 1), ("you lose unit to madness", 0)])
def test_a_unit_lost_to_an_effect_is_not_lost_to_madness(when, vp):
    assert ongoing(when).fight().effect("you lose 1 unit").answer("yes").state.vp == vp


@pytest.mark.parametrize(("chip", "vp"), [("strong rose", 1), ("artifact", 0), ("other", 0)])
def test_your_chips_kind_is_asked_while_a_card_reads_it(chip, vp):
    assert ongoing("you draw ally").fight().draw("faction 1", 2).answer(chip).state.vp == vp


@pytest.mark.parametrize(("yours", "vp"), [("faction 2", 1), ("forge", 0)])
def test_the_same_kind_in_one_draw(yours, vp):
    game = ongoing("draws same kind as you").fight().draw("faction 1", 2).answer(yours)
    assert game.state.vp == vp
    assert game.draw("madness", 2).asks == "battle.commit"


def test_the_story_keeps_each_battle_each_round_and_the_big_moments():
    game = Position().settle(7, 6, castle=1).answer("done", "won", "done", "done", "")
    first, alone = game.state.results
    assert (first.strength, first.yours, first.outcome, first.vp, first.your_vp) == (7, 6, "won", 4, 2)
    assert (alone.rival, alone.your_outcome, alone.your_vp) == ("absent", "won", 4)
    assert [(it.round, it.rival, it.you) for it in game.state.standings] == [(1, 4, 6)]
    assert game.state.moments == ["castle stands", "narrow win"]
    assert Position().settle(8, 6).state.moments == []
    assert Position().fight(supporters=1).draw("madness", "bust").state.moments == ["busts", "you bust"]
    assert Position().set(phase="score").answer(0, 0, 0, 0, 0, "").state.moments == ["wins game"]


def test_a_battle_fought_again_after_a_correction_counts_once():
    game = Position().war(supporters=0).answer("won").set(region="Red Keep").answer("vp")
    assert [result.your_outcome for result in game.state.results] == ["tied"]
