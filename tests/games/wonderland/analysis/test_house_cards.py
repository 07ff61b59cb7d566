"""The shape of the house cards, and that each of their lines earns its place."""

from collections import Counter
from itertools import product
from statistics import fmean

import pytest

from rival import simulation
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Rival, Tactic, TacticsCard
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import ALLIES, REGIONS
from rival.storage.content import builtin
from tests.games.wonderland.positions import Position

HOUSE = builtin(AUTOMATON)
DECK = [card for card in HOUSE.all(TacticsCard) for _ in range(card.copies)]
TACTICS = HOUSE.all(Tactic)


def test_there_are_15_cards_in_8_tactics_evenly_spread():
    assert len(DECK) == 15 and len(TACTICS) == 8
    assert {card.tactic for card in DECK} == {tactic.name for tactic in TACTICS}
    assert Counter(card.region for card in DECK) == dict.fromkeys(REGIONS, 3)
    assert Counter(card.ally for card in DECK) == dict.fromkeys(ALLIES, 3)
    assert sorted(Counter(card.half for card in DECK).values()) == [7, 8]


def test_one_card_is_the_rulebooks_example():
    assert (2, "top", "Pool of Tears", "Flamingo") in [(c.move, c.half, c.region, c.ally) for c in DECK]


def test_no_two_tactics_halt_act_or_turn_alike():
    for parts in (["halt"], ["on_reveal", "ongoing"], ["restrategize"]):
        assert len({tuple(getattr(tactic, part) for part in parts) for tactic in TACTICS}) == 8


def test_the_rivals_have_the_printed_pips_and_every_part():
    rivals = HOUSE.all(Rival)
    pips = {"Caterpillar": 1, "Alice": 2, "Cheshire Cat": 2, "Mad Hatter": 3, "Jabberwock": 3}
    assert {card.name: card.level for card in rivals} == pips | {"Red Queen": 4, "White Queen": 4}
    assert all(card.leader and card.upgrade and card.forged_power and card.abilities for card in rivals)
    assert all(" forged" in str(card.forged_power[0].do) for card in rivals)


def test_alices_forged_power_is_as_printed():
    (line,) = HOUSE.find(Rival, "Alice").forged_power
    assert (line.when, line.only_if, line.once) == ("draws artifact", (), None)
    assert line.do == ("gain 1 strength per forged",)


def test_a_rival_that_cannot_bust_halts_only_with_first_place_to_keep():
    halts = 0
    for units, bag in ((1, ["forge"]), (2, ["madness"]), (3, ["double madness"]), (6, ["double madness"])):
        game = Position(forge=range(1, 26)).fill(bag=bag).fight(supporters=units)
        state, battle = game.fill(active=["forge", "artifact", "weak rose"]).state, game.battle
        positions = product((1, 2, 3), range(25), (0, 3, 4, 7, 12, 24), ("drawing", "halted"), (1, 9))
        for state.round, battle.strength, battle.yours, battle.you, battle.draws in positions:
            first = battle.strength > max(battle.yours, (3, 5, 7)[state.round - 1])
            if not first or battle.strength == 12:
                met = [t.name for t in TACTICS if any(LANGUAGE.holds(line, state) for line in t.halt)]
                assert first or not met, (met, battle)
                halts += bool(met)
    assert halts


def house(name):
    return {part: getattr(HOUSE.find(Rival, name), part) for part in ("abilities", "forged_power")}


def test_the_red_queens_card_says_that_she_must_be_there_when_you_bust():
    assert "against" in wording.ability(HOUSE.find(Rival, "Red Queen").abilities[1])
    game = Position(rival={"abilities": house("Red Queen")["abilities"][1:]}).fight(0, 0, drawn=1)
    assert "+4 VP" in [line.tally for line in game.next_chip("forge").answer("bust").play.lines]


def test_shadow_cannot_overtake_you_once_the_battle_has_made_you_halt():
    game = Position(tactic={"ongoing": HOUSE.find(Tactic, "Shadow").ongoing}).fight(5, 4, drawn=1)
    game.battle.rival = "halted"
    assert game.run().answer(2).state.results[-1].your_outcome == "won"


@pytest.mark.sweep
def test_every_line_fires_in_some_games_and_the_script_reads_them_all():
    plan = simulation.plan(simulation.gather(), games=9)
    tallies = simulation.run(plan).values()
    fired = sum((tally.fired for tally in tallies), Counter())
    assert not any(tally.left_out for tally in tallies)
    lines = simulation.simulator(plan.materials).lines([rival.name for rival in plan.opponents])
    assert len(lines) >= 8 * 2 + 7 * 3
    assert [line for line in lines if not fired[line]] == []


@pytest.mark.sweep
def test_scores_and_wins_rise_with_the_pips():
    plan = simulation.plan(simulation.gather(), games=60)
    tallies = simulation.run(plan)
    levels = [
        [tallies[rival.name] for rival in plan.opponents if rival.pips == pips] for pips in (1, 2, 3, 4)
    ]
    scores = [fmean(tally.mean for tally in level) for level in levels]
    beginner, standard, _, expert = (fmean(tally.wins for tally in level) for level in levels)
    assert scores == sorted(scores)
    # So few games cannot tell the wins of 3 pips from those of its neighbours. The manual's table does.
    assert beginner < standard < expert
