"""The player's own cards, components and settings for one game: a pack that the app keeps up to date.

A file with a fault is never written to. Its sound cards still play, and what is learned meanwhile
goes to a file beside it, which is folded back in once the first is mended.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry
from rival.engine.errors import Refused, RivalError
from rival.engine.words import fold
from rival.storage import files
from rival.storage.content import builtin
from rival.storage.packs import writer
from rival.storage.packs.decoding import MOST_BYTES, MOST_CARDS, Block, decode, read_bytes, split
from rival.storage.packs.entries import PackContents, faults_among, label, read_entries
from rival.storage.packs.faults import Fault, PackError

_Place = tuple[str, str]


class _File(NamedTuple):
    path: Path
    blocks: Sequence[Block]
    contents: PackContents
    crlf: bool = False


class Collection:
    def __init__(self, automaton: Automaton[Any], home: Path | None = None) -> None:
        self.automaton = automaton
        self.path = (home or files.home()) / "collection" / f"{automaton.name}.toml"

    def cards(self) -> Cards:
        """The built-in entries and yours, as the files stand now."""
        return builtin(self.automaton).plus(*self.own())

    def own(self) -> list[Entry]:
        return list(Cards(entry for file in self._files() for entry in file.contents.entries))

    @property
    def problems(self) -> list[str]:
        """Each fault that keeps a file from being read in full."""
        return [fault.worded(file.path) for file in self._files() for fault in file.contents.faults]

    def loose_ends(self) -> list[str]:
        """What is wrong between sound cards, such as a card whose tactic was deleted."""
        cards = self.cards()
        return [
            fault.worded(file.path.name)
            for file in self._files()
            for fault in faults_among(self.automaton, file.contents, cards)
        ]

    def put(self, entry: Entry, replacing: Entry | None = None) -> None:
        """Add an entry, in place of `replacing` and of any other of yours with its key."""
        entry = entry.model_copy(update={"source": "yours"})
        old = replacing if replacing and replacing.own else entry
        self._change({_place(entry): None, _place(old): entry})

    def learn(self, entry: Entry, replacing: Entry | None = None) -> None:
        """Like `put`, for what a game was told: it may know less of the card than the collection does."""
        known = next((old for old in self.own() if _place(old) == _place(entry)), None)
        self.put(entry.over(known) if known else entry, replacing)

    def edit(self, old: Entry | None, new: Entry) -> None:
        """Like `put`, and keeps the names between entries whole.

        Those that name a renamed entry follow it. A name that is new gets a blank entry, to be filled in.
        """
        changes: dict[_Place, Entry | None] = {_place(new): None, _place(old or new): new}
        cards = self.cards()
        for kind in self.automaton.kinds:
            if kind.names and isinstance(new, kind.model):
                key, model = kind.names
                if cards.find(model, getattr(new, key)) is None:
                    blank = model(name=getattr(new, key))
                    changes[_place(blank)] = blank
            elif kind.names and old:
                for entry in self.naming(old):
                    if isinstance(entry, kind.model):
                        changes[_place(entry)] = entry.model_copy(update={kind.names[0]: new.title})
        self._change(changes)

    def naming(self, named: Entry) -> list[Entry]:
        """Your entries that refer to this one."""
        return [
            entry
            for kind in self.automaton.kinds
            if kind.names and isinstance(named, kind.names[1])
            for entry in self.own()
            if isinstance(entry, kind.model) and fold(getattr(entry, kind.names[0])) == named.key
        ]

    def put_all(self, entries: Sequence[Entry]) -> None:
        """Add them all or none."""
        self._change({_place(entry): entry for entry in entries})

    def set_aside(self, entries: Sequence[Entry]) -> Path:
        """Keep entries that are about to be replaced in a new pack, from which they can be imported again."""
        paths = (self.path.parent / "replaced" / f"{self.path.stem}-{number}.toml" for number in count(1))
        try:
            with files.locked(self.path):
                path = next(path for path in paths if not path.exists())
                files.write_atomically(
                    path, writer.appended(f'game = "{self.automaton.name}"', entries).encode()
                )
        except OSError as error:
            raise self._unsaved(error) from None
        return path

    def remove(self, entry: Entry) -> None:
        if not entry.own:
            raise Refused(f"{entry.title} is built in, so it cannot be deleted.")
        for file in self._files():
            if file.contents.faults and _place(entry) in map(_place, file.contents.entries):
                raise Refused(f"{entry.title} is in {file.path}, which has a fault. Mend that file first.")
        self._change({_place(entry): None})

    def _files(self) -> list[_File]:
        """The main file, then those begun while the ones before them were faulty."""
        try:
            spares = sorted(self.path.parent.glob(f"{self.path.stem}-meanwhile-[0-9][0-9].toml"))
        except OSError:
            spares = []
        return [self._load(path) for path in (self.path, *spares)]

    def _load(self, path: Path) -> _File:
        try:
            data = read_bytes(path)
        except (FileNotFoundError, NotADirectoryError):
            data = b""
        except OSError as error:
            return _File(path, (), PackContents(faults=[Fault(f"It cannot be read: {files.cause(error)}.")]))
        return _read(self.automaton, path, data if data.strip() else self._heading().encode())

    def _heading(self) -> str:
        return (
            f"# Your cards and settings for {self.automaton.title}.\n"
            "# Edit or share this file as you like: the app keeps your comments.\n"
            f'game = "{self.automaton.name}"\n'
        )

    def _change(self, changes: dict[_Place, Entry | None]) -> None:
        try:
            with files.locked(self.path):
                known = self._files()
                # Later files win, so new entries go to a sound one after the last that is faulty.
                start = max((n + 1 for n, file in enumerate(known) if file.contents.faults), default=0)
                target, *folded = known[start:] or [self._load(self._spare_path(known[-1].path))]
                waiting = {_place(entry): entry for file in folded for entry in file.contents.entries}
                self._write(target, {**waiting, **changes})
                for file in folded:
                    file.path.unlink(missing_ok=True)
                for file in known[:start]:
                    if not file.contents.faults and changes.keys() & map(_place, file.contents.entries):
                        self._write(file, dict.fromkeys(changes))
        except OSError as error:
            raise self._unsaved(error) from None

    def _unsaved(self, error: OSError) -> RivalError:
        return RivalError(f"Your collection, {self.path}, cannot be saved: {files.cause(error)}.")

    def _spare_path(self, last: Path) -> Path:
        number = 1 if last == self.path else int(last.stem[-2:]) + 1
        return self.path.with_stem(f"{self.path.stem}-meanwhile-{number:02}")

    def _write(self, file: _File, changes: dict[_Place, Entry | None]) -> None:
        texts = [block.text for block in file.blocks]
        wanted = {_place(entry): entry for entry in file.contents.entries if _place(entry) not in changes}
        wanted |= {_place(entry): entry for entry in changes.values() if entry}
        new = dict(wanted)
        for old, block, _ in file.contents.found:
            entry = changes.get(_place(old), old)
            if block == 0:
                continue
            if entry is None or new.pop(_place(entry), None) is None:
                texts[block] = writer.removed(texts[block])
            elif entry.kind != old.kind:
                texts[block] = writer.render(entry) + writer.removed(texts[block])
            elif entry != old:
                texts[block] = writer.rewritten(texts[block], old, entry)
        if any(found.block == 0 for found in file.contents.found):
            texts[0] = writer.without_cards(texts[0])
        text = writer.appended("".join(texts), list(new.values()))
        data = (text.replace("\n", "\r\n") if file.crlf else text).encode()
        if len(wanted) > MOST_CARDS or len(data) > MOST_BYTES:
            raise Refused(f"Your collection would pass its limit of {MOST_CARDS:,} cards or 1 MB.")
        contents = _read(self.automaton, file.path, data).contents
        if contents.faults:
            raise PackError(contents.faults, f"{file.path} is unchanged, because it would have a fault")
        if lost := wanted.keys() - set(map(_place, contents.entries)):
            raise RivalError(f"The {label(wanted[lost.pop()])} would not read back, so nothing is saved.")
        files.write_atomically(file.path, data)


def _place(entry: Entry) -> _Place:
    return entry.kind, entry.key


@lru_cache(8)
def _read(automaton: Automaton[Any], path: Path, data: bytes) -> _File:
    try:
        blocks = split(decode(data))
    except PackError as error:
        return _File(path, (), PackContents(faults=error.found))
    return _File(path, blocks, read_entries(automaton, blocks), b"\r" in data)
