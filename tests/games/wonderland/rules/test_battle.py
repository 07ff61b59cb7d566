import pytest

from rival.engine.errors import Refused
from rival.engine.play import advance
from rival.games.wonderland.automaton import AUTOMATON
from tests.games.wonderland.positions import KEEP, WOOD, Position

HALTS_AT_ONCE = {"halt": ["strength >= 0"]}


def test_the_leader_and_a_castle_give_starting_strength():
    game = Position().war(round=2, leader=True, supporters=2, castle=1).answer(0)
    assert (game.battle.strength, game.state.local_resistance) == (4, 5)
    assert game.said == ["Battle in the Red Keep: Alice starts at 4, and you at 0."]


def test_figures_add_their_strength():
    assert Position().war(figures=["walrus", "dodo"]).answer(0).battle.strength == 4


def test_a_region_without_rival_units_is_one_line_and_no_question():
    game = Position().set(supporters_in_tulgey_wood=1).war(supporters=0, castle=2)
    assert (game.state.here, game.asks) == (WOOD, "battle.start")
    assert game.orders == ["Alice is not in the Red Keep: if you are there, fight Local Resistance 3 alone."]


def test_the_first_draw_is_compulsory():
    game = Position(tactic=HALTS_AT_ONCE).fight(rival=9)
    with pytest.raises(Refused, match="compulsory"):
        game.answer("halt")
    assert game.draw("faction 2").battle.strength == 11
    assert game.answer(0).said[0] == "Alice halts at 11: she has 11 strength."


def test_a_draw_is_one_answer_and_seeing_its_chip_first_changes_nothing():
    one = Position().fight(2, 3, drawn=1).draw("artifact", 2)
    two = Position().fight(2, 3, drawn=1).next_chip("artifact").answer("")
    assert (two.asks, two.said[-1], two.battle.strength) == ("battle.chip", "She draws an Artifact.", 2)
    assert two.answer(2).state == one.state
    assert (one.asks, one.battle.strength, one.battle.yours) == ("battle.commit", 5, 5)


def test_the_rival_decides_on_the_position_before_your_chip():
    game = Position(tactic={"halt": ["lead >= 3"]}).fight(8, 5, drawn=1).answer(2)
    assert (game.battle.rival, game.battle.yours) == ("halted", 7)


def test_once_the_rival_is_out_one_number_is_your_final_total():
    game = Position(tactic=HALTS_AT_ONCE).fight(12, 1, drawn=1)
    assert not game.play.prompt.accepts("final")
    assert (game.answer(1).play.prompt.default, game.answer("final", 14).asks) == (None, "battle.result")
    assert (game.battle.yours, game.battle.outcome) == (14, "second")


def test_there_is_no_final_total_while_a_card_reads_your_chips():
    tactic = HALTS_AT_ONCE | {"ongoing": [{"when": "you draw madness", "do": "gain 1 vp"}]}
    assert not Position(tactic=tactic).fight(12, 1, drawn=1).answer(1).play.prompt.accepts("final")


def test_halt_stands_out_among_the_smoke_actions():
    options = Position("Caterpillar").fight(drawn=1).play.prompt.options
    assert [option.value for option in options if option.strong] == [options[0].value] == ["halt"]


def test_a_lone_rival_past_local_resistance_still_draws_once():
    game = Position().war(leader=True, castle=1).next_chip("faction 1").answer("absent")
    assert (game.battle.strength, game.battle.outcome) == (5, "won")


def test_the_halt_check_is_hidden_until_you_have_committed():
    game = Position(tactic={"halt": ["lead >= 3", "units <= 1 and lead >= 0"]}).fight(8, 7, drawn=1)
    assert game.battle.checks == []
    assert game.draw("faction 1").battle.checks == [[False], [False, True]]


def test_lead_is_over_the_higher_of_you_and_local_resistance():
    facts = AUTOMATON.facts(Position().fight(8, 2, round=3).state)
    assert (facts["lead"], facts["lead_over_you"], facts["margin"]) == (1, 6, 1)


def test_the_rival_does_not_see_your_halt_before_it_decides():
    game = (
        Position(tactic={"halt": ["you halted"]}).fight(2, 6, drawn=1).next_chip("faction 1").answer("halt")
    )
    assert game.battle.strength == 3
    assert "Alice halts at 3: you have halted." in game.said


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
    game = Position().fight(supporters=0, figures=["walrus", "dodo"]).draw("madness").answer("Dodo")
    assert (game.state.regions[KEEP].figures, game.state.waiting_figures) == (["walrus"], ["dodo"])


