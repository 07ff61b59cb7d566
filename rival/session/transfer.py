"""Rival's files: telling them apart, and writing one without losing what it would replace."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

from rival.engine.errors import Refused, RivalError
from rival.session import play_log, report
from rival.session.core import Session
from rival.storage import archive, backup, files
from rival.storage.saves import export, merging

Kind = Literal["backup", "export", "pack", "report", "play log", "save", "other"]
_BINARY = re.compile(rb"[\x02-\x08\x0e-\x12]")
_TOML = re.compile(rb"^\s*(\[+\s*[\"']?\w[\w \"'-]*\]|[\w-]+\s*=)", re.MULTILINE)


def exported(session: Session) -> str:
    return merging.exported(session.id, session.notices)


def read_file(path: Path) -> tuple[Kind, bytes]:
    """What a file is, and its bytes unless it is a backup."""
    try:
        if path.is_dir():
            return "backup", b""
        with path.open("rb") as file:
            start = file.read(4096)
            data = start if start.startswith(b"PK") else start + file.read(export.MOST_BYTES)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {files.cause(error)}.") from None
    return _kind(data, path), data


def write_out(path: Path, text: str | bytes, force: bool = False) -> None:
    """Unless forced, it replaces only a file of the same kind that holds nothing more."""
    data = text.encode() if isinstance(text, str) else text
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must be written to, not replaced.
        elif not path.parent.is_dir():
            raise Refused(f"{path} cannot be written: there is no folder {path.parent}.")
        elif path.exists() and not force and (lost := _lost(path, data)):
            raise Refused(f"{path} exists, and {lost}")
        else:
            files.write_atomically(path, data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise RivalError(f"{path} cannot be written: {files.cause(error)}.") from None


def _kind(data: bytes, path: Path) -> Kind:
    # Without its marks and NULs, UTF-16 starts like any other text.
    start = data[:65_536].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if data.startswith(b"PK") or (path.name == archive.MANIFEST and archive.MARK.encode() in start):
        return "backup"
    if data.startswith(b"SQLite format 3"):
        return "save"
    if start.startswith(b"{") and not start.startswith(b"{\\rtf"):
        return "export"
    if re.match(rb"\W?date\W+game\W+name\W+opponent", start):
        return "play log"
    if report.ENDING.encode() in data[-1000:]:
        return "report"
    if len(_BINARY.findall(start[:4096])) > 3:
        return "other"
    return "pack" if path.suffix.lower() == ".toml" or _TOML.search(start) else "other"


def _lost(path: Path, data: bytes) -> str:
    """Why this may not take the file's place, to end a sentence, or nothing if it may."""
    kind, held = read_file(path)
    if kind in ("backup", "export") and kind == _kind(data, path):
        with suppress(RivalError):
            if kind == "backup":
                losses = backup.lost_from_backup(archive.Archive(path), archive.Archive(path, data))
            else:
                losses = backup.lost_from_game(
                    export.parse_export(held, path), export.parse_export(data, path)
                )
            lost = next(losses, "")
            return lost and f"it holds {lost}, which would be lost. Import it first, or choose another name."
    covers = {"play log": play_log.covers, "report": report.covers}.get(kind, bytes.__eq__)
    return "" if not held or covers(data, held) else "what it holds would be lost. Choose another name."
