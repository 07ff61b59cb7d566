"""Everything of the player's as one file, and merging any of Rival's files back in."""

import io
import json
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from rival.engine.errors import Refused, RivalError
from rival.engine.words import count, listing
from rival.games import registry
from rival.session import transfer
from rival.storage import backup as contents
from rival.storage import files, preferences
from rival.storage.ancestry import Report
from rival.storage.archive import FORMAT, MANIFEST, MARK, Archive
from rival.storage.packs import exchange
from rival.storage.packs.collection import Collection
from rival.storage.packs.loading import parse_pack
from rival.storage.packs.merging import counted
from rival.storage.preferences import Preferences
from rival.storage.saves import catalog
from rival.storage.saves.checking import check_rules
from rival.storage.saves.merging import GameFile, Merger, exported

Progress = Callable[[int, int], object]
"""Told how much is done, and of how much."""
_ONE_GAME = {
    "added": "Imported as game {}.",
    "updated": "That is your game {}, which now has all that the file holds. No line of play is lost.",
    "known": "You already have that game, as game {}. Nothing is added.",
    "deleted": "That is your game {}, which was deleted. It is back.",
}
_MANY_GAMES = {
    "added": "added",
    "updated": "brought up to date",
    "known": "already here",
    "deleted": "among the deleted games here",
}
_NOT_OURS = "is not a backup, an exported game or a pack of cards."
_REFUSALS = {
    "report": "is a play report, which Rival writes but cannot import.",
    "play log": "is a play log, which Rival writes but cannot import.",
    "save": "is a save, not an export. Make one from it with `rival export`.",
}


class Backup(NamedTuple):
    data: bytes
    message: str


class Imported(NamedTuple):
    message: str
    game: str | None = None
    """Its number, if the file was one game."""
    changes: Sequence[str] = ()
    conflicts: Sequence[str] = ()
    """What was changed on both devices, and where each version is kept."""

    @property
    def lines(self) -> list[str]:
        return [self.message, *self.conflicts, *self.changes]


def backup(progress: Progress = lambda done, total: None) -> Backup:
    plays, faults = list[str](), list[str]()
    rows = sorted([*catalog.list_games(), *catalog.list_games(deleted=True)], key=lambda row: int(row.id))
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as zipped:
        for done, row in enumerate(rows, 1):
            try:
                folder = "deleted" if catalog.is_deleted(row.id) else "games"
                zipped.writestr(f"{folder}/{row.id}.json", exported(row.id, faults))
                plays.append(row.play_id)
            except RivalError as error:
                faults.append(f"Game {row.id} is left out. {error}")
            progress(done, len(rows))
        for name in registry.GAMES:
            collection = Collection(registry.load(name))
            faults.extend(f"A card goes as it last was, or not at all. {each}" for each in collection.faults)
            text, history = exchange.outgoing(collection)
            if history.revisions:
                zipped.writestr(f"collection/{name}.toml", text)
                zipped.writestr(f"ancestry/{name}.json", json.dumps(history.revisions))
        zipped.writestr("preferences.json", preferences.outgoing())
        zipped.writestr(MANIFEST, json.dumps({"format": MARK, "version": FORMAT, "plays": plays}))
    data = file.getvalue()
    contents.packs(Archive(Path("The new backup"), data))  # What could not be read is never written.
    held = f"The backup holds {count(len(plays), 'game')}, your collection and your settings."
    return Backup(data, " ".join([held, *faults]))


def import_any(path: Path, progress: Progress = lambda done, total: None) -> Imported:
    """Merge a backup, an export or a pack. All of it is checked before any of it is stored."""
    kind, data = importable(path)
    report = Report([], [])
    if kind == "backup":
        return Imported(_merge_backup(Archive(path), report, progress), None, *report)
    if kind == "export":
        store = Merger(report).checked(GameFile(path, data))
        id, outcome = store()
        if catalog.is_deleted(id):  # Whoever imports this one game wants it.
            catalog.restore(id)
            outcome = "deleted"
        return Imported(_ONE_GAME[outcome].format(id), id, *report)
    pack = parse_pack(data, map(registry.load, registry.GAMES), path, with_collection=True)
    merged = Collection(registry.load(pack.game)).merge(pack.entries)
    kept = "New games will use them. A saved game keeps the cards that it has."
    return Imported(f"{merged} {kept}", None, pack.notes)


def check(path: Path) -> list[str]:
    """Make all the checks of an import, store nothing, and say what the file holds."""
    kind, data = importable(path)
    if kind == "backup":
        opened = Archive(path)
        for file in contents.games(opened):
            check_rules(file.parsed(), file.label)
        entries = sum(len(pack.history.cards) for pack in contents.packs(opened).values())
        contents.settings(opened)
        held = f"{count(len(opened.games), 'game')} and {count(entries, 'entry', 'entries')}"
        return [f"The backup is sound: {held} of a collection."]
    if kind == "export":
        check_rules(game := GameFile(path, data).parsed(), path)
        title = registry.GAMES[game.head.game].title
        return [f"The export is sound: {count(len(game.snapshots), 'step')} of {title}."]
    pack = parse_pack(data, map(registry.load, registry.GAMES), path)
    automaton = registry.load(pack.game)
    held = counted(automaton.kinds, pack.entries)
    return [*pack.notes, f"The pack is sound. For {automaton.title}, it holds: {held}."]


def importable(path: Path) -> tuple[transfer.Kind, bytes]:
    kind, data = transfer.read_file(path)
    if kind not in ("backup", "export", "pack"):
        raise Refused(f"{path} {_REFUSALS.get(kind, _NOT_OURS)}")
    return kind, data


def _merge_backup(opened: Archive, report: Report, progress: Progress) -> str:
    packs, settings, merger = contents.packs(opened), contents.settings(opened), Merger(report)
    stores, outcomes, total = [], Counter[str](), 2 * len(opened.games)
    for file in contents.games(opened):
        stores.append(merger.checked(file))
        progress(len(stores), total)
    for store in stores:
        id, outcome = store()
        outcomes["deleted" if outcome == "known" and catalog.is_deleted(id) else outcome] += 1
        progress(len(stores) + outcomes.total(), total)
    told = report.length
    for game, pack in packs.items():
        exchange.merge(Collection(registry.load(game)), pack.text, pack.history, report)
        report.conflicts.extend(f"A card of the backup cannot be read. {fault}" for fault in pack.faults)
    same = bool(packs) and told == report.length
    try:
        ours = Preferences.load()
        changes = ours.merge(settings)
        ours.save()
        report.changes.extend(changes)
    except OSError as error:
        report.conflicts.append(f"The settings could not be saved: {files.cause(error)}.")
    parts = [f"{outcomes[outcome]} {words}" for outcome, words in _MANY_GAMES.items() if outcomes[outcome]]
    games = f"Games: {listing(parts)}." if parts else "The backup holds no game."
    return f"{games} Your cards are up to date." if same else games
