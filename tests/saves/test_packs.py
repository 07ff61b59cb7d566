"""A pack that an earlier Rival accepted still opens whole."""

import tomllib

import pytest

from rival.games import registry
from rival.storage.packs.fields import keys_of
from tests.storage.packs.real_packs import FOLDER, GAMES, read, text_of


def tables(text):
    document = tomllib.loads(text)
    return [(kind, table) for kind, value in document.items() if isinstance(value, list) for table in value]


def holds(read_back, written):
    """Whether everything written was read. Defaults may have been added."""
    if isinstance(written, dict):
        return all(holds(read_back[key], value) for key, value in written.items())
    if isinstance(written, list):
        return len(read_back) == len(written) and all(map(holds, read_back, written))
    return str(read_back).lower() == str(written).lower()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.stem)
def test_every_value_of_a_kept_pack_is_read_as_written(path):
    written = tables(path.read_text("utf-8"))
    for entry, (kind, table) in zip(read(path.read_bytes()), written, strict=True):
        assert entry.kind == kind
        assert holds(entry.model_dump(mode="json"), table), entry


@pytest.mark.parametrize("game", GAMES)
def test_the_kept_packs_use_every_table_and_key(game):
    texts = [text_of(path.stem) for path in FOLDER.glob(f"{game}*.toml")]
    used = {(kind, key) for text in texts for kind, table in tables(text) for key in table}
    known = registry.load(game).models()
    assert {
        (kind, key) for kind in known for key in keys_of(known[kind]) if key not in ("source", "printed")
    } <= used


def test_every_kept_phrase_is_still_read():
    for line in (FOLDER / "phrases.txt").read_text("utf-8").splitlines()[1:]:
        game, sort, phrase = line.split(": ")
        assert getattr(registry.load(game).language, f"read_{sort}")(phrase) == phrase
