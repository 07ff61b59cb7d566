"""One dispatcher and one guard serve every screen."""

from graphlib import TopologicalSorter

import grimp
import pytest
from textual import events

from rival.session import Session, library
from rival.ui.app.screens.games import GamesScreen
from rival.ui.app.taps import Do
from tests.session.playing import duel
from tests.ui.app.driver import drive

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture(scope="module")
def imports():
    """Every import, those under TYPE_CHECKING and inside functions too."""
    graph = grimp.build_graph("rival", cache_dir=None)
    return {
        name: graph.find_modules_directly_imported_by(name) for name in graph.find_descendants("rival.ui.app")
    }


def test_no_import_circle_runs_through_the_app(imports):
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("rival.ui.app.base") < order.index("rival.ui.app.app")


def test_screens_reach_storage_only_through_the_session(imports):
    assert [name for name, used in imports.items() if any(u.startswith("rival.storage") for u in used)] == []


@pytest.mark.parametrize(("after", "times"), [(0.15, 1), (0.4, 1), (0, 2)])
async def test_a_double_tap_on_delete_deletes_one_game(after, times):
    duel(), duel(), duel()
    async with drive(screen=GamesScreen(), size=(40, 30)) as app:
        place = app.targets()[Do("delete")].offset
        await app.click(*place, times=times)
        await app.click(*place, after=after)
    assert len(library.list_games()) == 2


async def test_a_drag_that_ends_on_a_button_does_not_press_it():
    duel()
    async with drive(screen=GamesScreen()) as app:
        for kind, (x, y) in (
            (events.MouseDown, (5, 5)),
            (events.MouseUp, app.targets()[Do("delete")].offset),
        ):
            app.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await app.settle()
    assert len(library.list_games()) == 1


async def test_a_held_key_deletes_one_game():
    duel(), duel(), duel()
    async with drive(screen=GamesScreen()) as app:
        await app.press("d")
        await app.press("d", after=0.5)
        await app.press(*"d" * 30, after=0.03)
        assert app.shows("Too soon")
        assert len(library.list_games()) == 2
        await app.press("d")
        assert len(library.list_games()) == 1


async def test_a_double_tap_in_a_form_answers_one_question():
    game = duel("", "", "")
    async with drive(game, size=(40, 30)) as app:
        await app.press("f4")
        first = app.prompt
        place = next(iter(app.targets().values())).offset
        await app.click(*place)
        second = app.prompt
        for target in app.targets().values():
            await app.click(*target.offset, after=0.01)
        assert second is app.prompt is not first


async def test_a_key_whose_action_is_disabled_does_nothing():
    async with drive(Session.new("wonderland"), size=(50, 20)) as app:
        await app.press("f8")
        collection = app.app.screen
        assert Do("edit") not in app.targets()
        await app.press("e")
        assert app.app.screen is collection


async def test_keys_typed_ahead_reach_the_screen_that_they_were_meant_for():
    async with drive() as app:
        for key in "/bust":
            app.send(key)
        await app.settle()
        assert app.app.screen.field.value == "bust"


async def test_arrows_repeat_in_a_list():
    for _ in range(5):
        duel()
    async with drive(screen=GamesScreen()) as app:
        await app.press(*["down"] * 4, "enter", after=0.03)
        assert app.results == ["1"]
