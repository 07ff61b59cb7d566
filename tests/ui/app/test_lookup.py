import pytest

from rival.ui.app.screens.rules_search import LookupScreen
from rival.ui.app.taps import Do
from rival.ui.app.widgets.drawn_list import ListRow
from tests.storage.packs.real_packs import against_alice
from tests.ui.app.driver import drive


async def test_it_opens_on_the_rules_of_this_step():
    async with drive(against_alice()) as app:
        await app.read_on()
        await app.press("/")
        assert "Rules for this step" in app.lines[0]
        assert app.shows("Five cards each")
        assert not app.shows("Golden Rule")


async def test_one_key_applies_a_rulings_effect_and_undo_takes_it_back():
    game = against_alice()
    vp = game.state.vp
    async with drive(game) as app:
        await app.press("/")
        await app.type("out of sup")
        assert app.shows("Tab Apply: Gain 1 VP")
        await app.press("enter")
        assert game.state.vp == vp
        await app.press("tab")
        assert game.state.vp == vp + 1
        await app.press("u")
        assert game.state.vp == vp


async def test_an_effect_that_cannot_apply_now_says_why():
    game = against_alice()
    async with drive(game) as app:
        await app.press("/")
        await app.type("flamngo c")
        assert app.shows("not now")
        await app.press("f3")
        assert isinstance(app.app.screen, LookupScreen)


async def test_the_other_games_rulings_are_marked_and_cannot_be_applied():
    async with drive(against_alice()) as app:
        await app.press("/")
        await app.type("reveal adv")
        assert app.shows("Wendake: Revealing")
        assert not app.shows("Apply")


@pytest.mark.parametrize("typed", ["[/]", "[@click=app.quit]zq"])
async def test_what_is_typed_stays_text(typed):
    async with drive(screen=LookupScreen()) as app:
        await app.type(typed)
        assert typed in app.lines[1]


async def test_on_a_phone_a_ruling_is_opened_and_applied_by_taps():
    game = against_alice()
    async with drive(game, size=(40, 30)) as app:
        await app.press("/")
        await app.type("poison")
        await app.tap(ListRow(0))
        await app.tap(Do("apply"))
        assert any("poison" in chip for chip in game.state.bag)


async def test_a_search_that_finds_nothing_says_so_and_accents_do_not_matter():
    async with drive(screen=LookupScreen()) as app:
        await app.type("zzqx")
        assert app.shows('No ruling fits "zzqx"')
        await app.press("ctrl+u")
        await app.type("bústíng")
        assert app.shows("▸ Busting")
