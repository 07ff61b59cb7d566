import pytest

from rival.engine.cards.entries import Ask, Branch, Say
from rival.games.wonderland.cards.models import Tactic, Wonderlandian
from tests.ui.pages.collection.owner import answers, browsing, feedback, marked, new_tactic, owned


def at_ability():
    return new_tactic().tap("It never halts")


def finished(user):
    user.press("enter").tap("It never does")
    (tactic,) = owned(Tactic)
    return tactic


def test_a_line_is_read_back_as_it_is_typed_and_enter_takes_it():
    user = new_tactic().type("The Rival leads you by three.")
    assert "leads you by 3 or more" in feedback(user)
    assert user.press("enter").question.panel.rows[0].text == "The Rival leads you by three."
    assert finished(user.press("enter")).halt == ("lead over you >= 3",)


def test_words_with_two_meanings_are_asked_about():
    user = new_tactic().enter("It is ahead").tap("ahead of you")
    assert finished(user.press("enter")).halt == ("lead over you >= 1",)


@pytest.mark.parametrize(("piece", "when"), [("f", "battle starts"), ("c", "draws this chip")])
def test_a_wonderlandians_unread_line_is_shown_by_default_as_its_piece_acts(piece, when):
    user = browsing("Wonderlandians").tap("Add").enter("Gnat").press(piece, "1")
    user.enter("Eat a jam tart.").press("enter", "enter")
    assert owned(Wonderlandian)[0].abilities[0].when == when


def test_enter_alone_does_not_say_that_a_tactic_never_halts():
    assert new_tactic().press("enter").question.id == "learn.halt"


def test_a_slip_is_marked_and_one_key_mends_it():
    user = at_ability().type("Roses have +1 Strenght.")
    assert marked(user) == ["Strenght"]
    assert user.press("tab").sheet.field.text.lower() == "roses have +1 strength."
    assert marked(user) == []
    assert finished(user.press("enter")).ongoing[0].do == ("gain 1 strength",)


def test_a_word_still_being_typed_is_not_marked():
    assert marked(at_ability().type("Roses have +1 Stre")) == []


def test_the_nearest_sentences_are_offered_and_one_fills_the_field():
    user = at_ability().type("When revealed, the Rival pinches 2 Shards from the jam jar.")
    nearest = [answer for answer in user.question.answers if answer.group]
    assert any("2 Shards" in answer.label for answer in nearest)
    assert user.tap(nearest[0].label).sheet.field.text == nearest[0].label
    assert answers(user)[0] == "Accept"


def test_an_example_is_searched_for_and_then_changed():
    user = new_tactic().tap("Look through examples").type("local resistance").press("enter")
    assert "Local Resistance" in user.sheet.field.text
    assert finished(user.enter("Strength is 7 or more").press("enter")).halt == ("strength >= 7",)


def test_what_is_understood_runs_and_the_rest_is_kept_for_its_moment():
    user = at_ability().type("Roses have +1 Strength. When the Rival halts, it eats a jam tart.")
    assert marked(user) == ["eats", "jam", "tart"]
    read, unread = finished(user.press("enter")).ongoing
    assert (read.do, unread.when, unread.do) == (
        ("gain 1 strength",),
        "halts",
        (Say(say="it eats a jam tart."),),
    )


def test_an_unread_sentence_beside_one_that_reads_is_given_its_moment():
    user = at_ability().enter("Roses have +1 Strength. Eat a jam tart.").tap("At the end of a battle")
    assert [line.when for line in finished(user).ongoing] == ["draws rose", "battle ends"]


def test_a_line_that_is_not_read_at_all_is_given_any_moment():
    user = new_tactic().enter("The kettle has boiled.")
    assert user.question.id == "learn.moment"
    user.tap("At another moment").type("you halt").press("enter", "enter")
    assert finished(user).halt == (Ask(ask="The kettle has boiled.", at="you halt"),)


def test_the_moment_that_an_unread_line_seems_to_name_is_one_key_away_but_is_not_assumed():
    user = at_ability().enter("When the Rival gloriously wins a Battle, it eats a jam tart.").press("enter")
    assert (user.question.id, answers(user)[0]) == ("learn.moment", "When the Rival wins a battle")
    assert finished(user.press("a")).ongoing[0].when == "wins battle"


@pytest.mark.parametrize(
    "text",
    [
        "Lurk\nHALT\nStrength is 9 or more\nThe Rival leads you\nby 3\nBattle Ability\n"
        "Roses have +1 Strength\nRestrategize Conditions:\n• After losing a Battle",
        "Lurk. Halt: Strength is 9 or more • The Rival leads you by 3. Ability: Roses have +1 Strength. "
        "Restrategize: After losing a Battle.",
        "Lurk\r\n\r\nHalt:\r\n- Strength is 9 or more\r\n- The Rival leads you by 3\r\n"
        "Ability: Roses have +1 Strength\r\nRestrategize: After losing a Battle\r\n",
    ],
    ids=["headings alone", "one line", "dashes"],
)
@pytest.mark.parametrize("named", [False, True])
def test_a_whole_card_is_pasted_at_its_name_or_at_a_line_and_shown_as_read(text, named):
    user = (new_tactic() if named else browsing("Tactics").tap("Add")).enter(text)
    assert user.question.id == "learn.review"
    assert "leads you by 3 or more" in user.find("Halt: The Rival leads you by 3").note
    user.press("enter")
    (tactic,) = owned(Tactic)
    assert (tactic.name, tactic.halt) == ("Lurk", ("strength >= 9", "lead over you >= 3"))
    assert ([line.when for line in tactic.ongoing], tactic.restrategize) == (
        ["draws rose"],
        ("loses battle",),
    )


def test_a_pasted_line_that_qualifies_the_one_above_is_read_with_it():
    user = at_ability().enter(
        "When the Rival halts, if it has 2 or more Shards, it gains 1 VP\nOtherwise, it gains 1 Shard"
    )
    user.tap("It never does").press("enter")
    (ability,) = owned(Tactic)[0].ongoing
    assert ability.do == (Branch(only_if=("shards >= 2",), do=("gain 1 vp",), otherwise=("gain 1 shard",)),)


def test_many_unread_lines_in_a_paste_are_all_kept():
    lines = [f"When the Rival halts, it eats {number} jam tarts at the tea table." for number in range(2, 10)]
    at_ability().enter("\n".join(lines)).tap("It never does").press("enter")
    assert " ".join(each.text for each in owned(Tactic)[0].printed) == " ".join(lines)


def test_a_paste_past_the_limit_is_refused_and_kept_in_the_field():
    user = new_tactic().enter("Halt: never. " * 200)
    assert "the most for a card is 2,000" in user.question.refusal
    assert len(user.sheet.field.text) == 2600


def test_the_wonderlandians_that_the_books_name_are_completed_and_get_no_text():
    user = browsing("Wonderlandians").tap("Add").type("kna")
    assert answers(user) == ["Done", "Crown of the Knave", "Knave of Hearts"]
    assert user.type("wal").press("tab", "f", "3").question.id == "learn.abilities"
    user.tap("None")
    assert owned(Wonderlandian) == [Wonderlandian(name="Walrus", piece="figure", strength=3, abilities=())]


def test_the_pasted_lines_under_choose_one_do_not_all_run():
    lines = "Halt: Never.\nRestrategize: Never.\n"
    lines += "Ability: When revealed, choose one:\n• Gain 1 VP.\n• Gain 2 Strength."
    new_tactic().enter(lines).press("enter")
    (tactic,) = owned(Tactic)
    assert tactic.on_reveal == (Say(say="choose one: Gain 1 VP. Gain 2 Strength."),)
