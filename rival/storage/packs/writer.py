"""Writing entries as TOML, and changing one in a text while keeping the comments in and around it."""

from collections.abc import Sequence
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from rival.engine.cards.entries import Entry
from rival.storage.packs.decoding import spelled
from rival.storage.packs.entries import ABOUT

WIDTH = 100


def render(entry: Entry) -> str:
    lines = (f"{key} = {_item(value).as_string()}\n" for key, value in _fields(entry).items())
    return f"[[{entry.kind}]]\n{''.join(lines)}"


def appended(text: str, entries: Sequence[Entry]) -> str:
    return "\n".join([text.rstrip("\n") + "\n", *map(render, entries)]) if entries else text


def rewritten(text: str, old: Entry, new: Entry) -> str:
    """One card's block with only its changed keys set anew."""
    body, tail = _cut(text)
    before, after = _fields(old), _fields(new)
    try:
        document: Any = tomlkit.parse(body)
    except TOMLKitError:
        return render(new) + tail
    table = document[old.kind][0]
    typed = {spelled(key): key for key in table}
    for key in {**before, **after}:
        if before.get(key) == after.get(key):
            continue
        spelling = typed.get(key, key)
        # A value that was a table under its own [line] cannot be swapped in place for an inline one.
        if spelling in table and (key not in after or not _inline(table.item(spelling))):
            del table[spelling]
        if key in after:
            table[spelling] = _item(after[key])
    return tomlkit.dumps(document).rstrip("\n") + "\n" + tail


def removed(text: str) -> str:
    """What stays of a card's block: the comments after it, which introduce the next."""
    return _cut(text)[1].lstrip("\n")


def without_cards(preamble: str) -> str:
    """The text before the first `[[table]]`, less any cards written there as `card = [{ … }]`."""
    document = tomlkit.parse(preamble)
    for key in [key for key in document if spelled(key) not in ABOUT]:
        del document[key]
    return tomlkit.dumps(document)


def _cut(text: str) -> tuple[str, str]:
    lines = (text if text.endswith("\n") else text + "\n").split("\n")[:-1]
    end = len(lines)
    while end > 1 and lines[end - 1].strip()[:1] in ("", "#"):
        end -= 1
    return "".join(f"{line}\n" for line in lines[:end]), "".join(f"{line}\n" for line in lines[end:])


def _inline(item: object) -> bool:
    return not isinstance(item, tomlkit.items.Table | tomlkit.items.AoT)


def _fields(entry: Entry) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude_defaults=True, exclude_none=True, exclude={"source"})


def _item(value: Any, outermost: bool = True) -> tomlkit.items.Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _item(item, False) for key, item in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_item(item, False) for item in value)
        return array.multiline(outermost and len(array.as_string()) > WIDTH)
    item: tomlkit.items.Item = tomlkit.item(value)
    return item
