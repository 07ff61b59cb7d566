"""What keys do to each kind of prompt."""

import pytest

from rival.engine.prompts import Amount, Choice, Confirm, Icons, Number, Option, Several, Text
from rival.ui.pages.form import ask
from tests.ui.pages.user import User

SKY = (Option("sun", "Sun", "s"), Option("moon", "Moon", "m"), Option("star", "Shooting star", "t"))
MISS = (Option("miss", "Miss", "m"),)
PAD = (*(Option(f"{n} units", f"{n} units", str(n)) for n in (1, 2, 3)), *SKY)
KNOWN = (
    Option("1 units, sun", "Sun", "a", group="1"),
    Option("2 units, sun", "Sun", "a", group="2"),
    Option("2 units, moon, moon", "2 Moons", "b", group="2"),
)


def asked(prompt):
    user, answers = User(), []
    ask(user.shell, "Form", prompt, answers.append)
    return user, answers


def answer(prompt, keys):
    """The answer that the last key gives. No earlier key may give one."""
    user, answers = asked(prompt)
    *before, last = keys.split()
    user.press(*before)
    assert answers == []
    user.press(last)
    return next(iter(answers), None)


@pytest.mark.parametrize(
    ("prompt", "keys", "expected"),
    [
        (Confirm("q", "?"), "y", "yes"),
        (Confirm("q", "?"), "N", "no"),
        (Confirm("q", "?"), "enter", None),
        (Confirm("q", "?", default="no"), "enter", "no"),
        (Choice("q", "?", SKY, "moon"), "down enter", "star"),
        (Choice("q", "?", SKY), "up enter", "star"),
        (Choice("q", "?", SKY), "x 7 m", "moon"),
        (Choice("q", "?", SKY), "escape", None),
        (Choice("q", "?", [*SKY, Option("cancel", "Cancel", "z")]), "escape", "cancel"),
        (Number("q", "?", high=9), "4", "4"),
        (Number("q", "?", high=25), "3", "3"),
        (Number("q", "?", high=25), "2 4 enter", "24"),
        (Number("q", "?", high=25, ends_itself=True), "2 4", "24"),
        (Number("q", "?", high=25), "2 backspace 1 enter", "1"),
        (Number("q", "?", low=-9, high=9), "- 4 enter", "-4"),
        (Number("q", "?", default="5"), "enter", "5"),
        (Amount("q", "?", MISS), "1", "1"),
        (Amount("q", "?", MISS), "m", "miss"),
        (Amount("q", "?", MISS), "+ 1 2", "12"),
        (Amount("q", "?", MISS), "+ backspace 3", "3"),
        (Icons("q", "?", SKY), "s s m enter", "sun, sun, moon"),
        (Icons("q", "?", SKY), "s m backspace enter", "sun"),
        (Icons("q", "?", SKY), "enter", "none"),
        (Icons("q", "?", SKY, most=1), "s m enter", "sun"),
        (Several("q", "?", SKY, "sun"), "m s enter", "moon"),
        (Text("q", "?", default="Crow"), "enter", "Crow"),
    ],
)
def test_keys_give_the_answer(prompt, keys, expected):
    assert answer(prompt, keys) == expected


def test_the_first_key_keeps_the_icons_that_an_amended_card_opens_with():
    card = Icons("q", "?", PAD, "2 units, sun", known=KNOWN)
    assert answer(card, "t enter") == "2 units, sun, star"
    assert answer(card, "backspace m enter") == "2 units, moon"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("2 b", "2 units, moon, moon"),
        ("2 1 a", "1 units, sun"),
        ("2 + t enter", "2 units, star"),
        ("3 m enter", "3 units, moon"),
        ("3 = 1 a", "1 units, sun"),
    ],
)
def test_a_known_card_is_two_keys_and_any_other_goes_on_to_the_pad(keys, expected):
    assert answer(Icons("q", "?", PAD, known=KNOWN), keys) == expected


def test_what_has_been_entered_is_in_sight():
    user, _ = asked(Icons("q", "?", PAD, known=KNOWN))
    assert [chip.label for chip in user.press("3", "m", "s").question.entered] == ["3 units", "Moon", "Sun"]


@pytest.mark.parametrize(("key", "digit"), list(zip("à&é\"'(-è_ç", "0123456789", strict=True)))
def test_the_digits_of_an_azerty_keyboard_need_no_shift(key, digit):
    assert answer(Amount("q", "?", MISS), key) == digit


def test_a_key_that_answers_nothing_says_so():
    user, _ = asked(Amount("q", "?", MISS))
    assert user.press("x").question.refusal == 'The key "x" does nothing here.'
    assert "No answer is lit" in user.press("enter").question.refusal
    assert "Latin letters" in user.press("ь").question.refusal


def test_an_empty_card_needs_a_second_look():
    card = Icons("q", "?", SKY, if_empty="No icon at all?")
    assert answer(card, "enter") is None
    assert answer(card, "enter enter") == "none"
    assert answer(card, "enter s backspace enter") is None


def test_an_idle_option_says_why_and_is_not_picked():
    user, _ = asked(Icons("q", "?", [*SKY, Option("fog", "Fog", "f", idle="It is a clear night.")]))
    assert (user.press("f").question.entered, user.question.refusal) == ([], "It is a clear night.")


@pytest.mark.parametrize(("typed", "expected"), [("name 12", ["n12"]), ("lodz", ["city"]), ("zzz", [])])
def test_typing_in_a_long_list_narrows_it_and_picks_nothing(typed, expected):
    options = [*(Option(f"n{n}", f"Name {n}") for n in range(18)), Option("city", "Lodź")]
    user, answers = asked(Choice("q", "?", options))
    assert ("Nothing matches" in user.type(typed).question.refusal) == (not expected)
    assert answers == []
    user.press("enter")
    assert answers == expected
