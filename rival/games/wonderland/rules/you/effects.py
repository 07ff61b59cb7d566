"""What befalls the player, from a chip or from one of the Rival's cards."""

from rival.engine.reason import NO_REASON, Reason
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Occurrence
from rival.games.wonderland.state import Game, Wonderland
from rival.games.wonderland.table import tell


def you_bust(play: Game) -> list[Occurrence]:
    """Gives the event, for the caller to fire."""
    battle = play.state.fight
    battle.you, battle.yours, battle.you_bound = "bust", 0, False
    play.state.moments.append("you bust")
    play.say("You bust, and are at 0.", Reason("battle.bust"))
    return [Occurrence(on.YOU_BUST)]


def lose_your_units(state: Wonderland, number: int, to_madness: bool = False) -> list[Occurrence]:
    """Keep count, where the app has been told it. Gives the events."""
    battle = state.fight
    if battle.your_units is not None:
        number = min(number, battle.your_units)
        battle.your_units -= number
    triggers = (on.YOU_LOSE_UNIT, on.YOU_LOSE_TO_MADNESS) if to_madness else (on.YOU_LOSE_UNIT,)
    return [Occurrence(trigger) for _ in range(number) for trigger in triggers]


def you_gain_madness(play: Game, amount: int, reason: Reason = NO_REASON) -> None:
    tell(play, "madness", amount, reason)
    if play.state.scenario == "cabbages":
        tell(play, "quests", amount, Reason("scenario.cabbages"))
