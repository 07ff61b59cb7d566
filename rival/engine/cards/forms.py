"""What a game offers for entering whole cards, in the collection and in one sitting."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, NamedTuple

from rival.engine.asking import Asker
from rival.engine.cards.entries import NAME_LENGTH, Cards, Entry, Kind
from rival.engine.prompts import Choice, Option


class Edit(NamedTuple):
    old: Entry | None
    """What it takes the place of, which may be built in."""
    new: Entry


Form = Callable[[Asker], Sequence[Edit]]
"""One printed card can be several entries."""


class Stack(NamedTuple):
    """The printed cards of one sort, as "Enter my cards" goes through them."""

    label: str
    done: int
    total: int
    form: Form
    """Asks for the next that is missing."""
    about: str
    """What to have at hand or, once it is complete, what it is good for."""


def spare_name(cards: Cards, kind: type[Entry], stem: str) -> str:
    """The stem, with a number after it if a card has that name."""
    names = (stem if number == 1 else f"{stem[: NAME_LENGTH - 5].strip()} {number}" for number in count(1))
    return next(name for name in names if not cards.find(kind, name))


def placed(asker: Asker, cards: Cards, old: Entry | None, new: Entry) -> list[Edit]:
    """The edit from one to the other, asking first if you have a third in its way."""
    twin = cards.find(type(new), new.key, own=True)
    if twin is None or twin == old:
        return [Edit(old, new)]
    options = [Option("replace", "Replace it", "r"), Option("keep", "Keep the old one", "k")]
    if old is None and "copies" in dict(twin):
        options[0] = Option("copy", "Count this as another copy", "c")
    answer = asker.ask(Choice("collection.replace", f"You already have {twin.title}.", options))
    if answer == "copy":
        return [Edit(twin, twin.model_copy(update={"copies": dict(twin)["copies"] + 1}))]
    return [Edit(old if old and old.own else twin, new)] if answer == "replace" else []


class CardForms:
    def whole(self, asker: Asker, kind: Kind, cards: Cards, start: Entry | None) -> list[Edit]:
        """A new card, or one in place of `start`."""
        return placed(asker, cards, start, kind.form(asker, cards, start))

    def stacks(self, cards: Cards) -> Sequence[Stack]:
        return ()

    def wanted(self, state: Any) -> Sequence[Entry]:
        """The cards that a game will have to ask about, and that the collection would know by name."""
        return ()
