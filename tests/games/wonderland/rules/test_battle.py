import pytest

from rival.engine.errors import Refused
from rival.games.wonderland.automaton import AUTOMATON
from tests.games.wonderland.positions import KEEP, WOOD, Position

HALTS_AT_ONCE = {"halt": ["strength >= 0"]}


def test_the_leader_and_a_castle_give_starting_strength():
    game = Position().war(round=2, leader=True, supporters=2, castle=1).answer(0)
    assert (game.battle.strength, game.state.local_resistance) == (4, 5)
    assert game.said == ["Battle in the Red Keep: Alice starts at 4, and you at 0."]


def test_figures_add_their_strength():
    assert Position().war(figures=["walrus", "dodo"]).answer(0).battle.strength == 4


def test_a_region_without_rival_units_costs_one_key():
    game = Position().war(supporters=0, castle=2)
    assert (game.asks, game.play.prompt.default) == ("battle.alone", "done")
    assert game.answer("").state.here == WOOD


def test_the_first_draw_is_compulsory():
    game = Position(tactic=HALTS_AT_ONCE).fight(rival=9)
    assert game.play.prompt.answers() == ["draw"]
    assert game.draw("faction 2").battle.strength == 11
    assert game.answer("draw").said == ["Alice halts at 11: she has 11 strength."]


def test_a_lone_rival_past_local_resistance_still_draws_once():
    game = Position().war(leader=True, castle=1).next_chip("faction 1").answer("absent")
    assert (game.battle.strength, game.battle.outcome) == (5, "won")


def test_the_halt_check_is_hidden_until_you_have_committed():
    game = Position(tactic={"halt": ["lead >= 3", "units <= 1 and lead >= 0"]}).fight(8, 7, drawn=1)
    assert game.next_chip("faction 1").answer("draw").battle.checks == [[False], [False, True]]
    assert game.answer(0).battle.checks == []


def test_lead_is_over_the_higher_of_you_and_local_resistance():
    facts = AUTOMATON.facts(Position().fight(8, 2, round=3).state)
    assert (facts["lead"], facts["lead_over_you"], facts["margin"]) == (1, 6, 1)


def test_the_rival_does_not_see_your_halt_before_it_decides():
    game = (
        Position(tactic={"halt": ["you halted"]}).fight(2, 6, drawn=1).next_chip("faction 1").answer("halt")
    )
    assert (game.battle.strength, game.asks) == (3, "battle.on")
    assert game.answer("").said[0] == "Alice halts at 3: you have halted."


def test_supporters_are_lost_before_figures_and_the_leader_last():
    game = Position().fight(supporters=1, leader=True, figures=["walrus"]).draw("double madness")
    assert game.orders == [
        "Take 1 Alice supporter off the Red Keep.",
        "Take Alice's Walrus figure off the Red Keep.",
    ]
    assert (game.state.leader_in, game.battle.strength, game.chips("madness")) == (
        KEEP,
        5,
        ["double madness"],
    )


def test_you_pick_which_figure_is_lost():
    game = (
        Position().fight(supporters=0, figures=["walrus", "dodo"]).next_chip("madness").answer("draw", "Dodo")
    )
    assert (game.state.regions[KEEP].figures, game.state.waiting_figures) == (["walrus"], ["dodo"])


def test_the_last_madness_slot_refreshes():
    game = Position().fight().draw("faction 1").draw("faction 1")
    game.fill(madness=["madness"] * 3, exhausted=["forge"] * 4, bag=["madness", "artifact", "artifact"])
    game.draw("madness")
    assert game.state.units(KEEP) == 1
    assert [len(game.state.pile(name)) for name in ("madness", "exhausted", "bag", "active")] == [0, 0, 10, 2]


def test_madness_stays_on_the_track_between_battles():
    game = Position().fight(9).draw("madness", "bust").answer("done")
    assert (game.state.here, game.chips("madness")) == (WOOD, ["madness"])


def test_losing_its_last_unit_busts_it_with_no_award_or_forging():
    game = Position(forge=[8]).fight(7, supporters=0, leader=True).draw("forge").draw("madness", 4)
    assert (game.battle.rival, game.battle.strength, game.asks) == ("bust", 0, "battle.result")
    assert (game.state.vp, game.state.forged, game.chips("exhausted")) == (0, [], ["forge"])


def test_poison_costs_a_unit_and_no_slot():
    game = Position().fight().draw("poison")
    assert (game.state.units(KEEP), game.state.madness, game.state.chips) == (1, [], 15)
    assert game.said[0] == "Alice draws Poison: it returns to the Jabberwock."


