"""Every way in which a grammar can read some tokens.

The parser works from the top down and remembers what each rule found at each place. It tries a pattern only
where the next word could begin it.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import chain, pairwise
from operator import or_
from typing import Any

from rival.engine.cards.sentences.notation import (
    AnyOrder,
    Boundary,
    Conclusion,
    Constant,
    Notation,
    OneOf,
    Pattern,
    Reference,
    Repeat,
    Series,
    Words,
)
from rival.engine.cards.sentences.tokens import Token
from rival.engine.errors import Refused

MOST_STEPS = 40_000
"""What bounds the time of one reading."""
ACTION_STEPS = 20
COMMA_COST = 3
"""For a comma where the grammar expects none."""


class Features(dict[str, Any]):
    """What a stretch of words says. It is never changed once it is made."""

    _hash = 0

    def __hash__(self) -> int:  # type: ignore[override]
        if not self._hash:
            self._hash = hash(frozenset(self.items()))
        return self._hash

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


Parse = tuple[int, Features, int]
"""Where it ends, what it says and what it costs."""


class Grammar:
    def __init__(self, *texts: str) -> None:
        found: dict[str, list[Pattern]] = {}
        for name, pattern in chain.from_iterable(map(Notation().rules, texts)):
            found.setdefault(name, []).append(pattern)
        self.rules = {name: OneOf(tuple(patterns)) for name, patterns in found.items()}
        self.bits: dict[str, int] = {}
        """Of each word. Thousands of sets of words would take megabytes."""
        patterns: list[Pattern] = [*self.rules.values()]
        while patterns:
            pattern = self._prepared(patterns.pop())
            if isinstance(pattern, Series | OneOf | AnyOrder):
                patterns += pattern.parts
            elif isinstance(pattern, Repeat | Conclusion):
                patterns.append(pattern.part)
        self.words = set(self.bits)

    def _prepared(self, pattern: Pattern) -> Pattern:
        if not hasattr(pattern, "starts"):
            pattern.starts, pattern.empty = self._beginning(pattern)
        return pattern

    def _beginning(self, pattern: Pattern) -> tuple[int, bool]:
        if isinstance(pattern, Words):
            return sum(self.bits.setdefault(word, 1 << len(self.bits)) for word in pattern.words), False
        if isinstance(pattern, Reference | Conclusion | Repeat):
            inner = self._prepared(
                self.rules[pattern.name] if isinstance(pattern, Reference) else pattern.part
            )
            return inner.starts, inner.empty or (isinstance(pattern, Repeat) and not pattern.least)
        leading = []
        for part in pattern.parts if isinstance(pattern, Series | OneOf | AnyOrder) else ():
            leading.append(self._prepared(part))
            if isinstance(pattern, Series) and not part.empty:
                break
        empty = any if isinstance(pattern, OneOf) else all
        return reduce(or_, (part.starts for part in leading), 0), empty(part.empty for part in leading)


class Parser:
    """One reading of one text. A stretch's readings that cost over `slack` more than its best are dropped."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token], action: Action, slack: int) -> None:
        self.grammar, self.tokens, self.action, self.slack = grammar, tokens, action, slack
        self.words = [*(token.word for token in tokens), ""]
        self._first = [
            grammar.bits.get(word, 0) | (grammar.bits.get(after, 0) if word == "," else 0)
            for word, after in pairwise([*self.words, ""])
        ]
        """The words that a pattern could begin with at each place, since it may pass over a comma."""
        self.reached = 0
        """How many tokens the longest attempt took in."""
        self._found: dict[tuple[str, int], list[Parse]] = {}
        self._steps = 0

    def whole(self, name: str) -> list[Parse]:
        """The readings of all the tokens, the cheapest first."""
        parses = (parse for parse in self._rule(name, 0) if parse[0] == len(self.tokens))
        return sorted(parses, key=lambda parse: parse[2])

    def _rule(self, name: str, at: int) -> list[Parse]:
        if (found := self._found.get((name, at))) is None:
            found = self._found[name, at] = self._best(self._one_of(self.grammar.rules[name], at))
        return found

    def _match(self, pattern: Pattern, at: int) -> list[Parse]:
        if pattern.empty or self._first[at] & pattern.starts:
            return _MATCHERS[type(pattern)](self, pattern, at)
        return []

    def _word(self, pattern: Words, at: int) -> list[Parse]:
        cost = 0
        if self.words[at] not in pattern.words:
            at, cost = at + 1, COMMA_COST
        number = self.tokens[at].number
        if pattern.number not in (None, number):
            return []
        if at >= self.reached:
            self.reached = at + 1
        return [
            (at + 1, NOTHING if number is None or pattern.number is not None else Features(n=number), cost)
        ]

    def _reference(self, pattern: Reference, at: int) -> list[Parse]:
        parses, key = self._rule(pattern.name, at), pattern.key
        if not key:
            return parses
        return [
            (end, Features({key: (found,) if pattern.listed else found}), cost) for end, found, cost in parses
        ]

    def _constant(self, pattern: Constant, at: int) -> list[Parse]:
        return [(at, Features(pattern.features), pattern.cost)]

    def _boundary(self, pattern: Boundary, at: int) -> list[Parse]:
        return [(at, NOTHING, 0)] if (self.words[at - 1] in pattern.after) == pattern.wanted else []

    def _series(self, pattern: Series, at: int) -> list[Parse]:
        parses: list[Parse] = [(at, NOTHING, 0)]
        for part in pattern.parts:
            if not (parses := self._then(parses, part)):
                break
        return parses

    def _one_of(self, pattern: OneOf, at: int) -> list[Parse]:
        first = self._first[at]
        if (parts := pattern.by_word.get(first)) is None:
            parts = pattern.by_word[first] = [
                part for part in pattern.parts if part.empty or first & part.starts
            ]
        return [parse for part in parts for parse in _MATCHERS[type(part)](self, part, at)]

    def _then(self, parses: Iterable[Parse], part: Pattern, onward: bool = False) -> list[Parse]:
        """Each parse, carried on through one more pattern. `onward` drops those that take in no word."""
        longer = []
        optional = type(part) is Repeat and not part.least and not part.part.empty
        for parse in parses:
            at, features, cost = parse
            if self._first[at] & part.starts or (part.empty and not optional):
                self._steps += 1
                for end, found, more in _MATCHERS[type(part)](self, part, at):
                    if (end > at or not onward) and (both := features.joined(found)) is not None:
                        longer.append((end, both, cost + more))
            elif optional and not onward:
                longer.append(parse)
        self._steps += len(longer)
        if self._steps > MOST_STEPS:
            raise Refused("This is too involved to read at once. Give it as shorter sentences.")
        return longer

    def _repeat(self, pattern: Repeat, at: int) -> list[Parse]:
        parses: list[Parse] = [] if pattern.least else [(at, NOTHING, 0)]
        latest = self._match(pattern.part, at)
        while latest:
            parses += latest
            latest = self._best(self._then(latest, pattern.part, onward=True)) if pattern.many else []
        return parses

    def _any_order(self, pattern: AnyOrder, at: int) -> list[Parse]:
        needed = {part for part in pattern.parts if not part.empty}
        latest: dict[frozenset[Repeat], list[Parse]] = {frozenset(): [(at, NOTHING, 0)]}
        parses = []
        while latest:
            longer: dict[frozenset[Repeat], list[Parse]] = {}
            for used, so_far in latest.items():
                so_far = self._best(so_far)
                if needed <= used:
                    parses += so_far
                for part in pattern.parts:
                    if (part.many or part not in used) and (found := self._then(so_far, part.part, True)):
                        longer.setdefault(used | {part} if part.least or not part.many else used, []).extend(
                            found
                        )
            latest = longer
        return parses

    def _conclusion(self, pattern: Conclusion, at: int) -> list[Parse]:
        return [
            (end, features, cost)
            for end, found, cost in self._best(self._match(pattern.part, at))
            for features in self._concluded(pattern.result, found)
        ]

    def _concluded(self, result: str, features: Features) -> Iterable[Features]:
        if result[0] == "@":
            self._steps += ACTION_STEPS
            return self.action(result[1:], features)
        key, _, text = result.partition(": ")
        blanks = re.findall(r"{(\w+)}", text)
        if not all(blank in features for blank in blanks):
            return ()
        filled = text.format_map(features)
        made = Features({key[:-1]: (filled,)} if key.endswith("+") else {key: filled})
        return () if (both := features.without(*blanks).joined(made)) is None else (both,)

    def _best(self, parses: list[Parse]) -> list[Parse]:
        if len(parses) < 2:
            return parses
        costs: dict[tuple[int, Features], int] = {}
        least: dict[int, int] = {}
        for end, features, cost in parses:
            if cost < costs.setdefault((end, features), cost):
                costs[end, features] = cost
            if cost < least.setdefault(end, cost):
                least[end] = cost
        return [(end, found, cost) for (end, found), cost in costs.items() if cost <= least[end] + self.slack]


_MATCHERS: dict[type[Pattern], Callable[[Parser, Any, int], list[Parse]]] = {
    Words: Parser._word,
    Reference: Parser._reference,
    Constant: Parser._constant,
    Boundary: Parser._boundary,
    Series: Parser._series,
    OneOf: Parser._one_of,
    Repeat: Parser._repeat,
    AnyOrder: Parser._any_order,
    Conclusion: Parser._conclusion,
}
