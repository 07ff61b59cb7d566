"""What a run of words can mean by itself: an effect, a trigger, a condition, or a number to scale by."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from rival.engine.cards.entries import Effect
from rival.engine.cards.phrasebook import Phrasebook
from rival.engine.cards.reader.patterns import Dictionary, Pattern, Patterns, Slots, Words, side_of
from rival.engine.cards.reader.tokens import BOTH, OTHER, OWN, SIDES, is_number
from rival.engine.cards.terms import MIRRORED, Clause, Count, Fact, Saying, Template
from rival.engine.cards.wording import Wording
from rival.engine.errors import Refused

MOST_REPEATS = 5
MOST_WORK = 400
"""The runs of words and lists of clauses that one text may have tried, so that any is answered at once."""
_EVENT_FILLERS = ("when", "at", "a", "1", "any", "each", "new")
_FACT_FILLERS = (
    "have be there that which where in on at with during of by number still any reach reached hold {n}"
)
_DOWN_TO = ("only", "just", "left", "remain", "remaining", "down")
_SIGNS = {">=": ">=", "<=": "<=", "=": "=", ">": ">", "<": "<"}
_THAN = {"more": ">", "higher": ">", "greater": ">", "fewer": "<", "less": "<", "lower": "<"}
_WORDED_SIGNS = (
    (r"- (?=\d)", "-"),
    (r"\b(?:(?:more|higher|greater) than|over|above|exceed) (?=-?\d)", "> "),
    (r"\b(?:(?:fewer|less|lower) than|under|below) (?=-?\d)", "< "),
    (r"\bother than (?=-?\d)", "not = "),
    (r"\bwithout\b", "with not"),
    (r"\bno (?!longer)", "not a "),
    (r"\bno longer\b", "not"),
)
_LIFTED = """not no without longer may give twice time battle than as many much over under above below
    exceed other do -"""
_ANYONES = ("add", "put", "place", "shuffle", "remove", "return", "reduce", "increase", "give")
"""Verbs whose outcome is the same whoever does them: what counts is whose pieces they move."""
_NAME, _YES, _NO, _BELOW = "", "yes", "no", "-"
"""What a fact's pattern says of it, unless that is a comparison."""


class Deed(NamedTuple):
    """Some effects, with whatever a saying implies about their moment."""

    do: tuple[Effect, ...] = ()
    when: tuple[str, ...] = ()
    tests: tuple[str, ...] = ()
    once: str = ""
    fields: tuple[tuple[str, Any], ...] = ()


class Spent(Exception):
    """A text has had all the work that it may."""