def test_an_empty_bag_is_refilled_before_the_draw():
    game = Position().fight().fill(bag=[], exhausted=["artifact"]).answer("draw")
    assert (game.chips("active"), game.rules[0]) == (["artifact"], "battle.empty-bag")


def test_with_nothing_to_draw_the_rival_halts():
    assert Position().fight().fill(bag=[]).answer("draw").battle.rival == "halted"


def test_first_takes_the_award_and_a_castle_and_second_half():
    game = Position().settle(9, 6, round=2)
    assert game.state.vp == 6
    assert game.orders == ["Place Alice's castle sideways in the Red Keep.", "Add 3 VP to your score."]


def test_the_second_win_stands_the_castle_up_and_a_third_adds_nothing():
    assert Position().settle(9, 0, castle=1).orders == ["Stand Alice's castle upright in the Red Keep."]
    assert Position().settle(9, 0, castle=2).orders == []


def test_nobody_reaches_local_resistance():
    game = Position().settle(6, 5, round=3)
    assert (game.state.vp, game.orders) == (0, [])


def test_second_place_level_with_local_resistance_takes_half():
    game = Position().settle(5, 6, round=2)
    assert (game.state.vp, game.orders[0]) == (3, "Add 6 VP to your score.")


@pytest.mark.parametrize("you", [6, "absent"])
def test_you_decide_the_rivals_tie(you):
    strength = 6 if you == 6 else 3
    assert Position().settle(strength, you).answer("vp").state.vp == 4
    game = Position().settle(strength, you).answer("castle")
    assert (game.state.vp, game.state.regions[KEEP].castle) == (0, 1)
    assert ("For the tie, take 4 VP or a castle step in the Red Keep." in game.orders) == (you == 6)


@pytest.mark.parametrize(("award", "castle", "better"), [(2, 1, "castle"), (4, 1, "vp"), (2, 0, "vp")])
def test_the_better_side_of_a_tie_is_preselected(award, castle, better):
    assert Position().settle(6, 6, castle=castle).set(award=award).play.prompt.default == better


def test_level_with_local_resistance_it_draws_again():
    game = Position().war(leader=True).fill(bag=["faction 1"] * 4).answer("absent")
    assert (game.battle.draws, game.battle.strength, game.battle.outcome) == (2, 4, "won")


@pytest.mark.parametrize(("chip", "outcome"), [("faction 1", "won"), ("madness", "nothing")])
def test_the_rival_had_committed_to_draw(chip, outcome):
    game = Position().fight(8, 6, drawn=1, supporters=1).next_chip(chip).answer("halt")
    assert (game.battle.draws, game.battle.outcome) == (2, outcome)


def test_25_ends_the_battle_and_both_on_one_draw_tie():
    assert Position().fight(23, 3, drawn=1).draw("artifact", 1).battle.outcome == "won"
    assert Position().fight(24, 22, drawn=1).draw("artifact", 3).asks == "battle.tie"


def test_you_win_as_soon_as_you_pass_a_halted_rival():
    game = Position(tactic=HALTS_AT_ONCE).fight(6, 4, drawn=1).answer("draw", 2)
    assert game.asks == "battle.commit"
    assert game.answer("draw", 1).battle.outcome == "second"


@pytest.mark.parametrize(("setting", "asks"), [("goes on", "battle.on"), ("ends", "battle.result")])
def test_the_last_side_drawing_while_behind(setting, asks):
    game = (
        Position(settings={"last side": setting}).fight(4, 9, drawn=1).next_chip("faction 1").answer("halt")
    )
    assert game.asks == asks


def test_one_key_plays_the_rival_on():
    game = Position().fight(0, 6, drawn=1).fill(bag=["faction 1"] * 9).answer("halt", "")
    assert (game.battle.strength, game.asks) == (7, "battle.result")


def test_your_total_can_be_set():
    assert Position().fight().answer("draw", "total", 12).battle.yours == 12


def test_restrategize_waits_for_the_next_draw_decision():
    tactic = {
        "on_reveal": ["gain 5 strength"],
        "restrategize": ["draws forge chip"],
        "halt": ["strength >= 6"],
    }
    game = Position(tactic=tactic).fight()
    first = game.state.deck.active
    assert game.battle.strength == 0  # the card from the Tea Party gives no bonus
    game.draw("forge")
    assert (game.state.deck.discards, game.battle.strength) == (first, 1)
    assert game.answer("draw").said == [
        "Plain: Alice gains 5 strength, and is at 6.",
        "Alice halts at 6: she has 6 strength.",
    ]


@pytest.mark.parametrize(("setting", "turned"), [("waits", 1), ("at once", 2)])
def test_a_waiting_cards_restrategize_line(setting, turned):
    game = Position(
        tactic={"restrategize": ["draws artifact", "wins battle"]}, settings={"new card": setting}
    )
    assert len(game.fight(3).draw("artifact", "bust").state.deck.discards) == turned


