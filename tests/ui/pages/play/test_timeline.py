import pytest

from rival.session import Session
from rival.storage.saves import catalog
from tests.session.playing import FIRST_TURN, SETUP, duel, play
from tests.ui.pages.user import Browser, User


@pytest.fixture
def game(toy):
    """Step 10, in the second turn. Steps 3 and 9 each put a twig on the left bank."""
    return duel(*SETUP, *FIRST_TURN, "2", "", "", "left")


def test_it_opens_on_the_last_answer_with_reasons_and_what_going_back_would_do(game):
    user = User(game).press("f6", "enter")
    assert user.sheet.title == "Step 9"
    for words in ("It places one a turn.", "Take twig off the left bank.", "Crow draws"):
        assert words in user.text


def test_it_groups_steps_by_round_and_turn(game):
    groups = [item.group for item in User(game).press("f6").sheet.items]
    assert groups == ["Setup"] * 3 + ["Round 1 · Turn 1"] * 6 + ["Round 1 · Turn 2"] * 2


def test_looking_around_leaves_the_save_unchanged(game):
    before = catalog.find(game.id).read_bytes()
    user = User(game).press("f6", "left", "a", "r", "escape", "enter", "escape", "escape")
    assert user.question.id == game.prompt.id
    assert catalog.find(game.id).read_bytes() == before


def test_a_jump_gives_the_net_change_and_the_line_left_can_be_returned_to(game):
    user = User(game).press("f6", "left", "g")
    assert game.step == 3
    assert "Take 2 × twig off the left bank." in [line.text for line in user.sheet.step.said]
    assert "7 steps" in [item.value for item in user.press("r", "f6").sheet.items]
    user.tap("A line that you left", "Go here")
    assert (game.step, game.state.twigs) == (10, {"left": 2})


def test_one_key_undoes_the_turn(game):
    assert User(play(game, "1")).press("f6", "t").question.id == "turn.side"
    assert game.step == 9


def test_an_amendment_is_shown_first_and_a_doubled_key_does_not_accept_it(game):
    user = User(game).press("f6", "left", "a", "enter")
    assert user.question.refusal == "That is the answer that you gave at step 3."
    user.press("right", "enter").gap = 0.1
    user.press("enter").gap = 1
    assert "All 6 later steps still fit." in user.text
    assert "Move twig from the left bank to the right bank." in user.text
    assert game.state.twigs == {"left": 2}
    user.press("enter")
    assert (game.state.twigs, user.question.id) == ({"left": 1, "right": 1}, game.prompt.id)


def test_a_stale_timeline_says_so_and_catches_up(game):
    user = User(game).press("f6")
    Session.open(game.id).answer("1")
    assert "another window" in user.press("g").notices
    assert user.sheet.aside == "At step 11"


def test_on_a_phone_a_step_is_previewed_and_reached_by_taps(game):
    user = User(game, Browser()).tap("More", "Timeline", "9. Where does the twig go?")
    assert "Take twig off the left bank." in user.text
    assert user.tap("Go here").session.step == 9
