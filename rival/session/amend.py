"""Changing an old answer and keeping what followed, for as long as it still fits."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rival.engine.corrections import apply_effect, edit_cards
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.prompts import AnyPrompt
from rival.engine.words import count
from rival.session import positions
from rival.session.core import Session
from rival.session.positions import Position
from rival.session.rewinding import place, recalled
from rival.session.timeline import preview
from rival.storage.packs.merging import Conflict, rebased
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
    """What the new line says that the old one did not. The net orders stand for its own."""


class Taken(NamedTuple):
    """A step, and the one that it was taken from."""

    before: SavedStep
    step: SavedStep


def question(session: Session, number: int) -> AnyPrompt:
    """The question of an earlier step, with the answer that it got as its default."""
    start, step = _answered(session, number)
    prompt = start.prompt
    assert prompt
    default = step.answer if prompt.accepts(step.answer) else prompt.default
    return replace(prompt, default=default, note=f'{prompt.note} You answered "{step.shown}".'.strip())


def plan(session: Session, number: int, text: str) -> Amendment:
    """Work out what giving this answer at that step would do. Nothing changes until `accept`."""
    start, step = _answered(session, number)
    first = positions.answered(session.automaton, start, text.strip() or step.answer)
    if first.step.answer == step.answer:
        raise Refused(f"That is the answer that you gave at step {number}.")
    line = session.past()[number:]
    old = _taken(session, line)
    steps, left, stop = _replay(session, first, old)
    report = [f'The answer at step {number} becomes "{first.step.shown}" in place of "{step.shown}".']
    if dropped := len(old) - len(steps) - left:
        report.append(f"It drops {count(dropped, 'answer')} that would no longer be asked for.")
    kept = len(steps) - 1
    if stop and kept:
        report.append(f"It keeps {kept} of the {kept + left} later steps.")
    if stop:
        report.append(stop)
    elif kept:
        report.append("The later step still fits." if kept == 1 else f"All {kept} later steps still fit.")
    orders, facts = preview(session, steps[-1])
    news = _news(steps, line[1:])
    return Amendment(session.head.revision, start, steps, report, orders, facts, bool(stop), news)


def accept(session: Session, amendment: Amendment) -> None:
    """Save the amended line. The old one stays in the timeline."""
    if amendment.revision != session.head.revision:
        raise Refused("The game has moved on since that preview. Amend again.")
    said = [Line(" ".join(amendment.report)), *amendment.orders, *recalled(amendment.steps[-1])]
    session.extend(amendment.start, amendment.steps, said, amending=True)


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


def _taken(session: Session, line: Sequence[SavedStep]) -> list[Taken]:
    """Without the retired steps. What one of those drew is now drawn by the step before it."""
    taken: list[Taken] = []
    with session.reading() as save:
        for before, step in pairwise(line):
            if taken and session.is_retired(save, step):
                before, last = taken.pop()
                step = last._replace(draws=last.draws + step.draws)
            taken.append(Taken(before, step))
    return taken


def _replay(session: Session, first: Position, old: Sequence[Taken]) -> tuple[list[Position], int, str]:
    """Take the old steps again, with `first` in place of the first of them.

    Gives the new steps, how many old ones were left where it stopped, and why it did.
    """
    steps = [first]
    drawn, left = _rejoin(session, first, old)
    while left:
        try:
            if len(steps) == 1 and _clash(first.step.draws, drawn):
                raise Refused("different cards, chips or rolls come up before it.")
            then = _again(session, steps[-1], left[0])
            drawn, later = _rejoin(session, then, left)
            if then.step.draws != drawn:
                raise Refused("different cards, chips or rolls would come up.")
        except Refused as refusal:
            before = left[0].before
            return steps, len(left), f"The replay stops at step {before.number}, {place(before)}: {refusal}"
        steps.append(then)
        left = later
    return steps, 0, ""


def _rejoin(session: Session, at: Position, old: Sequence[Taken]) -> tuple[tuple[str, ...], list[Taken]]:
    """What the old line drew on its way to this question, and its steps from there."""
    (_, step), *later = old
    drawn = step.draws
    for number, taken in enumerate(later):
        if _fits(session, at, taken):
            return drawn, later[number:]
        if taken.step.doing != "answer":
            break
        drawn += taken.step.draws
    return step.draws, later


def _fits(session: Session, at: Position, taken: Taken) -> bool:
    (id, subject), (before, old) = at.question, taken
    if id != old.prompt or place(at.step) != place(before):
        return False
    # Midway through a form, the subject may be the very answer that was amended.
    if before.form or subject == (old.subject or ""):
        return True
    # An earlier release may have had another subject or none, but the position still has its question.
    return session.position_at(before.id).question == at.question


def _again(session: Session, at: Position, taken: Taken) -> Position:
    """Take an old step again, or refuse with the reason that it no longer fits."""
    automaton, old = session.automaton, taken.step
    if old.doing == "correction":
        raise Refused("you made a correction there.")
    if not _fits(session, at, taken):
        if at.prompt is None:
            raise Refused("the game is over by then.")
        if at.prompt.id == old.prompt:
            raise Refused("your answer there may no longer hold, so it is asked again.")
        raise Refused("a different question comes up there.")
    if old.doing == "cards":
        return _edit_again(session, at, taken)
    try:
        if old.doing == "effect":
            return positions.changed(automaton, at, "effect", apply_effect(automaton, old.answer), old.answer)
        then = positions.answered(automaton, at, old.answer)
    except Refused:
        raise Refused(f'"{old.shown or old.answer}" is no longer possible there.') from None
    if then.step.shown != old.shown and then.step.shown != _meaning(session, taken):
        raise Refused(f'your answer "{old.shown}" would now mean "{then.step.shown}".')
    return then


def _meaning(session: Session, taken: Taken) -> str:
    """An old answer in the present release's words."""
    prompt, answer = session.position_at(taken.before.id).prompt, taken.step.answer
    return prompt.show(prompt.parse(answer)) if prompt and prompt.accepts(answer) else ""


def _edit_again(session: Session, at: Position, taken: Taken) -> Position:
    """An edit replaces, adds or deletes one entry, which the two sets of cards show."""
    had, has = (list(session.position_at(step.id).state.cards) for step in taken)
    old = next((entry for entry in had if entry not in has), None)
    new = next((entry for entry in has if entry not in had), None)
    now = old and at.state.cards.find(type(old), old.key, old.own)
    with suppress(Refused, Conflict):
        if old and new and now:  # The amended answer may be another part of the same card.
            old, new = now, rebased(old, new, now, insist=False)
        if old is None or old == now:
            return positions.changed(session.automaton, at, "cards", edit_cards(session.automaton, old, new))
    raise Refused("your card edit is no longer possible there.")


def _news(steps: Sequence[Position], old: Sequence[SavedStep]) -> list[Line]:
    known = Counter(line.text for step in old for line in step.lines)
    news = []
    for line in (line for step in steps for line in step.step.lines if not line.order):
        known[line.text] -= 1
        if known[line.text] < 0:
            news.append(line)
    return news


def _clash(new: Sequence[str], old: Sequence[str]) -> bool:
    """Whether some deck, bag or die gave two different things. An answer may well draw more or fewer."""
    for source in {draw.partition(": ")[0] + ": " for draw in new}:
        ours, theirs = ([draw for draw in draws if draw.startswith(source)] for draws in (new, old))
        if ours[: len(theirs)] != theirs[: len(ours)]:
            return True
    return False
