"""Every state that a file of the collection has been seen in, each as a pack of its own."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rival.storage import files

ALL_KEPT = 50
"""Beyond the newest so many, a version goes if the next one is the same text with more after it."""


class Versions:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def paths(self) -> list[Path]:
        """Oldest first."""
        return files.matching(self.folder, f"{'[0-9]' * 6}-*.toml")

    def after(self, number: int) -> Iterator[tuple[int, bytes]]:
        """The later versions, each with its number. An empty one marks where the file was lost."""
        for path in self.paths():
            # The power cut that spoiled the collection may have spoiled its newest version too.
            with suppress(OSError):
                if int(path.stem[:6]) > number and path.stem.endswith(_checksum(data := path.read_bytes())):
                    yield int(path.stem[:6]), data

    def latest(self) -> bytes:
        return max(self.after(0), default=(0, b""))[1]

    def keep(self, data: bytes) -> None:
        """Raises OSError."""
        paths = self.paths()
        if paths and paths[-1].read_bytes() == data:
            return
        number = int(paths[-1].stem[:6]) + 1 if paths else 1
        files.write_atomically(self.folder / f"{number:06}-{_checksum(data)}.toml", data)
        if len(paths) > ALL_KEPT:
            old, following = paths[-ALL_KEPT - 1], paths[-ALL_KEPT]
            with suppress(OSError):
                if following.read_bytes().startswith(old.read_bytes() + b"\n[["):
                    old.unlink()


def _checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"