def test_the_last_madness_slot_refreshes():
    game = Position().fight().draw("faction 1").draw("faction 1")
    game.fill(madness=["madness"] * 3, exhausted=["forge"] * 4, bag=["madness", "artifact", "artifact"])
    game.draw("madness")
    assert game.state.units(KEEP) == 1
    assert [len(game.state.pile(name)) for name in ("madness", "exhausted", "bag", "active")] == [0, 0, 10, 2]


def test_a_bust_that_fills_the_track_refreshes_the_active_chips_too():
    game = Position().fight(supporters=1).draw("faction 1").draw("faction 2")
    game.fill(madness=["madness"] * 3, exhausted=["forge"], bag=["madness"]).draw("madness")
    assert game.battle.rival == "bust"
    assert [len(game.state.pile(name)) for name in ("madness", "exhausted", "active", "bag")] == [0, 0, 0, 7]


def test_madness_stays_on_the_track_between_battles():
    game = Position().set(supporters_in_tulgey_wood=1).fight(9).draw("madness", "bust").answer("done")
    assert (game.state.here, game.chips("madness")) == (WOOD, ["madness"])


def test_losing_its_last_unit_busts_it_with_no_award_or_forging():
    game = Position(forge=[8]).fight(7, supporters=0, leader=True).draw("forge").draw("madness", 4)
    assert (game.battle.rival, game.battle.strength, game.asks) == ("bust", 0, "battle.result")
    assert (game.state.vp, game.state.forged, game.chips("exhausted")) == (0, [], ["forge"])


def test_poison_costs_a_unit_and_no_slot():
    game = Position().fight().draw("poison")
    assert (game.state.units(KEEP), game.state.madness, game.state.chips) == (1, [], 15)
    assert game.said[0] == "Alice draws Poison: it returns to the Jabberwock."


def test_snuff_exhausts_poison_and_spares_only_madness():
    game = Position("Caterpillar").fight().draw("poison", "snuff")
    assert (game.state.units(KEEP), game.chips("exhausted"), game.battle.yours) == (2, ["poison"], 1)
    assert game.draw("madness", "snuff").state.units(KEEP) == 1


def test_your_jabberwock_has_four_poison_chips_to_give():
    game = Position("Jabberwock").effect("gain 3 poison").effect("gain 3 poison")
    assert game.chips("bag").count("poison") == 4


def test_an_empty_bag_is_refilled_before_the_draw():
    game = Position().fight().fill(bag=[], exhausted=["artifact"]).answer("draw")
    assert (game.chips("active"), game.rules[0]) == (["artifact"], "battle.empty-bag")


def test_with_nothing_to_draw_the_rival_halts():
    assert Position().fight().fill(bag=[]).answer(0).battle.rival == "halted"


def test_first_takes_the_award_and_a_castle_and_second_half():
    game = Position().settle(9, 6, round=2)
    assert game.state.vp == 6
    assert game.orders == [
        "Add 3 VP to your score for second place.",
        "Place Alice's castle sideways in the Red Keep.",
    ]


def test_half_of_an_odd_award_rounds_up():
    game = Position(tactic=HALTS_AT_ONCE).fight(5, 4, drawn=1).set(award=5).answer(4)
    assert (game.battle.outcome, game.state.vp) == ("second", 3)
    assert Position().fight(8, 4, drawn=1).set(award=5).draw("faction 1", "halt").state.told["vp"] == 3


def results(rival, you):
    """The triggers of the result that its abilities hear."""
    triggers = (
        "wins battle",
        "would tie",
        "takes second place",
        "loses battle",
        "you win battle",
        "you lose battle",
    )
    lines = [{"when": when, "do": f"gain {2**n} shards"} for n, when in enumerate(triggers)]
    game = Position(rival={"abilities": lines}).set(shards=0).settle(rival, you)
    shards = (game.answer("vp") if game.asks == "battle.tie" else game).state.shards
    return [when for n, when in enumerate(triggers) if shards & 2**n]


def test_a_tie_is_neither_a_win_nor_a_loss():
    assert results(7, 6) == ["wins battle", "you lose battle"]
    assert results(6, 6) == results(3, "absent") == ["would tie"]
    assert results(5, 6) == ["takes second place", "loses battle", "you win battle"]
    assert results(2, "absent") == ["loses battle"]


def test_a_card_can_make_a_tie_its_win():
    game = Position(rival={"abilities": [{"when": "would tie", "do": "win ties"}]}).settle(6, 6)
    assert (game.state.vp, game.state.regions[KEEP].castle, game.state.told["vp"]) == (4, 1, 2)
    assert "The battle ends: Alice wins the tie at 6." in game.said


