"""Compressing what a save holds. zlib's checksum also catches damage that SQLite misses."""

import json
import zlib
from typing import Any

LARGEST = 8 << 20
"""Bytes that one stored value may unpack to."""
_SEAM = "},{"


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def pack(text: str, like: str = "") -> bytes:
    """Compress a text. Given a similar one, only the differences take room."""
    packer = zlib.compressobj(zdict=like.encode())
    return packer.compress(text.encode()) + packer.flush()


def unpack(blob: bytes, like: str = "") -> str:
    unpacker = zlib.decompressobj(zdict=like.encode())
    data = unpacker.decompress(blob, LARGEST)
    if not unpacker.eof:
        raise zlib.error("a stored value is cut short or far too large")
    return data.decode()


def pack_cards(cards: str, first: str) -> bytes:
    """A set of cards outgrows zlib's window, so cards that the game's first set has become numbers."""
    places = {part: place for place, part in enumerate(first.split(_SEAM))}
    return pack(to_json([places.get(part, part) for part in cards.split(_SEAM)]))


def unpack_cards(blob: bytes, first: str) -> str:
    known = first.split(_SEAM)
    saved: list[Any] = json.loads(unpack(blob))
    parts = [known[part] if isinstance(part, int) else part for part in saved]
    if sum(map(len, parts)) > LARGEST:
        raise zlib.error("a stored set of cards is far too large")
    return _SEAM.join(parts)
