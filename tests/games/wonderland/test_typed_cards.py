"""Cards as they are printed, read and then played. Expected values come from the card's own words."""

import pytest

from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.models import Ally, Rival, Tactic, Wonderlandian
from rival.games.wonderland.rules.timing import Announce
from tests.games.wonderland.positions import KEEP, POOL, WOOD, Position


def typed(card, part, *texts):
    for text in texts:
        (meaning,) = AUTOMATON.language.read(
            card.kind, part, text, card.name, getattr(card, "piece", "")
        ).meanings
        card = card.with_sentence(text, meaning)
    return card


def with_tactic(text, part="battle", **more):
    card = typed(Tactic(name="Plain"), part, text)
    lines = {key: getattr(card, key) for key in ("halt", "on_reveal", "ongoing", "restrategize")}
    return Position(tactic={key: value for key, value in lines.items() if value}, **more)


def with_rival(text, **more):
    return Position(rival={"abilities": typed(Rival(name="Alice"), "abilities", text).abilities}, **more)


def with_piece(piece, text):
    return Position(extra=[typed(Wonderlandian(name="Gryphon", piece=piece, strength=1), "abilities", text)])


def with_chip(text, **fight):
    game = with_piece("chips", text)
    game.state.wonderlandians.append("gryphon")
    return game.fight(**fight)


def at(game, event):
    game.state.agenda.append(Announce(event=event))
    return game.run()


CHIP = "wonderlandian gryphon"


@pytest.mark.parametrize(("shards", "after"), [(1, (2, 0)), (2, (2, 5))])
def test_otherwise_is_decided_before_either_branch_acts(shards, after):
    text = "At the start of each Tea Party, if the Rival has fewer than 2 Shards, it gains 1 Shard. "
    game = with_rival(text + "Otherwise, it gains 5 VP.").set(shards=shards, vp=0)
    assert (at(game, "tea party starts").state.shards, game.state.vp) == after


@pytest.mark.parametrize(("start", "end"), [(3, 3 + 2 + 2), (4, 4 + 2 + 4)])
def test_instead_never_gives_both(start, end):
    text = "When the Rival draws a Rose, it gains 2 Strength. If it is winning, it gains 4 Strength instead."
    assert with_tactic(text).fight(start, 3).draw("weak rose").battle.strength == end


def test_an_opponent_is_the_player():
    game = with_chip("When played, each opponent in this Battle loses 1 unit.").draw(CHIP).answer("yes")
    assert "Gryphon: Remove 1 of your units from the Red Keep." in game.orders
    assert game.state.units(KEEP) == 2


@pytest.mark.parametrize(("you", "orders"), [("halted", 1), ("bust", 0), ("absent", 0)])
def test_an_opponent_must_be_in_the_battle(you, orders):
    game = with_chip("When played, each opponent gains 1 Shard.", drawn=1).next_chip(CHIP)
    game.battle.you, game.battle.yours = you, 3 if you == "halted" else 0
    assert sum("Shard for yourself" in order for order in game.run().orders) == orders


def test_the_rival_always_doubles_and_is_not_asked():
    card = typed(
        Ally(name="Card Soldier", set="A"), "abilities", "When played, you may double this chip's Strength."
    )
    game = (
        Position(allies="A", extra=[card.model_copy(update={"source": "reported"})])
        .fight()
        .draw("weak card soldier")
    )
    assert (game.battle.strength, game.asks) == (2, "battle.commit")


def test_a_chips_line_acts_for_each_active_chip():
    game = with_chip("At the end of the Battle, gain 1 VP.").draw(CHIP).draw(CHIP)
    assert at(game, "battle ends").state.vp == 2


@pytest.mark.parametrize(("round", "vp"), [(1, 2), (2, 2), (3, 3)])
def test_a_bracket_with_another_amount_is_part_of_the_rule(round, vp):
    game = with_tactic("When the Rival wins, it gains 2 VP (3 VP in round III).").fight(round=round)
    assert at(game, "wins battle").state.vp == vp


