"""Reading what people type, and writing small pieces of English."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from rival.engine.errors import Refused

_LOOKALIKES = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "≥": ">=", "≤": "<=", "≠": "!=", "−": "-", "–": "-"}
)
# Control codes, lone surrogates, and the marks that reorder or break a line.
_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def fold(text: str) -> str:
    """The form in which typed words are compared: no case, stray spaces or typographic marks."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    return " ".join(text.casefold().split())


def clean(text: str, longest: int) -> str:
    """A player's own words, on one line and safe to print."""
    text = " ".join(text.split())
    if not text.isprintable() and (found := re.search(_CONTROL, text)):
        raise Refused(f"The text holds a control character (U+{ord(found[0]):04X}). Remove it.")
    if len(text) > longest:
        raise Refused(f"The text has {len(text)} characters; the most is {longest}.")
    return text


def quote(text: str) -> str:
    """Unchecked input, made safe to show inside a message."""
    shown = re.sub(_CONTROL, "?", text.strip())
    return f'"{shown[:60]}…"' if len(shown) > 60 else f'"{shown}"'


def whole_number(text: str) -> int | None:
    digits = text[1:] if text[:1] in ("+", "-") else text
    return int(text) if digits.isascii() and digits.isdigit() and len(digits) < 10 else None


def nearest(text: str, known: Iterable[str]) -> str:
    """The known word most like the text, however unlike that is."""
    typed = fold(text)[:80]
    return max(known, key=lambda word: SequenceMatcher(None, typed, fold(word)).ratio(), default="")


def unknown(what: str, text: str, known: Iterable[str]) -> Refused:
    hint = nearest(text, known)
    return Refused(f"{quote(text)} is not a known {what}." + (f' Did you mean "{hint}"?' if hint else ""))


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listing(items: Iterable[str], last: str = "and") -> str:
    *first, final = list(items) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
