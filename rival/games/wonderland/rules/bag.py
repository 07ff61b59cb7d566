"""The Rival's chips: gaining them, and moving them between the bag and its tracks."""

from collections.abc import Sequence
from functools import partial

from rival.engine.prompts import Choice
from rival.engine.reason import NO_REASON, Reason
from rival.games.wonderland.answers import chip_option
from rival.games.wonderland.cards.abilities import fire
from rival.games.wonderland.cards.learning import unknown_chips
from rival.games.wonderland.cards.vocabulary import GAIN, LANGUAGE, MOVE, REFRESHES, SHARDS, WILD
from rival.games.wonderland.components import chip, on_track
from rival.games.wonderland.rules.exceptions import change
from rival.games.wonderland.rules.tactics import card_ally
from rival.games.wonderland.state import CHIP_PILES, MOST_CHIPS, Game, Wonderland
from rival.games.wonderland.table import moving_chips


def new_chip(state: Wonderland, name: str, pile: str) -> str:
    """Take a chip from the supply. It gets the lowest free id, so that equal games have equal ids."""
    held = {id for name in CHIP_PILES for id in state.pile(name)}
    id = next(id for number in range(1, len(held) + 2) if (id := f"{name}#{number}") not in held)
    state.chips += 1
    _put(state, id, pile)
    return id


def _put(state: Wonderland, id: str, pile: str) -> None:
    state.pile(pile).append(id)
    if pile in ("bag", "spare"):
        state.pile(pile).sort()


def shift(state: Wonderland, id: str, source: str, target: str | None) -> None:
    """Move a chip, or with no target return it to the supply. An Active chip takes its strength along."""
    state.pile(source).remove(id)
    if target:
        _put(state, id, target)
    else:
        state.chips -= 1
    if source == "active" and (battle := state.battle):
        adds = battle.played.pop(id, 0)
        if not battle.outcome:
            battle.strength = on_track(battle.strength - adds)


def shift_all(state: Wonderland, source: str, target: str) -> None:
    for id in list(state.pile(source)):
        shift(state, id, source, target)


def tell_chips(play: Game, order: str, news: str, reason: Reason) -> None:
    if play.state.by_hand("bag"):
        play.order(order, reason)
    else:
        play.say(news, reason)


def add_chips(play: Game, name: str, number: int, reason: Reason = NO_REASON) -> int:
    number = min(number, MOST_CHIPS - play.state.chips)
    if number <= 0:
        play.say(f"The Rival has {MOST_CHIPS} chips, the most that the app keeps.")
    with moving_chips(play, reason):
        return len([new_chip(play.state, name, "bag") for _ in range(number)])


def refresh(play: Game, reason: Reason = NO_REASON) -> None:
    shift_all(play.state, "madness", "bag")
    shift_all(play.state, "exhausted", "bag")
    order = "Return the Rival's Madness and Exhausted chips to its bag."
    tell_chips(play, order, "Its Madness and Exhausted chips return to the bag.", reason)
    if play.state.battle:
        fire(play, REFRESHES)


def exhaust_active(play: Game, reason: Reason) -> None:
    if play.state.active and play.state.by_hand("bag"):
        play.order("Exhaust the Rival's Active chips.", reason)
    shift_all(play.state, "active", "exhausted")


def choose_chip(play: Game, ids: Sequence[str], text: str, subject: str) -> str:
    """One of these chips. The player decides where they differ."""
    by_name = {chip(id).name: id for id in ids}
    if len(by_name) == 1:
        return ids[-1]
    options = [chip_option(play.state, name) for name in sorted(by_name)]
    return by_name[play.ask(Choice("golden.chip", text, options, subject=subject))]


def of_kind(ids: Sequence[str], kind: str) -> list[str]:
    return [id for id in ids if chip(id).is_a(kind)]


def _gain_ally(grade: str, play: Game, ally: str) -> None:
    name = f"{grade} {card_ally(play).lower() if ally == WILD else ally}"
    for learned in unknown_chips(play, [name]):
        play.learn(learned)
    add_chips(play, name, 1, Reason("tactics.ally" if ally == WILD else ""))