def test_a_supporter_is_not_any_unit():
    game = with_tactic("When the Rival loses a Supporter, gain 1 VP.").fight(
        supporters=1, figures=["dodo"], leader=True
    )
    assert [game.draw("madness").state.vp for _ in range(2)] == [1, 1]


def test_the_next_time_is_only_once():
    game = with_tactic("The next time the Rival draws Madness, cancel it.").fight(supporters=3)
    assert [game.draw("madness").state.units(KEEP) for _ in range(2)] == [3, 2]


def test_each_player_goes_by_their_own_shards():
    game = with_rival("At the end of the game, each player loses 1 VP for each of their Shards.")
    at(game.set(vp=10, shards=2, your_shards=5), "game ends")
    assert game.state.vp == 8
    assert any("Take 5 VP off your score" in order for order in game.orders)


def test_a_dash_before_a_number_is_a_minus():
    assert with_tactic("Roses get \u2013 1 Strength.").fight().draw("weak rose").battle.strength == 2 - 1


@pytest.mark.parametrize(("you", "halts"), [("drawing", False), ("halted", True)])
def test_only_if_narrows_the_line_before(you, halts):
    game = with_tactic("Halt at 10 Strength. Only if you have halted.", "halt").fight(10, 20, drawn=1)
    game.battle.you = you
    assert [AUTOMATON.language.holds(line, game.state) for line in game.state.tactic.halt] == [halts]


@pytest.mark.parametrize(("text", "default"), [("gain 2 VP", "yes"), ("take a Shard", "no")])
def test_may_is_asked_and_a_benefit_is_the_default(text, default):
    game = at(with_tactic(f"When it Halts, it may {text}.").fight(), "halts")
    assert (game.asks, game.play.prompt.default) == ("card.may", default)


@pytest.mark.parametrize(("shards", "after"), [(1, (0, 0)), (0, (0, 3))])
def test_if_it_cannot(shards, after):
    game = with_rival("When it halts, it discards a Shard. If it can't, it gains 3 VP.").set(shards=shards)
    assert (at(game.fight(), "halts").state.shards, game.state.vp) == after


def test_a_choice_is_asked_only_while_both_ways_are_open():
    text = "When it halts, it discards a Shard or gains 2 VP."
    assert at(with_rival(text).set(shards=0).fight(), "halts").state.vp == 2
    game = at(with_rival(text).set(shards=1).fight(), "halts")
    assert (game.asks, game.answer("first").state.shards, game.state.vp) == ("card.choice", 0, 0)


def test_what_can_happen_to_the_rival_can_be_ordered_for_you():
    game = at(with_rival("When it halts, add a weak Rose to your bag.").fight(), "halts")
    assert (game.orders, "weak rose" in game.chips("bag")) == (["Ability: You gain a weak Rose."], False)


@pytest.mark.parametrize(("forged", "vp"), [(0, 0), (3, 2), (9, 5)])
def test_half_can_round_up(forged, vp):
    game = with_rival("When it halts, it gains VP equal to half its Forged chips (rounded up).")
    assert at(game.set(forged=forged, vp=0).fight(), "halts").state.vp == vp


def test_a_scale_stops_at_its_most():
    game = with_rival("When it halts, it gains 1 VP per Shard (max. 3).").set(shards=7)
    assert at(game.fight(), "halts").state.vp == 3


@pytest.mark.parametrize(("strength", "turned"), [(4, 0), (5, 1)])
def test_a_restrategize_line_may_wait_for_a_moment_and_a_condition(strength, turned):
    game = with_tactic("The Rival Halts on a Forge symbol.", "restrategize", forge=[5]).fight(strength)
    assert len(at(game, "halts").state.deck.discards) == turned


def test_what_the_app_cannot_see_is_asked_at_its_moment():
    game = with_tactic("You use your Shield.", "restrategize").fight().draw("faction 1", 1)
    assert game.asks == "battle.commit"
    assert len(game.draw("faction 1", "madness").answer("yes").state.deck.discards) == 1


