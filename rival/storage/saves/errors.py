"""What can go wrong with a save, in the player's words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rival.engine.errors import RivalError


class Damaged(RivalError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"The save {path} is damaged ({cause}).")
        self.cause = str(cause)


class Newer(RivalError):
    def __init__(self, path: Path | str) -> None:
        super().__init__(
            f"{path} was written by a newer version of Rival. Upgrade Rival to open it. It is untouched."
        )


class Stale(RivalError):
    def __init__(self) -> None:
        super().__init__(
            "This game has moved on in another window. This one has caught up, "
            "and what you just did was not applied."
        )


_SHARING_VIOLATION = 32
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the folder is read-only",
    errno.EACCES: "the file or its folder is read-only",
    errno.EPERM: "the file or its folder is read-only",
}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_PERM: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is read-only or out of reach",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program is holding the file",
    sqlite3.SQLITE_LOCKED: "another program is holding the file",
}


def failure(error: Exception, path: Path, writing: bool) -> RivalError:
    """Tell a disk that will not take or give a file from a file whose contents are wrong."""
    if isinstance(error, OSError):
        cause = _CAUSES.get(error.errno or 0) if writing else None
        if getattr(error, "winerror", 0) == _SHARING_VIOLATION:
            cause = "another program is holding the file"
        cause = cause or (error.strerror or str(error)).lower()
    else:
        cause = _SQLITE_CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    if cause is None:
        return Damaged(path, error)
    if writing:
        return RivalError(f"Not saved, so nothing has changed: {cause} ({path}). Mend that and try again.")
    return RivalError(f"Cannot read {path}: {cause}.")


@contextmanager
def saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise failure(error, path, writing=True) from error
