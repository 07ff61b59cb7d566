"""Answers of several options: boxes to tick, and a card's icons from a list of known cards or from a pad."""

from functools import partial

from rival.engine.errors import Refused
from rival.engine.panels import Chip
from rival.engine.prompts import Icons, Option
from rival.ui.pages.answering import Answering, Give
from rival.ui.pages.sheet import Action, Question


class Ticking(Answering[Icons]):
    how = "Tick or clear each box, then Done."

    def __init__(self, prompt: Icons, give: Give) -> None:
        super().__init__(prompt, give)
        self.cursor = None
        self.picked = prompt.parse("") if prompt.default and prompt.accepts("") else []

    def question(self) -> Question:
        question = super().question()
        none = not (self.picked or self.prompt.if_empty) and self.prompt.accepts("none")
        question.controls = [Action("None" if none else "Done", self._done, ("enter",), lit=True)]
        return question

    def answer(self, option: Option, lit: bool = False) -> Action:
        answer = super().answer(option, lit)
        answer.ticked = option.value in self.picked
        if lit:
            answer.keys += (" ",)
        return answer

    def choose(self, option: Option) -> None:
        self.refusal = ""
        if option.value in self.picked:
            self.picked.remove(option.value)
        else:
            self.picked.append(option.value)

    def _done(self) -> None:
        warning = self.prompt.if_empty
        if warning and not self.picked and self.refusal != warning:
            raise Refused(warning)
        self.give(self.prompt.spell(self.picked))


class Picking(Ticking):
    how = "Choose each icon, twice for two. Erase takes one back, and Done finishes."

    def __init__(self, prompt: Icons, give: Give) -> None:
        super().__init__(prompt, give)
        self._on_pad = bool(self.picked) or not prompt.known
        self._group = ""
        if prompt.known:
            self.how = f"Give the card's units, and pick it. Another card opens the pad. {self.how}"

    @property
    def options(self) -> list[Option]:
        if self._on_pad:
            return list(self.prompt.options)
        return [card for card in self.prompt.known if card.group == self._group]

    def question(self) -> Question:
        question = super().question()
        return self._pad(question) if self._on_pad else self._list(question)

    def answer(self, option: Option, lit: bool = False) -> Action:
        answer = super().answer(option, lit)
        answer.ticked = None
        return answer

    def choose(self, option: Option) -> None:
        self.refusal = ""
        if not self._on_pad:
            self.give(option.value)
        elif len(self.picked) < self.prompt.most:
            self.picked.append(option.value)
        else:
            raise Refused(f"The most is {self.prompt.most}.")

    def _list(self, question: Question) -> Question:
        """A number of units that no known card has leads to the pad."""
        groups = {card.group for card in self.prompt.known}
        digits = groups | {option.key for option in self.prompt.options if option.key.isdigit()}
        question.digits = [
            Action(digit, partial(self._narrow, digit), (digit,), ticked=digit == self._group)
            for digit in sorted(digits)
        ]
        question.layout, question.unit = "cards", "Units"
        question.controls = [Action("Another card", self._to_pad, ("+", "="))]
        return question

    def _pad(self, question: Question) -> Question:
        options = {option.value: option for option in self.prompt.options}
        question.entered = [Chip(options[value].label, options[value].tone) for value in self.picked]
        if all(option.group for option in options.values()):
            question.layout = "pad"
        question.controls = [*question.controls, Action("Erase", self._erase, ("backspace",), icon="erase")]
        if self.prompt.known:
            question.controls.append(Action("Known cards", self._to_list, ("=",), short="List"))
        return question

    def _narrow(self, digit: str) -> None:
        self._group, self.cursor, self.refusal = digit, None, ""
        if not self.options:
            self._to_pad()

    def _to_pad(self) -> None:
        self._on_pad, self.cursor = True, None
        self.picked = [each.value for each in self.prompt.options if self._group and each.key == self._group]

    def _to_list(self) -> None:
        self._on_pad, self._group, self.cursor, self.picked = False, "", None, []

    def _erase(self) -> None:
        self.picked, self.refusal = self.picked[:-1], ""
