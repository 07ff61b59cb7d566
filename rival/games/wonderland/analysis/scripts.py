"""The stand-ins of a simulation, as `content/wonderland/simulation/scripts.toml` gives them."""

from pydantic import Field

from rival.engine.cards.entries import Part


class PlayerBoard(Part):
    leader: tuple[int, ...] = Field(min_length=1)
    ally_strength: int
    upgrade_strength: int
    forge_vp: int
    feat_chance: float
    objective_chance: float


class Temper(Part):
    name: str
    regions: int = Field(ge=1)
    lead: int
    risk: float
    shards: int


class Scripts(Part):
    allies: str
    """A letter for the whole set, or one for each ally."""
    board: PlayerBoard
    player: tuple[Temper, ...] = Field(min_length=1)
    decks: dict[int, tuple[str, ...]]
