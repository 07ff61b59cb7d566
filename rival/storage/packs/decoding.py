"""From a pack's bytes to one piece of TOML for each card, mending what editors and typists do to it.

Each card is parsed alone. So one card's bad syntax hides no other fault, and a card can be
rewritten without touching the text around it.
"""

import codecs
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

from rival.engine.words import INVISIBLE, fold, quote
from rival.storage.files import cause
from rival.storage.packs.faults import Fault, PackError

MOST_BYTES = 1_000_000
MOST_CARDS = 2000
TOO_MANY_CARDS = Fault(f"The pack has over {MOST_CARDS:,} cards, the most for one file.")
DEEPEST = 8
LONGEST_WORD = 100


class Block(NamedTuple):
    """The text from one `[[table]]` line to the next. The text before the first has no table."""

    table: str
    line: int
    text: str


def spelled(key: str) -> str:
    """A key or table name, however it was typed."""
    return fold(key.replace("-", " ").replace("_", " ")).replace(" ", "_")


def read_bytes(path: Path) -> bytes:
    """Enough of a file to tell whether it is too big. Raises OSError."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def read_file(path: Path) -> bytes:
    try:
        return read_bytes(path)
    except OSError as error:
        raise PackError([Fault(f"The file cannot be read: {cause(error)}.")], path) from None


def read_text(path: Path) -> str:
    try:
        return decode(read_file(path))
    except PackError as error:
        raise PackError(error.found, path) from None


_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x1f\x8b": "a gzip archive",
    b"SQLite format": "a saved game",
}
_FENCE = re.compile(r"^```\w*+[^\S\n]*+$", re.MULTILINE)
"""What a forum or a chat puts around a pack."""
_GUESSES = {"cp1252": "Windows-1252 (Western European)", "cp1251": "Windows-1251 (Cyrillic)"}


def decode(data: bytes) -> str:
    """A pack's text with plain line ends, in whichever encoding it was saved."""
    if len(data) > MOST_BYTES:
        raise PackError([Fault("The file is over 1 MB, the most for a pack.")])
    for mark, what in _OTHER_FORMATS.items():
        if data.startswith(mark):
            raise PackError([Fault(f"The file is {what}. A pack is plain text.")])
    text = _decoded(data)[0].rstrip("\x00\x1a")
    if "\x00" in text:
        raise PackError([Fault("The file is not text. A pack is plain text.")])
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text if text.isascii() else unicodedata.normalize("NFC", text.translate(INVISIBLE))
    return _FENCE.sub("", text)


def guess_about(data: bytes) -> str:
    """What to tell the player if the encoding of a pack that decodes is a guess."""
    text, encoding = _decoded(data)
    if encoding not in _GUESSES:
        return ""
    sample = next(word for word in re.split("[ \r\n]", text) if not word.isascii()).strip("\"',")
    return (
        f"The file is not UTF-8, so its encoding is a guess: {_GUESSES[encoding]}, "
        f"which gives {quote(sample)}. If that is garbled, save the file as UTF-8."
    )


def _decoded(data: bytes) -> tuple[str, str]:
    """The text, and its encoding."""
    encoding = next((name for name, marks in _MARKS.items() if data.startswith(marks)), "")
    start = data.rstrip(b"\x00")[:200]
    if not encoding and start.count(0) > len(start) / 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8"), encoding
    except UnicodeDecodeError as error:
        if encoding:
            raise PackError([Fault("The file is cut short or is not text. Save it as UTF-8.")]) from None
        line = data.count(b"\n", 0, error.start) + 1
    # Windows-1252 is almost never valid UTF-8 by chance, so a file with some of each was mixed.
    if not data.decode("utf-8", "ignore").isascii():
        message = "This line is not UTF-8, though other text is. Retype its accents and save as UTF-8."
        raise PackError([Fault(message, line)])
    # Western words have an accent here and there. Cyrillic ones have nothing else.
    encoding = (
        "cp1251" if re.search(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]{3,}(?![A-Za-z])", data) else "cp1252"
    )
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError:
        raise PackError([Fault("The text is in an unknown encoding. Save it as UTF-8.", line)]) from None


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
    (r"^[^\s=]*[{\[]\s*\"|^\{$", "A pack is TOML, not JSON: see the manual's page on pack files."),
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


def parse(block: Block) -> dict[str, Any]:
    """A block's TOML, or a PackError that says what to change."""
    try:
        return tomllib.loads(block.text)
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        lines = block.text.rstrip().split("\n")
        number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        typed = lines[number - 1].strip()[:200]
        said = _PLACE.sub("", str(error))
        advice = [text for start, text in _CAUSES.items() if said.startswith(start)]
        advice += [text for pattern, text in _ADVICE if re.search(pattern, typed)]
        shown = "".join(letter if letter.isprintable() else "?" for letter in said[:100])
        message = f"{quote(typed)} is not valid TOML. {advice[0] if advice else shown + '.'}"
        raise PackError([Fault(message, block.line + number - 1)]) from None
