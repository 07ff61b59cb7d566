"""A card's sentence in the making: what is understood of it, and what Enter would do."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from rival.engine.cards.card_line import OWN_WORDS, CardLine, taken_apart
from rival.engine.cards.reading import Reading
from rival.engine.errors import Refused
from rival.engine.prompts import Option
from rival.engine.words import fold
from rival.ui.app.taps import Tap

MOST_COMPLETIONS = 5
_LAST_WORD = re.compile(r"[^\W\d_]+$")


@dataclass(frozen=True)
class Give(Tap):
    """Answer the question, and start the next with some words in its field."""

    answer: str
    refill: str = ""


@dataclass(frozen=True)
class Complete(Tap):
    word: str


class LineChoice(NamedTuple):
    label: str
    give: Give
    short: str = ""


class TypingLine:
    def __init__(self, prompt: CardLine) -> None:
        self.prompt = prompt
        self.retype("")

    def retype(self, text: str) -> None:
        self.text, self.refusal, self.insisted = text, "", False
        self.reading = self.prompt.reading(text) if text.strip() else Reading()
        begun = _LAST_WORD.search(text)
        words = self.prompt.language.completions(text) if begun else []
        self.completions = [word for word in words if begun and fold(word) != fold(begun[0])][
            :MOST_COMPLETIONS
        ]
        self._word_starts = begun.start() if begun else len(text)
        self.actions = self._for_sentence() if text.strip() else self._for_nothing()
        usual = self.prompt.usual or self.prompt.default
        if text.strip():
            self.cursor = 0 if self.reading.meanings or self._named() else None
        else:
            self.cursor = next((n for n, each in enumerate(self.actions) if each.give.answer == usual), None)

    @property
    def marks(self) -> list[tuple[int, int]]:
        """The words not understood. One that is still being typed is not held against the player."""
        if self._named():
            return []
        if self.insisted or not self.completions:
            return list(self.reading.marks)
        ends = len(self.text[: self._word_starts].rstrip())
        return [(start, min(end, ends)) for start, end in self.reading.marks if start < ends]

    def completed(self, word: str) -> str:
        begun = self.text[self._word_starts :]
        return f"{self.text[: self._word_starts]}{begun[:1]}{word[1:]} "

    def move(self, step: int) -> None:
        start = self.cursor if self.cursor is not None else -1 if step > 0 else 0
        self.cursor = (start + step) % len(self.actions)

    def enter(self) -> Give | None:
        self.insisted = self.cursor is None
        return None if self.cursor is None else self.actions[self.cursor].give

    def _named(self) -> Option | None:
        """The option that is typed out in full, such as "none"."""
        named = (each for each in self.prompt.options if fold(self.text) in (each.value, fold(each.label)))
        return None if self.reading.meanings else next(named, None)

    def _for_sentence(self) -> list[LineChoice]:
        sentence = self.text.strip()
        actions = [LineChoice("Keep it as my own words", Give(f"{OWN_WORDS} {sentence}"), "Own words")]
        if option := self._named():
            actions.insert(0, LineChoice(option.label, Give(option.value)))
        elif self.reading.meanings:
            label = "Choose a meaning" if self.reading.meanings[1:] else "Accept"
            actions.insert(0, LineChoice(label, Give(self.prompt.as_sentence(sentence))))
        return actions + [each for each in self._for_nothing() if each.give.answer == "add"]

    def _for_nothing(self) -> list[LineChoice]:
        actions = []
        for option in (option for option in self.prompt.options if option.listed):
            if words := self.prompt.lines.get(option.value):
                number = f"line {option.key}" if len(self.prompt.lines) > 1 else "it"
                actions.append(LineChoice(f"Change {number}", Give(option.value, words)))
            actions.append(
                LineChoice("Pick from lists" if option.value == "add" else option.label, Give(option.value))
            )
        return actions


def words_of(prompt: CardLine, answer: str) -> str:
    """What was typed to give this answer."""
    try:
        return "" if prompt.option_for(answer) else taken_apart(answer)[0]
    except Refused:
        return ""
