"""A doubled press acts once, a failure loses nothing, and Back goes back one page."""

import sqlite3

import pytest

from rival.session import Session
from rival.storage.saves.database import Save
from rival.ui.pages.new_game.choices import NewGame
from rival.ui.pages.play import timeline
from rival.ui.pages.play.actions import COMMANDS
from rival.ui.pages.settings import SettingsPage
from tests.session.playing import GAMES, duel
from tests.ui.pages.user import User


@pytest.fixture
def user(toy):
    """One Enter away from an order."""
    return User(duel("", ""))


def hurry(user, gap):
    user.gap = gap
    return user


def test_a_doubled_key_leaves_the_order_on_screen(user):
    hurry(user.press("enter"), 0.2).press("enter")
    assert user.question.id == "turn.side"
    hurry(user, 1).press("enter")
    assert user.session.state.twigs == {"left": 1}


def test_a_held_key_never_gets_past_an_order(user):
    hurry(user.press("enter"), 0.66).press("enter")
    hurry(user, 0.04).press(*["enter"] * 30)
    assert user.question.id == "turn.side"


def test_a_different_key_is_never_held_back(user):
    hurry(user, 0.01).press("enter", "r")
    assert user.session.state.twigs == {"right": 1}


@pytest.mark.parametrize(("gap", "near", "taken"), [(0.15, False, 0), (0.5, True, 0), (0.5, False, 1)])
def test_a_double_tap_answers_once(user, gap, near, taken):
    user.tap("1", "Done").now += gap
    assert user.shell.tap(user.find("Left bank"), near) == bool(taken)
    assert sum(user.session.state.twigs.values()) == taken


def test_the_key_that_closes_a_form_cannot_also_answer_the_game(game):
    user = User(game).press("f4", "s", "l", "3", "enter")
    hurry(user, 0.2).press("enter")
    assert user.question.id == "turn.side"


def test_a_held_key_deletes_one_game(toy):
    duel(), duel()
    user = User().press("g", "enter", "d")
    hurry(user, 0.04).press(*"d" * 20)
    assert len(user.labels) == 1


def test_a_full_disk_is_named_and_the_same_key_works_afterwards(game, monkeypatch):
    def full(*args):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    user = User(game)
    with monkeypatch.context() as disk:
        disk.setattr(Save, "add", full)
        user.press("r", "r")
    assert user.notices.count("Not saved, so nothing has changed: the disk is full") == 1
    user.press("r")
    assert (game.state.twigs, user.notices) == ({"right": 1}, "")


def test_a_game_that_moved_on_in_another_window_is_caught_up_with(game):
    user = User(game)
    Session.open(game.id).answer("left")
    assert "moved on in another window" in user.press("r").notices
    assert (user.question.id, game.state.twigs) == ("pebble.worth", {"left": 1})


def test_a_sessions_notice_is_shown_once(game):
    game.notices.append("The save was mended from its backup.")
    user = User(game)
    assert user.notices == "The save was mended from its backup."
    assert user.press("l").notices == ""


def test_a_game_that_cannot_be_started_is_explained(toy, rival_home):
    user = User().tap("Pebble Duel")
    rival_home.write_text("a file where the folder should be")
    assert "Not saved" in user.tap("Start").notices
    assert user.session is None


def test_a_setting_that_cannot_be_saved_still_applies(rival_home):
    rival_home.write_text("a file where the folder should be")
    user = User().press("s", "v")
    assert "will not be remembered" in user.notices
    assert user.shell.preferences.voice == "off"


def test_an_error_in_an_action_a_sheet_or_a_preview_leaves_the_game_as_it_was(game, monkeypatch, rival_home):
    user, saved = User(game), game.position.saved
    monkeypatch.setattr(game, "undo", lambda: 1 / 0)
    monkeypatch.setattr(SettingsPage, "sheet", lambda page: 1 / 0)
    monkeypatch.setattr(timeline, "preview", lambda *args: 1 / 0)
    assert "error of its own" in user.press("u").notices
    assert "error of its own" in user.press("f9").text
    assert "error of its own" in user.press("escape", "f6").sheet.beside()[0].text
    assert (rival_home / "errors.log").read_text().count("ZeroDivisionError: ") == 3
    assert (user.press("escape").question.id, game.position.saved) == ("turn.side", saved)


@pytest.mark.parametrize("name", GAMES)
def test_every_key_is_safe_from_the_game_and_from_help(name, rival_home, monkeypatch):
    monkeypatch.setattr("rival.ui.odds_worker.WORKER.ask", lambda *request: -1)
    user = User(NewGame(name).start())
    page = user.shell.page
    for before in ((), ("f1",)):
        for key in ("#", *(command.keys[0] for command in COMMANDS)):
            assert user.press(*before, key).sheet.title != "Something went wrong"
            user.shell.return_to(page)
    assert not (rival_home / "errors.log").exists()


def test_back_goes_back_one_page_and_never_undoes_a_step(game):
    user = User(game).press("l", "f6", "enter")
    for title in ("Timeline", "Pebble Duel", "Rival", "Rival"):
        user.shell.back()
        assert (user.sheet.title, game.step) == (title, 4)
