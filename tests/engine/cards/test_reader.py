"""What must hold of the reader in every game."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rival.engine.cards.entries import TEXT_LENGTH
from rival.engine.cards.reader.tokens import NOTATION, expand
from rival.games import registry
from tests.engine.cards.fuzzing import answered, jumbled, parts
from tests.engine.cards.lines import labelled, rule, senses

each_game = pytest.mark.parametrize("game", registry.GAMES)
SAMPLES = [pytest.param(10, id="some"), pytest.param(None, id="all", marks=pytest.mark.sweep)]


def language_of(game):
    return registry.load(game).language


def sample(rows, size, seed=1):
    rows = list(rows)
    return rows if size is None else random.Random(seed).sample(rows, min(size, len(rows)))


@each_game
def test_each_kept_sentence_reads_as_it_is_labelled(game):
    language = language_of(game)
    for kind, part, text, lines in labelled(game):
        found = [sense.get(part, []) for sense in senses(language, kind, part, text)]
        if part == "needs":
            found = [[" and ".join(each)] for each in found]
        assert [rule(language, each) for each in found] == [rule(language, lines)], text


@each_game
@pytest.mark.parametrize("size", SAMPLES)
def test_every_example_has_one_meaning(game, size):
    language = language_of(game)
    for kind, part in language.parts:
        examples = sample(language.examples(kind, part), size)
        assert [text for text in examples if len(language.read(kind, part, text).meanings) != 1] == []


@each_game
def test_no_word_of_a_pattern_is_out_of_reach(game):
    """A synonym that spans a bracket would change the typed words, and not the pattern's."""
    dictionary, chance = language_of(game).senses.dictionary, random.Random(1)
    language = language_of(game)
    entries = (*language.facts.values(), *language.triggers, *language.effects, *language.sayings)
    for pattern in {text.partition("=>")[0] for entry in entries for text in entry.reads}:
        pattern = re.sub(r"\((s|y|has)\)", "", pattern)
        texts = expand(pattern)
        reached = {
            word for text in chance.sample(texts, min(60, len(texts))) for word in dictionary.words(text)
        }
        words = set(dictionary.words(pattern)).difference(NOTATION, ["of"])
        assert len(texts) > 60 or words <= reached, pattern


CHANGES = {
    "gain": "lose",
    "gains": "loses",
    "lose": "gain",
    "loses": "gains",
    "more": "fewer",
    "fewer": "more",
    "least": "most",
    "and": "or",
    "or": "and",
    "if": "unless",
    "while": "unless",
    "you": "the Rival",
    "your": "the Rival's",
    "Rival": "player",
    "Rival's": "player's",
    "start": "end",
    "end": "start",
    "Weak": "Strong",
    "Strong": "Weak",
    "Active": "Exhausted",
    "Strength": "VP",
    "Shard": "Quest",
    "wins": "loses",
    "Halts": "Busts",
    "first": "last",
    "Battle": "Tea Party",
    "Fish": "Corn",
    "France": "England",
    "up": "down",
    "two": "three",
    "one": "two",
    "1": "2",
    "2": "3",
    "3": "4",
}


@each_game
@pytest.mark.parametrize("size", SAMPLES)
def test_changing_one_word_that_carries_meaning_never_leaves_the_same_rule(game, size):
    language, changes = language_of(game), 0
    for kind, part, text, _ in sample(labelled(game), size):
        (sense,) = senses(language, kind, part, text)
        for word in re.finditer(r"[A-Za-z']+|\d+", text):
            # Whoever adds a chip to a bag, the same bag has it.
            if (other := CHANGES.get(word[0])) and not text[word.end() :].startswith(" add "):
                changed = text[: word.start()] + other + text[word.end() :]
                changes += 1
                assert [sense] != senses(language, kind, part, changed), changed
    assert changes >= 10


@each_game
@pytest.mark.parametrize("size", SAMPLES)
@pytest.mark.parametrize("word", ["kettle", "not", "never", "7", "except"])
def test_one_more_word_that_carries_meaning_never_leaves_the_same_rule(game, word, size):
    language, chance = language_of(game), random.Random(word)
    for kind, part, text, _ in sample(labelled(game), size, word):
        (sense,) = senses(language, kind, part, text)
        gaps = [0, *(gap.end() for gap in re.finditer(" ", text))]
        for at in chance.sample(gaps, min(3, len(gaps))):
            changed = f"{text[:at]}{word} {text[at:]}"
            assert sense not in senses(language, kind, part, changed), changed


@each_game
@settings(max_examples=60)
@given(text=st.text() | st.text("gain1 ,.+-/'’()[]{}@|x\n"))
def test_any_text_gets_an_answer(game, text):
    for kind, part in parts(language_of(game))[::4]:
        answered(game, kind, part, text)


@each_game
@pytest.mark.parametrize("texts", [200, pytest.param(2000, marks=pytest.mark.sweep)])
def test_jumbled_card_words_are_a_rule_that_a_card_can_hold_or_are_kept_as_text(game, texts):
    chance = random.Random(1)
    readings = [answered(game, *jumbled(game, chance)) for _ in range(texts)]
    assert sum(bool(reading.meanings) for reading in readings) > texts / 20


@each_game
def test_a_text_past_the_limit_is_refused(game):
    language = language_of(game)
    reading = language.read(*parts(language)[0], "Gain 1 VP. " * TEXT_LENGTH)
    assert (reading.meanings, reading.kept) == ((), None)
    assert f"the most is {TEXT_LENGTH}" in reading.problem
