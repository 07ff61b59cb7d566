import os
import random
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from rival.engine.errors import Refused, RivalError, RuleError
from rival.session import Session
from rival.session.timeline import Timeline
from rival.storage.saves import catalog, database
from rival.storage.saves.errors import Newer
from tests import toy as pebbles
from tests.session.playing import FIRST_TURN, SETUP, duel, play, play_on

pytestmark = pytest.mark.usefixtures("toy")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")
NOBODY = 65534


def alter(game, sql):
    with closing(sqlite3.connect(catalog.find(game.id))) as db, db:
        db.execute(sql)


def long_duel(steps):
    """Its backup is made at step 25."""
    return play_on(duel("", "", "9"), random.Random(1), steps - 3)


@contextmanager
def no_room_beyond(size):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.fixture
def open_home(monkeypatch):
    """A home that another user can reach, since root ignores permissions."""
    home = Path(tempfile.mkdtemp())
    monkeypatch.setenv("RIVAL_HOME", str(home))
    yield home
    shutil.rmtree(home)


@contextmanager
def read_only(home):
    paths, user = [home, *home.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)


@posix
@pytest.mark.parametrize("room", [0, 600, 5000])
def test_a_full_disk_is_named_and_nothing_pretends_to_be_saved(room):
    game = duel(*SETUP)
    for action in (lambda: game.answer("left"), game.undo, lambda: game.set_fact("vp", "5"), duel):
        with pytest.raises(RivalError, match=r"Not saved.*the disk is full"), no_room_beyond(room):
            action()
        assert game.step == Session.open().step == 3
    assert [row.id for row in catalog.list_games()] == ["1"]
    assert play(game, "left").step == Session.open().step == 4


@posix
def test_a_read_only_folder_is_named_and_its_games_can_still_be_read(open_home):
    game = duel(*SETUP)
    with read_only(open_home):
        assert Session.open().step == 3
        for action in (lambda: game.answer("left"), game.undo, duel, lambda: catalog.delete(game.id)):
            with pytest.raises(RivalError, match=r"Not saved.*read-only"):
                action()
    assert game.step == Session.open().step == 3
    assert play(game, "left").step == 4


def test_a_failed_backup_is_told_but_does_not_stop_play(rival_home):
    game = duel()
    shutil.rmtree(rival_home / "backups")
    (rival_home / "backups").write_text("a file in the folder's place")
    play(game, "Magpie").close()
    assert game.notices[0].startswith("The game is saved, but its backup failed.")


@pytest.mark.parametrize(
    "action",
    [
        lambda game: game.answer("right"),
        lambda game: game.answer("an answer to neither question"),
        lambda game: game.set_fact("vp", "5"),
        lambda game: game.jump(0),
        Session.undo,
        Session.redo,
    ],
)
def test_a_stale_window_says_so_and_catches_up(action):
    first = duel(*SETUP)
    second = Session.open(first.id)
    first.answer("left")
    with pytest.raises(RivalError, match="moved on in another window"):
        action(second)
    assert second.position.saved == first.position.saved == Session.open().position.saved
    assert play(second, "3").step == 5


def test_a_window_is_stale_even_if_the_other_came_back_to_the_same_step():
    first = duel(*SETUP)
    second = Session.open(first.id)
    play(first, "left").undo()
    with pytest.raises(RivalError, match="another window"):
        second.answer("right")


def test_a_game_deleted_in_another_window_says_how_to_get_it_back():
    game = duel(*SETUP)
    catalog.delete(game.id)
    with pytest.raises(RivalError, match="rival restore 1"):
        game.answer("left")
    catalog.restore(game.id)
    assert play(game, "left").step == 4


def test_a_damaged_step_is_recovered_and_the_loss_is_stated(rival_home):
    game = long_duel(30)
    kept = game.position_at(game.find(27).id).saved
    alter(game, "UPDATE steps SET state = x'00' WHERE id IN (29, 31)")
    damaged = catalog.find(game.id).read_bytes()
    again = Session.open(game.id)
    (copy,) = (rival_home / "damaged").iterdir()
    assert (again.step, again.position.saved) == (27, kept)
    assert "It is back at step 27" in again.notices[0]
    assert "3 later steps could not be kept" in again.notices[0]
    assert str(copy) in again.notices[0]
    assert copy.read_bytes() == damaged


