import pytest

from rival.engine.asking import Dialogue
from rival.engine.cards.pickers import Picker
from rival.engine.errors import Refused
from rival.games import registry
from tests.engine.forms import every_result
from tests.engine.marbles import LANGUAGE


def menu(language, applies=None):
    return lambda asker: Picker(asker, language).menu_effect(applies=applies)


def test_each_question_shows_the_effect_so_far():
    dialogue = Dialogue(menu(LANGUAGE))
    for answer in ("table", "draw N (colour) marbles", "2"):
        dialogue.answer(answer)
    assert dialogue.prompt.note == "Draw 2 … marbles"
    dialogue.answer("red")
    assert dialogue.result == "draw 2 red marbles"


def test_a_long_list_can_be_searched():
    dialogue = Dialogue(menu(registry.load("wonderland").language))
    dialogue.answer("search")
    dialogue.answer("roll")
    assert dialogue.result == "roll the die"


def test_the_effect_menu_offers_only_the_words_that_apply():
    assert {text.split()[2] for text in every_result(menu(LANGUAGE, lambda phrase: "red" in phrase))} == {
        "red"
    }
    with pytest.raises(Refused, match="No effect"):
        Dialogue(menu(LANGUAGE, lambda phrase: False))


def test_the_effect_menu_leaves_out_what_only_cards_do():
    assert {text.split()[0] for text in every_result(menu(LANGUAGE))} == {"gain", "draw"}


@pytest.mark.parametrize("game", registry.GAMES)
@pytest.mark.sweep
def test_the_menu_reaches_each_of_its_effects_as_a_phrase_that_parses_back(game):
    language = registry.load(game).language
    phrases = every_result(menu(language), {"pick.amount": ["1", "2"]})
    assert [language.read_effect(phrase) for phrase in phrases] == phrases
    reached = {language.effect(phrase).template for phrase in phrases}
    assert reached == {template for template in language.effects if template.in_menu}
