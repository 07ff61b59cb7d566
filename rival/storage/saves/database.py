"""One game's SQLite file. Steps are only ever added; undo and redo move the head."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rival.engine.errors import RivalError
from rival.storage.saves.blobs import pack, pack_cards, to_json, unpack, unpack_cards
from rival.storage.saves.errors import Damaged, Newer, Stale, failure
from rival.storage.saves.history import Head, SavedStep, Snapshot, WholeGame

FORMAT = 3
"""The version of the tables, the head and the steps. Each step also carries its automaton's own."""
SYNCHRONOUS = "EXTRA"
"""With a rollback journal, only this also waits for the journal's deletion, which is the commit."""
HEADER_SIZE = 100
_APPLICATION = int.from_bytes(b"RIVL")
_KEYFRAME_EVERY = 16
_TABLES = f"""
PRAGMA application_id = {_APPLICATION};
CREATE TABLE head (data BLOB NOT NULL);
CREATE TABLE cards (id INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL,
    next INTEGER NOT NULL,     -- the child that redo goes to, or 0
    keyframe INTEGER NOT NULL, -- the earlier step whose state is this one's zlib dictionary, or 0
    topic INTEGER,             -- a checksum of the record's topic, for finding it
    learned INTEGER,
    checksum INTEGER NOT NULL,
    record BLOB NOT NULL,
    state BLOB NOT NULL
);
CREATE INDEX children ON steps (parent);
CREATE INDEX topics ON steps (topic) WHERE topic IS NOT NULL;
CREATE INDEX lessons ON steps (learned) WHERE learned IS NOT NULL;
"""
_LINE = """
WITH RECURSIVE line (id) AS (
    SELECT ? UNION ALL SELECT parent FROM steps JOIN line USING (id) WHERE parent < id LIMIT ?
)"""
# Every record has these words, so they are its zlib dictionary. They are part of format 1.
_RECORD_WORDS = (
    '{"id":1,"parent":0,"number":0,"doing":"answer","version":1,"cards":"","chapter":"Round ","scene":"",'
    '"prompt":"","question":"","answer":"","shown":"","lines":[["The ",false,"","",""],'
    '["",true,"","","house"]],"draws":[],"form":"","topic":"","learned":[]}'
)
_BAD_CONTENTS = (zlib.error, ValueError, TypeError, LookupError, AttributeError, RecursionError)


def _checksum(id: int, parent: int, keyframe: int, record: bytes, state: bytes) -> int:
    return zlib.crc32(state, zlib.crc32(record, zlib.crc32(f"{id} {parent} {keyframe}".encode())))


def _step(blob: bytes) -> SavedStep:
    return SavedStep.read(json.loads(unpack(blob, _RECORD_WORDS)))


def _topic(topic: str) -> int | None:
    return zlib.crc32(topic.encode()) if topic else None


