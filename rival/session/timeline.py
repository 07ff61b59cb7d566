"""The whole game as a tree: the present line of play by round and turn, and the lines that were left."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.session.core import Session
from rival.session.positions import Position
from rival.session.rewinding import changed_facts, net_orders
from rival.storage.history import Record


class Scene(NamedTuple):
    """A turn or a battle. Its first step is the one that reached its first question."""

    chapter: str
    name: str
    steps: Sequence[Record]


class Preview(NamedTuple):
    """What going to a step would mean."""

    position: Position
    orders: list[Line]
    facts: list[str]


class Timeline:
    def __init__(self, session: Session) -> None:
        with session.reading() as save:
            self.steps = {step.id: step for step in save.records()}
            nexts = save.nexts()
        self.now = session.position.record
        self.line = self.line_to(self.now.id)
        """From the first step to the last that can be redone."""
        while (step := self.steps.get(nexts[self.line[-1].id])) and step.parent == self.line[-1].id:
            self.line.append(step)

    def line_to(self, id: int) -> list[Record]:
        line = []
        while step := self.steps.get(id):
            line.append(step)
            id = step.parent
        return line[::-1]

    def left_lines(self) -> list[list[Record]]:
        """Each line of play that was left, oldest first, from where it parts from the present one."""
        present = {step.id for step in self.line}
        ends = self.steps.keys() - {step.parent for step in self.steps.values()} - present
        return [[step for step in self.line_to(end) if step.id not in present] for end in sorted(ends)]


def scenes(steps: Sequence[Record]) -> Iterator[Scene]:
    for (chapter, name), found in groupby(steps, lambda step: (step.chapter, step.scene)):
        yield Scene(chapter, name, list(found))


def place(step: Record) -> str:
    return ", ".join(filter(None, (step.chapter, step.scene)))


def describe(step: Record) -> str:
    """What the player did to reach a step."""
    if step.doing == "answer":
        return f"{step.question}{'' if step.question.endswith(('?', '.', ':')) else ':'} {step.shown}"
    if step.doing == "effect":
        return f"Effect: {step.answer}"
    if step.doing == "start":
        return "The game begins"
    if step.doing == "settle":
        return "Brought up to date with the rules"
    title = "Correction" if step.doing == "correction" else "Card edit"
    return f"{title}: {step.lines[0].text}" if step.lines else title


def preview(session: Session, id: int) -> Preview:
    """Look at a step without going there."""
    position, automaton = session.position_at(id), session.automaton
    orders = net_orders(automaton, session.table_position(), position)
    return Preview(position, orders, changed_facts(automaton, session.position, position))


def undo_scene(session: Session) -> None:
    """Go back to the first question of this turn or battle, or from there to that of the one before."""
    with session.reading() as save:
        step = session.position.record
        if not session.can_undo:
            raise Refused("There is nothing to undo: this is the first question.")
        if step.doing == "settle":
            step = save.record(step.parent)
        step = save.record(step.parent)
        while step.parent and place(before := save.record(step.parent)) == place(step):
            step = before
    session.go_to(step.id, "Back to")
