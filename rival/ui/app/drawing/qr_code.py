"""A link as a QR code, dark on light in either theme."""

from functools import lru_cache

from rival.ui.app.drawing.spans import Span, Spans

_MARGIN = 2


@lru_cache(1)
def draw_code(link: str) -> list[Spans]:
    """Two modules to a character. Braille dots would need half the rows, but do not scan."""
    import segno  # It brings in much of the standard library, and most runs draw no code.

    modules = list(segno.make_qr(link, error="L").matrix_iter(border=_MARGIN))
    pairs = zip(modules[::2], [*modules[1::2], modules[0]], strict=True)
    return [[Span("".join(" ▄▀█"[2 * a + b] for a, b in zip(*pair, strict=True)), "qr")] for pair in pairs]
