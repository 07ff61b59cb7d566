"""Asking about the player's side only when a line is about to read it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from rival.engine.cards.entries import Ask, Cards, Entry, Say, leaves
from rival.engine.cards.terms import Clause, Fact
from rival.engine.prompts import Amount, Number
from rival.engine.state import Step
from rival.engine.words import capital, count
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.models import Ability, Ally, Rival, Tactic, Wonderlandian
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import chip
from rival.games.wonderland.state import CHIP_PILES, MOST, Game, Wonderland, WonderlandStep

CardLine = str | Ask | Say


@lru_cache(4096)
def facts_read(phrase: str) -> frozenset[str]:
    return frozenset(LANGUAGE.facts_read(phrase))


def ability_lines(abilities: Iterable[Ability] | None) -> list[CardLine]:
    return [line for each in abilities or () for line in (each.when, *each.only_if, *leaves(each.do))]


def tactic_lines(tactic: Tactic | None) -> list[CardLine]:
    if tactic is None:
        return []
    own = (*(tactic.halt or ()), *leaves(tactic.on_reveal or ()), *(tactic.restrategize or ()))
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


def triggers_for_your_chip(state: Wonderland) -> set[str]:
    """Of the cards in play."""
    only_tactics = state.cards.derived(_only_tactics_watch_you)
    return _watching_you(tactic_lines(state.tactic) if only_tactics else lines_in_play(state))


def _only_tactics_watch_you(cards: Cards) -> bool:
    return not any(_watching_you(_lines_of(card)) for card in cards if not isinstance(card, Tactic))


def _watching_you(lines: Iterable[CardLine]) -> set[str]:
    """The moments that free-text lines name count too."""
    phrases = (line.at if isinstance(line, Ask) else line for line in lines)
    triggers = (phrase for phrase in phrases if isinstance(phrase, str) and LANGUAGE.is_trigger(phrase))
    return {phrase for phrase in triggers if on.YOUR_CHIP in LANGUAGE.trigger(phrase).template.traits}


def _is_known(state: Wonderland, fact: str) -> bool:
    battle, out = state.fight, state.fight.you in ("bust", "absent")
    if fact == "your units":
        return out or battle.your_units is not None
    if fact == "your active creatures":
        return out or battle.your_creatures is not None
    return state.you.vp_confirmed if fact == "your vp" else state.you.shards is not None


def asking(fact: str) -> Callable[[Wonderland], Step | None]:
    return lambda state: None if _is_known(state, fact) else AskYourSide(fact=fact)


def questions_about(state: Wonderland, *facts: object) -> list[Step]:
    """The steps that ask for those of these facts that the app does not know."""
    return [step for fact in facts if isinstance(fact, Fact) and fact.ask and (step := fact.ask(state))]


def is_unknown(state: Wonderland, clause: Clause) -> bool:
    return bool(questions_about(state, clause.fact, clause.value))


def questions_for(state: Wonderland, conditions: Iterable[str | Ask]) -> list[Step]:
    """The questions that could settle a condition: none, if what the app knows already rules it out."""
    for line in conditions:
        if isinstance(line, str) and _reads_your_side(line):
            clauses = LANGUAGE.condition(line)
            unknown = [clause for clause in clauses if is_unknown(state, clause)]
            if unknown and all(clause.holds(state) for clause in clauses if clause not in unknown):
                return questions_about(state, unknown[0].fact, unknown[0].value)
    return []


@lru_cache(4096)
def _reads_your_side(condition: str) -> bool:
    return any(LANGUAGE.facts[name].ask for name in facts_read(condition))


class AskYourSide(WonderlandStep, tag="you.ask"):
    fact: str

    def run(self, play: Game) -> None:
        state, you = play.state, play.state.you
        if _is_known(state, self.fact):
            return
        note = f"One of {state.who}'s cards reads this."
        if self.fact == "your units":
            text = "How many units do YOU have in this battle?"
            units = play.ask(Amount("you.units", text, note=note, low=1, unit="units", whose="you"))
            state.fight.your_units = int(units)
        elif self.fact == "your active creatures":
            note = (
                f"{capital(state.who)} has {count(len(state.of_kind(state.active, 'creature')), 'Creature')}."
            )
            text = "How many Active Creatures do YOU have?"
            creatures = play.ask(Amount("you.creatures", text, note=note, unit="Creatures", whose="you"))
            state.fight.your_creatures = int(creatures)
        elif self.fact == "your vp":
            you.vp = play.ask(Number("you.vp", "How many VP do YOU have?", note=note, high=MOST, whose="you"))
            you.vp_confirmed = True
        else:
            text = "How many Shards do YOU have?"
            you.shards = int(play.ask(Amount("you.shards", text, note=note, unit="Shards", whose="you")))
