"""Overcoming an Adversity. The procedure is house."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rival.engine.cards.entries import Ask, Say
from rival.engine.cards.running import CardStep, explained, question
from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.games.wendake.cards import display, wording
from rival.games.wendake.cards.abilities import as_it_stands, doing, holds
from rival.games.wendake.cards.models import Adversity
from rival.games.wendake.cards.vocabulary import LANGUAGE, PICKED_COSTS
from rival.games.wendake.components import ACTIONS
from rival.games.wendake.rules import decks
from rival.games.wendake.rules.cancelling import Cancelled
from rival.games.wendake.state import Game, Threat, Wendake, WendakeStep
from rival.games.wendake.table import ordering

_OF_THIS_YEAR = {"order turn", "leather traded", *(f"{action} actions" for action in ACTIONS)}
_SECOND_KEYS = "abcde"


class Way(NamedTuple):
    """A way to overcome an Adversity, with its cost as it stands now."""

    threat: Threat
    cost: Sequence[str | Say]
    second: bool = False


def payable(state: Wendake, lines: Iterable[str | Say]) -> bool:
    return not any(LANGUAGE.obstacle(state, line) for line in lines)


def ways(state: Wendake) -> list[Way]:
    """Those that are open now, as far as the app can tell."""
    found = []
    for threat in sorted(state.threats, key=lambda threat: threat.slot):
        card = decks.adversity(state, threat.card)
        if (card.needs or card.remedy) and holds(state, threat, card.needs):
            found.append(Way(threat, as_it_stands(state, threat, card.remedy)))
        if card.or_remedy:
            found.append(Way(threat, as_it_stands(state, threat, card.or_remedy), second=True))
    return [way for way in found if payable(state, way.cost)]


def is_met(state: Wendake, threat: Threat) -> bool:
    """It has conditions that the app can see, and they hold."""
    needs = decks.adversity(state, threat.card).needs
    return any(isinstance(need, str) for need in needs) and holds(state, threat, needs)


def is_free(state: Wendake, threat: Threat) -> bool:
    """It is met, and there is nothing to pay or to ask."""
    card = decks.adversity(state, threat.card)
    return is_met(state, threat) and not card.remedy and not any(isinstance(need, Ask) for need in card.needs)


def facts_needed(card: Adversity) -> set[str]:
    return {
        clause.fact.name
        for need in card.needs
        if isinstance(need, str)
        for clause in LANGUAGE.condition(need)
    }


def lapses(card: Adversity) -> bool:
    """Its conditions count things that start again each year."""
    return not _OF_THIS_YEAR.isdisjoint(facts_needed(card))


def discard(play: Game, threat: Threat, reason: Reason) -> None:
    with ordering(play, reason):
        play.state.threats.remove(threat)
        play.state.adversity_deck.discards.append(threat.card)


def _paying(card: Adversity) -> Reason:
    return Reason("remedy", f"It is the remedy for {card.name}.", card.source)


def overcome(play: Game, threat: Threat, cost: Sequence[str | Say] = (), second: bool = False) -> None:
    state = play.state
    card = decks.adversity(state, threat.card)
    reward = [] if second else as_it_stands(state, threat, card.reward)
    how = wording.effects(card.or_remedy) if second else wording.remedy(card)
    play.say(f"You overcome {card.name}.", Reason("remedy", f"Its remedy: {how}", card.source))
    steps: list[WendakeStep] = [*doing(card, cost, _paying(card))]
    steps += doing(card, reward, Reason("remedy", f"It is the reward for overcoming {card.name}."))
    if cost and isinstance(first := cost[0], str) and LANGUAGE.effect(first).template.text in PICKED_COSTS:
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
            with explained(play, self.reason):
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
    card, slot = decks.adversity(state, way.threat.card), way.threat.slot
    if way.second:
        return Option(
            f"{slot} or", f"{card.name}, the other way", _SECOND_KEYS[slot - 1], wording.effects(way.cost)
        )
    return Option(
        str(slot),
        card.name,
        str(slot),
        display.bargain(card, way.cost, as_it_stands(state, way.threat, card.reward)),
    )


class Overcome(WendakeStep, tag="adversity.overcome"):
    def run(self, play: Game) -> None:
        state = play.state
        offered = {_option(state, way): way for way in ways(state)}
        if not offered:
            return
        met = (
            option.value for option, way in offered.items() if not way.second and is_met(state, way.threat)
        )
        choices = [*offered, Option("none", "Not now", "n")]
        answer = play.ask(Choice("adversity.remedy", "Which remedy do you meet?", choices, next(met, None)))
        if way := next((way for option, way in offered.items() if option.value == answer), None):
            card = decks.adversity(state, way.threat.card)
            asks = [need for need in card.needs if isinstance(need, Ask) and not way.second]
            if all(play.ask(question("adversity.needs", "", need, "yes")) for need in asks):
                overcome(play, way.threat, way.cost, way.second)
            else:
                play.say(f"{card.name} stays in play.", Reason("remedy", source=card.source))
