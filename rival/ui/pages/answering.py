"""An answer in the making: a prompt as a question whose actions build the answer, and then give it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from rival.engine.errors import Refused
from rival.engine.panels import Chip
from rival.engine.prompts import Amount, AnyPrompt, Choice, Number, Option, Text
from rival.engine.words import unaccented
from rival.ui.pages.page import VERSIONS
from rival.ui.pages.sheet import Action, Field, Layout, Question

P = TypeVar("P", bound=AnyPrompt)
Give = Callable[[str], object]
"""Takes the answer, spelled for the prompt. It may refuse."""


class Answering(Generic[P]):
    """One of a few options."""

    how = "Choose your answer. Enter takes the one that is lit."
    layout: Layout = "keys"

    def __init__(self, prompt: P, give: Give) -> None:
        self.prompt, self.give = prompt, give
        self.cursor = self._default_place()

    @property
    def options(self) -> Sequence[Option]:
        return self.prompt.options

    def field(self) -> Field | None:
        return None

    def question(self) -> Question:
        prompt, answers = self.prompt, self.answers()
        for place, answer in enumerate(answers):
            answer.lit = place == self.cursor
        return Question(
            id=prompt.id,
            text=prompt.text,
            note=prompt.note,
            whose=prompt.whose,
            panel=prompt.draft or prompt.panel,
            answers=answers,
            layout=self.layout,
            controls=self.controls(),
        )

    def answers(self) -> list[Action]:
        return list(map(self.answer, self.options))

    def controls(self) -> list[Action]:
        return []

    def answer(self, option: Option) -> Action:
        keys = (option.key,) if option.key else ()
        return Action(
            option.label,
            partial(self.choose, option),
            (*keys, "escape") if option.value == "cancel" else keys,
            option.note,
            tone=option.tone,
            group=option.group,
            short=option.short,
            strong=option.strong,
            idle=option.idle,
        )

    def choose(self, option: Option) -> None:
        self.give(option.value)

    def type(self, text: str) -> None:
        """Follow the field."""

    def move(self, step: int) -> None:
        if count := len(self.answers()):
            start = self.cursor if self.cursor is not None else -1 if step > 0 else count
            self.cursor = (start + step) % count

    def _default_place(self) -> int | None:
        default = self.prompt.default
        return next((n for n, option in enumerate(self.prompt.options) if option.value == default), None)


class Typing(Answering[P]):
    how = "Type your own words, then Done."

    def __init__(self, prompt: P, give: Give) -> None:
        super().__init__(prompt, give)
        self.typed = (prompt.default or "") if isinstance(prompt, Text) and self.cursor is None else ""
        self.version = next(VERSIONS)

    def field(self) -> Field:
        return Field(self.prompt.text, self.typed, self.version, search=self.cursor is not None)

    def answer(self, option: Option) -> Action:
        return super().answer(option._replace(key=""))

    def controls(self) -> list[Action]:
        return [Action("Done", self._done, lit=self.cursor is None)] if isinstance(self.prompt, Text) else []

    def type(self, text: str) -> None:
        self.typed, self.cursor = text, None

    def fill(self, text: str) -> None:
        """Put other words in the field."""
        self.type(text)
        self.version = next(VERSIONS)

    def _done(self) -> None:
        if not self.typed.strip():
            raise Refused("Give an answer first.")
        self.give(self.typed)


class Searching(Typing[Choice]):
    how = "Choose your answer. A few letters shorten the list."
    layout = "list"

    @property
    def options(self) -> Sequence[Option]:
        """A name typed in full comes first, then labels with words that start so, then any other mention."""
        typed = unaccented(self.typed)
        if not typed.strip():
            return self.prompt.options

        def rank(option: Option) -> int:
            label = unaccented(option.label)
            if typed in (label, unaccented(option.value)):
                return 0
            if all(f" {word}" in f" {label} {unaccented(option.value)}" for word in typed.split()):
                return 1
            return 2 if all(word in f"{label} {unaccented(option.note)}" for word in typed.split()) else 3

        return sorted((option for option in self.prompt.options if rank(option) < 3), key=rank)

    def field(self) -> Field:
        return Field("Search", self.typed, self.version, search=True)

    def question(self) -> Question:
        question = super().question()
        if not question.answers:
            question.refusal = "Nothing matches those letters."
        return question

    def type(self, text: str) -> None:
        super().type(text)
        self.cursor = 0 if text else self._default_place()


class Counting(Answering[Number | Amount]):
    """A number, or for an Amount one of its options."""

    how = "Give the number. Done finishes it, if it could go on."

    def __init__(self, prompt: Number | Amount, give: Give) -> None:
        super().__init__(prompt, give)
        self._typed = ""
        self._at_once = isinstance(prompt, Amount) and prompt.at_once
        self._larger = False
        """An amount that is nearly always one digit is being typed in full."""

    @property
    def _waits(self) -> bool:
        """Whether several digits may come."""
        return self._larger or (not self._at_once and (self.prompt.high > 9 or self.prompt.low < 0))

    def question(self) -> Question:
        question, prompt = super().question(), self.prompt
        digits = range(10) if self._waits else range(max(0, prompt.low), min(9, prompt.high) + 1)
        question.digits = [Action(digit, partial(self._add, digit), (digit,)) for digit in map(str, digits)]
        question.unit = prompt.unit if isinstance(prompt, Amount) else ""
        if self._waits or self._typed:
            question.entered = [Chip(self._typed)] if self._typed else []
        return question

    def controls(self) -> list[Action]:
        prompt, controls = self.prompt, []
        if prompt.default is not None and self.cursor is None and not (self._typed or self._larger):
            controls.append(Action(prompt.default, partial(self.give, prompt.default), lit=True))
        elif self._typed or self._waits:
            controls.append(Action("Done", self._done, lit=self.cursor is None))
        if self._typed or self._waits:
            controls.append(Action("Erase", self._erase, ("backspace",), icon="erase"))
        if self._at_once and prompt.high > 9 and not self._larger:
            controls.append(Action("Over 9", self._enlarge, ("+",)))
        if prompt.low < 0 and not self._typed:
            controls.append(Action("Minus", partial(self._add, "-"), ("-",)))
        return controls

    def _add(self, digit: str) -> None:
        prompt, first = self.prompt, not self._typed
        self._typed, self.cursor = (self._typed + digit)[:9], None
        if digit == "-":
            return
        full = max(1, int(self._typed)) * 10 > prompt.high
        ends = first or self._larger or (isinstance(prompt, Number) and prompt.ends_itself)
        if (first and not self._waits) or (full and ends):
            self._done()

    def _erase(self) -> None:
        self._larger, self._typed = self._larger and bool(self._typed), self._typed[:-1]

    def _enlarge(self) -> None:
        self._larger, self.cursor = True, None

    def _done(self) -> None:
        typed, self._typed = self._typed, ""
        if not typed:
            raise Refused("Give a number first.")
        self.give(typed)
