import random
from contextlib import suppress

import pytest

from rival.engine.errors import Refused
from rival.engine.play import advance
from rival.session import Session
from tests.session.playing import GAMES, finish, play_on, random_answer

pytestmark = pytest.mark.usefixtures("toy")


def piles(session):
    return {pile.name: pile for pile in session.automaton.piles(session.state)}


def drain(session, name, left):
    """Move a pile's pieces to whichever other places will take them."""
    pile = piles(session)[name]
    for piece in list(pile.pieces)[left:]:
        for target in piles(session):
            with suppress(Refused):
                session.move_piece(piece, name, target)
                break
    assert len(piles(session)[name].pieces) == left


def plays_on(session, chance):
    state = session.state.model_copy(deep=True)
    prompt = advance(state).prompt
    for _ in range(60):
        prompt = prompt and advance(state, random_answer(prompt, chance)).prompt
    assert session.automaton.faults(state) == []


@pytest.mark.parametrize("game", ["toy", *GAMES])
@pytest.mark.sweep
def test_decks_and_bags_of_no_items_and_one_item_play_on(game):
    chance = random.Random(5)
    session = play_on(Session.new(game, 5), chance, 3 if game == "toy" else 40, by_default=1)
    start = session.position.step.id
    drawn_from = [name for name, pile in piles(session).items() if pile.source and pile.pieces]
    assert drawn_from
    for name in drawn_from:
        session.go_to(start)
        for left in (1, 0):
            drain(session, name, left)
            assert session.automaton.view(session.state).heading
            if not left:
                assert finish(session.automaton, session.state.model_copy(deep=True), chance).result
            plays_on(session, chance)
        session.reshuffle(name)
        plays_on(session, chance)
