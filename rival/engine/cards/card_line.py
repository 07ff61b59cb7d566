"""The question that takes a line of a card as it is printed."""

from dataclasses import dataclass, field
from typing import Any

from rival.engine.cards.entries import TEXT_LENGTH
from rival.engine.cards.language import Language
from rival.engine.cards.reading import Reading
from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Option, matching
from rival.engine.words import clean, fold

OWN_WORDS = "own words:"
"""Before a sentence, keeps it as free text."""


@dataclass(eq=False, repr=False, kw_only=True)
class CardLine(Choice):
    """One of the options, or else a sentence that the game's language can read."""

    language: Language[Any]
    model: str
    part: str
    name: str = ""
    """The card's, which its sentences may use."""
    example: str = ""
    lines: dict[str, str] = field(default_factory=dict)
    """The words of each line so far, by the option that removes it."""
    full: bool = False

    def option_for(self, answer: str) -> Option | None:
        found = [option for option in self.options if option.value == answer] or matching(
            answer, self.options
        )
        return found[0] if len(found) == 1 else None

    def reading(self, sentence: str) -> Reading:
        return self.language.read(self.model, self.part, sentence, self.name)

    def as_sentence(self, sentence: str) -> str:
        """The answer that gives this sentence, even where its words could pick an option."""
        return f'"{sentence}"' if self.option_for(sentence) else sentence

    def _read(self, text: str) -> str:
        if option := self.option_for(text):
            return option.value
        sentence, kept = taken_apart(text)
        if self.full:
            raise Refused("This part has as many lines as it can hold. Remove one first.")
        if not sentence:
            raise Refused("Give the card's words.")
        if not kept and not (reading := self.reading(sentence)).meanings:
            options = ", ".join(option.value for option in self.options)
            raise Refused(f'{reading.problem} Reword it, put "{OWN_WORDS}" before it, or answer {options}.')
        return f"{OWN_WORDS} {sentence}" if kept else self.as_sentence(sentence)


def taken_apart(answer: str) -> tuple[str, bool]:
    """The sentence in an answer, and whether it is to be kept as free text."""
    kept = fold(answer[: len(OWN_WORDS)]) == OWN_WORDS
    text = answer[len(OWN_WORDS) :].strip() if kept else answer
    if text[:1] == text[-1:] == '"' and '"' not in text[1:-1]:
        text = text[1:-1]
    return clean(text, TEXT_LENGTH), kept
