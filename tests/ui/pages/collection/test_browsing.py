import pytest

from rival.games import registry
from rival.games.wonderland import settings
from rival.games.wonderland.cards.models import Rival, Tactic
from tests.storage.packs.real_packs import against_alice, read, text_of
from tests.ui.pages.collection.owner import CARD, LURK, browsing, collection, owned
from tests.ui.pages.user import Browser


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_kind_opens_every_card_and_its_form_and_back_leads_out(game):
    collection(game).put_all(read(text_of(game)))
    user = browsing()
    if user.sheet.aside != registry.load(game).title:
        user.press("g")
    for kind in registry.load(game).kinds:
        assert user.tap(kind.label).sheet.title == kind.label
        title = user.labels[0] if user.labels else None
        if title:
            assert user.tap(title).sheet.blocks
            assert user.tap("Edit").question and not user.notices
            user.press("escape", "escape")
        assert user.tap("Add").question and not user.notices
        assert user.press("escape", "escape").sheet.title == "Collection"


def test_deleting_says_so_and_undo_brings_the_card_back():
    user = browsing("Tactics", LURK, CARD).tap("Lurk", "Delete")
    assert "Lurk is deleted. It is still named by 1 card of yours." in user.text
    assert owned(Tactic) == []
    assert user.tap("Undo").notices == "Lurk is back."
    assert owned(Tactic) == [LURK]


def test_a_built_in_card_cannot_be_deleted():
    assert [action.label for action in browsing("Tactics").tap("Bide").sheet.actions] == ["Edit"]


def test_an_earlier_card_is_restored_and_so_are_all_that_went_with_it():
    collection().put_all([LURK, CARD])
    collection().path.unlink()
    browsing("Earlier").tap("Lurk", "Restore all 2")
    assert set(collection().own()) == {LURK, CARD}


def test_a_card_with_printed_wording_shows_the_rule_that_plays():
    (card,) = read('[[tactic]]\nname = "Lurk"\nhalt = "The Rival leads you by three."')
    text = browsing("Tactics", card).tap("Lurk").text
    assert (
        "leads you by three." in text
        and "leads you by 3 or more" in text.partition("How its wording plays")[2]
    )


@pytest.mark.parametrize(("answer", "slots"), [("Yes", 7), ("No", 4)])
def test_an_edit_reaches_the_open_game_only_when_accepted(answer, slots):
    session = against_alice()
    user = browsing("Rival cards", session=session).tap("Alice", "Edit", "Madness slots").press("7", "enter")
    user.tap(answer)
    assert (session.state.rival_card.madness_slots, owned(Rival)[0].madness_slots) == (slots, 7)
    if answer == "No":
        user.tap("Alice", "Use in game")
        assert session.state.rival_card.madness_slots == 7


def test_a_card_that_the_open_game_cannot_use_is_not_offered_to_it():
    user = browsing("Rival cards", session=against_alice()).tap("Red Queen", "Edit", "Madness slots")
    assert user.press("7", "enter").sheet.title == "Rival cards"


def test_a_deleted_card_leaves_the_open_game_only_when_asked():
    session = against_alice('[[tactic]]\nname = "Bide"\nhalt = "can bust"')
    user = browsing("Tactics", session=session).press("d")
    assert session.state.cards.find(Tactic, "Bide").own
    user.tap("Delete it in the open game too")
    assert not session.state.cards.find(Tactic, "Bide").own


def test_a_house_rule_is_changed_for_new_games_and_offered_to_the_open_one():
    session = against_alice()
    browsing("House rules", session=session).tap(settings.SHARD_HALF.label, "Down", "Yes")
    assert collection().cards().setting(settings.SHARD_HALF) == "down"
    assert session.state.cards.setting(settings.SHARD_HALF) == "down"


def test_a_broken_file_is_first_on_the_page_and_is_left_alone():
    path = collection().path
    path.parent.mkdir(parents=True)
    path.write_bytes(data := '[[tactic]]\nname = "Café"'.encode("cp1252"))
    user = browsing()
    assert user.labels[0] == "Problems"
    assert "save it as UTF-8" in user.tap("Problems").text
    assert path.read_bytes() == data


def test_an_import_shows_how_each_sentence_was_read_and_an_export_holds_the_cards(tmp_path):
    path, browser = tmp_path / "theirs.toml", Browser()
    path.write_text('[[tactic]]\nname = "Lurk"\nhalt = "The Rival leads you by three."')
    user = browsing(browser=browser)
    assert "no cards of your own" in user.tap("Export").notices
    user.tap("Import")
    browser.picked(path)
    assert '"The Rival leads you by three." is read as: Halts when' in user.wait().text
    user.tap("Done", "Export").wait()
    assert read(browser.files["my-wonderland-cards.toml"]) == owned(Tactic) != []
