"""Which physical piece is where, and the moves that turn one table into another."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

Table = Mapping[tuple[str, str], int]
"""How many of each piece are in each place. Pieces in the supply or the box are left out.

A count may be negative where it tallies what the player was told to gain or pay.
"""


class Move(NamedTuple):
    piece: str
    number: int
    source: str | None
    """None is the supply or the box."""
    target: str | None


class Pile(NamedTuple):
    """A place among which a correction may move cards or chips."""

    name: str
    label: str
    family: str
    """Pieces move only between piles of one family: "card", "chip"."""
    pieces: Mapping[str, str]
    """Id → face."""
    source: str = ""
    """The chance source that draws from it, if any."""


def moves(before: Table, after: Table) -> Iterator[Move]:
    """The net change, piece by piece, so that no rule needs its own inverse."""
    changes: dict[str, dict[str, int]] = {}
    for piece, place in {**before, **after}:
        if change := after.get((piece, place), 0) - before.get((piece, place), 0):
            changes.setdefault(piece, {})[place] = change
    for piece, places in changes.items():
        wanted = {place: change for place, change in places.items() if change > 0}
        for source, change in places.items():
            spare = -change
            for target in wanted:
                if (number := min(spare, wanted[target])) > 0:
                    yield Move(piece, number, source, target)
                    spare -= number
                    wanted[target] -= number
            if spare > 0:
                yield Move(piece, spare, source, None)
        yield from (Move(piece, number, None, target) for target, number in wanted.items() if number)
