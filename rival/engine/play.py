"""Running the agenda until it needs the player."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from rival.engine.asking import Asker, Waiting
from rival.engine.cards.entries import Entry
from rival.engine.errors import Refused, RuleError, Runaway
from rival.engine.lines import Line
from rival.engine.prompts import AnyPrompt, Prompt
from rival.engine.reason import NO_REASON, Reason
from rival.engine.state import State, Step

S = TypeVar("S", bound=State)
T = TypeVar("T")

MOST_STEPS = 3000
"""Steps that one answer may run."""
LONGEST_CAUSE = 16
"""Abilities that may set each other off in a chain, even with questions between them."""


class Learned(NamedTuple):
    entry: Entry
    slot: str
    """What was asked about. After an undo, a new entry for the same slot replaces the old one."""


class Play(Asker, Generic[S]):
    """What a step uses to ask and act, and afterwards an account of what one answer did."""

    unheard = False
    """Nobody is at the table, as in the odds, so a rule may spare itself the wording."""

    def __init__(
        self, state: S, answer: str | None = None, by_hand: Collection[str] = (), watch: "Watch | None" = None
    ) -> None:
        super().__init__(answer)
        self._watch = watch
        self.state = state
        self.lines: list[Line] = []
        self.draws: list[str] = []
        """What chance gave, for comparing two lines of play. It may hold secrets: never show it."""
        self.learned: list[Learned] = []
        self.fired: list[str] = []
        """The card lines that took effect, for simulation."""
        self.prompt: AnyPrompt | None = None
        self._by_hand = frozenset(by_hand)
        self._next: list[Step] = []
        self._acted = False

    def ask(self, prompt: Prompt[T]) -> T:
        if self._acted:
            raise RuleError(f"{prompt.id} is asked after its step has acted")
        return super().ask(prompt)

    def say(self, text: str, reason: Reason = NO_REASON, tally: str = "") -> None:
        """Tell the player what happened."""
        self._acted = True
        self.lines.append(Line(text, False, *reason, tally))

    def beat(self) -> None:
        """Mark a moment that a front end may dwell on before it shows what follows."""
        if self._watch:
            self._watch(self)

    def order(self, text: str, reason: Reason = NO_REASON) -> None:
        """Tell the player to do something on the table."""
        self._acted = True
        self.lines.append(Line(text, True, *reason))

    def then(self, *steps: Step) -> None:
        """Run these next, in this order, after any that this step has already added."""
        self._acted = True
        self._next.extend(steps)

    def draw(self, source: str, names: Mapping[str, str]) -> str:
        """Draw one id from pieces given as id → name. Pieces with one name are alike to the player."""
        self._acted = True
        piece = self.state.chance.pick(source, names)
        self.draws.append(f"{source}: {names[piece]}")
        return piece

    def learn(self, entry: Entry, slot: str = "") -> None:
        """Keep what the player has told us, in this game and in their collection."""
        self._acted = True
        self.state.cards = self.state.cards.plus(entry)
        self.learned.append(Learned(entry, slot or entry.key))

    def run(self) -> "Play[S]":
        """Run steps until one waits for the player or none is left."""
        agenda = self.state.agenda
        causes: list[str] = []
        self._stack(())
        for _ in range(MOST_STEPS):
            if not agenda:
                return self
            step = agenda.pop()
            if step.cause and not self._may_run(step, causes):
                continue
            try:
                self.take(step)
            except Waiting as waiting:
                agenda.append(step)
                self.prompt = waiting.prompt
                return self
            except Refused:
                agenda.append(step)
                raise
            if self._offered is not None:
                raise RuleError(f"{step.tag} did not take the answer")
            self._stack(step.cause)
        raise Runaway(name for name, times in Counter(causes).items() if times > LONGEST_CAUSE)

    def take(self, step: Step) -> None:
        """Run one step from its start."""
        self._acted = False
        self.rewind(step.answers)
        step.run(self)

    def _may_run(self, step: Step, causes: list[str]) -> bool:
        if not self._by_hand.isdisjoint(step.cause):
            self._offered = None
            return False
        if len(step.cause) > LONGEST_CAUSE:
            raise Runaway(name for name, times in Counter(step.cause).items() if times > 1)
        causes.append(step.cause[-1])
        return True

    def _stack(self, cause: tuple[str, ...]) -> None:
        while self._next:
            step = self._next.pop()
            if cause:
                step.cause = cause + step.cause
            self.state.agenda.append(step)


Change = Callable[[Play[S]], None]
"""Something done to a game between answers: an effect, a correction or a card edit."""
Watch = Callable[[Play[Any]], None]
"""Called at each beat. It only reads."""


def advance(
    state: S, answer: str | None = None, by_hand: Collection[str] = (), watch: Watch | None = None
) -> Play[S]:
    """Give the waiting question its answer, changing the state in place. With none, find that question.

    After a Runaway, call again on a fresh copy with its cards as `by_hand`: their abilities are left out.
    """
    if answer is not None and not state.agenda:
        raise Refused("The game is over.")
    return _begin(state, answer, by_hand, watch).run()


def intervene(state: S, change: Change[S], by_hand: Collection[str] = ()) -> Play[S]:
    """Make a change in place, then run on to the next question."""
    play = _begin(state, None, by_hand)
    change(play)
    return play.run()


def _begin(state: S, answer: str | None, by_hand: Collection[str], watch: Watch | None = None) -> Play[S]:
    play = Play(state, answer, by_hand, watch)
    if by_hand:
        play.order(f"{Runaway(by_hand)} Resolve that by hand this time, with Effect or Correct.")
    return play
