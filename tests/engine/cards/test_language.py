import pytest

from rival.engine.cards.entries import Ask, Say
from rival.engine.errors import Refused
from tests.engine.marbles import LANGUAGE, Marbles


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  VP≥3 ", "vp >= 3"),
        ("vp => +3", "vp >= 3"),
        ("vp == “3”", "vp = 3"),
        ("vp\u00a0≠\u00a0−1", "vp != -1"),
        ("marble < vp AND Wet.", "marbles < vp and wet"),
        ("wet = no", "not wet"),
        ("wet != no", "wet"),
        ("colour = ‘Sea_Green’", "colour = sea green"),
        ("VP 3 or more and dry", "vp >= 3 and not wet"),
        ("vp is at most 2", "vp <= 2"),
        ("vp over 2 and colour is not red", "vp > 2 and colour != red"),
    ],
)
def test_a_condition_has_one_spelling_however_it_is_typed(typed, meant):
    assert LANGUAGE.read_condition(typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Gain +2 VP", "gain 2 vp"),
        ("draw a red marbles", "draw 1 red marble"),
        ("draw two sea green marble", "draw 2 sea green marbles"),
        ("gain 1 vp per 1 marble", "gain 1 vp per marbles"),
        ("gain 1 vp PER 2 marbles", "gain 1 vp per 2 marbles"),
    ],
)
def test_an_effect_has_one_spelling_however_it_is_typed(typed, meant):
    assert LANGUAGE.read_effect(typed) == meant


@pytest.mark.parametrize(
    ("read", "typed", "message"),
    [
        ("condition", "marbels > 1", 'Did you mean "marbles"'),
        ("condition", "seed > 1", "not a known fact"),
        ("condition", "vp", 'as in "vp >= 1"'),
        ("condition", "vp > 1.5", "whole number"),
        ("condition", "vp > 1 or wet", "a line of its own"),
        ("condition", "wet or vp > 1", "a line of its own"),
        ("condition", "colour > red", "= or !="),
        ("condition", "vp > wet", "not a number"),
        ("condition", "colour = rad", 'Did you mean "red"'),
        ("condition", "wet and " * 40, "too long"),
        ("effect", "gian 3 vp", 'Did you mean "gain 3 vp"'),
        ("effect", "draw 2 see green marbles", 'Did you mean "draw 2 sea green marbles"'),
        ("effect", "gain 100 vp", "from 0 to 99"),
        ("effect", "gain -1 vp", "from 0 to 99"),
        ("effect", "pass per vp", "no amount"),
        ("effect", "gain 1 vp per 0 marbles", "from 1 to 99"),
        ("effect", {"ask": "Really?"}, "say ="),
        ("effect", {"say": 3}, "in quotes"),
        ("trigger", "draws blue", "not a known trigger"),
        ("trigger", 7, "phrase in quotes"),
    ],
)
def test_a_bad_phrase_is_an_error_that_says_why_and_never_free_text(read, typed, message):
    with pytest.raises(Refused, match=message):
        getattr(LANGUAGE, f"read_{read}")(typed)


def test_free_text_is_kept_as_typed():
    assert LANGUAGE.read_condition({"ask": "Is [/] ahead?"}) == Ask(ask="Is [/] ahead?")
    assert LANGUAGE.wording.effect(Say(say="gain {3} vp")) == "gain {3} vp"


def test_a_condition_holds_when_all_of_its_clauses_do():
    game = Marbles(vp=3, ring=["m1"])
    assert LANGUAGE.holds("vp >= 3 and marbles < vp and not wet", game)
    assert not LANGUAGE.holds("vp >= 3 and wet", game)
    assert LANGUAGE.wording.checks("vp >= 3 and wet", game) == [
        ("VP is 3 or more", True, "VP is 3"),
        ("wet", False, "dry"),
    ]


@pytest.mark.parametrize(("vp", "amount"), [(-4, 0), (1, 0), (2, 3), (5, 6), (90, 99)])
def test_a_scaled_amount_rounds_down_and_stays_within_bounds(vp, amount):
    assert LANGUAGE.effect("gain 3 vp per 2 vp").values(Marbles(vp=vp)) == (amount,)
