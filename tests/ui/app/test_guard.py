"""No order goes unread: not behind a held key, a doubled one, or the edge of the screen."""

import pytest

from rival.session import Session
from rival.ui.app.actions import tap
from rival.ui.app.paging import ReadOn
from rival.ui.app.taps import Do, Pick, Press
from tests import toy as pebbles
from tests.ui.app.driver import drive

ORDERS = [f"Carry twig number {n} over the pond and lay it on the far bank." for n in range(1, 41)]


@pytest.fixture
def game(toy):
    game = Session.new("toy", seed=1)
    game.answer("")
    game.answer("")
    return game


def saying(monkeypatch, orders=(), news=()):
    """Make each round begin with these lines."""
    run = pebbles.Round.run

    def chatty(step, play):
        for text in news:
            play.say(text)
        for text in orders:
            play.order(text)
        run(step, play)

    monkeypatch.setattr(pebbles.Round, "run", chatty)


async def test_a_doubled_key_leaves_the_order_on_screen(game):
    async with drive(game) as app:
        await app.press("enter")
        await app.press("enter", after=0.2)
        assert app.shows("▶ Put five pebbles in the bag.")
        assert app.shows("Too soon")
        await app.press("enter", after=1)
        assert game.state.twigs == {"left": 1}


async def test_a_held_key_never_gets_past_an_order(game):
    async with drive(game) as app:
        await app.press("enter")
        await app.press("enter", after=0.66)
        await app.press(*["enter"] * 30, after=0.04)
        assert game.prompt.id == "turn.side"


async def test_queued_presses_count_once(game):
    async with drive(game) as app:
        for _ in range(30):
            app.send("enter")
        await app.settle()
        assert game.prompt.id == "turn.side"


async def test_a_different_key_is_never_held_back(game):
    async with drive(game) as app:
        await app.press("enter", "r", after=0.01)
        assert game.state.twigs == {"right": 1}


async def test_a_double_tap_answers_once(game):
    async with drive(game, size=(40, 30)) as app:
        await app.tap(Press("enter"))
        await app.tap(Pick("left"), after=0.15)
        assert game.prompt.id == "turn.side"


async def test_the_key_that_closes_a_form_cannot_also_answer_the_game(game):
    game.answer("")
    async with drive(game) as app:
        await app.press("f4", "s", "l", "3", "enter")
        await app.press("enter", after=0.2)
        assert app.shows("▶ Put 3 × twig on the left bank.")


@pytest.mark.parametrize("size", [(80, 24), (40, 30), (36, 16)])
async def test_long_orders_are_read_in_pages_before_the_question(game, monkeypatch, size):
    saying(monkeypatch, ORDERS)
    async with drive(game, size=size) as app:
        await app.press("enter")
        unread = list(ORDERS)
        while True:
            unread = [order for order in unread if not app.shows(order)]
            if ReadOn() not in app.targets():
                break
            page = app.lines[:-1]
            await app.press("enter", "r", after=0.1)
            assert app.lines[:-1] == page, "neither a held key nor an answer may turn the page"
            await app.press("enter")
        assert unread == []
        assert app.shows("Where does the twig go?")
        assert game.state.twigs == {}
        await app.press("pageup")
        assert ReadOn() in app.targets()


async def test_shrinking_the_window_loses_no_order(game, monkeypatch):
    saying(monkeypatch, ORDERS[:12])
    game.answer("")
    async with drive(game, size=(120, 36)) as app:
        assert all(map(app.shows, ORDERS[:12]))
        await app.resize(36, 16)
        assert app.shows(ORDERS[0])
        assert ReadOn() in app.targets()


async def test_old_news_gives_way_to_orders_and_panels(game, monkeypatch):
    news = [f"The Crow hops to stone number {n}, and looks about it." for n in range(30)]
    saying(monkeypatch, ORDERS[:3], news)
    game.answer("")
    async with drive(game) as app:
        for words in (*ORDERS[:3], news[-1], "Score", "Greedy", "Where does the twig go?", "in the Log"):
            assert app.shows(words)
        await app.tap("in the Log")
        await app.press("home")
        assert app.shows(news[0])


@pytest.mark.parametrize("key", ["f2", "f3", "f6", "f8", "f9", "/", "?", "ctrl+p"])
async def test_two_taps_that_arrive_together_close_one_page(game, key):
    async with drive(game) as app:
        play = app.app.screen
        await app.press(key)
        await app.tap(Do("back"), times=2)
        assert app.app.screen is play


async def test_two_taps_that_arrive_together_open_one_page(game):
    async with drive(game) as app:
        play = app.app.screen
        await app.tap(tap("why"), times=2)
        await app.press("escape")
        assert app.app.screen is play


async def test_a_double_tap_on_back_does_not_undo(game):
    async with drive(game) as app:
        step, undo = game.step, app.targets()[tap("undo")].offset
        await app.press("f2")
        assert app.targets()[Do("back")].contains_point(undo)
        await app.click(*undo)
        await app.click(*undo, after=0.15)
        assert game.step == step
        await app.click(*undo)
        assert game.step == step - 1
