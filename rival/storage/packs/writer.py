"""Writing entries as TOML, and changing one in a text while keeping the comments in and around it."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from rival.engine.cards.entries import Entry
from rival.storage.packs.decoding import Block, spelled
from rival.storage.packs.entries import ABOUT, PackContents
from rival.storage.packs.merging import Changes, EntryId, place

WIDTH = 100
_TEXT_OR_COMMENT = re.compile(r"""(?s:"{3}.*?"{3}|'{3}.*?'{3})|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(#.*)""")


def render(entry: Entry) -> str:
    lines = (f"{key} = {_item(value).as_string()}\n" for key, value in _fields(entry).items())
    return f"[[{entry.kind}]]\n{''.join(lines)}"


def appended(text: str, entries: Sequence[Entry]) -> str:
    return "\n".join([text.rstrip("\n") + "\n", *map(render, entries)]) if entries else text


def wanted(contents: PackContents, changes: Changes) -> dict[EntryId, Entry]:
    """The entries that a pack holds after these changes."""
    kept = [entry for entry in contents.entries if place(entry) not in changes]
    return {place(entry): entry for entry in (*kept, *filter(None, changes.values()))}


def changed(blocks: Sequence[Block], contents: PackContents, changes: Changes) -> str:
    """A sound pack's text, with only what these changes touch written anew."""
    texts, new = [block.text for block in blocks], wanted(contents, changes)
    for old, block, _ in contents.found:
        entry = changes.get(place(old), old)
        if block == 0:
            continue
        if entry is None or new.pop(place(entry), None) is None:
            texts[block] = _removed(texts[block])
        elif entry.kind != old.kind:
            texts[block] = render(entry) + _removed(texts[block])
        elif entry != old:
            texts[block] = _rewritten(texts[block], old, entry)
    if any(found.block == 0 for found in contents.found):
        texts[0] = _with_comments(_without_cards(texts[0]), texts[0])
    return appended("".join(texts), list(new.values()))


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
        if spelling in table and (key not in after or not _inline(table.item(spelling))):
            del table[spelling]
        if key in after:
            table[spelling] = _relisted(table.get(spelling), before.get(key), after[key])
    return _with_comments(tomlkit.dumps(document), body) + tail


def _relisted(typed: object, before: Any, after: Any) -> Any:
    """A list is changed item by item, so that the items that stay keep their comments beside them."""
    commented = isinstance(typed, tomlkit.items.Array) and _comments(typed.as_string())
    if not (commented and isinstance(before, list) and isinstance(after, list)):
        return _item(after)
    assert isinstance(typed, tomlkit.items.Array)
    if len(typed) != len(before):  # One sentence has become several phrases.
        return _item(after)
    old, new = ([repr(item) for item in items] for items in (before, after))
    for change, start, end, first, last in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        if change != "equal":
            items = [_item(item, False) for item in after[first:last]]
            for index in reversed(range(start + len(items), end)):
                del typed[index]
            for index, item in enumerate(items, start):
                if index < end:
                    typed[index] = item
                else:
                    typed.insert(index, item)
    return typed


def _comments(text: str) -> Counter[str]:
    return Counter(found.strip() for found in _TEXT_OR_COMMENT.findall(text) if found)


def _with_comments(text: str, old: str) -> str:
    """The text, and after it any comment of the old one that has lost its place."""
    lost = _comments(old) - _comments(text)
    return "".join(f"{line}\n" for line in (text.rstrip("\n"), *lost.elements()))


def _removed(text: str) -> str:
    """What stays of a card's block: the comments after it, which introduce the next."""
    return _cut(text)[1].lstrip("\n")


def _without_cards(preamble: str) -> str:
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
