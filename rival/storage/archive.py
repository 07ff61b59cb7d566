"""The backup file: a zip of exports, collections and preferences. No name in it is used as a path."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rival.engine.errors import Refused
from rival.engine.words import quote
from rival.storage import files
from rival.storage.saves import export
from rival.storage.saves.errors import Newer

MARK = "rival backup"
FORMAT = 1
MOST_BYTES = 512 << 20
MOST_UNPACKED = 4 << 30
MOST_MEMBERS = 5_000
MANIFEST = "backup.json"
_NAME = re.compile(r"(games|deleted)/\d{1,9}\.json|(collection)/[a-z]{1,40}\.toml|(preferences|backup)\.json")
# The last two are a password and an unknown compression.
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, NotImplementedError)


class Member(NamedTuple):
    section: str
    """"games", "deleted", "collection" or "preferences"."""
    name: str


class Archive:
    def __init__(self, path: Path, zipped: zipfile.ZipFile) -> None:
        self.path, self._zipped = path, zipped
        found = [info for info in zipped.infolist() if not info.filename.endswith("/")]
        if len(found) > MOST_MEMBERS:
            raise export.bad(path, f"It holds more than {MOST_MEMBERS:,} files.")
        if sum(info.file_size for info in found) > MOST_UNPACKED:
            raise export.bad(path, f"It unpacks to more than {MOST_UNPACKED >> 30} GB.")
        self.plays = self._read_manifest()
        self.members = [member for member in map(self._member, found) if member.name != MANIFEST]
        if len({member.name for member in self.members}) < len(self.members):
            raise export.bad(path, "Two of its files have one name.")
        if sum(member.section in ("games", "deleted") for member in self.members) != len(self.plays):
            raise export.bad(path, f"It should hold {len(self.plays)} games, and does not.")

    def read(self, name: str) -> bytes:
        info = self._zipped.getinfo(name)
        if info.file_size > export.MOST_BYTES:
            raise export.bad(self.path, f"{quote(name)} unpacks to more than {export.MOST_BYTES >> 20} MB.")
        # Only these two are unpacked a bounded piece at a time.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise export.bad(self.path, f"{quote(name)} is packed in a way that Rival does not read.")
        try:
            with self._zipped.open(info) as member:
                return member.read(info.file_size + 1)
        except (*_BROKEN, OSError):
            raise export.bad(self.path, f"{quote(name)} is damaged.") from None

    def _member(self, info: zipfile.ZipInfo) -> Member:
        if not (found := _NAME.fullmatch(info.filename)):
            raise export.bad(self.path, f"It holds {quote(info.filename)}, which is no part of a backup.")
        return Member(next(filter(None, found.groups())), info.filename)

    def _read_manifest(self) -> list[str]:
        if MANIFEST not in self._zipped.namelist():
            raise Refused(
                f"{self.path} is a zip archive, but no backup. Unpack it, and give Rival the file inside."
            )
        text, manifest = self.read(MANIFEST), None
        with suppress(ValueError, RecursionError):
            manifest = json.loads(text)
        match manifest:
            case {"format": str(mark), "version": int(version)} if mark == MARK and version > FORMAT:
                raise Newer(self.path)
            case {"format": str(mark), "version": 1, "plays": list(plays)} if mark == MARK:
                return [str(play) for play in plays]
        raise export.bad(self.path, f"Its {MANIFEST} is damaged.")


def is_archive(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(4) == b"PK\x03\x04"
    return False


@contextmanager
def opened(path: Path) -> Iterator[Archive]:
    try:
        zipped = zipfile.ZipFile(path) if path.stat().st_size <= MOST_BYTES else None
    except OSError as error:
        raise Refused(f"{path} cannot be read: {files.cause(error)}.") from None
    except _BROKEN:
        raise export.bad(path, "It is a zip archive that is damaged or cut short.") from None
    if zipped is None:
        raise export.bad(path, f"It is larger than {MOST_BYTES >> 20} MB.")
    with zipped:
        yield Archive(path, zipped)


def packed(members: Iterable[tuple[str, str]], plays: Sequence[str]) -> bytes:
    """`plays` is read after the members, so making them may fill it."""
    with io.BytesIO() as data:
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as zipped:
            for name, text in members:
                zipped.writestr(name, text)
            zipped.writestr(MANIFEST, json.dumps({"format": MARK, "version": FORMAT, "plays": plays}))
        return data.getvalue()


def plays_in(data: bytes) -> list[str]:
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        return Archive(Path(), zipped).plays
