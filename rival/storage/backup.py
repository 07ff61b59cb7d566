"""What a backup holds, read and checked, and what one would lose if another took its place."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import TypeAdapter

from rival.engine.errors import RivalError
from rival.engine.words import quote
from rival.games import registry
from rival.storage.ancestry import History, Revisions
from rival.storage.archive import Archive
from rival.storage.packs.decoding import PackError
from rival.storage.packs.entries import read_contents
from rival.storage.packs.history import CardHistory, Fields
from rival.storage.preferences import CHOICES, Preferences
from rival.storage.saves import export
from rival.storage.saves.history import LABELS, WholeGame, joined
from rival.storage.saves.merging import GameFile, file_hash

_CARD_REVISIONS = TypeAdapter(Revisions[Fields | None])


class Pack(NamedTuple):
    text: bytes
    history: CardHistory
    """Up to the text, even if that was edited by hand or has come with no history."""
    faults: list[str]
    """The cards that an earlier release read and this one does not."""


def games(archive: Archive) -> Iterator[GameFile]:
    for name in archive.games:
        yield GameFile(archive.label(name), archive.read(name), name.startswith("deleted/"))


def packs(archive: Archive) -> dict[str, Pack]:
    found = {}
    for name in archive.collections:
        if name not in registry.GAMES:
            raise export.bad(archive.path, f"It has cards of {quote(name)}, which this Rival does not play.")
        automaton, pack, ancestry = registry.load(name), f"collection/{name}.toml", f"ancestry/{name}.json"
        contents = read_contents(automaton, text := archive.read(pack))
        if contents.faults and archive.version > 1:
            raise PackError(contents.faults, archive.label(pack))
        try:
            history = CardHistory(automaton, _CARD_REVISIONS.validate_python(archive.table(ancestry)))
        except (ValueError, RivalError, RecursionError):
            raise archive.damaged(ancestry) from None
        history.note_entries(contents.entries.values(), unique=False)
        found[name] = Pack(text, history, [fault.worded(pack) for fault in contents.faults])
    return found


def settings(archive: Archive) -> Preferences:
    return Preferences.read(archive.table("preferences.json"))


def lost_from_backup(old: Archive, new: Archive) -> Iterator[str]:
    """What only the old one holds. A card or a name that was since changed or deleted does not count."""
    hashes = {file_hash(file.data) for file in games(new)}
    names = dict(zip(new.plays, new.games, strict=True))
    for file in games(old):
        if file_hash(file.data) not in hashes:
            whole = file.parsed()
            if (name := names.get(whole.head.play_id)) is None:
                yield "a game that is not here"
            else:
                yield from lost_from_game(whole, export.parse_export(new.read(name), new.path))
    ours = packs(new)
    for name, (_, history, faults) in packs(old).items():
        if faults:
            yield "a card that this Rival cannot read"
        for card in history.cards.values():
            held = (history.value(head) for head in card.heads if history.value(head))
            if name not in ours or not all(map(ours[name].history.has_had, held)):
                yield f"a card that is not here, {quote(card.entry.title)}"
    if old.version == 1:  # It cannot tell a chosen setting from the default of its day.
        return
    theirs, known = settings(old), settings(new)
    for name in CHOICES:
        if not set(theirs.history(name).latest()) <= set(known.history(name).values()):
            yield f"another choice for the setting {quote(name)}"


def lost_from_game(old: WholeGame, new: WholeGame) -> Iterator[str]:
    if old.head.play_id != new.head.play_id:
        yield "another game"
    elif not set(old.keys.values()) <= set(new.keys.values()):
        yield "steps of a game that are not here"
    for label in LABELS:
        known = History(new.head.ancestry[label]).values()
        if len(joined([*known, getattr(old.head, label)])) > len(joined(known)):
            yield f"a game's {label} that is not here"
