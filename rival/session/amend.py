"""Changing an old answer and keeping what followed, for as long as it still fits."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from rival.engine import corrections
from rival.engine.automaton import Automaton
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.play import intervene
from rival.engine.prompts import AnyPrompt
from rival.session import positions
from rival.session.core import Session
from rival.session.positions import Position
from rival.session.rewinding import changed_facts, net_change, recalled
from rival.session.timeline import place
from rival.storage.saves.history import SavedStep


class Amendment(NamedTuple):
    """An amended line of play that is not saved yet."""

    revision: int
    start: Position
    steps: Sequence[Position]
    report: list[str]
    """What changes, how much is kept, and where the replay stopped."""
    orders: list[Line]
    facts: list[str]
    stopped: bool
    news: list[Line]
    """What the new line says that the old one did not, besides the orders."""


def question(session: Session, number: int) -> AnyPrompt:
    """The question of an earlier step, with the answer that it got as its default."""
    start, step = _answered(session, number)
    prompt = start.prompt
    assert prompt
    default = step.answer if prompt.accepts(step.answer) else prompt.default
    return replace(prompt, default=default, note=f'{prompt.note} You answered "{step.shown}".'.strip())


def plan(session: Session, number: int, text: str) -> Amendment:
    """Work out what giving this answer at that step would do. Nothing changes until `accept`."""
    automaton, (start, step) = session.automaton, _answered(session, number)
    steps = [positions.answered(automaton, start, text.strip() or step.answer)]
    if steps[0].step.answer == step.answer:
        raise Refused(f"That is the answer that you gave at step {number}.")
    with session.reading() as save:
        line = save.line(session.position.step.id, session.step - step.number + 1)
    later = [(before, old) for before, old in pairwise(line) if old.doing != "settle"]
    stop = ""
    for before, old in later:
        try:
            if len(steps) == 1 and _clash(steps[0].step.draws, step.draws):
                raise Refused("different cards, chips or rolls come up before it.")
            steps.append(_replayed(automaton, steps[-1], before, old))
        except Refused as refusal:
            stop = f"The replay stops at step {before.number}, {place(before)}: {refusal}"
            break
    report = [f'The answer at step {number} becomes "{steps[0].step.shown}" in place of "{step.shown}".']
    if stop:
        report += [f"It keeps {len(steps) - 1} of the {len(later)} later steps."] * (len(steps) > 1) + [stop]
    elif later:
        report.append(
            "The later step still fits." if len(later) == 1 else f"All {len(later)} later steps still fit."
        )
    orders = net_change(automaton, session.table_position(), session.position, steps[-1])
    facts = changed_facts(automaton, session.position, steps[-1])
    return Amendment(
        session.head.revision, start, steps, report, orders, facts, bool(stop), _news(steps, line, orders)
    )


def accept(session: Session, amendment: Amendment) -> None:
    """Save the amended line. The old one stays in the timeline."""
    if amendment.revision != session.head.revision:
        raise Refused("The game has moved on since that preview. Amend again.")
    said = [
        Line(" ".join(amendment.report)),
        *amendment.orders,
        *recalled(amendment.steps[-1], amendment.orders),
    ]
    session.extend(amendment.start, amendment.steps, said)


def _answered(session: Session, number: int) -> tuple[Position, SavedStep]:
    """An earlier step, and the one that its answer led to."""
    if not 0 <= number < session.step:
        raise Refused(f"Only an earlier step can be amended, and the game is at step {session.step}.")
    step = session.find(number + 1)
    if step.doing != "answer":
        raise Refused(f"Step {number} was not an answer, so it cannot be amended. Go back to it instead.")
    start = session.position_at(step.parent)
    if start.prompt is None or start.prompt.id != step.prompt:
        raise Refused(f"The rules have changed since step {number}. Go back to it instead.")
    return start, step


def _replayed(automaton: Automaton[Any], at: Position, before: SavedStep, old: SavedStep) -> Position:
    """Take an old step again, or refuse with the reason that it no longer fits."""
    if old.doing not in ("answer", "effect"):
        raise Refused(f"you made a {'correction' if old.doing == 'correction' else 'card edit'} there.")
    if (at.prompt.id if at.prompt else "") != old.prompt or place(at.step) != place(before):
        raise Refused("a different question comes up there." if at.prompt else "the game is over by then.")
    # Midway through a form, a question may quote the very answer that was amended.
    if (
        old.question
        and at.prompt
        and not before.form
        and _gist(at.prompt.text, old) != _gist(old.question, old)
    ):
        raise Refused("a different question comes up there.")
    try:
        if old.doing == "answer":
            then = positions.answered(automaton, at, old.answer)
        else:
            change = corrections.apply_effect(automaton, old.answer)
            then = positions.attempt(
                automaton, at, "effect", lambda state, by_hand: intervene(state, change, by_hand), old.answer
            )
    except Refused:
        raise Refused(f'"{old.shown or old.answer}" is no longer possible there.') from None
    if then.step.draws != old.draws:
        raise Refused("different cards, chips or rolls would come up.")
    return then


def _news(steps: Sequence[Position], old: Sequence[SavedStep], orders: Sequence[Line]) -> list[Line]:
    known = Counter(line.text for step in old for line in step.lines) + Counter(line.text for line in orders)
    news = []
    for line in (line for step in steps for line in step.step.lines):
        known[line.text] -= 1
        if known[line.text] < 0:
            news.append(line._replace(order=False))
    return news


def _gist(question: str, old: SavedStep) -> str:
    """A question is the same with other totals in it, unless they tell one component from another."""
    return question if old.topic else re.sub(r"-?\d+|s\b", "", question)


def _clash(new: Sequence[str], old: Sequence[str]) -> bool:
    """Whether some deck, bag or die gave two different things. An answer may well draw more or fewer."""
    for source in {draw.partition(": ")[0] + ": " for draw in new}:
        ours, theirs = ([draw for draw in draws if draw.startswith(source)] for draws in (new, old))
        if ours[: len(theirs)] != theirs[: len(ours)]:
            return True
    return False
