import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rival.engine.asking import Dialogue
from rival.engine.cards.entries import Ask, Say
from rival.engine.cards.pickers import Picker
from rival.engine.errors import Refused
from rival.engine.prompts import RESERVED_KEYS
from rival.games import registry
from tests.engine.forms import every_result, random_result
from tests.engine.marbles import LANGUAGE

SORTS = ("condition", "trigger", "effect")


def picked(build, *answers):
    dialogue = Dialogue(lambda asker: build(Picker(asker, LANGUAGE)))
    for answer in answers:
        dialogue.answer(answer)
    return dialogue


def test_a_condition_is_built_clause_by_clause():
    dialogue = picked(Picker.condition, "score", "vp", "3", ">=", "yes", "table", "wet", "no", "no")
    assert dialogue.result == "vp >= 3 and not wet"


def test_the_preview_follows_each_answer():
    dialogue = picked(Picker.effect, "table", "draw N (colour) marbles", "2")
    assert dialogue.prompt.preview == ("Draw 2 (colour) marbles …",)


def test_an_amount_can_scale_with_a_fact():
    dialogue = picked(Picker.effect, "score", "gain N vp", "each", "3", "table", "marbles", "2")
    assert dialogue.result == "gain 3 vp per 2 marbles"


def test_a_fact_can_be_compared_with_another():
    dialogue = picked(Picker.condition, "score", "vp", "fact", "table", "marbles", ">", "no")
    assert dialogue.result == "vp > marbles"


def test_the_comparison_is_chosen_between_whole_lines():
    labels = [option.label for option in picked(Picker.condition, "score", "vp", "3").prompt.options]
    assert labels[:3] == ["VP is 3 or more", "VP is 3 or less", "VP is exactly 3"]


def test_the_comparison_may_be_given_as_a_phrase():
    assert picked(Picker.condition, "score", "vp", "3", "VP under 3", "no").result == "vp < 3"


def test_a_long_list_can_be_searched_and_still_offers_free_text():
    language = registry.load("wonderland").language
    dialogue = Dialogue(lambda asker: Picker(asker, language).effect())
    dialogue.answer("search")
    assert dialogue.prompt.search and dialogue.prompt.accepts("own words")
    dialogue.answer("cancel")
    assert dialogue.result == "cancel the madness"


def test_any_line_may_be_free_text():
    assert picked(Picker.condition, "free text", "Is it late?").result == Ask(ask="Is it late?")
    assert picked(Picker.trigger, "free text", "Did it rain?").result == Ask(ask="Did it rain?")
    assert picked(Picker.effect, "free text", "Tidy up.").result == Say(say="Tidy up.")


def test_a_number_may_differ_by_round():
    language = registry.load("wonderland").language
    dialogue = Dialogue(lambda asker: Picker(asker, language).condition())
    for answer in ("strength", "strength", "by round", "8", "12", "16", ">=", "no"):
        dialogue.answer(answer)
    assert dialogue.result == "strength >= 8/12/16"


def test_the_effect_menu_offers_only_the_words_that_apply():
    def menu(asker):
        return Picker(asker, LANGUAGE).menu_effect(applies=lambda phrase: "red" in phrase)

    assert {text.split()[2] for text in every_result(menu)} == {"red"}
    with pytest.raises(Refused, match="No effect"):
        Dialogue(lambda asker: Picker(asker, LANGUAGE).menu_effect(applies=lambda phrase: False))


def test_the_effect_menu_leaves_out_what_only_cards_do():
    assert {
        text.split()[0] for text in every_result(lambda asker: Picker(asker, LANGUAGE).menu_effect())
    } == {
        "gain",
        "draw",
    }


def languages():
    return [
        pytest.param(game, sort, id=f"{game}-{sort}")
        for game in registry.GAMES
        for sort in SORTS
        if sort != "trigger" or registry.load(game).language.triggers
    ]


@pytest.mark.parametrize(("game", "sort"), languages())
@pytest.mark.sweep
def test_every_single_phrase_that_the_pickers_build_parses_back_to_itself(game, sort):
    language = registry.load(game).language
    only = {"pick.and": ["no"], "pick.amount": ["1", "2"]}
    built = every_result(lambda asker: getattr(Picker(asker, language), sort)(), only)
    phrases = [line for line in built if isinstance(line, str)]
    assert [getattr(language, f"read_{sort}")(phrase) for phrase in phrases] == phrases
    if sort == "condition":
        reached = {language.condition(phrase)[0].fact.name for phrase in phrases}
        assert reached == {name for name, fact in language.facts.items() if fact.on_cards}
    else:
        reached = {getattr(language, sort)(phrase).template.text for phrase in phrases}
        assert reached == {template.text for template in getattr(language, f"{sort}s") if template.on_cards}


@pytest.mark.parametrize(("game", "sort"), languages())
@settings(max_examples=80)
@given(chance=st.randoms(use_true_random=True))
@pytest.mark.sweep
def test_any_phrase_that_the_pickers_build_parses_back_to_itself(game, sort, chance):
    language = registry.load(game).language

    def check_keys(prompt):
        keys = [option.key for option in prompt.options if option.key]
        assert len(set(keys)) == len(keys)
        assert RESERVED_KEYS.isdisjoint(keys)

    line = random_result(lambda asker: getattr(Picker(asker, language), sort)(), chance, check_keys)
    assert getattr(language, f"read_{sort}")(line) == line
