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
from rival.session.rewinding import changed_facts, net_change, place, recalled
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
    automaton, (start, step) = session.automaton, _answered(session, number)
    first = positions.answered(automaton, start, text.strip() or step.answer)
    if first.step.answer == step.answer:
        raise Refused(f"That is the answer that you gave at step {number}.")
    with session.reading() as save:
        line = save.line(session.position.step.id, session.step - step.number + 1)
        later: list[Taken] = []
        for before, old in pairwise(line):
            if not session.is_retired(save, old):
                later.append(Taken(before, old))
            elif later:
                later[-1] = Taken(later[-1].before, _drawing_too(later[-1].step, old))
            else:
                step = _drawing_too(step, old)
    replay = _Replay(session, first, step, later)
    stop, steps = replay.run(), replay.steps
    report = [f'The answer at step {number} becomes "{first.step.shown}" in place of "{step.shown}".']
    if replay.skipped:
        report.append(f"It drops {count(replay.skipped, 'answer')} that would no longer be asked for.")
    kept, rest = len(steps) - 1, len(later) - replay.skipped
    if stop and kept:
        report.append(f"It keeps {kept} of the {rest} later steps.")
    if stop:
        report.append(stop)
    elif kept:
        report.append("The later step still fits." if kept == 1 else f"All {kept} later steps still fit.")
    orders = net_change(automaton, session.trail(steps[-1].step.number), steps[-1])
    facts = changed_facts(automaton, session.position, steps[-1])
    return Amendment(
        session.head.revision, start, steps, report, orders, facts, bool(stop), _news(steps, line)
    )


def accept(session: Session, amendment: Amendment) -> None:
    """Save the amended line. The old one stays in the timeline."""
    if amendment.revision != session.head.revision:
        raise Refused("The game has moved on since that preview. Amend again.")
    said = [
        Line(" ".join(amendment.report)),
        *amendment.orders,
        *recalled(amendment.steps[-1]),
    ]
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


def _drawing_too(step: SavedStep, retired: SavedStep) -> SavedStep:
    """What a retired step drew is now drawn by the step before it."""
    return step._replace(draws=step.draws + retired.draws)


class _Replay:
    """Takes the later steps again, passing over those whose questions are no longer asked."""

    def __init__(self, session: Session, first: Position, amended: SavedStep, later: Sequence[Taken]) -> None:
        self._session, self._amended, self._later = session, amended, list(later)
        self.steps = [first]
        self.skipped = 0

    def run(self) -> str:
        """Says where it stopped and why, if it did."""
        drawn = self._rejoin(self.steps[0], self._amended)
        while self._later:
            before, old = taken = self._later.pop(0)
            try:
                if len(self.steps) == 1 and _clash(self.steps[0].step.draws, drawn):
                    raise Refused("different cards, chips or rolls come up before it.")
                then = self._again(self.steps[-1], taken)
                waiting = len(self._later)
                if then.step.draws != self._rejoin(then, old):
                    self.skipped -= waiting - len(self._later)
                    raise Refused("different cards, chips or rolls would come up.")
            except Refused as refusal:
                return f"The replay stops at step {before.number}, {place(before)}: {refusal}"
            self.steps.append(then)
        return ""

    def _rejoin(self, at: Position, old: SavedStep) -> tuple[str, ...]:
        """Drop the answers that come before this question. Gives what the old line drew."""
        drawn = old.draws
        for number, taken in enumerate(self._later):
            if self._fits(at, taken):
                del self._later[:number]
                self.skipped += number
                return drawn
            if taken.step.doing != "answer":
                break
            drawn += taken.step.draws
        return old.draws

    def _fits(self, at: Position, taken: Taken) -> bool:
        (id, subject), (before, old) = at.question, taken
        if id != old.prompt or place(at.step) != place(before):
            return False
        # Midway through a form, the subject may be the very answer that was amended.
        if before.form or subject == (old.subject or ""):
            return True
        # An earlier release may have had another subject or none, but the position still has its question.
        earlier = not old.subject or old.version < self._session.automaton.version
        return earlier and self._session.position_at(before.id).question == at.question

    def _again(self, at: Position, taken: Taken) -> Position:
        """Take an old step again, or refuse with the reason that it no longer fits."""
        automaton, old = self._session.automaton, taken.step
        if old.doing == "correction":
            raise Refused("you made a correction there.")
        if not self._fits(at, taken):
            if at.prompt is None:
                raise Refused("the game is over by then.")
            if at.prompt.id == old.prompt:
                raise Refused("your answer there may no longer hold, so it is asked again.")
            raise Refused("a different question comes up there.")
        if old.doing == "cards":
            return self._edit_again(at, taken)
        try:
            if old.doing == "effect":
                return positions.changed(
                    automaton, at, "effect", apply_effect(automaton, old.answer), old.answer
                )
            then = positions.answered(automaton, at, old.answer)
        except Refused:
            raise Refused(f'"{old.shown or old.answer}" is no longer possible there.') from None
        if then.step.shown != old.shown and then.step.shown != self._meaning(taken):
            raise Refused(f'your answer "{old.shown}" would now mean "{then.step.shown}".')
        return then

    def _meaning(self, taken: Taken) -> str:
        """An old answer in the present release's words."""
        prompt, answer = self._session.position_at(taken.before.id).prompt, taken.step.answer
        return prompt.show(prompt.parse(answer)) if prompt and prompt.accepts(answer) else ""

    def _edit_again(self, at: Position, taken: Taken) -> Position:
        """An edit replaces, adds or deletes one entry, which the two sets of cards show."""
        automaton = self._session.automaton
        had, has = (list(self._session.position_at(step.id).state.cards) for step in taken)
        old = next((entry for entry in had if entry not in has), None)
        new = next((entry for entry in has if entry not in had), None)
        now = old and at.state.cards.find(type(old), old.key, old.own)
        with suppress(Refused, Conflict):
            if old and new and now:  # The amended answer may be another part of the same card.
                old, new = now, rebased(old, new, now, insist=False)
            if old is None or old == now:
                return positions.changed(automaton, at, "cards", edit_cards(automaton, old, new))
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
