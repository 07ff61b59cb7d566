"""Storing a game from elsewhere. One that is already here gains what it lacks, and is not doubled."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from rival.engine.errors import RivalError
from rival.storage.saves import backups, catalog
from rival.storage.saves.database import Save, reading, writing
from rival.storage.saves.history import Head, Snapshot

Outcome = Literal["added", "updated", "restored", "known"]


class WholeGame(NamedTuple):
    head: Head
    snapshots: Sequence[Snapshot]
    """Each after its parent."""
    cards: Mapping[str, str]
    redone: frozenset[int]
    """The steps that redo takes."""


class Merger:
    """Reads the folders once, however many games it stores."""

    def __init__(self) -> None:
        self._places: dict[str, list[tuple[str, str]]] = {}
        for folder in ("games", "deleted"):
            for row in catalog.list_games(deleted=folder == "deleted"):
                if not row.problem:
                    self._places.setdefault(row.play_id, []).append((row.id, folder))

    def store(self, game: WholeGame, deleted: bool = False) -> tuple[str, Outcome]:
        id, folder = self._find(game)
        outcome: Outcome
        if not id:
            id, folder, outcome = catalog.create(lambda save: _fill(save, game)), "games", "added"
            self._places.setdefault(game.head.play_id, []).append((id, "deleted" if deleted else folder))
        else:
            with writing(catalog.save_path(id, folder)) as save:
                outcome = "updated" if _graft(save, game) else "known"
        if folder == "deleted" and not deleted:
            catalog.restore(id)
            self._places[game.head.play_id].insert(0, (id, "games"))
            outcome = "restored"
        if outcome == "added" and deleted:
            catalog.delete(id)
        elif outcome != "known":
            with suppress(RivalError):  # The next backup is tried, and reported, once the game is played.
                backups.back_up(id)
        return id, outcome

    def _find(self, game: WholeGame) -> tuple[str, str]:
        for id, folder in self._places.get(game.head.play_id, ()):
            with suppress(RivalError), reading(catalog.save_path(id, folder)) as save:
                if _alike(save.snapshot(1), game.snapshots[0]):
                    return id, folder
        return "", ""


def _fill(save: Save, game: WholeGame) -> None:
    save.set_head(game.head)
    for hash, cards in game.cards.items():
        save.add_cards(hash, cards)
    for snapshot in game.snapshots:
        save.add(snapshot)
    save.follow([step for step, _ in game.snapshots if step.id in game.redone])
    save.follow(save.line(game.head.cursor))


def _graft(save: Save, game: WholeGame) -> bool:
    """Add the steps that the save lacks as further lines of play, and say whether anything changed."""
    ids, added = {0: 0}, []
    for snapshot in game.snapshots:
        step = snapshot.step
        siblings = (save.snapshot(sibling.id) for sibling in save.children(ids[step.parent]))
        twin = next((sibling for sibling in siblings if _alike(sibling, snapshot)), None)
        ids[step.id] = twin.step.id if twin else save.last_id() + 1
        if twin is None:
            added.append(step._replace(id=ids[step.id], parent=ids[step.parent]))
            save.add_cards(step.cards, game.cards[step.cards])
            save.add(snapshot._replace(step=added[-1]))
    ours = save.head()
    theirs = game.head._replace(cursor=ids[game.head.cursor], anchor=ids[game.head.anchor])
    head = _joined(ours, theirs)
    if head == ours and not added:
        return False
    save.follow([step for step in added if not save.next(step.parent)])
    save.follow(save.line(head.cursor))
    save.set_head(head._replace(revision=ours.revision + 1))
    return True


def _joined(ours: Head, theirs: Head) -> Head:
    """The game stands where it was last played."""
    head = theirs if theirs.played > ours.played else ours
    note = ours.note
    if theirs.note not in note:
        note = theirs.note if note in theirs.note else f"{note} / {theirs.note}"
    version = max(ours.version, theirs.version)
    return head._replace(name=ours.name or theirs.name, note=note, version=version, revision=ours.revision)


def _alike(one: Snapshot, other: Snapshot) -> bool:
    same_deed = all(
        getattr(one.step, key) == getattr(other.step, key) for key in ("doing", "answer", "cards")
    )
    return same_deed and bool(json.loads(one.state) == json.loads(other.state))
