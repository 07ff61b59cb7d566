import os
import random

import pytest

from rival.engine.errors import Refused
from rival.session import Session, library
from rival.storage.saves import catalog
from tests.session.playing import SETUP, duel, play_on

pytestmark = pytest.mark.usefixtures("toy")


def test_games_are_listed_last_played_first_with_opponent_and_progress():
    first = duel("Magpie", "", "1")
    duel(*SETUP)
    play_on(first, random.Random(1))
    state = first.state
    result = "Won" if state.yours > state.vp else "Lost"
    assert [(row.id, row.summary.opponent, row.progress) for row in catalog.list_games()] == [
        ("1", "Magpie", f"{result} {state.yours} to {state.vp}"),
        ("2", "Crow", "Round 1, Turn 1"),
    ]


def test_a_name_survives_play_in_a_window_that_was_already_open():
    game = duel()
    catalog.rename(game.id, "  '; DROP TABLE   head; -- ")
    game.answer("")
    assert catalog.list_games()[0].name == "'; DROP TABLE head; --"


@pytest.mark.parametrize("name", ["\x1b[2J", "x" * 61])
def test_a_bad_name_is_refused(name):
    with pytest.raises(Refused):
        catalog.rename(duel().id, name)


def test_a_deleted_game_keeps_its_number_and_comes_back_whole():
    game = duel(*SETUP)
    catalog.delete(game.id)
    assert ([row.id for row in catalog.list_games(deleted=True)], catalog.list_games()) == (["1"], [])
    with pytest.raises(Refused, match="rival restore 1"):
        Session.open("1")
    assert duel().id == "2"
    catalog.restore("1")
    assert Session.open("1").position.saved == game.position.saved


def test_a_delete_that_was_cut_short_can_be_done_again(rival_home):
    game = duel()
    (rival_home / "deleted").mkdir()
    os.link(catalog.find(game.id), catalog.save_path(game.id, "deleted"))
    catalog.delete(game.id)
    assert (len(catalog.list_games(deleted=True)), catalog.list_games()) == (1, [])


def test_old_drafts_are_swept_and_another_windows_is_left(rival_home):
    duel()
    old, new = rival_home / "backups" / ".draft-old", rival_home / "backups" / ".draft-new"
    old.touch()
    new.touch()
    os.utime(old, (0, 0))
    duel()
    assert (old.exists(), new.exists()) == (False, True)


def test_a_game_left_before_its_first_answer_does_not_take_over_continue():
    assert (duel().id, catalog.to_continue()) == ("1", "1")
    begun = duel("Magpie")
    duel()
    assert catalog.to_continue() == begun.id


@pytest.mark.parametrize(
    "typed",
    [
        "{}/my game.json",
        "'{}/my game.json' ",
        "{}/my\\ game.json",
        "file://{}/my%20game.json",
        "~/my game.json",
    ],
)
def test_a_path_is_read_as_terminals_drop_it(typed, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert library.typed_path(typed.format(tmp_path)) == tmp_path / "my game.json"
