"""The installed app, played by keys. Each answer is checked against what the app has saved."""

import os
import shutil
import sys
import time
from pathlib import Path

from rival.session import Session
from rival.ui.pages.guard import READING_TIME
from tests.bench.terminal import Terminal
from tests.ui.app.keys import keys_for

RIVAL = shutil.which("rival", path=Path(sys.executable).parent) or "rival"
ENTER = "\r"
_CODES = {"enter": ENTER, "down": "\x1b[B"}
_BEFORE_THE_QUESTION = ("Read on", "On to the question", "Show the rest")


def saved(home):
    os.environ["RIVAL_HOME"] = str(home)
    return Session.open(playing=False)


class Game(Terminal):
    """`rival`, resuming the last game in a folder."""

    def __init__(self, home):
        self.home, self.session, self._last_key = home, saved(home), ""
        super().__init__([RIVAL], home)

    def asked(self):
        """Milliseconds until the saved game's question, or the orders before it, are on screen."""
        prompt = self.session.prompt
        return self.painted(prompt.text[:30] if prompt else "Rematch", *_BEFORE_THE_QUESTION)

    def press(self, key):
        if key == self._last_key:
            time.sleep(READING_TIME)  # The app takes a quicker repeat for a held key.
        self._last_key = key
        super().press(key)

    def read_on(self):
        """Turn the pages, and skip the wait for chips that the opponent draws alone."""
        while any(map(self.shows, _BEFORE_THE_QUESTION)):
            self.press(ENTER)
            self.painted()

    def answer(self, answer):
        """Milliseconds from the answer's last key to the next question."""
        self.read_on()
        *first, last = (_CODES.get(key, key) for key in keys_for(self.session.prompt, answer))
        for key in first:
            self.press(key)
            self.painted()
        return self._step(last, 1)

    def undo(self):
        return self._step("\x1a", -1)

    def _step(self, key, steps):
        self.press(key)
        taken, before, self.session = self.painted(), self.session, saved(self.home)
        if (self.session.step - before.step) * steps < 1:
            raise SystemExit(f"The key {key!r} at {before.prompt.id} repainted without saving a step.")
        prompt = self.session.prompt
        shown = not prompt or any(map(self.shows, (prompt.text[:30], *_BEFORE_THE_QUESTION)))
        return taken if shown else self.asked()
