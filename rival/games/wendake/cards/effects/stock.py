"""The effects on what stays on the table: goods, points, Natives and tiles."""

from functools import partial

from rival.engine.prompts import Number
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import count
from rival.games.wendake.cards.vocabulary import MAY_FALL_SHORT, OWED, PICKED, effect_group
from rival.games.wendake.components import PROGRESS_LEVELS, RESOURCES, TRACKS, goods
from rival.games.wendake.rules import scoring
from rival.games.wendake.rules.stock import ask_payment, ask_track, exchange, points_ordered, score
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import deed

_LOSE = "(lose|forfeit|discard|return|give up|hand over|surrender|sacrifice)"
_SCORE = "(score|advance)"
_CHOSEN = "[of choice|of any kind]"
_ANY_TRACK = "((on|in) (any [1]|a) track [of choice]|on track of choice|of choice)"


def _order(name: str, play: Game, number: int, reason: Reason = NO_REASON) -> None:
    if number:
        deed(play, name, number, reason)


effect, harm = effect_group("Goods")


@effect(
    "gain {n} {good}",
    "Take goods from the supply.",
    "gain {n} {good} [from supply]",
    says="gain {n} {good:n}",
)
def gain(play: Game, number: int, good: str) -> None:
    exchange(play, gain=[good] * number)


@harm(
    "pay {n} {good}",
    "Return goods that you must have.",
    "(pay|spend|offer) {n} [of] {good} [to supply]",
    says="pay {n} {good:n}",
)
def pay(play: Game, number: int, good: str) -> None:
    exchange(play, pay=[good] * number)


def _given(play: Game, text: str, number: int, subject: str, note: str = "") -> int:
    if not number:
        return 0
    text, subject = f"{text} How many can you give?", f"{number} {subject}"
    return play.ask(Number("pay.lose", text, default=str(number), note=note, high=number, subject=subject))


@harm(
    "lose {n} {good}",
    "Return goods, or as many of them as you have.",
    f"{_LOSE} {{n}} [of] {{good}} [to supply]",
    says="lose {n} {good:n}",
)
def lose(play: Game, number: int, good: str) -> None:
    exchange(play, pay=[good] * _given(play, f"You lose {goods(number, good)}.", number, good))


def _owed(play: Game, number: int, what: str, subject: str) -> int:
    """What the player can give of a debt. The rest raises the target."""
    given = _given(play, f"You owe {what}.", number, subject, "Each that you lack raises the target by 1.")
    if given < number:
        scoring.raise_target(play, number - given, f"You are {number - given} short", Reason("owing"))
    return given


@harm(
    "owe {n} {good}",
    "Return goods. Each that you lack raises the target by 1.",
    says="owe {n} {good:n}",
    traits=(OWED,),
)
def owe(play: Game, number: int, good: str) -> None:
    exchange(play, pay=[good] * _owed(play, number, goods(number, good), good))


effect(
    "gain {n} resource(s)",
    "Take Resources of your choice, but no Rifles.",
    f"gain [any] {{n}} resource {_CHOSEN} [from supply]",
    says="gain {n} Resource(s) of your choice",
)(partial(_order, "resources", reason=Reason("no-rifles-back")))


@harm(
    "pay {n} different resource(s)",
    "Return Resources of your choice, no two alike.",
    f"(pay|spend|{_LOSE}) [any] {{n}} different resource {_CHOSEN}",
    traits=(PICKED,),
)
def pay_different(play: Game, number: int, optional: bool = False) -> None:
    if number := min(number, len(RESOURCES)):
        text = f"Which {count(number, 'Resource', 'different Resources')} do you pay?"
        paid = ask_payment(play, text, "a cost", number, number, optional=optional)
        exchange(play, pay=paid, reason=Reason("different-resources"))


