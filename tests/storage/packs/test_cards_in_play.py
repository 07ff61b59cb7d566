"""What a player's cards can do to a real game: loop, be anything at all, and change in the middle of it."""

import random
from contextlib import suppress

import pytest

from rival.engine.errors import Refused
from rival.games import registry
from rival.games.wonderland.cards.models import Rival, Tactic
from rival.session import Session, positions
from rival.storage.content import builtin
from rival.storage.packs.collection import Collection
from tests.session.playing import LONGEST_GAME, random_answer
from tests.storage.packs.real_packs import GAMES, against_alice, begun, random_entry, read, text_of

ALICE = '[[rival]]\nname = "Alice"\nleader = [1, 2]\n'


def to_the_end(automaton, at, chance):
    """Like a session, but with nothing saved. Gives every line said."""
    said = []
    for _ in range(LONGEST_GAME):
        if at.prompt is None:
            return said
        at = positions.answered(automaton, at, random_answer(at.prompt, chance))
        said += [line.text for line in at.step.lines]
    raise AssertionError(f"the game never ends: it is at {at.prompt.id}")


def test_cards_that_trigger_each_other_are_named_and_the_game_goes_on():
    pack = f"""{ALICE}
        upgrade = []
        forged_power = []
        abilities = {{ when = "forges chip", do = "complete a feat" }}
        [[wonderlandian]]
        name = "Gnat"
        piece = "chips"
        strength = 1
        abilities = {{ when = "completes feat", do = "forge 1 chip" }}
    """
    session = against_alice(pack, "rival card")
    session.effect("gain a wonderlandian")
    session.answer("gnat")
    session.effect("complete a feat")
    assert session.said[0].text.startswith("Alice and Gnat would keep triggering for ever. Resolve that")
    assert (session.state.feats, session.state.forged) == (1, [])
    to_the_end(session.automaton, session.position, random.Random(1))


@pytest.mark.parametrize(
    "lines",
    [
        'upgrade = "gain an upgrade"\nabilities = { when = "tea party ends", do = "gain an upgrade" }',
        'abilities = { when = "draws chip", do = ["return an active chip", "draw 1 chip"] }',
        'abilities = [{ when = "forges chip", do = "forge 2 chips" }, '
        '{ when = "tea party ends", do = "forge 1 chip" }]',
    ],
    ids=["upgrade", "draws", "forges"],
)
def test_a_card_that_sets_itself_off_never_hangs_a_game(lines):
    session = against_alice(f"{ALICE}forged_power = []\n{lines}", "rival card")
    said = to_the_end(session.automaton, session.position, random.Random(2))
    assert any(line.startswith("Alice would keep triggering for ever.") for line in said)


def test_an_adversity_that_sets_itself_off_is_named_and_the_game_goes_on():
    pack = """
        [[adversity]]
        name = "Endless Trade"
        burden = { when = "trade action", do = "do the trade action" }
    """
    session = begun("wendake", pack, {"setup.adversities": "yours"})
    session.effect("do the trade action")
    assert session.said[0].text.startswith("Endless Trade would keep triggering for ever.")
    to_the_end(session.automaton, session.position, random.Random(1))


@pytest.mark.parametrize(("game", "kind"), [("wonderland", "tactic"), ("wendake", "effect")])
def test_a_game_goes_on_when_a_card_names_one_that_was_deleted(game, kind):
    automaton = registry.load(game)
    cards = builtin(automaton).plus(*(entry for entry in read(text_of(game)) if entry.kind != kind))
    for seed in range(3):
        to_the_end(automaton, positions.start(automaton, seed, cards, []), random.Random(seed))


def play_with_random_cards(game, seed):
    automaton, chance = registry.load(game), random.Random(seed)
    cards = builtin(automaton).plus(*read(text_of(game)))
    for kind in automaton.kinds:
        for start in chance.choices(cards.all(kind.model), k=3):
            cards = cards.plus(random_entry(kind, cards, chance, start))
    to_the_end(automaton, positions.start(automaton, seed, cards, []), chance)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_a_game_ends_whatever_the_forms_have_built(game):
    play_with_random_cards(game, 0)


def play_with_random_edits(game, seed, steps):
    automaton, chance = registry.load(game), random.Random(seed)
    Collection(automaton).put_all(read(text_of(game)))
    session, made = Session.new(game, seed), 0
    for _ in range(steps):
        if session.prompt is None:
            break
        if chance.random() < 0.75:
            session.answer(random_answer(session.prompt, chance))
            continue
        cards, kind = session.state.cards, chance.choice(automaton.kinds)
        start = chance.choice([*cards.all(kind.model), None])
        new = (
            None
            if start and start.own and chance.random() < 0.3
            else random_entry(kind, cards, chance, start)
        )
        with suppress(Refused):
            session.edit_cards(start, new)
            automaton.view(session.state)
            made += 1
            if chance.random() < 0.2:
                session.undo()
                assert session.state.cards == cards
    return made


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_any_edit_is_followed_or_refused_and_can_be_undone(game):
    assert play_with_random_edits(game, 0, 120) > 10


def test_your_version_of_the_opponent_takes_the_house_cards_place():
    session = against_alice()
    session.edit_cards(None, Rival(name="Alice", leader=(9,), abilities=()))
    assert session.state.leader_strength == 9
    session.undo()
    assert session.state.rival_card.source == "house"


def test_your_version_of_a_house_tactic_is_played_by_the_house_deck():
    session = against_alice()
    session.answer("")
    house = session.state.tactic
    yours = house.model_copy(update={"halt": ("strength >= 20",), "source": "yours"})
    session.edit_cards(house, yours)
    assert session.state.tactic == yours
    session.edit_cards(yours, None)
    assert session.state.tactic == house


def test_a_renamed_tactic_keeps_its_cards_in_the_deck():
    session = against_alice(text_of("wonderland"), "deck")
    old = session.state.cards.find(Tactic, "Queen's Errand")
    places = {id for id, key in session.state.deck.cards.items() if key.startswith("queen")}
    session.edit_cards(old, old.model_copy(update={"name": "Errand"}))
    assert len(places) == 2
    assert {session.state.card_with(id).tactic for id in places} == {"Errand"}
