"""The effects that give the Rival chips, move them, and forge them."""

from collections.abc import Sequence
from functools import partial

from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards.effects.battle_triggers import EXHAUSTS_THIS, PREVENTS_LOSS
from rival.games.wonderland.cards.learning import unknown_chips
from rival.games.wonderland.cards.vocabulary import FORGING, GAIN, LANGUAGE, MOVE, SHARDS, THIS_CHIP
from rival.games.wonderland.components import POISON_CHIPS, chip
from rival.games.wonderland.rules import bag, forging
from rival.games.wonderland.rules.chips import new_chip, shift
from rival.games.wonderland.rules.timing import fire
from rival.games.wonderland.state import Game, Wonderland
from rival.games.wonderland.table import moving_chips

_PILES = ("active", "exhausted", "bag")
"""Where a chip that an effect names is looked for, in this order."""
_effect = LANGUAGE.add_effect

for _grade in ("weak", "strong"):
    _effect(
        f"gain a {_grade} {{ally}}",
        GAIN,
        "A wild ally is the one on the Active card.",
        says=f"{{it}} gains a {_grade} {{ally}}",
        reads=(
            f"(gain|add|put|shuffle) {{n}} {_grade} {{ally}} [(to|in) bag]",
            f"(gain|add|put) ({{n}}|any) {_grade} Ally [of choice] [(to|in) bag] => wild ally",
        ),
    )(partial(bag.gain_allies, _grade))


@_effect(
    "gain {n} forge chip(s)",
    GAIN,
    "From the supply into its bag.",
    says="{it} gains {n} Forge chip(s)",
    reads=("(add|put|shuffle|gain) {n} Forge chip [(to|in) bag]",),
)
def gain_forge_chips(play: Game, amount: int) -> None:
    bag.add_chips(play, "forge", amount)


_effect(
    "gain {n} artifact(s)",
    GAIN,
    "Spare Artifacts join its bag, while it has any.",
    says="{it} gains {n} Artifact(s)",
    reads=("(add|put|shuffle|gain) {n} [spare|remaining] Artifact [(to|in) bag]",),
    unless=lambda state, amount: "" if state.spare else f"{capital(state.who)} has no spare Artifact left.",
)(bag.gain_artifacts)

_effect(
    "gain {n} madness",
    SHARDS,
    "Single Madness chips join its bag.",
    says="{it} gains {n} Madness chip(s)",
    reads=("(add|put|shuffle|gain) {n} [regular|single] Madness [(to|in) bag]",),
    harm=True,
)(bag.gain_madness)


def _single_madness(state: Wonderland) -> list[str]:
    return [id for id in state.bag if chip(id).name == "madness"]


def _no_single_madness(state: Wonderland, amount: int) -> str:
    return "" if _single_madness(state) else f"{capital(state.who)} has no single Madness chip in the bag."


@_effect(
    "discard {n} madness",
    SHARDS,
    "Single Madness chips leave its bag.",
    says="{it} discards {n} Madness chip(s)",
    reads=(
        "(discard|remove) {n} [regular|single] Madness [from bag] [from game]",
        "return {n} Madness from bag to supply",
    ),
    unless=_no_single_madness,
)
def discard_madness(play: Game, amount: int) -> None:
    with moving_chips(play, Reason("tea.discard-madness")):
        for id in _single_madness(play.state)[:amount]:
            shift(play.state, id, "bag", None)


