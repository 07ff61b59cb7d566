import random

import pytest

from rival.engine.asking import Dialogue
from rival.engine.errors import Refused
from rival.session import Session
from rival.session.timeline import describe
from rival.ui.correct import correction_form
from tests.session.playing import FIRST_TURN, SETUP, duel, finish, orders, play, play_on, said

pytestmark = pytest.mark.usefixtures("toy")


def correct(game, *answers):
    dialogue = Dialogue(correction_form(game))
    for answer in answers:
        dialogue.answer(answer)
    dialogue.result()


def test_setting_a_fact_is_a_logged_step_that_can_be_undone():
    game = duel(*SETUP)
    correct(game, "set", "left twigs", "4")
    assert said(game) == ["You have corrected left twigs to 4.", "Put 4 × twig on the left bank."]
    assert describe(Session.open().position.step) == "Correction: You have corrected left twigs to 4."
    assert game.prompt.id == "turn.side"
    game.undo()
    assert orders(game) == ["Take 4 × twig off the left bank."]


def test_a_correction_keeps_the_answers_of_a_half_asked_step():
    game = duel(*SETUP, *FIRST_TURN, "7")
    game.set_fact("vp", "11")
    assert play(game, "", "").state.yours == 7


@pytest.mark.parametrize(
    ("fact", "value", "reason"),
    [
        ("left twigs", "21", "There are only 20 twigs."),
        ("vp", "-1", "not a number from 0 to 99"),
        ("round", "2", "worked out from other facts"),
        ("left twigz", "2", 'Did you mean "left twigs"'),
    ],
)
def test_an_impossible_value_is_refused_with_the_reason(fact, value, reason):
    game = duel(*SETUP)
    with pytest.raises(Refused, match=reason):
        game.set_fact(fact, value)
    assert game.step == Session.open().step == 3


def test_a_chip_is_moved_between_places():
    game = duel(*SETUP)
    correct(game, "move", "bag", "gold", "drawn")
    assert (said(game), game.state.drawn) == (["Gold goes from the bag to the drawn row."], ["gold1"])


def test_a_chip_put_on_top_is_drawn_next_and_a_reshuffle_forgets_it():
    game = duel(*SETUP)
    correct(game, "top", "bag", "gold")
    assert "Crow draws a gold pebble." in said(play(game, "left"))
    game.undo()
    correct(game, "reshuffle", "bag")
    assert (said(game), game.state.chance.on_top) == (["The bag is shuffled."], {})


def test_cards_that_trigger_for_ever_are_named_and_the_game_goes_on():
    game = duel(*SETUP)
    game.effect("echo")
    assert orders(game)[0].startswith("Echo would keep triggering for ever.")
    assert game.prompt.id == "turn.side"


@pytest.mark.parametrize(
    ("name", "facts", "chapter"),
    [
        ("wonderland", {"round": 3, "phase": "war", "vp": 31, "shards": 4, "forged": 5}, "Round III"),
        ("wendake", {"year": 6, "turn": 2, "overcome": 3, "target": 36}, "Year 6"),
    ],
)
def test_corrections_take_up_a_game_that_is_already_on_the_table(name, facts, chapter):
    game, chance = Session.new(name, 1), random.Random(1)
    while game.head.summary.chapter == "Setup":
        play_on(game, chance, 1, by_default=1)
    for fact, value in facts.items():
        game.set_fact(fact, value)
    assert game.facts().items() >= facts.items()
    assert game.head.summary.chapter == chapter
    assert finish(game.automaton, game.state, chance).result
