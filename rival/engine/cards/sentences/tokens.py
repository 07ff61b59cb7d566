"""From typed text to the words that a grammar sees, each with its place in the text."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rival.engine.words import NUMBERS, fold

NUMBER = "#"


class Token(NamedTuple):
    word: str
    start: int
    end: int
    number: int | str | None = None
    """For `NUMBER`: its value, or several as in "8/12/16"."""


_PIECE = re.compile(
    r"""
    (?P<numbers>\d{1,4}\+?(?:\ ?/\ ?\+?\d{1,4}(?:\+(?=\ ?/))?)+)
    |(?P<ordinal>\d{1,2}(?:st|nd|rd|th)\b)
    |(?P<fraction>\d*[.,]\d+(?![\d,]))
    |(?P<number>\d{1,4}(?!\d))
    |(?P<word>[^\W\d_](?:[^\W\d_]|[\u00ad\u200b\u2060])*(?:['’][^\W\d_]{1,2}\b|(?<=s)['’](?=\s))?)
    |(?P<more>(?<=\d)\+(?!\d))
    |(?P<hyphen>(?<=[^\W_])[-‐‑](?=[^\W\d_]))
    |(?P<range>(?<=\d)[-–](?=\d))
    |(?P<positive>\+(?=\d))
    |(?P<minus>[-−–](?=\d))
    |(?P<mark>>=|<=|!=|==|=>|->|\.\.\.|\d+|\S|\n)
    """,
    re.VERBOSE,
)
_MARKS = {
    **dict.fromkeys((",", ":", "(", ")", "-", "–", "—", "->", "→"), ","),
    **dict.fromkeys((".", ";", "!", "\n", "•", "·"), "."),
    **dict.fromkeys(("[", "]", "{", "}", '"', "'", "“", "”", "‘", "’", "*", "_", "\ufeff", "\u200b"), ""),
    ">=": "at least",
    "≥": "at least",
    "<=": "at most",
    "≤": "at most",
    "!=": "not exactly",
    "≠": "not exactly",
    ">": "more than",
    "<": "less than",
    "=": "exactly",
    "==": "exactly",
    "+": "plus",
    "&": "and",
    "×": "x",
    "/": "slash",
}
_SAME = {
    **dict.fromkeys(("is", "are", "was", "were", "been", "being"), "be"),
    **dict.fromkeys(("has", "had", "having"), "have"),
    "does": "do",
    "did": "do",
    "goes": "go",
    "an": "a",
    "women": "woman",
    "dice": "die",
    "cannot": "can not",
    "can't": "can not",
    "cant": "can not",
    "won't": "will not",
    "doesnt": "do not",
    "dont": "do not",
    "isnt": "be not",
    "hasnt": "have not",
    "havent": "have not",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
    "4th": "fourth",
    "5th": "fifth",
    "6th": "sixth",
    "7th": "seventh",
    "8th": "eighth",
    "9th": "ninth",
    "10th": "tenth",
    "center": "centre",
    "color": "colour",
    "toward": "towards",
    "till": "until",
    "whilst": "while",
    "pts": "point",
    "pt": "point",
    "min": "minimum",
    "max": "maximum",
}
_ENDINGS = {"n't": "not", "'s": "'s", "'": "'s", "'re": "be", "'ve": "have", "'ll": "will"}
_KEEP_S = frozenset(("its", "his", "this", "as", "yours", "hers", "theirs", "always", "'s", "vs", "towards"))
IDLE = (
    *("the", "immediately", "instantly", "currently", "presently", "simply", "also", "already", "always"),
    *("automatically", "now", "yet", "successfully", "at once", "right away", "straight away", "as usual"),
    *(
        "as normal",
        "as well",
        "too",
        "promptly",
        "additionally",
        "normally",
        "ever",
        "actually",
        "right now",
        "at this point",
    ),
)
"""Words that change no rule, wherever they stand."""


def stem(word: str) -> str:
    """A plural and a verb's "s" say nothing that the rest of a card's sentence does not."""
    if word in _KEEP_S or len(word) < 3 or not word.endswith("s") or word.endswith(("ss", "us")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("shes", "ches", "sses", "xes")) else word[:-1]


def plain(word: str) -> list[str]:
    """The grammar's words for one that is typed."""
    if word in _SAME:
        return _SAME[word].split()
    for ending, meant in _ENDINGS.items():
        if word.endswith(ending) and word != ending:
            return [*plain(word.removesuffix(ending)), meant]
    return [stem(word)]


def _typed(text: str) -> Iterator[Token]:
    for piece in _PIECE.finditer(text):
        kind, typed, (start, end) = piece.lastgroup, piece[0], piece.span()
        if kind == "numbers":
            yield Token(NUMBER, start, end, "/".join(str(int(n)) for n in re.findall(r"\d+", typed)))
        elif kind == "number":
            yield Token(NUMBER, start, end, int(typed))
        elif kind == "word" and fold(typed) in NUMBERS:
            yield Token(NUMBER, start, end, NUMBERS[fold(typed)])
        elif kind in ("word", "ordinal"):
            yield Token(fold(typed), start, end)
        else:
            words = {
                "more": "or more",
                "hyphen": "",
                "range": "to",
                "minus": "minus",
                "positive": "positive",
            }.get(kind or "")
            # Whatever else is typed stays, as a word that no grammar knows.
            words = _MARKS.get(typed, f"?{typed}") if words is None else words
            yield from (Token(word, start, end) for word in words.split())


def _respelled(tokens: list[Token], spellings: Mapping[str, str]) -> Iterator[Token]:
    """The longest run of words that has another spelling takes it."""
    longest = max((key.count(" ") + 1 for key in spellings), default=0)
    at = 0
    while at < len(tokens):
        for size in range(min(longest, len(tokens) - at), 0, -1):
            run = tokens[at : at + size]
            if (meant := spellings.get(" ".join(token.word for token in run))) is not None:
                yield from (Token(word, run[0].start, run[-1].end) for word in meant.split())
                at += size
                break
        else:
            yield tokens[at]
            at += 1


def typed_words(text: str) -> list[Token]:
    """The words as they are typed, with "'s" as one of its own."""
    tokens: list[Token] = []
    for token in _typed(text):
        tens = tokens[-1].number if tokens and text[tokens[-1].start].isalpha() else None
        spelled = isinstance(token.number, int) and text[token.start].isalpha()
        if spelled and tens in (20, 30, 40, 50) and token.number in range(1, 10):
            tokens[-1] = tokens[-1]._replace(end=token.end, number=int(tens) + int(token.number or 0))
        elif token.word.endswith("'s"):
            tokens += (token._replace(word=token.word[:-2]), token._replace(word="'s"))
        elif token.word.endswith(("'re", "'ve")):
            tokens += (token._replace(word=word) for word in (token.word[:-3], _ENDINGS[token.word[-3:]]))
        else:
            tokens.append(token)
    return tokens


def tokenize(text: str, spellings: Mapping[str, str] | None = None) -> list[Token]:
    """`spellings` turns runs of typed words into others: a name into "rival"."""
    tokens: list[Token] = []
    for token in _respelled(typed_words(text), {**dict.fromkeys(IDLE, ""), **(spellings or {})}):
        if token.word not in (",", "."):
            tokens += (token._replace(word=word) for word in plain(token.word))
        elif tokens and tokens[-1].word in (",", "."):
            tokens[-1] = token if token.word == "." else tokens[-1]
        elif tokens:
            tokens.append(token)
    return tokens[:-1] if tokens and tokens[-1].word in (",", ".") else tokens
