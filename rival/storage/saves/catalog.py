"""The folder of saved games: numbering, listing, renaming, and deleting with a way back."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rival.engine.automaton import Summary
from rival.engine.errors import Refused, RivalError
from rival.engine.words import clean, quote
from rival.games import registry
from rival.storage.files import draft, home, locked, matching, move, write_atomically
from rival.storage.saves.database import Save, reading, writing
from rival.storage.saves.errors import Damaged, Newer, saving
from rival.storage.saves.history import Head, play_id

NAME_LENGTH = 60
NOTE_LENGTH = 500
_SUFFIX = ".sqlite"
_DRAFT_SECONDS = 3600
_DAMAGED, _MISSING = "Damaged: open it to recover", "Missing: open it to recover"


class SavedGame(NamedTuple):
    """A row of the list of games."""

    id: str
    game: str
    name: str
    summary: Summary
    played: float
    """Seconds since the epoch."""
    problem: str = ""
    created: float = 0
    seconds: float | None = None
    note: str = ""
    begun: bool = True
    """It has had an answer."""
    files: tuple[str, ...] = ()

    @property
    def play_id(self) -> str:
        return play_id(self.game, self.created)

    @property
    def recoverable(self) -> bool:
        """Its save is damaged or missing, and opening it would rebuild it from its backup."""
        return self.problem in (_DAMAGED, _MISSING) and bool(self.game)

    @property
    def minutes(self) -> int | None:
        return None if self.seconds is None else round(self.seconds / 60)

    @property
    def duration(self) -> str:
        if self.minutes is None:
            return ""
        hours, minutes = divmod(self.minutes, 60)
        return f"{hours} h {minutes} min" if hours else f"{minutes} min"

    @property
    def title(self) -> str:
        return registry.GAMES[self.game].title if self.game in registry.GAMES else self.game

    @property
    def date(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.played))

    @property
    def progress(self) -> str:
        return self.problem or progress(self.summary)


def progress(summary: Summary) -> str:
    if summary.result is None:
        return ", ".join(filter(None, (summary.chapter, summary.scene)))
    scores = [str(score) for score in (summary.score, summary.opponent_score) if score is not None]
    return f"{summary.result.capitalize()} {' to '.join(scores)}".strip()


def save_path(id: str, folder: str = "games") -> Path:
    """The file of a game among the "games", the "backups" or the "deleted"."""
    if not _is_id(id):
        raise Refused(f"{quote(id)} is not a game's number. `rival list` shows the numbers.")
    return home() / folder / f"{id}{_SUFFIX}"


def is_deleted(id: str) -> bool:
    return os.path.exists(save_path(id, "deleted")) and not os.path.exists(save_path(id))


def path_of(id: str) -> Path:
    return save_path(id, "deleted" if is_deleted(id) else "games")


def find(id: str) -> Path:
    path = save_path(id)
    if os.path.exists(path):
        return path
    if os.path.exists(save_path(id, "deleted")):
        raise Refused(f"Game {id} was deleted. `rival restore {id}` brings it back.")
    if os.path.exists(save_path(id, "backups")):
        return path  # Opening it rebuilds it.
    raise Refused(f"There is no game {id}. `rival list` shows your games.")


def last_played() -> str | None:
    id = _noted()
    if _is_id(id) and (os.path.exists(save_path(id)) or id in _missing()):
        return id
    return max(_ids("games"), key=lambda id: _changed(save_path(id)), default=None)


def to_continue() -> str | None:
    """The game last played. One that was left before its first answer gives way to any that was begun."""
    id = last_played()
    if id is None or _row(id, "games").begun:
        return id
    return next((game.id for game in list_games() if game.begun), id)


def note_played(id: str) -> None:
    if _noted() != id:
        with suppress(OSError, RivalError):  # Without the note, the newest file is taken.
            write_atomically(home() / "last-game", id.encode())


def create(fill: Callable[[Save], None]) -> str:
    """Store a new game under a number that no game has had."""
    _sweep()
    with saving(folder := home() / "games"), draft(folder) as path:
        with writing(path, new=True) as save:
            fill(save)
        with locked(folder):
            used = [int(id) for each in ("games", "deleted", "backups") for id in _ids(each)]
            number = max(used, default=0) + 1
            while save_path(str(number)).exists():  # A folder that cannot be listed may still hold games.
                number += 1
            move(path, save_path(str(number)))
    return str(number)


def list_games(deleted: bool = False) -> list[SavedGame]:
    """The games, last played first. One that cannot be read has a `problem` and hides no other."""
    folder = "deleted" if deleted else "games"
    ids = _ids(folder) if deleted else [*_ids(folder), *_missing()]
    return sorted((_row(id, folder) for id in ids), key=lambda g: (-g.played, -int(g.id)))


def saved_game(id: str) -> SavedGame:
    find(id)
    return _row(id, "games")


def summaries(game: str) -> Iterator[Summary]:
    """Where each sound save of one game stands. Nothing is read until it is asked for."""
    yield from (row.summary for row in list_games() if row.game == game and not row.problem)


def rename(id: str, name: str) -> str:
    name = clean(name, NAME_LENGTH)
    _change_head(id, lambda head: head._replace(name=name))
    return name


def set_note(id: str, note: str) -> str:
    note = clean(note, NOTE_LENGTH)
    _change_head(id, lambda head: head._replace(note=note))
    return note


def delete(id: str) -> None:
    path = find(id)
    _move(path if os.path.exists(path) else save_path(id, "backups"), save_path(id, "deleted"))


def restore(id: str) -> None:
    path = save_path(id, "deleted")
    if not os.path.exists(path):
        raise Refused(f"There is no deleted game {id}. `rival list --deleted` shows them.")
    _move(path, save_path(id))


def _change_head(id: str, change: Callable[[Head], Head]) -> None:
    """The revision stays: every window reads the head afresh when it writes."""
    with writing(find(id)) as save:
        save.set_head(head := change(save.head().with_labels_noted()))
    with suppress(RivalError), writing(save_path(id, "backups")) as backup:
        backup.set_head(change(backup.head())._replace(ancestry=head.ancestry))


def _sweep() -> None:
    """Remove the drafts of processes that were killed long ago."""
    for folder in ("games", "backups"):
        with suppress(OSError):
            for path in (home() / folder).glob(".draft-*"):
                if time.time() - _changed(path) > _DRAFT_SECONDS:
                    path.unlink()


def _move(path: Path, target: Path) -> None:
    with suppress(RivalError), reading(path):
        pass  # Opening it rolls back a write that was cut short, whose journal would be left behind.
    with saving(path), locked(home() / "games"):
        target.parent.mkdir(parents=True, exist_ok=True)
        if not target.exists():
            move(path, target)
        elif path.samefile(target):
            path.unlink()  # An earlier Rival moved by a link, and was cut short.
        else:
            raise Refused(f"{target} is in the way. Move it elsewhere first.")


def _row(id: str, folder: str) -> SavedGame:
    path, problem = save_path(id, folder), ""
    for source in (path, save_path(id, "backups")):
        try:
            with reading(source) as save:
                head = save.head()
            known = SavedGame(id, head.game, head.name, head.summary, head.played, problem, head.created)
            begun = (head.revision, head.cursor) != (1, 1)
            return known._replace(seconds=head.seconds, note=head.note, begun=begun, files=head.files)
        except Newer:
            problem = problem or "Needs a newer Rival"
        except Damaged:
            problem = problem or (_DAMAGED if os.path.exists(path) else _MISSING)
        except RivalError:
            problem = problem or "Cannot be read"
    return SavedGame(id, "", "", Summary("", ""), _changed(path), problem)


def _is_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


def _ids(folder: str) -> list[str]:
    return [path.stem for path in matching(home() / folder, f"*{_SUFFIX}") if _is_id(path.stem)]


def _missing() -> set[str]:
    """The games of which only a backup is left."""
    return set(_ids("backups")) - {*_ids("games"), *_ids("deleted")}


def _noted() -> str:
    try:
        return (home() / "last-game").read_text("ascii").strip()
    except (OSError, ValueError):
        return ""


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
