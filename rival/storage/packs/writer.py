"""Writing entries as TOML, and changing one in a text while keeping the comments in and around it."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Item, Table

from rival.engine.cards.entries import Entry
from rival.storage.packs.decoding import spelled
from rival.storage.packs.entries import ABOUT, Contents
from rival.storage.packs.merging import Changes, EntryId, place

WIDTH = 100
_TEXT_OR_COMMENT = re.compile(r"""(?s:"{3}.*?"{3}|'{3}.*?'{3})|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(#.*)""")


def render(entry: Entry) -> str:
    lines = (f"{key} = {_item(value).as_string()}\n" for key, value in _fields(entry).items())
    return f"[[{entry.kind}]]\n{''.join(lines)}"


def appended(text: str, entries: Collection[Entry]) -> str:
    return "\n".join([text.rstrip("\n") + "\n", *map(render, entries)]) if entries else text


def wanted(contents: Contents, changes: Changes) -> dict[EntryId, Entry]:
    """The entries that a pack holds after these changes."""
    kept = [entry for key, entry in contents.entries.items() if key not in changes]
    return {place(entry): entry for entry in (*kept, *filter(None, changes.values()))}


def changed(contents: Contents, changes: Changes) -> str:
    """A sound pack's text, with only what these changes touch written anew."""
    texts, new = {block: block.text for block in contents.blocks}, wanted(contents, changes)
    for table, (key, old) in zip(contents.tables, contents.entries.items(), strict=True):
        block, successor = table.block, changes.get(key, old)
        if not block.table:
            continue
        entry = new.pop(place(successor), None) if successor and successor.kind == old.kind else None
        if entry is None:
            texts[block] = _cut(block.text)[1].lstrip("\n")  # The comments after a card introduce the next.
        elif entry != old:
            texts[block] = _rewritten(block.text, old, entry)
    if contents.tables and not (first := contents.tables[0].block).table:
        texts[first] = _without_cards(first.text)
    return appended("".join(texts.values()), new.values())


def _rewritten(text: str, old: Entry, new: Entry) -> str:
    """One card's block with only its changed keys set anew."""
    body, tail = _cut(text)
    before, after = _fields(old), _fields(new)
    try:
        document: Any = tomlkit.parse(body)
    except TOMLKitError:
        return _with_comments(render(new), body) + tail
    table = next(iter(document.values()))[0]
    typed = {spelled(key): key for key in table}
    for key in {**before, **after}:
        if before.get(key) == after.get(key):
            continue
        spelling = typed.get(key, key)
        # A value that was a table under its own [line] cannot be swapped in place for an inline one.
        if spelling in table and (key not in after or isinstance(table[spelling], Table | AoT)):
            del table[spelling]
        if key in after:
            table[spelling] = _relisted(table.get(spelling), before.get(key), after[key])
    return _with_comments(tomlkit.dumps(document), body) + tail


def _relisted(typed: object, before: Any, after: Any) -> Any:
    """A list is changed item by item, so that the items that stay keep their comments beside them."""
    if not (isinstance(typed, Array) and isinstance(before, list) and isinstance(after, list)):
        return _item(after)
    in_order = [item for item in before if item in after] == [item for item in after if item in before]
    # The lengths differ where one sentence was read as several phrases.
    if not (_comments(typed.as_string()) and in_order and len(typed) == len(before)):
        return _item(after)
    for index, item in reversed(list(enumerate(before))):
        if item not in after:
            del typed[index]
    for index, item in enumerate(after):
        if item not in before:
            typed.insert(index, _item(item, False))
    return typed


def _comments(text: str) -> Counter[str]:
    return Counter(found.strip() for found in _TEXT_OR_COMMENT.findall(text) if found)


def _with_comments(text: str, old: str) -> str:
    """The text, and after it any comment of the old one that has lost its place."""
    lost = _comments(old) - _comments(text)
    return "".join(f"{line}\n" for line in (text.rstrip("\n"), *lost.elements()))


def _without_cards(preamble: str) -> str:
    """The text before the first `[[table]]`, less any cards written there as `card = [{ … }]`."""
    document = tomlkit.parse(preamble)
    for key in [key for key in document if spelled(key) not in ABOUT]:
        del document[key]
    return _with_comments(tomlkit.dumps(document), preamble)


def _cut(text: str) -> tuple[str, str]:
    """A card's block, and apart from it the blank lines and comments at its end."""
    lines = [f"{line}\n" for line in text.removesuffix("\n").split("\n")]
    end = max(number for number, line in enumerate(lines, 1) if line.strip()[:1] not in ("", "#"))
    return "".join(lines[:end]), "".join(lines[end:])


def _fields(entry: Entry) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude_defaults=True, exclude_none=True, exclude={"source"})


def _item(value: Any, outermost: bool = True) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _item(item, False) for key, item in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_item(item, False) for item in value)
        return array.multiline(outermost and len(array.as_string()) > WIDTH)
    item: Item = tomlkit.item(value)
    return item
