"""What is one key away from the game: Why, Effect, Correct, the panels, the log, Help and the palette."""

import pytest

from rival.session import Session
from rival.storage import content
from rival.ui.app.actions import ACTIONS, tap
from rival.ui.app.taps import Do, Pick
from tests.ui.app.driver import drive
from tests.ui.app.games import Regular

HINT = "Twigs mark the banks that the Crow holds."


@pytest.fixture
def game(toy):
    game = Session.new("toy", seed=1)
    for _ in range(3):
        game.answer("")
    return game


@pytest.fixture
def hinted(monkeypatch):
    monkeypatch.setattr(content, "hints", lambda game: {"turn.side": HINT})


async def test_why_gives_the_reason_and_its_source(game):
    async with drive(game) as app:
        await app.press("f2")
        assert app.shows("Put five pebbles in the bag. Every duel starts so. house")
        await app.press("f2")
        assert app.shows("Where does the twig go?")


async def test_an_effect_is_one_step_that_can_be_undone(game):
    async with drive(game) as app:
        await app.press("f3", "p", "g", "4")
        assert app.shows("Crow gains 4 VP.")
        assert "VP 4" in app.lines[0]
        await app.press("u")
        assert "VP 0" in app.lines[0]


async def test_a_cancelled_effect_changes_nothing(game):
    async with drive(game) as app:
        await app.press("f3", "p", "escape")
        assert game.step == 3
        assert app.shows("Put five pebbles in the bag.")


async def test_an_impossible_correction_is_refused_with_the_reason(game):
    async with drive(game) as app:
        await app.press("f4", "s", "l", "2", "5", "enter")
        assert app.shows("There are only 20 twigs.")
        assert game.step == 3


async def test_the_other_panels_are_one_key_away(game):
    async with drive(game) as app:
        assert not app.shows("Pond")
        await app.press("tab")
        assert all(map(app.shows, ("Pond", "Points", "Twigs 20")))


async def test_a_wide_screen_has_the_log_and_undo_shortens_it(game):
    async with drive(game, size=(120, 36)) as app:

        def log():
            return " ".join(line[80:] for line in app.lines)

        await app.press("r", "3", "enter")
        assert "Put five pebbles" in log()
        assert "It gains 3 VP." in log()
        await app.press("u")
        assert "Put twig on the right bank." in log()
        assert "It gains" not in log()


async def test_a_hint_is_shown_once_and_stays_in_help(game, hinted):
    async with drive(game) as app:
        assert app.shows(HINT)
        await app.press("l", "u")
        assert not app.shows(HINT)
    async with drive(game) as app:
        assert not app.shows(HINT)
        await app.press("?")
        assert app.shows(HINT)
        await app.press("enter")
        assert "Manual" in app.lines[0]


async def test_hints_can_be_turned_off_and_shown_again(game, hinted):
    async with drive(game) as app:
        await app.press("f9", "h", "escape")
        assert not app.shows(HINT)
        await app.press("l", "u")
        await app.press("f9", "s", "escape")
        assert app.shows(HINT)


async def test_the_palette_lists_every_action_and_runs_one(game):
    async with drive(game) as app:
        await app.press("ctrl+p")
        labels = {option.label for option in app.prompt.options}
        assert labels >= {action.label for action in ACTIONS} - {"Commands", "Reminder", "My score", "Odds"}
        assert labels >= {"New Pebble Duel", "Saved games", "Record", "Manual", "Quit"}
        await app.type("und")
        await app.press("enter")
        assert app.shows("How many rounds?")


@pytest.mark.sweep
async def test_every_page_in_the_palette_opens_and_closes_by_taps(game):
    pages = "Why Effect Correct Rules Panels Timeline Log Collection Settings Help Record Manual"
    async with drive(game, size=(40, 30)) as app:
        play = app.app.screen
        for label in (*pages.split(), "Saved games"):
            await app.tap(tap("palette"))
            await app.reach(Pick(label))
            assert label.split()[-1].lower() in app.lines[0].lower()
            await app.tap(Do("back"))
            assert app.app.screen is play


async def test_effect_offers_only_what_can_apply_now():
    game, player, offered = Session.new("wonderland", 1), Regular(fixed={"setup.allies": "E"}), {}
    for question in ("tea.yours", "battle.commit"):
        while game.prompt.id != question:
            game.answer(player(game.prompt, game.state))
        async with drive(game) as app:
            await app.read_on()
            await app.press("f3")
            await app.answer("search them all")
            offered[question] = {option.value for option in app.prompt.options}
    assert "gain N vp" in offered["tea.yours"] & offered["battle.commit"]
    assert "gain N strength" in offered["battle.commit"] - offered["tea.yours"]


async def test_every_action_is_reached_with_plain_keys_even_from_a_typed_answer(toy):
    async with drive(Session.new("toy")) as app:
        assert app.app.screen.field
        await app.press("escape", ":")
        labels = {option.label for option in app.prompt.options}
        assert labels >= {action.label for action in ACTIONS} - {"Commands", "Menu"}
        await app.type("timel")
        await app.press("enter")
        assert "Timeline" in app.lines[0]


async def test_back_and_the_page_turns_stay_put_on_a_phone(game):
    async with drive(game, size=(40, 30)) as app:
        places = set()
        for keys in (["f6"], ["enter"], ["escape", "escape", "f8"], ["escape", "escape", "g"], ["d"]):
            await app.press(*keys)
            places.add(app.targets()[Do("back")])
        assert len(places) == 1
