"""The effects on strength."""

from functools import partial
from typing import Any

from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards.effects.adding import effect
from rival.games.wonderland.cards.effects.chips import lacks
from rival.games.wonderland.cards.vocabulary import (
    AFTER_ADVANCE,
    GAINS_STRENGTH,
    STRENGTH,
    THIS_CHIP,
    ZERO_COUNTS,
)
from rival.games.wonderland.components import on_track
from rival.games.wonderland.rules.battle import ending
from rival.games.wonderland.state import MOST, Bonus, Game, Wonderland

_effect = partial(effect, group=STRENGTH, yours=None)


def _add(play: Game, amount: int, id: str = "") -> None:
    """To a chip that is being played, which cannot fall below 0, or else to the tracker."""
    state, battle = play.state, play.state.fight
    if id and not state.touchable([id]):
        return
    if played := battle.playing.get(id):
        (name, why, _), had = state.acting, played.adds
        played.adds = max(0, min(MOST, had + amount))
        if not play.unheard:
            played.bonuses[name] = played.bonuses.get(name, 0) + played.adds - had
            played.why = played.why if why in played.why else f"{played.why} {why}".strip()
        return
    had, battle.strength = battle.strength, on_track(battle.strength + amount)
    added = battle.strength - had
    change = f"{'gains' if added > 0 else 'loses'} {abs(added)} strength, and is" if added else "stays"
    play.say(f"{capital(state.who)} {change} at {battle.strength}.")


def _not_fighting(state: Wonderland, amount: int) -> str:
    if state.fight.outcome:
        return "This battle is decided."
    return "" if state.fight.you in ("drawing", "halted") else "You are not in a battle."


def _add_to_yours(sign: int, play: Game, amount: int) -> None:
    battle = play.state.fight
    had, battle.yours = battle.yours, on_track(battle.yours + sign * amount)
    moved = abs(battle.yours - had)
    change = f"{'gain' if sign > 0 else 'lose'} {moved} strength, and are" if moved else "stay"
    play.say(f"You {change} at {battle.yours}.")


@_effect(
    GAINS_STRENGTH,
    "(gain|add) {n} Strength [here]",
    "(increase|raise) [this chip] Strength by {n}",
    "add {n} [Strength] to (Strength|this chip [Strength])",
    "(advance|move) tracker [forward] [by] {n} [space]",
    "this chip ((gains|adds) {n} Strength|(has|is worth|gives) +{n} [Strength]) [here]",
    "have +{n} Strength [here]",
    help="On a chip's draw, the chip itself gains it.",
    yours=partial(_add_to_yours, +1),
    yours_unless=_not_fighting,
)
def gain(play: Game, amount: int) -> None:
    _add(play, amount, play.state.focus)


@_effect(
    "lose {n} strength",
    "(reduce|lower) [this chip] Strength by {n}",
    "Strength is reduced by {n}",
    "[this chip] (lose {n}|[gain|has] -{n}) Strength [here]",
    "move tracker back [by] {n} [space]",
    help="On a chip's draw, the chip itself loses it, down to 0.",
    harm=True,
    yours=partial(_add_to_yours, -1),
    yours_unless=_not_fighting,
)
def lose(play: Game, amount: int) -> None:
    _add(play, -amount, play.state.focus)


_NEXT = "next chip [drawn|placed [on Active track]] [here]"


def _multiplying(chip: str) -> list[str]:
    return [
        f"({verb} ([printed] Strength of {chip}|{chip} [Strength])|{chip} [Strength] is {verb}d"
        f"|{chip} (has|counts|is worth) {verb} [Strength]) => {times}"
        for times, verb in ((2, "double"), (3, "triple"))
    ]


def _multiples(what: str) -> dict[str, Any]:
    """The wording of an effect that multiplies something."""
    cases = {"2": f"{{it}} doubles {what}", "3": f"{{it}} triples {what}"}
    return {"says": f"multiplies {what} by {{n}}", "cases": cases}


_on_this = partial(_effect, unless=lambda state, *amounts: lacks("active", state), traits=(THIS_CHIP,))


