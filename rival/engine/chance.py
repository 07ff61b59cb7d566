"""All chance in a game. It is part of the state, so undo cannot re-roll."""

from collections.abc import Collection
from hashlib import blake2b

from pydantic import Field

from rival.engine.model import Model


class Chance(Model):
    seed: int = 0
    counters: dict[str, int] = Field(default_factory=dict)
    by_player: list[str] = Field(default_factory=list)
    """The sources that the player draws from by hand."""
    on_top: dict[str, str] = Field(default_factory=dict)
    """A piece put on top of a source by a correction."""

    def pick(self, source: str, ids: Collection[str]) -> str:
        """Draw the piece with the lowest hash, so that one more piece seldom changes later draws."""
        turn = self.counters[source] = self.counters.get(source, 0) + 1
        top = self.on_top.pop(source, None)
        if top is not None and top in ids:
            return top
        salt = f"{self.seed}/{source}/{turn}/"
        return min(ids, key=lambda piece: blake2b((salt + piece).encode(), digest_size=8).digest())

    def shuffle(self, source: str) -> None:
        self.counters[source] = self.counters.get(source, 0) + 1
        self.on_top.pop(source, None)

    def hand_over(self, source: str, to_player: bool) -> None:
        others = {name for name in self.by_player if name != source}
        self.by_player = sorted(others | {source} if to_player else others)