def test_two_triggers_in_one_draw_turn_one_card():
    game = Position(tactic={"restrategize": ["draws madness", "loses unit"]}).fight().draw("madness")
    assert len(game.state.deck.discards) == 1


def test_a_bonus_waits_into_the_next_battle_but_not_past_the_tea_party():
    def won():
        game = Position(tactic={"on_reveal": ["gain 3 vp"], "restrategize": ["wins battle"]}).settle(9, 0)
        return game.set(vp=0).answer("done")

    game = won().set(supporters_in_tulgey_wood=2).answer(0)
    assert game.state.vp == 0
    assert game.answer("draw").state.vp == 3
    game = won().answer("done", "done", "done", "", "fewer").set(phase="war", supporters_in_tulgey_wood=2)
    assert game.answer(0, "draw").state.vp == 0


def test_a_restrategize_line_may_be_a_condition():
    game = Position(tactic={"restrategize": ["strength >= 4"]}).fight().draw("artifact")
    assert game.state.deck.discards == []
    assert len(game.draw("faction 1").state.deck.discards) == 1


def test_an_effect_on_you_comes_after_your_chip():
    game = Position(rival={"abilities": [{"when": "draws artifact", "do": "you lose 2 strength"}]})
    assert game.fight().draw("artifact", 3).battle.yours == 1


@pytest.mark.parametrize(("once", "gains"), [(None, 3), ("battle", 2), ("round", 1)])
def test_an_ability_may_be_once_a_battle_or_round(once, gains):
    game = Position(rival={"abilities": [{"when": "draws chip", "do": "gain 1 shard", "once": once}]})
    game.fight().draw("artifact").draw("artifact", "bust").answer("done")
    game.set(supporters_in_tulgey_wood=2).answer(0).draw("faction 1")
    assert game.state.shards == 1 + gains


@pytest.mark.parametrize(("effect", "track"), [("cancel the madness", 1), ("return a madness chip", 0)])
def test_madness_may_be_cancelled_or_returned(effect, track):
    game = Position(rival={"abilities": [{"when": "draws madness", "do": effect}]}).fight().draw("madness")
    assert (game.state.units(KEEP), len(game.state.madness)) == (2, track)


def test_an_opening_draw_costs_no_unit_and_is_not_the_first_draw():
    rival = {"abilities": [{"when": "battle starts", "do": "make an opening draw"}]}
    game = Position(rival=rival, tactic=HALTS_AT_ONCE).war().next_chip("double madness").answer(0)
    assert (game.state.units(KEEP), game.chips("madness")) == (2, ["double madness"])
    assert game.draw("artifact").battle.strength == 3


@pytest.mark.parametrize(("forged", "kept"), [(0, "strong rose"), (2, "artifact")])
def test_alices_forged_power_counts_towards_the_strongest_chip(forged, kept):
    power = {"forged_power": [{"when": "draws artifact", "do": "gain 1 strength per forged"}]}
    game = Position(rival=power).fight().fill(bag=["strong rose", "artifact"], forged=["forge"] * forged)
    assert game.effect("draw 2 chips and keep one").chips("active") == [kept]


def test_choosing_from_several_chips_plays_the_strongest():
    tactic = {"ongoing": [{"when": "is about to draw", "do": "choose its next chip from 3"}]}
    game = Position(tactic=tactic).fight().fill(bag=["madness", "artifact", "forge"]).answer("draw")
    assert (game.chips("active"), game.chips("bag")) == (["artifact"], ["forge", "madness"])


@pytest.mark.parametrize(
    ("effect", "strength"),
    [
        ("gain 2 strength", 9),
        ("lose 9 strength", 0),
        ("multiply this chip by 3", 9),
        ("multiply its strength by 2", 14),
        ("add 2 strength to each active artifact", 11),
        ("exhaust an active artifact", 4),
        ("return an active faction chip", 6),
    ],
)
def test_effects_on_strength(effect, strength):
    game = Position().fight().draw("artifact").draw("artifact").draw("faction 1")
    assert game.effect(effect).battle.strength == strength


def test_losing_or_moving_its_last_unit_busts_it():
    assert Position().fight(5, supporters=1).effect("lose 1 unit").battle.rival == "bust"
    game = Position().fight(5, supporters=1).effect("move a unit").answer("Tulgey Wood")
    assert (game.battle.rival, game.state.regions[WOOD].supporters) == ("bust", 1)


def test_a_battle_effect_outside_a_battle_is_refused():
    with pytest.raises(Refused, match="needs a battle"):
        Position().effect("gain 1 strength")
