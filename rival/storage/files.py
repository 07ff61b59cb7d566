"""Where the player's data lives, and how a file is changed without ever being half written."""

import glob
import json
import os
import shlex
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from rival.engine.errors import RivalError
from rival.engine.words import quote

LONGEST_WAIT = 5.0
"""Seconds to wait for another window's lock."""


def home() -> Path:
    if chosen := os.environ.get("RIVAL_HOME"):
        try:
            return Path(chosen).expanduser()
        except RuntimeError:
            raise RivalError(f"RIVAL_HOME is {quote(chosen)}, but there is no user of that name.") from None
    return user_data_path("rival", appauthor=False)


def typed_path(text: str) -> Path:
    """A file as it is typed, or dragged onto a terminal: in quotes, with escaped spaces, or as an address."""
    text = text.strip()
    unquoted = text.removeprefix("& ").strip("'\"")
    spellings = [text, unquoted]
    if unquoted.startswith("file://"):
        from urllib.request import url2pathname

        spellings.append(url2pathname(unquoted.removeprefix("file://")))
    elif os.sep == "/" and "\\" in text:
        with suppress(ValueError):
            spellings.append(" ".join(shlex.split(text)))
    paths = [Path(os.path.expanduser(spelling)).absolute() for spelling in spellings]
    return next((path for path in paths if os.path.exists(path)), paths[-1])


def matching(folder: Path, pattern: str) -> list[Path]:
    """In order of name. A folder that cannot be read has none."""
    return [folder / name for name in sorted(glob.glob(pattern, root_dir=folder))]


def read_json(path: Path) -> dict[str, Any]:
    """A small file that the app can do without. It is empty if it is missing or spoiled."""
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(found := json.loads(path.read_bytes()), dict):
            return found
    return {}


@contextmanager
def draft(folder: Path) -> Iterator[Path]:
    """A place to build a file, so that a half-written one never has its name. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f".draft-{os.urandom(6).hex()}.tmp"
    try:
        yield path
    finally:
        with suppress(OSError):
            path.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    """Leave either the old file or the new one, whatever happens. Raises OSError."""
    # Writing to a link's target keeps the link, as for a collection kept in a synced folder.
    path = Path(os.path.realpath(path))
    with draft(path.parent) as fresh:
        fresh.write_bytes(data)
        sync(fresh)
        with suppress(OSError):
            fresh.chmod(path.stat().st_mode)
        move(fresh, path)


def move(path: Path, target: Path) -> None:
    """Rename a file over any other, and wait until its new name is on the disk. Raises OSError."""
    path.replace(target)
    with suppress(OSError):  # Windows cannot open a folder, and needs no such step.
        sync(target.parent)


def sync(path: Path) -> None:
    """Wait until a file, or the names in a folder, are on the disk."""
    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
            import fcntl

            with suppress(OSError):  # Not every file system can do more.
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other windows from changing a file meanwhile. The lock ends with the process. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(f".{path.name}.lock").open("ab") as lock:
        deadline = time.monotonic() + LONGEST_WAIT
        while not _try_lock(lock.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError("another window has it locked")
            time.sleep(0.005)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def cause(error: OSError) -> str:
    """Why a file could not be used, to end a sentence."""
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]
