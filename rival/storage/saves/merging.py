"""A game on its way to another device, and back. One that is already here gains what it lacks."""

import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Literal, NamedTuple

from rival.engine.errors import RivalError
from rival.engine.words import quote
from rival.storage.ancestry import History, Report
from rival.storage.saves import backups, catalog, export
from rival.storage.saves.checking import check_rules, summed_up
from rival.storage.saves.database import Save, writing
from rival.storage.saves.history import LABELS, Head, Snapshot, Stand, WholeGame, furthest, joined

Outcome = Literal["added", "updated", "known", "deleted"]
_FILES_KEPT = 8


class GameFile(NamedTuple):
    """An export, alone or in a backup."""

    label: Path | str
    data: bytes
    deleted: bool = False

    def parsed(self) -> WholeGame:
        return export.parse_export(self.data, self.label)


def file_hash(data: bytes, deleted: bool = False) -> str:
    return blake2b(data, digest_size=12, person=bytes([deleted])).hexdigest()


def exported(id: str, notices: list[str]) -> str:
    """A game's export. It is refused if an import would refuse its shape or size."""
    game, deleted = backups.read_whole(id, notices), catalog.is_deleted(id)
    before = game.head
    game.note_changes(deleted)
    text = export.write_export(game)
    if (hash := file_hash(text.encode(), deleted)) not in before.files:
        export.parse_export(text.encode(), f"The export of game {id}")
        # Unless this is saved, a later merge may see a conflict where there is none. That loses nothing.
        with suppress(RivalError), writing(catalog.path_of(id)) as save:
            if save.head() == before:
                save.set_head(_having(game.head, hash))
    return text


class Merger:
    """Reads the folders once, however many games it stores."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._plays: dict[str, list[str]] = {}
        self._files: dict[str, str] = {}
        """The game that holds all of a file, by the file's hash."""
        for row in (*catalog.list_games(), *catalog.list_games(deleted=True)):
            self._plays.setdefault(row.play_id, []).append(row.id)
            self._files |= dict.fromkeys(() if row.problem else row.files, row.id)

    def checked(self, file: GameFile) -> Callable[[], tuple[str, Outcome]]:
        """Check what is new in a file against the rules. Gives the function that stores it."""
        hash, deleted = file_hash(file.data, file.deleted), file.deleted
        if id := self._files.get(hash):
            return lambda: (id, "known")
        found = self._find(theirs := file.parsed())
        check_rules(theirs, file.label, set(found[1].keys.values()) if found else ())
        theirs.note_changes(deleted)
        # It waits compressed, since a large backup would not fit in a phone's memory.
        waiting = zlib.compress(pickle.dumps(theirs), 1)
        return lambda: self._store(pickle.loads(zlib.decompress(waiting)), hash, deleted)

    def _find(self, theirs: WholeGame) -> tuple[str, WholeGame] | None:
        """The same play here, with its number."""
        for id in self._plays.get(theirs.head.play_id, ()):
            with suppress(RivalError):
                ours = backups.read_whole(id, self._report.changes)
                if ours.keys[1] == theirs.keys[1]:
                    return id, ours
        return None

    def _store(self, theirs: WholeGame, hash: str, deleted: bool) -> tuple[str, Outcome]:
        outcome: Outcome = "added"
        if found := self._find(theirs):
            id, told = found[0], self._report.length
            deleted = self._merge(id, theirs, hash)
            outcome = "updated" if self._report.length > told else "known"
        else:
            id = catalog.create(lambda save: _fill(save, theirs, hash))
            self._plays.setdefault(theirs.head.play_id, []).append(id)
        if catalog.is_deleted(id) and not deleted:
            catalog.restore(id)
        if not catalog.is_deleted(id):
            with suppress(RivalError):  # The next backup is tried, and reported, once the game is played.
                backups.back_up(id)
            if deleted:
                catalog.delete(id)
        return id, outcome

    def _merge(self, id: str, theirs: WholeGame, hash: str) -> bool:
        """Gives whether the game now belongs among the deleted ones."""
        was_deleted = catalog.is_deleted(id)
        with writing(catalog.path_of(id)) as save:
            ours, last_id = save.whole(), save.last_id()
            ours.note_changes(was_deleted)
            ids = _graft(save, theirs, {key: step for step, key in ours.keys.items()})
            head = _joined(ours, theirs)
            stands = [Stand(*each) for each in History(head.ancestry["stand"]).latest()]
            stand = furthest([each for each in stands if each.key in ids] or [ours.stand])
            moved, grown = ids[stand.key] != head.cursor, save.last_id() > last_id
            if moved:
                head = _moved_to(head, stand.key, theirs, ids)
            if moved or grown:
                head = summed_up(save, head._replace(revision=head.revision + 1))
            save.set_head(_having(head, hash))
            parted = any(not save.leads_to(ids.get(each.key, 1), head.cursor) for each in stands)
        changes, conflicts = self._report
        if parted and grown:
            conflicts.append(
                f"Game {id} was played on in two places. It stands where it got furthest "
                f"({catalog.progress(head.summary)}), and the other line of play is in its Timeline."
            )
        elif moved:
            changes.append(f"Game {id} now stands at: {catalog.progress(head.summary)}.")
        elif grown:
            changes.append(f"Game {id} has gained a line of play, in its Timeline.")
        if stand.deleted and not was_deleted:
            changes.append(
                f"Game {id} was deleted on the other device, so it is among the deleted games here."
            )
        elif was_deleted and not stand.deleted:
            changes.append(
                f"Game {id} is back from the deleted games: the other device played or restored it."
            )
        self._tell_labels(id, ours.head, head)
        return stand.deleted

    def _tell_labels(self, id: str, before: Head, after: Head) -> None:
        for label in LABELS:
            if (now := getattr(after, label)) == getattr(before, label):
                continue
            if now in History(after.ancestry[label]).latest():
                self._report.changes.append(
                    f"The {label} of game {id} is now {quote(now) if now else 'empty'}."
                )
            else:
                self._report.conflicts.append(f"Game {id} got two {label}s, and keeps both: {quote(now)}.")