_WILD_HELP = "A wild ally is the one on the Active card."
LANGUAGE.add_effect("gain a weak {ally}", GAIN, _WILD_HELP)(partial(_gain_ally, "weak"))
LANGUAGE.add_effect("gain a strong {ally}", GAIN, _WILD_HELP)(partial(_gain_ally, "strong"))


@LANGUAGE.add_effect("gain {n} forge chip(s)", GAIN, "From the supply into its bag.")
def gain_forge_chips(play: Game, amount: int) -> None:
    add_chips(play, "forge", amount)


@LANGUAGE.add_effect("gain {n} artifact(s)", GAIN, "Spare Artifacts join its bag, while it has any.")
def gain_artifacts(play: Game, amount: int, reason: Reason = NO_REASON) -> None:
    if not play.state.spare:
        play.say("The Rival has no spare Artifact left.", reason)
    with moving_chips(play, reason):
        for id in play.state.spare[:amount]:
            shift(play.state, id, "spare", "bag")


@LANGUAGE.add_effect("gain {n} madness", SHARDS, "Single Madness chips join its bag.")
def gain_madness(play: Game, amount: int, reason: Reason = NO_REASON) -> None:
    added = add_chips(play, "madness", amount, reason)
    if added and play.state.scenario == "cabbages":
        change(play, "quests", added, Reason("scenario.cabbages-rival", "One for each Madness chip added."))


@LANGUAGE.add_effect("discard {n} madness", SHARDS, "Single Madness chips leave: from the bag first.")
def discard_madness(play: Game, amount: int) -> None:
    state = play.state
    piles = ("bag", "madness", "exhausted")
    singles = [(id, pile) for pile in piles for id in state.pile(pile) if chip(id).name == "madness"]
    for id, pile in singles[:amount]:
        with moving_chips(play, Reason("tea.discard-madness")):
            shift(state, id, pile, None)
    if not singles:
        play.say("The Rival has no single Madness chip to discard.", Reason("tea.discard-madness"))


@LANGUAGE.add_effect("gain {n} poison", SHARDS, "Poison chips join its bag.")
def gain_poison(play: Game, amount: int) -> None:
    add_chips(play, "poison", amount, Reason("battle.poison"))


def _move_chip(source: str, target: str, play: Game, kind: str) -> None:
    state = play.state
    if not (ids := of_kind(state.pile(source), kind)):
        return play.say(f"The Rival has no {source.title()} {LANGUAGE.word(kind)}.")
    id = choose_chip(play, ids, f"Which of the Rival's {source.title()} chips?", f"{source} to {target}")
    before = state.fight.strength
    with moving_chips(play):
        shift(state, id, source, target)
    if state.fight.strength != before:
        play.say(f"Its strength is now {state.fight.strength}.", Reason("battle.chip-leaves"))
    return None


for _text, _source, _target, _help in (
    ("exhaust an active {kind}", "active", "exhausted", "The chip's strength goes with it."),
    ("return an active {kind}", "active", "bag", "It goes back to the bag, and its strength with it."),
    ("return an exhausted {kind}", "exhausted", "bag", "It goes back to the bag."),
):
    LANGUAGE.add_effect(_text, MOVE, _help)(partial(_move_chip, _source, _target))


@LANGUAGE.add_effect(
    "return a madness chip", MOVE, "The last on its track goes back; just drawn, it costs nothing."
)
def return_madness(play: Game) -> None:
    state = play.state
    if not state.madness:
        return play.say("The Rival's Madness track is empty.")
    id = state.madness[-1]
    if state.battle and state.focus == id:
        state.battle.threat = 0
    with moving_chips(play):
        return shift(state, id, "madness", "bag")


LANGUAGE.add_effect("refresh its bag", MOVE, "Its Madness and Exhausted chips return to the bag.")(refresh)
