"""Turning states and cards into saved text and back, through the automaton's migrations."""

import json
from hashlib import blake2b
from typing import Any

from rival.engine.automaton import Automaton
from rival.engine.cards import Cards
from rival.storage.blobs import to_json
from rival.storage.packs import dump_cards, load_cards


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
