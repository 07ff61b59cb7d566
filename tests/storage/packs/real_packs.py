"""The packs under tests/saves/packs, and random entries and begun games of the real automata."""

from pathlib import Path

from rival.games import registry
from rival.session import Session
from rival.storage.packs.collection import Collection
from rival.storage.packs.loading import parse_pack
from tests.engine.forms import random_result

GAMES = tuple(registry.GAMES)
FOLDER = Path(__file__).parents[2] / "saves" / "packs"


def text_of(game):
    return (FOLDER / f"{game}.toml").read_text("utf-8")


def read(data):
    return parse_pack(data if isinstance(data, bytes) else data.encode(), map(registry.load, GAMES)).entries


def random_entry(kind, cards, chance, start=None):
    entry = random_result(lambda asker: kind.form(asker, cards, start), chance)
    return entry.model_copy(update={"source": "yours"})


def begun(game, pack="", answers=None):
    """A game at your first turn, with this pack in the collection and these answers by prompt id."""
    if pack:
        Collection(registry.load(game)).put_all(read(pack))
    session = Session.new(game, seed=1)
    while not (prompt := session.prompt).id.startswith(("tea.", "turn.")):
        session.answer((answers or {}).get(prompt.id) or prompt.default or prompt.answers()[0])
    return session


def against_alice(pack="", parts="none"):
    sides = {"setup.faction": "Mad Hatter", "setup.rival": "Alice", "setup.allies": "E"}
    return begun("wonderland", pack, sides | {"setup.parts": parts})