def test_a_loss_can_be_replaced():
    text = "Once per Battle, when it would lose a Supporter, move it to the next Region clockwise instead."
    game = with_rival(text).fight(supporters=3).draw("madness")
    assert (game.state.units(KEEP), game.state.units(WOOD), game.state.supply) == (2, 1, 11)


def test_a_chip_of_both_kinds_gains_only_once():
    game = with_tactic("When it draws an Artifact or a Faction chip, it gains 1 Strength.").fight()
    assert [game.draw(chip).battle.strength for chip in ("artifact", "faction 1")] == [3 + 1, 4 + 1 + 1]


def test_outside_a_battle_your_lost_units_are_an_order():
    game = at(with_rival("At the end of each Tea Party, you lose 1 Supporter."), "tea party ends")
    assert game.orders == ["Ability: Remove 1 of your supporters from the board."]


def test_a_lost_figure_can_go_elsewhere():
    game = with_piece("figure", "When the Gryphon is lost, place him in the Pool of Tears instead.")
    game.fight(supporters=0, figures=["gryphon"], leader=True).draw("madness")
    assert (game.state.regions[POOL].figures, game.state.waiting_figures) == (["gryphon"], [])


def test_a_lost_figure_goes_next_door():
    game = with_piece(
        "figure", "When lost, place him in an adjacent Region instead of returning him to your reserve."
    )
    game.fight(supporters=0, figures=["gryphon"]).draw("madness")
    assert (game.state.regions[POOL].figures, game.state.results[-1:] or game.battle.rival) == (
        ["gryphon"],
        "bust",
    )


def test_a_chip_scores_for_both_sides_at_the_end():
    game = with_chip(
        "If this chip is Active at the end of Battle, gain 2 VP and each opponent gains 1 VP."
    ).draw(CHIP)
    assert (at(game, "battle ends").state.vp, game.orders) == (2, ["Gryphon: Add 1 VP to your score."])


def test_a_figures_region_is_where_it_stands_outside_a_battle():
    game = with_piece("figure", "At the end of each Tea Party, place 2 Supporters in his Region.")
    game.state.wonderlandians.append("gryphon")
    game.state.regions[WOOD].figures.append("gryphon")
    assert at(game, "tea party ends").state.regions[WOOD].supporters == 2


def test_a_figure_can_be_given_up():
    game = with_piece("figure", "When you Halt here, discard this figure and gain 3 VP.")
    at(game.fight(figures=["gryphon"]), "halts")
    assert (game.state.waiting_figures, game.state.units(KEEP), game.state.vp) == (["gryphon"], 2, 3)


@pytest.mark.parametrize(("vp", "after"), [(1, (1, 0)), (2, (0, 1))])
def test_a_price_is_paid_in_full_or_not_offered(vp, after):
    game = at(
        with_rival("When it halts, it may pay 2 VP to gain a Quest.").set(vp=vp, quests=0).fight(), "halts"
    )
    if vp == 2:
        game.answer("yes")
    assert (game.state.vp, game.state.quests) == after


def test_supporters_go_to_each_region_that_the_card_names():
    game = with_rival("When it halts, place 1 Supporter in each Region where it has no units.").fight()
    assert list(map(at(game, "halts").state.units, range(5))) == [2, 1, 1, 1, 0]


def test_a_loss_to_madness_is_told_from_another():
    game = with_rival("Whenever it loses a Supporter to Madness, it gains 1 VP.").fight(supporters=4)
    assert [game.effect("lose 1 supporter").state.vp, game.draw("madness").state.vp] == [0, 1]
    assert game.effect("lose 1 supporter").state.vp == 1


@pytest.mark.parametrize(("rival", "you", "shards"), [(4, 5, 1), (1, 5, 1), (1, 2, 0), (2, 1, 0), (5, 4, 0)])
def test_a_battle_that_local_resistance_holds_is_not_lost_to_you(rival, you, shards):
    game = with_rival("When the Rival loses a Battle to you, it gains 1 Shard.").set(shards=0)
    assert game.settle(rival, you).state.shards == shards