def test_a_bust_rival_uses_no_end_of_battle_ability_but_its_card_still_turns():
    lines = [{"when": when, "do": "gain 1 vp"} for when in ("battle ends", "loses battle", "after forging")]
    game = Position(rival={"abilities": lines}, tactic={"restrategize": ["loses battle"]})
    game.fight(supporters=1).draw("madness", 4).answer("done")
    assert (game.state.vp, len(game.state.deck.discards)) == (0, 1)


@pytest.mark.parametrize(
    ("when", "rival", "yours"), [("halts", 8, "halt"), ("you halt", 0, 9), ("you halt", 24, 0)]
)
def test_a_side_that_the_battles_end_stops_has_halted(when, rival, yours):
    game = Position(
        rival={"abilities": [{"when": when, "do": "gain 1 shard"}]}, tactic={"halt": ["strength <= 0"]}
    )
    game.fight(rival, 2, drawn=1).draw("faction 1", yours)
    assert (game.battle.rival, game.battle.you, game.state.shards) == ("halted", "halted", 2)


def test_the_second_win_stands_the_castle_up_and_a_third_adds_nothing():
    assert Position().settle(9, 0, castle=1).orders == ["Stand Alice's castle upright in the Red Keep."]
    assert Position().settle(9, 0, castle=2).orders == []


def test_nobody_reaches_local_resistance():
    game = Position().settle(6, 5, round=3)
    assert (game.state.vp, game.orders) == (0, [])


def test_second_place_level_with_local_resistance_takes_half():
    game = Position().settle(5, 6, round=2)
    assert (game.state.vp, game.orders[0]) == (3, "Add 6 VP to your score for first place.")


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
    game = Position(tactic=HALTS_AT_ONCE).fight(6, 4, drawn=1).answer(2)
    assert game.asks == "battle.commit"
    assert game.answer(1).battle.outcome == "second"


@pytest.mark.parametrize(("setting", "strength"), [("goes on", 10), ("ends", 5)])
def test_the_last_side_drawing_while_behind(setting, strength):
    game = Position(settings={"last side": setting}).fight(4, 9, drawn=1).fill(bag=["faction 1"] * 9)
    assert (game.answer("halt").battle.strength, game.asks) == (strength, "battle.result")


def test_each_chip_that_it_draws_alone_is_a_beat():
    def beats(game, answer):
        seen = []
        advance(
            game.state, answer, watch=lambda play: seen.append((game.battle.strength, play.lines[-1].text))
        )
        return seen

    game = Position().fight(3, 6, drawn=1).fill(bag=["faction 1"] * 9)
    assert beats(game, "0") == []
    assert beats(game, "halt") == [(n, f"She draws a Faction chip: 1. She is at {n}.") for n in (5, 6, 7)]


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
    assert (game.state.deck.discards, game.battle.strength) == (first, 6)
    assert game.said[-2:] == ["You add 0, and are at 0.", "Plain: Alice gains 5 strength, and is at 6."]
    assert game.answer(0).said[0] == "Alice halts at 6: she has 6 strength."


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
    def won(**elsewhere):
        game = Position(tactic={"on_reveal": ["gain 3 vp"], "restrategize": ["wins battle"]}).set(**elsewhere)
        return game.settle(9, 0).set(vp=0).answer("done")

    game = won(supporters_in_tulgey_wood=2)
    assert (game.state.vp, game.answer(0).state.vp) == (0, 3)
    game = won().answer(5).set(phase="war", supporters_in_tulgey_wood=2, region="Tulgey Wood")
    assert (game.state.round, game.answer(0, 0).state.vp) == (2, 0)


def test_a_restrategize_line_may_be_a_condition():
    game = Position(tactic={"restrategize": ["strength >= 4"]}).fight().draw("artifact")
    assert game.state.deck.discards == []
    assert len(game.draw("faction 1").state.deck.discards) == 1


@pytest.mark.parametrize(("start", "end"), [(0, 3), (5, 6), (24, 25)])
def test_an_effect_on_you_comes_before_the_trackers_advance(start, end):
    game = Position(rival={"abilities": [{"when": "draws artifact", "do": "you lose 2 strength"}]})
    assert game.fight(0, start).draw("artifact", 3).battle.yours == end


def test_both_sides_madness_comes_before_any_effect():
    line = {"when": "draws artifact", "if": "you bust", "do": "gain 2 strength"}
    assert Position(rival={"abilities": [line]}).fight().draw("artifact", "bust").battle.strength == 5


def test_its_own_effects_come_before_those_on_you():
    lines = [
        {"when": "draws artifact", "do": "you lose 2 strength"},
        {"when": "draws artifact", "do": "gain 1 vp per your strength"},
    ]
    assert Position(rival={"abilities": lines}).fight(0, 5).draw("artifact", 3).state.vp == 5


