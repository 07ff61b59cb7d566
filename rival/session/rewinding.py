"""What to tell the player after undo, redo or a jump, worked out from the states alone."""

from typing import Any

from rival.engine.automaton import Automaton
from rival.engine.language import Value
from rival.engine.lines import Line
from rival.engine.words import capital
from rival.session.positions import Position, guarded


def net_orders(automaton: Automaton[Any], before: Position, after: Position) -> list[Line]:
    with guarded(automaton, f"comparing steps {before.record.number} and {after.record.number}"):
        return automaton.table_orders(before.state, after.state)


def rewound(
    automaton: Automaton[Any], table: Position, left: Position, reached: Position, verb: str
) -> list[Line]:
    """The lines for a move from `left` to `reached`, while the pieces still stand as they did at `table`."""
    orders = net_orders(automaton, table, reached)
    heading = f"{verb} step {reached.record.number}."
    if table.record.id == left.record.id:
        heading += "" if orders else " Nothing moves on the table."
    elif orders:
        heading += f" In all, from the table as it was at step {table.record.number}:"
    else:
        heading += f" The table stands as it did at step {table.record.number}."
    lines = [Line(heading), *orders]
    # Someone who followed the last orders can skip them, unless they are no longer among these.
    if table.record.id != left.record.id and not set(net_orders(automaton, table, left)) <= set(orders):
        rest = " ".join(line.text for line in net_orders(automaton, left, reached))
        lines.append(Line(f"Only if you followed the last list, do this instead: {rest}"))
    return lines + recalled(reached)


def recalled(reached: Position) -> list[Line]:
    """What was said at a step, with nothing left to do: the net orders stand for its own."""
    return [line._replace(text=f"Earlier: {line.text}", order=False) for line in reached.record.lines]


def changed_facts(automaton: Automaton[Any], before: Position, after: Position) -> list[str]:
    """How what the app keeps differs between two steps."""
    language, changes = automaton.language, []
    with guarded(automaton, f"comparing steps {before.record.number} and {after.record.number}"):
        for fact in language.facts.values():
            old, new = fact.read(before.state), fact.read(after.state)
            if fact.write and old != new:
                name = capital(language.titled(fact.name))
                changes.append(f"{name}: from {worded(old)} to {worded(new)}.")
    return changes


def worded(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value) or "none"
