"""Where the player's data lives, and how a file is changed without ever being half written."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

LONGEST_WAIT = 5.0
"""Seconds to wait for another window's lock."""


def home() -> Path:
    if chosen := os.environ.get("RIVAL_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("rival", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """Leave either the old file or the new one, whatever happens. Raises OSError."""
    # Writing to a link's target keeps the link, as for a collection kept in a synced folder.
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:80]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):
        sync(path.parent)


def sync(path: Path) -> None:
    """Wait until a file, or the names in a folder, are on the disk."""
    if sys.platform == "win32" and path.is_dir():
        return
    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(handle)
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
