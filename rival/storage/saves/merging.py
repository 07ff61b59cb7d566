"""A game on its way to another device, and back. One that is already here gains what it lacks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import Literal

from rival.engine.errors import RivalError
from rival.engine.words import quote
from rival.games import registry
from rival.storage.ancestry import History, Report
from rival.storage.saves import backups, catalog, export
from rival.storage.saves.checking import summary_of
from rival.storage.saves.database import Save, reading, writing
from rival.storage.saves.errors import Damaged
from rival.storage.saves.history import LABELS, Head, Snapshot, Stand, WholeGame, furthest, joined
from rival.storage.saves.snapshots import read_cards

Outcome = Literal["added", "updated", "known", "deleted"]
_FILES_KEPT = 8


def file_hash(data: bytes, deleted: bool) -> str:
    return blake2b(data, digest_size=12, person=bytes([deleted])).hexdigest()


def exported(id: str, deleted: bool = False) -> str:
    """A game's export. It is refused if an import would refuse its shape or size."""
    path = catalog.save_path(id, "deleted" if deleted else "games")
    with reading(path) as save:
        game = save.whole()
    before = game.head
    game.note_changes(deleted)
    text = export.write_export(game)
    if (hash := file_hash(text.encode(), deleted)) not in before.files:
        export.parse_export(text.encode(), f"The export of game {id}")
        # Unless this is saved, a later merge may see a conflict where there is none. That loses nothing.
        with suppress(RivalError), writing(path) as save:
            if save.head() == before:
                save.set_head(_having(game.head, hash))
    return text


class Merger:
    """Reads the folders once, however many games it stores."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._plays: dict[str, list[str]] = {}
        self.files: dict[str, str] = {}
        """The game that holds all of a file, by the file's hash."""
        for row in (*catalog.list_games(), *catalog.list_games(deleted=True)):
            self._plays.setdefault(row.play_id, []).append(row.id)
            self.files |= dict.fromkeys(() if row.problem else row.files, row.id)

    def find(self, theirs: WholeGame) -> tuple[str, WholeGame] | None:
        """The same play here, with its number."""
        for id in self._plays.get(theirs.head.play_id, ()):
            with suppress(RivalError):
                ours = self._read(id)
                if ours.keys[1] == theirs.keys[1]:
                    return id, ours
        return None

    def store(self, theirs: WholeGame, hash: str, deleted: bool) -> tuple[str, Outcome]:
        theirs.note_changes(deleted)
        outcome: Outcome = "added"
        if found := self.find(theirs):
            id, told = found[0], len(self._report.changes) + len(self._report.conflicts)
            deleted = self._merge(id, theirs, hash)
            outcome = "updated" if len(self._report.changes) + len(self._report.conflicts) > told else "known"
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

    def _read(self, id: str) -> WholeGame:
        try:
            with reading(catalog.path_of(id)) as save:
                return save.whole()
        except Damaged as damage:
            self._report.changes.append(backups.recover(id, damage))
        with reading(catalog.path_of(id)) as save:
            return save.whole()

    def _merge(self, id: str, theirs: WholeGame, hash: str) -> bool:
        """Gives whether the game now belongs among the deleted ones."""
        with writing(catalog.path_of(id)) as save:
            ours = save.whole()
            ours.note_changes(catalog.is_deleted(id))
            ids = _graft(save, theirs, {key: step for step, key in ours.keys.items()})
            histories = {part: History(ours.head.ancestry[part]) for part in (*LABELS, "stand")}
            for part, history in histories.items():
                history.take(theirs.head.ancestry[part])
            _order_strangers(histories["stand"], ours, theirs)
            stands = [Stand(*stand) for stand in histories["stand"].latest()]
            stand = furthest([each for each in stands if each.key in ids] or [ours.stand])
            head = _joined(ours.head, theirs.head, histories)
            if (cursor := ids[stand.key]) != head.cursor:
                head = head._replace(cursor=cursor, anchor=0, said=())
            if cursor == ids[theirs.stand.key] != ours.head.cursor:
                anchor = theirs.head.anchor and ids[theirs.keys[theirs.head.anchor]]
                head = head._replace(anchor=anchor, said=theirs.head.said)
            added = len(ids) - len(set(ours.keys.values()))
            if added or cursor != ours.head.cursor:
                head = _standing(save, head._replace(revision=head.revision + 1))
            save.set_head(_having(head, hash))
            parted = any(not save.leads_to(ids.get(each.key, 1), cursor) for each in stands)
        if parted and stands != [Stand(*stand) for stand in History(ours.head.ancestry["stand"]).latest()]:
            self._report.conflicts.append(
                f"Game {id} was played on in two places. It stands where it got furthest "
                f"({catalog.progress(head.summary)}), and the other line of play is in its Timeline."
            )
        elif cursor != ours.head.cursor:
            self._report.changes.append(f"Game {id} now stands at: {catalog.progress(head.summary)}.")
        elif added:
            self._report.changes.append(f"Game {id} has gained a line of play, in its Timeline.")
        self._tell_labels(id, ours.head, head, histories)
        self._report.changes.extend(_moved(id, catalog.is_deleted(id), stand.deleted))
        return stand.deleted

    def _tell_labels(self, id: str, before: Head, after: Head, histories: dict[str, History]) -> None:
        for label in LABELS:
            if (now := getattr(after, label)) == getattr(before, label):
                continue
            if now in histories[label].latest():
                self._report.changes.append(
                    f"The {label} of game {id} is now {quote(now) if now else 'empty'}."
                )
            else:
                self._report.conflicts.append(f"Game {id} got two {label}s, and keeps both: {quote(now)}.")


def _moved(id: str, was_deleted: bool, deleted: bool) -> Iterator[str]:
    if deleted and not was_deleted:
        yield f"Game {id} was deleted on the other device. Here too it is now among the deleted games."
    elif was_deleted and not deleted:
        yield f"Game {id} is back from the deleted games: the other device played or restored it."


def _fill(save: Save, game: WholeGame, hash: str) -> None:
    stored = _graft(save, game, {})
    ids = {id: stored[key] for id, key in game.keys.items()}
    head = game.head._replace(cursor=ids[game.head.cursor], anchor=ids.get(game.head.anchor, 0))
    save.set_head(_having(_standing(save, head), hash))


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


def _joined(ours: Head, theirs: Head, histories: dict[str, History]) -> Head:
    times: Sequence[float] = [head.seconds for head in (ours, theirs) if head.seconds is not None]
    return ours._replace(
        name=joined(histories["name"].latest()),
        note=joined(histories["note"].latest()),
        ancestry={part: history.revisions for part, history in histories.items()},
        version=max(ours.version, theirs.version),
        played=max(ours.played, theirs.played),
        seconds=max(times, default=None),
    )


def _standing(save: Save, head: Head) -> Head:
    """Make the head's step the one that the list of games sums up, and that Redo leads to."""
    automaton, snapshot = registry.load(head.game), save.snapshot(head.cursor)
    save.follow(save.line(head.cursor))
    cards = read_cards(automaton, save.cards(snapshot.step.cards))
    return head._replace(summary=summary_of(automaton, snapshot, cards))


def _having(head: Head, hash: str) -> Head:
    return head._replace(files=(*head.files[1 - _FILES_KEPT :], hash))
