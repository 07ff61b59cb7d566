"""Asking about the player's side only when a line is about to read it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from rival.engine.cards.entries import Ask
from rival.engine.cards.terms import Clause, Fact
from rival.engine.prompts import Amount, Number
from rival.engine.state import Step
from rival.engine.words import capital
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.state import MOST, Game, Wonderland, WonderlandStep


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
    return any(LANGUAGE.facts[name].ask for name in LANGUAGE.facts_read(condition))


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
            note = f"{capital(state.who)} has {len(state.of_kind(state.active, 'creature'))}."
            text = "How many Active Creatures do YOU have?"
            creatures = play.ask(Amount("you.creatures", text, note=note, unit="Creatures", whose="you"))
            state.fight.your_creatures = int(creatures)
        elif self.fact == "your vp":
            you.vp = play.ask(Number("you.vp", "How many VP do YOU have?", note=note, high=MOST, whose="you"))
            you.vp_confirmed = True
        else:
            text = "How many Shards do YOU have?"
            you.shards = int(play.ask(Amount("you.shards", text, note=note, unit="Shards", whose="you")))
