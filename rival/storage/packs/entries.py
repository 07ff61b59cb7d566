"""From a pack's bytes to one game's entries, with every fault and where it is."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry, SettingValue
from rival.engine.words import fold, listing, quote, unknown, whole_number
from rival.storage.packs import decoding
from rival.storage.packs.decoding import MOST_CARDS, Block, Fault, PackError, spelled
from rival.storage.packs.fields import NOTES, Tidier, Wrong, validated
from rival.storage.packs.merging import EntryId, place
from rival.storage.packs.sentences import read_sentences

ABOUT = ("game", "name", "title", "author", "description", "date", *NOTES)
"""The keys that may stand before the first card. Only `game` is read."""
MOST_FAULTS = 200
_ALIKE = {"on": "yes", "true": "yes", "off": "no", "false": "no"}


class Table(NamedTuple):
    """One card as a pack gives it, sound or not. Text that is no card has no kind."""

    block: Block
    kind: str = ""
    texts: Mapping[str, str] = {}
    """Its values that are text, which tell what card it is even if it has faults."""
    entry: Entry | None = None
    wrongs: Sequence[Wrong] = ()
    readings: Sequence[str] = ()
    """How each of its sentences was read."""
    below: int = 0
    """How far below the block's first line its syntax fails."""

    @property
    def label(self) -> str:
        if name := self.entry.title if self.entry else self.texts.get("name"):
            return f"{self.kind} {quote(name)}"
        first = next(iter(self.texts.values()), "")
        return f"{self.kind} ({quote(first)[1:-1]})" if first else self.kind

    def fault(self, wrong: Wrong) -> Fault:
        line = self.block.line_of(str(wrong.place[0])) if wrong.place else self.block.line + self.below
        return Fault(wrong.message, line, self.label, wrong.key)


class Contents(NamedTuple):
    faults: Sequence[Fault]
    blocks: Sequence[Block] = ()
    tables: Sequence[Table] = ()
    entries: Mapping[EntryId, Entry] = {}
    """The sound ones."""


@lru_cache(8)
def read_contents(automaton: Automaton[Any], data: bytes, builtin: bool = False) -> Contents:
    try:
        blocks = decoding.split(decoding.decode(data))
        read = (
            table._replace(block=block)
            for block in blocks
            for table in _read_block(automaton, block._replace(line=0), builtin)
        )
        return _gathered(blocks, read)
    except PackError as error:
        return Contents(error.found)


def capped(faults: Iterable[Fault]) -> list[Fault]:
    found = list(islice(faults, MOST_FAULTS + 1))
    if len(found) > MOST_FAULTS:
        found[-1] = Fault(f"Checking stopped here, after {MOST_FAULTS} faults.", found[-1].line)
    return found


def loose_ends(automaton: Automaton[Any], contents: Contents, others: Cards) -> Iterator[Fault]:
    """What is wrong between the cards, such as a card whose tactic is nowhere."""
    cards = others.plus(*contents.entries.values())
    kinds = {kind.model.kind: kind for kind in automaton.kinds}
    spoiled = {fold(table.texts.get("name", "")) for table in contents.tables if table.wrongs}
    for table in (table for table in contents.tables if table.kind in kinds):
        kind = kinds[table.kind]
        found = list(kind.faults(table.entry, cards)) if table.entry else []
        if kind.names and not table.entry:
            key, model = kind.names
            if key in table.texts and not cards.find(model, table.texts[key]):
                names = [entry.name for entry in cards.all(model)]
                found.append((key, str(unknown(model.kind, table.texts[key], names))))
        for key, message in found:
            # A card that is there but faulty has its own message, and is not also missing.
            if key not in table.texts or fold(table.texts[key]) not in spoiled:
                yield table.fault(Wrong((key,), message))


def _gathered(blocks: Sequence[Block], read: Iterable[Table]) -> Contents:
    tables, faults, entries, lines = list[Table](), list[Fault](), {}, dict[EntryId, int]()
    for table in read:
        faults += map(table.fault, table.wrongs)
        if table.entry and (line := lines.get(key := place(table.entry))):
            advice = "Delete one, and set copies" if "copies" in dict(table.entry) else "Rename or delete one"
            faults.append(table.fault(Wrong((), f"It is given twice: see line {line}. {advice}.")))
        else:
            tables.append(table)
            if table.entry:
                entries[key], lines[key] = table.entry, table.block.line
        if len(faults) > MOST_FAULTS:
            break
    return Contents(capped(faults), blocks, tables, entries)


