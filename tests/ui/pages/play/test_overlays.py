"""What is one key away from the game: Why, Effect, Correct, the table, the log, More and the odds."""

import os
from queue import SimpleQueue

import pytest

from rival.session import Session
from rival.storage.saves import catalog
from rival.ui.odds_worker import WORKER, OddsWorker
from rival.ui.pages.play.actions import COMMANDS
from tests.session.playing import GAMES, duel
from tests.ui.pages.user import Browser, User

PATIENCE = 60


def test_why_gives_the_reason_and_its_source(game):
    user = User(game).press("f2")
    assert "Put five pebbles in the bag.\nEvery duel starts so." in user.text
    assert user.sheet.blocks[1].source == "house"
    assert user.press("f2").question.id == "turn.side"


def test_an_effect_is_one_step_that_can_be_undone(game):
    user = User(game).press("f3", "p", "g", "4")
    assert (game.state.vp, user.sheet.step.said[0].text) == (4, "Crow gains 4 VP.")
    assert user.press("u").session.state.vp == 0


def test_a_cancelled_effect_changes_nothing(game):
    assert User(game).press("f3", "p", "escape").question.id == "turn.side"
    assert game.step == 3


def test_a_refused_correction_stays_in_correct_with_the_reason(game):
    user = User(game).press("f4", "s", "l", "2", "5", "enter")
    assert (user.sheet.title, game.step) == ("Correct", 3)
    assert "There are only 20 twigs." in user.question.refusal
    user.press("5", "enter")
    assert (game.state.twigs, user.question.id) == ({"left": 5}, "turn.side")


def test_the_table_has_the_panels_that_are_out_of_sight(game):
    assert "Pond" in User(game).press("tab").text


def test_the_log_has_every_answer_and_line_and_undo_shortens_it(game):
    user = User(game).press("r", "3", "enter", "f7")
    assert all(words in user.text for words in ("Put five pebbles", "Right bank", "It gains 3 VP."))
    assert "It gains" not in user.press("f7", "u", "f7").text


def test_more_finds_an_action_by_a_few_letters(game):
    user = User(game).press("ctrl+p")
    assert set(user.labels) >= {command.label for command in COMMANDS} - {"More", "Reminder", "Odds"}
    assert user.enter("und").question.id == "setup.rounds"


def test_on_a_phone_more_is_short_grouped_and_explained(game):
    items = User(game, Browser()).tap("More").sheet.items
    assert len(items) <= 12
    assert all(item.group and item.note for item in items)


def test_every_action_is_reached_with_plain_keys_even_from_a_typed_answer(toy):
    user = User(duel())
    assert user.sheet.field
    assert user.press("escape", ":").enter("timel").sheet.title == "Timeline"


def with_odds(name):
    session = Session.new(name, 1)
    while not next(iter(session.automaton.odds(session.state)), None):
        session.answer(session.prompt.default or session.prompt.answers()[0])
    return session


@pytest.mark.parametrize("name", GAMES)
def test_the_odds_arrive_and_nothing_is_saved(name):
    game = with_odds(name)
    before = catalog.find(game.id).read_bytes()
    user = User(game).press("f5").wait()
    assert user.sheet.blocks[0].title == next(game.automaton.odds(game.state))[0].title
    assert "never from the order" in user.text
    assert user.press("f5").question.id == game.prompt.id
    assert catalog.find(game.id).read_bytes() == before


def test_keys_work_while_no_figure_has_come(monkeypatch):
    monkeypatch.setattr(WORKER, "ask", lambda *request: -1)
    user = User(with_odds("wendake")).press("f5")
    assert user.text == "Working out the odds…"
    assert user.press("escape").sheet.step


class Fatal:
    """It ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_the_worker_serves_the_newest_request_survives_a_fault_and_is_restarted(rival_home):
    def last():
        while not (reply := replies.get(timeout=PATIENCE)).done:
            pass
        return reply

    worker, stale, replies, state = OddsWorker(), SimpleQueue(), SimpleQueue(), with_odds("wendake").state
    worker.ask("wendake", state, stale.put)
    worker.ask("wendake", state, replies.put)
    assert last().panels
    assert stale.empty()
    worker.ask("wendake", "no game at all", replies.put)
    assert str(rival_home / "errors.log") in last().error
    worker.ask("wendake", Fatal(), replies.put)
    assert "stopped" in last().error
    worker.ask("wendake", state, replies.put)
    assert last().panels
    worker.process.kill(), worker.process.wait()
    worker.ask("wendake", state, replies.put)
    assert last().panels
    worker.process.stdin.close()
    assert worker.process.wait(PATIENCE) == 0
