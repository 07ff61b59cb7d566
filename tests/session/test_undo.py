import random

import pytest

from rival.engine.errors import Refused
from rival.session import Session
from rival.session.rewinding import FOLLOWED, REPLACES, REVERSES
from rival.session.timeline import Timeline, preview, undo_scene
from tests import toy as pebbles
from tests.session.playing import FIRST_TURN, SETUP, duel, orders, play, play_on, said

pytestmark = pytest.mark.usefixtures("toy")
REPLY = ("2", "", "")


def two_twigs():
    """Step 10: a twig on each bank."""
    return duel(*SETUP, *FIRST_TURN, *REPLY, "right")


def test_undo_says_what_to_put_back():
    game = duel(*SETUP, "left")
    game.undo()
    assert orders(game) == ["Take twig off the left bank."]
    assert (game.step, game.prompt.id) == (3, "turn.side")


def test_undo_says_so_when_nothing_moves():
    game = duel("Magpie")
    game.undo()
    assert said(game) == ['Undone: "Magpie". Nothing moves on the table.']


def listed(game):
    """The headings and orders after the first line."""
    return [(line.text, line.order) for line in game.said[1:] if not line.text.startswith("Earlier")]


def test_a_list_that_only_grows_says_that_it_replaces_the_last():
    game = two_twigs()
    for _ in range(7):
        game.undo()
    assert listed(game) == [
        (REPLACES, False),
        ("Take twig off the left bank.", True),
        ("Take twig off the right bank.", True),
    ]


def test_where_an_order_grows_there_is_still_one_list():
    game = duel(*SETUP, *FIRST_TURN, *REPLY, "left")
    for _ in range(7):
        game.undo()
    assert listed(game) == [(REPLACES, False), ("Take 2 × twig off the left bank.", True)]


def test_after_one_undo_too_many_only_what_was_moved_too_far_is_conditional():
    game = two_twigs()
    game.jump(3)
    game.redo()
    assert listed(game) == [
        (REPLACES, False),
        ("Take twig off the right bank.", True),
        (f"{FOLLOWED} Put twig on the left bank.", True),
    ]


def test_redo_gives_the_orders_that_reverse_the_undo():
    game = two_twigs()
    game.undo()
    game.redo()
    assert said(game)[0] == 'Redone: "Right bank".'
    assert listed(game) == [(REVERSES, False), ("Put twig on the right bank.", True)]


def test_redoing_quickly_loses_no_order_for_a_player_who_followed_the_undo():
    game = play(two_twigs(), "3", "")
    game.jump(3)
    while game.can_redo:
        game.redo()
    assert listed(game) == [
        (REVERSES, False),
        ("Put twig on the left bank.", True),
        ("Put twig on the right bank.", True),
    ]


def test_a_jump_names_the_place_and_no_order_is_recalled_as_news():
    game = two_twigs()
    game.jump(4)
    assert said(game) == [
        "Back to Round 1, Turn 1.",
        "Take twig off the right bank.",
        "Earlier: Crow draws a red pebble.",
    ]


def test_going_back_into_setup_gives_its_checklist_again():
    game = play(Session.new("wendake", 1), "gentle", "", "")
    checklist = orders(game)
    play(game, "").undo()
    assert len(checklist) > 3 and set(checklist) <= set(orders(game))


def test_an_edit_that_the_app_asks_for_keeps_the_orders_on_show():
    game = duel(*SETUP, "left")
    game.edit_cards(None, pebbles.Pebble(name="Sky", colour="blue", worth=1), keep_said=True)
    assert orders(Session.open()) == ["Put twig on the left bank."]


def test_a_preview_during_undos_says_that_it_replaces_the_last_list():
    game = two_twigs()
    game.undo()
    assert [line.text for line in preview(game, game.position_at(game.find(3).id)).orders] == [
        REPLACES,
        "Take twig off the left bank.",
        "Take twig off the right bank.",
    ]


def test_an_answer_ends_a_run_of_undos():
    game = two_twigs()
    game.undo()
    game.answer("left")
    game.undo()
    assert orders(game) == ["Take twig off the left bank."]


def test_undo_reaches_the_first_question_across_shuffles_and_restarts():
    game = play_on(duel("", "", "4"), random.Random(1))
    assert "The pebbles go back into the bag." in [line.text for line in game.log()]
    states = []
    while game.can_undo:
        states.append(game.position.saved)
        game = Session.open(game.id)
        game.undo()
    assert game.prompt.id == "setup.name"
    with pytest.raises(Refused, match="nothing to undo"):
        game.undo()
    for state in reversed(states):
        game.redo()
        assert game.position.saved == state
    with pytest.raises(Refused, match="nothing to redo"):
        game.redo()


def test_resuming_returns_to_the_very_question_and_what_was_said():
    game = two_twigs()
    game.undo()
    again = Session.open()
    assert (again.id, again.step, again.prompt.id, again.said) == (game.id, 9, "turn.side", game.said)
    assert again.can_redo


def test_resuming_opens_the_game_last_played_rather_than_the_newest():
    first, _ = duel(), duel()
    first.answer("Magpie")
    assert Session.open().id == first.id


def test_the_same_answer_after_an_undo_keeps_what_can_be_redone():
    game = two_twigs()
    game.jump(3)
    game.answer("left")
    game.jump(10)
    assert game.state.twigs == {"left": 1, "right": 1}
    assert Timeline(game).forks() == []


def test_a_line_that_was_left_can_be_returned_to():
    game = two_twigs()
    left = game.position.saved
    game.jump(3)
    game.answer("right")
    assert not game.can_redo
    (fork,) = Timeline(game).forks()
    assert (fork.start.number, fork.first.shown, fork.end.number) == (3, "Left bank", 10)
    game.go_to(fork.end.id)
    assert game.position.saved == left
    assert orders(game) == ["Put twig on the left bank."]
    assert [fork.first.shown for fork in Timeline(game).forks()] == ["Right bank"]


def test_a_jump_to_a_step_that_does_not_exist_is_refused():
    game = duel(*SETUP)
    for step in (-1, 4):
        with pytest.raises(Refused, match="steps 0 to 3"):
            game.jump(step)


def test_a_whole_turn_is_undone_and_then_the_one_before():
    game = two_twigs()
    steps = []
    while game.can_undo:
        undo_scene(game)
        steps.append(game.step)
    assert steps == [9, 3, 0]


def test_a_preview_says_what_a_jump_would_change_and_stays_put():
    game = duel(*SETUP, *FIRST_TURN)
    moves, facts = preview(game, game.position_at(game.find(3).id))
    assert [line.text for line in moves] == ["Take twig off the left bank."]
    assert facts == ["VP: 3 → 0", "Left twigs: 1 → 0"]
    assert game.step == Session.open().step == 6


def test_a_finished_game_refuses_answers_but_can_be_undone():
    game = play_on(duel(), random.Random(2))
    with pytest.raises(Refused, match="over"):
        game.answer("")
    game.undo()
    assert play(game, "yes").prompt is None
