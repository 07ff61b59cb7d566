"""The form for one entry of the collection."""

from collections.abc import Collection
from itertools import count
from typing import TypeVar

from rival.engine.asking import Asker
from rival.engine.cards.entries import NAME_LENGTH, Cards, Entry, Kind, Named
from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Option, Prompt, Text
from rival.engine.words import fold, quote
from rival.ui.app.screens.form import FormScreen

T = TypeVar("T")
WORTH_KEEPING = 4
"""After this many answers, Escape must be pressed twice."""


class CardForm(FormScreen[Entry | None]):
    """Starts from `start`, and gives the entry that is to take the place of `old`."""

    def __init__(
        self, title: str, aside: str, kind: Kind, cards: Cards, start: Entry | None, old: Entry | None
    ) -> None:
        taken = {entry.key for entry in cards.all(kind.model, own=True) if entry != old}

        def form(asker: Asker) -> Entry | None:
            naming = _Naming(asker, taken) if issubclass(kind.model, Named) else asker
            entry = kind.form(naming, cards, start).model_copy(update={"source": "yours"})
            if entry.key not in taken:
                return entry
            options = [Option("replace", "Replace it", "r"), Option("drop", "Keep the old one", "k")]
            question = Choice("collection.replace", f"You already have {entry.title}.", options)
            return entry if asker.ask(question) == "replace" else None

        super().__init__(title, form, aside)
        self._warned_at = 0

    def action_back(self) -> None:
        given = len(self._view.earlier)
        if given < WORTH_KEEPING or self._warned_at == given:
            super().action_back()
        else:
            self._warned_at = given
            self.tell("This is not saved yet. Cancel again to throw it away.")


class _Naming(Asker):
    """Refuses a name that is taken as it is typed, not after the whole card. It is a form's first text."""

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