# The collection is read again after each change, and then all its blocks but one are here.
@lru_cache(2 * MOST_CARDS)
def _read_block(automaton: Automaton[Any], block: Block, builtin: bool) -> list[Table]:
    try:
        tables = list(islice(_tables(automaton, block, builtin), MOST_CARDS + 1))
    except tomllib.TOMLDecodeError as error:
        name = re.search(r'^[ \t]*name\s*=\s*"([^"\n]+)"', block.text, re.MULTILINE | re.IGNORECASE)
        message, below = decoding.syntax_fault(block.text, error)
        texts = {"name": name[1]} if name and block.table else {}
        return [Table(block, block.table, texts, wrongs=[Wrong((), message)], below=below)]
    if len(tables) > MOST_CARDS:
        raise PackError([decoding.TOO_MANY_CARDS])
    return tables


def _tables(automaton: Automaton[Any], block: Block, builtin: bool) -> Iterator[Table]:
    models = automaton.models(builtin)
    plurals = {re.sub("y$", "ie", name) + "s": model for name, model in models.items()}
    for key, value in tomllib.loads(block.text).items():
        tables, message = value if isinstance(value, list) else [value], ""
        are_tables = all(isinstance(table, dict) for table in tables)
        if spelled(key) in ABOUT and not block.table:
            if spelled(key) == "game" and not _names_game(str(value), automaton):
                message = f'{quote(str(value))} is not this game. Did you mean "{automaton.name}"?'
        elif not are_tables:
            advice = "If it is part of a card, put a line such as [[card]] above it."
            message = f"{unknown('key before the first card', key, ABOUT)} {advice}"
        elif (model := (plurals | models).get(spelled(key))) is None:
            message = str(unknown("kind of card", key, models))
        elif block.table and key != block.table:
            message = f"This belongs under a [[{spelled(key)}]] line."
        else:
            yield from (_read_table(automaton, block, model, table, builtin) for table in tables)
        if message:
            yield Table(block, wrongs=[Wrong((spelled(key),), message)])


def _names_game(text: str, automaton: Automaton[Any]) -> bool:
    """Whether this is the game's short name, its title, or the title without its subtitle."""
    names = (automaton.name, automaton.title, automaton.title.partition(":")[0])
    return re.sub(r"\W", "", fold(text)) in (re.sub(r"\W", "", fold(name)) for name in names)


def _read_table(
    automaton: Automaton[Any], block: Block, model: type[Entry], typed: dict[str, Any], builtin: bool
) -> Table:
    """Phrases come first, so a pack without sentences never loads the reader."""
    fields = {key: value for key, value in typed.items() if spelled(key) not in ("source", *NOTES)}
    texts = {spelled(key): value for key, value in fields.items() if isinstance(value, str) and value.strip()}
    fields["source"] = typed.get("source", "house") if builtin else "yours"
    if model is SettingValue:
        fields = {key: str(value) if isinstance(value, bool) else value for key, value in fields.items()}
    tidier, readings = Tidier(automaton.language), list[str]()
    data = tidier.tidy(fields, model, ())
    result = validated(model, data, tidier.wrongs)
    if isinstance(result, list):
        phrased = read_sentences(automaton.language, model.kind, data, result, readings)
        result = phrased if isinstance(phrased, list) else validated(model, phrased)
    if isinstance(result, SettingValue):
        result = _checked_setting(automaton, result)
    if isinstance(result, list):
        return Table(block, model.kind, texts, wrongs=result)
    return Table(block, model.kind, texts, result, readings=[f"{result.title}: {each}" for each in readings])


def _checked_setting(automaton: Automaton[Any], chosen: SettingValue) -> SettingValue | list[Wrong]:
    setting = next((each for each in automaton.settings if spelled(each.name) == spelled(chosen.name)), None)
    if setting is None:
        names = (setting.name for setting in automaton.settings)
        return [Wrong(("name",), str(unknown("setting", chosen.name, names)))]
    value = next((choice for choice in setting.choices if _bare(choice) == _bare(chosen.value)), None)
    if value is None:
        refusal = unknown("value", chosen.value, setting.choices)
        return [Wrong(("value",), f"{refusal} The choices are {listing(setting.choices)}.")]
    return chosen.model_copy(update={"name": setting.name, "value": value})


def _bare(value: str) -> str:
    """A setting's value, however it was typed. A number keeps its sign."""
    number = whole_number(fold(value))
    return _ALIKE.get(fold(value), spelled(value)) if number is None else str(number)