class Senses:
    def __init__(self, wording: Wording, dictionary: Dictionary, runs_own: bool) -> None:
        self.runs_own = runs_own
        """Whether the side that a card speaks of is the one that the app runs."""
        self.book: Phrasebook[Any] = wording.language
        self.wording, self.dictionary = wording, dictionary
        self.deeds = Patterns[Template | Saying](dictionary)
        self.events = Patterns[Template](dictionary, _EVENT_FILLERS)
        self.facts = Patterns[Fact[Any]](dictionary, (*_FACT_FILLERS.split(), "a", "1", "to", *_DOWN_TO))
        for effect in self.book.effects:
            if effect.on_cards:
                cases = (f"{says} => {values}" for values, says in effect.cases.items())
                for text in (effect.says or effect.text, *cases, *effect.reads):
                    self.deeds.add(effect, text, effect.other)
        for saying in self.book.sayings:
            for text in saying.reads:
                self.deeds.add(saying, text, saying.other)
        for trigger in self.book.triggers:
            common = not side_of(dictionary.words(trigger.says))
            for text in (trigger.says or trigger.text, *trigger.reads):
                self.events.add(trigger, text, trigger.other, common=common)
        for fact in self.book.facts.values():
            if fact.on_cards:
                self._add_fact(fact)
        said = (dictionary.words(effect.says or effect.text) for effect in self.book.effects)
        self.verbs = {next((word for word in words if word.isalpha()), "") for words in said} - {"can", ""}
        pieces = dictionary.slots[next(iter(self.book.words))] if self.book.words else ()
        self.pieces = {text.split()[-1] for text in pieces}
        """The nouns that an "it" may stand for: those of the game's first slot."""
        sorts = (self.deeds, self.events, self.facts)
        self.known = {word for sort in sorts for word in (*sort.having, *sort.ignored)} | {*SIDES, BOTH}
        self._lifted = {*self.events.ignored, *self.facts.ignored, *_LIFTED.split(), *_THAN, *_SIGNS}
        self._work = 0

    def refill(self) -> None:
        self._work = MOST_WORK

    def spend(self, work: int = 1) -> None:
        self._work -= work
        if self._work < 0:
            raise Spent

    def could_begin(self, words: Words) -> bool:
        """Whether any pattern has all of these words."""
        self.spend()
        telling = [word for word in words if word not in self._lifted and word[0] != "@"]
        compares = "than" in words or ">=" in words or "<=" in words
        return compares or any(sort.having_all(telling) for sort in (self.deeds, self.events, self.facts))

    @cached_property
    def spellings(self) -> list[str]:
        """The words of the language as they are written, the commonest first."""
        return [word for word, _ in self.dictionary.written.most_common()]

    def _add_fact(self, fact: Fact[Any]) -> None:
        says, words = self.wording.words_of(fact), self.dictionary.words
        if isinstance(says, Count):
            texts = [says.says, says.name, says.each or f"point of {says.name}"]
            texts += [f"{says.below} => {_BELOW}"] if says.below else []
            plain = (case for case in says.cases.items() if not any(map(is_number, words(case[1]))))
        else:
            texts, plain = [says.yes, f"{says.no} => {_NO}"], (case for case in says.cases.items())
        texts += [f"{text} => {comparison}" for comparison, text in plain]
        common = fact.common or not side_of(words(texts[0]))
        fillings = self.dictionary.fillings(fact.words, self.facts.ignored)
        # Denials are read as the denial of another pattern.
        for text in (*(text for text in texts if not re.search(r"\b(no|not|cannot)\b.", text)), *fact.reads):
            self.facts.add(fact, text, fact.other, common, fillings)

    def effects(self, words: Words, side: str) -> list[Deed]:
        subject = words[:1] if side_of(words[:1]) else ()
        rest = words[len(subject) :]
        if rest[:1] == ("give",) and side_of(rest[1:2]):
            words = (rest[1], "gain", *rest[2:]) if not side_of(rest[2:]) else (side_of(rest[2:]), *words)
        elif rest[:1] == ("+",):
            words = (*subject, "gain", *rest)
        elif rest[:1] == ("gain",) and not subject:
            words = (OWN if side_of(rest) else side, *words)  # "Take 1 of your Shards" is no gain of yours.
        elif rest and rest[0] in _ANYONES and side_of(rest) and ("have" not in rest or not subject):
            words = rest
        matches = list(self.deeds.find(words, side))
        if not matches and "battle" in words[1:]:
            anywhere = self.deeds.find((words[0], *(word for word in words[1:] if word != "battle")), side)
            matches = [match for match in anywhere if not getattr(match[0].entry, "placed", False)]
        if not matches and (again := re.search(r" (twice|[2-5] time)$", " ".join(words))):
            once = self.effects(words[: -again[0].count(" ")], side)
            times = 2 if again[1] == "twice" else int(again[1][0])
            return [deed._replace(do=deed.do * times) for deed in once if not deed.when]
        # "Forge a chip" has an entry of its own, beside "forge a {kind}".
        exact = [(pattern, held) for pattern, held in matches if held.keys() <= {"n"}]
        found = []
        for pattern, held in exact or matches:
            with suppress(Refused):
                found.append(self._deed(pattern, held))
        return list(dict.fromkeys(found))

    def _deed(self, pattern: Pattern[Template | Saying], held: Slots) -> Deed:
        entry = pattern.entry
        if isinstance(entry, Template):
            times = "1" if "n" in entry.slots else held.get("n", ["1"])[0]
            if not times.isdigit() or not 0 < int(times) <= MOST_REPEATS:
                raise Refused(f"The app does that at most {MOST_REPEATS} times at once.")
            return Deed((str(self.book.effect(_filled(entry, held, pattern.given))),) * int(times))
        held = {"n": [pattern.given or "1"]} | held
        each = [dict(zip(held, values, strict=True)) for values in product(*held.values())]
        fields = {key: _formatted(value, each[0]) for key, value in entry.fields.items()}
        return Deed(
            (str(self.book.effect(entry.do.format_map(each[0]))),) if entry.do else (),
            tuple(
                dict.fromkeys(str(self.book.trigger(entry.when.format_map(v))) for v in each if entry.when)
            ),
            (entry.only_if.format_map(each[0]),) if entry.only_if else (),
            held.get("once", [entry.once])[0],
            tuple(fields.items()),
        )

    def triggers(self, words: Words, side: str) -> list[str]:
        found = []
        for pattern, held in self.events.find(words, side):
            with suppress(Refused):
                found.append(str(self.book.trigger(_filled(pattern.entry, held, pattern.given))))
        return list(dict.fromkeys(found))

    def is_time(self, test: str) -> bool:
        says = self.book.condition(test)[0].fact.says
        return isinstance(says, Count) and says.ordinal

    def measures(self, words: Words, side: str) -> list[Fact[Any]]:
        """The numbers that these words name."""
        if words[:1] == ("a",) or any(word[0].isdigit() for word in words):
            return []
        found = (pattern for pattern, _ in self.facts.find(words, side) if pattern.given == _NAME)
        return list(dict.fromkeys(pattern.entry for pattern in found if pattern.entry.numeric))

    def tests(self, words: Words, side: str) -> list[Clause]:
        text = " ".join(words)
        for worded, sign in _WORDED_SIGNS:
            text = re.sub(worded, sign, text)
        before, denied, after = f" {text} ".partition(" not ")
        if (denied and re.search(r"\d", before)) or text.endswith(" a"):
            return []
        rest = tuple(f"{before} {after}".split())
        found = []
        for phrase in [*self._tested(rest, side, bool(denied))] or self._compared(rest, side_of(rest, side)):
            with suppress(Refused):
                (clause,) = self.book.condition(phrase)
                found.append(plainest(clause.negated if denied else clause))
        return list(dict.fromkeys(found))

    def _compared(self, words: Words, side: str) -> list[str]:
        """ "More Shards than you", and "its Strength is higher than yours"."""
        other = OTHER if side == OWN else OWN
        than = next((word for word in words if word in _THAN), "")
        text = " ".join(word for word in words if word != than)
        if found := re.fullmatch(rf"(.*) than {other}(?: have| do| be)?(?: battle)?", text):
            sign, what = _THAN.get(than), found[1]
        elif found := re.fullmatch(rf"(.+) >= {other}", text):
            sign, what = ">=", found[1]
        elif found := re.fullmatch(rf"(.*?)>= as (?:many|much) (.*) as {other}(?: have| do)?", text):
            sign, what = ">=", found[1] + found[2]
        elif found := re.fullmatch(r"(.+) (?:be )?(>=|<=|=|than) (\D+)", text):
            sign = _THAN.get(than) if found[2] == "than" else found[2]
            pairs = product(*(self.measures(tuple(found[at].split()), side) for at in (1, 3)))
            return [f"{one.name} {sign} {two.name}" for one, two in pairs if sign and one is not two]
        else:
            return []
        noun = tuple(word for word in what.split() if word != side)
        pairs = product(self.measures((side, *noun), side), self.measures((other, *noun), other))
        return [f"{mine.name} {sign} {theirs.name}" for mine, theirs in pairs if sign]

    def _tested(self, words: Words, side: str, denied: bool) -> Iterator[str]:
        signs = [word for word in words if word in _SIGNS]
        numbers = [word for word in words if is_number(word.removeprefix("-"))]
        if numbers[1:]:
            numbers = [number for number in numbers if number != "a"] or numbers[:1]
        if signs[1:] or numbers[1:]:
            return
        # What is only so or not may have a number of its own, as "French 3" has.
        for pattern, held in self.facts.find(words, side):
            stated = pattern.given not in (_NAME, _BELOW) or not pattern.entry.numeric
            # "Only its Leader" says more than that its Leader is here.
            if stated and not signs and ({"only", "just"}.isdisjoint(words) or pattern.given == "<= 1"):
                yield _stated(pattern, held)
        rest = [word for word in words if word not in (*signs, *numbers)]
        for pattern, _ in self.facts.find(rest, side):
            if pattern.entry.numeric and pattern.given in (_NAME, _BELOW):
                yield from self._counted(pattern, words, "".join(signs), "".join(numbers), denied)

    def _counted(
        self, pattern: Pattern[Fact[Any]], words: Words, sign: str, number: str, denied: bool
    ) -> Iterator[str]:
        fact, says = pattern.entry, self.wording.words_of(pattern.entry)
        assert isinstance(says, Count)
        countable = ">= 1" in says.cases and not says.below and not says.ordinal
        if not number and (sign or not countable or {"have", "with", "there"}.isdisjoint(words)):
            return
        if says.ordinal and not _is_place(number, fact, words, pattern.words):
            return
        signs: Sequence[str] = [sign]
        if number in ("", "a"):
            # "Has drawn only Roses" and "has just drawn a Rose" count nothing.
            signs, number = [sign or ">="] if {"only", "just"}.isdisjoint(words) else [], "1"
        elif not sign:
            signs = [] if denied and not says.ordinal else _bare_signs(fact, says, words, number)
        for each in signs:
            if says.below and each in ("<", "<=") and ("by" in words or pattern.given == _BELOW):
                continue  # Does "ahead by 2 or less" take in being behind?
            if pattern.given == _BELOW:
                yield f"{fact.name} {MIRRORED[each]} -{number.replace('/', '/-')}"
            else:
                yield f"{fact.name} {each} {number}"


