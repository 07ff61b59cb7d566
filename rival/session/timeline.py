"""The whole game as a tree: the present line of play by round and turn, and the lines that were left."""

from typing import NamedTuple

from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.session.core import NOTHING_TO_UNDO, Session
from rival.session.positions import Position
from rival.session.rewinding import changed_facts, net_change
from rival.session.rewinding import place as place
from rival.storage.saves.history import SavedStep


class Fork(NamedTuple):
    """A line of play that was left."""

    start: SavedStep
    """The last step that it shares with the present line."""
    first: SavedStep
    end: SavedStep


class Preview(NamedTuple):
    """What going to a position would change, on the table and in the app."""

    orders: list[Line]
    facts: list[str]


class Timeline:
    def __init__(self, session: Session) -> None:
        with session.reading() as save:
            self.steps = {step.id: step for step in save.steps()}
        self.line = session.line()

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


def preview(session: Session, position: Position) -> Preview:
    with session.reading() as save:
        orders = net_change(session.automaton, session.trail(save, position), position)
    return Preview(orders, changed_facts(session.automaton, session.position, position))


def undo_scene(session: Session) -> None:
    """Go back to the first question of this turn or battle, or from there to that of the one before."""
    earlier = session.past()[: -2 if session.position.step.doing == "settle" else -1]
    if not earlier:
        raise Refused(NOTHING_TO_UNDO)
    step = earlier.pop()
    while earlier and place(earlier[-1]) == place(step):
        step = earlier.pop()
    session.go_to(step.id)
