"""The small liberties that a phrase may take and still be the same phrase."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rival.engine.cards.terms import Arg, ByRound
from rival.engine.errors import Refused
from rival.engine.words import NUMBERS, fold, quote

LONGEST_PHRASE = 200
SIGN = re.compile(r"(>=|<=|=>|=<|!=|==|=|>|<)")
RESPELLED = {"==": "=", "=>": ">=", "=<": "<="}
_WORDED = (
    (r"(?: is)? (-?\d+) or more$", r" >= \1"),
    (r"(?: is)? (-?\d+) or (?:less|fewer)$", r" <= \1"),
    (r"(?: is)? at least ", " >= "),
    (r"(?: is)? at most ", " <= "),
    (r"(?: is)? over (?=-?\d+$)", " > "),
    (r"(?: is)? under (?=-?\d+$)", " < "),
    (r"(?: is)? more than ", " > "),
    (r"(?: is)? (?:less|fewer) than ", " < "),
    (r" is not ", " != "),
    (r" is ", " = "),
)
_ARTICLES = frozenset(("a", "an", "the"))
_NUMBERS = {"a": 1, "an": 1, **NUMBERS}


def tidy(text: str) -> str:
    if len(text) > LONGEST_PHRASE:
        raise Refused(f"{quote(text)} is too long for a phrase: the most is {LONGEST_PHRASE} characters.")
    text = fold(fold(text).replace('"', " ").replace("'", " ").replace("_", " "))
    return re.sub(" ?/ ?", "/", text).removesuffix(".")


def spaced(text: str) -> list[str]:
    return re.sub(r"(?<=\d)(?=[a-z]{2})", " ", text).split()


def with_sign(clause: str) -> str:
    """ "lead 3 or more" as "lead >= 3"."""
    signed = (re.sub(words, sign, clause, count=1) for words, sign in _WORDED)
    return next((changed for changed in signed if changed != clause), clause)


class Matcher(NamedTuple):
    """Fits typed words to a template."""

    words: Mapping[str, Sequence[str]]
    number: Callable[[str], int | ByRound | None]
    loosely: bool
    """Lets "a" and "the" come and go: "loses a unit" is "loses unit"."""

    def match(self, pattern: Sequence[str], typed: Sequence[str]) -> Iterator[tuple[Arg | ByRound, ...]]:
        if not pattern or not typed:
            if not pattern and not typed:
                yield ()
            return
        part, loosely = pattern[0], self.loosely
        if loosely and typed[0] in _ARTICLES and _ARTICLES.isdisjoint(typed[1:2]):
            yield from self.match(pattern, typed[1:])
        if loosely and part in _ARTICLES:
            yield from self.match(pattern[1:], typed[1:] if typed[0] in ("1", "one") else typed)
        if part == "{n}":
            if (number := _NUMBERS.get(typed[0]) or self.number(typed[0])) is not None:
                yield from ((number, *rest) for rest in self.match(pattern[1:], typed[1:]))
        elif part[0] == "{":
            for word in self.words[part[1:-1]]:
                size = word.count(" ") + 1
                if " ".join(typed[:size]) in (word.lower(), word.lower() + "s"):
                    # The slot's own name may follow its word: "draws a madness chip".
                    if loosely and list(typed[size : size + 1]) == [part[1:-1]]:
                        size += 1
                    yield from ((word, *rest) for rest in self.match(pattern[1:], typed[size:]))
        elif typed[0] in (part.replace("(s)", ""), part.replace("(s)", "s")):
            yield from self.match(pattern[1:], typed[1:])
