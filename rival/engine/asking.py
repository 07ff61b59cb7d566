"""How a rule or a form asks several questions while staying plain data between them.

The code simply calls `ask`. A question with no answer yet stops it; when the answer comes,
the code runs again from its start and finds the earlier answers by their prompt ids.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from rival.engine.errors import Refused
from rival.engine.prompts import AnyPrompt, Prompt

T = TypeVar("T")


class Waiting(Exception):
    """The code cannot go on until the player answers."""

    def __init__(self, prompt: AnyPrompt) -> None:
        self.prompt = prompt


class Answered(NamedTuple):
    question: str
    answer: str
    """Spelled so that the prompt accepts it again."""
    shown: str


class Asker:
    def __init__(self, answer: str | None = None) -> None:
        self.answered: Answered | None = None
        self.asked: list[AnyPrompt] = []
        """The questions of this run, in order."""
        self._offered = answer
        self._answers: dict[str, str] = {}

    def rewind(self, answers: dict[str, str]) -> None:
        """Start a run that reads and extends these answers."""
        self._answers, self.asked = answers, []

    def ask(self, prompt: Prompt[T]) -> T:
        self.asked.append(prompt)
        times = [earlier.id for earlier in self.asked].count(prompt.id)
        key = prompt.id if times == 1 else f"{prompt.id}#{times}"
        if key in self._answers:
            try:
                return prompt.parse(self._answers[key])
            except Refused:
                # A correction has made the earlier answer impossible.
                del self._answers[key]
        if self._offered is None:
            raise Waiting(prompt)
        value = prompt.parse(self._offered)
        self._offered = None
        self._answers[key] = prompt.spell(value)
        self.answered = Answered(prompt.text, self._answers[key], prompt.show(value))
        return value


class Dialogue(Generic[T]):
    """Runs a form outside a game. `prompt` is None once `result` is ready."""

    result: T

    def __init__(self, form: Callable[[Asker], T]) -> None:
        self._form = form
        self._answers: dict[str, str] = {}
        self.prompt: AnyPrompt | None = None
        self._run(None)

    def answer(self, text: str) -> None:
        self._run(text)

    def back(self) -> bool:
        """Take back the last answer, if there is one."""
        if not self._answers:
            return False
        self._answers.popitem()
        self._run(None)
        return True

    def _run(self, answer: str | None) -> None:
        asker, answers = Asker(answer), dict(self._answers)
        asker.rewind(answers)
        try:
            self.result = self._form(asker)
            self.prompt = None
        except Waiting as waiting:
            self.prompt = waiting.prompt
        self._answers = answers
