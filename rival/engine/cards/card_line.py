"""The questions that take a card's words as they are printed: one line, or the whole card pasted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

from rival.engine.cards.entries import NAME_LENGTH, TEXT_LENGTH, Entry, Meaning, Printed
from rival.engine.cards.examples import nearest_sentences
from rival.engine.cards.language import Language
from rival.engine.cards.reading import Fields, Reading, Where
from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Option, Text
from rival.engine.words import clean, fold, listing

OWN_WORDS = "own words:"
"""Before a sentence, keeps it as free text."""
LONGEST_PASTE = 2000
_BULLET = " • "


def pasted(text: str, headings: Sequence[str]) -> list[tuple[str, str]]:
    """Each line of a text, with the heading that it stands under. Those before the first have none."""
    if len(text.replace(_BULLET, "\n")) > LONGEST_PASTE:
        raise Refused(f"The text has {len(text):,} characters; the most for a card is {LONGEST_PASTE:,}.")
    names = "|".join(map(re.escape, sorted(headings, key=len, reverse=True))) or "(?!)"
    heading = re.compile(rf"(?:^|(?<=[.!?•])) *({names})(?: *:| *$)", re.IGNORECASE | re.MULTILINE)
    first, *rest = heading.split("\n".join(" ".join(line.split()) for line in text.splitlines()))
    parts = [("", first), *zip(map(fold, rest[::2]), rest[1::2], strict=True)]
    # A line that starts in lower case is the rest of the one above, wrapped.
    lines = (
        (name, line) for name, body in parts for line in re.split(r"•|\n(?![a-z])(?:[-*] (?!\d))?", body)
    )
    return [(name, clean(line, TEXT_LENGTH)) for name, line in lines if line.strip()]


def _on_one_line(lines: Sequence[tuple[str, str]]) -> str:
    sections = ((name, _BULLET.join(line for _, line in run)) for name, run in groupby(lines, itemgetter(0)))
    return _BULLET.join(f"{name.title()}: {body}" if name else body for name, body in sections)


@dataclass(eq=False, repr=False, kw_only=True)
class CardName(Text):
    """A card's name, which the rest of the card may follow under its headings."""

    headings: Sequence[str] = ()
    known: Sequence[str] = ()
    """Names to offer as it is typed."""
    longest: int = NAME_LENGTH

    def _read(self, text: str) -> str:
        lines = pasted(text, self.headings)
        if not any(heading for heading, _ in lines):
            name = super()._read(text)
            return next((each for each in self.known if fold(each) == fold(name)), name)
        if lines[0][0]:
            raise Refused("Put the card's name before its first heading.")
        return _on_one_line([("", super()._read(lines[0][1].removesuffix("."))), *lines[1:]])


@dataclass(eq=False, repr=False, kw_only=True)
class CardLine(Choice):
    """One of the options, a sentence that the game's language can read, or several lines with headings."""

    language: Language[Any]
    model: str
    part: str
    name: str = ""
    """The card's, which its sentences may use."""
    piece: str = ""
    headings: Sequence[str] = ()
    asks_moment: bool = False
    present: str = ""
    """The line that is being changed. It may always stay as it is."""

    def option_for(self, answer: str) -> Option | None:
        named = (each for each in self.options if fold(answer) in (each.value, each.key, fold(each.label)))
        return next(named, None)

    def reading(self, sentence: str) -> Reading:
        return self.language.read(self.model, self.part, sentence, self.name, self.piece)

    def examples(self) -> list[str]:
        """Sentences that do read here."""
        return self.language.examples(self.model, self.part)

    def kept(self, text: str) -> Meaning | None:
        """What a text with unread clauses puts on the card, unless its moment must be asked first."""
        reading = self.reading(text)
        letters = (place for place, letter in enumerate(text) if letter.isalpha())
        partly = any(all(not start <= place < end for start, end in reading.unread) for place in letters)
        return None if reading.meanings or (self.asks_moment and not partly) else reading.kept

    def is_pasted(self, text: str) -> bool:
        lines = pasted(text, self.headings)
        return text != self.present and (len(lines) > 1 or any(heading for heading, _ in lines))

    @property
    def start(self) -> str:
        """The words that its field starts with."""
        return "" if not self.default or self.option_for(self.default) else taken_apart(self.default)[0]

    def _read(self, text: str) -> str:
        if option := self.option_for(text):
            return option.value
        sentence, kept = taken_apart(text)
        if not kept and self.is_pasted(sentence):
            return _on_one_line(pasted(sentence, self.headings))
        if not (sentence := clean(sentence, TEXT_LENGTH)):
            raise Refused("Give the card's words.")
        if kept:
            return f"{OWN_WORDS} {sentence}"
        if sentence != self.present and not (reading := self.reading(sentence)).meanings:
            advice = f'Reword it, or put "{OWN_WORDS}" before it, and you resolve what is unread.'
            examples = [f'"{each}"' for each in nearest_sentences(self.examples(), sentence, 2)]
            nearest = f"The nearest that do read are {listing(examples)}" if examples else ""
            raise Refused(f"{reading.problem} {advice} {nearest}".strip())
        return f'"{sentence}"' if self.option_for(sentence) else sentence


def taken_apart(answer: str) -> tuple[str, bool]:
    """The sentence in an answer, and whether it is to be kept as free text."""
    kept = fold(answer[: len(OWN_WORDS)]) == OWN_WORDS
    text = answer[len(OWN_WORDS) :].strip() if kept else answer
    quoted = text[:1] == text[-1:] == '"' and '"' not in text[1:-1]
    return text[1:-1] if quoted else text, kept


def meant_by(card: Entry, printed: Printed) -> Fields:
    """The lines and values that one of a card's sentences gave it."""
    alone = card.revised(**printed.means)
    return {key: getattr(alone, key) for key in printed.means}


def worded(language: Language[Any], kind: str, fields: Fields, part: str = "") -> str:
    """Lines in the app's own words. Where they span several parts, the fullest wording serves."""
    parts = [name for name in fields if language.reads(kind, name)] or filter(None, [part])
    wordings = (language.parts[kind, name].word(fields, Where(kind, name)) for name in parts)
    return max(wordings, key=len, default="")


def read_back(language: Language[Any], card: Entry, printed: Printed) -> str:
    """What a sentence on a card plays as, and which of its clauses are left to the player."""
    unread = [f"“{text}”" for text in _free_texts(printed.means)]
    rule = worded(language, card.kind, meant_by(card, printed)) or printed.text
    return f"{rule} You resolve {listing(dict.fromkeys(unread))}" if unread else rule


def _free_texts(value: object) -> Iterator[str]:
    if isinstance(value, dict) and "say" in value:
        yield value["say"]
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _free_texts(each)
