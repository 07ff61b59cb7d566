"""Answers of several options: boxes to tick, and a card's icons from a list of known cards or from a pad."""

from functools import partial

from rival.engine.errors import Refused
from rival.engine.panels import Chip
from rival.engine.prompts import Icons, Option, Several
from rival.ui.pages.answering import Answering, Give
from rival.ui.pages.sheet import Action, Question


class Ticking(Answering[Icons]):
    how = "Tick or clear each box, then Done."

    def __init__(self, prompt: Icons, give: Give) -> None:
        super().__init__(prompt, give)
        self.cursor = None
        self.picked = prompt.parse("") if prompt.default and prompt.accepts("") else []
        self._warned = False

    def answers(self) -> list[Action]:
        answers = super().answers()
        for place, (option, answer) in enumerate(zip(self.options, answers, strict=True)):
            answer.ticked = option.value in self.picked if isinstance(self.prompt, Several) else None
            if place == self.cursor:
                answer.keys += (" ",)
        return answers

    def controls(self) -> list[Action]:
        none = not (self.picked or self.prompt.if_empty) and self.prompt.accepts("none")
        return [Action("None" if none else "Done", self._done, ("enter",), lit=True)]

    def choose(self, option: Option) -> None:
        if option.value in self.picked:
            self.picked.remove(option.value)
        else:
            self.picked.append(option.value)

    def _done(self) -> None:
        if self.prompt.if_empty and not (self.picked or self._warned):
            self._warned = True
            raise Refused(self.prompt.if_empty)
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
        question, options = super().question(), {option.value: option for option in self.prompt.options}
        if self._on_pad:
            question.entered = [Chip(options[value].label, options[value].tone) for value in self.picked]
            question.layout = "pad" if all(option.group for option in self.options) else "keys"
        else:
            question.layout, question.unit, question.digits = "cards", "Units", self._digits()
        return question

    def controls(self) -> list[Action]:
        if not self._on_pad:
            return [Action("Another card", self._to_pad, ("+", "="))]
        controls = [*super().controls(), Action("Erase", self._erase, ("backspace",), icon="erase")]
        return [*controls, Action("Known cards", self._to_list, ("=",))] if self.prompt.known else controls

    def choose(self, option: Option) -> None:
        self._warned = False
        if not self._on_pad:
            self.give(option.value)
        elif len(self.picked) < self.prompt.most:
            self.picked.append(option.value)
        else:
            raise Refused(f"The most is {self.prompt.most}.")

    def _digits(self) -> list[Action]:
        """A number of units that no known card has leads to the pad."""
        groups = {card.group for card in self.prompt.known}
        digits = sorted(groups | {option.key for option in self.prompt.options if option.key.isdigit()})
        return [Action(n, partial(self._narrow, n), (n,), ticked=n == self._group) for n in digits]

    def _narrow(self, digit: str) -> None:
        self._group, self.cursor = digit, None
        if not self.options:
            self._to_pad()

    def _to_pad(self) -> None:
        self._on_pad, self.cursor = True, None
        self.picked = [each.value for each in self.prompt.options if self._group and each.key == self._group]

    def _to_list(self) -> None:
        self._on_pad, self._group, self.cursor, self.picked = False, "", None, []

    def _erase(self) -> None:
        self.picked = self.picked[:-1]
