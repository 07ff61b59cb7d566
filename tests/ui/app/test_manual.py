from rival.ui.app.drawing.markdown import Link
from rival.ui.app.screens.manual import ManualScreen
from tests.ui.app.driver import drive


async def test_a_link_is_followed_by_keys_and_escape_returns():
    async with drive(screen=ManualScreen("new-game")) as app:
        await app.press("tab", "tab", "enter")
        assert app.lines[1].startswith(" The handicap")
        await app.press("escape")
        assert "A new game" in app.lines[0]


async def test_a_link_to_a_heading_is_followed_by_a_tap():
    async with drive(screen=ManualScreen("language"), size=(40, 30)) as app:
        await app.tap(Link("#wendake"))
        assert app.shows("Wendake: facts")
