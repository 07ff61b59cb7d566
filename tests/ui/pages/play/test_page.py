"""The play page, with an automaton that it has never heard of."""

import pytest

from rival.engine.prompts import RESERVED_KEYS
from rival.session import Session
from rival.storage import content
from rival.storage.saves.catalog import list_games
from rival.ui.pages.play.actions import COMMANDS
from tests import toy as pebbles
from tests.session.playing import duel
from tests.ui.pages.user import Browser, User

HINT = "Twigs mark the banks that the Crow holds."


def said(user):
    return [line.text for line in user.sheet.step.said]


def test_a_whole_game_by_keys_ends_on_the_score(toy):
    user = User(duel()).enter("Rook").press("r", "enter", "1", "enter")
    state = user.session.state
    assert (state.name, state.sides, state.rounds) == ("Rook", ["left"], 1)
    keys = {"pebble.worth": "2", "turn.adds": "+ 1 2", "turn.icons": "s s m enter"}
    while user.session.prompt:
        user.press(*keys.get(user.question.id, "enter").split())
    assert user.press("enter").question.text == "You win, 30 to 4.", "a last Enter must not leave the score"
    assert user.press("n", "enter").question.id == "setup.name"
    assert [row.summary.result for row in list_games()] == [None, "won"]


def test_a_turn_an_undo_and_a_redo_by_taps_alone(game):
    user = User(game, Browser()).tap("Right bank", "3", "Done", "Over 9", "1", "4", "Moon", "Done", "Yes")
    assert (game.state.twigs, game.state.vp, game.state.yours) == ({"right": 1}, 3, 15)
    assert user.tap("Undo").session.state.yours == 0
    assert user.tap("More", "Redo").session.state.yours == 15


def test_undo_says_what_to_put_back(game):
    user = User(game).press("r", "u")
    assert "Take twig off the right bank." in said(user)
    assert user.sheet.step.rewound
    assert user.press("U").session.state.twigs == {"right": 1}


def test_a_run_of_undos_passes_a_text_question_and_stops_at_the_first(game):
    user = User(game).press("l", "3", "enter", "5")
    user.gap = 0.03
    user.press(*"u" * 9)
    assert "There is nothing to undo" in user.question.refusal
    assert (game.step, user.sheet.field.text, user.sheet.field.focused) == (0, "Crow", False)
    assert user.press("J").sheet.field.text == "J"
    assert user.sheet.field.focused


def test_every_global_character_is_kept_from_prompts():
    assert {key for command in COMMANDS for key in command.keys if len(key) == 1} <= RESERVED_KEYS


def test_undo_turn_goes_back_to_its_first_question(game):
    User(game).press("l", "3", "enter", "5", "ctrl+t")
    assert (game.prompt.id, game.state.twigs) == ("turn.side", {})


def test_a_refused_answer_says_why_and_changes_nothing(game):
    user = User(game).press("l", "3", "enter", "+", "2", "9")
    assert user.question.refusal == '"29" is not a whole number from 0 to 20.'
    assert user.press("7").sheet.step.echo == ("Your pebble adds?", "7")


@pytest.fixture
def hopping(toy, monkeypatch):
    """Each round begins with three hops, which are worth watching."""
    run = pebbles.Round.run

    def hops(step, play):
        for number in (1, 2, 3):
            play.state.vp += 1
            play.say(f"Hop {number}.")
            play.beat()
        run(step, play)

    monkeypatch.setattr(pebbles.Round, "run", hops)
    return duel("", "")


def test_beats_show_one_at_a_time_after_the_whole_step_is_saved(hopping):
    user = User(hopping, pace="on").press("enter")
    assert Session.open(hopping.id).state.vp == 3
    for number in (1, 2, 3):
        assert (said(user)[-1], user.sheet.wake) == (f"Hop {number}.", 1)
        assert dict(user.sheet.step.view.stats)["VP"] == number
        user.shell.tick()
    assert (said(user)[-1], user.sheet.wake, user.question.id) == ("Round 1 begins.", None, "turn.side")


def test_any_key_shows_the_rest_and_answers_nothing(hopping):
    user = User(hopping, pace="on").press("enter", "l")
    assert (said(user)[-1], user.question.id) == ("Round 1 begins.", "turn.side")


def test_a_setting_turns_the_pace_off(hopping):
    user = User(hopping, pace="on").press("f9", "p", "escape", "enter")
    assert (user.sheet.wake, user.question.id) == (None, "turn.side")


@pytest.fixture
def hinted(monkeypatch):
    monkeypatch.setattr(content, "hints", lambda game: {"turn.side": HINT})


def test_a_hint_is_shown_once_and_stays_in_help(game, hinted):
    user = User(game)
    assert user.question.hint == HINT
    assert user.press("l", "u").question.hint == ""
    user = User(game)
    assert user.question.hint == ""
    assert HINT in user.press("?").text


def test_hints_can_be_turned_off_and_shown_again(game, hinted):
    user = User(game)
    assert user.press("f9", "h", "escape").question.hint == ""
    assert user.press("l", "u", "f9", "s", "escape").question.hint == HINT
