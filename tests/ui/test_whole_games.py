"""Whole games of both automata through the real widgets at 80×24, counting every key."""

from rival.session import Session
from tests.ui.driver import drive
from tests.wendake.players import Pilot


async def test_a_whole_wendake_game_takes_at_most_300_keys(record_property):
    session, player = Session.new("wendake", seed=1), Pilot()
    async with drive(session) as app:
        while session.prompt:
            assert "more" not in app.targets()
            assert all(app.shows(line.text) for line in session.said if line.order)
            if session.prompt.id.startswith("turn."):
                assert all(map(app.shows, ("Year", "France", "Turn Order", "Adversities"))), app.text
            await app.answer(player(session.prompt, session.state))
        assert app.shows("Final score")
    assert player.alliances == player.cards_used == set(range(1, 8))
    record_property("keys", app.keys)
    assert app.keys <= 300
