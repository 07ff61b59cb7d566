"""Effects on the two strengths and on the player's side of the table."""

from rival.engine.prompts import Confirm
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import count
from rival.games.wonderland.cards.abilities import fire
from rival.games.wonderland.cards.vocabulary import GAINS_STRENGTH, LANGUAGE, ON_YOU, STRENGTH, YOU_BUST
from rival.games.wonderland.components import on_track
from rival.games.wonderland.rules.bag import of_kind
from rival.games.wonderland.state import Battle, Game
from rival.games.wonderland.table import tell


def add_strength(battle: Battle, amount: int, id: str = "") -> int:
    """Add to an Active chip, which cannot fall below 0, or else to the total. Gives the real change."""
    if id in battle.played:
        amount = max(amount, -battle.played[id])
    amount = on_track(battle.strength + amount) - battle.strength
    battle.strength += amount
    if id in battle.played:
        battle.played[id] += amount
    return amount


def _add(play: Game, amount: int, id: str, reason: Reason = NO_REASON) -> None:
    battle = play.state.fight
    play.say(f"Rival strength {add_strength(battle, amount, id):+}, to {battle.strength}.", reason)


@LANGUAGE.add_effect(GAINS_STRENGTH, STRENGTH, "On a chip's draw, the chip itself gains it.")
def gain(play: Game, amount: int) -> None:
    _add(play, amount, play.state.focus)


@LANGUAGE.add_effect("lose {n} strength", STRENGTH, "On a chip's draw, the chip itself loses it, down to 0.")
def lose(play: Game, amount: int) -> None:
    _add(play, -amount, play.state.focus)


@LANGUAGE.add_effect(
    "multiply this chip by {n}", STRENGTH, "The chip that the line is about, else the last drawn."
)
def multiply_chip(play: Game, times: int) -> None:
    id = play.state.this_chip
    _add(play, play.state.fight.played.get(id, 0) * (times - 1), id)


@LANGUAGE.add_effect("multiply its strength by {n}", STRENGTH, "Its whole strength in this battle.")
def multiply_all(play: Game, times: int) -> None:
    _add(play, play.state.fight.strength * (times - 1), "")


@LANGUAGE.add_effect(
    "add {n} strength to each active {kind}", STRENGTH, "Each Active chip of that kind gains it."
)
def add_to_each(play: Game, amount: int, kind: str) -> None:
    battle = play.state.fight
    added = sum(add_strength(battle, amount, id) for id in of_kind(play.state.active, kind))
    play.say(f"Rival strength {added:+}, to {battle.strength}.")


@LANGUAGE.add_effect("advance to the nearest forge symbol", STRENGTH, "Only if the nearest one lies ahead.")
def advance(play: Game) -> None:
    now = play.state.fight.strength
    nearest = min(play.state.forge_spaces or (now,), key=lambda space: (abs(space - now), -space))
    reason = Reason("allies.flamingo-c")
    if nearest > now:
        _add(play, nearest - now, "", reason)
    else:
        play.say(f"The nearest Forge symbol is not ahead, so the Rival stays at {now}.", reason)


@LANGUAGE.add_effect("you gain {n} strength", ON_YOU, "If you are in the battle.")
def you_gain(play: Game, amount: int) -> None:
    battle = play.state.fight
    if battle.you in ("drawing", "halted") and not battle.outcome:
        battle.yours = on_track(battle.yours + amount)
        play.say(f"Your strength is now {battle.yours}.")


@LANGUAGE.add_effect("you lose {n} strength", ON_YOU, "If you are in the battle.")
def you_lose(play: Game, amount: int) -> None:
    you_gain(play, -amount)


def you_bust(play: Game) -> None:
    battle = play.state.fight
    battle.you, battle.yours, battle.you_bound = "bust", 0, False
    play.say("You bust: your strength is 0.", Reason("battle.bust"))
    fire(play, YOU_BUST)


@LANGUAGE.add_effect("you lose {n} unit(s)", ON_YOU, "If you are in the battle.", in_menu=False)
def you_lose_units(play: Game, amount: int) -> None:
    battle = play.state.fight
    if battle.you in ("drawing", "halted"):
        text = f"You are about to lose {count(amount, 'unit')} here. Will any be left?"
        prompt = Confirm("battle.survive", text, default="yes", subject=str(amount))
        survives = bool(battle.outcome) or play.ask(prompt)
        tell(play, "units", -amount, region=play.state.here)
        if not survives:
            you_bust(play)


@LANGUAGE.add_effect("you gain {n} shard(s)", ON_YOU, "An order to you.", in_menu=False)
def you_gain_shards(play: Game, amount: int) -> None:
    tell(play, "shards", amount)


@LANGUAGE.add_effect("you gain {n} madness", ON_YOU, "An order to you.", in_menu=False)
def you_gain_madness(play: Game, amount: int, reason: Reason = NO_REASON) -> None:
    tell(play, "madness", amount, reason)
    if play.state.scenario == "cabbages":
        tell(play, "quests", amount, Reason("scenario.cabbages"))


@LANGUAGE.add_effect("you gain {n} vp", ON_YOU, "An order to you.", in_menu=False)
def you_gain_vp(play: Game, amount: int) -> None:
    tell(play, "vp", amount)


@LANGUAGE.add_effect("you lose {n} vp", ON_YOU, "An order to you.", in_menu=False)
def you_lose_vp(play: Game, amount: int) -> None:
    tell(play, "vp", -amount)
