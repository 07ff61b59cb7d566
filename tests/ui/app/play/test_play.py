"""The play screen, through the real widgets, with an automaton that the app has never heard of."""

import pytest

from rival.engine.prompts import RESERVED_KEYS
from rival.session import Session
from rival.storage.saves.catalog import list_games
from rival.ui.app.actions import BY_KEY
from rival.ui.app.answering import ShowDigits
from rival.ui.app.taps import Press
from tests.ui.app.driver import drive

SETUP = ["enter", "enter", "enter"]


@pytest.fixture
def game(toy):
    return Session.new("toy", seed=1)


async def test_a_whole_game_by_keys_ends_on_the_score(game):
    async with drive(game) as app:
        await app.type("Rook")
        await app.press("enter", "r", "enter", "1", "enter")
        assert (game.state.name, game.state.sides, game.state.rounds) == ("Rook", ["left"], 1)
        given = {"pebble.worth": "2", "turn.adds": "12", "turn.icons": "sun, sun, moon"}
        while game.prompt:
            await app.answer(given.get(game.prompt.id, ""))
        assert app.shows("You win, 30 to 4.")
        await app.press("enter")
        assert app.shows("You win, 30 to 4."), "a last Enter must not leave the score"
        await app.press("n")
        assert app.shows("What is the opponent called?")
        assert [row.summary.result for row in list_games()] == [None, "won"]


@pytest.mark.parametrize("size", [(80, 24), (40, 30)])
async def test_a_turn_and_an_undo_by_taps_alone(game, size):
    async with drive(game, size=size) as app:
        for target in ("Done", "Done", Press("enter"), "Right bank"):
            await app.tap(target)
        if ShowDigits() in app.targets():
            await app.tap(ShowDigits())
        for target in (Press("3"), "Done", Press("+"), Press("1"), Press("4"), "Done", "Moon", "Done", "Yes"):
            await app.tap(target)
        assert (game.state.twigs, game.state.vp, game.state.yours) == ({"right": 1}, 3, 15)
        await app.tap("Undo")
        assert game.state.yours == 0
        await app.tap("Redo")
        assert game.state.yours == 15
        assert app.keys == 0


async def test_undo_says_what_to_put_back_and_redo_takes_that_back(game):
    async with drive(game) as app:
        await app.press(*SETUP, "r", "u")
        assert app.shows("▶ Take twig off the right bank.")
        assert app.shows("Where does the twig go?")
        await app.press("U")
        assert game.state.twigs == {"right": 1}
        assert not app.shows("▶ Take twig")


async def test_a_run_of_undos_passes_a_text_question_and_stops_at_the_first(game):
    async with drive(game) as app:
        await app.press(*SETUP, "l", "3", "enter", "5")
        await app.press(*"u" * 9, after=0.03)
        assert game.step == 0
        assert app.shows("There is nothing to undo")
        assert app.answering.typed == "Crow"


async def test_a_text_question_takes_the_global_letters_and_the_foot_names_other_keys(game):
    async with drive(game) as app:
        assert "^Z Undo" in app.lines[-1]
        await app.type("Uu/?")
        await app.press("enter")
        assert "u Undo" in app.lines[-1]
        await app.press("enter", "enter")
        assert game.state.name == "Uu/?"


def test_every_global_character_is_kept_from_prompts():
    assert {key for key in BY_KEY if len(key) == 1} <= RESERVED_KEYS


async def test_the_app_reopens_at_the_very_question(game):
    async with drive(game) as app:
        await app.press(*SETUP, "r")
        before = app.text
    async with drive(Session.open()) as app:
        assert app.text == before
        await app.press("u")
        assert app.shows("Where does the twig go?")


async def test_undo_turn_goes_back_to_its_first_question(game):
    async with drive(game) as app:
        await app.press(*SETUP, "l", "3", "enter", "5", "ctrl+t")
        assert (game.prompt.id, game.state.twigs) == ("turn.side", {})


async def test_a_refused_answer_says_why_and_changes_nothing(game):
    async with drive(game) as app:
        await app.press(*SETUP, "l", "3", "enter")
        step = game.step
        await app.press("+", "9", "9", "enter")
        assert app.shows('"99" is not a whole number from 0 to 20.')
        await app.press("7", "enter")
        assert game.step == step + 1
        assert app.shows("Your pebble adds? › 7")


@pytest.mark.parametrize("name", ["[/]", "Pay [wood]", "[bold red]x", "[@click=app.quit]x", "白の女王 $x"])
async def test_the_players_words_are_never_markup(game, name):
    for answer in (name, "", "", "left"):
        game.answer(answer)
    async with drive(game, size=(120, 36)) as app:
        assert name in app.lines[0]
        for key in ("f2", "f7", "tab", "escape"):
            await app.press(key)
            assert app.shows(name), key
            await app.press("escape")
        app.app.screen.tell(f"toast {name}")
        await app.settle()
        assert app.shows(f"toast {name}")


async def test_keys_typed_ahead_reach_the_screens_they_were_meant_for(game):
    async with drive(game) as app:
        await app.press(*SETUP)
        for key in ("f3", "p", "g", "7", "r"):
            app.send(key)
        await app.settle()
        assert (game.state.vp, game.state.twigs) == (7, {"right": 1})
