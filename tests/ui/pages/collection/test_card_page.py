import pytest

from rival.games.wonderland.cards.models import Tactic, TacticsCard
from rival.storage.files import home
from tests.ui.pages.collection.owner import CARD, LURK, answers, browsing, collection, new_tactic, owned


def test_one_line_is_changed_in_four_presses_and_keeps_its_place():
    user = (
        browsing("Tactics", LURK).press("e").tap("leads by 3").enter("Strength is 9 or more").press("enter")
    )
    (tactic,) = owned(Tactic)
    assert (tactic.halt, tactic.restrategize) == (("strength >= 9", "units <= 1"), ("wins battle",))
    assert user.notices == "Saved: Lurk."


def test_a_line_is_removed_and_another_added():
    user = browsing("Tactics", LURK).press("e").tap("leads by 3", "Remove this line", "Ability: add a line")
    user.enter("Roses have +1 Strength").press("enter", "enter")
    (tactic,) = owned(Tactic)
    assert (tactic.halt, tactic.ongoing[0].when) == (("units <= 1",), "draws rose")


def test_never_is_refused_beside_another_line():
    user = browsing("Tactics", LURK).press("e").tap("Halt: add a line").enter("Never.")
    assert "cannot stand beside other lines" in user.question.refusal


def test_a_tactics_cards_icons_and_lines_are_on_one_page():
    user = browsing("Tactics cards", LURK, CARD).press("e").tap("Move").press("4")
    user.tap("leads by 3", "Remove this line").press("enter")
    assert ([card.move for card in owned(TacticsCard)], owned(Tactic)[0].halt) == ([4], ("units <= 1",))


def test_a_second_card_of_a_tactic_is_four_icons_and_its_name():
    browsing("Tactics cards", LURK, CARD).tap("Add").press("1", "b", "2", "r").type("l").press("tab")
    assert [(card.tactic, card.move) for card in owned(TacticsCard)] == [("Lurk", 2), ("Lurk", 1)]
    assert owned(Tactic) == [LURK]


def test_saving_a_house_card_unchanged_makes_no_card_of_yours():
    user = browsing("Tactics cards").press("e", "enter")
    assert (user.notices, collection().own()) == ("Nothing was changed.", [])


def test_a_name_that_is_taken_is_refused_at_once():
    user = browsing("Tactics", LURK).tap("Add").enter("LURK")
    assert "You already have" in user.question.refusal
    assert user.enter("Prowl").question.id == "learn.halt"


def test_a_half_entered_card_survives_a_killed_app_down_to_the_last_letter():
    new_tactic().enter("Strength is 9 or more").press("enter").type("Roses hav")
    user = browsing("Tactics").tap("Finish the new one")
    assert (user.question.id, user.sheet.field.text) == ("learn.ongoing", "Roses hav")
    user.enter("Roses have +1 Strength").press("enter").tap("It never does")
    assert owned(Tactic)[0].halt == ("strength >= 9",)
    assert browsing("Tactics").tap("Add").question.id == "learn.name"


def test_leaving_keeps_the_answers_and_start_again_drops_them():
    user = new_tactic().enter("Strength is 9 or more").press("escape")
    assert "not saved yet" in user.notices
    user.tap("Finish the new one", "Start again").press("escape")
    assert user.find("Add") and owned(Tactic) == []


@pytest.mark.parametrize("text", ["", "[1]", '{"typing": 3, "wonderland: tactic new": [[1], 2]}', "{"])
def test_a_damaged_draft_is_no_obstacle(text):
    home().mkdir(parents=True)
    (home() / "drafts.json").write_text(text)
    assert browsing("Tactics").press("a").enter("Lurk").question.id == "learn.halt"


def test_previous_brings_back_the_words_to_be_changed():
    user = new_tactic().enter("Strength is 9 or more").press("ctrl+z")
    assert user.sheet.field.text == "Strength is 9 or more"
    assert user.press("ctrl+z").sheet.field.text == "Lurk"


def test_a_change_made_elsewhere_to_another_part_is_kept():
    user = browsing("Tactics", LURK).press("e").tap("Name").enter("Prowl")
    collection().put(LURK.model_copy(update={"halt": ("can bust",)}))
    user.press("enter")
    assert [(each.name, each.halt) for each in owned(Tactic)] == [("Prowl", ("can bust",))]


@pytest.mark.parametrize(("keep", "halt"), [("Mine", ("units <= 1",)), ("The other", ("can bust",))])
def test_two_changes_to_one_part_are_asked_about(keep, halt):
    user = browsing("Tactics", LURK).press("e").tap("leads by 3", "Remove this line")
    collection().put(LURK.model_copy(update={"halt": ("can bust",)}))
    assert answers(user.press("enter")) == ["Mine", "The other"]
    user.tap(keep)
    assert owned(Tactic)[0].halt == halt


def test_a_card_that_cannot_be_written_stays_on_the_page(monkeypatch):
    def full(path, data):
        raise OSError(28, "No space left on device")

    user = new_tactic().tap("It never halts").press("enter")
    with monkeypatch.context() as patch:
        patch.setattr("rival.storage.files.write_atomically", full)
        assert "no space left" in user.tap("It never does").notices
    user.tap("It never does")
    assert [each.name for each in owned(Tactic)] == ["Lurk"]
