"""Overcoming Adversities, and the second deck's dilemmas."""

import pytest

from rival.engine import corrections
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Adversity
from rival.games.wendake.components import ACTIONS
from rival.games.wendake.rules import adversity, decks, remedy
from rival.storage.content import builtin
from tests.games.wendake.games import begun, contested

DILEMMAS = [card for card in builtin(AUTOMATON).all(Adversity) if card.deck == "second"]


def alone(**facts):
    """The second deck, with no Ghost to interrupt."""
    return contested(ghost="off", **facts)


def could_come(game):
    return {card.name for card in adversity.coming(game.state, decks.adversity_deck(game.state)).values()}


def test_a_free_remedy_that_is_met_is_taken_in_place_of_the_strike():
    game = begun(challenge="gentle").correct(corrections.put_on_top, "Broken Promise", "adversity deck")
    game.effect("reveal an adversity").answer("").set(disk="french 5", slot_1_years=1, turn=4)
    game.answer("", "1", "skip", "", "")
    assert (game.said[-1], game.state.struck, game.facts["disk"]) == (
        "You overcome Broken Promise.",
        0,
        "french 5",
    )


def test_a_free_remedy_is_taken_before_the_years_count_starts_again():
    game = begun().face("Flooded Trails").answer("build canoe").until_year(2)
    assert (game.state.overcome, game.state.threats) == (1, [])


@pytest.mark.parametrize(
    ("card", "action", "orders"),
    [
        ("Flooded Trails", "build canoe", []),
        ("Fever", "ritual", ["Return 1 Pumpkin to the supply.", "Bring 1 Native Home from your Long House."]),
    ],
)
def test_an_action_that_the_app_was_told_of_is_not_asked_about(card, action, orders):
    game = begun().face(card)
    assert "overcome" not in game.offered
    assert game.answer(action).prompt.note == f"You can overcome {card} now."
    assert (game.answer("overcome", "1").orders, game.prompt.id) == (orders, "turn.more")


def test_last_years_action_does_not_count():
    assert "overcome" not in begun().face("Fever").answer("ritual").until_year(2).offered


def test_each_of_the_16_dilemmas_has_two_ways_out_and_a_burden():
    assert len({card.name for card in DILEMMAS}) == 16
    assert {card.source for card in DILEMMAS} == {"house"}
    for card in DILEMMAS:
        assert (card.needs or card.remedy) and card.or_remedy and card.reward and card.penalty, card.name
        assert card.burden or card.blocks or card.weakens, card.name


@pytest.mark.parametrize("disk", ["centre", "french 2", "english 5"])
def test_no_dilemma_is_met_as_a_year_starts(disk):
    game = contested(disk=disk, ghost_disk="english 3").hold("Pick a Mask")
    for card in DILEMMAS:
        game.face(card.name)
        assert not remedy.is_met(game.state, game.state.threats[0]), card.name
        game.correct(corrections.move_piece, card.name, "in play", "adversity discards")


def test_the_second_way_out_ignores_the_task_and_gives_no_reward():
    game = alone().face("Seed Corn").answer("overcome")
    assert game.offered == ["1 or", "none"]
    assert game.answer("1 or").orders == ["Return 1 Woman of yours from the map to your Home."]


def test_a_task_takes_both_its_actions_in_one_year():
    game = alone().face("Seed Corn").answer("hunt")
    assert "1" not in game.answer("overcome").offered
    game.answer("none", "done", "fish")
    assert game.answer("overcome", "1").orders == [
        "Score 1 point on the Economic track.",
        "Take 1 Corn from the supply.",
    ]


@pytest.mark.parametrize(("year", "beavers"), [(1, 2), (2, 4), (3, 6)])
def test_a_debt_grows_with_each_year_in_play(year, beavers):
    game = alone().face("A Debt at the Post").until_year(year).answer("overcome")
    assert f"{beavers} Beavers" in game.prompt.options[0].note
    assert game.answer("1").orders[0] == f"Return {beavers} Beavers to the supply."


def test_you_choose_between_two_harms():
    def harms(answer):
        return alone().face("Seed Corn").until_asked("adversity.harm").answer(answer).orders

    assert harms("1") == ["Take 3 points off the Economic track."]
    assert harms("2") == ["Send 3 Natives of your choice to your Long House."]


def test_a_harm_that_you_could_not_suffer_in_full_is_no_choice():
    game = alone(turn=2, your_space=1).face("The Slow Council").set(slot_1_years=1)
    assert game.until_struck().orders[-1] == "Take 3 points off the Ritual track."


def test_a_burden_with_a_condition_applies_only_while_it_holds():
    def ritual_lost(turn):
        game = alone(turn=turn).face("The Slow Council").answer("order", "1")
        return game.until_asked("turn.more").state.told.points

    assert (ritual_lost(2), ritual_lost(3)) == ({"ritual": -1}, {})


def test_changing_sides_for_the_envoys_scores_the_old_space():
    game = alone(disk="french 3").face("Two Envoys").answer("overcome", "1", "ritual")
    assert (game.facts["disk"], game.state.told.points, game.state.told.goods) == (
        "english 1",
        {"ritual": 3},
        {"rifle": 2},
    )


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
    for way, facts in (("1", {"leather_traded": 3, **done, **order.get(card.name, {})}), ("1 or", {})):
        game = facing().set(**facts).answer("overcome", way).until_asked("turn.choose")
        assert (game.state.overcome, game.state.threats) == (1, [])
    game = facing().set(slot_1_years=1, turn=4, your_space=2).until_struck()
    assert (game.state.struck, game.state.threats) == (1, [])
