"""Every way in which a grammar can read some tokens.

The parser works from the top down and remembers what each rule found at each place. It tries a pattern only
where the next word could begin it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from rival.engine.cards.sentences import notation
from rival.engine.cards.sentences.notation import (
    AnyOrder,
    Constant,
    Either,
    Name,
    Pattern,
    Pause,
    Repeat,
    Result,
    Series,
    Words,
)
from rival.engine.cards.sentences.tokens import NUMBER, Token
from rival.engine.errors import Refused

MOST_STEPS = 60_000
"""What bounds the time of one reading. The longest real cards take a tenth of it."""
COMMA_COST = 3
"""For a comma where the grammar expects none."""


class Features(dict[str, Any]):
    """What a stretch of words says. It is never changed once it is made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def without(self, *keys: str) -> "Features":
        return Features((key, value) for key, value in self.items() if key not in keys)

    def joined(self, other: "Features") -> "Features | None":
        """Both together, unless they disagree."""
        if not self or not other:
            return self or other
        both = Features(self)
        for key, value in other.items():
            if key not in both:
                both[key] = value
            elif type(value) is tuple:
                both[key] += value
            elif both[key] != value or key == "n":
                return None
        return both


NOTHING = Features()
Action = Callable[[str, Features], Iterable[Features]]


class Parse(NamedTuple):
    end: int
    features: Features
    cost: int


class Grammar:
    def __init__(self, *texts: str) -> None:
        found: dict[str, list[Pattern]] = {}
        for text in texts:
            for name, pattern in notation.rules(text):
                found.setdefault(name, []).append(pattern)
        self.rules = {name: Either(patterns) for name, patterns in found.items()}
        self.start = cache(self._start)
        self.choices = cache(self._choices)
        self.words = frozenset(word for rule in self.rules.values() for word in self._words(rule))

    def _words(self, pattern: Pattern) -> Iterator[str]:
        if isinstance(pattern, Words):
            yield from pattern.words
        elif isinstance(pattern, Series | Either | AnyOrder):
            for part in pattern.parts:
                yield from self._words(part)
        elif isinstance(pattern, Repeat | Result):
            yield from self._words(pattern.part)
        elif isinstance(pattern, Name) and pattern.name not in self.rules:
            raise ValueError(f"The grammar has no rule for {pattern.name}.")

    def _start(self, pattern: Pattern) -> tuple[frozenset[str], bool]:
        """The words that can begin a pattern, and whether it can be empty."""
        match pattern:
            case Words():
                return pattern.words, False
            case Constant() | Pause():
                return frozenset(), True
            case Name():
                return self.start(self.rules[pattern.name])
            case Result():
                return self.start(pattern.part)
            case Repeat():
                words, empty = self.start(pattern.part)
                return words, empty or not pattern.least
        starts = []
        for part in pattern.parts:
            starts.append(self.start(part))
            if isinstance(pattern, Series) and not starts[-1][1]:
                break
        empties = [empty for _, empty in starts]
        words = frozenset().union(*(words for words, _ in starts))
        return words, any(empties) if isinstance(pattern, Either) else all(empties)

    def _choices(self, pattern: Either, word: str) -> list[Pattern]:
        return [part for part in pattern.parts if (start := self.start(part))[1] or word in start[0]]