@_on_this(
    "multiply this chip by {n}",
    *_multiplying("this chip"),
    help="The chip that the line is about, else the last drawn.",
    always=True,
    **_multiples("that chip's strength"),
)
def multiply_chip(play: Game, times: int) -> None:
    id = play.state.this_chip
    _add(play, play.state.chip_strength(id) * (times - 1), id)


@_on_this(
    "make this chip worth {n}",
    "this chip Strength (is [reduced to]|becomes) {=n}",
    "this chip (has|is worth|counts as) ({=n} Strength|a Strength of {=n})",
    says="counts that chip as strength {n}",
    help="That chip adds this much in place of what it did so far.",
    traits=(THIS_CHIP, ZERO_COUNTS),
)
def set_chip(play: Game, strength: int) -> None:
    id = play.state.this_chip
    _add(play, strength - play.state.chip_strength(id), id)


@_on_this(
    "shield this chip from other chips",
    "[this chip] cannot be affected by other chip abilities",
    says="shields that chip from {its} other chips' abilities",
    help="Their abilities neither change nor move it. Those of cards do.",
    in_menu=False,
)
def shield_chip(play: Game) -> None:
    play.state.fight.shielded.append(play.state.this_chip)


@_effect(
    "multiply its strength by {n}",
    "double Strength => 2",
    "triple Strength => 3",
    help="Its whole strength in this battle.",
    traits=(AFTER_ADVANCE,),
    **_multiples("{its} total strength"),
)
def multiply_all(play: Game, times: int) -> None:
    _add(play, play.state.fight.strength * (times - 1))


@_effect(
    "add {n} strength to each active {kind}",
    "each Active {kind} gains {n} Strength",
    help="The tracker gains it for each Active chip of that kind.",
    unless=lambda state, amount, kind: lacks("active", state, kind),
)
def add_to_each(play: Game, amount: int, kind: str) -> None:
    state = play.state
    ids = state.touchable(state.of_kind(state.active, kind))
    placed = [id for id in ids if id not in state.fight.playing]
    for id in set(ids) - set(placed):
        _add(play, amount, id)
    if placed:
        _add(play, amount * len(placed))


@_effect(
    "advance to the nearest forge symbol",
    "(move|advance) [tracker] [forward] to (closest|nearest) Forge symbol",
    help="Only if the nearest one lies ahead. On a chip's draw, once that chip has added.",
    always=True,
    traits=(AFTER_ADVANCE,),
)
def advance(play: Game) -> None:
    state, battle = play.state, play.state.fight
    nearest = min(state.forge_spaces or (0,), key=lambda space: (abs(space - battle.strength), -space))
    if nearest > battle.strength:
        battle.strength, text = nearest, f"{capital(state.who)} moves on to the Forge symbol at {nearest}."
    else:
        text = f"The nearest Forge symbol is not ahead, so {state.who} stays at {battle.strength}."
    play.say(text, Reason("allies.flamingo-c"))


def has_halted(state: Wonderland, *amounts: int) -> str:
    return f"{capital(state.who)} has halted." if state.fight.rival == "halted" else ""


def _promise(play: Game, text: str, adds: int = 0, times: int = 1) -> None:
    state, (name, _, by) = play.state, play.state.acting
    state.fight.promised.append(Bonus(card=name, adds=adds, times=times, by=by))
    if not play.unheard and not ending(state):
        play.say(f"{capital(state.who)}'s next chip {text}.", Reason("battle.next-chip"))


_on_next = partial(
    _effect,
    help="The next chip to become Active in this battle, with its bonuses.",
    yours="order",
    yours_unless=_not_fighting,
    unless=has_halted,
    traits=(AFTER_ADVANCE,),
)


@_on_next(
    "multiply its next chip by {n}", *_multiplying(_NEXT), **_multiples("the strength of {its} next chip")
)
def multiply_next(play: Game, times: int) -> None:
    _promise(play, "counts double" if times == 2 else f"counts {times} times", times=times)


@_on_next(
    "add {n} strength to its next chip",
    f"{_NEXT} (gains {{n}}|(has|is worth) +{{n}}) Strength",
    f"add {{n}} [Strength] to {_NEXT}",
)
def add_to_next(play: Game, amount: int) -> None:
    _promise(play, f"is worth {amount} more", adds=amount)
