"""A collection on its way into a backup, and a backup's collection on its way into this one."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from rival.engine.cards.entries import Entry, SettingValue
from rival.engine.errors import RivalError
from rival.engine.model import Model
from rival.engine.words import listing
from rival.storage import files
from rival.storage.ancestry import Report, Revisions
from rival.storage.packs import writer
from rival.storage.packs.collection import Collection
from rival.storage.packs.entries import read_contents
from rival.storage.packs.history import Card, CardHistory, Fields
from rival.storage.packs.merging import EARLIER, EntryId, counted, place


class _Kept(Model):
    """The history of the collection here."""

    versions: int = 0
    """The last of the file's versions that it has taken in."""
    revisions: Revisions[Fields | None] = Field(default_factory=dict)


def outgoing(collection: Collection) -> tuple[str, CardHistory]:
    """The pack and the history for a backup. A card with a fault goes as it last was."""
    history, versions = _caught_up(collection)
    _keep(collection, history, versions)
    if not collection.faults:
        return collection.text(), history
    return writer.appended(collection.heading, [card.entry for card in history.cards.values()]), history


def merge(collection: Collection, text: bytes, theirs: CardHistory, report: Report) -> None:
    title = collection.automaton.title
    if faults := collection.faults:
        advice = f"Your {title} cards are not merged: their file has a fault. Mend it, and import again."
        report.conflicts.extend([advice, *faults])
        return
    with collection.changing() as (_, changes):
        history, versions = _caught_up(collection)
        before = history.cards
        history.take(theirs.revisions)
        if not before and not collection.path.exists():
            files.write_atomically(collection.path, text)  # A new collection gets the comments too.
            held = counted(collection.automaton.kinds, collection.own())
            report.changes.append(f"Your {title} collection now holds: {held or 'nothing'}.")
        else:
            for old, new in _paired(history, before):
                if old and place(old.entry) not in history.cards:
                    changes[place(old.entry)] = new and new.entry  # It keeps its place and its comments.
                elif new and (old is None or old.entry != new.entry):
                    changes[place(new.entry)] = new.entry
                if new and new.rivals:
                    collection.set_aside(new.rivals)
                _tell(old and old.entry, new, report)
    _keep(collection, history, versions)


def _caught_up(collection: Collection) -> tuple[CardHistory, int]:
    """The history with every change made since it was last kept, by the app or by hand."""
    automaton = collection.automaton
    kept, history = _Kept(), CardHistory(automaton)
    with suppress(OSError, ValueError, RivalError):  # Without it, every version is read again.
        found = _Kept.model_validate_json(_path(collection).read_bytes())
        kept, history = found, CardHistory(automaton, found.revisions)
    held, begun, last = collection.own(), bool(history.revisions), kept.versions
    for number, data in collection.versions.after(kept.versions):
        contents, last = read_contents(automaton, data), number
        if not data:  # The file was lost there, which is no wish to delete its cards on every device.
            history, begun = CardHistory(automaton), False
        elif not contents.faults:
            history.note_entries(contents.entries.values(), begun)
    if not collection.path.exists():
        history = CardHistory(automaton)
    history.note_entries(held, begun, whole=not collection.faults)
    return history, last


def _keep(collection: Collection, history: CardHistory, versions: int) -> None:
    if history.revisions:
        data = _Kept(versions=versions, revisions=history.revisions).model_dump_json().encode()
        with suppress(OSError):  # A later merge may then see a conflict where there is none.
            files.write_atomically(_path(collection), data)


def _path(collection: Collection) -> Path:
    return collection.versions.folder / "ancestry.json"


def _paired(history: CardHistory, before: dict[EntryId, Card]) -> Iterator[tuple[Card | None, Card | None]]:
    """Each card that the merge has touched, as it was and as it is."""
    left = {card.heads[0]: card for card in before.values()}
    for card in history.cards.values():
        earlier = sorted(history.ancestors(*card.heads) & left.keys())
        old = left.pop(earlier[0]) if earlier else None
        if old is None or old.heads != card.heads:
            yield old, card
    yield from ((card, None) for card in left.values())


def _tell(old: Entry | None, card: Card | None, report: Report) -> None:
    if card is None:
        assert old
        report.changes.append(f"{_named(old)} was deleted on the other device.{_where(old, 'It')}")
    elif card.rivals:
        used = "The backup's" if old in card.rivals else "Yours"
        report.conflicts.append(
            f"{_named(old or card.entry)} was changed on both devices. {used} is in use "
            f"({_differences(card.entry, card.rivals[0])}).{_where(card.entry, 'The other')}"
        )
    elif card.deleted:
        report.conflicts.append(
            f"{_named(card.entry)} was deleted on one device and changed on the other, so it stays."
        )
    elif old is None:
        report.changes.append(f"{_named(card.entry)} is added.")
    elif old != card.entry:
        report.changes.append(f"{_named(old)} has changed: {_differences(card.entry, old)}.")


def _named(entry: Entry) -> str:
    return f'The setting "{entry.title}"' if isinstance(entry, SettingValue) else f'"{entry.title}"'


def _where(entry: Entry, subject: str) -> str:
    return "" if isinstance(entry, SettingValue) else f" {subject} is kept {EARLIER}."


def _differences(entry: Entry, other: Entry) -> str:
    """The parts that differ, with both values where they are short."""
    parts = []
    for key, value in entry:
        if key != "printed" and value != (was := getattr(other, key, None)):
            short = isinstance(value, int | str) and isinstance(was, int | str)
            parts.append(key.replace("_", " ") + (f" {value} in place of {was}" if short else ""))
    return listing(parts) or "wording"
