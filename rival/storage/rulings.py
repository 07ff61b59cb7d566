"""Each game's rulings: the one text behind both a line's reason and the look-up."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from rival.engine.lines import Line
from rival.storage.content import content_dir, read_table


class Ruling(NamedTuple):
    id: str
    title: str
    text: str
    source: str
    words: Sequence[str] = ()
    """More words to find it by."""
    steps: Sequence[str] = ()
    """The prompt ids, or their dotted prefixes, that it bears on."""
    effect: str = ""
    """A phrase that one key applies."""


class Explanation(NamedTuple):
    text: str
    source: str
    ruling: Ruling | None


@cache
def rulings(game: str) -> Mapping[str, Ruling]:
    found = {}
    files = sorted((content_dir() / game / "rulings").glob("*.toml"))
    for table in (each for file in files for each in read_table(game, f"rulings/{file.name}")["ruling"]):
        for key in ("words", "steps"):
            table[key] = tuple(table.get(key, ()))
        table["text"] = " ".join(table["text"].split())
        found[table["id"]] = Ruling(**table)
    return found


def reason(game: str, line: Line) -> Explanation:
    """Why a line was said: its own numbers, then its ruling."""
    ruling = rulings(game).get(line.rule) if line.rule else None
    text = " ".join(part for part in (line.why, ruling.text if ruling else "") if part)
    return Explanation(text, line.source or (ruling.source if ruling else ""), ruling)