@pytest.mark.parametrize("contents", [b"", b"not a database at all" * 300, "half"])
def test_a_destroyed_save_comes_back_from_its_backup(contents):
    game = long_duel(30)
    path = catalog.find(game.id)
    path.write_bytes(path.read_bytes()[:5000] if contents == "half" else contents)
    assert catalog.list_games()[0].progress == "Damaged: open it to recover"
    again = Session.open(game.id)
    assert again.step == 25
    assert "from its backup" in again.notices[0]
    assert "Anything played after that is lost" in again.notices[0]
    assert play_on(again, random.Random(1)).prompt is None


def test_a_game_recovered_to_before_its_end_is_no_longer_listed_as_finished():
    game = play_on(duel("", "", "1"), random.Random(1))
    alter(game, f"UPDATE steps SET state = x'00' WHERE id = {game.position.step.id}")
    Session.open(game.id)
    assert catalog.list_games()[0].progress == "Round 1, Turn 2"


def test_damage_to_an_old_step_is_mended_when_it_is_reached():
    game = long_duel(30)
    alter(game, "UPDATE steps SET record = x'00' WHERE id = 4")
    with pytest.raises(RivalError, match="has been mended"):
        Timeline(game)
    assert "Nothing on your line of play was lost" in game.notices[0]
    game.jump(3)
    assert game.prompt.id == "turn.side"


def test_damage_never_replaces_a_good_backup():
    game = long_duel(30)
    alter(game, "UPDATE steps SET state = x'00' WHERE id = 4")
    game.close()
    assert "Nothing on your line of play was lost" in game.notices[0]
    assert game.position_at(4).prompt.id == "turn.side"


@pytest.mark.sweep
def test_no_damaged_bytes_give_a_wrong_game_or_a_traceback(rival_home):
    game = long_duel(30)
    game.close()
    path, chance = catalog.find(game.id), random.Random(1)
    sound = path.read_bytes()
    states = {id: game.position_at(id).saved for id in Timeline(game).steps}
    used = [place for place, byte in enumerate(sound) if byte and place > 100]
    mended = 0
    for place in chance.sample(used, 16):
        path.write_bytes(sound[:place] + chance.randbytes(4) + sound[place + 4 :])
        again = Session.open(game.id)
        for id, state in states.items():
            try:
                assert again.position_at(id).saved == state
            except RivalError as error:
                assert "has been mended" in str(error)
        assert again.position.saved == game.position.saved
        mended += bool(again.notices)
    assert mended > 5


def test_one_bad_game_does_not_hide_the_others(rival_home):
    first, second = duel("Magpie"), duel(*SETUP)
    catalog.find(first.id).write_bytes(b"rubbish")
    (rival_home / "backups" / "1.sqlite").unlink()
    rows = {row.id: row.progress for row in catalog.list_games()}
    assert rows == {first.id: "Damaged: open it to recover", second.id: "Round 1, Turn 1"}
    with pytest.raises(RivalError, match="no usable backup"):
        Session.open(first.id)
    assert catalog.find(first.id).read_bytes() == b"rubbish"


