"""Seeded random players, from setup to the final score."""

import random
from collections import Counter
from contextlib import suppress
from itertools import cycle

import pytest

from rival.engine import corrections
from rival.engine.errors import Refused
from rival.engine.play import advance, intervene
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.components import FACTIONS, SETS, chip
from rival.games.wonderland.state import CHIP_PILES, Wonderland
from rival.storage.content import hint_for
from rival.storage.rulings import rulings
from tests.games.wonderland.players import new_game, random_player, steps

NAMES = list(FACTIONS)
SCENARIOS = ("", "cabbages", "croquet", "rabbit hole", "mad tea party")
EXTRAS = ("", "table", "bag, die", "table, forge boards, faction cards", "deck, rival card")
GAMES = [
    (NAMES[n % 7], NAMES[(n + 1 + n // 7) % 7], allies, SCENARIOS[n % 5], EXTRAS[(n + n // 5) % 5])
    for n, allies in zip(range(24), cycle((*SETS, "mixed")), strict=False)
]
QUICK = 7
"""So many cover every choice."""


def reloaded(state):
    copy = Wonderland.model_validate_json(state.model_dump_json())
    copy.cards = state.cards
    return copy


def check_pieces(state):
    """Counted here afresh, so that the game's own checks are not taken on trust."""
    chips = [id for pile in CHIP_PILES for id in state.pile(pile)]
    assert len(set(chips)) == len(chips) == state.chips
    deck = state.deck
    assert sorted(deck.stock + deck.active + deck.discards) == sorted(f"t{n}" for n in range(1, 16))
    total = 12 if state.rival == "white queen" else 14
    assert state.supply + sum(region.supporters for region in state.regions) == total
    if not state.by_hand("bag"):
        names = Counter(chip(id).name for id in chips)
        assert (names["artifact"], names["faction 1"], names["double madness"]) == (6, 3, 1)
    assert AUTOMATON.faults(state) == []


def test_the_games_cover_every_choice():
    rivals, factions, allies, scenarios, extras = map(set, zip(*GAMES[:QUICK], strict=True))
    assert rivals == factions == set(FACTIONS)
    assert (allies, scenarios, extras) == ({*SETS, "mixed"}, set(SCENARIOS), set(EXTRAS))


@pytest.mark.parametrize(
    ("seed", "choices"),
    [pytest.param(n, game, marks=[pytest.mark.sweep] if n >= QUICK else []) for n, game in enumerate(GAMES)],
)
def test_a_random_player_finishes(seed, choices):
    rival, faction, allies, scenario, extras = choices
    parts = ", ".join(filter(None, (extras, "scenario" * bool(scenario)))) or "none"
    setup = {"setup_faction": faction, "setup_rival": rival, "setup_allies": allies, "setup_parts": parts}
    player = random_player(random.Random(seed), **setup, setup_scenario=scenario)
    state = new_game(seed)
    play = advance(state)
    while play.prompt:
        assert hint_for("wonderland", play.prompt.id)
        answer, undone = player(state, play.prompt), reloaded(state)
        assert undone == state
        play = advance(state, answer)
        assert (advance(undone, answer).lines, undone) == (play.lines, state)
        assert {line.rule for line in play.lines} <= {"", *rulings("wonderland")}
        assert all(line.rule or line.why for line in play.lines), play.lines
        if state.phase != "setup":
            check_pieces(state)
        AUTOMATON.view(state)
    assert (state.round, state.party.taken, state.fought) == (3, 5, len(state.clockwise(0)))
    assert AUTOMATON.summary(state).result


def meddle(rng, state):
    """Any effect or correction at all."""
    language, kind = AUTOMATON.language, rng.random()
    if kind < 0.4:
        template = rng.choice(language.effects)
        args = [
            rng.randint(1, 3) if slot == "n" else rng.choice(language.words[slot]) for slot in template.slots
        ]
        return corrections.apply_effect(AUTOMATON, template.fill(args))
    if kind < 0.7:
        fact = rng.choice([fact for fact in language.facts.values() if fact.write and fact.name != "round"])
        values = fact.words or (("yes", "no") if fact.negative else range(fact.low, min(fact.high, 12) + 1))
        return corrections.set_fact(AUTOMATON, fact.name, str(rng.choice(values)))
    piles = AUTOMATON.piles(state)
    source = rng.choice([pile for pile in piles if pile.pieces])
    target = rng.choice([pile for pile in piles if pile.family == source.family])
    return corrections.move_piece(AUTOMATON, rng.choice(sorted(source.pieces)), source.name, target.name)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.sweep
def test_no_effect_or_correction_leads_to_a_dead_end(seed):
    rng, state = random.Random(seed), new_game(seed)
    player, applied = random_player(rng), 0
    play = advance(state)
    while play.prompt:
        if state.phase != "setup" and rng.random() < 0.3:
            with suppress(Refused):
                trial = reloaded(state)
                play, state, applied = intervene(trial, meddle(rng, trial)), trial, applied + 1
        else:
            play = advance(state, player(state, play.prompt))
        assert AUTOMATON.faults(state) == []
        again = reloaded(state)
        assert (advance(again).lines, again) == ([], state)
        AUTOMATON.view(state)
    assert applied


def test_no_view_depends_on_the_seed():
    state = new_game(3)
    for _ in steps(state, random_player(random.Random(3), setup_parts="none")):
        other = reloaded(state)
        other.chance.seed += 1
        assert AUTOMATON.view(other) == AUTOMATON.view(state)
        assert AUTOMATON.facts(other) == AUTOMATON.facts(state)
