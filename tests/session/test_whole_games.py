"""Every game, played at random through the real session."""

import random
from contextlib import suppress

import pytest

from rival.engine.errors import Refused
from rival.session import Session, amend, transfer
from rival.session.report import report
from rival.session.timeline import Timeline, preview
from rival.storage.saves import catalog
from rival.ui.correct import correction_form
from rival.ui.text.plain import Plain
from tests.session.playing import GAMES, fill_in, meddle, play_on, random_answer

pytestmark = pytest.mark.usefixtures("toy")
LARGEST_SAVE = 600_000


def outcome(session):
    record = session.position.step
    return session.position.saved, record.cards, record.lines, record.draws


@pytest.mark.parametrize("game", ["toy", *GAMES])
@pytest.mark.sweep
def test_each_step_is_saved_and_undo_then_the_same_answer_gives_the_same_result(game):
    session, chance = Session.new(game, 1), random.Random(1)
    while session.prompt:
        before, answer = session.position.saved, random_answer(session.prompt, chance)
        session.answer(answer)
        live, result = session.state, outcome(session)
        assert session.automaton.faults(live) == []
        assert session.position_at(session.position.step.id).state == live
        session.undo()
        assert session.state.model_dump_json() == before
        session.answer(answer)
        assert outcome(session) == result
    again = Session.open(session.id)
    assert (again.state, again.prompt) == (session.state, None)
    assert again.head.summary.result in ("won", "lost", "tied")
    assert catalog.find(session.id).stat().st_size <= LARGEST_SAVE


@pytest.mark.parametrize("game", ["toy", *GAMES])
@pytest.mark.sweep
def test_looking_at_anything_leaves_the_save_unchanged(game, capsys, monkeypatch):
    monkeypatch.setattr("rival.ui.text.plain.ODDS_SECONDS", 0)
    chance = random.Random(2)
    session = play_on(Session.new(game, 2), chance, 12 if game == "toy" else 90, by_default=0.9)
    meddle(session, chance)
    path = catalog.find(session.id)
    transfer.exported(session)  # The first export notes where the game stands, for later merges.
    before, state = path.read_bytes(), session.state.model_dump_json()
    for command in (
        "status all",
        "why",
        "rules",
        "again",
        "options",
        "facts",
        "odds",
        "timeline all",
        "help",
    ):
        with suppress(Refused):
            Plain(session)._obey(f"/{command}")
    for step in Timeline(session).line[::7]:
        position = session.position_at(step.id)
        session.view(position), preview(session, position)
    amend.question(session, 0)
    fill_in(correction_form(session), chance)
    session.log()
    catalog.list_games()
    transfer.exported(session)
    report(session)
    Session.open(session.id).close()
    assert "Type an answer" in capsys.readouterr().out
    assert (path.read_bytes(), session.state.model_dump_json()) == (before, state)
