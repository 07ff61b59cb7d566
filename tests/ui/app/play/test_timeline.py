import pytest

from rival.session import Session
from rival.storage.saves import catalog
from tests.session.playing import FIRST_TURN, SETUP, duel, play
from tests.ui.app.driver import drive

pytestmark = pytest.mark.usefixtures("toy")
PHONE = (40, 30)


@pytest.fixture
def game(toy):
    """Step 10, in the second turn. Steps 3 and 9 each put a twig on the left bank."""
    return duel("[/]", *SETUP[1:], *FIRST_TURN, "2", "", "", "left")


async def test_it_opens_on_the_last_answer_with_reasons_and_what_going_back_would_do(game):
    async with drive(game) as app:
        await app.press("f6")
        for words in (
            "Round 1 · Turn 2",
            "It places one a turn.",
            "Take twig off the left bank.",
            "[/] draws",
        ):
            assert words in app.text


async def test_looking_around_leaves_the_save_unchanged(game):
    before = catalog.find(game.id).read_bytes()
    async with drive(game) as app:
        await app.press("f6", "left", "left", "down", "a", "r", "escape", "o", "home", "tab", "end", "escape")
        assert "Where does the twig go?" not in app.text
        await app.press("escape")
        assert app.prompt.id == game.prompt.id
    assert catalog.find(game.id).read_bytes() == before


async def test_a_jump_gives_the_net_change_and_the_line_left_can_be_returned_to(game):
    async with drive(game) as app:
        await app.press("f6", "left", "left", "enter")
        assert game.step == 3
        assert app.shows("Take 2 × twig off the left bank.")
        await app.press("r", "f6", "down")
        assert "A line that you left" in app.text
        await app.press("enter")
        assert (game.step, game.state.twigs) == (10, {"left": 2})


async def test_one_key_undoes_the_turn(game):
    async with drive(play(game, "1")) as app:
        await app.press("f6", "t")
        assert (game.step, app.prompt.id) == (9, "turn.side")


async def test_an_amendment_is_shown_first_and_a_doubled_key_does_not_accept_it(game):
    async with drive(game) as app:
        await app.press("f6", "left", "left", "down", "a", "enter")
        assert app.shows("That is the answer that you gave at step 3.")
        await app.press("right", "enter")
        await app.press("enter", after=0.1)
        assert app.shows("All 6 later steps still fit.")
        assert app.shows("Move twig from the left bank to the right bank.")
        assert game.state.twigs == {"left": 2}
        await app.press("enter")
        assert (game.state.twigs, app.prompt.id) == ({"left": 1, "right": 1}, game.prompt.id)


async def test_a_stale_timeline_says_so_and_catches_up(game):
    async with drive(game) as app:
        await app.press("f6")
        Session.open(game.id).answer("1")
        await app.press("enter")
        assert "At step 11" in app.text
        assert "another window" in next(iter(app.app._notifications)).message


async def test_on_a_phone_a_step_is_previewed_and_reached_by_taps(game):
    async with drive(game, size=PHONE) as app:
        await app.press("f6")
        await app.tap("Where does the twig go?")
        assert app.shows("Take twig off the left bank.")
        await app.tap("Go here")
        assert game.step == 9
