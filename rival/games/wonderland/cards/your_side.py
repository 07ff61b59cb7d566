"""Asking about the player's side only while a card reads it. Once told, the app keeps count."""

from collections.abc import Iterable
from functools import lru_cache

from rival.engine.cards.entries import Ask, Cards, Entry, Say
from rival.engine.prompts import Amount, Number
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.models import Ability, Ally, Rival, Tactic, Wonderlandian
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import chip
from rival.games.wonderland.state import CHIP_PILES, MOST, Game, Wonderland, WonderlandStep

CardLine = str | Ask | Say
_ASKED_FOR = frozenset(("your units", "your vp", "your shards"))
_ABOUT_YOUR_CHIP = (on.YOU_DRAW, on.SAME_KIND, on.YOU_LOSE_UNIT, on.YOU_LOSE_TO_MADNESS)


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


def _lines_of(card: Entry | None) -> list[CardLine]:
    if isinstance(card, Rival):
        return ability_lines(card.abilities) + ability_lines(card.forged_power)
    if isinstance(card, Ally | Wonderlandian):
        return ability_lines(card.abilities)
    return tactic_lines(card) if isinstance(card, Tactic) else []


def lines_in_play(state: Wonderland) -> list[CardLine]:
    """Those of the Rival card, the Active card, and the cards behind the Rival's chips and figures."""
    allies = {chip(id).ally: None for pile in CHIP_PILES for id in state.pile(pile)}
    cards = [*map(state.ally, filter(None, allies)), *map(state.wonderlandian, state.wonderlandians)]
    return [line for card in (state.tactic, state.rival_card, *cards) for line in _lines_of(card)]


def triggers_for_your_chip(state: Wonderland, outgoing: str = "") -> set[str]:
    """Of the cards in play, with the lines of a Tactics card that has just turned."""
    turned = None if outgoing in state.deck.active else state.tactic_of(outgoing)
    only_tactics = state.cards.derived(_only_tactics_watch_you)
    lines = tactic_lines(state.tactic) if only_tactics else lines_in_play(state)
    return _watching_you([*lines, *tactic_lines(turned)])


def _only_tactics_watch_you(cards: Cards) -> bool:
    return not any(_watching_you(_lines_of(card)) for card in cards if not isinstance(card, Tactic))


def _watching_you(lines: Iterable[CardLine]) -> set[str]:
    """The moments that free-text lines name count too."""
    phrases = (line.at if isinstance(line, Ask) else line for line in lines)
    triggers = (phrase for phrase in phrases if isinstance(phrase, str) and LANGUAGE.is_trigger(phrase))
    return {phrase for phrase in triggers if LANGUAGE.trigger(phrase).template.text in _ABOUT_YOUR_CHIP}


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