def test_the_chip_that_returns_after_a_battle_is_the_cards_own():
    game = with_chip("After the Battle, return it to your bag rather than Exhausting it.")
    game = at(game.draw(CHIP).draw("artifact"), "battle ends")
    assert game.state.active == ["artifact#1"] and any(id.startswith(CHIP) for id in game.state.bag)


@pytest.mark.parametrize(("answer", "vp"), [("no", 0), ("yes", 1)])
def test_if_you_do_waits_for_what_you_do(answer, vp):
    text = "When it halts, add a Poison chip to your bag. It gains 1 VP if you do."
    assert at(with_rival(text).fight(), "halts").answer(answer).state.vp == vp


def test_if_you_do_gives_nothing_where_you_have_no_unit():
    game = with_rival("When it halts, remove one of your Supporters. It gains 1 VP if you do.").fight()
    game.battle.you = "absent"
    assert at(game, "halts").state.vp == 0


def test_the_madness_that_goes_back_is_the_one_just_drawn():
    text = "When it draws a double Madness chip, return that chip to its bag. It loses no units."
    game = with_tactic(text).fight(supporters=4).draw("madness")
    track = list(game.state.madness)
    assert (game.draw("double madness").state.madness, game.state.units(KEEP)) == (track, 3)


def test_a_halt_lines_last_chip_is_the_last_drawn():
    game = with_tactic("The last chip the Rival drew was Madness.", "halt").fight(supporters=4)
    (line,) = game.state.tactic.halt
    met = [AUTOMATON.language.holds(line, game.draw(chip).state) for chip in ("artifact", "madness")]
    assert met == [False, True]


def test_a_supporter_moves_next_door():
    game = with_rival("When it halts, move 1 Supporter to the next Region.").fight()
    assert list(map(at(game, "halts").state.units, (KEEP, WOOD))) == [1, 1]


def test_two_cases_of_one_fact_are_decided_together():
    text = "When it halts, if it has 2 or more Shards, discard 2 Shards. If it has no Shards, gain 3 VP."
    game = at(with_rival(text).set(shards=2).fight(), "halts")
    assert (game.state.shards, game.state.vp) == (0, 0)


def test_a_castle_can_be_worth_more():
    game = with_rival("Its Castles are worth 5 VP each.").set(
        castle_in_red_keep="upright", castle_in_pool_of_tears="sideways"
    )
    assert at(game, "game ends").state.vp == 5 - 3


def test_missing_supporters_name_their_cause():
    game = Position().rival_turn()
    game.state.regions[WOOD].supporters, game.state.supply = 13, 1
    assert (
        "Alice gains 2 VP for 2 supporters that she lacks, and has 2."
        in game.effect("place 3 supporters").said
    )


def test_a_wonderlandian_needs_no_name():
    game = Position().rival_turn().effect("gain a wonderlandian").answer("chips", 2)
    assert game.state.wonderlandian("wonderlandian a").strength == 2


@pytest.mark.parametrize(("forged", "strength"), [(1, 1), (2, 2)])
def test_a_threshold_before_a_colon_is_a_condition(forged, strength):
    game = with_rival("2+ Forged chips: Her Faction chips have +1 Strength.").set(forged=forged).fight(you=5)
    assert game.draw("faction 1").state.fight.strength == strength


def test_a_threshold_gives_no_moment():
    assert not AUTOMATON.language.read("tactic", "battle", "2+ Shards: Gain 2 Strength.").meanings


def test_a_first_chip_that_is_worth_less_lowers_only_itself():
    game = with_rival("Alice's first chip of each Battle has -1 Strength.").fight(you=9)
    assert game.draw("faction 2").state.fight.strength == 1
    assert game.draw("faction 1").state.fight.strength == 2


def test_a_bonus_when_played_is_the_chips_own():
    game = with_tactic("The Rival's Card Soldiers gain 1 Strength when played.")
    assert game.fight(you=9).draw("weak card soldier").battle.strength == 1 + 1
