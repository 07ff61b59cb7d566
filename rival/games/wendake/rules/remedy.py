"""Overcoming an Adversity. The procedure is house."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rival.engine.cards.entries import Ask, Effect, written
from rival.engine.cards.running import question
from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.reason import Reason
from rival.games.wendake.cards import display, wording
from rival.games.wendake.cards.abilities import (
    acting_for,
    as_it_stands,
    doing,
    holds,
    is_free,
    is_met,
    still_to_pay,
)
from rival.games.wendake.cards.models import Adversity
from rival.games.wendake.cards.vocabulary import LANGUAGE, MAY_FALL_SHORT, PICKED, has_trait, in_full
from rival.games.wendake.rules import decks
from rival.games.wendake.rules.cancelling import Cancelled
from rival.games.wendake.state import Game, Threat, Wendake, WendakeStep
from rival.games.wendake.table import ordering

_SECOND_KEYS = "abcde"


class Way(NamedTuple):
    """A way to overcome an Adversity, with its cost as it stands now."""

    threat: Threat
    value: str
    cost: Sequence[Effect] = ()
    asks: Sequence[Ask] = ()
    met: bool = False
    """It has conditions that the app can see, and they hold."""
    rewarded: bool = True


def payable(state: Wendake, lines: Iterable[Effect]) -> bool:
    return not any(LANGUAGE.obstacle(state, line) for line in lines)


def ways(state: Wendake) -> list[Way]:
    """Those that are open now, as far as the app can tell. A second way out is never free."""
    found = []
    for threat in sorted(state.threats, key=lambda threat: threat.slot):
        card = decks.adversity(state, threat.card)
        for number, remedy in enumerate(card.remedies, 1):
            if holds(state, threat, remedy.checks):
                value = str(threat.slot) if number == 1 else f"{threat.slot} remedy {number}"
                cost = still_to_pay(state, threat, remedy)
                found.append(Way(threat, value, cost, remedy.asks, is_met(state, threat, remedy)))
        if cost := as_it_stands(state, threat, card.or_remedy, priced=True):
            found.append(Way(threat, f"{threat.slot} or", cost, rewarded=False))
    return [way for way in found if payable(state, way.cost)]


def take_free(play: Game) -> bool:
    """Overcome one Adversity whose remedy is met and costs nothing, if there is one."""
    threat = next((threat for threat in play.state.threats if is_free(play.state, threat)), None)
    if threat:
        overcome(play, threat)
    return threat is not None


def facts_needed(card: Adversity) -> set[str]:
    return {name for remedy in card.remedies for need in remedy.checks for name in LANGUAGE.facts_read(need)}


def discard(play: Game, threat: Threat, reason: Reason) -> None:
    with ordering(play, reason):
        play.state.threats.remove(threat)
        play.state.adversity_deck.discards.append(threat.card)


def _paying(card: Adversity) -> Reason:
    return Reason("remedy", f"It is the remedy for {card.name}.", card.source)


def overcome(play: Game, threat: Threat, cost: Sequence[Effect] = (), rewarded: bool = True) -> None:
    state = play.state
    card = decks.adversity(state, threat.card)
    reward = as_it_stands(state, threat, card.reward) if rewarded else []
    how = wording.text(card, "remedy") if rewarded else wording.effects(card.or_remedy)
    play.say(f"You overcome {card.name}.", Reason("remedy", f"Its remedy: {how}", card.source))
    discard(play, threat, Reason("remedy"))
    state.overcome += 1
    play.then(*doing(card, cost, _paying(card)))
    play.then(*doing(card, reward, Reason("remedy", f"It is the reward for overcoming {card.name}.")))


def _option(state: Wendake, way: Way) -> Option:
    card = decks.adversity(state, way.threat.card)
    reward = as_it_stands(state, way.threat, card.reward) if way.rewarded else []
    note = display.bargain(way.asks, way.cost, reward)
    if way.value.isdigit():
        return Option(way.value, card.name, way.value, note)
    key = "" if way.rewarded else _SECOND_KEYS[way.threat.slot - 1]
    return Option(way.value, f"{card.name}, the other way", key, note)


class Overcome(WendakeStep, tag="adversity.overcome"):
    def run(self, play: Game) -> None:
        state = play.state
        offered = {way.value: way for way in ways(state)}
        if not offered:
            return
        which = Choice(
            "adversity.remedy",
            "Which remedy do you meet?",
            [*(_option(state, way) for way in offered.values()), Option("none", "Not now", "n")],
            next((value for value, way in offered.items() if way.met), None),
            subject="; ".join(
                f"{value} {way.threat.card} {written(way.cost)}" for value, way in offered.items()
            ),
        )
        if way := offered.get(play.ask(which)):
            card, cost = decks.adversity(state, way.threat.card), [in_full(line) for line in way.cost]
            try:
                overcome(play, way.threat, _agree(play, card, way.asks, cost), way.rewarded)
            except Cancelled:
                play.say(f"{card.name} stays in play.", Reason("remedy", source=card.source))


def _agree(play: Game, card: Adversity, asks: Iterable[Ask], cost: list[Effect]) -> list[Effect]:
    """Ask all that may yet cancel a remedy. A first cost that is picked is paid here: gives the rest."""
    checks = [question("adversity.needs", card.name, need, "yes") for need in asks]
    checks += [_borne(card, line) for line in cost if has_trait(line, MAY_FALL_SHORT)]
    if not all(map(play.ask, checks)):
        raise Cancelled
    if not cost or not has_trait(cost[0], PICKED):
        return cost
    phrase = LANGUAGE.effect(str(cost[0]))
    assert phrase.template.apply
    with acting_for(play, card.name, _paying(card)):
        phrase.template.apply(play, *phrase.values(play.state), optional=True)
    return cost[1:]


def _borne(card: Adversity, line: Effect) -> Confirm:
    text = f"{card.name}: can you {LANGUAGE.wording.effect(line)}, in full?"
    return Confirm("adversity.needs", text, default="yes", subject=str(line))
