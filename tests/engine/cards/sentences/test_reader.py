"""What holds of both games' readers, whatever the text."""

import random
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rival.engine.cards.entries import TEXT_LENGTH
from rival.games import registry
from tests.engine.cards.sentences.lines import card_facts, labelled, made_up, rule, senses

each_game = pytest.mark.parametrize("game", registry.GAMES)


@each_game
def test_each_kept_sentence_reads_as_it_is_labelled(game):
    language = registry.load(game).language
    for kind, part, text, reading in labelled(game):
        (sense,) = senses(language, kind, part, text)
        assert list(sense) == [part], text
        if part == "needs":
            sense[part], reading = " and ".join(sense[part]), " and ".join(reading)
        assert rule(language, sense[part]) == rule(language, reading), text


@each_game
@pytest.mark.parametrize("word", ["kettle", "not", "never", "7"])
def test_one_more_word_that_carries_meaning_never_leaves_the_same_rule(game, word):
    language, chance = registry.load(game).language, random.Random(word)
    for kind, part, text, _ in chance.sample(labelled(game), 10):
        (sense,) = senses(language, kind, part, text)
        gaps = [0, *(gap.end() for gap in re.finditer(" ", text))]
        for at in chance.sample(gaps, min(2, len(gaps))):
            changed = f"{text[:at]}{word} {text[at:]}"
            assert sense not in senses(language, kind, part, changed), changed


@each_game
def test_the_lexicon_has_words_for_every_entry_of_the_table(game):
    language = registry.load(game).language
    assert {fact.name for fact in card_facts(language)} <= language.wording.facts.keys()
    templates = (*language.triggers, *language.effects)
    assert {each.text for each in templates if each.on_cards} <= language.wording.phrases.keys()


def answered(language, kind, part, text):
    reading = language.read(kind, part, text, "Rose")
    assert bool(reading.meanings) != bool(reading.problem)
    assert bool(reading.question) == (len(reading.meanings) > 1)
    assert all(meaning.wording for meaning in reading.meanings)
    assert all(0 <= start < end <= len(text) for start, end in reading.marks)
    assert not re.search("[\x00-\x1f\x7f-\x9f]", reading.problem)
    return reading


@each_game
@settings(max_examples=25)
@given(text=st.text() | st.text("gain1 ,.+-/'’()x\n"))
def test_any_text_gets_an_answer(game, text):
    language = registry.load(game).language
    answered(language, *next(iter(language.reader.parts)), text)
    language.completions(text)


@each_game
def test_whatever_the_grammar_takes_in_is_a_rule_or_is_refused_with_a_reason(game):
    language, chance = registry.load(game).language, random.Random(1)
    grammar, rules = language.reader.grammar, 0
    for (kind, part), reader in chance.choices(list(language.reader.parts.items()), k=60):
        text = " ".join(made_up(grammar, grammar.rules[reader.rule], chance)[:20])
        rules += len(answered(language, kind, part, text).meanings)
    assert rules > 10


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("x" * (TEXT_LENGTH + 1), "the most is 300"),
        ("gain 1 VP\x1b", "control character"),
        (" . ", "Type what"),
    ],
)
def test_a_text_past_the_limits_is_refused_with_the_cause(text, problem):
    assert problem in registry.load("wonderland").language.read("tactic", "battle", text).problem


def test_a_text_with_endless_readings_is_given_up():
    text = "if it has a Rose or a Flamingo and 2 units, " * 6
    assert "too" in registry.load("wonderland").language.read("tactic", "battle", f"{text} gain 1 VP").problem


@pytest.mark.parametrize(
    ("game", "begun", "word"),
    [
        ("wonderland", "It draws Mad", "madness"),
        ("wonderland", "fla", "flamingo"),
        ("wendake", "2 Pum", "pumpkin"),
    ],
)
def test_a_word_is_completed_first_with_the_games_own(game, begun, word):
    language = registry.load(game).language
    assert language.completions(begun)[0] == word
    assert language.completions(f"{begun} ") == []


def test_the_grammar_is_not_loaded_for_cards_that_are_phrases():
    script = (
        "import sys; from rival.games import registry; from rival.storage.content import builtin;"
        "[builtin(registry.load(game)) for game in registry.GAMES];"
        "sys.exit(any('cards.sentences' in name or '.grammar' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
