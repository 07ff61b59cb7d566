"""The front ends' door to the player's own cards, in the collection and ahead of a game's need."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Entry, SettingValue
from rival.engine.cards.forms import Edit, Wanted
from rival.engine.errors import RivalError
from rival.session.core import Session
from rival.storage.packs.collection import Collection, Earlier
from rival.storage.packs.merging import Conflict, EntryId, adds_nothing, place

__all__ = ["Collection", "Conflict", "Earlier", "due", "progress", "put_off", "save", "teach"]

_SETTLED: WeakKeyDictionary[Session, set[EntryId]] = WeakKeyDictionary()
"""The cards that the player has left for each open game to ask about itself."""


class Entered(NamedTuple):
    done: int
    total: int


def progress(automaton: Automaton[Any]) -> Entered:
    """How far "Enter my cards" has come."""
    stacks = automaton.forms.stacks(Collection(automaton).cards())
    return Entered(sum(stack.done for stack in stacks), sum(stack.total for stack in stacks))


def save(collection: Collection, edits: Sequence[Edit], seen: Sequence[Entry], insist: bool) -> list[Edit]:
    """Write what a form has changed, and give that as it now stands. A built-in card stays beside yours."""
    edits = [Edit(old, _yours(new)) for old, new in edits if old is None or _yours(old) != _yours(new)]
    pairs = [(old if old and old.own else None, new) for old, new in edits]
    chosen = [entry for entry in collection.own() if isinstance(entry, SettingValue)]
    saved = collection.edit(*pairs, seen=[*seen, *chosen], insist=insist)
    return [Edit(edit.old, new) for edit, new in zip(edits, saved, strict=True)]


def due(session: Session) -> Wanted | None:
    """The next card to ask for. One that the collection has learned since the game began is simply taken."""
    while wanted := next(
        (each for each in _wanted(session) if place(each.entry) not in _settled(session)), None
    ):
        known = Collection(session.automaton).cards().find(type(wanted.entry), wanted.entry.key, own=True)
        held = _held(session, wanted.entry)
        if known is None or (held and adds_nothing(known, held)):
            return wanted
        _apply(session, known.over(held) if held else known)
    return None


def teach(session: Session, wanted: Wanted, entry: Entry) -> None:
    """Keep a card in the collection and in the game. What it still lacks is left for the game to ask."""
    if entry != wanted.entry or _held(session, entry) is None:
        try:
            notice = Collection(session.automaton).learn(entry)
        except RivalError as error:
            notice = f"This game knows it, but your collection was not updated. {error}"
        if notice:
            session.notices.append(notice)
        _apply(session, entry)
    if any(place(each.entry) == place(entry) for each in _wanted(session)):
        put_off(session, wanted)


def put_off(session: Session, wanted: Wanted) -> None:
    _settled(session).add(place(wanted.entry))


def _apply(session: Session, entry: Entry) -> None:
    held = _held(session, entry)
    try:
        session.edit_cards(held, entry, keep_said=True)
    except RivalError as error:
        session.notices.append(f"This game could not take your {entry.title}. {error}")
    if _held(session, entry) == held:
        _settled(session).add(place(entry))


def _wanted(session: Session) -> Sequence[Wanted]:
    return session.automaton.forms.wanted(session.state) if session.prompt else ()


def _settled(session: Session) -> set[EntryId]:
    return _SETTLED.setdefault(session, set())


def _held(session: Session, entry: Entry) -> Entry | None:
    held: Entry | None = session.state.cards.find(type(entry), entry.key, own=True)
    return held


def _yours(entry: Entry) -> Entry:
    return entry.model_copy(update={"source": "yours"})
