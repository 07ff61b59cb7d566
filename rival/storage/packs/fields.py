"""From one TOML table to one entry: forgiving how it was typed, and wording what is still wrong."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rival.engine.cards.entries import Entry, Say
from rival.engine.cards.language import Language
from rival.engine.words import NUMBERS, Unknown, count, fold, listing, nearest, quote, unknown
from rival.storage.packs.decoding import spelled
from rival.storage.packs.faults import KeyPath, Wrong
from rival.storage.packs.sentences import read_sentences

LONGEST_LIST = 100
NOTES = ("note", "notes", "comment", "version")
"""Keys for whoever reads the file, on any card or before the first. The app passes over them."""
_NUMERALS = {numeral: n for n, numeral in enumerate(("i", "ii", "iii", "iv", "v", "vi", "vii"), 1)}


def forms(annotation: Any) -> list[Any]:
    """The plain types that a field may hold."""
    origin = get_origin(annotation)
    if origin is Annotated:
        return forms(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [form for option in get_args(annotation) for form in forms(option)]
    return [] if annotation is type(None) else [annotation]


def is_model(form: Any) -> bool:
    return get_origin(form) is None and isinstance(form, type) and issubclass(form, BaseModel)


def is_list(form: Any) -> bool:
    return get_origin(form) in (tuple, list, frozenset, Sequence)


@cache
def keys_of(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def read_entry(
    model: type[Entry], table: Mapping[str, Any], language: Language[Any], told: list[str]
) -> Entry | list[Wrong]:
    """Phrases come first, so a pack without sentences never loads the reader."""
    tidier = _Tidier(language)
    data = tidier.tidy({key: value for key, value in table.items() if spelled(key) not in NOTES}, model, ())
    if isinstance(result := tidier.validated(model, data), Entry):
        return result
    phrased = read_sentences(language, model.kind, data, result, told)
    return phrased if isinstance(phrased, list) else _Tidier(language).validated(model, phrased)


class _Tidier:
    """Walks a table beside its model's types, so that no game has to forgive anything itself."""

    def __init__(self, language: Language[Any]) -> None:
        self.language = language
        self.wrong: list[Wrong] = []
        self._keys: dict[KeyPath, list[str]] = {}
        self._words: dict[KeyPath, list[str]] = {}
        self._tables: dict[KeyPath, dict[str, Any]] = {}

    def validated(self, model: type[Entry], data: dict[str, Any]) -> Entry | list[Wrong]:
        try:
            entry = model.model_validate(data)
        except ValidationError as error:
            for details in error.errors(include_url=False):
                self._note(details, data)
            return self.wrong
        return self.wrong or entry

    def tidy(self, value: Any, annotation: Any, place: KeyPath) -> Any:
        options = forms(annotation)
        if Any in options:
            return value
        if isinstance(value, list | dict) and len(value) > LONGEST_LIST:
            self.wrong.append(Wrong(place, f"There are {len(value)} items; the most is {LONGEST_LIST}."))
            return type(value)()
        lists = [form for form in options if is_list(form)]
        if lists and (isinstance(value, list) or len(options) == 1):
            types = [item for item in get_args(lists[0]) if item is not Ellipsis]
            items = value if isinstance(value, list) else _as_list(value, forms(types[0]))
            return [self.tidy(item, types[n % len(types)], (*place, n)) for n, item in enumerate(items)]
        if isinstance(value, dict):
            return self._table(value, options, place)
        if len(options) == 1 and is_model(options[0]) and isinstance(value, str):
            fields = options[0].model_fields.items()
            table = ", ".join(f"{field.alias or key} = …" for key, field in fields if field.is_required())
            self.wrong.append(Wrong(place, f"{quote(value)} must be a table, as in {{ {table} }}."))
        if isinstance(value, list) and len(value) == 1:
            return self.tidy(value[0], annotation, place)
        return self._scalar(value, options, place)

    def _table(self, table: dict[str, Any], options: list[Any], place: KeyPath) -> dict[str, Any]:
        for form in options:
            if get_origin(form) in (dict, Mapping):
                key_type, item_type = get_args(form)
                return {
                    self.tidy(key, key_type, (*place, key)): self.tidy(item, item_type, (*place, key))
                    for key, item in table.items()
                }
        known = {key: kind for form in options if is_model(form) for key, kind in keys_of(form).items()}
        tidied: dict[str, Any] = {}
        for typed, item in table.items():
            key = spelled(typed)
            if key in tidied:
                self.wrong.append(Wrong((*place, key), "The key is given twice, in two spellings."))
            tidied[key] = self.tidy(item, known[key], (*place, key)) if key in known else item
        self._keys[place], self._tables[place] = (
            [key for key in known if key not in ("source", "printed")],
            tidied,
        )
        return tidied

    def _scalar(self, value: Any, options: list[Any], place: KeyPath) -> Any:
        words = [word for form in options if get_origin(form) is Literal for word in get_args(form)]
        self._words[place] = [str(word) for word in words]
        typed = spelled(str(value))
        for spelling in (typed, self.language.synonyms.get(typed.replace("_", " "), "")):
            for word in words:
                if spelled(str(word)) == spelled(spelling):
                    return word
        if options == [int] and isinstance(value, bool):
            self.wrong.append(Wrong(place, f"{str(value).lower()} is not a whole number."))
        if options == [str] and type(value) is int:
            return str(value)
        if isinstance(value, str) and options == [int]:
            return self._number(value, place)
        if isinstance(value, str) and Say in options and self.language.is_for_menu_only(value):
            self.wrong.append(Wrong(place, f"{quote(value)} is for Effect in a game, and not for a card."))
        return fold(value) if isinstance(value, str) and options == [bool] else value

    def _number(self, text: str, place: KeyPath) -> int | str:
        """A number may be a word or a numeral, beside the name of its key or of its unit: "2 years"."""
        key = next((step for step in reversed(place) if isinstance(step, str)), "")
        units = {word.removesuffix("s") for word in (*key.split("_"), *self.language.units.get(key, ()))}
        rest = " ".join(word for word in fold(text).split() if word.removesuffix("s") not in units)
        return (NUMBERS | _NUMERALS).get(rest, rest if rest.lstrip("+").isdigit() else fold(text))

    def _note(self, details: ErrorDetails, data: Any) -> None:
        place = tuple(_real(details["loc"], data, details["type"] == "missing"))
        message = self._message(details, place)
        # A union fails once for each of its types, and a list that lost its bad items may seem too short.
        repeated = any(wrong.place[: len(place)] == place for wrong in self.wrong)
        if message and not (repeated and (place or details["type"] != "value_error")):
            cause = details.get("ctx", {}).get("error")
            self.wrong.append(Wrong(place, message, isinstance(cause, Unknown) and bool(cause.hint)))

    def _message(self, details: ErrorDetails, place: KeyPath) -> str:
        kind, value, context = details["type"], details["input"], details.get("ctx", {})
        keys = self._keys.get(place[:-1], [])
        if kind == "extra_forbidden":
            return str(unknown("key", str(place[-1]), keys))
        if kind == "missing":
            strays = (key for key in self._tables.get(place[:-1], ()) if key not in (*keys, "source"))
            misspelled = any(nearest(key, keys) == place[-1] for key in strays)
            return "" if misspelled else "This is missing."
        if kind == "value_error":
            return str(context["error"])
        if kind == "literal_error" and (words := self._words.get(place)):
            choices = f" The choices are {listing(words)}." if len(words) <= 6 else ""
            return f"{unknown('value', str(value), words)}{choices}"
        if kind == "literal_error":
            return f"{_shown(value)} is not one of {context['expected']}."
        if kind == "too_short":
            return f"There must be at least {count(context['min_length'], 'item')}."
        if kind == "too_long":
            return f"There are {context['actual_length']} items; the most is {context['max_length']}."
        for start, message in _MESSAGES.items():
            if kind.startswith(start):
                return f"{_shown(value)} {message.format(**context)}."
        return f"{_shown(value)} cannot be used here. {details['msg']}."


_MESSAGES = {
    "int_": "is not a whole number",
    "finite_number": "is not a whole number",
    "bool_": "is neither true nor false",
    "string_type": "is not text in quotes",
    "greater_than_equal": "is too low: the least is {ge}",
    "less_than_equal": "is too high: the most is {le}",
    "greater_than": "is too low: it must be over {gt}",
    "less_than": "is too high: it must be under {lt}",
    "tuple_type": "is not a list in [ ]",
    "model_type": "is not a table in {{ }}",
    "dict_type": "is not a table in {{ }}",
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
