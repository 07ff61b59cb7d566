"""The player's own cards, components and settings for one game: a pack that the app keeps up to date.

Each change reads the file afresh under a lock, and keeps a version from before it and after it.
A file with a fault is never written to. Its sound cards still play, and what is learned meanwhile
goes to a file beside it, which is folded back in once the first is mended.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry
from rival.engine.errors import Refused, RivalError
from rival.engine.words import listing
from rival.storage import files
from rival.storage.content import builtin
from rival.storage.packs import merging, writer
from rival.storage.packs.decoding import MOST_BYTES, MOST_CARDS, Fault, PackError, read_bytes, unreadable
from rival.storage.packs.entries import Contents, capped, loose_ends, read_contents
from rival.storage.packs.merging import Changes, Conflict, Held, in_place, place, yours
from rival.storage.packs.versions import Versions

_WIPED = "The file has been emptied or overwritten with NULs, which a crash or a full disk can do."
_FALLS_BACK = "Its last version is in use, and is written back with the next change."


class _File(NamedTuple):
    path: Path
    data: bytes
    contents: Contents
    wiped: bool = False
    """What is on the disk is lost, and this is its last version."""


class Earlier(NamedTuple):
    """An entry as it was before it was changed or deleted."""

    entry: Entry
    seen: float
    """When the last version that held it was kept."""
    gone: bool
    """Nothing in the collection has taken its place."""


class Collection:
    def __init__(self, automaton: Automaton[Any], home: Path | None = None) -> None:
        self.automaton = automaton
        self.path = (home or files.home()) / "collection" / f"{automaton.name}.toml"
        self.versions = self._versions(self.path)
        self.heading = (
            f"# Your cards and settings for {automaton.title}.\n"
            "# Edit or share this file as you like: the app keeps your comments.\n"
            f'game = "{automaton.name}"\n'
        )

    def cards(self) -> Cards:
        """The built-in entries and yours, as the files stand now."""
        return builtin(self.automaton).plus(*self.own())

    def own(self) -> list[Entry]:
        return list(_held(self._files()).values())

    def text(self) -> str:
        """One pack with all your entries."""
        main, held = self._files()[0].contents, _held(self._files())
        if main.faults or not held:
            return writer.appended(self.heading, held.values())
        return writer.changed(main, dict(held))

    @property
    def faults(self) -> list[str]:
        """Each fault that keeps a file from being read in full, and from being written to."""
        return [fault.worded(file.path) for file in self._files() for fault in file.contents.faults]

    @property
    def problems(self) -> list[str]:
        """The faults, and anything else about the files that the player should hear."""
        wiped = [
            Fault(f"{_WIPED} {_FALLS_BACK}" if file.contents.entries else _WIPED).worded(file.path)
            for file in self._files()
            if file.wiped
        ]
        return wiped + self.faults

    def loose_ends(self) -> list[str]:
        """What is wrong between sound cards, such as a card whose tactic was deleted."""
        cards = self.cards()
        return [
            fault.worded(file.path.name)
            for file in self._files()
            for fault in capped(loose_ends(self.automaton, file.contents, cards))
        ]

    def naming(self, named: Entry) -> list[Entry]:
        """Your entries that refer to this one."""
        return [entry for entry, _ in merging.naming(self.automaton.kinds, _held(self._files()), named)]

    def earlier(self) -> list[Earlier]:
        """Each entry that a kept version holds and the collection does not, the latest first."""
        held, folder, game = _held(self._files()), self.path.parent, self.automaton.name
        seen: dict[Entry, float] = {}
        # The first release set aside what an import replaced in a folder of its own.
        paths = [*folder.glob(f"versions/{game}*/*.toml"), *folder.glob(f"replaced/{game}-*.toml")]
        for path in sorted(paths):
            with suppress(OSError):
                kept = path.stat().st_mtime
                for entry in read_contents(self.automaton, read_bytes(path)).entries.values():
                    seen[entry] = max(kept, seen.get(entry, 0))
        return [
            Earlier(entry, kept, place(entry) not in held)
            for entry, kept in sorted(seen.items(), key=lambda pair: -pair[1])
            if place(entry) not in held or not merging.adds_nothing(entry, held[place(entry)])
        ]

    def put(self, entry: Entry, replacing: Entry | None = None) -> None:
        """Add an entry, in place of `replacing` and of any other of yours with its key."""
        with self.changing() as (_, changes):
            changes |= in_place(yours(entry), replacing if replacing and replacing.own else None)

    def put_all(self, entries: Sequence[Entry]) -> None:
        """Add them all or none."""
        with self.changing() as (_, changes):
            changes |= {place(entry): yours(entry) for entry in entries}

    def merge(self, entries: Sequence[Entry]) -> str:
        """Take in a pack, and say what that did. An entry that it replaces is among the earlier ones."""
        same, replaced = 0, []
        with self.changing() as (held, changes):
            for entry in map(yours, entries):
                known = held.get(place(entry))
                if known and merging.adds_nothing(entry, known):
                    same += 1
                    continue
                changes[place(entry)] = entry
                if known and not merging.adds_nothing(known, entry):
                    replaced.append(entry.title)
        contents = merging.counted(self.automaton.kinds, entries)
        said = [f"Imported into your {self.automaton.title} collection: {contents}."]
        if same:
            said.append(f"You already had {same} of them.")
        if replaced:
            said.append(f"The pack replaces your {listing(replaced)}. Yours is kept {merging.EARLIER}.")
        if faults := self.faults:
            said += ["Your collection's file has faults, so the cards wait beside it:", *faults]
        return "\n".join(said)

    def set_aside(self, entries: Sequence[Entry]) -> None:
        """Keep entries among the earlier ones, without using them. Raises OSError."""
        versions = self._versions(self.path.with_stem(f"{self.path.stem}-imported"))
        for entry in entries:
            versions.keep(writer.appended(self.heading, [entry]).encode())

    def learn(self, entry: Entry, replacing: Entry | None = None) -> str:
        """Keep what a game was told. Gives a notice if the collection had something else in its place."""
        with self.changing() as (held, changes):
            if replacing and held.get(place(replacing)) != replacing:
                replacing = None
            planned, notice = merging.learned(self.automaton.kinds, held, yours(entry), replacing)
            changes |= planned
        return notice

    def edit(
        self, *edits: tuple[Entry | None, Entry], seen: Iterable[Entry] = (), insist: bool = False
    ) -> list[Entry]:
        """Change entries from how they were seen, or add them, all or none. Gives them as they are now.

        What was changed elsewhere meanwhile stays. Where both cannot, it is a Conflict, unless you `insist`.
        Of the entries that you have `seen`, one may be overwritten.
        """
        kinds, results = self.automaton.kinds, []
        with self.changing() as (held, changes):
            for old, new in edits:
                new, current = yours(new), held.get(place(old)) if old else None
                if old and current:
                    new = merging.rebased(old, new, current, insist)
                other = held.get(place(new))
                if other and other != current and other not in seen and not insist:
                    if merging.adds_nothing(new, other):
                        new = other
                    elif not merging.adds_nothing(other, new):
                        raise Conflict(f"Another {other.title} was added elsewhere meanwhile.")
                if current and current.title != new.title:
                    changes |= merging.followers(kinds, held, current, new)
                changes |= in_place(new, current)
                results.append(new)
            cards = builtin(self.automaton).plus(*held.values(), *results)
            for entry in results:
                changes |= merging.blanks(kinds, cards, entry)
        return results

    def remove(self, entry: Entry, insist: bool = False) -> None:
        if not entry.own:
            raise Refused(f"{entry.title} is built in, so it cannot be deleted.")
        with self.changing() as (held, changes):
            for file in self._files():
                if file.contents.faults and place(entry) in file.contents.entries:
                    raise Refused(
                        f"{entry.title} is in {file.path}, which has a fault. Mend that file first."
                    )
            if held.get(place(entry), entry) != entry and not insist:
                raise Conflict(f"{entry.title} was changed elsewhere meanwhile.")
            changes[place(entry)] = None

    def _files(self) -> list[_File]:
        """The main file, then those begun while the ones before them were faulty."""
        spares = files.matching(self.path.parent, f"{self.path.stem}-meanwhile-[0-9][0-9].toml")
        return [self._load(path) for path in (self.path, *spares)]

    def _load(self, path: Path) -> _File:
        try:
            data = read_bytes(path)
        except (FileNotFoundError, NotADirectoryError):
            data = self.heading.encode()
        except OSError as error:
            return _File(path, b"", Contents([unreadable(error)]))
        left = data.rstrip(b"\0")
        if left != data or _blank(data):
            last = self._versions(path).latest() or self.heading.encode()
            cut_short = last.startswith(left) and last.rstrip(b"\0") != left
            if cut_short or _blank(data):
                return _File(path, last, read_contents(self.automaton, last), wiped=True)
        contents = read_contents(self.automaton, data)
        if contents.entries:
            with suppress(OSError):  # What was written by hand gets a version too. A change insists on it.
                self._versions(path).keep(data)
        return _File(path, data, contents)

    def _versions(self, path: Path) -> Versions:
        return Versions(path.parent / "versions" / path.stem)

    @contextmanager
    def changing(self) -> Iterator[tuple[Held, Changes]]:
        """Gives what the collection holds, and writes the changes that the block has made to it."""
        changes: Changes = {}
        try:
            with files.locked(self.path):
                if not self.path.exists() and self.versions.paths():
                    self.versions.keep(b"")
                known = self._files()
                yield _held(known), changes
                if changes or known[0].wiped:
                    self._save(known, changes)
        except OSError as error:
            raise RivalError(
                f"Your collection, {self.path}, cannot be saved: {files.cause(error)}."
            ) from None

    def _save(self, known: list[_File], changes: Changes) -> None:
        """Later files win, so the changes go to a sound one after the last that is faulty."""
        for file in known:
            if file.contents.entries:
                self._versions(file.path).keep(file.data)
        if known[-1].contents.faults:
            number = int(known[-1].path.stem[-2:]) + 1 if known[1:] else 1
            known.append(self._load(self.path.with_stem(f"{self.path.stem}-meanwhile-{number:02}")))
        start = max((n + 1 for n, file in enumerate(known) if file.contents.faults), default=0)
        target, *folded = known[start:]
        self._write(target, {**_held(folded), **changes})
        for file in folded:
            file.path.unlink(missing_ok=True)
        for file in known[:start]:
            if not file.contents.faults:
                self._write(file, dict.fromkeys(changes))

    def _write(self, file: _File, changes: Changes) -> None:
        text = writer.changed(file.contents, changes)
        data = (text.replace("\n", "\r\n") if b"\r" in file.data else text).encode()
        if data == file.data and not file.wiped:
            return
        wanted = writer.wanted(file.contents, changes)
        if len(wanted) > MOST_CARDS or len(data) > MOST_BYTES:
            raise Refused(f"Your collection would pass its limit of {MOST_CARDS:,} cards or 1 MB.")
        contents = read_contents(self.automaton, data)
        if contents.faults:
            raise PackError(contents.faults, f"{file.path} is unchanged, because it would have a fault")
        if lost := wanted.keys() - contents.entries.keys():
            raise RivalError(f"{wanted[lost.pop()].title} would not read back, so nothing is saved.")
        # A file with nothing in it would pass for one that was wiped.
        data = self.heading.encode() if _blank(data) else data
        files.write_atomically(file.path, data)
        with suppress(OSError):  # The change is made. The next one keeps this version, or fails.
            self._versions(file.path).keep(data)


def _held(known: Iterable[_File]) -> Held:
    return {key: entry for file in known for key, entry in file.contents.entries.items()}


def _blank(data: bytes) -> bool:
    """Nothing but NULs, spaces and byte order marks."""
    return not data.strip(b"\0 \t\r\n\xef\xbb\xbf\xff\xfe")
