"""The odds screen and the process that works for it."""

import asyncio
from queue import SimpleQueue

import pytest

from rival.session import Session
from rival.storage.saves import catalog
from rival.ui.app.screens.play.odds import OddsScreen
from rival.ui.odds_worker import WORKER, OddsWorker
from tests.cli.running import rival
from tests.games.wonderland.analysis.test_odds import battle
from tests.ui.app.driver import drive

PATIENCE = 60


@pytest.fixture
def game():
    """The first battle, in which you have drawn to 9 and may Halt."""
    session = Session.new("wonderland", 1)
    answers = {"setup.faction": "Mad Hatter", "setup.rival": "Alice", "battle.start": "0", "battle.chip": "9"}
    answers |= {"setup.allies": "E", "tea.icons": "1 supporter", "tea.shards": "1"}
    while not (session.prompt.id == "battle.commit" and session.prompt.accepts("halt")):
        prompt = session.prompt
        session.answer(answers.get(prompt.id) or prompt.default or prompt.answers()[0])
    return session


async def finished(app):
    async with asyncio.timeout(PATIENCE):
        while not app.app.screen.reply.done:
            await asyncio.sleep(0.02)
    await app.settle()


def last(replies):
    while not (reply := replies.get(timeout=PATIENCE)).done:
        pass
    return reply


async def test_one_key_opens_the_odds_and_closes_them_and_nothing_is_saved(game):
    before = catalog.find(game.id).read_bytes()
    async with drive(game) as app:
        assert not app.shows("You win")
        await app.press("f5")
        await finished(app)
        for size in ((80, 24), (40, 30), (120, 36)):
            await app.resize(*size)
            await app.press("home")
            assert all(map(app.shows, ("If you Halt at 9", "You win", "If you draw once"))), size
            await app.press("end")
            assert app.shows("never from the order"), size
        await app.press("f5")
        assert app.shows("Draw or Halt")
    assert catalog.find(game.id).read_bytes() == before


async def test_keys_work_while_no_figure_has_come(game, monkeypatch):
    monkeypatch.setattr(WORKER, "ask", lambda *request: -1)
    async with drive(game) as app:
        await app.press("f5")
        assert isinstance(app.app.screen, OddsScreen) and app.shows("Working out the odds")
        await app.press("escape", "h")
        assert game.state.fight.you == "halted"


async def test_wendake_has_odds_too():
    session = Session.new("wendake", 1)
    while not list(session.automaton.odds(session.state)):
        session.answer(session.prompt.default or session.prompt.answers()[0])
    async with drive(session) as app:
        await app.press("f5")
        await finished(app)
        assert app.shows("The next Adversity")


def test_plain_mode_reads_the_odds(game):
    out = rival("resume", "--plain", lines=["/odds"]).out
    assert "If you Halt at 9. You win: " in out and " busts: " in out


def test_the_worker_serves_the_newest_request_survives_a_fault_and_is_restarted(rival_home):
    worker, stale, replies = OddsWorker(), SimpleQueue(), SimpleQueue()
    worker.ask("wonderland", battle(you=7).state, stale.put)
    worker.ask("wonderland", battle(you=5).state, replies.put)
    assert last(replies).panels[0].title == "If you Halt at 5" and stale.empty()
    worker.ask("wonderland", "no game at all", replies.put)
    assert str(rival_home / "errors.log") in last(replies).error
    worker.process.kill()
    assert "stopped" in last(replies).error
    worker.ask("wonderland", battle(you=6).state, replies.put)
    assert last(replies).panels[0].title == "If you Halt at 6"
    worker.process.stdin.close()
    assert worker.process.wait(PATIENCE) == 0