def test_an_ability_sees_the_strengths_from_before_the_draw():
    line = {"when": "draws chip", "if": "strength < your strength", "do": "gain 1 vp"}
    assert Position(rival={"abilities": [line]}).fight(2, 3).draw("artifact", 0).state.vp == 1
    assert Position(rival={"abilities": [line]}).fight(3, 3).draw("forge", 5).state.vp == 0


def test_a_bonus_wears_off_once_its_chip_is_placed():
    lines = [
        {"when": "draws artifact", "do": "gain 4 strength"},
        {"when": "draws forge chip", "do": "gain 1 vp per previous chip strength"},
    ]
    game = Position(rival={"abilities": lines}).fight().draw("artifact").draw("forge")
    assert (game.state.vp, game.battle.strength) == (3, 8)
    assert game.effect("exhaust an active artifact").battle.strength == 5


@pytest.mark.parametrize(
    ("kind", "chip"), [("faction chip", "artifact"), ("ally", "forge"), ("weak ally", "forge")]
)
def test_artifacts_are_faction_chips_and_forge_chips_are_allies(kind, chip):
    game = Position(rival={"abilities": [{"when": f"draws {kind}", "do": "gain 1 vp"}]}).fight()
    assert game.draw(chip).state.vp == 1


def test_an_artifact_and_a_faction_chip_are_of_one_type():
    line = {"when": "draws chip", "if": "previous chip = faction chip", "do": "gain 1 vp per matching chips"}
    assert Position(rival={"abilities": [line]}).fight().draw("artifact").draw("faction 1").state.vp == 1


def test_a_branch_is_decided_before_either_way_acts():
    branch = {"if": "shards < 2", "do": "gain 1 shard", "otherwise": "gain 5 vp"}
    game = Position(rival={"abilities": [{"when": "draws chip", "do": branch}]}).fight().draw("forge")
    assert (game.state.shards, game.state.vp) == (2, 0)
    assert (game.draw("forge").state.shards, game.state.vp) == (2, 5)


def test_a_loss_can_be_prevented_and_the_rest_are_counted():
    lines = [{"when": "would lose unit", "do": "lose 1 fewer unit", "once": "battle"}]
    game = Position(rival={"abilities": lines}).fight(supporters=4).draw("double madness").draw("madness")
    facts = AUTOMATON.facts(game.state)
    assert (facts["units"], facts["units_lost"], facts["madness_drawn"]) == (2, 2, 2)


@pytest.mark.parametrize(
    ("effect", "single", "double"), [("return a madness chip", 0, 0), ("lose 1 fewer unit", 0, 1)]
)
def test_it_cannot_bust_while_an_ability_would_save_it(effect, single, double):
    def can_bust(game, chip):
        return AUTOMATON.facts(game.fill(bag=[chip]).state)["can_bust"]

    when = "draws madness" if "madness" in effect else "would lose unit"
    game = Position(rival={"abilities": [{"when": when, "do": effect, "once": "battle"}]}).fight(supporters=1)
    assert (can_bust(game, "madness"), can_bust(game, "double madness")) == (single, double)
    assert can_bust(game.draw("madness"), "madness")


def test_a_chip_can_go_back_to_the_supply():
    game = Position().fight().draw("artifact").draw("forge").effect("return this chip to the supply")
    assert (game.chips("active"), game.state.chips, game.battle.strength) == (["artifact"], 14, 3)
    assert game.effect("return a forge chip to the supply").chips("bag").count("forge") == 0


def test_an_extra_draw_follows_the_chip_that_gave_it():
    game = Position(rival={"abilities": [{"when": "draws artifact", "do": "draw 1 chip"}]}).fight()
    assert game.fill(bag=["artifact", "faction 2"]).draw("artifact", 1).said == [
        "Alice draws an Artifact: 3. She is at 3.",
        "You add 1, and are at 1.",
        "Alice draws a Faction chip: 2. She is at 5.",
    ]


@pytest.mark.parametrize(("once", "gains"), [(None, 3), ("battle", 2), ("round", 1), ("game", 1)])
def test_an_ability_may_be_once_a_battle_or_round(once, gains):
    game = Position(rival={"abilities": [{"when": "draws chip", "do": "gain 1 shard", "once": once}]})
    game.set(supporters_in_tulgey_wood=2).fight().draw("artifact").draw("artifact", "bust")
    game.answer("done", 0).draw("faction 1")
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
        ("make this chip worth 0", 6),
        ("multiply its strength by 2", 14),
        ("add 2 strength to each active artifact", 11),
        ("exhaust an active artifact", 4),
        ("return an active artifact", 4),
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
