"""Whole games through the real widgets at 80×24, counting every key. `-s` prints the counts."""

import pytest

from rival.session import Session
from rival.ui.app.paging import ReadOn
from tests.games.wendake.players import Pilot
from tests.ui.app.driver import drive


@pytest.mark.parametrize("challenge", ["standard", "crosscurrents"])
@pytest.mark.sweep
async def test_a_whole_game_takes_at_most_120_keys_and_hides_no_order(challenge):
    session, player = Session.new("wendake", seed=1), Pilot()
    async with drive(session) as app:
        await app.answer(challenge)
        while session.prompt:
            assert ReadOn() not in app.targets(), app.text
            assert all(app.shows(line.text) for line in session.said if line.order), app.text
            await app.answer(player(session.prompt, session.state))
        assert app.shows("Final score")
    print(f"{challenge}: {app.keys} keys")
    assert player.alliances == player.cards_used == set(range(1, 8))
    assert app.keys <= 120
