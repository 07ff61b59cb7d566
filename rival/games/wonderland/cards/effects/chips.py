"""The effects that give the Rival chips, move them, and forge them."""

from collections.abc import Sequence
from functools import partial

from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards.effects.adding import effect, needs
from rival.games.wonderland.cards.learning import unknown_chips
from rival.games.wonderland.cards.vocabulary import (
    EXHAUSTS_THIS,
    FORGING,
    GAIN,
    LANGUAGE,
    MOVE,
    PREVENTS_LOSS,
    SHARDS,
    THIS_CHIP,
)
from rival.games.wonderland.components import POISON_CHIPS, chip
from rival.games.wonderland.rules import bag, forging
from rival.games.wonderland.rules.chips import new_chip, shift
from rival.games.wonderland.rules.timing import fire
from rival.games.wonderland.state import Game, Wonderland
from rival.games.wonderland.table import moving_chips

_effect = partial(effect, group=MOVE)
_GAIN, _TO_BAG = "(add|put|shuffle|gain) {n}", "[(to|in) bag]"

for _grade in ("weak", "strong"):
    effect(
        f"gain a {_grade} {{ally}}",
        f"{_GAIN} {_grade} {{ally}} {_TO_BAG}",
        f"(gain|add|put) ({{n}}|any) {_grade} Ally [of choice] {_TO_BAG} => wild ally",
        help="A wild ally is the one on the Active card.",
        group=GAIN,
    )(partial(bag.gain_allies, _grade))


@effect("gain {n} forge chip(s)", f"{_GAIN} Forge chip {_TO_BAG}", help="From the supply.", group=GAIN)
def gain_forge_chips(play: Game, amount: int) -> None:
    bag.add_chips(play, "forge", amount)


effect(
    "gain {n} artifact(s)",
    f"{_GAIN} [spare|remaining] Artifact {_TO_BAG}",
    help="Spare Artifacts join its bag, while it has any.",
    group=GAIN,
    unless=needs("spare Artifact left", lambda state: state.spare),
)(bag.gain_artifacts)
effect(
    "gain {n} madness",
    f"{_GAIN} [regular|single] Madness {_TO_BAG}",
    says="gains {n} Madness chip(s)",
    help="Single Madness chips join its bag.",
    group=SHARDS,
    harm=True,
)(bag.gain_madness)


def _single_madness(state: Wonderland) -> list[str]:
    return [id for id in state.bag if chip(id).name == "madness"]


@_effect(
    "discard {n} madness",
    "(discard|remove) {n} [regular|single] Madness [from bag] [from game]",
    "return {n} Madness from bag to supply",
    says="discards {n} Madness chip(s)",
    help="Single Madness chips leave its bag.",
    group=SHARDS,
    unless=needs("single Madness chip in the bag", _single_madness),
)
def discard_madness(play: Game, amount: int) -> None:
    with moving_chips(play, Reason("tea.discard-madness")):
        for id in _single_madness(play.state)[:amount]:
            shift(play.state, id, "bag", None)


@_effect(
    "gain {n} poison",
    f"{_GAIN} Poison {_TO_BAG}",
    says="gains {n} Poison chip(s)",
    help="Poison chips join its bag. Your Jabberwock has four to give.",
    group=SHARDS,
    harm=True,
)
def gain_poison(play: Game, amount: int) -> None:
    state, reason = play.state, Reason("battle.poison")
    held = len(state.of_kind(state.bag + state.exhausted, "poison"))
    left = max(0, POISON_CHIPS - held) if state.side.poisons else amount
    if left:
        bag.add_chips(play, "poison", min(amount, left), reason)
    if left < amount:
        play.say(f"{capital(state.who)} holds all {POISON_CHIPS} of your Poison chips.", reason)


def _movable(state: Wonderland, pile: str, kind: str) -> list[str]:
    return state.touchable(state.of_kind(state.pile(pile), kind))


def lacks(pile: str, state: Wonderland, kind: str = "chip") -> str:
    what = f"{pile.title()} {LANGUAGE.titled(kind)}"
    return "" if _movable(state, pile, kind) else f"{capital(state.who)} has no {what}."


def _move(play: Game, id: str, source: str, target: str | None) -> None:
    with moving_chips(play):
        shift(play.state, id, source, target)
    if target == "exhausted":
        fire(play, EXHAUSTS_THIS, id)


def _move_one(source: str, target: str, play: Game, kind: str) -> None:
    text = f"Which of {play.state.who}'s {source.title()} chips?"
    id = bag.choose_chip(play, _movable(play.state, source, kind), text, f"{source} to {target}")
    _move(play, id, source, target)


_effect(
    "exhaust an active {kind}",
    "exhaust {n} Active {kind} [of choice]",
    help="Its printed strength goes with it.",
    unless=partial(lacks, "active"),
    harm=True,
)(partial(_move_one, "active", "exhausted"))
for _pile, _track, _help in (
    ("active", "track", "It goes back to the bag, and its printed strength with it."),
    ("exhausted", "(track|area|pool)", "It goes back to the bag."),
):
    _effect(
        f"return an {_pile} {{kind}}",
        f"(return|put) {{n}} ({_pile} {{kind}}|{{kind}} from {_pile} {_track}) (to|in) bag",
        says=f"returns an {_pile.title()} {{kind}} to {{its}} bag",
        help=_help,
        unless=partial(lacks, _pile),
    )(partial(_move_one, _pile, "bag"))


