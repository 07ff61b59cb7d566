"""Running the rules on a fresh copy of a position, and checking what comes out before anyone keeps it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton, Summary
from rival.engine.cards.entries import Cards
from rival.engine.errors import Refused, RivalError, RuleError, Runaway
from rival.engine.panels import Beat
from rival.engine.play import Change, Play, advance, intervene
from rival.engine.prompts import AnyPrompt
from rival.engine.words import quote
from rival.storage.error_log import log_error
from rival.storage.saves.database import Save
from rival.storage.saves.history import Doing, SavedStep
from rival.storage.saves.snapshots import cards_hash, read_cards, read_state, write_cards

Run = Callable[[Any, Collection[str]], Play[Any]]
"""Changes a state in place, leaving the abilities of the named cards to the player."""
_read_cards = lru_cache(8)(read_cards)


class Position(NamedTuple):
    """A game at one step."""

    step: SavedStep
    saved: str
    state: Any
    prompt: AnyPrompt | None
    repeats: int = 0
    """How often the waiting step has already asked this question about this subject."""
    beats: Sequence[Beat] = ()
    """The moments on the way here. They are not saved, so only a step just taken has any."""

    @property
    def question(self) -> tuple[str, str]:
        """The id and the subject of the waiting question."""
        return (self.prompt.id, self.prompt.subject) if self.prompt else ("", "")


@contextmanager
def guarded(automaton: Automaton[Any], doing: str) -> Iterator[None]:
    """Turn an error inside a rule into a message and an entry in the log."""
    try:
        yield
    except Exception as error:
        if isinstance(error, RivalError) and not isinstance(error, RuleError):
            raise
        where = log_error(error, f"{automaton.name}, {doing}")
        raise RuleError(
            f"Rival hit an error of its own in a rule: {quote(str(error) or type(error).__name__)}. "
            f"The game is safe at its last step; Undo or Correct may get you past it. {where}"
        ) from error


def start(automaton: Automaton[Any], seed: int, cards: Cards, past: Iterable[Summary]) -> Position:
    with guarded(automaton, f"starting with seed {seed}"):
        state = automaton.new_state(seed, cards)
        automaton.recall(state, past)
        return _checked(automaton, advance(state), SavedStep(1, 0, 0, "start", 0, "", "", ""), None)


def cards_at(automaton: Automaton[Any], save: Save, step: SavedStep) -> Cards:
    text = save.cards(step.cards)
    with guarded(automaton, f"loading the cards of step {step.number}"):
        return _read_cards(automaton, text)


def load(automaton: Automaton[Any], save: Save, id: int) -> tuple[Position, bool]:
    """A saved position, and whether it is settled. One saved under older rules may have steps left to run."""
    step, saved = save.snapshot(id)
    cards = cards_at(automaton, save, step)
    with guarded(automaton, f"loading step {step.number}"):
        state = read_state(automaton, saved, step.version, cards)
        before = state.model_dump_json()
        with suppress(Runaway):
            play = advance(state)
            if not play.lines and state.cards is cards and state.model_dump_json() == before:
                return Position(step, saved, state, play.prompt, repeats=_repeats(play)), True
        return Position(step, saved, read_state(automaton, saved, step.version, cards), None), False


def attempt(automaton: Automaton[Any], at: Position, doing: Doing, run: Run, answer: str = "") -> Position:
    """The position that an action leads to. It has no id until it is saved, and `at` is left as it was."""
    prompt, subject = at.question
    step = SavedStep(
        0, at.step.id, at.step.number + 1, doing, 0, "", "", "", prompt, answer=answer, subject=subject
    )
    with guarded(automaton, f"{doing} {quote(answer)} after step {at.step.number}, at {prompt}"):
        by_hand: frozenset[str] = frozenset()
        while True:
            try:
                play = run(read_state(automaton, at.saved, at.step.version, at.state.cards), by_hand)
                return _checked(automaton, play, step, at)
            except Runaway as runaway:
                if runaway.cards <= by_hand:
                    raise RuleError(str(runaway)) from runaway
                by_hand |= runaway.cards


def answered(automaton: Automaton[Any], at: Position, text: str) -> Position:
    if at.prompt is None:
        raise Refused("The game is over.")
    # The default may be an answer given before an undo, which the rule itself does not know.
    text = text.strip() or at.prompt.default or ""
    beats: list[Beat] = []

    def watch(play: Play[Any]) -> None:
        beats.append(Beat(len(play.lines), automaton.view(play.state)))

    def run(state: Any, by_hand: Collection[str]) -> Play[Any]:
        beats.clear()
        return advance(state, text, by_hand, watch)

    return attempt(automaton, at, "answer", run, text)._replace(beats=beats)


def changed(
    automaton: Automaton[Any], at: Position, doing: Doing, change: Change[Any], phrase: str = ""
) -> Position:
    return attempt(automaton, at, doing, lambda state, by_hand: intervene(state, change, by_hand), phrase)


def settled(automaton: Automaton[Any], at: Position) -> Position:
    return attempt(automaton, at, "settle", lambda state, by_hand: advance(state, None, by_hand))


def _checked(automaton: Automaton[Any], play: Play[Any], step: SavedStep, at: Position | None) -> Position:
    state = play.state
    if faults := automaton.faults(state):
        if step.doing in ("effect", "correction", "cards"):
            raise Refused(" ".join(faults))
        raise RuleError(" ".join(faults))
    saved = state.model_dump_json()
    automaton.state_type.model_validate_json(saved)
    summary = automaton.summary(state)
    step = step._replace(
        version=automaton.version,
        cards=at.step.cards if at and state.cards is at.state.cards else cards_hash(write_cards(state.cards)),
        chapter=summary.chapter,
        scene=summary.scene,
        lines=tuple(play.lines),
        draws=tuple(play.draws),
        learned=tuple((entry.kind, slot, entry.key) for entry, slot in play.learned),
    )
    if given := play.answered:
        step = step._replace(**given._asdict())
    return Position(step, saved, state, play.prompt, _repeats(play))


def _repeats(play: Play[Any]) -> int:
    asked = [(prompt.id, prompt.subject) for prompt in play.asked]
    return asked.count(asked[-1]) - 1 if play.prompt else 0
