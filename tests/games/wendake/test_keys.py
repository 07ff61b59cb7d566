"""Whole games on the terminal's screen at 80×24, counting every key. `-s` prints the counts."""

import pytest

from rival.session import Session
from tests.games.wendake.players import Pilot
from tests.ui.app.driver import Screen


@pytest.mark.parametrize("challenge", ["standard", "crosscurrents"])
@pytest.mark.sweep
def test_a_whole_game_takes_at_most_120_keys_and_hides_no_order(challenge):
    session, player = Session.new("wendake", seed=1), Pilot()
    screen = Screen(session).answer(challenge)
    while session.prompt:
        two_whole_cards = sum(not threat.shown for threat in session.state.threats) > 1
        assert two_whole_cards or not screen.waiting, screen.text
        assert all(screen.shows(line.text) for line in session.said if line.order), screen.text
        screen.answer(player(session.prompt, session.state))
    assert screen.shows("Final score")
    print(f"{challenge}: {screen.keys} keys")
    assert player.alliances == player.cards_used == set(range(1, 8))
    assert screen.keys <= 120
