"""Reading the printed wording of stored cards again, to find those that an earlier release took otherwise.

A stored rule never changes by itself. What has been compared or decided is noted, so that it is done once.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from rival.engine.cards.card_line import meant_by
from rival.engine.cards.entries import Entry, Meaning, Printed, written
from rival.engine.cards.language import Language
from rival.engine.cards.reading import Where
from rival.engine.words import fold
from rival.storage.files import read_json, write_atomically
from rival.storage.packs.collection import Collection


class Difference(NamedTuple):
    """A sentence that now reads otherwise."""

    card: Entry
    printed: Printed
    was: str
    """Its stored rule, in the app's words."""
    now: tuple[Meaning, ...]
    certain: bool
    """All of it can still be read."""

    @property
    def mark(self) -> str:
        return _mark(self.card, self.printed)

    def __str__(self) -> str:
        now = " Or: ".join(meaning.wording for meaning in self.now)
        return f'{self.card.title}: "{self.printed.text}" plays as: {self.was} It now reads as: {now}'


def differences(collection: Collection) -> list[Difference]:
    """Those that the player has not decided."""
    noted = read_json(_path(collection))
    found, agreeing = [], []
    for card in collection.own():
        for printed in card.printed_for():
            if noted.get(mark := _mark(card, printed)):
                continue
            if difference := _reread(collection.automaton.language, card, printed):
                found.append(difference)
            else:
                agreeing.append(mark)
    note(collection, agreeing)
    return found


def untold(collection: Collection) -> list[Difference]:
    """Those that the player has not been shown. From now on they count as shown."""
    noted = read_json(_path(collection))
    found = [each for each in differences(collection) if each.mark not in noted]
    note(collection, [each.mark for each in found], settled=False)
    return found


def notices(collection: Collection) -> list[str]:
    found = list(map(str, untold(collection)))
    return [*found, "Nothing has been changed. Choose in the Collection, or edit its file."] if found else []


def note(collection: Collection, marks: Sequence[str], settled: bool = True) -> None:
    if marks:
        noted = read_json(_path(collection)) | dict.fromkeys(marks, settled)
        with suppress(OSError):  # At worst the cards are compared again.
            write_atomically(_path(collection), json.dumps(noted).encode())


def _mark(card: Entry, printed: Printed) -> str:
    return sha256(f"{card.kind} {card.key} {printed.model_dump_json()}".encode()).hexdigest()[:16]


def _path(collection: Collection) -> Path:
    automaton = collection.automaton
    return collection.path.with_name(f".{automaton.name}-reread-{automaton.version}.json")


def _reread(language: Language[Any], card: Entry, printed: Printed) -> Difference | None:
    """A sentence does not record which part of its card it was typed in, so each that could be is tried."""
    stored = meant_by(card, printed)
    found = []
    for where in _places(language, card, printed):
        reading = language.read(where.kind, where.part, printed.text, where.name, where.piece)
        now = reading.meanings or ((reading.kept,) if reading.kept else ())
        if any(_lines(meaning.fields) == _lines(stored) for meaning in now):
            return None
        unread = [fold(printed.text[start:end]).strip(".") for start, end in reading.unread]
        if unread and all(words in fold(str(printed.means)) for words in unread):
            return None  # It is free text already, at a moment that the player chose.
        shared = {key for meaning in now for key in meaning.fields if key in stored}
        if shared or where.part in stored:
            was = language.parts[where.kind, where.part].word(stored, where)
            found.append((len(shared), Difference(card, printed, was, now, bool(reading.meanings))))
    return max(found, key=lambda pair: (pair[0], pair[1].certain))[1] if found else None


def _places(language: Language[Any], card: Entry, printed: Printed) -> Iterator[Where]:
    parts = [part for kind, part in language.parts if kind == card.kind and "." not in part]
    for part in sorted(parts, key=lambda part: part not in printed.means):
        yield Where(card.kind, part, getattr(card, "name", ""), getattr(card, "piece", ""))


def _lines(fields: Any) -> dict[str, list[str]]:
    """In no order, and without the keys that say nothing."""
    lists = {key: value if isinstance(value, tuple) else (value,) for key, value in fields.items() if value}
    return {key: sorted(json.dumps(written(line), sort_keys=True) for line in lists[key]) for key in lists}
