import pytest

from rival.engine.prompts import Confirm
from rival.session import amend, transfer
from rival.session.core import Session
from rival.session.timeline import Timeline
from rival.storage.packs.collection import Collection
from tests.session.playing import FIRST_TURN, SETUP, duel, imported, play
from tests.toy import AUTOMATON, Pebble, Reply

pytestmark = pytest.mark.usefixtures("toy")


def owned():
    return [(pebble.name, pebble.worth) for pebble in Collection(AUTOMATON).own()]


def test_a_learned_fact_reaches_the_collection_and_the_next_game():
    duel(*SETUP, *FIRST_TURN)
    assert owned() == [("The red one", 3)]
    assert duel(*SETUP, "left").prompt.id == "turn.adds"


def test_undo_takes_a_fact_out_of_that_game_only_and_offers_it_again():
    game = duel(*SETUP, "left", "3", "Ruby")
    game.jump(3)
    assert game.state.cards.all(Pebble) == []
    assert owned() == [("Ruby", 3)]
    game.answer("right")
    assert game.prompt.default == "3"
    assert Session.open().prompt.default == "3"
    game.answer("5")
    assert game.prompt.default == "Ruby"
    game.answer("")
    assert owned() == [("Ruby", 5)]


def test_a_new_answer_replaces_the_old_one_even_under_another_name():
    game = duel(*SETUP, "left", "3", "Ruby")
    game.undo()
    game.answer("Garnet")
    assert owned() == [("Garnet", 3)]


def test_returning_to_a_line_brings_back_what_it_learned():
    game = duel(*SETUP, "left", "3", "Ruby")
    game.jump(4)
    play(game, "5", "Ruby")
    game.go_to(Timeline(game).forks()[0].end.id)
    assert owned() == [("Ruby", 3)]


def test_an_amended_fact_reaches_the_collection():
    game = duel(*SETUP, "left", "3", "Ruby", "2")
    amend.accept(game, amend.plan(game, 4, "7"))
    assert (owned(), game.state.vp) == ([("Ruby", 7)], 7)


def test_passing_an_old_step_keeps_a_later_edit_in_the_collection():
    game = duel(*SETUP, "left", "3", "Ruby")
    Collection(AUTOMATON).put(Pebble(name="Ruby", colour="red", worth=9))
    game.undo()
    game.redo()
    amend.accept(game, amend.plan(game, 3, "right"))
    assert (game.step, owned()) == (6, [("Ruby", 9)])


def test_redoing_a_learned_fact_keeps_what_the_same_line_learned_later(monkeypatch):
    def teach_more(self, play):
        play.ask(Confirm("turn.ready", "Ready?"))
        play.learn(Pebble(name="Ruby", colour="red", worth=8), "red")

    monkeypatch.setattr(Reply, "run", teach_more)
    game = duel(*SETUP, "left", "3", "Ruby", "yes")
    game.jump(5)
    game.redo()
    assert (game.state.vp, owned()) == (3, [("Ruby", 8)])


def test_looking_through_an_imported_game_adds_nothing_to_the_collection(tmp_path, monkeypatch):
    file = tmp_path / "game.json"
    file.write_text(transfer.exported(duel(*SETUP, *FIRST_TURN)))
    monkeypatch.setenv("RIVAL_HOME", str(tmp_path / "friend"))
    game = Session.open(imported(file))
    game.jump(0)
    game.jump(6)
    assert owned() == []


def test_a_collection_that_cannot_be_written_does_not_stop_the_game(rival_home):
    game = duel(*SETUP, "left", "3")
    (rival_home / "collection").write_text("a file in the folder's place")
    game.answer("")
    assert game.state.vp == 3
    assert "your collection was not updated" in game.notices[0]


def test_after_an_undo_an_answer_to_one_line_is_not_the_default_of_another():
    game = play(Session.new("wonderland", 1), "Cheshire Cat", "Alice", "E", "deck", "none", "", "", "", "")
    play(game, "new", "1", "top", "Red Keep", "Rose", "Pounce", "2 supporters", "now")
    start, line = game.step, "Halt when it has 3 or fewer units."
    assert game.prompt.id == "learn.halt"
    play(game, line).jump(start)
    assert game.prompt.default == line
    assert play(game, "done").prompt.default != line
