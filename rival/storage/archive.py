"""The backup file: a zip of exports, collections and preferences. No name in it is used as a path."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from rival.engine.errors import Refused
from rival.engine.words import quote
from rival.storage import files
from rival.storage.saves import export
from rival.storage.saves.errors import Newer

MARK = "rival backup"
FORMAT = 2
MOST_BYTES = 512 << 20
MOST_UNPACKED = 4 << 30
MOST_MEMBERS = 5_000
MANIFEST = "backup.json"
_NAME = re.compile(
    r"(games|deleted)/\d{1,9}\.json|collection/[a-z]{1,40}\.toml|(ancestry/[a-z]{1,40}|preferences|backup)\.json"
)
# The last two are a password and an unknown compression.
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, NotImplementedError)


class _Member(NamedTuple):
    size: int
    open: Callable[[], IO[bytes]]


class Archive:
    """Only the files beside the manifest count, so whatever a file manager has added is passed over."""

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """A zip, the folder that it was unpacked to, or the manifest in that. `data` is an unsaved zip."""
        self.path = path
        found = {name.replace("\\", "/"): member for name, member in _found(path, data).items()}
        tops = [name.removesuffix(MANIFEST) for name in found if name.rpartition("/")[2] == MANIFEST]
        if not tops:
            raise Refused(f"{path} holds no backup. If a game or a pack is inside, give Rival that file.")
        if tops[1:]:
            raise Refused(f"{path} holds several backups. Give Rival one at a time.")
        within = {name.removeprefix(tops[0]): found[name] for name in found if name.startswith(tops[0])}
        self._members = {name: member for name, member in within.items() if _NAME.fullmatch(name)}
        if len(self._members) > MOST_MEMBERS:
            raise export.bad(path, f"It holds more than {MOST_MEMBERS:,} files.")
        if sum(member.size for member in self._members.values()) > MOST_UNPACKED:
            raise export.bad(path, f"It unpacks to more than {MOST_UNPACKED >> 30} GB.")
        games = [name for name in self._members if name.startswith(("games/", "deleted/"))]
        self.games = sorted(games, key=lambda name: int(Path(name).stem))
        self.collections = sorted(Path(name).stem for name in self._members if name.startswith("collection/"))
        match self.table(MANIFEST):
            case {"format": str(mark), "version": int(version)} if mark == MARK and version > FORMAT:
                raise Newer(path)
            case {"format": str(mark), "version": int(version), "plays": list(plays)} if mark == MARK:
                if len(plays) != len(games):
                    advice = "Give Rival the whole zip, or its whole folder zipped again."
                    raise export.bad(path, f"It should hold {len(plays)} games, not {len(games)}. {advice}")
                self.version, self.plays = version, list(map(str, plays))
            case _:
                raise self.damaged(MANIFEST)

    def read(self, name: str) -> bytes:
        member = self._members[name]
        if member.size > export.MOST_BYTES:
            raise export.bad(self.path, f"{quote(name)} unpacks to more than {export.MOST_BYTES >> 20} MB.")
        try:
            with member.open() as file:
                return file.read(member.size + 1)
        except (*_BROKEN, OSError):
            raise self.damaged(name) from None

    def table(self, name: str) -> dict[str, Any]:
        """One of the small JSON files. It is empty if the backup lacks it."""
        data = self.read(name) if name in self._members else b"{}"
        try:
            found = export.bounded_json(data.decode("utf-8-sig"))
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict):
            raise self.damaged(name)
        return found

    def label(self, name: str) -> str:
        return f"{self.path} (at {name})"

    def damaged(self, name: str) -> Refused:
        return export.bad(self.path, f"{quote(name)} is damaged.")


def _found(path: Path, data: bytes | None) -> dict[str, _Member]:
    try:
        if data is None and (path.is_dir() or path.name == MANIFEST):
            return _unpacked(path if path.is_dir() else path.parent)
        if (path.stat().st_size if data is None else len(data)) <= MOST_BYTES:
            zipped = zipfile.ZipFile(io.BytesIO(data or path.read_bytes()))
            infos = zipped.infolist()
            return {info.filename: _Member(info.file_size, partial(_open, zipped, info)) for info in infos}
    except OSError as error:
        raise Refused(f"{path} cannot be read: {files.cause(error)}.") from None
    except _BROKEN:
        raise export.bad(path, "It is a zip archive that is damaged or cut short.") from None
    raise export.bad(path, f"It is larger than {MOST_BYTES >> 20} MB.")


def _open(zipped: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError  # Only these two are unpacked a bounded piece at a time.
    return zipped.open(info)


def _unpacked(folder: Path) -> dict[str, _Member]:
    """The files of the backup in a folder, or in a folder just inside it."""
    manifests = list(folder.glob(MANIFEST)) or folder.glob(f"*/{MANIFEST}")
    paths = (path for each in manifests for depth in ("*", "*/*") for path in each.parent.glob(depth))
    return {
        str(path.relative_to(folder)): _Member(path.stat().st_size, partial(io.FileIO, path))
        for path in paths
        if path.is_file()
    }
