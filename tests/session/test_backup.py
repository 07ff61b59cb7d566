import io
import json
import random
import subprocess
import sys
import zipfile

import pytest

from rival.engine.errors import RivalError
from rival.games import registry
from rival.session import Session, backup, library, transfer
from rival.session.play_log import plays_csv
from rival.storage import archive
from rival.storage.packs.collection import Collection
from rival.storage.preferences import Preferences
from rival.storage.saves import catalog, export
from tests.cli.running import rival
from tests.saves.make import HERE
from tests.session.playing import FIRST_TURN, SETUP, duel, play, play_on
from tests.toy import Pebble

pytestmark = pytest.mark.usefixtures("toy")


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


def test_a_backup_replaces_one_that_holds_nothing_more(file):
    game, collection = duel(*SETUP, *FIRST_TURN), Collection(registry.load("toy"))
    library.rename("1", "Sunday")
    rival("backup", file)
    game.jump(3)
    play(game, "right")
    library.rename("1", "Monday")
    collection.remove(collection.own()[0])
    assert rival("backup", file).status == 0
    library.delete("1")
    assert rival("backup", file).status == 0


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        (duel, "a game that is not here"),
        (lambda: play(Session.open("1"), "left"), "steps of a game"),
        (lambda: library.rename("1", "Sunday"), "a game's name"),
        (lambda: library.set_note("1", "Close"), "a game's note"),
        (lambda: Collection(registry.load("toy")).put(Pebble(name="Sky", colour="blue", worth=1)), '"Sky"'),
        (lambda: Preferences.load().change("hints", "off"), 'setting "hints"'),
    ],
)
def test_a_backup_never_replaces_one_that_holds_more_until_that_is_imported(use, file, change, lost):
    use("laptop")
    duel(*SETUP)
    rival("backup", file)
    use("phone")
    rival("import", file)
    use("laptop")
    change()
    rival("backup", file)
    held = file.read_bytes()
    use("phone")
    ran = rival("backup", file)
    assert (ran.status, file.read_bytes()) == (1, held)
    assert lost in ran.err and "Import it first" in ran.err
    assert [rival(command, file).status for command in ("import", "backup")] == [0, 0]


def test_a_released_backup_is_replaced_only_once_all_of_it_is_here(file):
    file.write_bytes((HERE / "backups" / "doubled-notes.zip").read_bytes())
    assert rival("backup", file).status == 1
    rival("import", file)
    Preferences.load().change("theme", "auto")
    assert rival("backup", file).status == 0


def test_an_empty_home_does_not_wipe_a_backup_of_cards(use, file):
    rival("import", HERE / "packs" / "wendake.toml")
    rival("backup", file)
    use("empty")
    assert "a card that is not here" in rival("backup", file).err


def test_a_game_that_is_here_already_is_neither_parsed_nor_checked_again(use, file, monkeypatch):
    duel(*SETUP)
    rival("backup", file)
    use("phone")
    rival("import", file)
    monkeypatch.setattr(export, "parse_export", None)
    assert "1 already here" in rival("import", file).out
    use("home")
    assert "1 already here" in rival("import", file).out


def test_steps_lost_with_a_damaged_save_come_back_from_a_backup_that_it_once_held(file):
    game = duel(*SETUP, *FIRST_TURN)
    rival("backup", file)
    catalog.find(game.id).write_bytes(b"rubbish")
    assert rival("import", file).status == 0
    assert [Session.open(row.id).step for row in library.list_games()] == [6]


def rezipped(name):
    def repack(folder):
        with zipfile.ZipFile(path := folder.with_name("again.zip"), "w") as zipped:
            for each in sorted(folder.rglob("*.*")):
                zipped.writestr(name(each.relative_to(folder).as_posix()), each.read_bytes())
                zipped.writestr(f"__MACOSX/{each.parent.name}/._{each.name}", b"\0\5\26\7")
            zipped.writestr(name("games/.DS_Store"), b"\0")
            zipped.writestr("../escaped.json", "{}")
        return path

    return repack


@pytest.mark.parametrize(
    "arrives",
    [
        pytest.param(lambda folder: folder, id="unpacked"),
        pytest.param(lambda folder: folder.parent, id="unpacked into a folder of its own"),
        pytest.param(lambda folder: folder / "backup.json", id="its manifest"),
        pytest.param(rezipped(lambda name: name), id="zipped by a Mac"),
        pytest.param(rezipped(lambda name: f"all/{name}"), id="with a top folder"),
        pytest.param(rezipped(lambda name: f"all/{name}".replace("/", "\\")), id="with backslashes"),
    ],
)
def test_a_backup_imports_however_it_arrives(arrives, use, file, tmp_path):
    duel(*SETUP, *FIRST_TURN)
    rival("backup", file)
    games, cards = exports(), Collection(registry.load("toy")).own()
    with zipfile.ZipFile(file) as zipped:
        zipped.extractall(folder := tmp_path / "downloads" / "all")
    use("phone")
    assert rival("import", arrives(folder)).status == 0
    assert (exports(), Collection(registry.load("toy")).own()) == (games, cards)
    assert not list(tmp_path.rglob("escaped.json"))


@pytest.mark.parametrize("command", ["import", "check"])
def test_a_file_of_another_kind_gets_one_plain_sentence(command, tmp_path):
    play_on(duel("", "", "1"), random.Random(1))
    rival("export", "1", tmp_path / "report.md")
    rival("stats", "--csv", tmp_path / "plays.csv")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0\0\x10JFIF" + random.Random(1).randbytes(200_000))
    (tmp_path / "letter.txt").write_text("Dear Alice,\nSee you on Sunday.")
    for name, what in {
        "report.md": "is a play report, which Rival writes but cannot import.",
        "plays.csv": "is a play log, which Rival writes but cannot import.",
        "photo.jpg": "is not a backup, an exported game or a pack of cards.",
        "letter.txt": "is not a backup, an exported game or a pack of cards.",
    }.items():
        assert rival(command, tmp_path / name) == (1, "", f"{tmp_path / name} {what}\n")


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory.")
@pytest.mark.parametrize(
    ("member", "start"),
    [
        ("games/1.json", '{"format":"rival game","said":['),
        ("games/1.json", '{"format":"rival game","steps":[{"lines":['),
        ("preferences.json", "["),
        ("backup.json", "["),
    ],
)
def test_a_small_zip_of_endless_lists_is_refused_within_400_mb_and_5_cpu_seconds(file, member, start):
    import resource

    def capped():
        resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))

    Session.new("wendake", 1)
    rival("backup", file)
    repacked(file, {member: start + "[]," * 20_000_000 + "[]]}"})
    command = [sys.executable, "-m", "rival", "import", file]
    ran = subprocess.run(command, capture_output=True, text=True, preexec_fn=capped)
    assert (ran.returncode, file.stat().st_size < 300_000) == (1, True)
    assert "cannot be imported, and nothing was stored" in ran.stderr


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
        ({"games/2.json": "{"}, r"games/2.json.*cut short"),
        ({"games/2.json": None}, "should hold 2 games"),
        ({"collection/toy.toml": "game = 'toy'\n[[pebble"}, "collection/toy.toml"),
        (
            {"collection/toy.toml": "", "ancestry/toy.json": '{"a": [[], {"kind": "x"}]}'},
            "toy.json.* is damaged",
        ),
        ({"preferences.json": "[1]"}, "preferences.json.* is damaged"),
        ({"backup.json": "nonsense"}, "backup.json. is damaged"),
        ({"backup.json": json.dumps({"format": "rival backup", "version": 99})}, "newer version"),
        ({"backup.json": None}, "holds no backup"),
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
