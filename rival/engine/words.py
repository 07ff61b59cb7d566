"""Reading what people type, and writing small pieces of English."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property

from rival.engine.errors import Refused

_LOOKALIKES = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "≥": ">=", "≤": "<=", "≠": "!=", "−": "-", "–": "-"}
)
_STROKED = str.maketrans("łøđħı", "lodhi")
# Control codes, lone surrogates, and the marks that reorder or break a line.
_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad"))
"""For `str.translate`: the soft hyphen and zero-width marks, which come along with pasted text."""
_NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty"""
NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
NUMBERS |= {"thirty": 30, "forty": 40, "fifty": 50}
_DENIALS = {"no", "not", "never", "none", "cannot", "cant", "can't", "don't", "doesn't", "isn't", "hasn't"}
_OPPOSITES = ({"least", "last"}, {"undo", "redo"}, {"on", "off"})


def fold(text: str) -> str:
    """The form in which typed words are compared: no case, stray spaces or typographic marks."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES | INVISIBLE)
    return " ".join(text.casefold().split())


def unaccented(text: str) -> str:
    """The form in which a search compares words: folded, and without accents."""
    letters = unicodedata.normalize("NFD", fold(text))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).translate(_STROKED)


def clean(text: str, longest: int) -> str:
    """A player's own words, on one line and safe to print."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(INVISIBLE))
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


def slips(typed: str, meant: str) -> int | None:
    """The letters wrong, missing, extra or swapped, if they are few enough for a slip of the finger."""
    most = 2 if max(len(typed), len(meant)) > 6 or (len(typed) > 4 and sorted(typed) == sorted(meant)) else 1
    if typed == meant:
        return 0
    if abs(len(typed) - len(meant)) > most or max(len(typed), len(meant)) < 3:
        return None
    rows = [list(range(len(meant) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, wanted in enumerate(meant, 1):
            ways = [rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (0 if letter == wanted else 1)]
            if i > 1 and j > 1 and (typed[i - 2], letter) == (wanted, meant[j - 2]):
                ways.append(rows[-2][j - 2] + 1)
            row.append(min(ways))
        if min(row) > most and min(rows[-1]) >= most:
            return None
        rows.append(row)
    return rows[-1][-1] if rows[-1][-1] <= most else None


def _words(text: str) -> list[str]:
    return re.findall(r"-?\d+|[^\W\d_]+(?:'t)?|[<>=!]+", fold(text)[:200])


def _sense(words: Sequence[str]) -> list[str]:
    """What no suggestion may change: numbers, signs, denials and whose line it is."""
    return [word for word in words if not word[0].isalpha() or word == "you" or word in _DENIALS]


def _opposed(one: str, other: str) -> bool:
    denied = any(start + one == other or start + other == one for start in ("un", "in", "de", "no"))
    return denied or {one, other} in _OPPOSITES


def _distance(typed: Sequence[str], meant: Sequence[str]) -> int | None:
    if "".join(typed) == "".join(meant):
        return 0
    if len(typed) == len(meant):
        counts = [slips(one, other) for one, other in zip(typed, meant, strict=True)]
        if None not in counts and not any(map(_opposed, typed, meant)):
            return sum(filter(None, counts))
    # The start of a word, or some words of a longer name, counts for less than any misspelling.
    rest = iter(meant)
    begun = all(
        any(word == part or (len(part) > 3 and word.startswith(part)) for word in rest) for part in typed
    )
    return 10 + len(meant) if begun and len("".join(typed)) > 3 else None


def nearest(text: str, known: Iterable[str]) -> str:
    """What the text misspells or cuts short, or an empty string. It never has the opposite sense."""
    typed = _words(text)
    near = {
        name: distance
        for name in known
        if _sense(meant := _words(name)) == _sense(typed)
        and (distance := _distance(typed, meant)) is not None
    }
    best = [name for name in near if near[name] == min(near.values())]
    return best[0] if len(best) == 1 else ""


class Unknown(Refused):
    """Looking for a word to suggest is slow, so it waits until the message is read."""

    @cached_property
    def hint(self) -> str:
        _, text, known = self.args
        return nearest(text, known)

    def __str__(self) -> str:
        what, text, _ = self.args
        return f"{quote(text)} is not a known {what}." + (self.hint and f' Did you mean "{self.hint}"?')


def unknown(what: str, text: str, known: Iterable[str]) -> Unknown:
    return Unknown(what, text, tuple(known))


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listing(items: Iterable[str], last: str = "and") -> str:
    *first, final = list(items) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def telling_word(name: str) -> str:
    """The first word of a name that means something, or else all of it."""
    return next((word for word in name.split() if len(word) > 3), name)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text if not text or text.rstrip('"”)').endswith((".", "?", "!", "…")) else f"{text}.")


def a(noun: str) -> str:
    vowel_sound = re.match(r"(?!uni|use|one)[aeiou]", noun.lower())
    return f"{'an' if vowel_sound else 'a'} {noun}"
