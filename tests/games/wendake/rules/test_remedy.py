"""Overcoming Adversities, and the second deck's dilemmas."""

import pytest

from rival.engine import corrections
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Adversity
from rival.games.wendake.components import ACTIONS
from rival.games.wendake.rules import adversity, decks, remedy
from rival.storage.content import builtin
from tests.games.wendake.games import begun, contested, own

DILEMMAS = [card for card in builtin(AUTOMATON).all(Adversity) if card.deck == "second"]


def alone(**facts):
    """The second deck, with no Ghost to interrupt."""
    return contested(ghost="off", **facts)


def could_come(game):
    return {card.name for card in adversity.coming(game.state, decks.adversity_deck(game.state)).values()}


def test_a_free_remedy_is_overcome_before_the_alliance_effect_that_it_would_weaken():
    game = begun().set(disk="french 2").face("Broken Promise").answer("alliance", "france")
    assert game.said[-1] == "You overcome Broken Promise."
    assert game.answer("mask", "ship", "erie").prompt.high == 3


def test_runners_at_dawn_is_overcome_before_it_can_charge_its_burden():
    game = contested(ghost_space=3).lay(1, flags="none").face("Runners at Dawn").answer("order", "1")
    assert "You overcome Runners at Dawn." in game.said
    assert game.until_asked("restore.done").facts["target"] == 20


def test_the_action_that_meets_a_free_remedy_does_not_bear_its_burden():
    game = own(needs="hunt actions >= 1", burden={"when": "hunt action", "do": "pay 1 corn"})
    assert game.answer("hunt").said == ["You overcome Mine."]


def test_flooded_trails_has_a_way_out_for_a_player_with_all_five_canoes():
    assert begun().face("Flooded Trails").answer("build canoe").said == ["You overcome Flooded Trails."]
    bought = begun().face("Flooded Trails").answer("overcome", "1 or")
    assert bought.orders == ["Flooded Trails: Return 2 Leather to the supply."]


def test_an_action_that_the_app_was_told_of_is_not_asked_about():
    game = begun().set(year=2).face("Fever")
    assert "overcome" not in game.offered
    assert game.answer("ritual").prompt.note == "You can overcome Fever now."
    assert game.answer("overcome", "1").orders == [
        "Fever: Return 1 Pumpkin to the supply.",
        "Fever: Bring 1 Native Home from your Long House.",
    ]


def test_last_years_action_does_not_count():
    assert "overcome" not in begun().set(year=2).face("Fever").answer("ritual").until_year(3).offered


def test_each_of_the_16_dilemmas_has_two_ways_out_and_a_burden():
    assert len({card.name for card in DILEMMAS}) == 16
    assert {card.source for card in DILEMMAS} == {"house"}
    for card in DILEMMAS:
        assert (card.needs or card.remedy) and card.or_remedy and card.reward and card.penalty, card.name
        assert card.burden or card.blocks or card.weakens, card.name


def test_the_second_way_out_ignores_the_task_and_gives_no_reward():
    game = alone().face("Seed Corn").answer("overcome")
    assert game.offered == ["1 or", "none"]
    assert game.answer("1 or").orders == [
        "Seed Corn: Return 2 Corn to the supply.",
        "Seed Corn: Return 1 Bean to the supply.",
    ]


def test_a_task_takes_both_its_actions_in_one_year():
    game = alone().face("Seed Corn").answer("hunt")
    assert "1" not in game.answer("overcome").offered
    assert game.answer("none", "done", "fish").orders == [
        "Seed Corn: Score 1 point on the Economic track.",
        "Seed Corn: Take 1 Corn from the supply.",
    ]


@pytest.mark.parametrize(("year", "beavers"), [(1, 2), (2, 4), (3, 6)])
def test_a_debt_grows_with_each_year_in_play(year, beavers):
    game = alone().face("A Debt at the Post").until_year(year).answer("overcome")
    assert f"{beavers} Beavers" in game.prompt.options[0].note
    assert game.answer("1").orders[0] == f"A Debt at the Post: Return {beavers} Beavers to the supply."


def test_you_choose_between_two_harms():
    def harms(*answers):
        return alone().face("Seed Corn").until_asked("adversity.harm").answer(*answers).orders[0]

    assert harms("1", "3") == "Seed Corn: Take 3 points off the Economic track."
    assert harms("2") == "Seed Corn: Send 3 Natives of your choice to your Long House."


@pytest.mark.parametrize("other", ["discard 2 turn cards", "lose 1 fish per partners in play"])
def test_a_harm_that_is_nothing_or_that_you_could_not_suffer_in_full_is_no_choice(other):
    game = own(penalty="lose 3 ritual points", or_penalty=other, deadline=1)
    game.until(lambda game: game.prompt.id == "adversity.harm" or game.state.struck)
    assert game.state.told.points == {"ritual": -3}


