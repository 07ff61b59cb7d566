"""Questions as data. Each parses and checks its own answers, so no front end holds a rule."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from rival.engine.errors import Refused
from rival.engine.panels import Card, Panel, Tone
from rival.engine.words import clean, fold, listing, quote, whole_number

T = TypeVar("T")

RESERVED_KEYS = frozenset("uU/?!:.")
"""The characters that the front ends keep for themselves."""
_SPARE_KEYS = "abcdefghijklmnopqrstvwxyz1234567890"
_SHORT_LIST = 9


class Option(NamedTuple):
    value: str
    """The answer as programs send it and saves keep it."""
    label: str
    key: str = ""
    note: str = ""
    tone: Tone = "plain"
    group: str = ""
    """The heading under which a front end may gather it."""
    short: str = ""
    """The label in 8 letters or fewer, for a small button."""
    idle: str = ""
    """Why it does not apply now. It keeps its place on the screen."""
    strong: bool = False
    """It stands out among the answers, though it is not the default."""


def keyed(options: Iterable[Option]) -> tuple[Option, ...]:
    """Give each option without a key a free one, from its label if possible, while keys last."""
    options = tuple(options)
    taken = {option.key for option in options}
    result = []
    for option in options:
        if not option.key:
            label = option.label.lower()
            wishes = "".join(word[0] for word in label.split()) + label + _SPARE_KEYS
            key = next((key for key in wishes if key in _SPARE_KEYS and key not in taken), "")
            taken.add(key)
            option = option._replace(key=key)
        result.append(option)
    return tuple(result)


def matching(text: str, options: Sequence[Option]) -> list[Option]:
    """The options that some typed letters could mean."""
    typed = fold(text)
    for spelling in map(attrgetter, ("value", "key", "label")):
        if exact := [option for option in options if typed and fold(spelling(option)) == typed]:
            # Two keys may differ only in case.
            return [next((option for option in exact if spelling(option) == text), exact[0])]
    parts = typed.split()
    return [
        option
        for option in options
        if all(f" {part}" in f" {fold(option.value)} {fold(option.label)}" for part in parts)
    ]


def _pick(text: str, options: Sequence[Option]) -> str:
    for option in options:
        if option.value == text:
            return text
    found = matching(text, options)
    if len(found) == 1:
        return found[0].value
    if found:
        raise Refused(f"{quote(text)} could mean {listing((o.label for o in found[:6]), 'or')}.")
    raise Refused(f"{quote(text)} is not one of: {', '.join(option.value for option in options)}.")


@dataclass(eq=False, repr=False)
class Prompt(Generic[T]):
    kind: ClassVar[str]
    id: str
    text: str
    options: Sequence[Option] = ()
    default: str | None = None
    """What an empty answer means, spelled as an answer."""
    note: str = ""
    """A second line: how to read the question."""
    preview: Sequence[str] = ()
    """The card or phrase being built, so far."""
    learns: bool = False
    """The answer describes a component, so it is filled in again after an undo."""
    check: Callable[[T], None] | None = None
    """Raises Refused for an answer that parses but breaks a rule."""
    samples: Sequence[str] = ()
    """Typical answers, where the options do not list them."""
    subject: str = field(default="", kw_only=True)
    """Which card, line or amount it is about, where an answer about another would not do. Never wording."""
    whose: Literal["you", "rival", ""] = field(default="", kw_only=True)
    """Whose piece the answer describes, where the two sides could be mixed up."""
    draft: Card | None = field(default=None, kw_only=True)
    """The card being entered. `preview` is the same in words."""
    panel: Panel | None = field(default=None, kw_only=True)
    """What the question is about, to be kept in sight beside it."""

    def parse(self, text: str) -> T:
        text = text.strip()
        if not text:
            if self.default is None:
                raise Refused("This question has no default: give an answer.")
            text = self.default
        value = self._read(text)
        if self.check:
            self.check(value)
        return value

    def spell(self, value: T) -> str:
        """The one spelling of an answer, which parses back to it."""
        return str(value)

    def show(self, value: T) -> str:
        """An answer as the player would say it."""
        spelled = self.spell(value)
        return next((option.label for option in self.options if option.value == spelled), spelled)

    def accepts(self, text: str) -> bool:
        try:
            self.parse(text)
        except Refused:
            return False
        return True

    def answers(self) -> list[str]:
        """Accepted answers: all of a choice's, typical ones otherwise."""
        offered = [*self.samples, *self._typical(), *(option.value for option in self.options)]
        if self.default:
            offered.append(self.default)
        return [answer for answer in dict.fromkeys(offered) if self.accepts(answer)]

    def _read(self, text: str) -> T:
        raise NotImplementedError

    def _typical(self) -> Iterable[str]:
        return ()


