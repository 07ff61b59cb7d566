"""From one TOML table to one entry: forgiving how it was typed, and wording what is still wrong."""

from collections.abc import Iterator, Sequence
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rival.engine.cards.entries import Entry, Say
from rival.engine.cards.language import Language
from rival.engine.words import NUMBERS, count, fold, listing, quote, unknown
from rival.storage.packs.decoding import spelled

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a card's table."""
LONGEST_LIST = 100
NOTES = ("note", "notes", "comment", "version")
"""Keys for whoever reads the file, on any card or before the first. The app passes over them."""
_NUMERALS = {numeral: n for n, numeral in enumerate(("i", "ii", "iii", "iv", "v", "vi", "vii"), 1)}


class Wrong(NamedTuple):
    place: KeyPath
    message: str
    value: object = None
    hint: str = ""
    """What the message suggests was meant."""

    @property
    def key(self) -> str:
        """As in `ongoing 2, when`. Items count from 1."""
        return "".join(f" {part + 1}" if isinstance(part, int) else f", {part}" for part in self.place)[2:80]


def forms(annotation: Any) -> list[Any]:
    """The plain types that a field may hold."""
    origin = get_origin(annotation)
    if origin is Annotated:
        return forms(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [form for option in get_args(annotation) for form in forms(option)]
    return [] if annotation is type(None) else [annotation]


def _is_model(form: Any) -> bool:
    return get_origin(form) is None and isinstance(form, type) and issubclass(form, BaseModel)


@cache
def keys_of(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def validated(model: type[Entry], data: dict[str, Any], known: Sequence[Wrong] = ()) -> Entry | list[Wrong]:
    """The entry, or else what was `known` to be wrong with its table and whatever more is."""
    wrongs = list(known)
    try:
        entry = model.model_validate(data)
    except ValidationError as error:
        for details in error.errors(include_url=False):
            kind, cause = details["type"], details.get("ctx", {}).get("error")
            place = tuple(_real(details["loc"], data, kind == "missing"))
            misspelled = kind == "missing" and any((*each.place[:-1], each.hint) == place for each in wrongs)
            # A union fails once for each of its types, and a list that lost its bad items may seem too short.
            repeated = any(wrong.place[: len(place)] == place for wrong in wrongs)
            if not (misspelled or repeated):
                wrongs.append(Wrong(place, _message(details), details["input"], getattr(cause, "hint", "")))
        return wrongs
    return wrongs or entry


class Tidier:
    """Walks a table beside its model's types, so that no game has to forgive anything itself."""

    def __init__(self, language: Language[Any]) -> None:
        self.language = language
        self.wrongs: list[Wrong] = []

    def tidy(self, value: Any, annotation: Any, place: KeyPath) -> Any:
        options = forms(annotation)
        if isinstance(value, list | dict) and len(value) > LONGEST_LIST:
            self.wrongs.append(Wrong(place, f"There are {len(value)} items; the most is {LONGEST_LIST}."))
            return type(value)()
        lists = [form for form in options if get_origin(form) is tuple]
        if lists and (isinstance(value, list) or len(options) == 1):
            item_type = get_args(lists[0])[0]
            items = value if isinstance(value, list) else _as_list(value, forms(item_type))
            return [self.tidy(item, item_type, (*place, n)) for n, item in enumerate(items)]
        if isinstance(value, dict):
            return self._table(value, options, place)
        if len(options) == 1 and _is_model(options[0]) and isinstance(value, str):
            fields = options[0].model_fields.items()
            table = ", ".join(f"{field.alias or key} = …" for key, field in fields if field.is_required())
            self.wrongs.append(Wrong(place, f"{quote(value)} must be a table, as in {{ {table} }}.", value))
        if isinstance(value, list) and len(value) == 1:
            return self.tidy(value[0], annotation, place)
        return self._scalar(value, options, place)

    def _table(self, table: dict[str, Any], options: list[Any], place: KeyPath) -> dict[str, Any]:
        known = {key: kind for form in options if _is_model(form) for key, kind in keys_of(form).items()}
        if not known:
            return table
        tidied: dict[str, Any] = {}
        for typed, item in table.items():
            key = spelled(typed)
            refusal = unknown("key", key, known.keys() - {"source", "printed"})
            if key in tidied:
                self.wrongs.append(Wrong((*place, key), "The key is given twice, in two spellings."))
            elif key in known:
                tidied[key] = self.tidy(item, known[key], (*place, key))
            elif refusal.hint or len(options) == 1:
                self.wrongs.append(Wrong((*place, key), str(refusal), hint=refusal.hint))
            else:
                tidied[key] = item  # Where a value has several forms, its own check says which they are.
        return tidied

    def _scalar(self, value: Any, options: list[Any], place: KeyPath) -> Any:
        if all(get_origin(form) is Literal for form in options):
            return self._word(value, [word for form in options for word in get_args(form)], place)
        if options == [int] and isinstance(value, bool):
            self.wrongs.append(Wrong(place, f"{str(value).lower()} is not a whole number."))
        if options == [str] and type(value) is int:
            return str(value)
        if isinstance(value, str) and options == [int]:
            return self._number(value, place)
        if isinstance(value, str) and Say in options and self.language.is_for_menu_only(value):
            self.wrongs.append(Wrong(place, f"{quote(value)} is for Effect in a game, and not for a card."))
        return fold(value) if isinstance(value, str) and options == [bool] else value

    def _number(self, text: str, place: KeyPath) -> int | str:
        """A number may be a word or a numeral, beside the name of its key or of its unit: "2 years"."""
        key = next((step for step in reversed(place) if isinstance(step, str)), "")
        units = {word.removesuffix("s") for word in (*key.split("_"), *self.language.units.get(key, ()))}
        rest = " ".join(word for word in fold(text).split() if word.removesuffix("s") not in units)
        return (NUMBERS | _NUMERALS).get(rest, rest if rest.lstrip("+").isdigit() else fold(text))

    def _word(self, value: Any, words: list[Any], place: KeyPath) -> Any:
        typed, known = spelled(str(value)).removesuffix(".0"), {spelled(str(word)): word for word in words}
        for spelling in (typed, spelled(self.language.synonyms.get(typed.replace("_", " "), ""))):
            if spelling in known:
                return known[spelling]
        choices = f" The choices are {listing(map(str, words))}." if len(words) <= 6 else ""
        self.wrongs.append(Wrong(place, f"{unknown('value', str(value), map(str, words))}{choices}", value))
        return value


def _message(details: ErrorDetails) -> str:
    kind, context = details["type"], details.get("ctx", {})
    if kind == "too_short":
        return f"There must be at least {count(context['min_length'], 'item')}."
    value = _shown(details["input"])
    for start, message in _MESSAGES.items():
        if kind.startswith(start):
            return message.format(value, **context)
    return f"{value} cannot be used here. {details['msg']}."


_MESSAGES = {
    "value_error": "{error}",
    "missing": "This is missing.",
    "extra_forbidden": "This key does not belong here.",
    "too_long": "There are {actual_length} items; the most is {max_length}.",
    "literal_error": "{} is not one of {expected}.",
    "int_": "{} is not a whole number.",
    "finite_number": "{} is not a whole number.",
    "bool_": "{} is neither true nor false.",
    "string_type": "{} is not text in quotes.",
    "greater_than_equal": "{} is too low: the least is {ge}.",
    "less_than_equal": "{} is too high: the most is {le}.",
    "tuple_type": "{} is not a list in [ ].",
    "model_type": "{} is not a table in {{ }}.",
    "dict_type": "{} is not a table in {{ }}.",
}


def _as_list(value: Any, item_forms: list[Any]) -> list[Any]:
    """What one value means where a list is expected."""
    if not isinstance(value, str):
        return [value]
    if fold(value) in ("none", "never"):
        return []
    numeric = all(form is int or type(next(iter(get_args(form)), "")) is int for form in item_forms)
    # "1,2" might be a decimal, but no list here holds any.
    return value.replace(",", " ").split() or [value] if numeric else [value]


def _shown(value: object) -> str:
    if isinstance(value, list | tuple | dict):
        return "This table" if isinstance(value, dict) else "This list"
    return quote(value) if isinstance(value, str) else str(value).lower()[:40]


def _real(location: KeyPath, data: Any, missing: bool) -> Iterator[str | int]:
    """A pydantic location without the names of union members, which are not in the file."""
    for number, part in enumerate(location, 1):
        in_list = isinstance(data, list) and isinstance(part, int) and part < len(data)
        if in_list or (isinstance(data, dict) and part in data):
            data = data[part]
            yield part
        elif missing and number == len(location):
            yield part
