import pytest

from rival.storage.saves import catalog
from rival.ui.app.screens.games import GamesScreen
from rival.ui.app.widgets.drawn_list import ListRow
from tests.session.playing import SETUP, duel
from tests.ui.app.driver import drive

pytestmark = pytest.mark.usefixtures("toy")


async def open_games(app):
    await app.app.run_action("open('games')")
    await app.settle()


async def enter(app, text):
    await app.paste(text)
    await app.press("enter")


@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b"rubbish"), lambda path: path.unlink()])
async def test_a_damaged_or_missing_save_offers_its_backup(harm):
    duel("[/]", "", "").close()
    (harmed := duel(*SETUP)).close()
    harm(catalog.find(harmed.id))
    async with drive() as app:
        await open_games(app)
        assert any("[/]" in line and "Round 1, Turn 1" in line and "Today" in line for line in app.lines)
        await app.tap(ListRow([game.id for game in catalog.list_games()].index("2")))
        await app.tap("Use its backup")
        assert (app.app.session.id, app.app.session.step) == ("2", len(SETUP))
        assert app.shows("backup")


async def test_a_game_is_named_and_its_name_removed():
    duel()
    async with drive(screen=GamesScreen()) as app:
        await app.press("r")
        await enter(app, "[b]Sunday")
        assert any("[b]Sunday" in line and "Setup" in line for line in app.lines)
        await app.press("r", "r")
    assert catalog.list_games()[0].name == ""


async def test_deleting_has_two_ways_back_and_the_open_game_closes():
    duel()
    async with drive(duel()) as app:
        await open_games(app)
        await app.press("d", "d")
        assert "There is no saved game" in app.text
        await app.press("u")
        assert [game.id for game in catalog.list_games()] == ["1"]
        await app.press("tab", "enter")
        assert (len(catalog.list_games()), app.app.session) == (2, None)


async def test_a_game_is_exported_reported_and_imported(tmp_path):
    duel(*SETUP)
    async with drive(screen=GamesScreen()) as app:
        for form, name in (("g", "game.json"), ("r", "report.md")):
            await app.press("e", form)
            await enter(app, tmp_path / name)
        assert (tmp_path / "report.md").read_text().startswith("# Pebble Duel, solo")
        catalog.save_path("1").unlink(), catalog.save_path("1", "backups").unlink()
        await app.press("i")
        await enter(app, tmp_path / "report.md")
        assert app.shows("report.md") and app.app.screen.field
        await app.press("ctrl+u")
        await enter(app, f"'{tmp_path / 'game.json'}'")
        assert app.shows(f"Imported as game {(imported := catalog.list_games()[0].id)}.")
        await app.press("enter")
        assert app.results == [imported]


async def test_on_a_phone_a_game_is_chosen_by_taps():
    duel("Magpie", "", ""), duel(*SETUP)
    async with drive(screen=GamesScreen(), size=(40, 30)) as app:
        await app.tap("Magpie")
        await app.tap("Resume")
        assert app.results == ["1"]