def _fill(save: Save, game: WholeGame, hash: str) -> None:
    head = _moved_to(game.head, game.keys[game.head.cursor], game, _graft(save, game, {}))
    save.set_head(_having(summed_up(save, head), hash))


def _moved_to(head: Head, key: str, theirs: WholeGame, ids: dict[str, int]) -> Head:
    """Where the other device stands, its list of what to put back comes along."""
    if key != theirs.keys[theirs.head.cursor]:
        return head._replace(cursor=ids[key], anchor=0, said=())
    anchor = ids[theirs.keys[theirs.head.anchor]] if theirs.head.anchor else 0
    return head._replace(cursor=ids[key], anchor=anchor, said=theirs.head.said)


def _graft(save: Save, game: WholeGame, ids: dict[str, int]) -> dict[str, int]:
    """Add the steps whose keys are not among the `ids`, and give the id of every key."""
    added = []
    for step, state in game.snapshots:
        if game.keys[step.id] not in ids:
            ids[game.keys[step.id]] = id = save.last_id() + 1
            stored = step._replace(id=id, parent=step.parent and ids[game.keys[step.parent]])
            save.add_cards(step.cards, game.cards[step.cards])
            save.add(Snapshot(stored, state))
            if game.nexts.get(step.parent) == step.id:
                added.append(stored)
    save.follow([step for step in added if not save.next(step.parent)])
    return ids


def _order_strangers(stands: History, ours: WholeGame, theirs: WholeGame) -> None:
    """Copies from before format 3 share no history. But one that has been where the other stands is later."""
    if ours.head.ancestry["stand"].keys() & theirs.head.ancestry["stand"].keys():
        return
    for later, earlier in ((ours, theirs), (theirs, ours)):
        passed = earlier.stand.key in later.keys.values() and later.stand.key not in earlier.keys.values()
        if passed and not earlier.stand.finished:
            stands.add(later.stand, stands.heads())


def _joined(ours: WholeGame, theirs: WholeGame) -> Head:
    """Our head with both histories, and with the name and the note that those come to."""
    heads = ours.head, theirs.head
    histories = {part: History(revisions) for part, revisions in ours.head.ancestry.items()}
    for part, history in histories.items():
        history.take(theirs.head.ancestry[part])
    _order_strangers(histories["stand"], ours, theirs)
    return ours.head._replace(
        name=joined(histories["name"].latest()),
        note=joined(histories["note"].latest()),
        ancestry={part: history.revisions for part, history in histories.items()},
        version=max(head.version for head in heads),
        played=max(head.played for head in heads),
        seconds=max((head.seconds for head in heads if head.seconds is not None), default=None),
    )


def _having(head: Head, hash: str) -> Head:
    return head._replace(files=(*head.files[1 - _FILES_KEPT :], hash))
