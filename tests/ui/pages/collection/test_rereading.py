"""Cards as the last release stored them, with readings that were wrong."""

from rival.games.wonderland.cards.models import Tactic
from rival.session import Session
from tests.storage.packs.real_packs import read
from tests.ui.pages.collection.owner import browsing, collection, new_tactic, owned
from tests.ui.pages.user import User

MISREAD = """
[[tactic]]
name = "Lurk"
halt = ["lead over you >= 3"]
ongoing = [{ when = "draws rose", do = ["gain 1 strength"] }]
[[tactic.printed]]
text = "The Rival leads you by three."
means = { halt = ["lead over you >= 3"] }
[[tactic.printed]]
text = "Roses get – 1 Strength."
means = { ongoing = [{ when = "draws rose", do = ["gain 1 strength"] }] }
"""


def test_only_the_line_that_differs_is_shown_and_one_key_takes_its_new_reading():
    user = browsing("Check your cards", *read(MISREAD))
    assert "Roses get – 1 Strength." in user.question.panel.rows[0].text and user.sheet.aside == "1 left"
    assert owned(Tactic)[0].ongoing[0].do == ("gain 1 strength",)
    user.press("1")
    (tactic,) = owned(Tactic)
    assert (tactic.halt, tactic.ongoing[0].do) == (("lead over you >= 3",), ("lose 1 strength",))
    assert "Check your cards" not in user.labels


def test_a_rule_that_is_kept_is_not_asked_about_again():
    browsing("Check your cards", *read(MISREAD)).press("k")
    assert "Check your cards" not in browsing().labels
    assert owned(Tactic) == read(MISREAD)


def test_a_new_game_shows_the_differences_once_and_the_collection_until_they_are_decided():
    collection().put_all(read(MISREAD))
    assert User().press("1").sheet.title == "Check your cards"
    assert User().press("1").sheet.title == "New game"
    assert "Check your cards" in browsing().labels


def test_a_line_entered_now_is_not_queried_for_the_moment_that_it_was_given():
    user = new_tactic().tap("It never halts").enter("Roses have +1 Strength. Eat a jam tart.")
    user.tap("At the end of a battle").press("enter").tap("It never does").press("escape")
    assert owned(Tactic)[0].printed and "Check your cards" not in user.labels


def test_plain_mode_is_told_once():
    collection().put_all(read(MISREAD))
    assert 'Lurk: "Roses get – 1 Strength." plays as' in Session.new("wonderland").notices[0]
    assert Session.new("wonderland").notices == []
