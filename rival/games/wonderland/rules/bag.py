"""The chips that the Rival gains, and the refreshing of its bag."""

from collections.abc import Sequence

from rival.engine.prompts import Choice
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital
from rival.games.wonderland.answers import chip_option
from rival.games.wonderland.cards.learning import unknown_chips
from rival.games.wonderland.cards.vocabulary import REFRESHES, WILD
from rival.games.wonderland.components import chip
from rival.games.wonderland.rules.chips import new_chip, shift, shift_all
from rival.games.wonderland.rules.tactics import card_ally
from rival.games.wonderland.rules.timing import fire
from rival.games.wonderland.state import MOST_CHIPS, Game
from rival.games.wonderland.table import change, moving_chips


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


def gain_artifacts(play: Game, amount: int, reason: Reason = NO_REASON, cause: str = "") -> None:
    with moving_chips(play, reason, cause):
        for id in play.state.spare[:amount]:
            shift(play.state, id, "spare", "bag")


def gain_madness(play: Game, amount: int, reason: Reason = NO_REASON, cause: str = "") -> None:
    added = add_chips(play, "madness", amount, reason, cause)
    if added and play.state.scenario == "cabbages":
        change(play, "quests", added, Reason("scenario.cabbages-rival"), "the Madness added")


def refresh(play: Game, reason: Reason = NO_REASON, because: str = "") -> None:
    state, start = play.state, because and f"{capital(because)}: "
    shift_all(state, "madness", "bag")
    shift_all(state, "exhausted", "bag")
    chips = "Madness and Exhausted chips"
    if state.by_hand("bag"):
        play.order(f"{start}Return {state.who}'s {chips} to {state.its} bag.", reason)
    else:
        play.say(capital(f"{start}{state.who} returns {state.its} {chips} to the bag."), reason)
    if state.battle:
        fire(play, REFRESHES)
