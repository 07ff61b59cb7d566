"""What the Rival's cards do to the player."""

from rival.engine.prompts import Confirm
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import count
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Occurrence
from rival.games.wonderland.cards.vocabulary import LANGUAGE, ON_YOU
from rival.games.wonderland.components import on_track
from rival.games.wonderland.rules.timing import fire_together
from rival.games.wonderland.rules.you.score import score, take_shards
from rival.games.wonderland.state import Game, Wonderland
from rival.games.wonderland.table import tell


def _not_there(state: Wonderland, amount: int) -> str:
    return "" if state.fight.you in ("drawing", "halted") else "You are not in a battle."


def _not_fighting(state: Wonderland, amount: int) -> str:
    return "This battle is decided." if state.fight.outcome else _not_there(state, amount)


@LANGUAGE.add_effect("you gain {n} strength", ON_YOU, "If you are in the battle.", unless=_not_fighting)
def you_gain(play: Game, amount: int) -> None:
    battle = play.state.fight
    battle.yours = on_track(battle.yours + amount)
    play.say(f"You {'gain' if amount > 0 else 'lose'} {abs(amount)} strength, and are at {battle.yours}.")


@LANGUAGE.add_effect("you lose {n} strength", ON_YOU, "If you are in the battle.", unless=_not_fighting)
def you_lose(play: Game, amount: int) -> None:
    you_gain(play, -amount)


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


@LANGUAGE.add_effect(
    "you lose {n} unit(s)", ON_YOU, "If you are in the battle.", in_menu=False, unless=_not_there
)
def you_lose_units(play: Game, amount: int) -> None:
    battle = play.state.fight
    if battle.outcome or battle.your_units is not None:
        survives = bool(battle.outcome) or (battle.your_units or 0) > amount
    else:
        text = f"You are about to lose {count(amount, 'unit')} here. Will any be left?"
        survives = play.ask(Confirm("battle.survive", text, default="yes", subject=str(amount), whose="you"))
    tell(play, "units", -amount, region=play.state.here)
    events = lose_your_units(play.state, amount)
    fire_together(play, events if survives else [*events, *you_bust(play)])


LANGUAGE.add_effect("you gain {n} shard(s)", ON_YOU, "An order to you.", in_menu=False)(take_shards)


@LANGUAGE.add_effect("you gain {n} madness", ON_YOU, "An order to you.", in_menu=False)
def you_gain_madness(play: Game, amount: int, reason: Reason = NO_REASON) -> None:
    tell(play, "madness", amount, reason)
    if play.state.scenario == "cabbages":
        tell(play, "quests", amount, Reason("scenario.cabbages"))


LANGUAGE.add_effect("you gain {n} vp", ON_YOU, "An order to you.", in_menu=False)(score)


@LANGUAGE.add_effect("you lose {n} vp", ON_YOU, "An order to you.", in_menu=False)
def you_lose_vp(play: Game, amount: int) -> None:
    score(play, -amount)
