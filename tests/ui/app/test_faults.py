"""When the disk, another window or the app itself goes wrong, the player is told and nothing is lost."""

import sqlite3

import pytest

from rival.session import Session
from rival.storage.saves.database import Save
from rival.ui.app import app as app_module
from rival.ui.app.screens.play.screen import PlayScreen
from tests.ui.app.driver import drive


@pytest.fixture
def game(toy):
    game = Session.new("toy", seed=1)
    for _ in range(3):
        game.answer("")
    return game


async def test_a_full_disk_is_named_and_the_same_key_works_afterwards(game, monkeypatch):
    def full(*args):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    async with drive(game) as app:
        with monkeypatch.context() as disk:
            disk.setattr(Save, "add", full)
            await app.press("r", "r")
        assert app.shows("Not saved, so nothing has changed: the disk is full")
        assert app.text.count("Not saved") == 1
        assert app.shows("Put five pebbles in the bag.")
        await app.press("r")
        assert game.state.twigs == {"right": 1}
        assert not app.shows("Not saved")


async def test_a_game_that_moved_on_in_another_window_is_caught_up_with(game):
    async with drive(game) as app:
        Session.open(game.id).answer("left")
        await app.press("r")
        assert app.shows("moved on in another window")
        assert app.shows("pebble worth?")
        assert game.state.twigs == {"left": 1}


async def test_a_sessions_notice_is_shown_once(game):
    game.notices.append("The save was mended from its backup.")
    async with drive(game) as app:
        assert app.shows("! The save was mended from its backup.")
        await app.press("l")
        assert not app.shows("mended")


async def test_a_game_that_cannot_be_opened_is_explained_on_the_menu():
    async with drive(notice="Cannot read [games]/1.sqlite: the disk is failing.") as app:
        assert app.shows("Cannot read [games]/1.sqlite: the disk is failing.")


async def test_a_game_that_cannot_be_started_is_explained(toy, rival_home):
    rival_home.write_text("a file where the folder should be")
    async with drive() as app:
        await app.tap("Pebble Duel")
        assert app.shows("Not saved")
        assert app.app.session is None


async def test_a_setting_that_cannot_be_saved_still_applies(rival_home):
    rival_home.write_text("a file where the folder should be")
    async with drive() as app:
        await app.press("s", "t")
        assert app.shows("will not be remembered")
        assert not app.app.current_theme.dark


def test_a_fault_in_the_app_is_handed_on_without_a_traceback(game, monkeypatch, capfd):
    run = app_module.RivalApp.run
    monkeypatch.setattr(app_module.RivalApp, "run", lambda app: run(app, headless=True))
    monkeypatch.setattr(PlayScreen, "_lay_out", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        app_module.run(game)
    assert "Traceback" not in "".join(capfd.readouterr())
