import json
import random
import subprocess
import sys

import pytest

from tests.cli.running import json_lines
from tests.session.kills import ROOT
from tests.session.playing import FIRST_TURN, GAMES, SETUP

pytestmark = pytest.mark.usefixtures("toy")


def duel(*lines):
    return json_lines("new", "toy", "--seed", 1, lines=lines)


def test_there_is_one_line_at_the_start_and_one_for_each_line_read():
    out = duel(*SETUP)
    assert [line["step"] for line in out] == [0, 1, 2, 3]
    assert out[-1] == {
        "game": "1",
        "step": 3,
        "said": ["Put five pebbles in the bag.", "Round 1 begins."],
        "tallies": ["", ""],
        "orders": ["Put five pebbles in the bag."],
        "error": None,
        "notices": [],
        "prompt": {
            "id": "turn.side",
            "text": "Where does the twig go?",
            "answers": ["left", "right"],
            "default": "left",
            "kind": "choice",
            "note": "",
            "labels": {"left": "Left bank", "right": "Right bank"},
            "keys": {"left": "l", "right": "r"},
            "unlisted": [],
            "notes": {},
            "known": {},
            "panel": None,
            "preview": [],
            "examples": [],
        },
        "facts": {"round": 1, "vp": 0, "left_twigs": 0},
    }


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("up", "not one of: left, right"),
        ("/redo", "nothing to redo"),
        ("/udno", 'Did you mean "/undo"'),
        ("/", "not a known command"),
        ("/undo 9", "cannot undo 9 steps"),
        ("/set vp", "/set FACT VALUE"),
        ("/set vp many", "not a number"),
        ("/set left_twigs 21", "only 20 twigs"),
        ("/effect", "/effect PHRASE"),
        ("/effect gian 2 vp", 'Did you mean "gain 2 vp"'),
        ("/move gold", "/move PIECE from PLACE to PLACE"),
        ("/top green of bag", "not a known pebble"),
        ("/top gold", "/top PIECE of PLACE"),
        ("/reshuffle", "/reshuffle PLACE"),
        ("/redo 2", "Write it as /redo."),
        ("/undo all", "/undo NUMBER"),
        ("/jump -1", "no step -1"),
        ("/jump ٣", "/jump STEP"),
        ("/amend 1", "/amend STEP ANSWER"),
        ("/return 1", "no line 1"),
        ("/amend one 2", "/amend STEP ANSWER"),
        (b"\xff\xfe", "not UTF-8"),
        pytest.param("x" * 50_000, "longer than", id="long"),
    ],
)
def test_a_refused_line_sets_error_and_changes_nothing(line, reason):
    before, refused, after = duel(*SETUP, line, "")[-3:]
    assert reason in refused["error"]
    assert refused == before | {"error": refused["error"], "said": [], "tallies": [], "orders": []}
    assert (after["step"], after["error"]) == (4, None)


def test_set_effect_undo_and_redo():
    out = duel(*SETUP, "/set vp 4", "/effect gain 2 VP", "/undo", "/undo", "/redo", "/SET left twigs 2")
    assert [line["facts"]["vp"] for line in out[4:]] == [4, 6, 4, 0, 4, 4]
    assert out[-1]["facts"]["left_twigs"] == 2


def test_a_program_that_follows_every_order_follows_none_twice():
    two_twigs = (*SETUP, *FIRST_TURN, "2", "", "", "left")
    out = duel(*two_twigs, "/undo", "/undo", "/undo turn", "/jump 10", "/amend 3 right", "/return 1")[11:]
    assert [line["orders"] for line in out] == [
        ["Take twig off the left bank."],
        [],
        ["Take twig off the left bank."],
        ["Put 2 × twig on the left bank."],
        ["Move twig from the left bank to the right bank."],
        ["Move twig from the right bank to the left bank."],
    ]
    assert "Take 2 × twig off the left bank." in out[2]["said"]


def test_pieces_are_moved_put_on_top_and_reshuffled():
    out = duel(*SETUP, "/move red from bag to drawn", "/reshuffle bag", "/top gold of bag", "")
    assert out[4]["said"] == ["Red goes from the bag to the drawn row."]
    assert "Crow draws a gold pebble." in out[-1]["said"]


def test_windows_line_ends_a_byte_order_mark_and_a_leading_slash_are_read():
    out = duel("\ufeff//Crow\r", "\r", "1\r", "\r")
    assert out[-1]["said"][1].startswith("/Crow draws")


def test_resume_starts_with_the_line_that_the_game_stopped_at():
    last = duel(*SETUP, "left")[-1]
    assert json_lines("resume") == json_lines("resume", 1) == json_lines() == [last]


@pytest.mark.parametrize("game", ["toy", *GAMES])
@pytest.mark.sweep
def test_a_program_plays_a_whole_game_through_pipes_from_the_answers_alone(game):
    chance = random.Random(3)
    command = [sys.executable, "-m", "tests.toy_cli", "new", game, "--seed", "3", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as process:

        def send(text):
            process.stdin.write(f"{text}\n".encode())
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        line = json.loads(process.stdout.readline())
        while prompt := line["prompt"]:
            by_default = prompt["default"] is not None and chance.random() < 0.5
            line = send("" if by_default else chance.choice(prompt["answers"]))
            assert line["error"] is None
        assert send("")["error"] == "The game is over."
        assert send("/undo")["prompt"]
    assert process.returncode == 0
    assert line["facts"].keys() >= ({"year"} if game == "wendake" else {"round", "vp"})
