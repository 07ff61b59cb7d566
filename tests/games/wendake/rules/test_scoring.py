import pytest

from rival.games.wendake.automaton import AUTOMATON
from rival.session import Session
from tests.games.wendake.games import begun
from tests.games.wendake.players import Pilot


@pytest.mark.parametrize(
    ("mask", "result", "verdict"),
    [("20", "won", "You win: the target was 40."), ("19", "lost", "You fall 1 short of the target of 40.")],
)
def test_reaching_the_target_wins(mask, result, verdict):
    game = begun().set(year=7).until_asked("score.economic").answer("20", "30", "25", mask, "0")
    assert (AUTOMATON.summary(game.state).result, game.said[1]) == (result, verdict)
    assert AUTOMATON.view(game.state).left[0].tone == ("good" if result == "won" else "bad")


def test_the_players_best_is_shown_beside_the_target():
    session, pilot = Session.new("wendake", 1), Pilot()
    while session.prompt:
        session.answer(pilot(session.prompt, session.state))
    assert pilot.alliances == pilot.cards_used == set(range(1, 8))
    best = session.facts()["score"]
    again = Session.new("wendake", 2)
    assert f"your best {best}" in again.prompt.options[0].note
    while again.state.phase == "setup":
        again.answer("")
    assert (again.view().scores[0].value, again.view().stats) == (12, [("Best", best)])


@pytest.mark.parametrize(
    ("swaps", "total", "end"),
    [("0", 59, "."), ("", 60, ", 1 for 1 unused Swap token."), ("2", 61, ", 2 for 2 unused Swap tokens.")],
)
def test_the_final_score(swaps, total, end):
    game = begun().set(year=7, disk="english 4").until_asked("score.economic")
    game.answer("37", "20", "36", "24", swaps)
    assert game.said[0] == (
        f"You score {total}: 35 for the French pair, 20 for the English pair, "
        f"4 for the disk on English 4{end}"
    )
    summary = AUTOMATON.summary(game.state)
    assert (summary.score, summary.opponent_score, summary.result, game.prompt) == (total, 40, "won", None)


def test_the_tracks_read_in_a_restore_give_the_score_the_weak_track_and_the_pace():
    game = (
        begun().set(year=2, disk="french 2").until_asked("restore.done").answer("tracks", "8", "5", "4", "6")
    )
    assert game.said == [
        "You have 11, and Ritual holds you back. At this pace you would end on 33, against a target of 40."
    ]
    assert AUTOMATON.view(game.state).scores[0][:2] == ("You", 11)
    assert [score.name for score in AUTOMATON.view(game.answer("done").state).scores] == ["Target"]


def test_reading_the_tracks_can_be_cancelled():
    game = begun().until_asked("restore.done").answer("tracks", "8", "cancel")
    assert (game.state.readings, game.prompt.id) == ({}, "restore.done")
