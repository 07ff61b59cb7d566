"""Packs: cards in a TOML file that people write and share."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Entry, written
from rival.engine.words import listing, unknown
from rival.storage.content import builtin
from rival.storage.packs.collection import Collection
from rival.storage.packs.decoding import Block, decode, parse, read_file, spelled, split
from rival.storage.packs.entries import (
    PackContents,
    faults_among,
    label,
    names_game,
    read_entries,
    table_names,
)
from rival.storage.packs.faults import Fault, PackError

__all__ = ["Pack", "PackError", "checked", "parse_pack", "read_pack"]

_NO_PACK = Fault("This is not a pack of cards: in one, each card starts with a line such as [[card]].")


class Pack(NamedTuple):
    game: str
    entries: list[Entry]
    notes: Sequence[str] = ()
    """How each sentence in it was read."""


def read_pack(path: Path | str, automata: Iterable[Automaton[Any]], with_collection: bool = False) -> Pack:
    """A file's entries, all labelled "yours", or a PackError with every fault.

    Its cards may refer to each other and to built-in ones, and `with_collection` to the player's too.
    """
    return parse_pack(read_file(Path(path)), automata, path, with_collection)


def parse_pack(
    text: str | bytes,
    automata: Iterable[Automaton[Any]],
    file: Path | str = "pack",
    with_collection: bool = False,
    whole: bool = True,
) -> Pack:
    """Unless it must be `whole`, its cards may name others that are nowhere."""
    pack, faults = _sound_part(text, automata, with_collection, whole)
    if faults:
        raise PackError(faults, file)
    return pack


def checked(path: Path | str, automata: Iterable[Automaton[Any]]) -> dict[str, Any]:
    """Every fault of a file and every sound card in it, as `rival check --json` prints them."""
    try:
        pack, faults = _sound_part(read_file(Path(path)), automata, with_collection=False, whole=True)
    except PackError as error:
        pack, faults = Pack("", []), error.found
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
    text: str | bytes, automata: Iterable[Automaton[Any]], with_collection: bool, whole: bool
) -> tuple[Pack, list[Fault]]:
    try:
        blocks = split(decode(text) if isinstance(text, bytes) else text)
        automaton, contents = _game(blocks, list(automata))
    except PackError as error:
        return Pack("", []), error.found
    others = Collection(automaton).cards() if with_collection else builtin(automaton)
    loose = list(faults_among(automaton, contents, others)) if whole else []
    faults = sorted([*contents.faults, *loose], key=lambda fault: fault.line)
    if not faults and not contents.found:
        faults.append(_NO_PACK)
    faulty = {(fault.line, fault.card) for fault in loose}
    sound = [entry for entry, _, line in contents.found if (line, label(entry)) not in faulty]
    return Pack(automaton.name, sound, contents.readings), faults


def _game(blocks: Sequence[Block], automata: Sequence[Automaton[Any]]) -> tuple[Automaton[Any], PackContents]:
    """The game that the pack names, or else the one whose cards it fits best."""
    try:
        about = {spelled(key): value for key, value in parse(blocks[0]).items()}
    except PackError:
        if not any(block.table in table_names(automaton) for block in blocks for automaton in automata):
            raise PackError([_NO_PACK]) from None
        about = {}
    names = [automaton.name for automaton in automata]
    if "game" in about:
        for automaton in automata:
            if names_game(about["game"], automaton):
                return automaton, read_entries(automaton, blocks)
    tables = [*about, *(block.table for block in blocks)]
    fits = [sum(table in table_names(automaton) for table in tables) for automaton in automata]
    likely = [automaton for automaton, fit in zip(automata, fits, strict=True) if fit == max(fits)]
    tried = sorted(
        ((automaton, read_entries(automaton, blocks)) for automaton in likely),
        key=lambda pair: (-len(pair[1].found), len(pair[1].faults)),
    )
    automaton, contents = tried[0]
    if "game" in about:
        refusal = str(unknown("game", str(about["game"]), names))
        contents.faults = [f._replace(message=refusal) if f.key == "game" else f for f in contents.faults]
    elif len(tried) > 1 and len(tried[1][1].found) == len(contents.found) and len(blocks) > 1:
        choices = listing((f'game = "{name}"' for name in names), "or")
        message = f"Its cards do not say which game they are for. Start it with {choices}."
        contents.faults.insert(0, Fault(message))
    return automaton, contents
