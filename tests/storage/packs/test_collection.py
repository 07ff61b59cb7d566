import errno
import os
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from rival.engine.errors import Refused, RivalError
from rival.storage.packs.collection import Collection
from tests.engine.marbles import GAME, Trick

BY_HAND = """\
# My tricks.

# The first.
[[trick]]  # from the box
Name = "Flick"
size = 2  # checked twice
on_reveal = [
    "Gain 1 VP",  # top line
]

# The second.
[[trick]]
name = "Lag"
"""
FLICK, LAG, NEW = Trick(name="Flick", size=2, on_reveal=("gain 1 vp",)), Trick(name="Lag"), Trick(name="New")


@pytest.fixture
def collection(tmp_path):
    return Collection(GAME, tmp_path)


def written(collection, text, encoding="utf-8"):
    collection.path.parent.mkdir(exist_ok=True)
    collection.path.write_bytes(text.encode(encoding))
    return collection


def test_reading_an_empty_collection_writes_nothing(collection, tmp_path):
    assert (collection.own(), collection.problems, list(tmp_path.iterdir())) == ([], [], [])


def test_what_is_put_is_plain_toml_and_is_yours(collection):
    collection.put(FLICK.model_copy(update={"source": "printed"}))
    assert tomllib.loads(collection.path.read_text()) == {
        "game": "marbles",
        "trick": [{"name": "Flick", "size": 2, "on_reveal": ["gain 1 vp"]}],
    }
    assert collection.own() == [FLICK]


def test_adding_leaves_the_rest_of_the_file_as_it_was(collection):
    written(collection, BY_HAND).put(NEW)
    assert collection.path.read_text() == BY_HAND + '\n[[trick]]\nname = "New"\n'


def test_an_edit_changes_only_its_keys_and_keeps_every_comment(collection):
    written(collection, BY_HAND).put(FLICK.model_copy(update={"name": "Flip", "size": 3}), replacing=FLICK)
    assert collection.path.read_text() == BY_HAND.replace("Flick", "Flip").replace("= 2", "= 3")


def test_a_key_that_returns_to_its_default_is_dropped(collection):
    written(collection, BY_HAND).put(Trick(name="flick", half="bottom"))
    assert collection.own() == [Trick(name="flick", half="bottom"), LAG]


def test_renaming_onto_another_card_leaves_one(collection):
    written(collection, BY_HAND).put(Trick(name="Lag", size=5), replacing=FLICK)
    assert collection.own() == [Trick(name="Lag", size=5)]


def test_deleting_keeps_the_next_cards_comment(collection):
    written(collection, BY_HAND).remove(FLICK)
    assert collection.own() == [LAG]
    assert collection.path.read_text().endswith('# The second.\n[[trick]]\nname = "Lag"\n')


def test_a_built_in_card_cannot_be_deleted(collection):
    with pytest.raises(Refused, match="built in"):
        collection.remove(Trick(name="Lag", source="house"))


@pytest.mark.parametrize(
    "text",
    [
        '# Note\n[Trick]\nname = "Lag"',
        '# Note\ntrick = [{ name = "Lag" }]',
        '# Note\r\n[[trick]]\r\nname = “Lag”\r\n[[trick.ongoing]]\r\nwhen = "draws red"\r\ndo = "pass"\r\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_loosely_written_file_can_be_changed_and_becomes_valid_toml(collection, text, encoding):
    written(collection, text, encoding).put_all([Trick(name="Lag", size=4), NEW])
    saved = collection.path.read_bytes().decode()
    assert tomllib.loads(saved) == {"trick": [{"name": "Lag", "size": 4}, {"name": "New"}]}
    assert saved.startswith("# Note\r\n" if "\r" in text else "# Note\n")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_that_is_not_utf_8_is_left_alone(collection, encoding):
    text = BY_HAND.replace("Lag", "Café")
    written(collection, text, encoding).put(NEW)
    assert (collection.path.read_bytes(), collection.own()) == (text.encode(encoding), [NEW])
    assert "UTF-8" in collection.problems[0]


def test_a_broken_file_is_never_overwritten_and_its_sound_cards_still_play(collection):
    broken = BY_HAND.replace("size = 2", "size = two")
    written(collection, broken).put(NEW)
    collection.put(Trick(name="Lag", size=3))
    assert collection.path.read_text() == broken
    assert collection.own() == [Trick(name="Lag", size=3), NEW]
    (problem,) = collection.problems
    assert problem.startswith(f'{collection.path}:6: trick "Flick"')
    with pytest.raises(Refused, match="Mend that file first"):
        collection.remove(LAG)


def test_what_was_learned_meanwhile_joins_the_file_once_it_is_mended(collection):
    written(collection, "oops").put(NEW)
    assert written(collection, BY_HAND).own() == [FLICK, LAG, NEW]
    collection.remove(LAG)
    assert list(collection.path.parent.glob("*.toml")) == [collection.path]
    assert collection.own() == [FLICK, NEW]


def test_a_second_broken_file_is_kept_too(collection):
    written(collection, "oops").put(NEW)
    (spare,) = collection.path.parent.glob("*meanwhile*")
    spare.write_text("oops again")
    collection.put(LAG)
    assert (spare.read_text(), collection.own()) == ("oops again", [LAG])


def test_a_folder_in_the_files_place_is_a_problem_and_no_crash(collection):
    collection.path.mkdir(parents=True)
    collection.put(NEW)
    assert collection.own() == [NEW]
    assert "cannot be read" in collection.problems[0]


def test_a_full_disk_is_reported_and_leaves_the_file_whole(collection, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    written(collection, BY_HAND)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RivalError, match="no space left"):
        collection.put(NEW)
    assert collection.path.read_text() == BY_HAND
    assert not list(collection.path.parent.glob("*.tmp"))


def test_windows_that_write_at_once_lose_nothing(tmp_path):
    tricks = [Trick(name=f"Trick {number}") for number in range(24)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda trick: Collection(GAME, tmp_path).put(trick), tricks))
    assert set(Collection(GAME, tmp_path).own()) == set(tricks)


def test_the_collection_never_grows_past_what_can_be_read(collection):
    written(collection, "".join(f'[[trick]]\nname = "{number}"\n' for number in range(2000)))
    with pytest.raises(Refused, match="2,000"):
        collection.put(NEW)
    assert collection.problems == []


def test_a_card_that_refers_to_a_missing_one_is_a_loose_end_and_no_fault(collection):
    collection.put(Trick(name="Lag", follows="Gone"))
    assert collection.problems == []
    assert '"Gone" is not a known trick' in collection.loose_ends()[0]