class Parser:
    """One reading of one text."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token], action: Action) -> None:
        self.grammar, self.tokens, self.action = grammar, tokens, action
        self.words = [token.word for token in tokens] + ["", ""]
        self.reached = 0
        """How many tokens the longest attempt took in."""
        self._found: dict[tuple[str, int], list[Parse]] = {}
        self._steps = 0

    def whole(self, name: str) -> list[Parse]:
        """The readings of all the tokens, the cheapest first."""
        parses = (parse for parse in self._rule(name, 0) if parse.end == len(self.tokens))
        return sorted(parses, key=lambda parse: parse.cost)

    def _rule(self, name: str, at: int) -> list[Parse]:
        if (name, at) not in self._found:
            self._found[name, at] = _cheapest(self._match(self.grammar.rules[name], at))
        return self._found[name, at]

    def _match(self, pattern: Pattern, at: int) -> list[Parse]:
        word = self.words[at]
        starts, empty = self.grammar.start(pattern)
        if word not in starts and not (word == "," and self.words[at + 1] in starts) and not empty:
            return []
        self._spend(1)
        match pattern:
            case Words():
                return self._word(pattern, at)
            case Name():
                parses = self._rule(pattern.name, at)
                if not pattern.key:
                    return parses
                return [
                    Parse(end, Features({pattern.key: (found,) if pattern.listed else found}), cost)
                    for end, found, cost in parses
                ]
            case Series():
                parses = [Parse(at, NOTHING, 0)]
                for part in pattern.parts:
                    if not (parses := self._then(parses, part)):
                        break
                return parses
            case Either():
                parts = pattern.parts if word == "," else self.grammar.choices(pattern, word)
                return [parse for part in parts for parse in self._match(part, at)]
            case Repeat():
                return self._repeat(pattern, at)
            case Constant():
                return [Parse(at, Features(pattern.features), pattern.cost)]
            case Pause():
                return [Parse(at, NOTHING, 0)] if at == 0 or self.words[at - 1] in (",", ".") else []
            case AnyOrder():
                return self._any_order(pattern, at)
            case Result():
                return [
                    Parse(end, features, cost)
                    for end, found, cost in _cheapest(self._match(pattern.part, at))
                    for features in self._result(pattern.result, found)
                ]

    def _word(self, pattern: Words, at: int) -> list[Parse]:
        cost = 0
        if self.words[at] not in pattern.words:
            at, cost = at + 1, COMMA_COST
        token = self.tokens[at]
        if pattern.number not in (None, token.number):
            return []
        self.reached = max(self.reached, at + 1)
        counted = token.word == NUMBER and pattern.number is None
        return [Parse(at + 1, Features(n=token.number) if counted else NOTHING, cost)]

    def _then(self, parses: Iterable[Parse], part: Pattern, onward: bool = False) -> list[Parse]:
        """Each parse, carried on through one more pattern. `onward` drops those that take in no word."""
        longer = [
            Parse(end, both, cost + more)
            for at, features, cost in parses
            for end, found, more in self._match(part, at)
            if (end > at or not onward) and (both := features.joined(found)) is not None
        ]
        self._spend(len(longer))
        return longer

    def _repeat(self, pattern: Repeat, at: int) -> list[Parse]:
        parses = [] if pattern.least else [Parse(at, NOTHING, 0)]
        latest = self._match(pattern.part, at)
        while latest:
            parses += latest
            latest = _cheapest(self._then(latest, pattern.part, onward=True)) if pattern.many else []
        return parses

    def _any_order(self, pattern: AnyOrder, at: int) -> list[Parse]:
        needed = {part for part in pattern.parts if not self.grammar.start(part)[1]}
        latest: dict[frozenset[Repeat], list[Parse]] = {frozenset(): [Parse(at, NOTHING, 0)]}
        parses = []
        while latest:
            longer: dict[frozenset[Repeat], list[Parse]] = {}
            for used, so_far in latest.items():
                so_far = _cheapest(so_far)
                if needed <= used:
                    parses += so_far
                for part in pattern.parts:
                    if (part.many or part not in used) and (found := self._then(so_far, part.part, True)):
                        longer.setdefault(used | {part}, []).extend(found)
            latest = longer
        return parses

    def _result(self, result: str, features: Features) -> Iterable[Features]:
        if result[0] == "@":
            return self.action(result[1:], features)
        key, _, text = result.partition(": ")
        blanks = re.findall(r"{(\w+)}", text)
        if not all(blank in features for blank in blanks):
            return ()
        filled = text.format_map(features)
        made = Features({key[:-1]: (filled,)} if key.endswith("+") else {key: filled})
        return () if (both := features.without(*blanks).joined(made)) is None else (both,)

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise Refused(
                "This is too involved to read at once. Give it as shorter sentences, one at a time."
            )


def _cheapest(parses: list[Parse]) -> list[Parse]:
    if len(parses) < 2:
        return parses
    best: dict[tuple[int, Features], Parse] = {}
    for parse in parses:
        known = best.setdefault((parse.end, parse.features), parse)
        if parse.cost < known.cost:
            best[parse.end, parse.features] = parse
    return list(best.values())
