"""The ASCII setting: every symbol on every screen becomes one plain character of the same width."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len

_GROUPS = {
    "-": "─╌┄–—−▔▁▬",
    "=": "━═",
    "|": "│┃║▎▏▕▊▍",
    "[": "▐",
    "]": "▌",
    "#": "█▇▆▅▉▋▓■",
    ":": "▃▂▒",
    ".": "·░…",
    "*": "●◆★•✦",
    "o": "○◇□",
    ">": "▶▸→›»≥",
    "<": "◀◂←‹«≤⌫",
    "^": "▲▴↑",
    "v": "▼▾↓",
    "x": "×✗",
    "+": "✓±",
    "'": "‘’",
    '"': "“”▀",
    "m": "▄",
    "Q": "♛",
    "H": "♜",
    "P": "⚑",
    "i": "♙",
    "F": "♞",
    "u": "◡",
}
_PLAIN = {symbol: plain for plain, symbols in _GROUPS.items() for symbol in symbols}


@lru_cache(maxsize=512)
def in_ascii(character: str) -> str:
    if character.isascii():
        return character
    if character in _PLAIN:
        return _PLAIN[character]
    if "─" <= character <= "╿":
        return "+"
    base = unicodedata.normalize("NFKD", character)[0]
    if base.isascii():
        return base.ljust(cell_len(character))
    # Letters of other scripts are the player's own words, which their font must already have.
    return character if character.isalnum() else "*" * cell_len(character)
