"""The installed app, played by keys. Each answer is checked against what the app has saved."""

import os
import shutil
import sys
import time
from pathlib import Path

from rival.engine.prompts import Amount, Icons, Several, Text
from rival.session import Session
from rival.ui.app.answering import Answering
from rival.ui.app.guard import READING_TIME
from tests.bench.terminal import Terminal

RIVAL = shutil.which("rival", path=Path(sys.executable).parent) or "rival"
ENTER = "\r"
_READ_ON, _LATER = "Read on", "Esc Later"


def saved(home):
    os.environ["RIVAL_HOME"] = str(home)
    session = Session.open(playing=False)
    session.use_shortcuts()
    return session


def keys_for(prompt, answer):
    value = prompt.parse(answer)
    keys = {option.value: option.key for option in prompt.options}
    if answer == prompt.default:
        return [ENTER]
    if isinstance(prompt, Icons | Several):
        return [*(keys[name] for name in value), ENTER]
    if answer in keys:
        return [keys[answer]]
    if isinstance(prompt, Text):
        return [*answer, ENTER]
    if isinstance(prompt, Amount) and len(answer) > 1:
        return [Answering(prompt).larger_key, *answer, ENTER]
    return [*answer] if Answering(prompt).press(answer[0]) else [*answer, ENTER]


class Game(Terminal):
    """`rival`, resuming the last game in a folder."""

    def __init__(self, home):
        self.home, self.session, self._last_key = home, saved(home), ""
        super().__init__([RIVAL], home)

    def asked(self):
        """Milliseconds until the saved game's question, or the orders before it, are on screen."""
        prompt = self.session.prompt
        return self.painted(prompt.text[:30] if prompt else "Rematch", _READ_ON, _LATER)

    def press(self, key):
        if key == self._last_key:
            time.sleep(READING_TIME)  # The app takes a quicker repeat for a held key.
        self._last_key = key
        super().press(key)

    def read_on(self):
        """Turn the pages, and tell a card's form that the card says nothing."""
        while self.shows(_READ_ON) or self.shows(_LATER):
            self.press(ENTER if self.shows(_READ_ON) or self.shows("Enter None") else "\x1b")
            self.painted()
        self.session = saved(self.home)

    def answer(self, answer):
        """Milliseconds from the answer's last key to the next question."""
        self.read_on()
        *first, last = keys_for(self.session.prompt, answer)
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
        shown = not prompt or any(map(self.shows, (prompt.text[:30], _READ_ON, _LATER)))
        return taken if shown else self.asked()
