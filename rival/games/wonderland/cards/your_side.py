"""Asking about the player's side only while a card reads it. Once told, the app keeps count."""

from collections.abc import Iterable
from functools import lru_cache

from rival.engine.cards.entries import Ask, Say
from rival.engine.prompts import Amount, Number
from rival.games.wonderland.cards.models import Ability, Tactic
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import chip
from rival.games.wonderland.state import CHIP_PILES, MOST, Game, Wonderland, WonderlandStep

CardLine = str | Ask | Say
_ASKED_FOR = frozenset(("your units", "your vp", "your shards"))


@lru_cache(4096)
def facts_read(phrase: str) -> frozenset[str]:
    return frozenset(LANGUAGE.facts_read(phrase))


def ability_lines(abilities: Iterable[Ability] | None) -> list[CardLine]:
    return [line for each in abilities or () for line in (each.when, *each.only_if, *each.do)]


def tactic_lines(tactic: Tactic | None) -> list[CardLine]:
    if tactic is None:
        return []
    own = (*(tactic.halt or ()), *(tactic.on_reveal or ()), *(tactic.restrategize or ()))
    return [*own, *ability_lines(tactic.ongoing)]


def lines_in_play(state: Wonderland) -> list[CardLine]:
    """Those of the Rival card, the Active card, and the cards behind the Rival's chips and figures."""
    rival = state.rival_card
    allies = {chip(id).ally: None for pile in CHIP_PILES for id in state.pile(pile)}
    cards = [*map(state.ally, filter(None, allies)), *map(state.wonderlandian, state.wonderlandians)]
    lines = tactic_lines(state.tactic)
    for abilities in (rival.abilities, rival.forged_power, *(card.abilities for card in cards if card)):
        lines += ability_lines(abilities)
    return lines


def triggers_in_play(state: Wonderland, outgoing: str = "") -> set[str]:
    """With the moments that free-text lines name, and the lines of a Tactics card that has just turned."""
    card = None if outgoing in state.deck.active else state.card_with(outgoing)
    lines = (*lines_in_play(state), *tactic_lines(card.tactic_in(state.cards) if card else None))
    phrases = {line.at if isinstance(line, Ask) else line for line in lines}
    return {phrase for phrase in phrases if isinstance(phrase, str) and LANGUAGE.is_trigger(phrase)}


def is_known(state: Wonderland, fact: str) -> bool:
    if fact == "your units":
        return state.fight.your_units is not None or state.fight.you in ("bust", "absent")
    if fact == "your vp":
        return state.you.vp_confirmed
    return fact != "your shards" or state.you.shards is not None


def questions_for(state: Wonderland, lines: Iterable[CardLine]) -> list[WonderlandStep]:
    """The steps that ask for whatever these lines read and the app does not know."""
    read = {fact for line in lines if isinstance(line, str) for fact in facts_read(line) & _ASKED_FOR}
    return [AskYourSide(fact=fact) for fact in sorted(read) if not is_known(state, fact)]


class AskYourSide(WonderlandStep, tag="you.ask"):
    fact: str

    def run(self, play: Game) -> None:
        state, you = play.state, play.state.you
        if is_known(state, self.fact):
            return
        note = f"One of {state.who}'s cards reads this. The app keeps count from here."
        if self.fact == "your units":
            text = "How many units do you have in this battle?"
            units = play.ask(Amount("you.units", text, note=note, low=1, unit="units", whose="you"))
            state.fight.your_units = int(units)
        elif self.fact == "your vp":
            text = "How many VP do you have?"
            you.vp = play.ask(Number("you.vp", text, (), str(you.vp), note, high=MOST, whose="you"))
            you.vp_confirmed = True
        else:
            text = "How many Shards do you have?"
            you.shards = int(play.ask(Amount("you.shards", text, note=note, unit="Shards", whose="you")))
