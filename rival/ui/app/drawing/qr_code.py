"""A link as a QR code, dark on light in either theme."""

import io
from functools import lru_cache

import segno

from rival.ui.app.drawing.spans import Span, Spans

_MARGIN = 2
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
"""The bit of each dot of a Braille character, row by row."""


@lru_cache(2)
def _modules(link: str) -> list[list[int]]:
    return [list(row) for row in segno.make(link, error="L", micro=False).matrix_iter(border=_MARGIN)]


def draw_blocks(link: str) -> list[Spans]:
    """Two modules to a character: the surest to scan."""
    modules = _modules(link)
    pairs = zip(modules[::2], [*modules[1::2], [0] * len(modules)], strict=False)
    return [[Span("".join(" ▄▀█"[2 * a + b] for a, b in zip(*pair, strict=True)), "qr")] for pair in pairs]


def draw_dots(link: str) -> list[Spans]:
    """Eight modules to a character, for a small window."""
    modules = _modules(link)[1:]
    cells = [[0x2800] * (len(modules[0]) // 2 + 1) for _ in range(-(-(len(modules) - _MARGIN) // 4))]
    for y, row in enumerate(modules):
        for x in (x for x, dark in enumerate(row) if dark):
            cells[y // 4][x // 2] |= _DOTS[y % 4][x % 2]
    return [[Span("".join(map(chr, row)), "qr")] for row in cells]


def picture(link: str) -> bytes:
    file = io.BytesIO()
    segno.make(link, error="L", micro=False).save(file, kind="png", scale=8)
    return file.getvalue()
