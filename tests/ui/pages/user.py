"""Uses the pages as a front end does, with a clock that makes every press a deliberate one."""

import time

from rival.engine.panels import Panel
from rival.ui.pages.sheet import Article, Buttons, Grid, Link, Portrait, Said, Words
from rival.ui.pages.shell import Shell


class Browser:
    def __init__(self):
        self.files, self.picked = {}, None

    def offer(self, name, data):
        self.files[name] = data

    def pick(self, then):
        self.picked = then


class User:
    def __init__(self, session=None, browser=None, pace="off"):
        self.now, self.gap = 0.0, 1.0
        self.shell = Shell(session, browser, lambda: self.now)
        self.shell.preferences.pace = pace
        if session:
            self.shell.play(session)

    @property
    def sheet(self):
        return self.shell.sheet

    @property
    def session(self):
        return self.shell.session

    @property
    def question(self):
        return self.sheet.question

    @property
    def notices(self):
        return " ".join(notice.text for notice in self.sheet.notices)

    @property
    def text(self):
        """All the words of the sheet's blocks."""
        return "\n".join(text for block in self.sheet.blocks for text in words_of(block))

    @property
    def labels(self):
        return [item.label for item in self.sheet.items]

    def press(self, *keys):
        for key in keys:
            self.now += self.gap
            self.shell.press(key)
        return self

    def find(self, label):
        """An action that a finger can reach, by its label or else by a part of it."""
        actions = [action for action in self.sheet.every_action() if action.reach == "all"]
        found = [each for each in actions if each.label == label] or [
            each for each in actions if label in each.label
        ]
        assert found, f"{label!r} is not among {[action.label for action in actions]}"
        return found[0]

    def tap(self, *labels):
        for label in labels:
            self.now += self.gap
            self.shell.tap(self.find(label))
        return self

    def type(self, text):
        assert self.sheet.field
        self.shell.type(text)
        return self

    def enter(self, text):
        return self.type(text).press("enter")

    def wait(self):
        """Until the page has nothing more to come."""
        deadline = time.monotonic() + 60
        while self.sheet.wake is not None:
            assert time.monotonic() < deadline
            self.shell.tick()
            time.sleep(0.002)
        return self


def words_of(block):
    match block:
        case Words() | Article():
            return [block.text]
        case Said():
            return [line.text for line in block.lines]
        case Grid():
            return [block.title, *(" ".join(row) for row in block.rows)]
        case Portrait():
            return [block.name, block.level, *block.facts]
        case Link():
            return [block.label, block.url]
        case Buttons():
            return [action.label for action in block.actions]
        case Panel():
            return [block.title, *(f"{row.label} {row.text}".strip() for row in block.rows)]