class Save:
    """An open save, inside one transaction."""

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path = path
        self._db = db

    def head(self) -> Head:
        return Head.read({key: value for key, value in self._head().items() if key != "format"})

    def format(self) -> int:
        """The head repeats the header's number under a checksum, to tell a newer file from a flipped bit."""
        return int(self._head().get("format", 1))

    def step(self, id: int) -> SavedStep:
        step = _step(self._one("a step", "SELECT record FROM steps WHERE id = ?", id)[0])
        if step.id != id:
            raise Damaged(self.path, "its steps are out of order")
        return step

    def snapshot(self, id: int) -> Snapshot:
        keyframe, state = self._one("a step", "SELECT keyframe, state FROM steps WHERE id = ?", id)
        return Snapshot(self.step(id), unpack(state, self._keyframe(keyframe)))

    def cards(self, hash: str) -> str:
        id, data = self._one("a set of cards", "SELECT id, data FROM cards WHERE hash = ?", hash)
        return unpack_cards(data, "" if id == 1 else self._first_cards())

    def next(self, id: int) -> int:
        """The step that redo leads to from this one, or 0."""
        sql = "SELECT child.id FROM steps JOIN steps child ON child.id = steps.next WHERE steps.id = ?1"
        found = self._db.execute(f"{sql} AND child.parent = ?1", (id,)).fetchone()
        return found[0] if found else 0

    def last_id(self) -> int:
        return int(self._db.execute("SELECT max(id) FROM steps").fetchone()[0] or 0)

    def steps(self) -> list[SavedStep]:
        return self._steps("SELECT record FROM steps ORDER BY id")

    def children(self, id: int) -> list[SavedStep]:
        return self._steps("SELECT record FROM steps WHERE parent = ? ORDER BY id", id)

    def line(self, id: int, limit: int = -1) -> list[SavedStep]:
        """The steps that led to this one, oldest first and itself last."""
        return self._steps(f"{_LINE} SELECT record FROM line JOIN steps USING (id) ORDER BY id", id, limit)

    def about(self, topic: str) -> list[SavedStep]:
        found = self._steps("SELECT record FROM steps WHERE topic = ? ORDER BY id", _topic(topic))
        return [step for step in found if step.topic == topic]

    def leads_to(self, earlier: int, id: int) -> bool:
        while id > earlier:
            id = min(id - 1, self._one("a step", "SELECT parent FROM steps WHERE id = ?", id)[0])
        return id == earlier

    def learning_steps(self) -> list[SavedStep]:
        """The steps, on any line, that learned something."""
        return self._steps("SELECT record FROM steps WHERE learned IS NOT NULL ORDER BY learned")

    def whole(self) -> WholeGame:
        nexts = dict(self._db.execute("SELECT id, next FROM steps"))
        snapshots = [self.snapshot(id) for id in sorted(nexts)]
        cards = {hash: self.cards(hash) for hash in dict.fromkeys(step.cards for step, _ in snapshots)}
        return WholeGame(self.head(), snapshots, cards, nexts)

    def verify(self) -> None:
        self.head()
        for (data,) in self._db.execute("SELECT data FROM cards"):
            unpack(data)
        sql = "SELECT checksum, id, parent, keyframe, record, state FROM steps ORDER BY id"
        for checksum, *row in self._db.execute(sql):
            if checksum != _checksum(*row):
                raise Damaged(self.path, "a step fails its checksum")

    def set_head(self, head: Head) -> None:
        self._db.execute(f"PRAGMA user_version = {FORMAT}")  # An older Rival could not read what is added.
        self._db.execute("DELETE FROM head")
        self._db.execute("INSERT INTO head VALUES (?)", (pack(to_json(head._asdict() | {"format": FORMAT})),))

    def expect(self, revision: int) -> Head:
        head = self.head()
        if head.revision != revision:
            raise Stale
        return head

    def add_cards(self, hash: str, cards: str) -> None:
        known = [known for (known,) in self._db.execute("SELECT hash FROM cards")]
        if hash not in known:
            data = pack_cards(cards, self._first_cards() if known else "")
            self._db.execute("INSERT INTO cards (hash, data) VALUES (?, ?)", (hash, data))

    def add(self, snapshot: Snapshot) -> None:
        step, keyframe = snapshot.step, 0
        if step.number % _KEYFRAME_EVERY:
            sql = "SELECT keyframe FROM steps WHERE id = ?"
            keyframe = self._one("a step", sql, step.parent)[0] or step.parent
        record = pack(to_json(step._asdict()), _RECORD_WORDS)
        state = pack(snapshot.state, self._keyframe(keyframe))
        checksum = _checksum(step.id, step.parent, keyframe, record, state)
        learned = step.id if step.learned else None
        self._db.execute(
            "INSERT INTO steps VALUES (?, ?, 0, ?, ?, ?, ?, ?, ?)",
            (step.id, step.parent, keyframe, _topic(step.topic), learned, checksum, record, state),
        )

    def follow(self, steps: Sequence[SavedStep]) -> None:
        """Make these the steps that redo takes."""
        sql = "UPDATE steps SET next = ?1 WHERE id = ?2 AND next != ?1"
        self._db.executemany(sql, [(step.id, step.parent) for step in steps])

    def _head(self) -> dict[str, Any]:
        return dict(json.loads(unpack(self._one("the head", "SELECT data FROM head")[0])))

    def _keyframe(self, id: int) -> str:
        return unpack(self._one("a step", "SELECT state FROM steps WHERE id = ?", id)[0]) if id else ""

    def _first_cards(self) -> str:
        return unpack_cards(self._one("a set of cards", "SELECT data FROM cards WHERE id = 1")[0], "")

    def _steps(self, sql: str, *values: object) -> list[SavedStep]:
        return [_step(blob) for (blob,) in self._db.execute(sql, values)]

    def _one(self, what: str, sql: str, *values: object) -> sqlite3.Row:
        row: sqlite3.Row | None = self._db.execute(sql, values).fetchone()
        if row is None:
            raise Damaged(self.path, f"{what} is missing")
        return row


@contextmanager
def _connected(path: Path, writing: bool, new: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection for each use, so that a file moved or mended by another window is noticed."""
    try:
        # With every separator escaped, SQLite takes a Windows share or device path for no host's name.
        address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode={'rwc' if new else 'rw'}"
        if not new and not path.exists():
            raise Damaged(path, "it is missing")
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as db:
            if not new:
                _check_format(path, db)
            db.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
            db.execute("PRAGMA fullfsync = ON")  # Only macOS needs it.
            yield db
    except RivalError:
        raise
    except (OSError, sqlite3.Error, *_BAD_CONTENTS) as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY and _header_forbids_writing(path):
            raise Damaged(path, "its header is wrong") from error
        raise failure(error, path, writing) from error


def _header_forbids_writing(path: Path) -> bool:
    """SQLite only reads a file whose write version, at byte 18, is above 2."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(HEADER_SIZE)[18:19] > b"\2"
    return False


def _check_format(path: Path, db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise Damaged(path, "it is empty, or not a Rival save")
    if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
        written = FORMAT + 1
        with suppress(Damaged, sqlite3.Error, *_BAD_CONTENTS):  # A newer format may keep its head elsewhere.
            written = Save(path, db).format()
        raise Newer(path) if written > FORMAT else Damaged(path, "its header is wrong")


@contextmanager
def reading(path: Path) -> Iterator[Save]:
    with _connected(path, writing=False) as db:
        db.execute("BEGIN")
        yield Save(path, db)


@contextmanager
def writing(path: Path, new: bool = False) -> Iterator[Save]:
    """All that is written inside reaches the disk, or none of it does."""
    with _connected(path, writing=True, new=new) as db:
        if new:
            db.executescript(f"BEGIN IMMEDIATE; {_TABLES}")
        else:
            db.execute("BEGIN IMMEDIATE")
        yield Save(path, db)
        db.execute("COMMIT")


def copy(path: Path, target: Path) -> None:
    """Write a whole and compact copy, even while another window plays."""
    with _connected(path, writing=True) as db:
        db.execute("VACUUM INTO ?", (str(target),))
