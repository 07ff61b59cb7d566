"""The app asks about the player's side only when a line is about to read it."""

import pytest

from rival.engine.errors import Refused
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.models import Ally
from tests.games.wonderland.positions import Position


def ongoing(when, do="gain 1 vp", **more):
    return Position(tactic={"ongoing": [{"when": when, "do": do, **more}]})


def test_your_awards_are_orders():
    assert Position().settle(4, 9).orders == [
        "Add 4 VP to your score for first place.",
        "Take 1 castle step in the Red Keep.",
    ]


def test_each_win_over_the_rival_is_a_step_of_your_castle():
    def castle(game):
        return AUTOMATON.facts(game.state)["your_castle_in_red_keep"]

    assert (castle(Position().settle(4, 9)), castle(Position().settle(9, 4))) == ("sideways", "none")
    for before in ("sideways", "upright"):
        assert castle(Position().set(your_castle_in_red_keep=before).settle(4, 9)) == "upright"


def test_your_choice_for_a_tie_is_not_asked():
    assert Position().settle(6, 6).answer("vp").play.prompt.answers() == ["done"]


def test_a_battle_without_the_rival_recalls_your_opening():
    def why(faction):
        return Position(faction).set(supporters_in_tulgey_wood=1).war(supporters=0).play.lines[0].why

    assert ("opening chip" in why("White Queen"), why("Cheshire Cat")) == (True, "")


def test_an_opening_red_rook_binds_you_past_a_madness():
    game = Position("White Queen").war().answer(0, "red rook", 3).draw("faction 1", "madness")
    assert (game.battle.yours, game.play.prompt.accepts("halt")) == (3, False)


@pytest.mark.parametrize("answer", ["madness", "bust"])
def test_a_chased_chip_is_never_madness(answer):
    game = Position("Caterpillar").fight().next_chip("artifact").answer("chase")
    with pytest.raises(Refused):
        game.next_chip("artifact").answer(answer)


def test_nothing_more_is_asked_while_no_card_reads_your_side():
    game = Position().war().answer(0)
    assert (game.asks, game.draw("artifact", 2).asks) == ("battle.commit", "battle.commit")


def test_your_units_are_asked_when_it_could_first_halt_and_then_counted():
    game = Position(tactic={"halt": ["your units <= 2"]}).war(supporters=5).answer(9)
    assert (game.asks, game.draw("faction 1").asks) == ("battle.commit", "you.units")
    game.answer(5).draw("faction 1", "double madness").draw("faction 1", "spared")
    assert (game.battle.your_units, game.battle.rival) == (3, "drawing")
    assert game.draw("faction 1", "madness").answer(0).battle.rival == "halted"


def test_your_units_are_not_asked_for_a_chip_in_the_bag_or_a_line_that_fails_anyway():
    rook = Ally(
        name="Red Rook", set="E", abilities=[{"when": "draws this chip", "do": "gain 1 vp per your units"}]
    )
    tactic = {"halt": ["your units <= 2 and strength >= 20"]}
    game = Position(extra=[rook], tactic=tactic, settings={"typed allies": "mine"}).fill(
        exhausted=["weak red rook"]
    )
    game.fight().draw("faction 1").draw("faction 1")
    assert (game.asks, game.said[0]) == (
        "battle.commit",
        "At 1 to 0, Alice draws on: she has only 1 strength.",
    )
    assert game.draw("weak red rook").answer(3).state.vp == 3


def test_you_bust_when_your_counted_units_run_out():
    assert Position().fight().set(your_units=1).draw("faction 1", "madness").battle.you == "bust"
    assert Position().fight().set(your_units=1).effect("you lose 1 unit").battle.you == "bust"


@pytest.mark.parametrize("lost", [1, 2])
def test_each_unit_that_a_bust_costs_you_counts(lost):
    assert ongoing("you lose unit").fight().draw("faction 1", "bust").answer(lost).state.vp == lost
    assert ongoing("you lose unit").fight().set(your_units=lost).draw("faction 1", "bust").state.vp == lost


@pytest.mark.parametrize("fact", ["vp", "shards"])
def test_your_vp_and_shards_are_asked_afresh_in_each_battle_that_reads_them(fact):
    game = ongoing("draws chip", f"gain 1 quest per your {fact}").set(supporters_in_tulgey_wood=1).fight(9)
    game.state.you.shards = None
    assert game.draw("faction 1").asks == f"you.{fact}"
    assert game.answer(2).draw("faction 1", "bust").state.quests == 1 + 2 + 2
    assert game.answer("done", 0).draw("faction 1").asks == f"you.{fact}"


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


@pytest.mark.parametrize(("yours", "vp"), [("faction 2", 1), ("artifact", 1), ("forge", 0)])
def test_the_same_kind_in_one_draw(yours, vp):
    game = ongoing("draws same kind as you").fight().draw("faction 1", 2).answer(yours)
    assert game.state.vp == vp
    assert game.draw("madness", 2).asks == "battle.commit"


def test_the_story_keeps_each_battle_and_the_big_moments():
    game = Position().settle(7, 6, castle=1)
    (first,) = game.state.results
    assert (first.strength, first.yours, first.outcome, first.your_outcome) == (7, 6, "won", "second")
    assert game.state.moments == ["castle stands", "narrow win"]
    assert Position().settle(8, 6).state.moments == []
    assert sorted(Position().fight(supporters=1).draw("madness", "bust").state.moments) == [
        "busts",
        "you bust",
    ]


def test_a_battle_fought_again_after_a_correction_counts_once():
    game = Position().set(supporters_in_tulgey_wood=1).settle(4, 9).answer("done").set(region="Red Keep")
    game.answer(0).set(strength=9).draw("faction 1", "bust")
    assert [result.outcome for result in game.state.results] == ["won"]


def test_a_card_that_forbids_your_halt_outlasts_your_chip_of_that_draw():
    game = ongoing("draws artifact", "you cannot halt").fight().draw("artifact", 1)
    assert not game.play.prompt.accepts("halt")
    assert game.draw("forge", 1).play.prompt.accepts("halt")
