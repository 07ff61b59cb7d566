"""The effects on strength."""

from functools import partial

from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital
from rival.games.wonderland.cards.effects.battle_triggers import AFTER_ADVANCE, ZERO_COUNTS
from rival.games.wonderland.cards.effects.chips import lacks
from rival.games.wonderland.cards.vocabulary import GAINS_STRENGTH, LANGUAGE, STRENGTH, THIS_CHIP
from rival.games.wonderland.components import on_track
from rival.games.wonderland.rules.battle import ending
from rival.games.wonderland.state import MOST, Bonus, Game, Wonderland

_effect = partial(LANGUAGE.add_effect, group=STRENGTH, yours=None)


def _add(play: Game, amount: int, id: str = "", reason: Reason = NO_REASON) -> None:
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
    play.say(f"{capital(state.who)} {change} at {battle.strength}.", reason)


def _not_fighting(state: Wonderland, amount: int) -> str:
    if state.fight.outcome:
        return "This battle is decided."
    return "" if state.fight.you in ("drawing", "halted") else "You are not in a battle."


def _add_to_yours(sign: int, play: Game, amount: int) -> None:
    battle = play.state.fight
    had, battle.yours = battle.yours, on_track(battle.yours + sign * amount)
    if not play.unheard:
        moved = abs(battle.yours - had)
        change = f"{'gain' if sign > 0 else 'lose'} {moved} strength, and are" if moved else "stay"
        play.say(f"You {change} at {battle.yours}.")


@_effect(
    GAINS_STRENGTH,
    help="On a chip's draw, the chip itself gains it.",
    says="{it} gains {n} strength",
    reads=(
        "(gain|add) {n} Strength [here]",
        "(increase|raise) [this chip] Strength by {n}",
        "add {n} [Strength] to (Strength|this chip [Strength])",
        "(advance|move) tracker [forward] [by] {n} [space]",
        "this chip ((gains|adds) {n} Strength|(has|is worth|gives) +{n} [Strength]) [here]",
        "have +{n} Strength [here]",
    ),
    yours=partial(_add_to_yours, +1),
    yours_unless=_not_fighting,
)
def gain(play: Game, amount: int) -> None:
    _add(play, amount, play.state.focus)


@_effect(
    "lose {n} strength",
    help="On a chip's draw, the chip itself loses it, down to 0.",
    says="{it} loses {n} strength",
    reads=(
        "(reduce|lower) [this chip] Strength by {n}",
        "Strength is reduced by {n}",
        "[this chip] (lose {n}|[gain|has] -{n}) Strength [here]",
        "move tracker back [by] {n} [space]",
    ),
    harm=True,
    yours=partial(_add_to_yours, -1),
    yours_unless=_not_fighting,
)
def lose(play: Game, amount: int) -> None:
    _add(play, -amount, play.state.focus)


def _no_active_chip(state: Wonderland, *amounts: int) -> str:
    return lacks("active", state, "chip")


_NEXT = "next chip [drawn|placed [on Active track]] [here]"


def _multiplying(chip: str) -> list[str]:
    return [
        f"({verb} ([printed] Strength of {chip}|{chip} [Strength])|{chip} [Strength] is {verb}d"
        f"|{chip} (has|counts|is worth) {verb} [Strength]) => {times}"
        for times, verb in ((2, "double"), (3, "triple"))
    ]


def _multiples(what: str) -> dict[str, str]:
    return {"2": f"{{it}} doubles {what}", "3": f"{{it}} triples {what}"}


@_effect(
    "multiply this chip by {n}",
    help="The chip that the line is about, else the last drawn.",
    says="{it} multiplies that chip's strength by {n}",
    cases=_multiples("that chip's strength"),
    reads=_multiplying("this chip"),
    unless=_no_active_chip,
    traits=(THIS_CHIP,),
    always=True,
)
def multiply_chip(play: Game, times: int) -> None:
    id = play.state.this_chip
    _add(play, play.state.chip_strength(id) * (times - 1), id)


@_effect(
    "make this chip worth {n}",
    help="That chip adds this much in place of what it did so far.",
    says="{it} counts that chip as strength {n}",
    reads=(
        "this chip Strength (is [reduced to]|becomes) {=n}",
        "this chip (has|is worth|counts as) ({=n} Strength|a Strength of {=n})",
    ),
    unless=_no_active_chip,
    traits=(THIS_CHIP, ZERO_COUNTS),
)
def set_chip(play: Game, strength: int) -> None:
    id = play.state.this_chip
    _add(play, strength - play.state.chip_strength(id), id)


@_effect(
    "shield this chip from other chips",
    help="Their abilities neither change nor move it. Those of cards do.",
    says="{it} shields that chip from {its} other chips' abilities",
    reads=("[this chip] cannot be affected by other chip abilities",),
    unless=_no_active_chip,
    traits=(THIS_CHIP,),
    in_menu=False,
)
def shield_chip(play: Game) -> None:
    play.state.fight.shielded.append(play.state.this_chip)


@_effect(
    "multiply its strength by {n}",
    help="Its whole strength in this battle.",
    says="{it} multiplies {its} total strength by {n}",
    cases=_multiples("{its} total strength"),
    reads=("double Strength => 2", "triple Strength => 3"),
    traits=(AFTER_ADVANCE,),
)
def multiply_all(play: Game, times: int) -> None:
    _add(play, play.state.fight.strength * (times - 1))


@_effect(
    "add {n} strength to each active {kind}",
    help="The tracker gains it for each Active chip of that kind.",
    says="{it} adds {n} strength to each Active {kind}",
    reads=("each Active {kind} gains {n} Strength",),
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


def _nearest_forge_symbol(state: Wonderland) -> int:
    now = state.fight.strength
    return min(state.forge_spaces or (now,), key=lambda space: (abs(space - now), -space))


@_effect(
    "advance to the nearest forge symbol",
    help="Only if the nearest one lies ahead. On a chip's draw, once that chip has added.",
    says="{it} advances to the nearest Forge symbol",
    reads=("(move|advance) [tracker] [forward] to (closest|nearest) Forge symbol [on Battle track]",),
    always=True,
    traits=(AFTER_ADVANCE,),
)
def advance(play: Game) -> None:
    state, battle = play.state, play.state.fight
    if (nearest := _nearest_forge_symbol(state)) > battle.strength:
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


@_effect(
    "multiply its next chip by {n}",
    help="The next chip to become Active in this battle, with its bonuses.",
    says="{it} multiplies the strength of {its} next chip by {n}",
    cases=_multiples("the strength of {its} next chip"),
    yours="order",
    yours_unless=_not_fighting,
    reads=_multiplying(_NEXT),
    unless=has_halted,
    traits=(AFTER_ADVANCE,),
)
def multiply_next(play: Game, times: int) -> None:
    _promise(play, "counts double" if times == 2 else f"counts {times} times", times=times)


@_effect(
    "add {n} strength to its next chip",
    help="The next chip to become Active, in this battle.",
    says="{it} adds {n} strength to {its} next chip",
    yours="order",
    yours_unless=_not_fighting,
    reads=(f"{_NEXT} (gains {{n}}|(has|is worth) +{{n}}) Strength", f"add {{n}} [Strength] to {_NEXT}"),
    unless=has_halted,
    traits=(AFTER_ADVANCE,),
)
def add_to_next(play: Game, amount: int) -> None:
    _promise(play, f"is worth {amount} more", adds=amount)
