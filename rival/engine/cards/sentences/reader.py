"""Reading the sentences of a card: what every game's reader shares.

A text is a rule only if the grammar takes in every word of it, and all that those words say has a place in
the language. Of several such readings the cheapest count; if they differ, the player is asked.
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import dropwhile, groupby, islice, product, takewhile
from typing import Any, ClassVar, NamedTuple

from rival.engine.cards.entries import TEXT_LENGTH, Meaning, written
from rival.engine.cards.language import Language
from rival.engine.cards.reading import Reading
from rival.engine.cards.sentences import derived, english, logic
from rival.engine.cards.sentences.logic import Case
from rival.engine.cards.sentences.parser import Features, Grammar, Parse, Parser
from rival.engine.cards.sentences.tokens import IDLE, Token, plain, tokenize
from rival.engine.cards.terms import Clause
from rival.engine.errors import Refused
from rival.engine.words import NUMBERS, clean, fold, listing, nearest, quote

MOST_MEANINGS = 6
MOST_COMPLETIONS = 8
MOST_REPEATS = 5
SLACKS = (1, 4)
_TOO_VAGUE = "This can be read in too many ways. Give it as shorter sentences."
Fields = Mapping[str, Any]


class Where(NamedTuple):
    """Where on a card a text stands."""

    kind: str
    part: str
    name: str


class PartReader(NamedTuple):
    rule: str
    """The grammar's rule for its text."""
    fields: Callable[[Features, Where], Iterable[Fields]]
    """What a parse puts on the card, in each of its senses. It refuses one that makes no rule."""


