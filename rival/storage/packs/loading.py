"""Packs: cards in a TOML file that people write and share."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Entry
from rival.engine.words import listing, unknown
from rival.storage.content import builtin
from rival.storage.packs.collection import Collection
from rival.storage.packs.decoding import Block, decode, parse, read_text, spelled, split
from rival.storage.packs.entries import PackContents, faults_among, names_game, read_entries
from rival.storage.packs.faults import Fault, PackError

__all__ = ["Pack", "PackError", "parse_pack", "read_pack"]


class Pack(NamedTuple):
    game: str
    entries: list[Entry]


def read_pack(path: Path | str, automata: Iterable[Automaton[Any]], with_collection: bool = False) -> Pack:
    """A file's entries, all labelled "yours", or a PackError with every fault.

    Its cards may refer to each other and to built-in ones, and `with_collection` to the player's too.
    """
    return parse_pack(read_text(Path(path)), automata, path, with_collection)


def parse_pack(
    text: str | bytes,
    automata: Iterable[Automaton[Any]],
    file: Path | str = "pack",
    with_collection: bool = False,
) -> Pack:
    try:
        blocks = split(decode(text) if isinstance(text, bytes) else text)
        automaton, contents = _game(blocks, list(automata))
    except PackError as error:
        raise PackError(error.found, file) from None
    others = Collection(automaton).cards() if with_collection else builtin(automaton)
    if faults := [*contents.faults, *faults_among(automaton, contents, others)]:
        raise PackError(sorted(faults, key=lambda fault: fault.line), file)
    if not contents.found:
        raise PackError([Fault("The file holds no cards. Each starts with a line such as [[card]].")], file)
    return Pack(automaton.name, contents.entries)


def _game(blocks: Sequence[Block], automata: Sequence[Automaton[Any]]) -> tuple[Automaton[Any], PackContents]:
    """The game that the pack names, or else the one whose cards it fits best."""
    try:
        about = {spelled(key): value for key, value in parse(blocks[0]).items()}
    except PackError:
        about = {}
    names = [automaton.name for automaton in automata]
    if "game" in about:
        for automaton in automata:
            if names_game(about["game"], automaton):
                return automaton, read_entries(automaton, blocks)
    tables = [*about, *(block.table for block in blocks)]
    fits = [sum(table in automaton.models() for table in tables) for automaton in automata]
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
