"""The Shard die, which gives the Rival no Smoke."""

from rival.engine.prompts import Choice, Option
from rival.engine.words import count
from rival.games.wonderland.components import DIE
from rival.games.wonderland.state import Game

_DIE = {f"side {side}": str(shards) for side, shards in enumerate(DIE)}
_ROLLS = tuple(Option(str(shards), count(shards, "Shard"), str(shards)) for shards in sorted(set(DIE)))


def die_name(play: Game) -> str:
    return "Smoke die" if play.state.smoke else "Shard die"


def roll(play: Game) -> int:
    """A roll for the Rival. With the player's die it asks."""
    if not play.state.by_hand("die"):
        return int(_DIE[play.draw("die", _DIE)])
    note = f"Ignore any Smoke: {play.state.who} gains none." if play.state.smoke else ""
    text = f"Roll the {die_name(play)} for {play.state.who}. What does it show?"
    return int(play.ask(Choice("draw.die", text, _ROLLS, note=note, whose="rival")))
