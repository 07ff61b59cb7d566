"""The stand-ins of a simulation, as `content/wonderland/simulation/scripts.toml` gives them."""

from pydantic import Field

from rival.engine.cards.entries import Part


class TeaCard(Part):
    base: str
    top: str = ""
    bottom: str = ""
    extra: str = ""

    def keyed(self, half: str) -> str:
        """The icons that a player would key in for the Rival."""
        parts = (self.base, self.top if half == "top" else self.bottom, self.extra and f"gray, {self.extra}")
        return ", ".join(filter(None, parts))


class TeaDeck(Part):
    cards: tuple[TeaCard, ...] = Field(min_length=1)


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
    board: PlayerBoard
    player: tuple[Temper, ...] = Field(min_length=1)
    round: tuple[TeaDeck, TeaDeck, TeaDeck]
