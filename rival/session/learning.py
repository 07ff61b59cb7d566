"""Learned facts: writing them through to the collection, and offering them again after an undo.

Each answer about a component has a topic: the form that it belongs to, and its place in that form. A topic
occurs once on a line of play, so a saved step with the waiting question's topic is on a line that was left.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry
from rival.session.positions import Position, cards_at, guarded
from rival.storage.packs.merging import adds_nothing, place
from rival.storage.saves.database import Save
from rival.storage.saves.history import SavedStep


def topic(save: Save, at: Position) -> tuple[str, str]:
    """The form and the topic of the waiting question, where it is about a component."""
    form, prompt = at.step.form, at.prompt
    if prompt is None or not prompt.learns:
        return form, ""
    question = " ".join(filter(None, at.question))
    place = f"{question} {at.repeats}"
    # A form that was begun here keeps its name, even one that an earlier release gave it.
    form = form or next((step.form for step in _answers_to(save, at) if step.form), "")
    turn = 0
    while not form:
        turn += 1
        name = f"{question} {turn}"
        if not any(save.leads_to(step.id, at.step.id) for step in save.about(f"{name} {place}")):
            form = name
    return form, f"{form} {place}"


def labelled(save: Save, at: Position, then: Position) -> SavedStep:
    """The step from `at` to `then`, with its form and topic."""
    form, about = topic(save, at) if then.step.doing == "answer" else (at.step.form, "")
    midway = then.state.agenda and then.state.agenda[-1].answers and not then.step.learned
    return then.step._replace(form=form if midway else "", topic=about)


def fill_in(automaton: Automaton[Any], save: Save, at: Position) -> None:
    """Make the answer that was undone the default."""
    about = topic(save, at)[1]
    if at.prompt is None or not about:
        return
    redo = save.next(at.step.id)
    earlier = sorted(save.about(about) + _answers_to(save, at), key=lambda step: (step.id != redo, -step.id))
    with guarded(automaton, f"trying an earlier answer to {at.prompt.id}"):
        fitting = (step.answer for step in earlier if step.answer and at.prompt.accepts(step.answer))
        at.prompt.default = next(fitting, at.prompt.default)


def _answers_to(save: Save, at: Position) -> list[SavedStep]:
    return [step for step in save.children(at.step.id) if step.topic and step.prompt == at.question[0]]


def teach(automaton: Automaton[Any], save: Save, steps: Sequence[SavedStep], given: int) -> Iterator[str]:
    """Write what these steps learned to the collection, and give its notices for the player.

    `given` is the step that the player has just answered, if any. Merely passing an old step must not undo
    an edit in the collection, or add an imported game's cards.
    """
    from rival.storage.packs.collection import Collection  # Most steps learn nothing, and read no packs.

    collection = Collection(automaton)
    for step in steps:
        for kind, slot, key in step.learned:
            if (entry := _entry(cards_at(automaton, save, step), kind, key)) is None:
                continue
            alternatives = list(_alternatives(automaton, save, step, (kind, slot, key)))
            owned = collection.own()
            is_new = step.id == given or (given and not alternatives)
            replaced = _replaced(entry, [old for old in alternatives if old != entry], owned)
            if replaced or (is_new and entry not in owned):
                yield collection.learn(entry, replacing=replaced)


def _alternatives(
    automaton: Automaton[Any], save: Save, step: SavedStep, learned: tuple[str, str, str]
) -> Iterator[Entry]:
    """What earlier steps, or other lines of play, learned in the same slot."""
    (kind, slot, key), cards = learned, cards_at(automaton, save, step)
    for other in save.learning_steps():
        for other_kind, other_slot, other_key in other.learned:
            if (other_kind, other_slot) != (kind, slot) or save.leads_to(step.id, other.id):
                continue
            stands_beside = other_key != key and _entry(cards, kind, other_key)
            if not stands_beside and (found := _entry(cards_at(automaton, save, other), kind, other_key)):
                yield found


def _replaced(entry: Entry, abandoned: Sequence[Entry], owned: Sequence[Entry]) -> Entry | None:
    """The collection's entry that gives way to this one."""
    if unchanged := next((old for old in abandoned if old in owned), None):
        return unchanged
    # More of it may have been read since, and `learn` keeps that.
    known = next((mine for mine in owned if place(mine) == place(entry)), None)
    grown = known and any(place(old) == place(known) and adds_nothing(old, known) for old in abandoned)
    return known if grown else None


def _entry(cards: Cards, kind: str, key: str) -> Entry | None:
    return next((entry for entry in cards if entry.kind == kind and entry.own and entry.key == key), None)
