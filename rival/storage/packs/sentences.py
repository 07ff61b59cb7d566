"""Sentences in a pack, wherever a phrase or a line's table could stand. Each is kept as phrases."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from rival.engine.cards.entries import Meaning, written
from rival.engine.cards.language import Language
from rival.engine.words import listing, quote
from rival.storage.packs.fields import KeyPath, Wrong

_SIGNS = re.compile("[<>=≥≤≠]")
"""A text with one was meant as a phrase, so it is not kept as free text."""


def read_sentences(
    language: Language[Any], kind: str, data: dict[str, Any], wrongs: Sequence[Wrong], told: list[str]
) -> dict[str, Any] | list[Wrong]:
    """A card's table with phrases for the texts that were no phrases, or what is still wrong with it.

    `told` gets how each was read.
    """
    meanings: dict[KeyPath, Meaning] = {}
    left = []
    for wrong in wrongs:
        text, part = wrong.value, ".".join(step for step in wrong.place if isinstance(step, str))
        if not isinstance(text, str) or not language.reads(kind, part) or language.is_for_menu_only(text):
            left.append(wrong)
            continue
        reading = language.read(kind, part, text, str(data.get("name", "")), str(data.get("piece", "")))
        mistyped = wrong.hint or reading.spelling or _SIGNS.search(text)
        if len(reading.meanings) == 1:
            meanings[wrong.place] = reading.meanings[0]
            told.append(f'"{text}" is read as: {reading.meanings[0].wording}')
        elif reading.meanings:
            choices = listing((f'"{meaning.wording}"' for meaning in reading.meanings), "or")
            left.append(
                wrong._replace(message=f"{quote(text)} is ambiguous. {reading.question} Write {choices}")
            )
        elif reading.kept and not mistyped and "." not in part:
            meanings[wrong.place] = reading.kept
            unread = listing(quote(text[start:end]) for start, end in reading.unread)
            told.append(
                f'"{text}" is kept as: {reading.kept.wording} You resolve {unread}, which is not read.'
            )
        elif wrong.hint:
            left.append(wrong)
        else:
            left.append(wrong._replace(message=f"{quote(text)}: {reading.problem}"))
    return left or _as_phrases(data, meanings)


def _as_phrases(data: dict[str, Any], meanings: Mapping[KeyPath, Meaning]) -> dict[str, Any] | list[Wrong]:
    keys = dict.fromkeys(str(place[0]) for place in meanings)
    table: dict[str, Any] = data | {key: [] for key in keys}
    printed = []
    for key in keys:
        for number, line in enumerate(data[key]):
            pieces = {place[2:]: each for place, each in meanings.items() if place[:2] == (key, number)}
            if not pieces:
                table[key].append(line)
                continue
            if () in pieces:
                text, means = line, {name: written(value) for name, value in pieces[()].fields.items()}
            elif (lines := _pieced(line, key, pieces)) is None:
                return [
                    Wrong((key, number), 'One "once" cannot be shared between several moments or conditions.')
                ]
            else:
                text, means = "", {key: lines}
            if clash := _add(table, means):
                return [Wrong((key, number), f'{quote(text)} disagrees with the key "{clash}".')]
            if text:
                printed.append({"text": text, "means": means})
    for each in printed:
        for key, lines in each["means"].items():
            if lines == [] and table[key]:
                return [Wrong((key,), f"{quote(each['text'])} cannot stand beside other lines.")]
    known = data.get("printed", [])
    return table | {"printed": [*known, *(each for each in printed if each not in known)]}


def _add(table: dict[str, Any], means: Mapping[str, Any]) -> str:
    """Put a sentence's lines and values on the card. Gives the key that already says otherwise, if any."""
    for key, value in means.items():
        if isinstance(value, list):
            table[key] = [*(table.get(key) or ()), *value]
        elif str(table.setdefault(key, value)).lower() != str(value):
            return key
    return ""


def _pieced(line: dict[str, Any], key: str, pieces: Mapping[KeyPath, Meaning]) -> list[dict[str, Any]] | None:
    """A line's table, some of whose values were sentences. An "or" among them makes it several lines."""
    choices = []
    for name, value in line.items():
        for number, item in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if meaning := pieces.get((name,) if number is None else (name, number)):
                choices.append(meaning.fields[key])
            else:
                choices.append([{name: item if number is None else (item,)}])
    lines = []
    for chosen in product(*choices):
        joined: dict[str, Any] = {}
        for name, value in (item for piece in chosen for item in piece.items()):
            if isinstance(value, tuple):
                joined[name] = [*joined.get(name, ()), *value]
            elif joined.setdefault(name, value) != value:
                return None
        # Where a line holds one effect, each of several gets its own.
        single = isinstance(line.get("do"), str) and isinstance(joined["do"], list)
        lines += [joined | {"do": effect} for effect in joined["do"]] if single else [joined]
    return None if lines[1:] and any(each.get("once") for each in lines) else lines
