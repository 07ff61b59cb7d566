import io
import json
import random
import zipfile

import pytest

from rival.engine.errors import RivalError
from rival.games import registry
from rival.session import Session, backup, library, transfer
from rival.session.play_log import plays_csv
from rival.session.timeline import Timeline
from rival.storage import archive
from rival.storage.packs.collection import Collection
from rival.storage.preferences import Preferences
from rival.storage.saves import catalog, export
from tests.cli.running import rival
from tests.saves.make import HERE
from tests.session.playing import FIRST_TURN, SETUP, duel, play, play_on

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture
def use(tmp_path, monkeypatch):
    """Go to another device."""
    return lambda name: monkeypatch.setenv("RIVAL_HOME", str(tmp_path / name))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "all.zip"


def exports():
    return sorted(transfer.exported(Session.open(row.id, playing=False)) for row in library.list_games())


def repacked(file, changes):
    with zipfile.ZipFile(file) as old:
        members = {name: old.read(name) for name in old.namelist()} | changes
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name, data in members.items():
            if data is not None:
                new.writestr(name, data)


@pytest.mark.sweep
def test_200_games_restore_into_an_empty_folder_and_merge_into_a_used_one(use, file):
    for seed in range(200):
        game = duel("", "", "1", seed=seed) if seed % 20 == 0 else duel(seed=seed)
        play_on(game, random.Random(seed), 0 if seed % 20 else 100)
    games, log = exports(), plays_csv()
    assert "200 games" in rival("backup", file).out
    use("empty")
    assert "200 added" in rival("import", file).out
    assert (exports(), plays_csv()) == (games, log)
    use("used")
    own = transfer.exported(duel(*SETUP))
    rival("import", file)
    assert "200 already here" in rival("import", file).out
    assert exports() == sorted([*games, own])


def test_the_collection_the_settings_and_deleted_games_travel_too(use, file):
    wonderland = registry.load("wonderland")
    rival("import", HERE / "packs" / "wonderland.toml")
    path = Collection(wonderland).path
    path.write_text(path.read_text("utf-8") + "# from the second printing\n", "utf-8")
    cards = Collection(wonderland).own()
    Preferences.load().change("theme", "light")
    library.delete(duel(*SETUP).id)
    rival("backup", file)
    use("phone")
    Preferences.load().change("ascii", "on")
    for _ in range(2):
        assert rival("import", file).status == 0
    assert Collection(wonderland).own() == cards != []
    assert "second printing" in Collection(wonderland).path.read_text("utf-8")
    assert (Preferences.load().theme, Preferences.load().ascii) == ("light", "on")
    assert (len(library.list_games()), len(library.list_games(deleted=True))) == (0, 1)


def test_a_game_played_on_two_devices_keeps_both_lines_and_stands_where_it_was_last_played(use, file):
    use("laptop")
    game = duel(*SETUP)
    rival("backup", file)
    play(game, *FIRST_TURN)
    library.set_note("1", "Close")
    use("phone")
    rival("import", file)
    later = play(Session.open("1"), "right")
    library.set_note("1", "On the train")
    assert rival("backup", file).status == 0
    use("laptop")
    assert "1 brought up to date" in rival("import", file).out
    assert "1 already here" in rival("import", file).out
    merged = Session.open("1")
    assert (merged.position.saved, merged.head.note) == (later.position.saved, "Close / On the train")
    (left,) = Timeline(merged).forks()
    assert merged.position_at(left.end.id).saved == game.position.saved
    with pytest.raises(RivalError, match="another window"):
        game.undo()


def test_an_older_backup_does_not_take_a_game_back_but_brings_back_a_deleted_one(file):
    game = duel(*SETUP)
    rival("backup", file)
    play(game, *FIRST_TURN)
    library.delete(game.id)
    assert "brought back" in rival("import", file).out
    assert [Session.open(row.id).step for row in library.list_games()] == [6]


def test_a_backup_replaces_only_one_whose_games_it_holds(use, file):
    duel()
    assert [rival("backup", file).status for _ in range(2)] == [0, 0]
    use("other")
    assert "would be lost" in rival("backup", file).err


def test_a_damaged_save_is_mended_for_the_backup_and_a_lost_one_is_named(rival_home):
    for game in (duel(*SETUP), duel(*SETUP)):
        game.close()
        catalog.find(game.id).write_bytes(b"rubbish")
    catalog.save_path("2", "backups").unlink()
    data, message = backup.backup()
    assert "holds 1 game" in message and "Game 2 is left out" in message
    assert "games/1.json" in zipfile.ZipFile(io.BytesIO(data)).namelist()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"../escaped.json": "{}"}, "no part of a backup"),
        ({"games/../../3.json": "{}"}, "no part of a backup"),
        ({"/tmp/collection/toy.toml": ""}, "no part of a backup"),
        ({"games/2.json": "{"}, r"games/2.json.*cut short"),
        ({"games/2.json": None}, "should hold 2 games"),
        ({"collection/toy.toml": "game = 'toy'\n[[pebble"}, "collection/toy.toml"),
        ({"preferences.json": "[1]"}, "preferences.json.* is damaged"),
        ({"backup.json": "nonsense"}, "backup.json is damaged"),
        ({"backup.json": json.dumps({"format": "rival backup", "version": 99})}, "newer version"),
        ({"backup.json": None}, "but no backup"),
    ],
)
def test_a_faulty_backup_is_refused_before_anything_is_stored(use, file, tmp_path, changes, cause):
    duel(*SETUP), duel(*SETUP)
    rival("backup", file)
    repacked(file, changes)
    use("empty")
    with pytest.raises(RivalError, match=cause):
        backup.import_any(file)
    assert not (tmp_path / "empty").exists()


@pytest.mark.parametrize(
    ("module", "limit"),
    [(archive, "MOST_BYTES"), (archive, "MOST_UNPACKED"), (archive, "MOST_MEMBERS"), (export, "MOST_BYTES")],
)
def test_each_limit_is_enforced(module, limit, file, monkeypatch):
    duel()
    rival("backup", file)
    assert "The backup is sound: 1 game" in rival("check", file).out
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(RivalError, match=r"(larger|more) than"):
        backup.import_any(file)


@pytest.mark.sweep
def test_no_damaged_byte_gives_a_traceback_or_another_game(use, file):
    duel(*SETUP)
    games = exports()
    rival("backup", file)
    sound, chance = file.read_bytes(), random.Random(1)
    for place in [*chance.sample(range(4, len(sound)), 40), *range(len(sound) - 80, len(sound))]:
        use(f"at {place}")
        file.write_bytes(sound[:place] + bytes([sound[place] ^ 255]) + sound[place + 1 :])
        ran = rival("import", file)
        assert "error of its own" not in ran.err
        assert exports() == ([] if ran.status else games)
