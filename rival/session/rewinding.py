"""What to tell the player after undo, redo or a jump, worked out from the states alone."""

from collections.abc import Sequence
from typing import Any

from rival.engine.automaton import Automaton
from rival.engine.cards.language import Value
from rival.engine.lines import Line
from rival.engine.words import capital
from rival.session.positions import Position, guarded


def net_orders(automaton: Automaton[Any], before: Position, after: Position) -> list[Line]:
    with guarded(automaton, f"comparing steps {before.step.number} and {after.step.number}"):
        return automaton.table_orders(before.state, after.state)


def net_change(automaton: Automaton[Any], table: Position, left: Position, reached: Position) -> list[Line]:
    """The orders for a move from `left` to `reached`, while the pieces may still stand as at `table`."""
    orders = net_orders(automaton, table, reached)
    earlier = net_orders(automaton, table, left) if table.step.id != left.step.id else []
    if not earlier:
        return orders
    start = f"the table as it was at step {table.step.number}"
    lines = [Line(f"In all, from {start}:" if orders else f"Keep {start}."), *orders]
    # Someone who followed the last orders can skip them, unless they are no longer among these.
    if not set(earlier) <= set(orders) and (rest := net_orders(automaton, left, reached)):
        lines.append(Line(f"If you followed the last list, do only this: {' '.join(o.text for o in rest)}"))
    return lines


def rewound(
    automaton: Automaton[Any], table: Position, left: Position, reached: Position, verb: str
) -> list[Line]:
    change, heading = net_change(automaton, table, left, reached), f"{verb} step {reached.step.number}."
    if not change:
        heading += " Nothing moves on the table."
    elif not change[0].order:
        heading += f" {change.pop(0).text}"
    return [Line(heading), *change, *recalled(reached, change)]


def recalled(reached: Position, orders: Sequence[Line]) -> list[Line]:
    """What was said at a step, with nothing left to do: the net orders stand for its own."""
    given = {line.text for line in orders}
    lines = (line for line in reached.step.lines if line.text not in given)
    return [line._replace(text=f"Earlier: {line.text}", order=False) for line in lines]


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
