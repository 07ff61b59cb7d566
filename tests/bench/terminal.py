"""A program in a real pty, timed by when its output arrives. Linux only."""

import fcntl
import os
import re
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

import pyte

COLUMNS, ROWS = 80, 24
QUIET = 0.06
"""Seconds of silence that end a repaint. They are not counted."""
PATIENCE = 30
_DROPPED = ("PYTHONDONTWRITEBYTECODE", "NO_COLOR", "COLUMNS", "LINES", "TEXTUAL")


def environment(home):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(_DROPPED)}
    return kept | {
        "RIVAL_HOME": str(home),
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
    }


class Terminal:
    def __init__(self, command, home):
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self._screen)
        self._pty, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self._began = time.perf_counter()
        self.process = subprocess.Popen(command, env=environment(home), start_new_session=True, **streams)
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            if self.process.poll() is None:
                os.write(self._pty, b"\x11")  # Ctrl+Q
                self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            os.close(self._pty)

    def shows(self, words):
        return words in " ".join(" ".join(self._screen.display).replace("▎", " ").split())

    def press(self, key):
        self._began = time.perf_counter()
        os.write(self._pty, key.encode())

    def painted(self, *any_of):
        """Milliseconds from the start or the last key until such words show, or else the repaint ends."""
        while True:
            chunks, patience = [], PATIENCE
            while select.select([self._pty], [], [], patience)[0]:
                chunks.append((os.read(self._pty, 1 << 16), time.perf_counter()))
                patience = QUIET
            if not chunks:
                raise SystemExit("\n".join([f"No sign of {any_of}:", *self._screen.display]))
            times = []
            for output, arrived in chunks:
                # pyte would print the tail of the codes that ask for kitty's keyboard protocol.
                self._stream.feed(re.sub(rb"\x1b\[[<>]\d*u", b"", output))
                if any(map(self.shows, any_of)):
                    times.append(arrived)
            if times or not any_of:
                return (min(times, default=arrived) - self._began) * 1000

    @property
    def peak_mib(self):
        """Not `ru_maxrss`, which starts from the size of the process that forked."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
