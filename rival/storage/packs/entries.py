"""From a pack's blocks to one game's entries, with every fault and where it is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry, Named, SettingValue
from rival.engine.words import fold, listing, quote, unknown, whole_number
from rival.storage.packs.decoding import MOST_CARDS, TOO_MANY_CARDS, Block, parse, spelled
from rival.storage.packs.faults import Fault, PackError, Wrong
from rival.storage.packs.fields import NOTES, read_entry

ABOUT = ("game", "name", "title", "author", "description", "date", *NOTES)
"""The keys that may stand before the first card. Only `game` is read."""
MOST_FAULTS = 200
_STOPPED = f"Checking stopped here, after {MOST_FAULTS} faults."


class Found(NamedTuple):
    entry: Entry
    block: int
    line: int


class Mention(NamedTuple):
    """A name that a faulty card gives for another entry, so that it can be checked with the rest."""

    model: type[Named]
    name: str
    place: Fault


@dataclass
class PackContents:
    found: list[Found] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    spoiled: set[str] = field(default_factory=set)
    """The names of cards that have faults, folded."""
    mentions: list[Mention] = field(default_factory=list)
    readings: list[str] = field(default_factory=list)
    """How each sentence of a sound card was read."""

    @property
    def entries(self) -> list[Entry]:
        return [found.entry for found in self.found]


_Result = Entry | Fault | Mention | str


def names_game(text: object, automaton: Automaton[Any]) -> bool:
    """Whether this is the game's short name, its title, or the title without its subtitle."""
    names = (automaton.name, automaton.title, automaton.title.partition(":")[0])
    return re.sub(r"\W", "", fold(str(text))) in (re.sub(r"\W", "", fold(name)) for name in names)


def table_names(automaton: Automaton[Any], builtin: bool = False) -> dict[str, type[Entry]]:
    """Each kind of entry, under its name and its plural."""
    models = automaton.models(builtin)
    return {re.sub("y$", "ie", name) + "s": model for name, model in models.items()} | models


def read_entries(automaton: Automaton[Any], blocks: Sequence[Block], builtin: bool = False) -> PackContents:
    """Every sound entry, and the faults of the rest."""
    contents = PackContents()
    lines: dict[tuple[str, str], int] = {}
    for number, block in enumerate(blocks):
        if len(contents.faults) >= MOST_FAULTS:
            contents.faults.append(Fault(_STOPPED, block.line))
            break
        for result in _read_block(automaton, block.table, block.text, builtin):
            if isinstance(result, str):
                contents.readings.append(result)
            elif isinstance(result, Mention):
                where = result.place._replace(line=result.place.line + block.line - 1)
                contents.mentions.append(result._replace(place=where))
            elif isinstance(result, Fault):
                contents.faults.append(result._replace(line=result.line and result.line + block.line - 1))
                contents.spoiled.add(fold(result.name))
            elif (place := (result.kind, result.key)) in lines:
                advice = "Delete one, and set copies" if "copies" in dict(result) else "Rename or delete one"
                message = f"It is given twice: see line {lines[place]}. {advice}."
                contents.faults.append(Fault(message, block.line, label(result)))
            else:
                lines[place] = block.line
                contents.found.append(Found(result, number, block.line))
    return contents


def faults_among(automaton: Automaton[Any], contents: PackContents, others: Cards) -> Iterator[Fault]:
    """What is wrong between the cards, such as a card whose tactic is nowhere."""
    for number, fault in enumerate(_loose_ends(automaton, contents, others)):
        if number == MOST_FAULTS:
            yield Fault(_STOPPED, fault.line)
            return
        yield fault


def _loose_ends(automaton: Automaton[Any], contents: PackContents, others: Cards) -> Iterator[Fault]:
    cards = others.plus(*contents.entries)
    kinds = {kind.model.kind: kind for kind in automaton.kinds}
    for entry, _, line in contents.found:
        for key, message in kinds[entry.kind].faults(entry, cards) if entry.kind in kinds else ():
            # A card that is there but faulty has its own message, and is not also missing.
            named = getattr(entry, key, None)
            if not (isinstance(named, str) and fold(named) in contents.spoiled):
                yield Fault(message, line, label(entry), key)
    for model, name, place in contents.mentions:
        if cards.find(model, name) is None and fold(name) not in contents.spoiled:
            yield place._replace(message=str(unknown(model.kind, name, (e.name for e in cards.all(model)))))


def label(entry: Entry) -> str:
    return f"{entry.kind} {quote(entry.title)}"