class SentenceReader(ABC):
    rules: ClassVar[Sequence[str]]
    """The game's own part of the grammar."""
    questions: ClassVar[Mapping[str, str]] = {}
    """What to ask about a word that has several senses."""

    def __init__(self, language: Language[Any], parts: Mapping[tuple[str, str], PartReader]) -> None:
        self.language, self.parts = language, parts
        texts = (english.AMOUNTS, english.CONDITIONS, english.RULES, *self.rules)
        self.grammar = Grammar(*texts, *derived.rules(language))
        # The words that the app itself uses come first.
        worded = Counter(re.findall(r"[a-z]{2,}", fold(" ".join(derived.texts(language)))))
        used = Counter(re.findall(r"(?<![<=\w@:])[a-z]{2,}", " ".join((*texts, *NUMBERS, *IDLE))))
        known = self.grammar.words | {*NUMBERS, *IDLE}
        self._vocabulary = sorted(
            (word for word in {*worded, *used} if known.issuperset(plain(word))),
            key=lambda word: (-worded[word], -used[word], word),
        )

    def spellings(self, text: str, place: Where) -> Mapping[str, str]:
        """Typed words that stand for others here, such as a card's own name."""
        return {}

    def simplest(self, clause: Clause) -> Clause:
        """One form for the clauses that always agree."""
        return clause

    @abstractmethod
    def cases(self, atom: Features, who: str, place: Where) -> Iterable[Case]:
        """What one test or event means, in each of its senses. `who` is its subject, if it names none."""

    @abstractmethod
    def word(self, fields: Fields, place: Where) -> str: ...

    def word_piece(self, table: Fields) -> str:
        """Some keys of a line that is a table."""
        words = self.language.wording
        pieces = [words.trigger(table["when"])] if "when" in table else []
        pieces += [f"if {words.condition(line)}" for line in table.get("if", ())]
        return ", ".join([*pieces, words.effects(table["do"])] if "do" in table else pieces)

    def reads(self, kind: str, part: str) -> bool:
        return (kind, part) in self.parts

    def completions(self, text: str) -> list[str]:
        if not (last := re.search(r"[^\W\d_]+$", text[-40:])):
            return []
        begun = fold(last[0])
        return [word for word in self._vocabulary if word.startswith(begun) and word != begun][
            :MOST_COMPLETIONS
        ]

    def read(self, kind: str, part: str, text: str, name: str = "") -> Reading:
        place = Where(kind, part, name)
        try:
            clean(text, TEXT_LENGTH)
            if not self.reads(kind, part):
                raise Refused("This part of a card is not a sentence.")
            if len(text) > 2 * TEXT_LENGTH:
                raise Refused(f"The text has {len(text)} characters; the most is {TEXT_LENGTH}.")
            tokens = tokenize(text, self.spellings(text, place))
            if not tokens:
                raise Refused("Type what the card says.")
            if strangers := [token for token in tokens if token.word not in self.grammar.words]:
                return self._unknown(text, strangers, place)
            return self._parsed(text, tokens, place)
        except Refused as refusal:
            return Reading(problem=str(refusal))

    def _unknown(self, text: str, strangers: Sequence[Token], place: Where) -> Reading:
        marks = tuple(dict.fromkeys((token.start, token.end) for token in strangers))
        typed = list(dict.fromkeys(text[start:end] for start, end in marks))
        problem = f"The app does not know {listing(map(quote, typed[:4]), 'or')}."
        if len(marks) == 1 and len(typed[0]) > 3 and (hint := nearest(typed[0], self._vocabulary)):
            # Many a word is a letter away from one that the grammar knows. A slip's neighbour fits.
            start, end = marks[0]
            mended = text[:start] + hint + text[end:]
            if (
                self.grammar.words.issuperset(plain(hint))
                and self.read(place.kind, place.part, mended, place.name).meanings
            ):
                problem += f' Did you mean "{hint}"?'
        return Reading(problem=problem, marks=marks)

    def _parsed(self, text: str, tokens: Sequence[Token], place: Where) -> Reading:
        part = self.parts[place.kind, place.part]
        meanings: tuple[Meaning, ...] = ()
        problem = ""
        # Most texts are settled by the cheapest reading of each stretch, which is far quicker to find.
        for slack in SLACKS:
            parser = Parser(self.grammar, tokens, lambda name, found: self._act(name, found, place), slack)
            if not (parses := parser.whole(part.rule)):
                break
            near = [parse for parse in parses if parse[2] <= parses[0][2] + slack]
            try:
                meanings = self._meanings(near, part, place)
                break
            except Refused as refusal:
                problem = problem or str(refusal)
        if meanings:
            asked = (self.questions[token.word] for token in tokens if token.word in self.questions)
            return Reading(meanings, next(asked, "Which does the card mean?") if meanings[1:] else "")
        if problem:
            return Reading(problem=problem)
        rest = [*dropwhile(lambda token: token.word in ",.", tokens[parser.reached :])]
        if not rest:
            return Reading(problem="This is not a whole rule yet.")
        lost = [*takewhile(lambda token: token.word not in ",.", rest)]
        start, end = lost[0].start, lost[-1].end
        return Reading(problem=f"The app cannot follow {quote(text[start:end])} here.", marks=((start, end),))

    def _meanings(self, parses: Sequence[Parse], part: PartReader, place: Where) -> tuple[Meaning, ...]:
        """Those of the cheapest parses that make a rule. If none does, the cheapest says why."""
        refusals = []
        for _, equals in groupby(parses, lambda parse: parse[2]):
            senses: list[Fields] = []
            for _, features, _ in equals:
                try:
                    if refusal := _refusal(features):
                        raise Refused(refusal)
                    senses += list(islice(part.fields(features, place), logic.MOST_WAYS))
                except Refused as error:
                    refusals.append(str(error))
            found = self._distinct([fields for fields in senses if place.part in fields] or senses)
            if len(found) > MOST_MEANINGS:
                raise Refused(_TOO_VAGUE)
            if found:
                return tuple(Meaning(fields, self.word(fields, place)) for fields in found)
        raise Refused(refusals[0] if refusals else "The app has no such rule.")

    def _distinct(self, senses: Sequence[Fields]) -> list[Fields]:
        if all(fields == senses[0] for fields in senses):
            return list(senses[:1])
        found: dict[str, Fields] = {}
        for fields in senses:
            found.setdefault(repr(self._essence({key: written(fields[key]) for key in fields})), fields)
        return list(found.values())

    def _essence(self, value: Any) -> object:
        """The same for two readings that say one thing, so that the player is not asked between them."""
        if isinstance(value, dict):
            return sorted((key, self._essence(item)) for key, item in value.items())
        if isinstance(value, list):
            return [self._essence(item) for item in value]
        try:
            return sorted(
                str(_inclusive(self.simplest(clause))) for clause in self.language.condition(str(value))
            )
        except Refused:
            return value

    def _act(self, name: str, features: Features, place: Where) -> list[Features]:
        """A refusal travels on as a feature, so that it is told only if the rest of the text parses."""
        try:
            if not (refusal := _refusal(features)):
                return list(getattr(self, f"on_{name}")(features, place))
        except Refused as error:
            refusal = str(error)
        return [Features(refusals=(refusal,))]

    def on_case(self, features: Features, place: Where) -> Iterator[Features]:
        items = features["items"]
        found = (
            case for cases in product(*self._senses(items, place)) for case in logic.groupings(items, cases)
        )
        for number, case in enumerate(found):
            if number > logic.MOST_WAYS:
                raise Refused(_TOO_VAGUE)
            yield Features(cases=(case,))

    def on_neither(self, features: Features, place: Where) -> Iterator[Features]:
        for cases in product(*self._senses(features["items"], place)):
            yield Features(cases=(logic.negated(logic.any_of(cases)),))

    def on_unless(self, features: Features, place: Where) -> Iterator[Features]:
        yield Features(cases=(logic.negated(logic.all_of(features["cases"])),))

    def on_lasting(self, features: Features, place: Where) -> Iterator[Features]:
        """What holds "while" is a condition, and never an event."""
        for way in logic.all_of(features["cases"]):
            logic.condition(way)
        yield features

    def on_setting(self, features: Features, place: Where) -> Iterator[Features]:
        return self.on_case(Features(items=(features,)), place)

    def on_as_many(self, features: Features, place: Where) -> Iterator[Features]:
        """In "as much as you have units", the units are yours."""
        measures = tuple(measure.joined(features.get("has", Features())) for measure in features["per"])
        if None not in measures:
            yield Features(features.without("has"), per=measures)

    def on_both_states(self, features: Features, place: Where) -> Iterator[Features]:
        """ "Forged and Active Roses" are the forged Roses and the Active ones."""
        second, rest = features["second"], features.without("first", "second")
        first = features["first"].joined(second.without("where", "others"))
        measures = [each and each.joined(rest) for each in (first, second)]
        if None not in measures:
            yield Features(per=tuple(measures))

    def _senses(self, items: Sequence[Features], place: Where) -> list[list[Case]]:
        """For each item, what it may mean. One with no subject may go on with the subject before it."""
        senses, before, counted = [], "", False
        for item in items:
            first, *settings = item["atoms"]
            atom = first.without("who", "elided")
            if "who" in first or not before or first.get("elided"):
                own = list(self.cases(atom, _other_side(first.get("who", before)), place))
            else:
                own = self._either_subject(atom, before, counted, place)
            around = (
                list(self.cases(each.without("who"), _other_side(each.get("who", "")), place))
                for each in settings
            )
            senses.append(list(dict.fromkeys(map(logic.all_of, product(own, *around)))))
            before, counted = _other_side(first.get("who", before)), "what" in first
        return senses

    def _either_subject(self, atom: Features, before: str, counted: bool, place: Where) -> list[Case]:
        """ "You have halted and 9 Strength": whose? After "you have 2 units", it may well be yours."""
        found: list[Case] = []
        for who in ("", before):
            try:
                found += self.cases(atom, who, place)
            except Refused:
                if who and (counted or not found):
                    raise
        return found


def repeated(features: Features, effect: str) -> Features:
    """An effect that has no amount, as many times as the sentence says."""
    if (times := features.get("n", 1)) not in range(1, MOST_REPEATS + 1):
        raise Refused(f"The app does that at most {MOST_REPEATS} times at once.")
    return Features(features.without("n"), does=(effect,) * times)


def _inclusive(clause: Clause) -> Clause:
    if type(clause.value) is int and clause.comparison in ("<", ">"):
        return Clause(
            clause.fact, f"{clause.comparison}=", clause.value + (1 if clause.comparison == ">" else -1)
        )
    return clause


def _other_side(who: str) -> str:
    """Whoever a card is about needs no naming."""
    return "" if who == "it" else who


def _refusal(value: object) -> str:
    if isinstance(value, Features):
        return value["refusals"][0] if "refusals" in value else _refusal(tuple(value.values()))
    parts = value if type(value) is tuple else ()
    return next(filter(None, map(_refusal, parts)), "")
