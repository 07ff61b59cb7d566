"""The rules look-up and the manual."""

import pytest

from rival.ui.pages.new_game.choices import NewGame
from tests.ui.pages.user import Browser, User


@pytest.fixture
def game():
    session = NewGame("wonderland", seed=1).start()
    while not session.prompt.id.startswith("tea."):
        session.answer(session.prompt.default or session.prompt.answers()[0])
    return session


def test_the_look_up_opens_on_the_rules_of_this_step(game):
    user = User(game).press("/")
    assert user.sheet.title == "Rules for this step"
    assert "Five cards each" in user.labels
    assert "The Golden Rule" not in user.labels


def test_one_key_applies_a_rulings_effect_and_undo_takes_it_back(game):
    user = User(game).press("/").enter("out of sup")
    assert user.sheet.actions[0].label == "Apply: Gain 1 VP"
    assert game.state.vp == 0
    assert user.press("tab").session.state.vp == 1
    assert user.press("u").session.state.vp == 0


def test_an_effect_that_cannot_apply_now_says_why(game):
    user = User(game).press("/").type("flamngo c").press("f3")
    assert "needs a battle" in user.notices
    assert user.sheet.title == "Rules"


def test_the_other_games_rulings_are_marked_and_cannot_be_applied(game):
    user = User(game).press("/").type("reveal adv")
    assert user.labels[0].startswith("Wendake: Revealing")
    assert not user.sheet.actions


def test_on_a_phone_a_ruling_is_opened_and_applied_by_taps(game):
    User(game, Browser()).tap("More", "Rules").type("poison").tap("Poison", "Apply")
    assert any("poison" in chip for chip in game.state.bag)


def test_a_search_that_finds_nothing_says_so_and_accents_do_not_matter():
    user = User().press("r")
    assert 'No ruling fits "zzqx"' in user.type("zzqx").text
    assert user.type("bústíng").labels[0] == "Wonderland: Busting"


def test_a_link_in_the_manual_is_followed_and_back_returns():
    user = User().tap("Manual", "A new game")
    user.shell.follow("saves.md#backups")
    assert (user.sheet.aside, user.sheet.blocks[0].anchor) == ("Saved games", "backups")
    user.shell.follow("#faults")
    assert (user.sheet.aside, user.sheet.blocks[0].anchor) == ("Saved games", "faults")
    assert user.press("escape", "escape").sheet.aside == "A new game"


def test_a_link_in_the_manual_is_followed_by_keys():
    user = User().tap("Manual", "The screen").press("tab")
    assert user.tap("Mistakes").sheet.aside == "Mending a mistake"


def test_the_list_of_every_ruling_is_headed_by_game():
    items = User().press("r").sheet.items
    assert list(dict.fromkeys(item.group for item in items)) == ["Wonderland's War", "Wendake: New Allies"]
    assert not items[0].label.startswith("Wonderland")
