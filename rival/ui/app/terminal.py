"""Textual's driver for Linux and macOS, made to bear what real terminals send, and their going away."""

import asyncio
import os
import re
import select
import signal
import sys
from codecs import getincrementaldecoder
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from rival.ui.app.textual_private import XTermParser, write_through

_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M...", re.DOTALL)
_CONTROL_SEQUENCE = re.compile(r"(\x1b\[[0-?]*[ -/]*[@-Z\\-~])")
_KITTY_KEY = re.compile(r"\x1b\[(?P<code>\d{1,7})[\d:]*(?:;(?P<modifiers>\d{1,3}))?[\d:;]*u")
_MODIFIER_KEYS = frozenset((*range(57358, 57361), *range(57441, 57455)))
"""In kitty's keyboard protocol: the three locks, then Shift, Control, Alt and their like."""
_SHIFT, _CAPS_LOCK = 1, 64
_PASTE_START = "\x1b[200~"


class Decoder:
    """Turns a terminal's bytes into events, and ignores what it cannot read."""

    def __init__(self) -> None:
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._parser = XTermParser()

    def feed(self, data: bytes) -> Iterator[Message]:
        """With no data, it only notices that a lone Escape has waited long enough."""
        try:
            for place, text in enumerate(
                _CONTROL_SEQUENCE.split(self._decode(_OLD_MOUSE_REPORT.sub(b"", data)))
            ):
                if text and (place % 2 == 0 or _is_known(text)):
                    yield from self._events(text)
            yield from self._parser.tick()
        except (ValueError, OverflowError):  # A broken sequence that arrived in two parts.
            self._parser = XTermParser()

    def _events(self, text: str) -> Iterator[Message]:
        key = _KITTY_KEY.fullmatch(text)
        if key and int(key["code"]) in _MODIFIER_KEYS:
            return
        held = int(key["modifiers"] or 1) - 1 if key else 0
        for event in self._parser.feed(text):
            if isinstance(event, events.Key) and held & _CAPS_LOCK and len(event.key) == 1:
                # It still types a capital, but as a command it is the key that was pressed.
                event = events.Key(event.key.upper() if held & _SHIFT else event.key.lower(), event.character)
            yield event


def _is_known(sequence: str) -> bool:
    """Textual would wait for more of an unknown sequence, and then type its digits as keys."""
    with suppress(ValueError, OverflowError):
        return sequence == _PASTE_START or bool(list(XTermParser().feed(f"{sequence} ")))
    return False


class TerminalDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._rival, self._main_loop = app, asyncio.get_running_loop()
        write_through(self, _Output())
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            self._main_loop.add_signal_handler(number, self._leave, number)

    def run_input_thread(self) -> None:
        decoder = Decoder()
        while not self.exit_event.is_set():
            data = b""
            if select.select([self.fileno], [], [], 0.1)[0] and not (data := self._read()):
                self._main_loop.call_soon_threadsafe(self._leave, signal.SIGHUP)
                return
            for event in decoder.feed(data):
                self.process_message(event)

    def _read(self) -> bytes:
        """Nothing, if the terminal has gone."""
        with suppress(OSError):
            return os.read(self.fileno, 4096)
        return b""

    def _leave(self, signal_number: int) -> None:
        self._rival.exit(return_code=128 + signal_number)


class _Output:
    """Throws output away once the terminal has gone. An error would stop Textual's writer, and hang it."""

    def write(self, text: str) -> None:
        data = text.encode(sys.__stderr__.encoding if sys.__stderr__ else "utf-8", "replace")
        with suppress(OSError):
            while data:
                select.select([], [2], [])
                with suppress(BlockingIOError):
                    data = data[os.write(2, data) :]

    def flush(self) -> None:
        pass