def _is_place(number: str, fact: Fact[Any], words: Words, pattern: Words) -> bool:
    """ "Round 2" names a round, and "2 in a round" does not."""
    within = number.isdigit() and fact.low <= int(number) <= fact.high
    return within and not set(pattern).isdisjoint(words[: words.index(number)])


def _bare_signs(fact: Fact[Any], says: Count, words: Words, number: str) -> Sequence[str]:
    """What a number means with no "or more"."""
    if "reach" in words or "reached" in words:
        return [">="]
    if says.ordinal or number == "0" or words[-2:] == ("be", number):
        return ["="]
    if any(word in _DOWN_TO for word in words):
        return ["<="]
    return [">=", "<=", "="] if fact.falls else [">="]


def _stated(pattern: Pattern[Fact[Any]], held: Slots) -> str:
    name = pattern.entry.name
    if "word" in held:
        return f"{name} {'!=' if pattern.given == _NO else '='} {held['word'][0]}"
    return {_NAME: name, _YES: name, _NO: f"not {name}"}.get(pattern.given, f"{name} {pattern.given}")


def plainest(clause: Clause) -> Clause:
    if clause.fact.low < 0 and type(clause.value) is int and clause.comparison in ("<", ">"):
        step = 1 if clause.comparison == ">" else -1
        return Clause(clause.fact, f"{clause.comparison}=", clause.value + step)
    none = (clause.comparison, clause.value) == ("<", 1) and clause.fact.low == 0
    return Clause(clause.fact, "=", 0) if none else clause


def _filled(template: Template, held: Slots, given: str) -> str:
    if any(values[1:] for values in held.values()):
        raise Refused("An entry's slot holds one value.")
    values = [held[slot][0] if slot in held else given or "1" for slot in template.slots]
    return template.fill([int(value) if value.isdigit() else value for value in values])


def _formatted(value: Any, slots: dict[str, str]) -> Any:
    if isinstance(value, tuple):
        return tuple(_formatted(each, slots) for each in value)
    text = value.format_map(slots) if isinstance(value, str) else value
    return int(text) if isinstance(text, str) and text.isdigit() else text
