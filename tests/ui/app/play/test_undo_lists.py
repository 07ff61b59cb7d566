"""Every order of an undo, a redo or a jump is on screen as an order."""

import pytest

from rival.session import Session
from rival.ui.app.paging import ReadBack, ReadOn
from tests.games.wendake.players import Pilot
from tests.games.wonderland.players import TEA_CARDS
from tests.ui.app.driver import drive
from tests.ui.app.games import Regular

# No card is met that the app would stop to ask for.
CARDS = [card for card in TEA_CARDS if "wonderlandian" not in card and "strong" not in card]
SETUP = {"setup.parts": "bag", "setup.allies": "e"}


def played(game, steps):
    session = Session.new(game, seed=5)
    player = Regular(5, CARDS, SETUP) if game == "wonderland" else Pilot()
    while session.prompt and session.step < steps:
        session.answer(player(session.prompt, session.state))
    return session


async def orders_seen(app):
    """What a player reads after a ▶ who taps through every page."""
    seen = ""
    while True:
        seen += "".join(app.text.split())
        if ReadOn() not in app.targets():
            return seen
        await app.tap(ReadOn())


@pytest.mark.parametrize("size", [(40, 30), (80, 24)])
@pytest.mark.parametrize("game", ["wonderland", "wendake"])
@pytest.mark.sweep
async def test_every_order_of_an_undo_a_redo_or_a_jump_is_shown_as_an_order(game, size):
    session, count = played(game, 70), 0
    async with drive(session, size=size) as app:
        for move in ("u", "u", "u", "U", "ctrl+t", "ctrl+t", "U", 14, 45, 3, 68):
            if isinstance(move, int):
                app.app.screen.attempt(lambda step=move: session.jump(step))
                await app.settle()
            else:
                await app.press(move)
            seen = await orders_seen(app)
            for line in session.said:
                count += line.order
                assert ("▶" if line.order else "·") + "".join(line.text.split()) in seen, (move, line)
    assert count > 30


async def test_a_long_list_can_be_paged_back_by_touch():
    session = played("wonderland", 110)
    session.jump(14)
    first = next(line.text for line in session.said if line.order)
    async with drive(session, size=(40, 30)) as app:
        assert ReadOn() in app.targets()
        await orders_seen(app)
        assert app.prompt
        assert not app.shows(first)
        for _ in range(len(session.said)):
            if not app.shows(first):
                assert app.targets()[ReadBack()].height == 3
                await app.tap(ReadBack())
        assert app.shows(f"▶ {first}")
        assert app.keys == 0
