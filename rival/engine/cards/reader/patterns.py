"""The ways of saying each entry, and finding the entries that some words say.

Words are matched as their own side sees them: its name and possessives are left out, and the other side is
"opponent". So one pattern serves "the Rival gains a Shard" and "you gain a Shard".
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from operator import and_
from typing import Generic, TypeVar

from rival.engine.cards.reader.tokens import (
    ENGLISH,
    NOTATION,
    OTHER,
    OWN,
    SIDES,
    THIS,
    is_number,
    replaced,
    signed,
    split,
    synonyms,
)
from rival.engine.cards.terms import agreeing
from rival.engine.cards.wording import Wording

Words = tuple[str, ...]
Entry = TypeVar("Entry")
Slots = dict[str, list[str]]
"""What each slot held, as often as the pattern has it."""
Fillings = Mapping[str, str]
"""The values of a slot, by the words for each."""
PERIODS = ("battle", "round", "game")
_WORD = re.compile(r"(?<![{@\w])[a-z]{3,}")
_MARKS = {"(": "(?:", "[": "(?:", ")": ")", "]": ")?", "|": "|", "a": "(?:a |1 )", "1": "(?:a |1 )"}


def seen_by(side: str, words: Iterable[str]) -> Words:
    return tuple("opponent" if word in SIDES else word for word in words if word != side)


def side_of(words: Iterable[str], usual: str = "") -> str:
    return next((word for word in words if word in SIDES), usual)


class Dictionary:
    """A game's words: which mean the same, and which can fill each slot."""

    def __init__(self, wording: Wording, sides: Mapping[str, str], same_words: Mapping[str, str]) -> None:
        self.sides = synonyms(sides.items())
        self.same = synonyms([*ENGLISH.items(), *same_words.items()], self.sides)
        self.written = Counter(
            _WORD.findall(" ".join([*ENGLISH.values(), *sides.values(), *same_words.values()]))
        )
        self._wording, self.words = wording, cache(self._words)
        self.slots = {slot: self.fillings(words) for slot, words in wording.language.words.items()}
        self.slots["once"] = self.fillings(PERIODS)

    def _words(self, pattern: str) -> Words:
        pattern = agreeing(pattern, single=True).replace("{it}", OWN).replace("{its}", OWN)
        self.written.update(_WORD.findall(pattern.lower()))
        tokens = split(re.sub(r"{(\w+):a}", r"a {\1}", pattern), pattern=True)
        tokens = signed(replaced(replaced(tokens, self.sides), self.same))
        words = (re.sub(r":\w}", "}", token.word) for token in tokens if token.word != ",")
        return tuple(THIS if word in ("it", "its") else word for word in words)

    def fillings(self, values: Iterable[str], ignored: Collection[str] = ()) -> Fillings:
        noun = self._wording.noun
        return {
            " ".join(word for word in self.words(text) if word not in ignored): value
            for value in values
            for text in (value, noun(value), noun(value, many=True))
        }


@dataclass(eq=False)
class Pattern(Generic[Entry]):
    entry: Entry
    words: Words
    side: str
    slots: Mapping[str, Fillings]
    given: str = ""
    """What follows "=>"."""
    common: bool = False
    """Words that name no side mean it, whichever side is being spoken of."""

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile("".join(self._piece(at, word) for at, word in enumerate(self.words)))

    @cached_property
    def required(self) -> set[str]:
        """Its words that stand in no bracket."""
        depth, words = 0, set()
        for word in self.words:
            depth += (word in ("(", "[")) - (word in (")", "]"))
            if depth == 1 and word == "|":
                return set()
            words |= {word} if depth == 1 and word.isalpha() and word != "a" else set()
        return words

    def _piece(self, at: int, word: str) -> str:
        if word == "{=n}":
            return rf"(?P<n_{at}>[\d/]+) "
        if word == "{n}":
            # "Gain 1 more VP" is "gain 1 VP", unless the pattern has a sign of its own.
            return rf"(?:\+ )?(?P<n_{at}>a|[\d/]+) " if self.words[at - 1] != "-" else rf"(?P<n_{at}>[\d/]+) "
        if word[0] == "{":
            return f"(?P<{word[1:-1]}_{at}>{'|'.join(map(re.escape, self.slots[word[1:-1]]))}) "
        return _MARKS.get(word) or re.escape(f"{word} ")

    def match(self, text: str) -> Slots | None:
        if (found := self.regex.fullmatch(text)) is None:
            return None
        held: Slots = {}
        for group, words in found.groupdict().items():
            if words:
                slot = group.rpartition("_")[0]
                value = words.replace("a", "1") if slot == "n" else self.slots[slot][words]
                held.setdefault(slot, []).append(value)
        return held


class Patterns(Generic[Entry]):
    """Those of one sort of entry. `ignored` are the words that are lifted out before any is matched."""

    def __init__(self, dictionary: Dictionary, ignored: Iterable[str] = ()) -> None:
        self.dictionary, self.ignored = dictionary, frozenset(ignored)
        self.all: list[Pattern[Entry]] = []
        self.having: dict[str, int] = {}
        """For each word, a bit for each pattern that has it. Few patterns then need trying."""

    def add(
        self, entry: Entry, text: str, other: bool, common: bool = False, words: Fillings | None = None
    ) -> None:
        """`words` are those that fill its `{word}`."""
        slots = self.dictionary.slots | {"word": words or {}}
        text, _, given = text.partition("=>")
        said = self.dictionary.words(f"( {text} )")
        side = said[1] if said[1] in SIDES else OTHER if other else OWN
        kept = tuple(word for word in seen_by(side, said) if word not in self.ignored)
        pattern = Pattern(entry, kept, side, slots, given.strip(), common)
        bit = 1 << len(self.all)
        self.all.append(pattern)
        fillings = (slots.get(word[1:-1], ()) for word in set(kept) if word[0] == "{")
        for word in {*kept, *" ".join(map(" ".join, fillings)).split()}.difference(NOTATION):
            self.having[word] = self.having.get(word, 0) | bit

    def having_all(self, words: Iterable[str]) -> int:
        telling = (self.having.get(word, 0) for word in words if not is_number(word) and word != "+")
        return reduce(and_, telling, (1 << len(self.all)) - 1)

    def find(self, words: Sequence[str], side: str) -> Iterator[tuple[Pattern[Entry], Slots]]:
        """`side` is the one being spoken of, if the words name none."""
        named = side_of(words)
        subject_only = words[:1] == (side,) and not side_of(words[1:])
        rest = [word for word in seen_by(named or side, words) if word not in self.ignored]
        bits, text = self.having_all(rest), " ".join(rest) + " "
        present = set(rest)
        while bits and not all(map(is_number, present)):
            lowest = bits & -bits
            pattern, bits = self.all[lowest.bit_length() - 1], bits ^ lowest
            fits = pattern.side == (named or side) or (pattern.common and (subject_only or not named))
            if fits and pattern.required <= present and (held := pattern.match(text)) is not None:
                yield pattern, held
