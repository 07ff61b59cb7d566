"""Cards and other entries of a pack, and the set of them that a game plays with."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, TypeVarTuple

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationError

from rival.engine.asking import Asker
from rival.engine.errors import Refused
from rival.engine.lines import Source
from rival.engine.model import Model
from rival.engine.panels import Card
from rival.engine.words import clean, fold, listing, unknown

NAME_LENGTH = 40
TEXT_LENGTH = 300


def _text(longest: int) -> AfterValidator:
    def check(text: str) -> str:
        if not text.strip():
            raise Refused("The text is empty.")
        return clean(text, longest)

    return AfterValidator(check)


def _bare(text: str) -> str:
    return fold(fold(text).replace("'", "").replace("_", " ").replace("-", " "))


def one_of(what: str, words: Iterable[str], spellings: Mapping[str, str] | None = None) -> BeforeValidator:
    """A field that holds one of these words: in any case, with its noun ("Lake Erie") or in part."""
    known = {_bare(word): word for word in words}
    known |= {other: known[usual] for other, usual in (spellings or {}).items()}

    def read(value: object) -> str:
        typed = _bare(str(value))
        for spelling in (typed, typed.removeprefix("the "), typed.removesuffix("s")):
            if spelling in known:
                return known[spelling]
        telling = set(typed.split()) - {"the", "of", *fold(what).split()}
        fitting = {word for bare, word in known.items() if telling and telling <= set(bare.split())}
        if len(fitting) == 1:
            return fitting.pop()
        choices = dict.fromkeys(known.values())
        refusal = unknown(what, str(value), choices)
        raise refusal if refusal.hint else Refused(f"{refusal} The choices are {listing(choices)}.")

    return BeforeValidator(read)


Name = Annotated[str, _text(NAME_LENGTH)]
Sentence = Annotated[str, _text(TEXT_LENGTH)]
LISTED = BeforeValidator(lambda value: value if value is None or isinstance(value, list | tuple) else [value])
"""Accepts one item where a list is expected."""


class Part(Model):
    """A piece of a card. Cards are shared between states, so they never change."""

    model_config = ConfigDict(frozen=True, populate_by_name=True, serialize_by_alias=True)


class Ask(Part):
    """A free-text condition or trigger: a yes/no question for the player."""

    ask: Sentence
    at: Sentence | None = None
    """When it is put, in the game's own terms. Without it, whenever its line could matter."""


class Say(Part):
    """A free-text effect, which the player resolves."""

    say: Sentence


class Branch(Part):
    """An effect that goes one of two ways. Which is decided once, before either acts.

    It is decided by its conditions; or as a choice; or, with neither, by whether `do` is possible.
    """

    only_if: Annotated[tuple[str, ...], LISTED] = Field((), alias="if")
    choice: bool = False
    do: Annotated[tuple["Effect", ...], LISTED] = Field(min_length=1)
    otherwise: Annotated[tuple["Effect", ...], LISTED] = ()


Effect = str | Say | Branch
Branch.model_rebuild()


def leaves(effects: Iterable[Effect]) -> Iterator[str | Say]:
    """Every phrase and free text among some effects, whichever way their branches go."""
    for effect in effects:
        if isinstance(effect, Branch):
            yield from leaves((*effect.do, *effect.otherwise))
        else:
            yield effect


class Meaning(NamedTuple):
    """What a sentence puts on a card."""

    fields: Mapping[str, Any]
    """By pack key: the lines that it adds, or the one value that it sets."""
    wording: str
    """The same, in the app's own words."""


class Printed(Part):
    """A card's own wording. It is only shown: what plays is the phrases that it was read as."""

    text: Sentence
    means: dict[str, Any]
    """Those phrases by key, as a pack writes them."""

    def __hash__(self) -> int:
        return hash(self.text)

    def fits(self, written: Mapping[str, Any]) -> bool:
        """Whether a card, as a pack writes it, still says this."""

        def has(there: Any, meant: Any) -> bool:
            if isinstance(meant, list) and meant:
                return isinstance(there, list) and all(line in there for line in meant)
            return bool((there or None) == (meant or None))

        return bool(self.means) and all(has(written.get(key), meant) for key, meant in self.means.items())


def written(value: Any) -> Any:
    """A card's lines, or a single value, as a pack writes them."""
    if isinstance(value, Part):
        return value.model_dump(mode="json", exclude_defaults=True)
    return [written(item) for item in value] if isinstance(value, tuple | list) else value


