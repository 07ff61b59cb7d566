"""The front ends' door to the player's own cards, and to those that are half entered."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Entry, SettingValue
from rival.engine.cards.forms import Edit
from rival.engine.errors import RivalError
from rival.session.core import Session
from rival.storage import files
from rival.storage.packs import reread
from rival.storage.packs.collection import Collection, Earlier
from rival.storage.packs.merging import Conflict, adds_nothing, yours

__all__ = [
    "Collection",
    "Conflict",
    "Earlier",
    "drafts",
    "keep_draft",
    "progress",
    "reread",
    "save",
    "supply",
]


class Entered(NamedTuple):
    done: int
    total: int


def progress(automaton: Automaton[Any]) -> Entered:
    """How far "Enter my cards" has come."""
    stacks = automaton.forms.stacks(Collection(automaton).cards())
    return Entered(sum(stack.done for stack in stacks), sum(stack.total for stack in stacks))


def save(collection: Collection, edits: Sequence[Edit], seen: Sequence[Entry], insist: bool) -> list[Edit]:
    """Write what a form has changed, and give that as it now stands. A built-in card stays beside yours."""
    edits = [Edit(old, yours(new)) for old, new in edits if old is None or yours(old) != yours(new)]
    pairs = [(old if old and old.own else None, new) for old, new in edits]
    chosen = [entry for entry in collection.own() if isinstance(entry, SettingValue)]
    saved = collection.edit(*pairs, seen=[*seen, *chosen], insist=insist)
    return [Edit(edit.old, new) for edit, new in zip(edits, saved, strict=True)]


def supply(session: Session) -> None:
    """Give a game that is about to ask for a card what the collection has learned of it since it began."""
    if session.state.agenda[-1].answers or not (wanted := session.automaton.forms.wanted(session.state)):
        return
    cards = Collection(session.automaton).cards()
    for entry in wanted:
        known = cards.find(type(entry), entry.key, own=True)
        held = session.state.cards.find(type(entry), entry.key, own=True)
        if known and not adds_nothing(known, held or entry):
            try:
                session.edit_cards(held, known.over(held) if held else known, keep_said=True)
            except RivalError as error:
                session.notices.append(f"This game could not take your {entry.title}. {error}")


def drafts() -> dict[str, Any]:
    """What has been entered of each card that is not saved yet, by the name of its form."""
    return files.read_json(files.home() / "drafts.json")


def keep_draft(name: str, draft: object) -> None:
    """An empty one is forgotten. It is written at every key, so it does not wait for the disk."""
    known = drafts()
    if known.get(name) == (draft or None):
        return
    kept = {key: each for key, each in (known | {name: draft}).items() if each}
    # If this fails the card can still be finished, and saving it says what is wrong.
    with suppress(OSError), files.draft(files.home()) as fresh:
        fresh.write_text(json.dumps(kept), "utf-8")
        fresh.replace(files.home() / "drafts.json")
