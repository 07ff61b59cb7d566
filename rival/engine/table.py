"""Which physical piece is where, and the moves that turn one table into another."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Generic, NamedTuple

from rival.engine.play import Play, S
from rival.engine.reason import NO_REASON, Reason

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
    """Id → what it is called."""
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


def word_move(move: Move, onto: str = "on") -> str:
    """The plain order for a move. `move.piece` is worded already, with its number."""
    if move.source and move.target:
        return f"Move {move.piece} from {move.source} to {move.target}."
    return (
        f"Put {move.piece} {onto} {move.target}." if move.target else f"Take {move.piece} off {move.source}."
    )


def tally(counts: dict[str, int], name: str, change: int = 1) -> None:
    """Count what the player was told to do with pieces that the app does not keep."""
    counts[name] = counts.get(name, 0) + change
    if not counts[name]:
        del counts[name]


class Orders(Generic[S]):
    """The orders that follow from a change of state, so that play and undo share one wording.

    `pieces` says where a state has them. `word` is given the moves, and the states before and after for the
    names of things. Within `ordering` both are the state after, since the earlier one is not kept.
    """

    def __init__(
        self, pieces: Callable[[S], Table], word: Callable[[list[Move], S, S], Iterable[str]]
    ) -> None:
        self.pieces, self._word = pieces, word

    def between(self, before: S, after: S) -> list[str]:
        return list(self._word(list(moves(self.pieces(before), self.pieces(after))), before, after))

    @contextmanager
    def ordering(self, play: Play[S], reason: Reason = NO_REASON) -> Iterator[None]:
        """Tell the player to do on the table whatever the block does to the state."""
        if play.unheard:
            yield
            return
        state = play.state
        before = self.pieces(state)
        yield
        for text in self._word(list(moves(before, self.pieces(state))), state, state):
            play.order(text, reason)
