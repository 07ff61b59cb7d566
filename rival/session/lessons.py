"""Learned facts: writing them through to the collection, and offering them again after an undo.

Each answer about a component has a topic: the form that it belongs to, and its place in that form. A topic
occurs once on a line of play, so a saved step with the waiting question's topic is on a line that was left.
"""

from collections.abc import Callable, Sequence
from typing import Any

from rival.engine.automaton import Automaton
from rival.engine.cards import Cards, Entry
from rival.session.positions import Position
from rival.storage.history import Record
from rival.storage.save_file import Save


def topic(save: Save, at: Position) -> tuple[str, str]:
    """The form and the topic of the waiting question, where it is about a component."""
    form, prompt = at.record.form, at.prompt
    if prompt is None or not prompt.learns:
        return form, ""
    times = sum(key.partition("#")[0] == prompt.id for key in at.state.agenda[-1].answers)
    place = f"{prompt.id} {times}"
    turn = 0
    while not form:
        turn += 1
        name = f"{prompt.text} {turn}"
        if not any(save.leads_to(step.id, at.record.id) for step in save.about(f"{name} {place}")):
            form = name
    return form, f"{form} {place}"


def labelled(save: Save, at: Position, then: Position) -> Record:
    """The record of the step from `at` to `then`, with its form and topic."""
    form, about = topic(save, at) if then.record.doing == "answer" else (at.record.form, "")
    midway = then.state.agenda and then.state.agenda[-1].answers and not then.record.learned
    return then.record._replace(form=form if midway else "", topic=about)


def fill_in(save: Save, at: Position) -> None:
    """Make the answer that was undone the default."""
    about = topic(save, at)[1]
    if at.prompt is None or not about:
        return
    redo = save.next(at.record.id)
    for step in sorted(save.about(about), key=lambda step: (step.id != redo, -step.id)):
        if step.answer and at.prompt.accepts(step.answer):
            at.prompt.default = step.answer
            return


def to_teach(
    save: Save, steps: Sequence[Record], cards_of: Callable[[Record], Cards]
) -> list[tuple[Entry, list[Entry]]]:
    """What these steps learned, each with what other lines of play learned in its place."""
    lessons = save.lessons() if any(step.learned for step in steps) else []
    result = []
    for step in steps:
        for kind, slot, key in step.learned:
            rivals = [
                entry
                for other in lessons
                for other_kind, other_slot, other_key in other.learned
                if (other_kind, other_slot) == (kind, slot) and other_key != key
                if (entry := _entry(cards_of(other), kind, other_key))
                if not _entry(cards_of(step), kind, other_key)
            ]
            if learned := _entry(cards_of(step), kind, key):
                result.append((learned, rivals))
    return result


def teach(automaton: Automaton[Any], lessons: Sequence[tuple[Entry, Sequence[Entry]]]) -> None:
    from rival.storage.collection import Collection

    collection = Collection(automaton)
    for entry, abandoned in lessons:
        owned = list(collection.cards())
        # An abandoned entry that the player has since edited is theirs, and stays.
        replaced = next((old for old in abandoned if old in owned), None)
        if replaced or entry not in owned:
            collection.put(entry, replacing=replaced)


def _entry(cards: Cards, kind: str, key: str) -> Entry | None:
    return next((entry for entry in cards if entry.kind == kind and entry.own and entry.key == key), None)