@_effect(
    "gain {n} poison",
    SHARDS,
    "Poison chips join its bag. Your Jabberwock has four to give.",
    says="{it} gains {n} Poison chip(s)",
    reads=("(add|put|shuffle|gain) {n} Poison [(to|in) bag]",),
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


def lacks(pile: str, state: Wonderland, kind: str) -> str:
    if _movable(state, pile, kind):
        return ""
    return f"{capital(state.who)} has no {pile.title()} {LANGUAGE.titled(kind)}."


def _move(play: Game, id: str, source: str, target: str | None) -> None:
    with moving_chips(play):
        shift(play.state, id, source, target)
    if target == "exhausted":
        fire(play, EXHAUSTS_THIS, id)


def _move_one(source: str, target: str, play: Game, kind: str) -> None:
    state = play.state
    text = f"Which of {state.who}'s {source.title()} chips?"
    _move(
        play,
        bag.choose_chip(play, _movable(state, source, kind), text, f"{source} to {target}"),
        source,
        target,
    )


_effect(
    "exhaust an active {kind}",
    MOVE,
    "Its printed strength goes with it.",
    says="{it} exhausts an Active {kind}",
    reads=("exhaust {n} Active {kind} [of choice]",),
    unless=partial(lacks, "active"),
    harm=True,
)(partial(_move_one, "active", "exhausted"))
_effect(
    "return an active {kind}",
    MOVE,
    "It goes back to the bag, and its printed strength with it.",
    says="{it} returns an Active {kind} to {its} bag",
    reads=("(return|put) {n} (Active {kind}|{kind} from Active track) (to|in) bag",),
    unless=partial(lacks, "active"),
)(partial(_move_one, "active", "bag"))
_effect(
    "return an exhausted {kind}",
    MOVE,
    "It goes back to the bag.",
    says="{it} returns an Exhausted {kind} to {its} bag",
    reads=("(return|put) {n} (Exhausted {kind}|{kind} from Exhausted (track|area|pool)) (to|in) bag",),
    unless=partial(lacks, "exhausted"),
)(partial(_move_one, "exhausted", "bag"))


@_effect(
    "return all exhausted chips",
    MOVE,
    "They go back to the bag. Madness stays on its track.",
    says="{it} returns all {its} Exhausted chips to {its} bag",
    reads=("(return|put|shuffle) [all] Exhausted chips (to|in) bag",),
    unless=lambda state: lacks("exhausted", state, "chip"),
    in_menu=False,
)
def return_exhausted(play: Game) -> None:
    with moving_chips(play):
        for id in _movable(play.state, "exhausted", "chip"):
            shift(play.state, id, "exhausted", "bag")


def _named(state: Wonderland, kind: str) -> tuple[str, Sequence[str]]:
    """The first pile that has such a chip, and those chips."""
    for pile in _PILES:
        if ids := [id for id in _movable(state, pile, kind) if not chip(id).cost]:
            return pile, ids
    return "", []


def _none_named(state: Wonderland, kind: str) -> str:
    _, ids = _named(state, kind)
    return "" if ids else f"{capital(state.who)} has no {LANGUAGE.titled(kind)}."


@_effect(
    "return a {kind} to the supply",
    MOVE,
    "For good: an Active one, else an Exhausted one, else one in the bag.",
    says="{it} returns {kind:a} to the supply",
    reads=("discard {n} {kind}", "remove {n} {kind} from game"),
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


_THIS = "The chip that the line is about, else the last one drawn."
_effect(
    "return this chip to its bag",
    MOVE,
    _THIS,
    says="{it} returns that chip to {its} bag",
    reads=("(return|place) this chip (to|in) bag [instead of exhausting this chip|without effect]",),
    unless=_this_is_gone,
    yours=None,
    traits=(THIS_CHIP,),
)(partial(_move_this, "bag"))
_effect(
    "return this chip to the supply",
    MOVE,
    _THIS,
    says="{it} returns that chip to the supply",
    reads=("discard this chip", "remove this chip from game"),
    unless=_this_is_gone,
    harm=True,
    yours=None,
    traits=(THIS_CHIP,),
)(partial(_move_this, None))


def _has_one_grade(state: Wonderland) -> str:
    return _this_is_gone(state) or ("" if chip(state.this_chip).ally else "That chip has only one grade.")


@_effect(
    "swap this chip for the other grade",
    MOVE,
    "A weak ally becomes a strong one on the Exhausted track, and a strong one a weak.",
    says="{it} swaps that chip for an Exhausted one of the other grade",
    reads=("swap this chip for other (value|grade)",),
    unless=_has_one_grade,
    yours=None,
    traits=(THIS_CHIP,),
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
    MOVE,
    "The last on its track goes back; just drawn, it costs nothing.",
    says="{it} returns a Madness chip to {its} bag",
    reads=(
        "(return|put|move) ({n}|that|last|rightmost) Madness [(from|on) [Madness] track] (to|in) bag",
        "(return|put|move) {n} chip (from|on) Madness track (to|in) bag",
    ),
    unless=lambda state: "" if state.madness else f"{capital(state.who)}'s Madness track is empty.",
    traits=(PREVENTS_LOSS,),
)
def return_madness(play: Game) -> None:
    state, id = play.state, play.state.madness[-1]
    if state.battle and state.battle.drawn[-1:] == [id]:
        state.battle.threat = 0
    _move(play, id, "madness", "bag")


def _nothing_to_refresh(state: Wonderland) -> str:
    return "" if state.madness or state.exhausted else f"{capital(state.who)} has no chip to refresh."


_effect(
    "refresh its bag",
    MOVE,
    "Its Madness and Exhausted chips return to the bag.",
    says="{it} refreshes {its} bag",
    reads=("refresh",),
    unless=_nothing_to_refresh,
)(bag.refresh)

_effect(
    "forge {n} chip(s)",
    FORGING,
    "Where it may choose, it forges Forge chips from the supply.",
    says="{it} forges {n} chip(s)",
    reads=(
        "Forge {n} [Forge|Active] chip [of choice]",
        "Forge {n} time",
        "Forge [once] => 1",
        "Forge twice => 2",
    ),
)(forging.forge_from_supply)


@_effect(
    "forge its {kind}",
    FORGING,
    "A chip that an effect names: Active, else Exhausted, else in the bag.",
    says="{it} forges one of {its} {kind:s}",
    reads=("Forge {n} {kind}",),
    unless=_none_named,
)
def forge_named(play: Game, kind: str) -> None:
    pile, ids = _named(play.state, kind)
    id = bag.choose_chip(play, ids, "Which chip is forged?", f"{pile} to forged")
    forging.forge(play, [id], pile, Reason("forge.named"))


@_effect(
    "forge this chip",
    FORGING,
    "The Active chip that the line is about, else the last one drawn. The tracker stays.",
    says="{it} forges that chip",
    unless=lambda state: "" if _pile_of_this(state) == "active" else "There is no such Active chip to forge.",
    yours=None,
    traits=(THIS_CHIP,),
)
def forge_this(play: Game) -> None:
    forging.forge(play, [play.state.this_chip], "active", Reason("forge.named"))
