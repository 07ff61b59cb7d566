import pytest

from rival.games.wendake.automaton import AUTOMATON
from rival.session import Session
from tests.games.wendake.games import begun
from tests.games.wendake.players import Pilot


@pytest.mark.parametrize(("mask", "result"), [("20", "won"), ("19", "lost")])
def test_reaching_the_target_wins(mask, result):
    game = begun().set(year=7).until_asked("score.economic").answer("20", "30", "25", mask)
    assert AUTOMATON.summary(game.state).result == result


def test_the_players_best_is_shown_beside_the_target():
    session, pilot = Session.new("wendake", 1), Pilot()
    while session.prompt:
        session.answer(pilot(session.prompt, session.state))
    assert pilot.alliances == pilot.cards_used == set(range(1, 8))
    best = session.facts()["score"]
    again = Session.new("wendake", 2)
    assert f"your best {best}" in again.prompt.options[1].note
    while again.state.phase == "setup":
        again.answer("")
    assert (again.view().scores[0].value, again.view().stats) == (40, [("Best", best)])


def test_the_final_score():
    game = begun().set(year=7, disk="english 4").until_asked("score.economic")
    game.answer("37", "20", "36", "24")
    assert game.said[0] == (
        "You score 59: 35 for the French pair, 20 for the English pair, 4 for the disk on English 4."
    )
    summary = AUTOMATON.summary(game.state)
    assert (summary.score, summary.opponent_score, summary.result, game.prompt) == (59, 40, "won", None)


def test_the_tracks_read_in_a_restore_give_the_score_the_weak_track_and_the_pace():
    game = (
        begun().set(year=2, disk="french 2").until_asked("restore.done").answer("tracks", "8", "5", "4", "6")
    )
    assert game.said == [
        "You have 11, and Ritual holds you back. At this pace you would end on 33, against a target of 40."
    ]
    assert game.prompt.id == "restore.done"


def test_reading_the_tracks_can_be_cancelled():
    game = begun().until_asked("restore.done").answer("tracks", "8", "cancel")
    assert (game.state.readings, game.prompt.id) == ({}, "restore.done")
