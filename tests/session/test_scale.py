"""The work of one action, counted rather than timed, stays level as a game and the list of games grow."""

import os
import shutil
import sqlite3
from collections import Counter

import pytest

from rival.session import Session
from rival.storage.saves import catalog, database
from tests.session.playing import duel

pytestmark = pytest.mark.usefixtures("toy")


def duel_of(turns):
    game = duel("", "", "9999")
    while game.state.round * 2 + game.state.turn - 2 <= turns:
        game.answer(game.prompt.default or "1")
    game.close()
    return game


def work(game, monkeypatch):
    """SQLite instructions, values unpacked and folders read, by a resume, an answer, an undo and a redo."""
    counts = Counter()
    connect = sqlite3.connect

    def counted(name, function):
        return lambda *args: counts.update([name]) or function(*args)

    def watched(*args, **options):
        db = connect(*args, **options)
        db.set_progress_handler(lambda: counts.update(["instructions"]), 1)
        return db

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", watched)
        patch.setattr(database, "unpack", counted("unpacked", database.unpack))
        for name in ("listdir", "scandir"):
            patch.setattr(os, name, counted("folders", getattr(os, name)))
        resumed = Session.open()
        resumed.answer("left")
        resumed.undo()
        resumed.redo()
        resumed.log(10)
    assert resumed.id == game.id
    return counts


@pytest.mark.sweep
def test_ten_times_the_steps_and_a_thousand_games_take_no_more_work(monkeypatch):
    short = work(duel_of(10), monkeypatch)
    long = duel_of(100)
    for number in range(3, 1001):
        shutil.copyfile(catalog.find("1"), catalog.save_path(str(number)))
    grown = work(long, monkeypatch)
    assert short["instructions"] > 100
    assert grown["folders"] == 0
    assert all(grown[name] <= 1.2 * short[name] for name in grown), (short, grown)
