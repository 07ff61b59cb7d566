import random
import re

import pytest

from rival.engine.lines import Line
from rival.engine.panels import Panel, Row
from rival.engine.prompts import Confirm
from rival.session import Session
from rival.ui.text import speech
from tests.cli.running import rival
from tests.session.playing import FIRST_TURN, GAMES, SETUP, play_on

pytestmark = pytest.mark.usefixtures("toy")
TURN = (*SETUP, *FIRST_TURN, "2", "", "")


def heard(*lines):
    ran = rival("new", "toy", "--seed", 1, "--plain", lines=lines)
    assert (ran.status, ran.err) == (0, "")
    return ran.out


def test_orders_stand_out_and_a_question_says_how_to_answer():
    assert (
        "Do this: Put five pebbles in the bag.\nRound 1 begins.\nNow: Round 1, Turn 1.\n"
        "Where does the twig go?\nType l for Left bank or r for Right bank. Enter alone means Left bank.\n"
    ) in heard(*SETUP)


def test_a_game_is_played_undone_resumed_and_finished():
    out = heard("", "", "1", "l", "undo", "/quit", "never read")
    assert "Do this: Take twig off the left bank." in out
    assert out.endswith("Game 1 is saved at step 3. To go on, run: rival resume 1 --plain\n")
    out = rival(
        "resume", 1, "--plain", lines=["r", "3", "", "9", "s m", "y", "r", *["1", "", "9", "", ""]]
    ).out
    assert "You have 11 VP." in out
    assert "The game is over." in out


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("status", "Crow, Round 1. VP 3, You 0."),
        ("/status all", "Supply. Twigs: 19."),
        ("why", "It gains 3 VP. Why: The red one is worth that. Source: yours."),
        ("/rules qqqq", 'No ruling fits "qqqq"'),
        ("rules out of supporters", "Source: printed."),
        ("help", "/correct asks what the app has wrong"),
        ("?", "/why gives the reasons"),
        ("/facts", "Crow: vp is 3 and left twigs is 1."),
        ("/odds", "There are no odds to give here."),
        ("/timeline", "Step 3. Where does the twig go? Left bank. Put twig on the left bank."),
        ("/timeline all", "Setup: steps 0 to 2."),
        ("/timeline 0", "Step 0. "),
        ("/timeline soon", "/timeline STEP"),
        ("/preview", "/preview STEP"),
        ("/preview 3", "On the table: Take twig off the left bank."),
        ("/hints off", "Hints are off."),
        ("/stauts", 'Did you mean "/status"'),
        ("eleven", '"eleven" is not one of'),
    ],
)
def test_a_command_answers_and_changes_nothing(command, words):
    assert words in heard(*SETUP, *FIRST_TURN, command)
    assert Session.open().step == 6


def test_a_hint_is_given_once_and_names_commands_rather_than_keys(monkeypatch):
    monkeypatch.setattr("rival.storage.content.hints", lambda game: {"setup": "F4 mends the Table."})
    assert heard(*SETUP).count("Hint: /correct mends the Table.") == 1


def test_a_commands_word_is_an_answer_where_text_is_wanted():
    heard("help", "", "")
    assert Session.open().state.name == "help"


def test_correct_asks_its_questions_and_can_go_back():
    out = heard(*SETUP, "correct", "m", "/back", "s", "vp", "100", "12")
    assert "VP: the app has 0. What is right?" in out
    assert "You have corrected VP to 12." in out


def test_a_cancelled_form_changes_nothing():
    assert "Cancelled. Nothing has changed." in heard(*SETUP, "/effect", "/cancel")
    assert Session.open().step == 3


@pytest.mark.parametrize(("reply", "twigs"), [("yes", {"right": 1}), ("no", {"left": 1})])
def test_amend_reads_out_the_net_change_before_it_asks(reply, twigs):
    out = heard(*TURN, "/amend 3", "r", reply)
    assert out.index("Move twig from the left bank to the right bank.") < out.index("Accept this change?")
    assert Session.open().state.twigs == twigs


def test_the_timeline_names_the_lines_that_were_left():
    out = heard(*TURN, "/jump 3", "r", "/timeline", "/return 1")
    assert "Line 1, which you left, parts at step 3. Where does the twig go? Left bank." in out
    assert Session.open().step == 9


AT_THE_TEA_PARTY = ("Cheshire Cat", "Alice", "A", "none", "none", "", "", "", "")


def test_a_known_tea_card_is_heard_by_its_units_and_picked_by_its_short_form():
    out = rival("new", "wonderland", "--seed", 1, "--plain", lines=[*AT_THE_TEA_PARTY, "2"]).out
    cards = [card for card in Session.open().prompt.known if card.group == "2"]
    assert re.findall(r"^Type (\d\w) for", out, re.MULTILINE) == [f"2{card.key}" for card in cards] != []
    rival("resume", "--plain", lines=[f"2{cards[0].key}"])
    assert Session.open().find(len(AT_THE_TEA_PARTY) + 1).answer == cards[0].value


def test_a_tally_and_the_panel_of_a_question_are_spoken():
    assert [*speech.lines([Line("Alice wins.", tally="+6 VP")])] == ["Alice wins. (+6 VP.)"]
    prompt = Confirm("ask", "Is it right?", panel=Panel(title="Lakes", rows=[Row("Erie", "1 Canoe")]))
    assert [*speech.question(prompt)][:2] == ["Lakes. Erie: 1 Canoe.", "Is it right?"]


@pytest.mark.parametrize("game", ["toy", *GAMES])
def test_every_game_reads_aloud_in_whole_sentences_without_drawing(game):
    session, chance, sentences = Session.new(game, 4), random.Random(4), set()
    while session.prompt and session.step < 90:
        sentences |= {*speech.lines(session.said), *speech.question(session.prompt, in_full=True)}
        sentences |= {*speech.view(session.view(), in_full=True)}
        play_on(session, chance, 1, by_default=0.7)
    for sentence in map(speech.spoken, sentences):
        assert re.search(r"""[.?!:]["')”]*$""", sentence), sentence
        assert all(c.isalpha() or c.isascii() or c in "‘’“”" for c in sentence), sentence
