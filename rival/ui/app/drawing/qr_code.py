"""A link as a QR code, dark on light in either theme."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING

from rival.ui.app.drawing.spans import Span, Spans

if TYPE_CHECKING:
    from segno import QRCode

_MARGIN = 2


def _encode(link: str) -> "QRCode":
    import segno  # It brings in much of the standard library, and most runs draw no code.

    return segno.make_qr(link, error="L")


@lru_cache(1)
def draw_code(link: str) -> list[Spans]:
    """Two modules to a character. Braille dots would need half the rows, but do not scan."""
    modules = list(_encode(link).matrix_iter(border=_MARGIN))
    pairs = zip(modules[::2], [*modules[1::2], modules[0]], strict=True)
    return [[Span("".join(" ▄▀█"[2 * a + b] for a, b in zip(*pair, strict=True)), "qr")] for pair in pairs]


def picture(link: str) -> bytes:
    file = io.BytesIO()
    _encode(link).save(file, kind="png", scale=8)
    return file.getvalue()
