"""The letters of a challenge code, and what they hold.

A name or an answer is one byte of its hash, so that a code outlasts a reordered list and a collection with
more in it. Format 1 gave its answers in the order of that release's questions. Format 2 names each question.
"""

import base64
import io
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rival.engine.errors import Refused
from rival.engine.words import quote
from rival.games import registry

LONGEST = 5_000
FORMAT = 2
_SEVERAL, _TEXT = 254, 255
# Crockford's alphabet, which has no letter that looks like a digit.
_ALPHABET, _STANDARD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_LOOKALIKES = str.maketrans("OIL", "011")

Answer = int | bytes | str
"""The tag of an option, the tags of several, or the text."""


class Code(NamedTuple):
    game: str
    seed: int
    rulings: Sequence[tuple[int, int]]
    """The tags of each changed house ruling and of its value."""
    kinds: Sequence[tuple[int, int]]
    """The tag of each kind of the sender's own cards that the setup needs, and how many it needs."""
    answers: Sequence[tuple[int, Answer]]
    """Each with the tag of its question."""
    cards: Sequence[tuple[bytes, bytes]] = ()
    """The marks of the name and of the lines of each of the sender's own cards that the game used."""
    rules: int | None = None
    """The tag of the rules that it was played under."""
    table: int | None = None
    """The tag of the game once it was set up."""


def tag(text: str) -> int:
    return zlib.crc32(text.encode()) % _SEVERAL


def mark(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)[:2]


def write(code: Code) -> str:
    data = bytes([FORMAT << 4 | list(registry.GAMES).index(code.game)])
    data += _sized(code.seed.to_bytes(code.seed.bit_length() // 8 + 1, signed=True))
    for pairs in (code.rulings, code.kinds):
        data += _sized(b"".join(map(bytes, pairs)))
    cards = code.cards[:255]
    data += bytes([code.rules or 0, code.table or 0, len(cards)]) + b"".join(map(b"".join, cards))
    data += b"".join(bytes([question]) + _packed(answer) for question, answer in code.answers)
    letters = base64.b32encode(data + mark(data)).decode().rstrip("=")
    letters = letters.translate(str.maketrans(_STANDARD, _ALPHABET))
    return "-".join(letters[start : start + 5] for start in range(0, len(letters), 5))


def read(text: str) -> Code:
    data = _Bytes(_decoded(text))
    format, number = divmod(data.byte(), 16)
    if format > FORMAT or number >= len(registry.GAMES):
        raise Refused("This code is from a newer version of Rival. Upgrade Rival to play it.")
    game, seed = list(registry.GAMES)[number], int.from_bytes(data.sized(), signed=True)
    rulings, kinds = data.pairs(), data.pairs()
    if format == 1:
        told: list[tuple[int, Answer]] = [(data.byte(), data.text()) for _ in range(data.byte())]
        named = [(tag(id), answer) for id, answer in _released(game, [data.answer() for _ in data.more()])]
        return Code(game, seed, rulings, [(kind, 1) for kind, _ in kinds], told + named)
    rules, table = data.byte(), data.byte()
    cards = [(data.read(2), data.read(2)) for _ in range(data.byte())]
    answers = [(data.byte(), data.answer()) for _ in data.more()]
    return Code(game, seed, rulings, kinds, answers, cards, rules, table)


class _Bytes(io.BytesIO):
    def more(self) -> Iterator[None]:
        while self.tell() < len(self.getvalue()):
            yield None

    def byte(self) -> int:
        if not (found := self.read(1)):
            raise Refused("This code is cut short.")
        return found[0]

    def sized(self) -> bytes:
        return self.read(self.byte())

    def text(self) -> str:
        return self.sized().decode(errors="replace")

    def pairs(self) -> list[tuple[int, int]]:
        tags = self.sized()
        return list(zip(tags[::2], tags[1::2], strict=False))

    def answer(self) -> Answer:
        first = self.byte()
        return self.text() if first == _TEXT else self.sized() if first == _SEVERAL else first


def _released(game: str, answers: list[Answer]) -> Iterator[tuple[str, Answer]]:
    """Name the question of each answer in a code of format 1."""

    def take(*ids: str) -> Iterator[tuple[str, Answer]]:
        yield from ((f"setup.{id}", answers.pop(0)) for id in ids if answers)

    def next_is(*values: str) -> bool:
        return bool(answers) and answers[0] in [tag(value) for value in values]

    if game == "wendake":
        yield from take("challenge")
        if not next_is("house", "by hand", "yours"):
            yield from take("temperament")
        yield from take("turn_cards")
        if len(answers) > 2:
            yield from take("adversities")
        yield from take("tracks", "lakes")
        return
    yield from take("faction", "rival")
    yield from take("allies", *["allies.one"] * 5) if next_is("mixed") else take("allies")
    has_scenario = any(isinstance(parts, bytes) and tag("scenario") in parts for parts in answers[:1])
    yield from take("parts")
    if next_is("app", "me"):
        yield from take("shuffle")
    yield from take("scenario", "missing") if has_scenario else take("missing")
    while len(answers) > 1:
        yield from take("tile", *["tile.other"] * 3) if next_is("other") else take("tile")
    yield from take("first")


def _packed(answer: Answer) -> bytes:
    if isinstance(answer, int):
        return bytes([answer])
    if isinstance(answer, str):
        return bytes([_TEXT]) + _sized(answer.encode())
    return bytes([_SEVERAL]) + _sized(answer)


def _sized(data: bytes) -> bytes:
    if len(data) > 255:
        raise Refused("An answer is too long for a code.")
    return bytes([len(data)]) + data


def _decoded(code: str) -> bytes:
    letters = "".join(filter(str.isalnum, code[:LONGEST].upper())).translate(_LOOKALIKES)
    letters = letters.translate(str.maketrans(_ALPHABET + "U", _STANDARD + "?"))
    with suppress(ValueError):
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
        if data[:-2] and data[-2:] == mark(data[:-2]):
            return data[:-2]
    raise Refused(f"{quote(code)} is not a code, or has a slip in it. Check each letter.")
