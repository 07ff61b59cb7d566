"""Texts to try the reader with, and what must hold of its answer to any.

With atheris installed, this is a coverage-guided fuzzer too:

    python -m tests.engine.cards.fuzzing -max_total_time=300 -max_len=64 -len_control=0 -seed=1
"""

import random
import sys
from functools import cache

from rival.engine.cards.entries import TEXT_LENGTH, written
from rival.engine.errors import Refused
from rival.engine.words import clean
from tests.engine.cards.lines import labelled

GLUE = """and|or|,|.|then|if|unless|when|not|may|it|its|you|your|they|for each|instead|Otherwise,|\
If you can't,|(max. 3)|(|)|:|+1|-1|0|100|1/2/3|1/2|each player|twice|the first time|\
once per battle|equal to|half|OR:"""
BLANKS = {
    "tactic": {},
    "rival": {"faction": "Alice"},
    "ally": {"name": "Rose", "set": "A"},
    "wonderlandian": {"piece": "chips", "strength": 1},
    "adversity": {},
    "effect": {},
}


def load(game):
    from rival.games import registry  # Not before the fuzzer has begun to watch imports.

    return registry.load(game)


def parts(language):
    return sorted(language.parts)


@cache
def sentences(game):
    language = load(game).language
    examples = [(*part, text) for part in parts(language) for text in language.examples(*part)[::7]]
    return [row[:3] for row in labelled(game)] + examples


def jumbled(game, chance):
    """A sentence with a few words dropped, added or taken from another, as (kind, part, text)."""
    kind, part, text = chance.choice(sentences(game))
    words = text.split()
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randint(0, len(words)), chance.choice(sentences(game))[2].split()
        cut = chance.randint(0, len(other))
        words = chance.choice(
            [
                words[:at] + words[at + 1 :],
                [*words[:at], chance.choice(GLUE.split("|")), *words[at:]],
                words[:at] + other[cut:],
                [*words, chance.choice(GLUE.split("|")), *other],
            ]
        )
    return kind, part, " ".join(words)[:TEXT_LENGTH]


def answered(game, kind, part, text):
    """Each text is a rule or is kept, with its faults marked, and a card holds whichever it is."""
    automaton = load(game)
    reading = automaton.language.read(kind, part, text)
    try:
        sentence = clean(text, TEXT_LENGTH)
    except Refused:
        sentence = ""
    assert bool(reading.meanings) != bool(reading.problem), text
    assert bool(reading.meanings or reading.kept) == bool(sentence and len(text) <= 2 * TEXT_LENGTH), text
    assert all(0 <= start < end <= len(text) for start, end in (*reading.marks, *reading.unread)), text
    assert bool(reading.question) == (len(reading.meanings) > 1), text
    (model,) = (each.model for each in automaton.kinds if each.model.kind == kind)
    for meaning in (
        filter(None, (*reading.meanings, reading.kept)) if "." not in part and part != "arrives" else ()
    ):
        card = model(**{"name": "Dodo"} | BLANKS[kind]).with_sentence(sentence, meaning)
        assert meaning.wording, text
        assert model.model_validate(written(card) | BLANKS[kind]) == card, text
    return reading


def fuzz():
    import atheris

    with atheris.instrument_imports(include=["rival.engine.cards", "rival.games"]):
        games = {game: parts(load(game).language) for game in ("wonderland", "wendake")}

    def try_one(data):
        source = atheris.FuzzedDataProvider(data)
        game = source.PickValueInList(list(games))
        kind, part, text = jumbled(game, random.Random(source.ConsumeBytes(3)))
        words = text.split()
        vocabulary = [*GLUE.split("|"), *load(game).language.senses.spellings]
        while source.remaining_bytes() > 2 and len(words) < 70:
            at = source.ConsumeIntInRange(0, len(words))
            word = source.PickValueInList(vocabulary) if source.ConsumeBool() else source.ConsumeUnicode(2)
            words[at : at + source.ConsumeBool()] = [word]
        answered(game, kind, part, " ".join(words))

    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    fuzz()
