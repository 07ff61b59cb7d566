from collections import Counter

import pytest

from rival.engine.errors import Refused
from rival.engine.play import advance
from rival.games.wonderland.cards.models import Ally, Rival, TacticsCard
from rival.games.wonderland.components import FACTIONS
from tests.games.wonderland.players import new_game
from tests.games.wonderland.positions import CARD, GARDEN, Position


def answered(*answers, seed=1, entered=()):
    state = new_game(seed)
    state.cards = state.cards.plus(*entered)
    play = advance(state)
    for answer in answers:
        play = advance(state, answer)
    return state, play


def test_the_rival_starts_with_eleven_chips_a_quest_and_a_shard():
    game = Position()
    assert Counter(game.chips("bag")) == {
        "faction 1": 3,
        "faction 2": 1,
        "artifact": 2,
        "forge": 2,
        "madness": 2,
        "double madness": 1,
    }
    assert (game.state.quests, game.state.shards, game.chips("spare")) == (1, 1, ["artifact"] * 4)
    assert (game.state.supply, game.asks) == (14, "tea.yours")


def test_the_first_chip_is_madness_three_times_in_eleven():
    game, madness = Position(), 0
    for seed in range(2200):
        game.state.chance.seed = seed
        madness += "madness" in game.state.chance.pick("bag", game.state.bag)
    assert abs(madness - 600) < 63  # three standard deviations


def test_the_white_queen_has_twelve_supporters():
    assert Position(against="White Queen").state.supply == 12


@pytest.mark.parametrize("faction", FACTIONS)
def test_the_rival_is_never_your_faction(faction):
    state, play = answered(faction)
    assert sorted(play.prompt.answers()) == sorted({*FACTIONS, "random"} - {faction})
    with pytest.raises(Refused):
        advance(state, faction)


def test_rivals_are_offered_with_their_printed_pips():
    pips = {option.value: option.note for option in answered("Alice")[1].prompt.options}
    pips |= {option.value: option.note for option in answered("Jabberwock")[1].prompt.options}
    assert pips == {
        "random": "",
        "Caterpillar": "1 pip",
        "Alice": "2 pips",
        "Cheshire Cat": "2 pips",
        "Mad Hatter": "3 pips",
        "Jabberwock": "3 pips",
        "Red Queen": "4 pips",
        "White Queen": "4 pips",
    }


@pytest.mark.parametrize(("side", "first"), [(0, "Witzend"), (3, "the Red Keep"), (5, "Tulgey Wood")])
def test_the_first_battle_is_a_roll_on_from_the_region_after_the_missing_one(side, first):
    state, _ = answered("Alice", "Red Queen", "A", "none", "Garden of Live Flowers")
    state.chance.on_top["die"] = f"side {side}"
    assert f"Place the first-battle marker in {first}." in [line.text for line in to_the_checklist(state)]
    assert state.missing == GARDEN


def to_the_checklist(state):
    play = advance(state)
    while play.prompt.id != "setup.ready":
        play = advance(state, "")
    return play.lines


@pytest.mark.parametrize(("typed", "region"), [("Witzend", 4), ("wits end", 4), ("Tulgey Woods", 1)])
def test_every_spelling_of_a_region_is_taken_and_the_books_is_shown(typed, region):
    state, play = answered("Alice", "Red Queen", "A", "none")
    assert [option.label for option in play.prompt.options][4] == "Witzend"
    assert advance(state, typed).state.missing == region


@pytest.mark.parametrize(("answer", "spaces"), [("", None), ("4 9 15", (4, 9, 15))])
def test_the_forge_spaces_are_asked_at_setup_and_can_wait(answer, spaces):
    state, play = answered("", "", "", "", "none", "later")
    assert play.prompt.id == "learn.forge"
    assert (advance(state, answer).prompt.id, state.forge_spaces) == ("setup.ready", spaces)


def test_a_first_game_offers_the_easiest_rival_and_set_a():
    state, _ = answered("", "", "", "")
    assert (state.faction, state.rival, set(state.sets.values())) == ("Alice", "caterpillar", {"A"})
    assert not (state.own_rival or state.deck.own)


@pytest.mark.parametrize(("name", "faction"), [("Red Queen", "Alice"), ("Alice", "Caterpillar")])
def test_what_was_entered_is_offered_and_marked(name, faction):
    entered = [Rival(name=name), TacticsCard(**CARD), Ally(name="Rose", set="C")]
    for answers in ([""], ["", ""]):
        prompt = answered(*answers, entered=entered)[1].prompt
        assert [option.value for option in prompt.options if "your card" in option.note] == [prompt.default]
    state, _ = answered("", "", "", "", entered=entered)
    assert (state.faction, state.rival_card.name, set(state.sets.values())) == (faction, name, {"C"})
    assert state.own_rival and state.deck.own


def test_choices_at_random_reach_every_side_and_set_and_never_one_faction_twice():
    states = [answered("random", "random", "random", "none", seed=seed)[0] for seed in range(60)]
    assert {state.faction for state in states} == {state.rival_card.name for state in states} == set(FACTIONS)
    assert all(state.faction != state.rival_card.name for state in states)
    assert {"".join(state.sets.values()) for state in states} == {letter * 5 for letter in "ABCDE"}


def test_a_tile_is_dealt_once_and_other_values_are_accepted():
    state, play = answered("Alice", "Red Queen", "A", "none", "none", "4/6/10")
    assert "4/6/10" not in play.prompt.answers()
    for answer in ("other", "3", "7", "11"):
        advance(state, answer)
    assert [region.awards for region in state.regions[:2]] == [{1: 4, 2: 6, 3: 10}, {1: 3, 2: 7, 3: 11}]


def test_ally_sets_may_be_mixed():
    state, _ = answered("Alice", "Red Queen", "mixed", "A", "B", "C", "D", "E", "none")
    assert state.sets == {"Card Soldier": "A", "Flamingo": "B", "Rose": "C", "Red Rook": "D", "Creature": "E"}


@pytest.mark.parametrize(
    ("choices", "word"),
    [
        ({"faction": "Caterpillar"}, "Take 2 Smoke"),
        ({"against": "Caterpillar"}, "Smoke die"),
        ({"faction": "Jabberwock"}, "4 Poison chips"),
        ({"faction": "White Queen"}, "Fianchetto"),
        ({"parts": "forge boards"}, "Modular Forge Boards"),
        ({"parts": "faction cards"}, "not those of Cheshire Cat and Alice"),
        ({"parts": "bag"}, "3 Faction 1 chips"),
        ({"parts": "deck"}, "Shuffle the Tactics deck"),
        ({"scenario": "cabbages"}, "2 more Quests"),
        ({"scenario": "croquet"}, "Rover deck"),
        ({"scenario": "rabbit hole"}, "Rabbit Hole"),
        ({"scenario": "mad tea party"}, "one deck"),
    ],
)
def test_the_checklist_has_a_part_only_when_it_is_used(choices, word):
    assert word in " ".join(Position(**choices).checklist)
    assert word not in " ".join(Position().checklist)


def test_the_caterpillar_rival_starts_with_no_smoke_for_you():
    assert "Take 2 Smoke." not in Position(against="Caterpillar").checklist


def test_nothing_can_be_corrected_or_applied_during_setup():
    game = Position.__new__(Position)
    game.state, game.play = answered("Alice")
    with pytest.raises(Refused, match="Finish the setup"):
        game.set(vp=3)
    with pytest.raises(Refused, match="Finish the setup"):
        game.effect("gain 1 vp")
