from rival.session import Session
from rival.storage.saves.catalog import last_played
from rival.ui.app.app import RivalApp
from tests.ui.app.driver import drive


async def test_with_no_game_the_menu_starts_one(toy):
    async with drive() as app:
        assert not app.shows("Continue")
        await app.tap("Pebble Duel")
        assert app.shows("What is the opponent called?")
        assert last_played() == app.app.session.id


async def test_the_menu_leads_back_to_the_open_game(toy):
    game = Session.new("toy")
    for answer in ("Rook", "", ""):
        game.answer(answer)
    async with drive(game) as app:
        await app.press("escape")
        assert app.shows("Continue Rook · Round 1 · Turn 1")
        await app.press("enter")
        await app.press("enter", after=0.2)
        assert app.shows("Put five pebbles in the bag.")


async def test_another_saved_game_can_be_opened(toy):
    Session.new("toy").answer("Rook")
    async with drive(Session.new("toy")) as app:
        await app.press("escape", "g", "down", "enter")
        assert app.shows("Which banks are in play?")
        assert app.app.session.id == "1"


async def test_quit_leaves_the_app():
    app = RivalApp()
    async with app.run_test() as pilot:
        await pilot.press("q")
    assert app.return_code == 0
