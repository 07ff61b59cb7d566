"""Packs: cards in a TOML file that people write and share."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Entry, written
from rival.engine.words import listing
from rival.storage.content import builtin
from rival.storage.packs.collection import Collection
from rival.storage.packs.decoding import Fault, PackError, read_bytes, unreadable
from rival.storage.packs.entries import Contents, capped, loose_ends, read_contents

__all__ = ["Pack", "PackError", "checked", "parse_pack", "read_pack"]

_NO_PACK = Fault("This is not a pack of cards: in one, each card starts with a line such as [[card]].")


class Pack(NamedTuple):
    game: str
    entries: list[Entry]
    notes: Sequence[str] = ()
    """How each sentence in it was read."""


def read_pack(path: Path | str, automata: Iterable[Automaton[Any]]) -> Pack:
    try:
        return parse_pack(read_bytes(Path(path)), automata, path)
    except OSError as error:
        raise PackError([unreadable(error)], path) from None


def parse_pack(
    text: str | bytes,
    automata: Iterable[Automaton[Any]],
    file: Path | str = "pack",
    with_collection: bool = False,
) -> Pack:
    """Its entries, all labelled "yours", or a PackError with every fault.

    Its cards may refer to each other and to built-in ones, and `with_collection` to the player's too.
    """
    pack, faults = _sound_part(text.encode() if isinstance(text, str) else text, automata, with_collection)
    if faults:
        raise PackError(faults, file)
    return pack


def checked(path: Path | str, automata: Iterable[Automaton[Any]]) -> dict[str, Any]:
    """Every fault of a file and every sound card in it, as `rival check --json` prints them."""
    try:
        pack, faults = _sound_part(read_bytes(Path(path)), automata, with_collection=False)
    except OSError as error:
        pack, faults = Pack("", []), [unreadable(error)]
    found = {"faults": [fault.worded(path) for fault in faults], "cards": list(map(_as_json, pack.entries))}
    return found | {"notes": list(pack.notes)} if pack.notes else found


def _as_json(entry: Entry) -> dict[str, Any]:
    """With every key that has a value, even its default."""

    def trimmed(line: Any) -> Any:
        return {key: value for key, value in line.items() if value != []} if isinstance(line, dict) else line

    keys = entry.model_dump(mode="json", exclude_none=True, exclude={"source", "printed"})
    card = {
        key: list(map(trimmed, value)) if isinstance(value, list) else value for key, value in keys.items()
    }
    printed = {"printed": written(entry.printed_for())} if entry.printed_for() else {}
    return {"kind": entry.kind, **card, **printed}


def _sound_part(
    data: bytes, automata: Iterable[Automaton[Any]], with_collection: bool
) -> tuple[Pack, list[Fault]]:
    """It is read as each game's, and is for the one that it fits best."""
    read = {automaton: read_contents(automaton, data) for automaton in automata}
    fits = {automaton: _fit(automaton, contents) for automaton, contents in read.items()}
    automaton, *as_likely = [automaton for automaton in fits if fits[automaton] == max(fits.values())]
    contents, (agrees, cards, _) = read[automaton], fits[automaton]
    # With no card, only a refusal of the whole file or a misspelled [[table]] line is worth telling.
    if not cards and contents.blocks and not (contents.tables and contents.tables[0].block.table):
        return Pack("", []), [_NO_PACK]
    others = Collection(automaton).cards() if with_collection else builtin(automaton)
    loose = capped(loose_ends(automaton, contents, others))
    faults = capped(sorted([*contents.faults, *loose], key=lambda fault: fault.line))
    if as_likely and agrees and cards:
        choices = listing((f'game = "{each.name}"' for each in read), "or")
        faults.insert(0, Fault(f"Its cards do not say which game they are for. Start it with {choices}."))
    unsound = {fault.card for fault in loose}
    sound = [table.entry for table in contents.tables if table.entry and table.label not in unsound]
    readings = [reading for table in contents.tables for reading in table.readings]
    return Pack(automaton.name, sound, readings), faults


def _fit(automaton: Automaton[Any], contents: Contents) -> tuple[bool, int, int]:
    """Whether the pack names no other game, and how many cards and sound cards of this one it has."""
    agrees = not any(fault.key == "game" and not fault.card for fault in contents.faults)
    return agrees, sum(table.kind in automaton.models() for table in contents.tables), len(contents.entries)
