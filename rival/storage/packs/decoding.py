"""From a pack's bytes to one piece of TOML for each card, mending what editors and typists do to it.

Each card is parsed alone. So one card's bad syntax hides no other fault, and a card can be
rewritten without touching the text around it.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from rival.engine.errors import RivalError
from rival.engine.words import INVISIBLE, fold, quote
from rival.storage.files import cause

MOST_BYTES = 1_000_000
MOST_CARDS = 2000
DEEPEST = 8
LONGEST_WORD = 100


class Fault(NamedTuple):
    message: str
    line: int = 0
    card: str = ""
    key: str = ""

    def worded(self, file: Path | str) -> str:
        place = f"{file}:{self.line}" if self.line else str(file)
        text = ": ".join(part for part in (place, self.card, self.key, self.message) if part)
        return "".join(letter if letter.isprintable() else "?" for letter in text)


TOO_MANY_CARDS = Fault(f"The pack has over {MOST_CARDS:,} cards, the most for one file.")


class PackError(RivalError):
    """A pack cannot be used. `faults` has a line for each reason."""

    def __init__(self, faults: Iterable[Fault], file: Path | str = "pack") -> None:
        self.found = list(faults)
        self.faults = [fault.worded(file) for fault in self.found]
        super().__init__(self.found, file)

    def __str__(self) -> str:
        return "\n".join(self.faults)


class Block(NamedTuple):
    """The text from one `[[table]]` line to the next. The text before the first has no table."""

    table: str
    line: int
    text: str

    def line_of(self, key: str) -> int:
        """The line that gives a key, or else the first."""
        words = "[-_ ]".join(map(re.escape, spelled(key).split("_")))
        found = re.search(rf"^[ \t\[\"']*+{words}[ \t\"']*+[=\].]", self.text, re.MULTILINE | re.IGNORECASE)
        return self.line + (self.text.count("\n", 0, found.start()) if found else 0)


def spelled(key: str) -> str:
    """A key or table name, however it was typed."""
    return fold(key.replace("-", " ").replace("_", " ")).replace(" ", "_")


def read_bytes(path: Path) -> bytes:
    """Enough of a file to tell whether it is too big. Raises OSError."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def unreadable(error: OSError) -> Fault:
    return Fault(f"The file cannot be read: {cause(error)}.")


_FENCE = re.compile(r"^```\w*+[^\S\n]*+$", re.MULTILINE)
"""What a forum or a chat puts around a pack."""
_NOT_UTF_8 = "This is not a pack of cards in UTF-8 text: if it is a pack, save it as UTF-8."


def decode(data: bytes) -> str:
    """A pack's text, with plain line ends."""
    if len(data) > MOST_BYTES:
        raise PackError([Fault("This is not a pack of cards: it is over 1 MB, the most for one.")])
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise PackError([Fault(_NOT_UTF_8)]) from None
    text = re.sub(r"\r\r?\n|\r", "\n", text).rstrip("\x00\x1a")
    if "\x00" in text:
        raise PackError([Fault(_NOT_UTF_8)])
    return _FENCE.sub("", unicodedata.normalize("NFC", text.translate(INVISIBLE)))


_TOKEN = re.compile(
    r"""
    (?P<header>^[^\S\n]*+\[(?P<twice>\[?)[^\S\n]*+(?P<quote>["']?)(?P<table>[^\W\d][\w -]*+)(?P=quote)
        [^\S\n]*+\]\]?(?=[^\S\n]*+(?:\#|$)))
    |(?P<kept>\#.*+
        |\"\"\"(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}
        |'''(?:[^']++|'(?!''))*+'{0,5}
        |"(?:[^"\\\n]++|\\.)*+"?
        |'[^'\n]*+'?)
    |(?P<curly>[“”„][^“”"\\\n]*+[“”"]|[‘’](?:[^‘’'"\\\n]|’(?=\w))*+’)
    |(?P<word>[\w+-]++)
    |(?P<space>[^\S\n \t])
    |(?P<mark>[\[\]{}.=,\n])
    """,
    re.VERBOSE | re.MULTILINE,
)


def split(text: str) -> list[Block]:
    """Cut a pack before each card, refusing one that is past a limit."""
    blocks: list[Block] = []
    table, first, parts = "", 1, list[str]()
    depth = dots = done = 0
    for token in _TOKEN.finditer(text):
        kind, mended = token.lastgroup, token[0]
        if kind == "header" and (token["twice"] or not depth):
            blocks.append(Block(table, first, "".join(parts) + text[done : token.start()]))
            if len(blocks) > MOST_CARDS:
                raise PackError([TOO_MANY_CARDS])
            table, first = spelled(token["table"]), first + blocks[-1].text.count("\n")
            parts, done, depth = [], token.start(), 0
            mended = f"[[{table}]]" if table.isascii() else f'[["{table}"]]'
        elif kind == "mark":
            depth = max(0, depth + (mended in "[{") - (mended in "]}"))
            dots = dots + 1 if mended == "." else 0
            if max(depth, dots) > DEEPEST:
                message = f"This is nested over {DEEPEST} levels deep, the most for a pack. Is a ] missing?"
                raise PackError([Fault(message, text.count("\n", 0, token.start()) + 1)])
        elif kind == "word":
            if len(mended) > LONGEST_WORD:
                message = f"{quote(mended)} is too long for a key or a number."
                raise PackError([Fault(message, text.count("\n", 0, token.start()) + 1)])
            mended = mended.lower() if mended.lower() in ("true", "false") else mended
        elif kind == "curly":
            mended = f'"{mended[1:-1]}"'
        elif kind == "space":
            mended = " "
        if mended != token[0]:
            parts += (text[done : token.start()], mended)
            done = token.end()
    return [*blocks, Block(table, first, "".join(parts) + text[done:])]


_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_ADVICE = (
    (r"[\x00-\x08\x0b-\x1f\x7f]", "It holds a control code, shown here as ?. Remove it."),
    (r"^[\w -]+:", 'Write a key and its value with =, as in name = "Bide".'),
    (r"^\w+( \w+)+\s*=", "Join the words of a key with _, as in on_reveal."),
    (r"^[\w-]+\s*=\s*$", "The key has no value. Give it one, or delete the line."),
    (r"^[\w-]+\s*=\s*\[?\s*(?!true|false)[^\W\d]", 'Put text in double quotes, as in name = "Bide".'),
    (r"[“”„‘]", 'Begin and end text with straight quotes (").'),
    (r'^[^"]*("[^"]*"[^"]*)*"[^"]*$', 'A double quote (") is missing.'),
    (r'^[\w-]+\s*=\s*"[^"]*"\s*,\s*"', 'Put a list in square brackets, as in ["one", "two"].'),
    (r"\\", "Write a backslash twice."),
)
_CAUSES = {
    "Cannot overwrite": "The key is given twice. If a new card starts here, put its [[table]] line first.",
    "Unclosed array": "A list lacks a comma or its closing ].",
    "Unclosed inline table": "A { } table lacks a comma or its closing }. Keep it on one line.",
}


def syntax_fault(text: str, error: tomllib.TOMLDecodeError) -> tuple[str, int]:
    """What to change, and how many lines come before the one at fault."""
    place, said = _PLACE.search(str(error)), _PLACE.sub("", str(error))
    lines = text.rstrip().split("\n")
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    typed = lines[number - 1].strip()[:200]
    advice = [words for start, words in _CAUSES.items() if said.startswith(start)]
    advice += [words for pattern, words in _ADVICE if re.search(pattern, typed)]
    return f"{quote(typed)} is not valid TOML. {advice[0] if advice else said[:100] + '.'}", number - 1
