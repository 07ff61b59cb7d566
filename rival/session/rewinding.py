"""Undo, redo and jumps: the way between two steps, and what to tell the player, from the states alone."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.language import Value
from rival.engine.lines import Line
from rival.engine.words import capital, quote
from rival.session.positions import Position, guarded
from rival.storage.saves.database import Save
from rival.storage.saves.history import Head, SavedStep

REPLACES = "This is the whole list so far. Skip what you have done."
REVERSES = "If you moved pieces for an earlier list, do this now. If not, nothing moves."
FOLLOWED = "If you moved it for an earlier list:"
SETUP = "Setup, as before. Skip what you have done."
_RECALLED = 2


def net_orders(automaton: Automaton[Any], before: Position, after: Position) -> list[Line]:
    with guarded(automaton, f"comparing steps {before.step.number} and {after.step.number}"):
        return automaton.table_orders(before.state, after.state)


class Trail(NamedTuple):
    """Where the pieces may stand during a run of undos. The app cannot see which lists were followed."""

    start: Position
    """If none was."""
    turn: Position
    """If the player stopped to follow one where they last changed direction, as from Undo to Redo."""
    now: Position
    """If the last one was."""


def net_change(automaton: Automaton[Any], trail: Trail, reached: Position) -> list[Line]:
    """One list of orders for going to `reached`, whether or not the earlier lists were followed."""

    def between(before: Position, after: Position) -> Counter[Line]:
        return Counter(net_orders(automaton, before, after) if before.step.id != after.step.id else ())

    def from_start(position: Position) -> int:
        return abs(position.step.number - start.step.number)

    start, turn, now = trail
    orders = between(start, reached)
    if not (between(start, turn) or between(start, now)):
        return [*orders.elements()]
    if from_start(reached) < from_start(turn):
        back = between(turn, reached) - orders
    else:
        back = between(now, reached) & between(now, start)
    if not orders:
        return [Line(REVERSES), *back.elements()] if back else []
    only_if = (line._replace(text=f"{FOLLOWED} {line.text}") for line in back.elements())
    return [Line(REPLACES), *orders.elements(), *only_if]


def rewound(
    automaton: Automaton[Any], trail: Trail, reached: Position, in_setup: bool, heading: str = ""
) -> list[Line]:
    change = net_change(automaton, trail, reached)
    heading = heading or _heading(trail.now.step, reached.step)
    lines = [Line(heading if change else f"{heading} Nothing moves on the table."), *change]
    # Most of setup is not on the table that the app keeps, and its question means nothing without it.
    if in_setup and (chores := [line for line in reached.step.lines if line.order and line not in change]):
        return [*lines, Line(SETUP), *chores]
    return lines + recalled(reached)


def _heading(left: SavedStep, reached: SavedStep) -> str:
    if reached.id == left.parent:
        return f"Undone: {_action(left)}."
    if reached.parent == left.id:
        return f"Redone: {_action(reached)}."
    return f"{'Back' if reached.number < left.number else 'On'} to {place(reached)}."


def _action(step: SavedStep) -> str:
    if step.doing in ("answer", "effect"):
        return quote(step.shown or step.answer)
    return "your card edit" if step.doing == "cards" else "a correction"


def place(step: SavedStep) -> str:
    return ", ".join(filter(None, (step.chapter, step.scene)))


def recalled(reached: Position) -> list[Line]:
    """The last news of a step, to find one's place by. The net orders stand for its own."""
    news = [line for line in reached.step.lines if not line.order]
    return [line._replace(text=f"Earlier: {line.text}") for line in news[-_RECALLED:]]


def changed_facts(automaton: Automaton[Any], before: Position, after: Position) -> list[str]:
    """How what the app keeps differs between two steps."""
    language, changes = automaton.language, []
    with guarded(automaton, f"comparing steps {before.step.number} and {after.step.number}"):
        for fact in language.facts.values():
            old, new = fact.read(before.state), fact.read(after.state)
            if fact.write and old != new:
                name = capital(language.titled(fact.name))
                changes.append(f"{name}: {worded(old)} → {worded(new)}")
    return changes


def worded(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value) or "none"


def route_to(save: Save, start: SavedStep, end: SavedStep) -> list[SavedStep]:
    """The steps down to `end` from where its line of play parts from that of `start`."""
    down = []
    while start.id != end.id:
        if start.id > end.id:
            start = save.step(start.parent)
        else:
            down.append(end)
            end = save.step(end.parent)
    return down[::-1]


def redo_target(save: Save, head: Head, step: SavedStep) -> int:
    """The step that Redo leads to, or 0."""
    if amended := dict(head.amends).get(step.id):
        return amended
    # A step that only brought an old position up to date stands in for that position.
    following = save.next(step.id) or (save.next(step.parent) if step.doing == "settle" else 0)
    return 0 if following == step.id else following


def amends_after(head: Head, steps: Sequence[SavedStep], amending: bool, last_id: int) -> Head:
    """With the Amends that can still be undone and redone once these steps are saved."""
    ids = {head.cursor, *(step.id for step in steps)}
    kept = [(before, after) for before, after in head.amends if before not in ids and after != steps[-1].id]
    if amending:
        # If it leads to a step that was there before, the earlier ones could send Undo in a circle.
        kept = [*(kept if steps[-1].id > last_id else ()), (head.cursor, steps[-1].id)]
    return head._replace(amends=tuple(kept))
