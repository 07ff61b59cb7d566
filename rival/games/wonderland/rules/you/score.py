"""Orders for the player's VP and Shards. A card that has just been told them keeps up."""

from rival.engine.reason import NO_REASON, Reason
from rival.games.wonderland.state import MOST, Game
from rival.games.wonderland.table import tell


def score(play: Game, amount: int, reason: Reason = NO_REASON, cause: str = "") -> None:
    you = play.state.you
    if you.vp_confirmed:
        you.vp = max(0, min(MOST, you.vp + amount))
    if amount:
        tell(play, "vp", amount, reason, text=cause and f"Add {amount} VP to your score for {cause}.")


def take_shards(play: Game, amount: int, reason: Reason = NO_REASON) -> None:
    you = play.state.you
    if you.shards is not None:
        you.shards = max(0, min(MOST, you.shards + amount))
    tell(play, "shards", amount, reason)
