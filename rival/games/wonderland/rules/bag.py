"""The chips that the Rival gains and discards, and the effects that move them."""

from collections.abc import Sequence
from functools import partial

from rival.engine.prompts import Choice
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital
from rival.games.wonderland.answers import chip_option
from rival.games.wonderland.cards.learning import unknown_chips
from rival.games.wonderland.cards.vocabulary import GAIN, LANGUAGE, MOVE, REFRESHES, SHARDS, WILD
from rival.games.wonderland.components import POISON_CHIPS, chip
from rival.games.wonderland.rules.chips import new_chip, shift, shift_all
from rival.games.wonderland.rules.tactics import card_ally
from rival.games.wonderland.rules.timing import fire
from rival.games.wonderland.state import MOST_CHIPS, Game, Wonderland
from rival.games.wonderland.table import change, moving_chips


def tell_chips(play: Game, order: str, news: str, reason: Reason) -> None:
    if play.state.by_hand("bag"):
        play.order(order, reason)
    else:
        play.say(news, reason)


def add_chips(play: Game, name: str, number: int, reason: Reason = NO_REASON, cause: str = "") -> int:
    number = min(number, MOST_CHIPS - play.state.chips)
    if number <= 0:
        play.say(f"{capital(play.state.who)} has {MOST_CHIPS} chips, the most that the app keeps.")
    with moving_chips(play, reason, cause):
        return len([new_chip(play.state, name, "bag") for _ in range(number)])


def choose_chip(play: Game, ids: Sequence[str], text: str, subject: str) -> str:
    """One of these chips. The player decides where they differ."""
    by_name = {chip(id).name: id for id in ids}
    if len(by_name) == 1:
        return ids[-1]
    options = [chip_option(play.state, name) for name in sorted(by_name)]
    return by_name[play.ask(Choice("golden.chip", text, options, subject=subject, whose="rival"))]


def gain_allies(grade: str, play: Game, ally: str, number: int = 1) -> None:
    name = f"{grade} {card_ally(play).lower() if ally == WILD else ally}"
    for learned in unknown_chips(play, [name]):
        play.learn(learned)
    add_chips(play, name, number, Reason("tactics.ally" if ally == WILD else ""))


_WILD_HELP = "A wild ally is the one on the Active card."
LANGUAGE.add_effect("gain a weak {ally}", GAIN, _WILD_HELP)(partial(gain_allies, "weak"))
LANGUAGE.add_effect("gain a strong {ally}", GAIN, _WILD_HELP)(partial(gain_allies, "strong"))


@LANGUAGE.add_effect("gain {n} forge chip(s)", GAIN, "From the supply into its bag.")
def gain_forge_chips(play: Game, amount: int) -> None:
    add_chips(play, "forge", amount)


def no_spare_artifact(state: Wonderland, amount: int) -> str:
    return "" if state.spare else f"{capital(state.who)} has no spare Artifact left."


@LANGUAGE.add_effect(
    "gain {n} artifact(s)", GAIN, "Spare Artifacts join its bag, while it has any.", unless=no_spare_artifact
)
def gain_artifacts(play: Game, amount: int, reason: Reason = NO_REASON) -> None:
    with moving_chips(play, reason):
        for id in play.state.spare[:amount]:
            shift(play.state, id, "spare", "bag")


@LANGUAGE.add_effect("gain {n} madness", SHARDS, "Single Madness chips join its bag.")
def gain_madness(play: Game, amount: int, reason: Reason = NO_REASON, cause: str = "") -> None:
    added = add_chips(play, "madness", amount, reason, cause)
    if added and play.state.scenario == "cabbages":
        change(play, "quests", added, Reason("scenario.cabbages-rival"), "the Madness added")


def _single_madness(state: Wonderland) -> list[str]:
    return [id for id in state.bag if chip(id).name == "madness"]


def _no_single_madness(state: Wonderland, amount: int) -> str:
    return "" if _single_madness(state) else f"{capital(state.who)} has no single Madness chip in the bag."


@LANGUAGE.add_effect(
    "discard {n} madness",
    SHARDS,
    "Single Madness chips leave its bag.",
    unless=_no_single_madness,
)
def discard_madness(play: Game, amount: int) -> None:
    with moving_chips(play, Reason("tea.discard-madness")):
        for id in _single_madness(play.state)[:amount]:
            shift(play.state, id, "bag", None)


@LANGUAGE.add_effect("gain {n} poison", SHARDS, "Poison chips join its bag.")
def gain_poison(play: Game, amount: int) -> None:
    state, reason = play.state, Reason("battle.poison")
    held = len(state.of_kind(state.bag + state.exhausted, "poison"))
    left = max(0, POISON_CHIPS - held) if state.side.poisons else amount
    if left:
        add_chips(play, "poison", min(amount, left), reason)
    if left < amount:
        play.say(f"{capital(state.who)} holds all {POISON_CHIPS} of your Poison chips.", reason)


def lacks(pile: str, state: Wonderland, kind: str) -> str:
    if state.of_kind(state.pile(pile), kind):
        return ""
    return f"{capital(state.who)} has no {pile.title()} {LANGUAGE.titled(kind)}."


def _move_chip(source: str, target: str, play: Game, kind: str) -> None:
    state = play.state
    text = f"Which of {state.who}'s {source.title()} chips?"
    id = choose_chip(play, state.of_kind(state.pile(source), kind), text, f"{source} to {target}")
    with moving_chips(play):
        shift(state, id, source, target)


for _text, _source, _target, _help in (
    ("exhaust an active {kind}", "active", "exhausted", "The chip's strength goes with it."),
    ("return an active {kind}", "active", "bag", "It goes back to the bag, and its strength with it."),
    ("return an exhausted {kind}", "exhausted", "bag", "It goes back to the bag."),
):
    _add = LANGUAGE.add_effect(_text, MOVE, _help, unless=partial(lacks, _source))
    _add(partial(_move_chip, _source, _target))


@LANGUAGE.add_effect(
    "return a madness chip",
    MOVE,
    "The last on its track goes back; just drawn, it costs nothing.",
    unless=lambda state: "" if state.madness else f"{capital(state.who)}'s Madness track is empty.",
)
def return_madness(play: Game) -> None:
    state, id = play.state, play.state.madness[-1]
    if state.battle and state.focus == id:
        state.battle.threat = 0
    with moving_chips(play):
        shift(state, id, "madness", "bag")


def refresh(play: Game, reason: Reason = NO_REASON) -> None:
    state = play.state
    shift_all(state, "madness", "bag")
    shift_all(state, "exhausted", "bag")
    order = f"Return {state.who}'s Madness and Exhausted chips to {state.its} bag."
    news = f"{capital(state.who)} refreshes: {state.its} Madness and Exhausted chips return to the bag."
    tell_chips(play, order, news, reason)
    if state.battle:
        fire(play, REFRESHES)


def _nothing_to_refresh(state: Wonderland) -> str:
    return "" if state.madness or state.exhausted else f"{capital(state.who)} has no chip to refresh."


_help = "Its Madness and Exhausted chips return to the bag."
LANGUAGE.add_effect("refresh its bag", MOVE, _help, unless=_nothing_to_refresh)(refresh)
