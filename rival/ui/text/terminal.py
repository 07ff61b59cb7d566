"""Reading and writing lines on any terminal or pipe, whatever its encoding."""

import codecs
import io
import sys
import unicodedata

from rival.engine.errors import Refused

LONGEST_LINE = 10_000
_STAND_INS = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-", "×": "x", "·": "-"}


def prepare_output() -> None:
    """Write a near letter, rather than fail, where the encoding lacks a character."""
    codecs.register_error("rival.nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rival.nearest")


def write_data(text: str) -> None:
    """What is redirected to a file must keep every letter, whatever the console's encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write(text)


def printable(text: str) -> str:
    """A message may quote a file's name, and a name may hold terminal codes."""
    return "".join("?" if unicodedata.category(c) == "Cc" and c != "\n" else c for c in text)


def read_line() -> str | None:
    """The next line, or None at the end of input. A line that cannot be read is refused, and used up."""
    if sys.stdin is None:
        return None
    source = sys.stdin.buffer
    data = rest = source.readline(LONGEST_LINE + 1)
    if not data:
        return None
    if len(data) > LONGEST_LINE:
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(LONGEST_LINE)
        raise Refused(f"The line is longer than {LONGEST_LINE:,} bytes.")
    try:
        return data.decode("utf-8-sig").strip()
    except UnicodeError:
        raise Refused("The line is not UTF-8 text.") from None


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = (
        _STAND_INS.get(c) or unicodedata.normalize("NFKD", c) for c in error.object[error.start : error.end]
    )
    return "".join(letter.encode("ascii", "ignore").decode() or "?" for letter in letters), error.end