# The collection is read again after each change, and then all its blocks but one are here.
@lru_cache(2 * MOST_CARDS)
def _read_block(automaton: Automaton[Any], name: str, text: str, builtin: bool) -> list[_Result]:
    """Lines count from the block's first."""
    try:
        document = parse(Block(name, 1, text))
    except PackError as error:
        typed = re.search(r'^\s*name\s*=\s*"([^"\n]*)"', text, re.MULTILINE | re.IGNORECASE)
        card = f"{name} {quote(typed[1])}" if name and typed else name
        return [fault._replace(card=card, name=typed[1] if typed else "") for fault in error.found]
    known = table_names(automaton, builtin)
    if sum(len(value) for value in document.values() if isinstance(value, list)) > MOST_CARDS:
        return [TOO_MANY_CARDS]
    results: list[_Result] = []
    for key, value in document.items():
        if len(results) > MOST_FAULTS and sum(isinstance(item, Fault) for item in results) > MOST_FAULTS:
            break
        tables = value if isinstance(value, list) else [value]
        if not all(isinstance(table, dict) for table in tables) or not (tables or spelled(key) in known):
            results += _about(automaton, key, value, _line_of(key, text))
        elif spelled(key) not in known:
            results.append(
                Fault(str(unknown("kind of card", key, automaton.models(builtin))), _line_of(key, text))
            )
        elif name and key != name:
            results.append(Fault(f"This belongs under a [[{spelled(key)}]] line.", _line_of(key, text)))
        else:
            for table in tables:
                results += _read_table(automaton, known[spelled(key)], table, text, builtin)
    return results


def _about(automaton: Automaton[Any], key: str, value: object, line: int) -> Iterator[Fault]:
    if spelled(key) not in ABOUT:
        advice = "If it is part of a card, put a line such as [[card]] above it."
        yield Fault(f"{unknown('key before the first card', key, ABOUT)} {advice}", line)
    elif spelled(key) == "game" and not names_game(value, automaton):
        yield Fault(f'{quote(str(value))} is not this game, "{automaton.name}".', line, key="game")


def _read_table(
    automaton: Automaton[Any], model: type[Entry], table: dict[str, Any], text: str, builtin: bool
) -> list[_Result]:
    fields = {key: value for key, value in table.items() if spelled(key) != "source"}
    fields["source"] = table.get("source", "house") if builtin else "yours"
    if model is SettingValue:
        fields = {key: _ON_OFF[value] if isinstance(value, bool) else value for key, value in fields.items()}
    told: list[str] = []
    result = read_entry(model, fields, automaton.language, told)
    if isinstance(result, SettingValue):
        result = _checked_setting(automaton, result)
    if isinstance(result, Entry):
        return [result, *(f"{result.title}: {reading}" for reading in told)]
    texts = {spelled(key): value for key, value in table.items() if isinstance(value, str) and value.strip()}
    card = model.kind
    if first := next(iter(texts.values()), ""):
        card += f" {quote(texts['name'])}" if "name" in texts else f" ({quote(first)[1:-1]})"
    results: list[_Result] = [
        Fault(
            wrong.message,
            _line_of(str(wrong.place[0]), text) if wrong.place else 1,
            card,
            wrong.key,
            texts.get("name", ""),
        )
        for wrong in result
    ]
    for key, other in (kind.names for kind in automaton.kinds if kind.model is model and kind.names):
        if key in texts:
            results.append(Mention(other, texts[key], Fault("", _line_of(key, text), card, key)))
    return results


_ON_OFF = {True: "yes", False: "no"}
_ALIKE = {"yes": "on", "no": "off", "on": "yes", "off": "no"}


def _checked_setting(automaton: Automaton[Any], chosen: SettingValue) -> SettingValue | list[Wrong]:
    setting = next((each for each in automaton.settings if spelled(each.name) == spelled(chosen.name)), None)
    if setting is None:
        names = (setting.name for setting in automaton.settings)
        return [Wrong(("name",), str(unknown("setting", chosen.name, names)))]
    choices = {_bare(choice): choice for choice in setting.choices}
    typed = _bare(chosen.value)
    value = choices.get(typed) or choices.get(_ALIKE.get(typed, ""))
    if value is None:
        refusal = unknown("value", chosen.value, setting.choices)
        return [Wrong(("value",), f"{refusal} The choices are {listing(setting.choices)}.")]
    return chosen.model_copy(update={"name": setting.name, "value": value})


def _bare(value: str) -> str:
    """A setting's value, however it was typed. A number keeps its sign."""
    number = whole_number(fold(value))
    return spelled(value) if number is None else str(number)


def _line_of(key: str, text: str) -> int:
    """The line that gives a key, or else the first."""
    words = "[-_ ]".join(map(re.escape, spelled(key).split("_")))
    found = re.search(rf"^[ \t\[\"']*+{words}[ \t\"']*+[=\].]", text, re.MULTILINE | re.IGNORECASE)
    return text.count("\n", 0, found.start()) + 1 if found else 1
