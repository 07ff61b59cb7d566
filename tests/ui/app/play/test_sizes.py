"""Every screen of both games, resized while it is open, from too small to very large."""

from functools import partial

import pytest

from rival.session import Session
from rival.ui.app.actions import tap
from rival.ui.app.drawing.room import too_small
from rival.ui.app.screens.play.screen import PlayScreen
from rival.ui.app.taps import Do
from rival.ui.app.widgets.canvas import Canvas
from tests.games.wendake.players import Pilot
from tests.ui.app.driver import drive
from tests.ui.app.games import Regular

SIZES = [(20, 8), (36, 16), (200, 60), (40, 30)]
PAGES = {
    "play": [],
    "why": ["f2"],
    "effect": ["f3"],
    "correct": ["f4"],
    "rules": ["ctrl+f"],
    "panels": ["tab"],
    "odds": ["f5"],
    "timeline": ["f6"],
    "log": ["f7"],
    "collection": ["f8"],
    "card entry": ["f8", "a"],
    "settings": ["f9"],
    "help": ["f1"],
    "manual": ["f1", "enter"],
    "palette": ["ctrl+p"],
    "menu": ["escape"],
    "games": ["escape", "g"],
    "record": ["escape", "e"],
    "new game": ["escape", "1"],
    "rivals": ["escape", "1", "r"],
    "new challenge": ["escape", "2"],
}
OF_ONE_GAME = ("play", "panels", "timeline")


@pytest.fixture
def game(toy):
    game = Session.new("toy", seed=1)
    for answer in ("", "", "", "left", "3", ""):
        game.answer(answer)
    return game


@pytest.mark.parametrize(
    ("name", "player", "until"),
    [
        ("wonderland", partial(Regular, fixed={"setup.allies": "E"}), "battle.chip"),
        ("wendake", Pilot, "restore.done"),
    ],
)
@pytest.mark.sweep
async def test_every_screen_survives_every_size(name, player, until):
    session, player = Session.new(name, seed=1), player()
    while session.prompt.id != until:
        session.answer(player(session.prompt, session.state))
    async with drive(session, size=SIZES[-1]) as app:
        for page, keys in PAGES.items():
            if name == "wendake" and page not in OF_ONE_GAME:
                continue
            await app.press(*keys)
            assert isinstance(app.app.screen, PlayScreen) == (page == "play"), page
            for size in SIZES:
                await app.resize(*size)
                assert app.shows("More room") == too_small(*size), (page, size)
                if not too_small(*size):
                    assert {Do("back"), tap("palette"), Do("quit")} & app.targets().keys(), (
                        page,
                        size,
                    )
                    for canvas in app.app.screen.query(Canvas):
                        assert not any(canvas.rows[canvas.size.height :]), (page, size, canvas)
            for _ in range(4):
                if not isinstance(app.app.screen, PlayScreen):
                    await app.press("escape")
        assert app.prompt.id == until


async def test_a_half_typed_answer_survives_resizing_and_no_key_counts_while_too_small(game):
    async with drive(game) as app:
        await app.press("+", "1")
        await app.resize(20, 8)
        await app.press("7", "enter", "u")
        await app.resize(40, 30)
        await app.press("2", "enter")
        assert app.shows("Your pebble adds? › 12")
