"""Turning states and cards into saved text and back, through the automaton's migrations."""

import json
from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from pydantic import ValidationError

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry
from rival.engine.errors import RivalError
from rival.engine.words import a, capital, quote, unknown
from rival.storage.saves.blobs import to_json


def dump_cards(cards: Iterable[Entry]) -> list[dict[str, Any]]:
    return [{"kind": entry.kind, **entry.model_dump(mode="json", exclude_defaults=True)} for entry in cards]


def load_cards(automaton: Automaton[Any], data: object) -> Cards:
    """Read back what `dump_cards` gave, source labels and all."""
    known = automaton.models(builtin=True)
    if not isinstance(data, list) or not all(isinstance(saved, dict) for saved in data):
        raise RivalError("The game's cards are not a list of tables.")
    entries = []
    for saved in data:
        fields = dict(saved)
        kind = str(fields.pop("kind", ""))
        if kind not in known:
            raise RivalError(f"The game's cards: {unknown('kind of card', kind, known)}")
        try:
            entries.append(known[kind].model_validate(fields))
        except ValidationError as error:
            key = quote(".".join(map(str, error.errors()[0]["loc"])))
            raise RivalError(f"The game's cards: {capital(a(kind))} has a bad value for {key}.") from None
    return Cards(entries)


def cards_hash(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def write_cards(cards: Cards) -> str:
    return to_json(dump_cards(cards))


def read_cards(automaton: Automaton[Any], text: str) -> Cards:
    """Cards are pack entries, and every pack that was ever valid stays so: they need no migration."""
    return load_cards(automaton, json.loads(text))


def read_state(automaton: Automaton[Any], text: str, version: int, cards: Cards) -> Any:
    """A fresh state, brought up to the automaton's version. The saved text is never rewritten."""
    if version < automaton.version:
        snapshot = json.loads(text)
        for older in range(version, automaton.version):
            snapshot = automaton.migrate(snapshot, older)
        text = to_json(snapshot)
    state = automaton.state_type.model_validate_json(text)
    state.cards = cards
    return state
