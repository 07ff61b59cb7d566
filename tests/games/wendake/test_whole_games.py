"""Seeded random players, in every mode."""

import os
import random
import re

import pytest

from rival.engine import corrections
from rival.engine.errors import Refused, Runaway
from rival.engine.play import advance
from rival.engine.prompts import RESERVED_KEYS
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Adversity, Challenge, TurnCard
from rival.games.wendake.rules import decks
from rival.games.wendake.state import Wendake
from rival.session import Session
from rival.storage.content import builtin, hint_for
from rival.storage.rulings import rulings
from tests.games.wendake.games import Game, begun
from tests.games.wendake.mirror import Mirror, believed
from tests.games.wendake.players import at_random

SEEDS = range(int(os.environ.get("RIVAL_TEST_GAMES", "1")))
MINE = [
    entry.model_copy(update={"source": "yours"})
    for entry in builtin(AUTOMATON)
    if isinstance(entry, TurnCard) or (isinstance(entry, Adversity) and entry.deck == "first")
]
BOOKLETS = [
    Challenge(name="Told", reveals=[1, 1, 1, 3, 5, 7], slots=1, ghost="told", spaces=5, target=30),
    Challenge(name="Alone", reveals=[2, 4, 4, 6], slots=5, ghost="off", spaces=2, target=30),
]
MODES = [
    ("gentle", "house", "house"),
    ("open water", "random", "house", "house"),
    ("crosscurrents", "diplomat", "house", "house"),
    ("white water", "sentinel", "by hand", "house"),
    ("standard", "by hand", "by hand"),
    ("harsh", "yours", "both"),
    ("told", "by hand", "by hand"),
    ("alone", "yours", "house"),
    ("alone", "by hand", "by hand"),
]
every_mode = pytest.mark.parametrize("mode", MODES, ids="-".join)


def start(mode, seed):
    known = MINE if {"yours", "both"} & set(mode) or seed % 2 else []
    return Game(*known, *BOOKLETS, seed=seed).answer(*mode), random.Random(f"{mode} {seed}")


def play_on(game, rng):
    """One random answer. A card entered at random may set itself off, and is then resolved by hand."""
    answer = at_random(game.prompt, rng)
    try:
        game.answer(answer)
    except Runaway as runaway:
        game.run(advance, answer, runaway.cards)
    return answer


def check_cards(state):
    """Every card that the app deals is in exactly one pile."""
    piled = [id for pile in AUTOMATON.piles(state) for id in pile.pieces]
    assert len(piled) == len(set(piled))
    for kind, deck, size in ((TurnCard, state.turn_deck, 39), (Adversity, state.adversity_deck, 16)):
        if piled and deck.dealer != "by hand":
            assert sum(bool(decks.find(state.cards, kind, id)) for id in piled) == size


def check_deadlines(game):
    assert [threat for threat in game.state.threats if threat.due < game.state.year] == []


def check_question(game):
    prompt, keys = game.prompt, [option.key for option in game.prompt.options if option.key]
    assert hint_for("wendake", prompt.id)
    assert len(keys) == len(set(keys) - RESERVED_KEYS)
    assert {line.rule for line in game.lines} <= set(rulings("wendake"))
    loaded = Wendake.model_validate_json(saved := game.state.model_dump_json())
    loaded.cards = game.state.cards
    again = advance(loaded)
    assert (again.lines, again.prompt.text, loaded.model_dump_json()) == ([], prompt.text, saved)


