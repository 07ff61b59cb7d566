"""Overcoming an Adversity. The procedure is house."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rival.engine.cards.entries import Ask, Effect, written
from rival.engine.cards.running import CardStep, question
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
from rival.games.wendake.cards.vocabulary import LANGUAGE, MAY_FALL_SHORT, PICKED, in_full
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
            if holds(state, threat, remedy.needs):
                value = str(threat.slot) if number == 1 else f"{threat.slot} remedy {number}"
                asks = [need for need in remedy.needs if isinstance(need, Ask)]
                found.append(
                    Way(
                        threat,
                        value,
                        still_to_pay(state, threat, remedy),
                        asks,
                        is_met(state, threat, remedy),
                    )
                )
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
    return {
        clause.fact.name
        for remedy in card.remedies
        for need in remedy.needs
        if isinstance(need, str)
        for clause in LANGUAGE.condition(need)
    }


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
    how = wording.remedy(card) if rewarded else wording.effects(card.or_remedy)
    play.say(f"You overcome {card.name}.", Reason("remedy", f"Its remedy: {how}", card.source))
    steps: list[WendakeStep] = [*doing(card, cost, _paying(card))]
    steps += doing(card, reward, Reason("remedy", f"It is the reward for overcoming {card.name}."))
    if cost and isinstance(first := cost[0], str) and PICKED in LANGUAGE.effect(first).template.traits:
        pay = PickCost(phrase=first, threat=threat, place=state.threats.index(threat), later=len(steps) - 1)
        steps[0] = pay.because(_paying(card), card.name)
    discard(play, threat, Reason("remedy"))
    state.overcome += 1
    play.then(*steps)


class PickCost(WendakeStep, CardStep, tag="adversity.pay"):
    """A remedy's first cost, where the player picks what to give. Cancelling puts the card back in play."""

    phrase: str
    threat: Threat
    place: int
    """Where it stood among the Adversities in play, oldest first."""
    later: int
    """The steps after this one that belong to the remedy."""

    def run(self, play: Game) -> None:
        state, phrase, card = play.state, LANGUAGE.effect(self.phrase), self.threat.card
        slot_free = self.threat.slot <= state.rules.slots and not state.threat_in(self.threat.slot)
        assert phrase.template.apply
        try:
            with acting_for(play, self):
                optional = slot_free and card in state.adversity_deck.discards
                phrase.template.apply(play, *phrase.values(state), optional=optional)
        except Cancelled:
            del state.agenda[len(state.agenda) - self.later :]
            play.say(f"{decks.adversity(state, card).name} stays in play after all.", Reason("remedy"))
            with ordering(play, Reason("remedy")):
                state.adversity_deck.discards.remove(card)
                state.threats.insert(self.place, self.threat)
            state.overcome = max(0, state.overcome - 1)


def _option(state: Wendake, way: Way) -> Option:
    card = decks.adversity(state, way.threat.card)
    reward = as_it_stands(state, way.threat, card.reward) if way.rewarded else []
    note = display.bargain(way.asks, way.cost, reward)
    if way.value.isdigit():
        return Option(way.value, card.name, way.value, note)
    return Option(
        way.value,
        f"{card.name}, the other way",
        "" if way.rewarded else _SECOND_KEYS[way.threat.slot - 1],
        note,
    )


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
            checks = [question("adversity.needs", card.name, need, "yes") for need in way.asks]
            checks += [_borne(card, line) for line in cost if _may_fall_short(line)]
            if all(map(play.ask, checks)):
                overcome(play, way.threat, cost, way.rewarded)
            else:
                play.say(f"{card.name} stays in play.", Reason("remedy", source=card.source))


def _may_fall_short(line: Effect) -> bool:
    return isinstance(line, str) and MAY_FALL_SHORT in LANGUAGE.effect(line).template.traits


def _borne(card: Adversity, line: Effect) -> Confirm:
    text = f"{card.name}: can you {LANGUAGE.wording.effect(line)}, in full?"
    return Confirm("adversity.needs", text, default="yes", subject=str(line))
