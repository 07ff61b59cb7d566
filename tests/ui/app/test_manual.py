from rival.ui.app.drawing.markdown import Link
from rival.ui.app.screens.manual import ManualScreen
from rival.ui.app.taps import Do
from rival.ui.app.widgets.drawn_list import ListRow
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


async def test_a_long_page_opened_by_touch_has_buttons_to_turn_it():
    async with drive(screen=ManualScreen(), size=(43, 47)) as app:
        await app.tap(ListRow(0))
        first = app.text
        await app.tap(Do("page", (1,)))
        assert app.text != first