@pytest.mark.parametrize("newer", ["tables", "rules"])
def test_a_save_from_a_newer_version_is_refused_untouched(newer, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(pebbles.PebbleDuel, "version", 2 if newer == "rules" else 1)
        later.setattr(database, "FORMAT", database.FORMAT + (newer == "tables"))
        game = duel(*SETUP)
    before = catalog.find(game.id).read_bytes()
    with pytest.raises(Newer, match="Upgrade Rival"):
        Session.open(game.id)
    assert catalog.find(game.id).read_bytes() == before


def test_an_older_save_is_migrated_at_every_step(monkeypatch):
    game = duel(*SETUP, *FIRST_TURN)
    monkeypatch.setattr(pebbles.PebbleDuel, "version", 2)
    monkeypatch.setattr(pebbles.PebbleDuel, "migrate", lambda _, old, version: old | {"vp": old["vp"] + 10})
    game = play(Session.open(game.id), "2")
    assert Session.open().state.vp == 13
    game.jump(3)
    assert game.state.vp == 10


def test_a_save_whose_question_a_rule_fix_removed_plays_on_and_undoes(monkeypatch):
    game = duel(*SETUP, *FIRST_TURN)
    monkeypatch.setattr(pebbles.Reply, "run", lambda self, play: play.say("Nothing to ask."))
    game = Session.open(game.id)
    assert (game.prompt.id, game.state.turn) == ("turn.side", 2)
    game.undo()
    assert game.prompt.id == "pebble.name"


def broken_draw(self, play):
    play.state.vp = 50
    raise ZeroDivisionError("no pebbles")


def cheating_draw(self, play):
    play.state.bag.pop()


@pytest.mark.parametrize(
    ("rule", "words"), [(broken_draw, "no pebbles"), (cheating_draw, "pebble is missing")]
)
def test_an_error_in_a_rule_leaves_the_game_at_its_last_step(rule, words, monkeypatch, rival_home):
    game = duel(*SETUP)
    before = game.position.saved
    monkeypatch.setattr(pebbles.Draw, "run", rule)
    with pytest.raises(RuleError, match=words) as raised:
        game.answer("left")
    log = rival_home / "errors.log"
    assert str(log) in str(raised.value)
    assert "Traceback" in log.read_text()
    assert game.state.model_dump_json() == Session.open().position.saved == before


def test_an_error_in_a_view_is_shown_in_its_place(monkeypatch):
    game = duel()
    monkeypatch.setattr(pebbles.PebbleDuel, "view", lambda self, state: 1 / 0)
    assert "division by zero" in game.view().left[0].rows[0].text


@pytest.mark.parametrize("id", ["../1", "1; DROP TABLE steps", "", "١"])
def test_a_game_number_is_never_a_path(id):
    duel()
    with pytest.raises(Refused, match="not a game's number"):
        Session.open(id)


def test_a_missing_save_is_listed_and_comes_back_from_its_backup_with_its_name():
    game = long_duel(30)
    catalog.rename(game.id, "Sunday")
    catalog.find(game.id).unlink()
    assert [(row.name, row.progress) for row in catalog.list_games()] == [
        ("Sunday", "Missing: open it to recover")
    ]
    again = Session.open()
    assert (again.step, again.head.name) == (25, "Sunday")
    assert "was missing, and is back from its backup" in again.notices[0]


def test_a_missing_save_can_be_deleted_and_restored():
    game = duel(*SETUP)
    game.close()
    catalog.find(game.id).unlink()
    catalog.delete(game.id)
    assert catalog.list_games() == []
    catalog.restore(game.id)
    assert Session.open(game.id).step == 3


@pytest.mark.sweep
def test_no_flipped_bit_of_the_header_loses_a_step_or_stops_play():
    game = duel(*SETUP)  # Its backup is of step 0.
    files = {path: path.read_bytes() for path in (catalog.find("1"), catalog.save_path("1", "backups"))}
    for place in range(100):
        for path, data in files.items():
            path.write_bytes(data)
        spoiled = bytearray(files[catalog.find("1")])
        spoiled[place] ^= 1 << (place * 3 + 1) % 8
        catalog.find("1").write_bytes(spoiled)
        again = Session.open(game.id)
        try:
            again.answer("left")
        except RivalError as error:
            assert "has been mended" in str(error), place
            again.answer("left")
        assert again.step == 4, place


def test_a_commit_waits_for_the_journal_to_be_deleted_on_the_disk(monkeypatch):
    path = catalog.find(duel().id)
    monkeypatch.undo()
    with database.writing(path) as save:
        asked = [save._db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]
    assert asked == [3, 1]  # 3 is EXTRA.


def test_a_home_under_an_unknown_user_is_named(monkeypatch):
    monkeypatch.setenv("RIVAL_HOME", "~nobody-of-this-name/games")
    with pytest.raises(RivalError, match=r"RIVAL_HOME is .* no user of that name"):
        duel()


def test_a_home_with_the_marks_of_an_address_in_it_holds_games(tmp_path, monkeypatch):
    monkeypatch.setenv("RIVAL_HOME", f"/{tmp_path}/100% Łódź?#")
    assert Session.open(duel(*SETUP).id).step == 3