class Entry(Part):
    """One `[[kind]]` table of a pack."""

    kind: ClassVar[str]
    source: Source = "yours"
    printed: tuple[Printed, ...] = ()

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def key(self) -> str:
        """What tells it from others of its kind. Your entry and a built-in one may share a key."""
        return fold(self.title)

    @property
    def own(self) -> bool:
        return self.source == "yours"

    def may_be(self, known: Self) -> bool:
        """Whether an entry with its key, told to another game, may be of the same card."""
        return True

    def over(self, known: Self) -> Self:
        """This entry in place of a known one with its key, keeping whatever only that one has been told."""
        return self

    def printed_for(self, *keys: str) -> list[Printed]:
        """The printed sentences about these keys, or about any, whose lines are still on the card."""
        now = {key: written(value) for key, value in self} if self.printed else {}
        return [each for each in self.printed if each.fits(now) and (not keys or each.means.keys() & keys)]

    def with_sentence(self, text: str, meaning: Meaning) -> Self:
        fields = dict(self)
        for key, value in meaning.fields.items():
            fields[key] = (*(fields[key] or ()), *value) if isinstance(value, tuple) else value
        printed = Printed(text=text, means={key: written(value) for key, value in meaning.fields.items()})
        return self.revised(**fields | {"printed": (*self.printed, printed)})

    def without_sentence(self, printed: Printed) -> Self:
        fields = dict(self) | {"printed": tuple(each for each in self.printed if each != printed)}
        for key, meant in printed.means.items():
            if isinstance(meant, list):
                fields[key] = _without(fields[key] or (), meant)
            elif key in fields:
                fields[key] = type(self).model_fields[key].default
        return self.revised(**fields)

    def revised(self, **fields: Any) -> Self:
        """With these fields changed. The printed sentences that no longer fit are dropped."""
        try:
            entry = self.model_validate(dict(self) | fields)
        except ValidationError as error:
            first = error.errors()[0]
            raise Refused(str(first.get("ctx", {}).get("error") or f"{first['msg']}.")) from None
        return entry.model_copy(update={"printed": tuple(entry.printed_for())})

    def shown(self, keys: Sequence[str], word: Callable[[Self], Iterable[str]]) -> list[str]:
        """The printed sentences for these keys, then `word`'s for the lines that those leave."""
        printed, rest = self.printed_for(*keys), self
        for each in printed:
            lists = (key for key, meant in each.means.items() if isinstance(meant, list) and key in keys)
            left = {key: _without(getattr(rest, key) or (), each.means[key]) for key in lists}
            values = {key: None for key in each.means if key in keys and key not in left}
            rest = rest.model_copy(update=left | values)
        return [*(each.text for each in printed), *word(rest)]


def _without(lines: Iterable[Any], unwanted: Sequence[Any]) -> tuple[Any, ...]:
    """Each of `unwanted`, as a pack writes it, takes one line away."""
    kept = list(lines)
    for line in unwanted:
        if line in (now := written(kept)):
            del kept[now.index(line)]
    return tuple(kept)


class Named(Entry):
    name: Name

    @property
    def title(self) -> str:
        return self.name


class SettingValue(Named):
    """The player's value for a `Setting`."""

    kind = "setting"
    value: Annotated[Sentence, BeforeValidator(lambda value: str(value) if type(value) is int else value)]


class Checklist(Named):
    """Setup steps that belong together."""

    kind = "checklist"
    steps: tuple[Sentence, ...] = Field(min_length=1)
    rule: str = ""


class Setting(NamedTuple):
    """A house ruling or preference that the player can change. The first choice is the default."""

    name: str
    label: str
    choices: Mapping[str, str]
    """Each value, with what it means at the table."""
    rule: str = ""


E = TypeVar("E", bound=Entry)
T = TypeVar("T")
Given = TypeVarTuple("Given")


class Cards:
    """An unchanging set of entries: the built-in ones and the player's."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._entries = {(entry.kind, entry.own, entry.key): entry for entry in entries}
        self._found: dict[tuple[type[Entry], str, bool | None], Any] = {}
        self._derived: dict[tuple[object, ...], Any] = {}

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cards) and self._entries == other._entries

    def __deepcopy__(self, memo: object) -> "Cards":
        return self

    def all(self, kind: type[E], own: bool | None = None) -> list[E]:
        return [entry for entry in self.derived(Cards._of_kind, kind) if own is None or own == entry.own]

    def _of_kind(self, kind: type[E]) -> list[E]:
        return [entry for entry in self if isinstance(entry, kind)]

    def derived(self, work: Callable[["Cards", *Given], T], *given: *Given) -> T:
        """What `work` makes of these cards. It is worked out once, so the caller must not change it."""
        try:
            result: T = self._derived[work, given]
        except KeyError:
            result = self._derived[work, given] = work(self, *given)
        return result

    def prevailing(self, kind: type[E]) -> list[E]:
        """Every entry of a kind, with yours in place of a built-in one with the same key."""
        return list({entry.key: entry for own in (False, True) for entry in self.all(kind, own)}.values())

    def find(self, kind: type[E], key: str, own: bool | None = None) -> E | None:
        """The entry with this key or title. Unless `own` says which, yours comes before a built-in one."""
        try:
            found: E | None = self._found[kind, key, own]  # The rules look up thousands a game.
        except KeyError:
            found = self._found[kind, key, own] = self._look_up(kind, fold(key), own)
        return found

    def _look_up(self, kind: type[Entry], key: str, own: bool | None) -> Any:
        found = self._entries.get((kind.kind, own is not False, key))
        return self._entries.get((kind.kind, False, key)) if found is None and own is None else found

    def plus(self, *entries: Entry) -> "Cards":
        return Cards([*self, *entries])

    def minus(self, entry: Entry) -> "Cards":
        gone = (entry.kind, entry.own, entry.key)
        return Cards(kept for place, kept in self._entries.items() if place != gone)

    def setting(self, setting: Setting) -> str:
        chosen = self.find(SettingValue, setting.name)
        if chosen and fold(chosen.value) in setting.choices:
            return fold(chosen.value)
        return next(iter(setting.choices))


class Kind(NamedTuple):
    """One kind of entry, as the collection shows, edits and checks it."""

    model: type[Entry]
    label: str
    """In the plural: "Tactics cards"."""
    panel: Callable[[Any, Cards], Card]
    form: Callable[[Asker, Cards, Any], Entry]
    """Asks for an entry. The last argument is the entry to start from, or None."""
    faults: Callable[[Any, Cards], Sequence[tuple[str, str]]] = lambda entry, cards: ()
    """What is wrong with an entry among these cards, as pairs of its key and a message."""
    about: str = ""
    """How your own entries of this kind come into play."""
    names: tuple[str, type[Named]] | None = None
    """A key that holds the name of another entry, and that entry's model."""
    matters: Callable[[Any, Any], bool] = lambda entry, state: True
    """Whether a game in this state has any use for an entry."""
