"""Stand-ins: for the unread parts of a card, and those that `simulation/scripts.toml` gives."""

from pydantic import Field

from rival.engine.cards.entries import Entry, Part
from rival.games.wonderland.cards.models import BLANK_RIVAL, Rival, Tactic

_BLANKS: dict[type[Entry], dict[str, object]] = {
    Rival: BLANK_RIVAL,
    Tactic: {"halt": (), "on_reveal": (), "ongoing": (), "restrategize": ()},
}


def filled_in(card: Entry) -> Entry:
    """With nobody to ask, a part that has not been read does nothing."""
    blanks = _BLANKS.get(type(card), {})
    return card.model_copy(
        update={part: blank for part, blank in blanks.items() if getattr(card, part) is None}
    )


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