@_effect(
    "return all exhausted chips",
    "(return|put|shuffle) [all] Exhausted chips (to|in) bag",
    says="returns all {its} Exhausted chips to {its} bag",
    help="They go back to the bag. Madness stays on its track.",
    unless=partial(lacks, "exhausted"),
    in_menu=False,
)
def return_exhausted(play: Game) -> None:
    with moving_chips(play):
        for id in _movable(play.state, "exhausted", "chip"):
            shift(play.state, id, "exhausted", "bag")


def _named(state: Wonderland, kind: str) -> tuple[str, Sequence[str]]:
    """The first pile that has such a chip, and those chips."""
    for pile in ("active", "exhausted", "bag"):
        if ids := [id for id in _movable(state, pile, kind) if not chip(id).cost]:
            return pile, ids
    return "", []


def _none_named(state: Wonderland, kind: str) -> str:
    _, ids = _named(state, kind)
    return "" if ids else f"{capital(state.who)} has no {LANGUAGE.titled(kind)}."


@_effect(
    "return a {kind} to the supply",
    "discard {n} {kind}",
    "remove {n} {kind} from game",
    says="returns {kind:a} to the supply",
    help="For good: an Active one, else an Exhausted one, else one in the bag.",
    unless=_none_named,
    harm=True,
)
def discard_named(play: Game, kind: str) -> None:
    pile, ids = _named(play.state, kind)
    _move(play, bag.choose_chip(play, ids, "Which chip goes?", f"{pile} to supply"), pile, None)


def _pile_of_this(state: Wonderland) -> str:
    ids = state.touchable([state.this_chip])
    return next((pile for pile in ("active", "exhausted") for id in ids if id in state.pile(pile)), "")


def _this_is_gone(state: Wonderland) -> str:
    return "" if _pile_of_this(state) else "There is no such chip on a track."


def _move_this(target: str | None, play: Game) -> None:
    _move(play, play.state.this_chip, _pile_of_this(play.state), target)


_on_this = partial(
    _effect,
    help="The chip that the line is about, else the last one drawn.",
    unless=_this_is_gone,
    yours=None,
    traits=(THIS_CHIP,),
)
_on_this(
    "return this chip to its bag",
    "(return|place) this chip (to|in) bag [instead of exhausting this chip|without effect]",
)(partial(_move_this, "bag"))
_on_this("return this chip to the supply", "discard this chip", "remove this chip from game", harm=True)(
    partial(_move_this, None)
)


def _has_one_grade(state: Wonderland) -> str:
    return _this_is_gone(state) or ("" if chip(state.this_chip).ally else "That chip has only one grade.")


@_on_this(
    "swap this chip for the other grade",
    "swap this chip for other (value|grade)",
    says="swaps that chip for an Exhausted one of the other grade",
    help="A weak ally becomes a strong one on the Exhausted track, and a strong one a weak.",
    unless=_has_one_grade,
    in_menu=False,
)
def swap_grade(play: Game) -> None:
    state, id = play.state, play.state.this_chip
    name = f"{'weak' if chip(id).strong else 'strong'} {chip(id).kind}"
    for learned in unknown_chips(play, [name]):
        play.learn(learned)
    shift(state, id, _pile_of_this(state), None)
    new_chip(state, name, "exhausted")
    swap = f"{state.its} {state.label(id)} for a {state.label(name)}, which is Exhausted."
    if state.by_hand("bag"):
        play.order(f"Swap {swap}")
    else:
        play.say(f"{capital(state.who)} swaps {swap}")


@_effect(
    "return a madness chip",
    "(return|put|move) ({n}|that|last|rightmost) Madness [(from|on) [Madness] track] (to|in) bag",
    "(return|put|move) {n} chip (from|on) Madness track (to|in) bag",
    says="returns a Madness chip to {its} bag",
    help="The last on its track goes back; just drawn, it costs nothing.",
    unless=lambda state: "" if state.madness else f"{capital(state.who)}'s Madness track is empty.",
    traits=(PREVENTS_LOSS,),
)
def return_madness(play: Game) -> None:
    state, id = play.state, play.state.madness[-1]
    if state.battle and state.battle.drawn[-1:] == [id]:
        state.battle.threat = 0
    _move(play, id, "madness", "bag")


_effect(
    "refresh its bag",
    "refresh",
    help="Its Madness and Exhausted chips return to the bag.",
    unless=needs("chip to refresh", lambda state: state.madness or state.exhausted),
)(bag.refresh)

_effect(
    "forge {n} chip(s)",
    "Forge {n} [Forge|Active] chip [of choice]",
    "Forge {n} time",
    "Forge [once] => 1",
    "Forge twice => 2",
    help="Where it may choose, it forges Forge chips from the supply.",
    group=FORGING,
)(forging.forge_from_supply)


@_effect(
    "forge its {kind}",
    "Forge {n} {kind}",
    says="forges one of {its} {kind:s}",
    help="A chip that an effect names: Active, else Exhausted, else in the bag.",
    group=FORGING,
    unless=_none_named,
)
def forge_named(play: Game, kind: str) -> None:
    pile, ids = _named(play.state, kind)
    id = bag.choose_chip(play, ids, "Which chip is forged?", f"{pile} to forged")
    forging.forge(play, [id], pile, Reason("forge.named"))


@_on_this(
    "forge this chip",
    help="The Active chip that the line is about, else the last one drawn. The tracker stays.",
    group=FORGING,
    unless=lambda state: "" if _pile_of_this(state) == "active" else "There is no such Active chip to forge.",
)
def forge_this(play: Game) -> None:
    forging.forge(play, [play.state.this_chip], "active", Reason("forge.named"))
