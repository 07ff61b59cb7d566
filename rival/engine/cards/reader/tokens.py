"""A text as plain words: one word for each meaning, without endings, and each with its place in the text."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rival.engine.words import NUMBERS, fold

OWN, OTHER, BOTH, THIS = "@own", "@other", "@both", "@this"
"""The side that a card speaks of, the other side, each of them, and the piece that a line is about."""
EITHER = "@it"
"""An "it" that may be the side that the app runs, or the piece."""
SIDES = (OWN, OTHER, BOTH)
LONGEST_RUN = 10
NOTATION = ("(", ")", "[", "]", "|")

ENGLISH = {
    "": "immediately|instantly|right away|at once|must|also|now|currently|always|automatically|will|own|"
    "permanently|if (able|possible|available|any)|as (usual|normal)|too|as well|by any (amount|margin)|in "
    "total|"
    "(round|rounded|rounding) down",
    ">=": "at least|or (more|higher|greater|above|later|over|better)|(no|not) (fewer|less) than|at or above",
    "<=": "at most|up to|or (fewer|less|lower|below|earlier|under)|(no|not) more than|[[up] to a] "
    "(max|maximum|limit) [of]",
    "=": "exactly",
    "when": "whenever|(each|every|any) time [that]|as soon as|upon|immediately (after|when)",
    "if": "should|provided [that]|in case",
    "while": "(as|so) long as|for as long as|whilst",
    "otherwise": "[or] else|if not",
    "each": "every",
    "per": "for (each|every) [of]",
    "by 1 per": "by [the] number of",
    "equal": "equal to",
    "number of": "amount of",
    "not": "do not|did not",
    "can not": "may not|(is|are) unable to|can no longer",
    "may": "may choose to|(has|have) the option to",
    "a more": "another",
    "gain": "get|receive|earn|take|score|collect|obtain|claim",
    "first": "1st",
    "second": "2nd",
    "third": "3rd",
    "start": "begin|beginning",
    "rounded up": "(round|rounding) up",
    "instead of": "rather than",
    "and": "&|as well as|plus",
}
"""Words that mean the same in any game, by the word that stands for them."""

_IRREGULAR = {
    **dict.fromkeys(("is", "are", "was", "were", "been", "being"), "be"),
    **dict.fromkeys(("has", "had", "having"), "have"),
    **dict.fromkeys(("cannot", "can't"), "can not"),
    **{word: word.replace("'ve", " have") for word in ("you've", "they've")},
    **{word: word.partition("'")[0] + " be" for word in ("it's", "you're", "they're", "he's", "she's")},
    "does": "do",
    "goes": "go",
    "an": "a",
    "the": "",
    "won't": "not",
    **{word: str(number) for word, number in NUMBERS.items()},
}
_AS_THEY_ARE = frozenset(("its", "his", "this", "yours", "plus", "always", "towards", "series"))
_PIECE = r"\d+(?: ?/ ?\d+)*\+?|[^\W\d_]+(?:['’][^\W\d_]*)?|[<>]=|\S"
_IN_TEXT, _IN_PATTERN = re.compile(_PIECE), re.compile(r"{[\w:=]+}|@\w+|" + _PIECE)
_MORE, _FEWER = ("more", "extra", "additional", "bonus", "further"), ("fewer", "less")


class Token(NamedTuple):
    word: str
    start: int
    end: int


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def is_number(word: str) -> bool:
    return word in ("a", "{n}", "{=n}") or (word.replace("/", "").isdigit() and word.isascii())


@lru_cache(4096)
def _plain(typed: str) -> tuple[str, ...]:
    word = fold(typed)
    if word[:1].isdigit():
        number = word.replace(" ", "")
        return (number[:-1], ">=") if number.endswith("+") else (number,)
    if word in _IRREGULAR:
        return tuple(_IRREGULAR[word].split())
    if word.endswith("n't"):
        return (*_plain(word[:-3]), "not")
    if word.endswith(("'s", "s'")):
        return _plain(word.removesuffix("'s").removesuffix("'"))
    if word in ('"', "'", "*", ""):
        return ()
    if len(word) > 2 and word not in _AS_THEY_ARE:
        word = re.sub("(?<=[sc]h)es$|(?<=ss)es$|(?<![su])s$", "", re.sub("(?<=..)ies$", "y", word))
    return (word,)


def split(text: str, pattern: bool = False) -> list[Token]:
    tokens = []
    for found in (_IN_PATTERN if pattern else _IN_TEXT).finditer(text):
        start, end = found.span()
        words = _plain(found[0])
        if words in (("-",), ("—",)):
            words = _dash(text[:start], text[end:])
        elif words == (".",) and text[:start].lower().endswith(("max", "min")):
            words = ()
        tokens += [Token(word, start, end) for word in words]
    return tokens


def _dash(before: str, after: str) -> tuple[str, ...]:
    """A minus sign, a hyphen, or a dash that parts two clauses."""
    if before[-1:].isalnum() and after[:1].isalpha():
        return ()
    signed = re.search(r"\b(gets?|gains?|has|have|worth|with) $", before[-8:].lower())
    joined = not before[-1:].isalnum() and re.match(r"\d|{n}", after)
    return ("-",) if joined or (signed and after.lstrip()[:1].isdigit()) else (",",)


def expand(pattern: str) -> list[str]:
    """Every text that a pattern stands for."""
    stack: list[list[list[str]]] = [[[""]]]
    for piece in re.split(r"([()\[\]|])", pattern):
        if piece in ("(", "["):
            stack.append([[""]])
        elif piece == "|":
            stack[-1].append([""])
        else:
            ends = [piece]
            if piece in (")", "]"):
                ends = [text for choice in stack.pop() for text in choice] + ([""] if piece == "]" else [])
            stack[-1][-1] = [f"{start} {end}" for start in stack[-1][-1] for end in ends]
    return [" ".join(text.split()) for choice in stack[0] for text in choice]


Synonyms = Mapping[str, Mapping[tuple[str, ...], Sequence[str]]]
"""By its first word, each run of words with those that stand for it."""


def synonyms(tables: Iterable[tuple[str, str]], sides: Synonyms | None = None) -> Synonyms:
    """A later table prevails. These apply to words in which `sides` have been replaced."""
    found: dict[str, dict[tuple[str, ...], Sequence[str]]] = {}
    for meant, pattern in tables:
        for text in expand(pattern):
            typed = (word for each in _IN_PATTERN.findall(text) for word in _plain(each) if word != "-")
            if run := tuple(sides[word][word,][0] if sides and word in sides else word for word in typed):
                found.setdefault(run[0], {})[run] = meant.split()
    return found


def replaced(tokens: Sequence[Token], *tables: Synonyms) -> list[Token]:
    """The longest run that any table knows is replaced first, and of equals the first table's."""
    words, at = tuple(token.word for token in tokens), 0
    result: list[Token] = []
    starts = [at for at, word in enumerate(words) for table in tables if word in table]
    for start in starts:
        known = [table[words[start]] for table in tables if words[start] in table]
        for end in range(min(len(words), start + LONGEST_RUN), start, -1) if start >= at else ():
            if meant := [each[words[start:end]] for each in known if words[start:end] in each]:
                result += tokens[at:start]
                result += [Token(word, tokens[start].start, tokens[end - 1].end) for word in meant[0]]
                at = end
                break
    return [*result, *tokens[at:]]


def signed(tokens: list[Token]) -> list[Token]:
    """ "2 more" and "an extra 2" as "+ 2", "2 fewer" as "- 2", and "2 of" and "any 2" as "2"."""
    result: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], Token("", 0, 0)], strict=False):
        counted = bool(result) and is_number(result[-1].word)
        if counted and token.word in (*_MORE, *_FEWER):
            number = result.pop()
            sign = token._replace(word="+" if token.word in _MORE else "-", start=number.start)
            result += [sign] if is_number(following.word) else [sign, number._replace(end=token.end)]
        elif token.word == "of" and (counted or (result and result[-1].word in ("each", "all"))):
            continue
        elif token.word != "any" or not is_number(following.word):
            result.append(token)
    return result
