"""Everything of the player's as one file, and merging any of Rival's files back in."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from rival.engine.errors import RivalError
from rival.engine.words import count, listing, quote
from rival.games import registry
from rival.session import transfer
from rival.session.core import Session
from rival.storage import archive, files
from rival.storage.packs.collection import Collection
from rival.storage.packs.loading import Pack, parse_pack, read_pack
from rival.storage.preferences import Preferences
from rival.storage.saves import catalog, export
from rival.storage.saves.database import reading
from rival.storage.saves.errors import Damaged
from rival.storage.saves.merging import Merger, Outcome

Progress = Callable[[int, int], object]
"""Told how much is done, and of how much."""
_ONE_GAME: dict[Outcome, str] = {
    "added": "Imported as game {}.",
    "updated": "That is your game {}, which now has all that the file holds. No line of play is lost.",
    "restored": "That is your game {}, which was deleted. It is back.",
    "known": "You already have that game, as game {}. Nothing is added.",
}
_MANY_GAMES: dict[Outcome, str] = {
    "added": "added",
    "updated": "brought up to date",
    "restored": "brought back from the deleted games",
    "known": "already here",
}


class Backup(NamedTuple):
    data: bytes
    message: str


class Imported(NamedTuple):
    message: str
    game: str | None = None
    """Its number, if the file was one game."""


class _Contents(NamedTuple):
    games: list[archive.Member]
    packs: list[tuple[Pack, bytes]]
    preferences: dict[str, object]


def backup(progress: Progress | None = None) -> Backup:
    plays: list[str] = []
    faults: list[str] = []

    def members() -> Iterator[tuple[str, str]]:
        rows = [("games", row) for row in catalog.list_games()]
        rows += [("deleted", row) for row in catalog.list_games(deleted=True)]
        for done, (folder, row) in enumerate(sorted(rows, key=lambda pair: int(pair[1].id)), 1):
            try:
                yield f"{folder}/{row.id}.json", _exported(row.id, folder, faults)
                plays.append(row.play_id)
            except RivalError as error:
                faults.append(f"Game {row.id} is left out. {error}")
            if progress:
                progress(done, len(rows))
        for name in registry.GAMES:
            collection = Collection(registry.load(name))
            faults.extend(f"A card is left out. {problem}" for problem in collection.problems)
            if collection.own():
                yield f"collection/{name}.toml", collection.text()
        yield "preferences.json", json.dumps(asdict(Preferences.load()))

    data = archive.packed(members(), plays)
    held = f"The backup holds {count(len(plays), 'game')}, your collection and your settings."
    return Backup(data, " ".join([held, *faults]))


def import_any(path: Path, progress: Progress | None = None) -> Imported:
    """Merge a backup, an export or a pack. All of it is checked before any of it is stored."""
    if archive.is_archive(path):
        return Imported(_merge_backup(path, progress))
    if export.is_export(path):
        id, outcome = Merger().store(transfer.check_export(path))
        return Imported(_ONE_GAME[outcome].format(id), id)
    pack = read_pack(path, map(registry.load, registry.GAMES), with_collection=True)
    merged = Collection(registry.load(pack.game)).merge(pack.entries)
    kept = "New games will use them. A saved game keeps the cards that it has."
    return Imported("\n".join([*pack.notes, merged.message, kept]))


def check_backup(path: Path) -> str:
    with archive.opened(path) as opened:
        games, packs, _ = _checked(opened, None)
    entries = count(sum(len(pack.entries) for pack, _ in packs), "entry", "entries")
    return f"The backup is sound: {count(len(games), 'game')} and {entries} of a collection."


def _exported(id: str, folder: str, notices: list[str]) -> str:
    try:
        with reading(catalog.save_path(id, folder)) as save:
            return export.write_export(save)
    except Damaged:
        session = Session.open(id, playing=False)
        try:
            return transfer.exported(session)
        except RivalError:  # Damage to an old step is mended only when it is met.
            return transfer.exported(session)
        finally:
            notices += session.notices


def _checked(opened: archive.Archive, progress: Progress | None) -> _Contents:
    games = [member for member in opened.members if member.section in ("games", "deleted")]
    for done, member in enumerate(games, 1):
        transfer.check_rules(
            export.parse_export(opened.read(member.name), _label(opened, member)), _label(opened, member)
        )
        if progress:
            progress(done, 2 * len(games))
    contents = _Contents(games, [], {})
    for member in opened.members:
        if member.section == "collection":
            text = opened.read(member.name)
            pack = parse_pack(text, map(registry.load, registry.GAMES), _label(opened, member), whole=False)
            contents.packs.append((pack, text))
        elif member.section == "preferences":
            try:
                contents.preferences.update(json.loads(opened.read(member.name)))
            except (ValueError, TypeError, RecursionError):
                raise export.bad(opened.path, f"{quote(member.name)} is damaged.") from None
    return contents


def _merge_backup(path: Path, progress: Progress | None) -> str:
    outcomes: Counter[Outcome] = Counter()
    with archive.opened(path) as opened:
        games, packs, preferences = _checked(opened, progress)
        merger = Merger()
        # Each game is read a second time, since a large backup would not fit in a phone's memory.
        for done, member in enumerate(games, len(games) + 1):
            found = export.parse_export(opened.read(member.name), _label(opened, member))
            outcomes[merger.store(transfer.whole_game(found), deleted=member.section == "deleted")[1]] += 1
            if progress:
                progress(done, 2 * len(games))
    parts = [f"{outcomes[outcome]} {words}" for outcome, words in _MANY_GAMES.items() if outcomes[outcome]]
    told = [f"Games: {listing(parts)}." if parts else "The backup holds no game."]
    told += [Collection(registry.load(pack.game)).restore(text, pack.entries) for pack, text in packs]
    try:
        Preferences.adopt(preferences)
    except OSError as error:
        told.append(f"The settings could not be saved: {files.cause(error)}.")
    return " ".join(told)


def _label(opened: archive.Archive, member: archive.Member) -> str:
    return f"{opened.path} (at {member.name})"
