"""What ships with the app: each game's built-in cards and hints, and the manual."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry


@cache
def content_dir() -> Path:
    """A checkout's own folder if the code runs from one, else the copy inside the installed package."""
    package = Path(__file__).resolve().parent.parent
    checkout = package.parent
    if (checkout / "pyproject.toml").is_file() and (checkout / "content" / "manual").is_dir():
        return checkout / "content"
    return package / "content" if (package / "content").is_dir() else checkout / "content"


def read_table(game: str, name: str) -> dict[str, Any]:
    """One of a game's TOML files, or nothing if it has no such file."""
    path = content_dir() / game / name
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}


@cache
def builtin(automaton: Automaton[Any]) -> Cards:
    from rival.storage.packs.decoding import PackError
    from rival.storage.packs.entries import read_contents

    entries: list[Entry] = []
    for path in sorted((content_dir() / automaton.name / "cards").glob("*.toml")):
        contents = read_contents(automaton, path.read_bytes(), builtin=True)
        if contents.faults:
            raise PackError(contents.faults, path)
        entries += contents.entries.values()
    return Cards(entries)


@cache
def hints(game: str) -> Mapping[str, str]:
    return dict(_flattened(read_table(game, "hints.toml")))


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def prefixes(prompt_id: str) -> list[str]:
    """A prompt's id and each of its dotted prefixes, longest first."""
    parts = prompt_id.split(".")
    return [".".join(parts[:size]) for size in range(len(parts), 0, -1)]


def hint_for(game: str, prompt_id: str) -> tuple[str, str] | None:
    """The most exact hint for a question, with the key that it is filed under."""
    known = hints(game)
    return next(((key, known[key]) for key in prefixes(prompt_id) if key in known), None)