@dataclass(eq=False, repr=False)
class Confirm(Prompt[bool]):
    kind = "confirm"
    options: Sequence[Option] = (Option("yes", "Yes", "y"), Option("no", "No", "n"))

    def _read(self, text: str) -> bool:
        return _pick(text, self.options) == "yes"

    def spell(self, value: bool) -> str:
        return "yes" if value else "no"


@dataclass(eq=False, repr=False)
class Choice(Prompt[str]):
    """One of the options. With `search`, as in any long list without keys, it is picked by typing."""

    kind = "choice"
    search: bool = False

    def __post_init__(self) -> None:
        keyless = sum(not option.key for option in self.options)
        self.search = self.search or len(self.options) > len(_SPARE_KEYS)
        if keyless and not self.search:
            # Most keys of a long list could not be guessed.
            self.options = keyed(self.options)
            self.search = len(self.options) > _SHORT_LIST and keyless > len(self.options) / 2

    def _read(self, text: str) -> str:
        return _pick(text, self.options)


def pause(id: str, text: str, label: str = "Done", note: str = "", subject: str = "") -> Choice:
    """Wait while the player does something on the table."""
    return Choice(id, text, (Option("done", label, "d"),), "done", note, subject=subject)


@dataclass(eq=False, repr=False)
class Icons(Prompt[list[str]]):
    """Options in order, repeats allowed, one key each. Spelled with commas, or as "none"."""

    kind = "icons"
    most: int = 20
    if_empty: str = ""
    """Shown by the app before it accepts an empty answer."""
    known: Sequence[Option] = ()
    """Whole answers, offered before the pad: first the digit that is their `group`, then their `key`."""

    def __post_init__(self) -> None:
        if not all(option.key for option in self.options):
            self.options = keyed(self.options)

    def _read(self, text: str) -> list[str]:
        if fold(text) == "none":
            return []
        picked = [value for part in text.split(",") if part.strip() for value in self._part(part.strip())]
        if len(picked) > self.most:
            raise Refused(f"That is {len(picked)} items; the most is {self.most}.")
        return picked

    def _part(self, text: str) -> list[str]:
        if " " not in text or matching(text, self.options):
            return [_pick(text, self.options)]
        return [_pick(word, self.options) for word in text.split()]

    def spell(self, value: list[str]) -> str:
        return ", ".join(value) or "none"

    def show(self, value: list[str]) -> str:
        labels = {option.value: option.label for option in self.options}
        return ", ".join(labels[item] for item in value) or "None"

    def _typical(self) -> Iterable[str]:
        return ("none",)


@dataclass(eq=False, repr=False)
class Several(Icons):
    """Any of the options, each ticked at most once."""

    kind = "several"

    def _read(self, text: str) -> list[str]:
        picked = super()._read(text)
        return [option.value for option in self.options if option.value in picked]


def _within(text: str, low: int, high: int) -> int:
    number = whole_number(fold(text))
    if number is None or not low <= number <= high:
        raise Refused(f"{quote(text)} is not a whole number from {low} to {high}.")
    return number


def _first_numbers(low: int, high: int) -> Iterable[str]:
    start = max(low, min(0, high))
    return map(str, range(start, min(high, start + 9) + 1))


@dataclass(eq=False, repr=False)
class Number(Prompt[int]):
    """A whole number. One that fits in a digit takes one key."""

    kind = "number"
    low: int = 0
    high: int = 99
    ends_itself: bool = False
    """The app takes it as soon as no further digit could follow."""

    def _read(self, text: str) -> int:
        return _within(text, self.low, self.high)

    def _typical(self) -> Iterable[str]:
        return _first_numbers(self.low, self.high)


@dataclass(eq=False, repr=False)
class Amount(Prompt[int | str]):
    """A number that is nearly always one digit, so a digit key answers at once; or one of the options."""

    kind = "amount"
    low: int = 0
    high: int = 99
    unit: str = ""
    at_once: bool = True
    """False where two digits are common, so that the number waits for Enter."""

    def _read(self, text: str) -> int | str:
        if self.options and whole_number(text) is None:
            if not matching(text, self.options):
                others = ", ".join(option.value for option in self.options)
                raise Refused(
                    f"{quote(text)} is not one of: {others}, or a number from {self.low} to {self.high}."
                )
            return _pick(text, self.options)
        return _within(text, self.low, self.high)

    def _typical(self) -> Iterable[str]:
        return _first_numbers(self.low, self.high)


@dataclass(eq=False, repr=False)
class Text(Prompt[str]):
    kind = "text"
    samples: Sequence[str] = ("Unnamed",)
    longest: int = 200

    def _read(self, text: str) -> str:
        return clean(text, self.longest)


AnyPrompt = Prompt[Any]
