"""What comes of reading a card's text, and what a game must say of each part of its cards."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rival.engine.cards.entries import Effect, Meaning
from rival.engine.cards.terms import Fact, Saying, Template

Fields = Mapping[str, Any]
"""By pack key: the lines that a text adds to a card, or the one value that it sets."""
Span = tuple[int, int]
"""The start and end of some words in a text."""


class Reading(NamedTuple):
    meanings: tuple[Meaning, ...] = ()
    """None unless every clause was read, and several if the text is ambiguous."""
    question: str = ""
    """What tells several meanings apart."""
    problem: str = ""
    """Why there is no meaning."""
    marks: tuple[Span, ...] = ()
    """The words at fault."""
    kept: Meaning | None = None
    """Where there is no meaning: the clauses that were read as rules, and the rest as free text."""
    unread: tuple[Span, ...] = ()
    """The clauses that are free text, in `kept` or as orders for the table in a meaning."""
    spelling: str = ""
    """The text with its slips mended, if more of it can then be read."""


class Where(NamedTuple):
    """Where on a card a text stands."""

    kind: str
    part: str
    name: str = ""
    piece: str = ""
    """What stands for the card on the table, where cards of its kind differ in that."""


class Way(NamedTuple):
    """One way for a rule to come about: a trigger, some conditions, or both."""

    when: str = ""
    tests: tuple[str, ...] = ()


class Rule(NamedTuple):
    """One rule of a card, from a sentence and those that qualify it."""

    ways: tuple[Way, ...] = (Way(),)
    """Any one is enough. Where there are effects, no two have the same trigger."""
    do: tuple[Effect, ...] = ()
    once: str = ""
    """Once a "battle", "round" or "game"; or "next", for only the next time."""
    needs: tuple[str, ...] = ()
    """The conditions among a part's demands."""
    fields: tuple[tuple[str, Any], ...] = ()
    """What its sayings put on the card."""
    alternative: bool = False
    """A demand that may be met in place of the one before."""
    standing: bool = False
    """Its moment is only implied by a saying, so no later sentence can share it."""
    unread: str = ""
    """The text, if none of it was read. `do` then holds it as free text."""


class PartReader(NamedTuple):
    """How one part of a card is read."""

    shape: Literal["cases", "rules", "demands"]
    """Conditions and triggers; effects, with any of those; or conditions and effects side by side."""
    fields: Callable[[Sequence[Rule], Where], Fields]
    """What some rules put on the card. It refuses one that has no place there, but never an unread one."""
    word: Callable[[Fields, Where], str]
    """The same, in the app's own words."""
    idle: str = ""
    """Words that only say which part this is, as a pattern: "halt [when]"."""
    examples: Mapping[str, str] = {}
    """By "fact", "trigger", "effect" and "saying": a sentence for this part with {} for one of those."""
    typical: Sequence[str] = ()
    """Whole sentences, to come first among the examples."""
    suits: Callable[[Fact[Any] | Template | Saying], bool] = lambda entry: True
    """Whether an entry has a place in those sentences."""
    names: Callable[[str, Where], Mapping[str, str]] = lambda text, where: {}
    """Words that stand for others in this text, such as the card's name, as patterns by what they mean."""
    phrase: Callable[[str], Rule] | None = None
    """Reads a text that is a stored phrase, as a pack would, or refuses it."""
    none: str = ""
    """A pattern of the texts that leave this part empty, such as "never"."""
    on_the_table: Callable[[str], bool] = lambda clause: False
    """Whether an unread clause is only about pieces that the app never sees, so its words are its rule."""
