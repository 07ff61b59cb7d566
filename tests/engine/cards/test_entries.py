import pytest
from pydantic import ValidationError

from rival.engine.cards.entries import Cards, SettingValue
from tests.engine.marbles import GAME, Trick

HOUSE, YOURS = Trick(name="Flick", source="house"), Trick(name="flick", size=2)


def test_your_card_comes_before_a_built_in_one_of_its_name_without_replacing_it():
    cards = Cards([YOURS, HOUSE])
    assert cards.find(Trick, " FLICK") == YOURS
    assert cards.find(Trick, "Flick", own=False) == HOUSE
    assert cards.minus(YOURS).find(Trick, "Flick") == HOUSE
    assert cards.minus(YOURS).find(Trick, "Flick", own=True) is None


def test_adding_makes_a_new_set_and_replaces_the_same_key():
    cards = Cards([YOURS])
    assert cards.plus(Trick(name="Flick", size=3)).all(Trick) == [Trick(name="Flick", size=3)]
    assert cards.all(Trick) == [YOURS]


@pytest.mark.parametrize(("value", "expected"), [(None, "yes"), ("NO", "no"), ("withdrawn", "yes")])
def test_a_setting_is_its_first_choice_unless_another_is_chosen(value, expected):
    cards = Cards([SettingValue(name="tie break", value=value)] if value else [])
    assert cards.setting(GAME.settings[0]) == expected


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "red\x1b[0m", "a\u202eb"])
def test_a_name_must_be_short_printable_text(name):
    with pytest.raises(ValidationError):
        Trick(name=name)