harm(
    "pay {n} resource(s)",
    "Return Resources of your choice, alike or not.",
    f"(pay|spend|{_LOSE}) [any] {{n}} resource {_CHOSEN}",
    says="pay any {n} Resource(s)",
)(partial(_order, "pay resources"))
harm(
    "lose {n} canoe(s)",
    "Yours, from Lakes of your choice.",
    f"({_LOSE}|remove) {{n}} [of] canoe {_CHOSEN} [from (board|map|play|lake)]",
    traits=(MAY_FALL_SHORT,),
)(partial(_order, "lose canoes"))

effect, harm = effect_group("Points")


@effect(
    "score {n} {track} point(s)",
    "Move up one Score Track.",
    f"{_SCORE} {{n}} ({{track}} point|[point|space] on {{track}} [track])",
)
def score_on(play: Game, number: int, track: str) -> None:
    score(play, track, number)


@harm(
    "lose {n} {track} point(s)",
    "Move down one Score Track.",
    "(lose|forfeit|pay|spend) {n} ({track} point|point (on|from) {track} [track])",
    "move (back {n} space on {track} track|{track} marker back {n} space)",
    traits=(MAY_FALL_SHORT,),
)
def lose_on(play: Game, number: int, track: str) -> None:
    score(play, track, -number)


@harm(
    "owe {n} {track} point(s)",
    "Move down one Score Track. Each point that it lacks raises the target by 1.",
    traits=(OWED,),
)
def owe_on(play: Game, number: int, track: str) -> None:
    subject = f"{track} {play.state.told.points.get(track, 0)}"
    score(play, track, -_owed(play, number, count(number, f"{track.title()} point"), subject))


@effect("score {n} point(s) on any track", "You choose the track.", f"{_SCORE} {{n}} point {_ANY_TRACK}")
def score_any(play: Game, number: int) -> None:
    if number:
        score(play, ask_track(play, f"Where do you score {count(number, 'point')}?", "any", TRACKS), number)


def _at_end(sign: int, play: Game, number: int, end: str) -> None:
    if number:
        text = f"Which is your {end} track? It {'gains' if sign > 0 else 'loses'} {count(number, 'point')}."
        score(play, ask_track(play, text, f"{end} {points_ordered(play.state)}", TRACKS), sign * number)


effect("score {n} point(s) on your {end} track", "You say which that is.")(partial(_at_end, 1))
harm(
    "lose {n} point(s) on your {end} track",
    "You say which that is.",
    "(lose {n} point from {end} track|{end} track lose {n} point)",
    traits=(MAY_FALL_SHORT,),
)(partial(_at_end, -1))

effect, harm = effect_group("Natives")
effect(
    "bring {n} native(s) home",
    "From your Long House, each of a different kind.",
    "(bring|return|move) [back] 1 native [of choice] (from long house to home|home [from long house]) => 1",
    says="bring {n} Native(s) of different kinds Home",
    cases={"1": "bring 1 Native Home"},
)(partial(_order, "bring home"))
harm(
    "send {n} native(s) to the long house",
    "Of your choice.",
    "(send|move|put|place|return) {n} [of] native [of choice] (to|in|into) long house",
)(partial(_order, "long house"))


@harm(
    "recall {n} {native}",
    "From the map to your Home.",
    says="recall {n} {native:n} to your Home",
    traits=(MAY_FALL_SHORT,),
)
def recall(play: Game, number: int, native: str) -> None:
    _order(f"recall {native}", play, number)


effect, harm = effect_group("Actions")
effect("look at {n} more turtle(s)", "Of one pile; keep one.", in_menu=False)(partial(_order, "turtles"))


effect("look at {n} more advanced tile(s)", "In the Restore; keep one.", in_menu=False)(
    partial(_order, "advanced")
)


def _no_such_level(state: Wendake, level: int) -> str:
    return "" if 1 <= level <= PROGRESS_LEVELS else f"Progress tiles have levels 1 to {PROGRESS_LEVELS}."


effect(
    "refresh a level {n} progress tile",
    "A used one can be used again.",
    says="restore a used Progress tile of level {n}",
    in_menu=False,
    unless=_no_such_level,
)(partial(_order, "progress"))
