"""What real terminals send and do. The app runs in a real pty where only that can show it."""

import os
import signal
import sys

import pytest

termios = pytest.importorskip("termios")

from rival.session import Session  # noqa: E402
from rival.ui.app.terminal import Decoder  # noqa: E402
from tests.bench.terminal import Terminal  # noqa: E402
from tests.session.playing import duel  # noqa: E402
from tests.ui.app.driver import drive  # noqa: E402

UNREADABLE = {
    "an old mouse report": bytes.fromhex("1b5b4d439030"),
    "one that is valid UTF-8": b"\x1b[M\xc3\x900",
    "stray bytes": b"\xff\xfe\x80",
    "a terminal's answer": b"\x1b[?62;4c",
    "a key with parts": b"\x1b[97:65;1:3u",
    "no character": b"\x1b[99999999999u",
    "Caps Lock": b"\x1b[57358;65;65u",
    "Shift": b"\x1b[57441;2u",
}


def keys(*chunks):
    decoder = Decoder()
    return [(event.key, event.character) for chunk in chunks for event in decoder.feed(chunk)]


@pytest.mark.parametrize("data", UNREADABLE.values(), ids=UNREADABLE)
def test_what_is_no_key_is_ignored_and_the_next_key_counts(data):
    assert keys(data + b"7") == keys(data, b"7") == [("7", "7")]


def test_a_character_or_a_sequence_may_arrive_in_parts():
    assert keys(b"\xc5", b"\x81\x1b[", b"A") == [("Ł", "Ł"), ("up", None)]


def test_a_paste_stays_whole():
    (paste,) = Decoder().feed("\x1b[200~/my\\ games/Łódź.json\x1b[201~".encode())
    assert paste.text == "/my\\ games/Łódź.json"


@pytest.mark.parametrize(
    ("data", "steps"),
    [(b"\x1b[117;65;85u", -1), (b"\x1b[117;66;117u", 1), (b"\x1b[117;2;85u", 1), (b"U", 1), (b"XU", -1)],
    ids=["Caps Lock", "Caps Lock and Shift", "Shift", "a capital", "capitals only"],
)
async def test_caps_lock_does_not_turn_undo_into_redo(toy, data, steps):
    game = duel("", "", "", "left")
    game.undo()
    async with drive(game) as app:
        for event in Decoder().feed(data):
            app.app.post_message(event)
        await app.settle()
    assert game.step == 3 + steps


@pytest.fixture
def terminal(rival_home):
    session = Session.new("wendake", seed=1)
    session.answer("")
    with Terminal([sys.executable, "-m", "rival"], rival_home) as terminal:
        terminal.painted(session.prompt.text[:30])
        yield terminal


def test_unreadable_input_answers_nothing_and_sigterm_gives_the_terminal_back(terminal):
    os.write(terminal._pty, b"".join(UNREADABLE.values()) + b"?")
    terminal.painted("How a whole game goes")
    assert not termios.tcgetattr(terminal._pty)[3] & termios.ECHO
    terminal.process.terminate()
    assert terminal.process.wait(20) == 128 + signal.SIGTERM
    assert termios.tcgetattr(terminal._pty)[3] & termios.ECHO
    assert Session.open().step == 1


def test_the_app_ends_when_its_terminal_goes_without_a_signal(terminal):
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), terminal._pty)
    assert terminal.process.wait(20) == 128 + signal.SIGHUP