def test_a_burden_with_a_condition_applies_only_while_it_holds():
    def ritual_lost(turn):
        game = alone(turn=turn).face("The Slow Council").answer("order", "1")
        return game.until_asked("turn.more").state.told.points

    assert (ritual_lost(2), ritual_lost(3)) == ({"ritual": -1}, {})


@pytest.mark.parametrize("remedy", [{"needs": "changed sides"}, {"remedy": "change sides"}])
def test_changing_sides_meets_a_remedy_that_asks_for_it(remedy):
    game = own(reward="gain 2 rifles", **remedy).set(disk="french 3").answer("alliance", "england", "ritual")
    assert (game.facts["disk"], game.state.threats, game.state.told.goods) == ("english 1", [], {"rifle": 2})


def test_two_envoys_is_not_met_by_a_change_of_sides_before_it_came_or_by_a_step_up():
    game = alone(disk="english 1").answer("alliance", "france", "mask", "none", "done").face("Two Envoys")
    assert game.answer("alliance", "france", "none", "overcome").offered == ["1 or", "none"]
    assert "You overcome Two Envoys." in game.answer("none", "alliance", "england", "ritual").said


def test_a_way_out_whose_price_has_fallen_to_nothing_is_closed():
    assert "overcome" not in alone().face("Two Envoys").offered


def test_a_loss_clears_a_card_only_if_it_is_borne_in_full():
    game = own(remedy=["lose 2 fish", "lose 2 mask points"]).answer("overcome", "1")
    assert game.prompt.text == "Mine: can you lose 2 Mask points, in full?"
    assert game.answer("no").said == ["Mine stays in play."]
    assert game.answer("overcome", "1", "yes").state.told.goods == {"fish": -2}


def test_each_of_several_remedies_gives_the_reward():
    def facing():
        return own(remedy="pay 2 rifles", other_remedies=[{"needs": "disk space >= 3"}], reward="gain 1 corn")

    assert facing().answer("overcome", "1").state.told.goods == {"rifle": -2, "corn": 1}
    assert facing().set(disk="french 3").state.told.goods == {"corn": 1}


def test_two_amounts_of_one_cost_are_offered_as_one():
    game = own(remedy=["recall 1 warrior", "recall 1 warrior per adversities"]).answer("overcome")
    assert game.prompt.options[0].note == "Recall 2 Warriors to your Home."


@pytest.mark.parametrize(("challenge", "comes"), [("open water", False), ("crosscurrents", True)])
def test_dry_summer_comes_in_year_5_only_if_sparks_can_follow(challenge, comes):
    game = begun(challenge=challenge)
    game.state.threats, game.state.year = [], 5
    assert ("Dry Summer" in could_come(game)) == comes


def test_sparks_come_next_in_a_dry_summer_and_never_otherwise():
    assert "Sparks on the Wind" not in could_come(alone())
    assert could_come(alone().face("Dry Summer")) == {"Sparks on the Wind"}


@pytest.mark.parametrize(
    ("cards", "lost"), [(["Sparks on the Wind"], 2), (["Dry Summer", "Sparks on the Wind"], 4)]
)
def test_sparks_are_twice_as_bad_in_a_dry_summer(cards, lost):
    assert alone().face(*cards).until_struck().state.told.points == {"mask": -lost}


def test_the_three_crises_come_in_year_7_and_nothing_else_does():
    crises = {"The Forts Change Hands", "The Great Council", "The Last Convoy"}
    assert could_come(contested(year=7, disk="french 2")) == crises
    assert not crises & could_come(contested(year=6, disk="french 2"))


def test_a_card_put_on_top_comes_whatever_its_conditions():
    game = alone().correct(corrections.put_on_top, "The Great Council", "adversity deck")
    assert game.effect("reveal an adversity").said[0].startswith("A new Adversity: The Great Council.")


@pytest.mark.parametrize("card", DILEMMAS, ids=lambda card: card.name)
def test_a_dilemma_can_be_overcome_either_way_or_suffered(card):
    def facing():
        return (
            contested(disk="french 2", year=5, ghost_space=3)
            .hold("Pick a Mask", "Sell a Rifle")
            .face(card.name)
        )

    done = {f"{action}_actions": 1 for action in ACTIONS if f"{action} actions" in remedy.facts_needed(card)}
    order = {
        "The Slow Council": {"order_turn": 4},
        "Runners at Dawn": {"turn": 2, "your_space": 1, "order_turn": 1},
    }
    for way, facts in (("1", {**done, **order.get(card.name, {}), "leather_traded": 3}), ("1 or", {})):
        game = facing().set(**facts)
        if way == "1" and "changed sides" in card.needs:
            game.effect("change sides")
        elif game.state.threats:
            game.answer("overcome", way)
        game.until_asked("turn.choose")
        assert (game.state.overcome, game.state.threats) == (1, [])
    game = facing().set(slot_1_years=1, turn=3, your_space=2).until_struck()
    assert (game.state.struck, game.state.threats) == (1, [])
