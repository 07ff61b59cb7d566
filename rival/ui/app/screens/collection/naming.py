"""Refusing a name that is taken as it is typed, not after the whole card."""

from collections.abc import Collection
from itertools import count
from typing import TypeVar

from rival.engine.asking import Asker
from rival.engine.cards.entries import NAME_LENGTH
from rival.engine.errors import Refused
from rival.engine.prompts import Prompt, Text
from rival.engine.words import fold, quote

T = TypeVar("T")


class Naming(Asker):
    """A named card's form asks for the name as its first text."""

    def __init__(self, asker: Asker, taken: Collection[str]) -> None:
        super().__init__()
        self._asker, self._taken = asker, taken
        self._named = False

    def ask(self, prompt: Prompt[T]) -> T:
        if isinstance(prompt, Text) and not self._named:
            self._named = True
            self._guard(prompt)
        return self._asker.ask(prompt)

    def _guard(self, prompt: Text) -> None:
        def check(name: str) -> None:
            if fold(name) in self._taken:
                raise Refused(f"You already have {quote(name)}. Give another name, or edit that one.")

        prompt.check = check
        if prompt.default and fold(prompt.default) in self._taken:
            names = (f"{prompt.default[: NAME_LENGTH - 5].strip()} {number}" for number in count(2))
            prompt.default = next(name for name in names if fold(name) not in self._taken)
