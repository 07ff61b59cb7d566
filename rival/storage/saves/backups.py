"""Automatic backups, and mending a damaged save from its backup and whatever of it can still be read."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from rival.engine.errors import RivalError
from rival.engine.words import count
from rival.storage.files import draft, home, sync, write_atomically
from rival.storage.saves.catalog import find, path_of, save_path
from rival.storage.saves.checking import summed_up
from rival.storage.saves.database import HEADER_SIZE, Save, copy, reading, writing
from rival.storage.saves.errors import Damaged, saving
from rival.storage.saves.history import Head, SavedStep, Snapshot, WholeGame

T = TypeVar("T")


def back_up(id: str) -> None:
    """Replace a game's backup. A damaged save raises instead, and the good backup stays."""
    with saving(folder := home() / "backups"), draft(folder) as path:
        copy(save_path(id), path)
        with reading(path) as save:
            save.verify()
        sync(path)
        path.replace(save_path(id, "backups"))


def read_whole(id: str, notices: list[str]) -> WholeGame:
    """A game or a deleted one, mended first if it is damaged."""
    try:
        with reading(path_of(id)) as save:
            return save.whole()
    except Damaged as damage:
        notices.append(recover(id, damage))
    with reading(path_of(id)) as save:
        return save.whole()


def recover(id: str, damage: Damaged) -> str:
    """Rebuild a damaged save, keep the damaged file, and say what was lost."""
    path, backup = find(id), save_path(id, "backups")
    with saving(path), draft(path.parent) as patched:
        # With a sound header, and its page count left to the file's size, all that follows may be readable.
        with suppress(OSError):
            header = backup.read_bytes()[:HEADER_SIZE]
            if _read(Save.head, backup) and not _read(Save.head, path):
                patched.write_bytes(header[:28] + bytes(4) + header[32:] + path.read_bytes()[HEADER_SIZE:])
        return _rebuild(id, damage, patched if _read(Save.head, patched) else path)


def _rebuild(id: str, damage: Damaged, path: Path) -> str:
    backup = save_path(id, "backups")
    last_head, backup_head = _read(Save.head, path), _read(Save.head, backup)
    head = last_head or backup_head
    steps, cards = _salvage(path, backup)
    if head is None or not steps:
        raise RivalError(
            f"{damage} It has no usable backup. The file is untouched, and other games are safe."
        )
    if last_head and head.cursor in steps:
        stop, lost = steps[head.cursor], "Nothing on your line of play was lost."
    else:
        stop = steps[max(steps)]
        if backup_head and stop.step.id <= (_read(Save.last_id, backup) or 0):
            stop = steps.get(backup_head.cursor, stop)
        head, lost = head._replace(anchor=0), _loss(path, last_head, stop.step, backup_head)
    if head.anchor not in steps:
        head = head._replace(anchor=0, said=())
    # A revision that no open window can be holding.
    head = head._replace(cursor=stop.step.id, revision=max(head.revision + 1, time.time_ns() // 1000))
    # Lost steps may come back with an import, and falling back is no move for other devices to follow.
    head = head._replace(files=(), amends=(), ancestry={**head.ancestry, "stand": {}})
    with draft(home() / "games") as mended:
        with writing(mended, new=True) as save:
            for step in steps.values():
                save.add_cards(step.step.cards, cards[step.step.cards])
                save.add(step)
            save.follow([step.step for step in steps.values()])
            save.set_head(summed_up(save, head))
        kept = _keep(id, save_path(id)) if save_path(id).exists() else None
        mended.replace(save_path(id))
    if kept is None:
        return f"The save of game {id} was missing, and is back from its backup. {lost}"
    return (
        f"The save of game {id} was damaged ({damage.cause}) and has been rebuilt"
        f"{' from its backup' if backup_head else ''}. {lost} The damaged file is kept as {kept}."
    )


def _salvage(*sources: Path) -> tuple[dict[int, Snapshot], dict[str, str]]:
    """Every step that either file can give whole, with its cards and all the steps before it."""
    steps: dict[int, Snapshot] = {}
    cards: dict[str, str] = {}
    id = misses = 0
    while misses < 50:
        id, misses = id + 1, misses + 1
        step = _read(partial(Save.snapshot, id=id), *sources)
        if step is None:
            continue
        misses, hash = 0, step.step.cards
        if found := cards.get(hash) or _read(partial(Save.cards, hash=hash), *sources):
            cards[hash] = found
            if step.step.parent in steps or step.step.number == 0:
                steps[id] = step
    return steps, cards


def _loss(path: Path, head: Head | None, stop: SavedStep, backup: Head | None) -> str:
    place = ", ".join(filter(None, (f"step {stop.number}", stop.chapter, stop.scene)))
    last = _read(lambda save: save.step(head.cursor), path) if head else None
    if last and last.number > stop.number:
        return f"It is back at {place}: {count(last.number - stop.number, 'later step')} could not be kept."
    if backup and backup.cursor == stop.id:
        place += time.strftime(", backed up on %Y-%m-%d at %H:%M", time.localtime(backup.played))
    return f"It is at {place}. Anything played after that is lost."


def _keep(id: str, path: Path) -> Path:
    kept = home() / "damaged" / f"{id}-{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 1000_000}.sqlite"
    write_atomically(kept, path.read_bytes())
    # The damaged file's journal must not be played back into the mended one.
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").replace(f"{kept}-journal")
    return kept


def _read(get: Callable[[Save], T], *sources: Path) -> T | None:
    """What the first file that can be read has to give."""
    for source in sources:
        with suppress(Damaged), reading(source) as save:
            return get(save)
    return None
