"""What keys do to each kind of prompt."""

import pytest

from rival.engine.prompts import Amount, Choice, Confirm, Icons, Number, Option, Several, Text
from rival.session import Session
from rival.ui.app.answering import Answering
from rival.ui.app.screens.form import FormScreen
from tests.ui.app.driver import drive

SKY = (Option("sun", "Sun", "s"), Option("moon", "Moon", "m"), Option("star", "Shooting star", "t"))
MISS = (Option("miss", "Miss", "m"),)


def answer(prompt, keys):
    """The answer that the last key gives. No earlier key may give one."""
    answering = Answering(prompt)
    *before, last = [answering.press(key) for key in keys.split()]
    assert not any(before)
    return last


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
        (Number("q", "?", high=9), "4", "4"),
        (Number("q", "?", high=25), "3", "3"),
        (Number("q", "?", high=25), "2 4 enter", "24"),
        (Number("q", "?", high=25), "2 backspace 1 enter", "1"),
        (Number("q", "?", low=-9, high=9), "- 4 enter", "-4"),
        (Number("q", "?", default="5"), "enter", "5"),
        (Amount("q", "?", MISS), "1", "1"),
        (Amount("q", "?", MISS), "m", "miss"),
        (Amount("q", "?", MISS), "+ 1 2 enter", "12"),
        (Amount("q", "?", MISS), "+ backspace 3", "3"),
        (Icons("q", "?", SKY), "s s m enter", "sun, sun, moon"),
        (Icons("q", "?", SKY), "s m backspace enter", "sun"),
        (Icons("q", "?", SKY), "enter", "none"),
        (Icons("q", "?", SKY, "sun, moon"), "t enter", "star"),
        (Icons("q", "?", SKY, most=1), "s m enter", "sun"),
        (Several("q", "?", SKY, "sun"), "m s enter", "moon"),
        (Text("q", "?", default="Crow"), "enter", "Crow"),
    ],
)
def test_keys_give_the_answer(prompt, keys, expected):
    assert answer(prompt, keys) == expected


@pytest.mark.parametrize(
    ("prompt", "keys", "expected"),
    [
        (Choice("q", "?", SKY, search=True), "s t enter", ["star"]),
        (Choice("q", "?", SKY, "sun", search=True), "z enter", []),
        (Choice("q", "?", SKY, search=True), "z backspace m enter", ["moon"]),
        (Text("q", "?", default="Crow"), "J a y enter", ["Jay"]),
        (Text("q", "?", default="Crow"), "home A delete end s enter", ["Arows"]),
    ],
)
async def test_typing_gives_the_answer(prompt, keys, expected):
    async with drive() as app:
        await app.push(FormScreen("Form", lambda asker: asker.ask(prompt)))
        await app.press(*keys.split())
        assert app.results == expected


async def test_a_paste_is_one_line_with_no_control_codes_and_never_answers(toy):
    async with drive(Session.new("toy", seed=1)) as app:
        await app.paste("Red\r\nQueen\x1b[2J\n")
        assert app.answering.typed == "Red Queen[2J"


def test_an_empty_card_needs_a_second_look():
    card = Icons("q", "?", SKY, if_empty="No icon at all?")
    assert answer(card, "enter") is None
    assert answer(card, "enter enter") == "none"
    assert answer(card, "enter s backspace enter") is None


def test_an_idle_option_says_why_and_is_not_picked():
    answering = Answering(Icons("q", "?", [*SKY, Option("fog", "Fog", "f", idle="It is a clear night.")]))
    answering.press("f")
    assert (answering.picked, answering.refusal) == ([], "It is a clear night.")


def test_an_unlisted_option_has_no_button_but_keeps_its_key():
    prompt = Choice("q", "?", [*SKY, Option("fog", "Fog", "f", listed=False)])
    assert "Fog" not in [button.label for button in Answering(prompt).buttons()]
    assert answer(prompt, "f") == "fog"


def test_escape_cancels_only_a_question_that_can_be_cancelled():
    assert not Answering(Choice("q", "?", SKY)).wants("escape")
    assert answer(Choice("q", "?", [*SKY, Option("cancel", "Cancel", "z")]), "escape") == "cancel"


@pytest.mark.parametrize(("typed", "expected"), [("name 12", ["n12"]), ("lodz", ["city"]), ("zzz", [])])
async def test_typing_a_name_in_a_long_list_never_picks_at_its_first_letter(typed, expected):
    options = [*(Option(f"n{n}", f"Name {n}") for n in range(18)), Option("city", "Lodź")]
    async with drive() as app:
        await app.push(FormScreen("Form", lambda asker: asker.ask(Choice("q", "?", options))))
        await app.type(typed)
        assert app.results == []
        assert app.shows("Nothing matches") == (not expected)
        await app.press("enter")
        assert app.results == expected
