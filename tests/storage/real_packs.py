"""The packs under tests/saves/packs, and random entries of the real games."""

from pathlib import Path

from rival import registry
from rival.storage.packs import parse_pack
from tests.engine.forms import random_result

GAMES = tuple(registry.GAMES)
FOLDER = Path(__file__).parent.parent / "saves" / "packs"


def text_of(game):
    return (FOLDER / f"{game}.toml").read_text("utf-8")


def read(data):
    return parse_pack(data if isinstance(data, bytes) else data.encode(), map(registry.load, GAMES)).entries


def random_entry(kind, cards, chance, start=None):
    entry = random_result(lambda asker: kind.form(asker, cards, start), chance)
    return entry.model_copy(update={"source": "yours"})
