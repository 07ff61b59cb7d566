"""Every page, and each kind of question and panel in both games, as the sheets that a tab sends."""

import json
import time
from random import Random

from rival.ui.web.drawing.sheet import Shape
from rival.ui.web.tab import Tab
from tests.ui.web.games import ANSWERS, game_at
from tests.ui.web.tour import furnish, walk

PHONE, DESKTOP = Shape(), Shape(wide=True, sideways=True)
LONG_LINE = "Gain 2VP after winning a Battle for every three Forged chips, if it has an Active Flamingo chip."


class Visitor:
    """Speaks to a tab as the page does, but never waits."""

    def __init__(self, **options):
        self.heard = []
        self.tab = Tab(lambda text: self.heard.append(json.loads(text)), **options)
        self.shell = self.tab.shell
        self.send("hello", *PHONE)

    def send(self, *message):
        self.tab.receive(json.dumps(message))
        return self.sheet

    @property
    def sheet(self):
        return next(message[1] for message in reversed(self.heard) if message[0] == "sheet")

    def name_of(self, label):
        names = [
            attributes["data-do"] for _, attributes, *_ in elements(self.sheet) if "data-do" in attributes
        ]
        found = [name for name in names if name.partition(" ")[2] == label] or [
            it for it in names if label in it
        ]
        assert found, f"{label!r} is not among {names}"
        return found[0]

    def tap(self, *labels):
        for label in labels:
            self.shell.guard.moved_on(0)
            self.send("tap", self.sheet["moment"], self.name_of(label), True)
        # The odds go on being refined long after their first figures.
        while self.sheet["wake"] is not None and "%" not in words(self.sheet):
            time.sleep(0.02)
            self.send("tick", self.sheet["moment"])
            del self.heard[:-3]

    def type(self, text):
        self.send("type", self.shell.sheet.field.version, text)

    def back(self):
        self.send("back", self.sheet["moment"])

    def where(self):
        return self.shell.sheet.depth, self.shell.sheet.title


def elements(sheet):
    waiting = list(reversed(sheet["elements"]))
    while waiting:
        if isinstance(element := waiting.pop(), list):
            yield element
            waiting += reversed(element[2:])


def words(sheet):
    return " ".join(child for element in elements(sheet) for child in element[2:] if isinstance(child, str))


def every_screen():
    """Yields a name and the visitor, at each screen in turn."""
    furnish()
    visitor = Visitor()
    yield "Menu", visitor
    for name in walk(visitor.tap, visitor.back, visitor.where):
        yield name, visitor
    visitor.tap("Collection", "Tactics", "Add")
    visitor.type("Bold")
    visitor.tap("Done")
    for name, text in (
        ("A line at fault", LONG_LINE.replace("Battle", "Batle")),
        ("A line", "It leads by 3"),
    ):
        visitor.type(text)
        yield name, visitor
    visitor.shell.visit("games")
    visitor.shell.guard.moved_on(0)
    visitor.send("tap", visitor.send("hello", *PHONE)["moment"], visitor.name_of("Back up"), True)
    yield "At work", visitor
    visitor.tap()
    yield "A notice", visitor
    for game in ("wonderland", "wendake"):
        yield from _game(visitor, game)
    visitor.shell.visit("record")
    visitor.send("hello", *PHONE)
    yield "A record with plays", visitor
    session = game_at("tea.icons")
    session.set_fact("table kept", "yes")
    visitor.shell.play(session)
    visitor.send("hello", *PHONE)
    yield "The Tea table", visitor


def _game(visitor, game):
    """The first time that each question is asked."""
    shell, chooser, seen = visitor.shell, Random(2), set()
    shell.visit("new", game, 5)
    visitor.send("hello", *PHONE)
    visitor.tap("Start")
    while True:
        question = shell.sheet.question
        name = f"{game} {question.id if question else shell.sheet.title}"
        kind = (name, question and question.layout, bool(question and question.answers))
        if kind not in seen:
            seen.add(kind)
            yield name, visitor
        if not question:
            visitor.back()
        elif not (prompt := shell.session.prompt):
            return
        elif question.layout == "cards" and not question.answers:
            visitor.tap("2")
        else:
            usual = ANSWERS.get(prompt.id) or (prompt.default if chooser.random() < 0.7 else None)
            with shell.acting():
                shell.page.give(usual or chooser.choice(prompt.answers()[:4]))
            visitor.send("hello", *PHONE)
