"""The menu, the saved games, and the files that leave and enter by them."""

import json
import random
from urllib.parse import unquote

import pytest

from rival.session import Session, backup, library
from rival.session.reference import Preferences
from rival.storage.saves import catalog
from rival.ui.pages.new_game.choices import NewGame
from tests.session.playing import SETUP, duel, play_on
from tests.ui.pages.user import Browser, User

pytestmark = pytest.mark.usefixtures("toy")


def test_the_menu_leads_back_to_the_open_game():
    assert "Continue" not in User().labels
    user = User(duel("Rook", "", "")).press("escape")
    assert user.find("Continue").note == "Rook · Round 1 · Turn 1"
    assert user.press("enter").question.id == "turn.side"


def test_only_a_terminal_can_quit():
    assert "Quit" not in User(browser=Browser()).labels
    assert not User().press("q").shell.running


def test_another_saved_game_can_be_opened():
    duel("Rook")
    user = User(duel()).press("escape", "g", "down", "enter", "enter")
    assert (user.session.id, user.question.id) == ("1", "setup.sides")


@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b"rubbish"), lambda path: path.unlink()])
def test_a_damaged_or_missing_save_offers_its_backup(harm):
    (harmed := duel(*SETUP)).close()
    harm(catalog.find(harmed.id))
    user = User().press("g", "enter").tap("Use its backup")
    assert user.session.step == len(SETUP)
    assert "backup" in user.notices


def test_a_game_is_named_and_its_name_removed():
    user = User(duel()).press("escape", "g", "enter", "r").enter("[b]Sunday").press("escape")
    assert user.labels == ["1. [b]Sunday"]
    assert user.press("escape").find("Continue").note == "[b]Sunday · Setup"
    assert user.press("g", "enter", "r").sheet.field.text == "[b]Sunday"
    user.tap("Remove the name")
    assert catalog.list_games()[0].name == ""


def test_deleting_has_a_way_back_and_the_open_game_closes():
    duel()
    user = User(duel()).press("escape", "g", "enter", "d", "enter", "d")
    assert (user.labels, user.session) == ([], None)
    assert "Game 1 is among the deleted games" in user.notices
    user.press("u").tap("1. ")
    assert [game.id for game in catalog.list_games()] == ["1"]
    assert len(user.tap("Deleted").press("enter").labels) == 2


def test_a_game_is_exported_reported_and_imported(tmp_path):
    duel(*SETUP)
    user = User().press("g", "enter")
    for key, name in (("e", "game.json"), ("p", "report.md")):
        assert "Written to" in user.press(key).enter(str(tmp_path / name)).wait().notices
    assert (tmp_path / "report.md").read_text().startswith("# Pebble Duel, solo")
    catalog.save_path("1").unlink(), catalog.save_path("1", "backups").unlink()
    user.press("escape", "i").enter(str(tmp_path / "report.md")).wait()
    assert "report.md" in user.question.refusal
    assert "Imported as game" in user.enter(f"'{tmp_path / 'game.json'}'").wait().text
    assert len(user.press("enter").labels) == 1


def test_a_backup_made_in_a_browser_is_dragged_into_a_terminal(tmp_path, monkeypatch):
    duel(*SETUP)
    Preferences(theme="light").save()
    phone = Browser()
    assert "is ready" in User(browser=phone).tap("Saved games", "Back up").wait().notices
    (data,) = phone.files.values()
    (tmp_path / "my  old games.zip").write_bytes(data)
    monkeypatch.setenv("RIVAL_HOME", str(tmp_path / "elsewhere"))
    user = User().press("g")
    for _ in range(2):
        user.press("i").enter(str(tmp_path / "my  old games.zip").replace(" ", "\\ ") + " ").wait().press(
            "enter"
        )
        assert len(user.labels) == 1
    assert user.shell.preferences.theme == "light"


def test_after_an_import_the_open_game_is_at_its_new_question_and_takes_the_next_answer(
    tmp_path, monkeypatch
):
    game, phone, file = duel(*SETUP), Browser(), tmp_path / "all.zip"
    file.write_bytes(backup.backup().data)
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("RIVAL_HOME", str(tmp_path / "elsewhere"))
        backup.import_any(file)
        Session.open("1").answer("right")
        file.write_bytes(backup.backup().data)
    user = User(game, phone).press("escape").tap("Saved games", "Import")
    phone.picked(file)
    assert user.wait().tap("Done").press("escape").tap("Continue").question.id == "pebble.worth"
    assert (user.tap("3").question.id, user.notices) == ("pebble.name", "")


def test_a_picked_file_that_is_no_game_is_refused_by_its_own_name(tmp_path):
    (tmp_path / "list.json").write_text("[]")
    phone = Browser()
    user = User(browser=phone).tap("Saved games", "Import")
    phone.picked(tmp_path / "list.json")
    assert "list.json" in user.wait().notices
    assert tmp_path.name not in user.notices


def test_a_finished_game_gives_a_link_a_note_a_qr_code_and_a_record(tmp_path):
    game = play_on(NewGame("wendake").start(), random.Random(1))
    user = User(game).press("b")
    assert json.loads(unquote(user.sheet.blocks[-1].url.partition("data=")[2]))["game"]["bggId"] == 229265
    assert "Close" in user.press("n").enter("Close").text
    assert library.saved_game(game.id).note == "Close"
    user.press("s").enter(str(tmp_path / "code.png")).wait()
    assert (tmp_path / "code.png").read_bytes().startswith(b"\x89PNG")
    assert user.press("escape", "r").text.startswith("1 play: ")
    user.press("e").enter(str(tmp_path / "plays.csv")).wait()
    assert "Close" in (tmp_path / "plays.csv").read_text("utf-8-sig")
