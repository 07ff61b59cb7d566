"""Why the Rival halts or draws on, in the numbers that are on the screen."""

from collections.abc import Sequence

from rival.engine.cards.entries import Ask
from rival.engine.cards.terms import Clause, Fact, Value
from rival.engine.cards.wording import Subject
from rival.engine.lines import Check
from rival.engine.words import listing
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import is_unknown
from rival.games.wonderland.state import Wonderland


def _measure(state: Wonderland, fact: Fact[Wonderland]) -> Fact[Wonderland]:
    """A lead is over the higher of two strengths, so it is told as the lead over that one."""
    if fact.name != "lead":
        return fact
    return LANGUAGE.facts["lead over you" if state.fight.yours >= state.local_resistance else "margin"]


def _values(clauses: Sequence[Clause], state: Wonderland) -> list[tuple[Fact[Wonderland], Value]]:
    sides = (side for clause in clauses for side in (clause.fact, clause.value) if isinstance(side, Fact))
    return [(fact, fact.read(state)) for fact in dict.fromkeys(_measure(state, side) for side in sides)]


def _standing(clauses: Sequence[Clause], state: Wonderland) -> str:
    return listing(LANGUAGE.wording.standing(_values(clauses, state), Subject(state.it, state.its)))


def halt_clauses(line: str, state: Wonderland) -> list[str]:
    first, *rest = LANGUAGE.wording.clauses(line, Subject(state.it, state.its))
    return [f"Halts when {first}", *(f"and {clause}" for clause in rest)]


def halt_checks(line: str, state: Wonderland) -> list[Check]:
    """Each clause, with what it read."""
    return [
        Check(f"{text} (not asked)", False)
        if is_unknown(state, clause)
        else Check(f"{text} ({_standing([clause], state)})", clause.holds(state))
        for clause, text in zip(LANGUAGE.condition(line), halt_clauses(line, state), strict=True)
    ]


def why_halts(line: str, state: Wonderland) -> str:
    return _standing(LANGUAGE.condition(line), state)


def why_draws(halts: Sequence[str | Ask], state: Wonderland) -> str:
    """By the Halt line that came nearest to being met: what held, and the first thing that did not."""
    conditions = [LANGUAGE.condition(line) for line in halts if isinstance(line, str)]
    known = [[clause for clause in line if not is_unknown(state, clause)] for line in conditions]
    clauses = min(known, key=lambda line: sum(not clause.holds(state) for clause in line), default=[])
    unmet = next((clause for clause in clauses if not clause.holds(state)), None)
    if unmet is None:
        return "no Halt condition is met" if halts else "this tactic never halts"
    measure = _measure(state, unmet.fact)
    if met := [it for it in clauses if it.holds(state) and _measure(state, it.fact) is not measure]:
        return f"{_standing(met, state)}, but {_but(unmet, state, met[-1:])}"
    return _but(unmet, state, [])


def _but(unmet: Clause, state: Wonderland, after: Sequence[Clause]) -> str:
    """A clause that failed, with the "still" or "only" that says on which side."""
    some = unmet.fact.numeric and not isinstance(unmet.value, Fact) and int(unmet.fact.read(state)) > 0
    before = _values(after, state)[-1:]
    said = LANGUAGE.wording.standing(
        [*before, *_values([unmet], state)],
        Subject(state.it, state.its),
        still=some and unmet.comparison in ("<=", "<"),
        only=some and unmet.comparison in (">=", ">"),
    )
    return listing(said[len(before) :])
