"""The whole game as a tree: the present line of play by round and turn, and the lines that were left."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.session.core import Session
from rival.session.positions import Position
from rival.session.rewinding import changed_facts, net_change
from rival.session.rewinding import place as place
from rival.storage.saves.history import SavedStep


class Moment(NamedTuple):
    """A step as the player knows it: a question, and what they did about it."""

    at: SavedStep
    taken: SavedStep | None
    """None at the end of a line of play."""


class Scene(NamedTuple):
    """A turn or a battle."""

    chapter: str
    name: str
    moments: Sequence[Moment]


class Fork(NamedTuple):
    """A line of play that was left."""

    start: SavedStep
    """The last step that it shares with the present line."""
    first: SavedStep
    end: SavedStep

    @property
    def length(self) -> int:
        return self.end.number - self.start.number


class Preview(NamedTuple):
    """What going to a step would mean."""

    position: Position
    orders: list[Line]
    facts: list[str]


class Timeline:
    def __init__(self, session: Session) -> None:
        with session.reading() as save:
            self.steps = {step.id: step for step in save.steps()}
            nexts = save.nexts()
        self.now = session.position.step
        self.line = self.line_to(self.now.id)
        """From the first step to the last that can be redone."""
        while (step := self.steps.get(nexts[self.line[-1].id])) and step.parent == self.line[-1].id:
            self.line.append(step)

    def line_to(self, id: int) -> list[SavedStep]:
        line = []
        while step := self.steps.get(id):
            line.append(step)
            id = step.parent
        return line[::-1]

    def forks(self) -> list[Fork]:
        """Each line of play that was left, oldest first."""
        present = {step.id for step in self.line}
        firsts: dict[int, SavedStep] = {}
        for step in self.steps.values():
            if step.id not in present:
                firsts[step.id] = firsts.get(step.parent, step)
        ends = sorted(firsts.keys() - {step.parent for step in self.steps.values()})
        return [Fork(self.steps[firsts[end].parent], firsts[end], self.steps[end]) for end in ends]


def moments(line: Sequence[SavedStep]) -> list[Moment]:
    return [Moment(at, taken) for at, taken in zip_longest(line, line[1:])]


def scenes(line: Sequence[SavedStep]) -> Iterator[Scene]:
    for (chapter, name), found in groupby(moments(line), lambda each: (each.at.chapter, each.at.scene)):
        yield Scene(chapter, name, list(found))


def deed(step: SavedStep) -> tuple[str, str]:
    """What the player did to reach a step: the question and its answer, or a kind of change and its words."""
    if step.doing == "answer":
        return step.question, step.shown
    if step.doing == "effect":
        return "Effect", step.answer
    if step.doing in ("correction", "cards"):
        title = "Correction" if step.doing == "correction" else "Card edit"
        return title, next((line.text for line in step.lines if not line.order), "")
    return "Brought up to date with the rules" if step.doing == "settle" else "The game begins", ""


def describe(step: SavedStep) -> str:
    asked, given = deed(step)
    return f"{asked}{'' if asked.endswith(('?', '.', ':')) else ':'} {given}" if given else asked


def preview(session: Session, id: int) -> Preview:
    """Look at a step without going there."""
    position, automaton = session.position_at(id), session.automaton
    orders = net_change(automaton, session.trail(position.step.number), position)
    return Preview(position, orders, changed_facts(automaton, session.position, position))


def undo_scene(session: Session) -> None:
    """Go back to the first question of this turn or battle, or from there to that of the one before."""
    with session.reading() as save:
        save.expect(session.head.revision)
        step = session.position.step
        if not session.can_undo:
            raise Refused("There is nothing to undo: this is the first question.")
        if step.doing == "settle":
            step = save.step(step.parent)
        step = save.step(step.parent)
        while step.parent and place(before := save.step(step.parent)) == place(step):
            step = before
    session.go_to(step.id)