@every_mode
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.sweep
def test_a_whole_game_keeps_every_card_and_the_table_in_step(mode, seed):
    (game, rng), mirror, past = start(mode, seed), Mirror(), []
    while game.prompt:
        check_question(game)
        check_cards(game.state)
        check_deadlines(game)
        AUTOMATON.view(game.state)
        past.append(game.state)
        in_turn, answer = game.prompt.id.startswith("turn."), play_on(game, rng)
        if in_turn:
            mirror.play(answer)
        cards = game.state.cards
        mirror.follow(game.lines, cards)
        assert mirror.seen() == believed(game.state)
        for earlier in (past[-1], rng.choice(past)):
            mirror.follow(AUTOMATON.table_orders(game.state, earlier), cards)
            assert mirror.seen() == believed(earlier)
            mirror.follow(AUTOMATON.table_orders(earlier, game.state), cards)
            assert mirror.seen() == believed(game.state)
    state = game.state
    assert (state.year, state.threats, AUTOMATON.summary(state).chapter) == (7, [], "Final score")
    assert state.overcome + state.struck == len(state.adversity_deck.discards)


@pytest.mark.parametrize("mode", [*MODES[:5], ("harsh", "house", "house")], ids="-".join)
@pytest.mark.sweep
def test_undo_is_exact_at_every_step_and_nothing_is_rerolled(mode):
    session, rng, script = Session.new("wendake", 3), random.Random(3), list(mode)
    while session.prompt:
        before, answer = session.position.saved, script.pop(0) if script else at_random(session.prompt, rng)
        session.answer(answer)
        after, said = session.position.saved, session.said
        session.undo()
        assert session.position.saved == before
        session.answer(answer)
        assert (session.position.saved, session.said) == (after, said)


def meddle(game, rng):
    language, piles = AUTOMATON.language, AUTOMATON.piles(game.state)
    roll = rng.random()
    if roll < 0.4:
        fact = rng.choice([fact for fact in language.facts.values() if fact.write])
        words = fact.words or (("yes", "no") if fact.negative else range(fact.low, min(fact.high, 9) + 1))
        game.correct(corrections.set_fact, fact.name, str(rng.choice(words)))
    elif roll < 0.7:
        template = rng.choice(language.effects)
        game.effect(
            template.fill([rng.choice(language.words.get(slot, (0, 1, 2, 7))) for slot in template.slots])
        )
    elif stocked := [pile for pile in piles if pile.pieces]:
        source = rng.choice(stocked)
        game.correct(
            corrections.move_piece, rng.choice(list(source.pieces)), source.name, rng.choice(piles).name
        )


@every_mode
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.sweep
def test_a_game_survives_corrections_at_any_question(mode, seed):
    (game, rng), accepted = start(mode, seed), 0
    for step in range(2000):
        if not game.prompt:
            break
        before = game.state
        if step < 120 and rng.random() < 0.5:
            try:
                meddle(game, rng)
                accepted += 1
            except (Refused, Runaway):
                continue
        else:
            play_on(game, rng)
        AUTOMATON.view(game.state)
        list(AUTOMATON.odds(game.state))
        AUTOMATON.table_orders(game.state, before)
    assert (game.prompt, accepted > 5) == (None, True)


@pytest.mark.parametrize(
    "challenge", ["gentle", "standard", "harsh", "open water", "crosscurrents", "white water"]
)
@pytest.mark.sweep
def test_no_card_outlasts_its_deadline_and_each_cards_order_names_it(challenge):
    for seed in range(10 * len(SEEDS)):
        game, rng = begun(challenge=challenge, temperament="random", seed=seed), random.Random(seed)
        while game.prompt:
            game.answer(
                game.prompt.default if game.prompt.default and seed % 2 else at_random(game.prompt, rng)
            )
            check_deadlines(game)
            for line in game.lines:
                if cause := re.match(
                    r"It is the (?:penalty of|burden of|remedy for|reward for \w+) (.*?)\.", line.why
                ):
                    assert cause[1] in line.text


@pytest.mark.parametrize("size", [0, 1])
def test_decks_of_0_and_1_cards_play_on(size):
    cards = [TurnCard(effect="Pick a Mask", level=2, flags="both"), Adversity(name="Only")] * size
    game = begun(*cards, challenge="gentle").set(turn_deck="yours", adversity_deck="yours")
    said = game.until(lambda game: game.prompt is None).said
    assert said.count("The Adversity deck is empty, so none comes.") == 4 - size
    assert sum("the app deals 0 Level" in line for line in said) == 6 - size
