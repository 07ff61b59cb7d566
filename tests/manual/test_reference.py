"""The reference pages say what the code's own tables say."""

import re
import tomllib
from functools import partial
from typing import Literal, get_args, get_origin

import pytest

from rival.engine.cards import entries, spelling
from rival.games import registry
from rival.games.wendake.cards.models import Burden
from rival.games.wonderland.cards.models import Ability, LeaderReward
from rival.storage.manual import pages
from rival.storage.packs import decoding
from rival.storage.packs.entries import MOST_FAULTS
from rival.storage.packs.fields import LONGEST_LIST, forms
from tests.manual import reference

GAMES = tuple(registry.GAMES)
TABLES = {f"`[[{kind}]]`": model for game in GAMES for kind, model in registry.load(game).models().items()}
TABLES |= {"An ability": Ability, "A Leader reward": LeaderReward, "A burden": Burden}


def section(heading):
    return re.split(r"\n#+ ", pages()["packs"].text.partition(f"# {heading}\n")[2])[0]


def test_the_language_page_is_up_to_date():
    assert pages()["language"].text == reference.page(), "Run: python -m tests.manual.reference"


def test_the_language_pages_examples_parse():
    wonderland = registry.load("wonderland").language
    rows = re.findall(r"(?m)^\| (Condition|Trigger|Effect) \|.*\| (`.*`) \|$", pages()["language"].text)
    assert len(rows) == 10
    for sort, examples in rows:
        for example in re.findall("`(.*?)`", examples):
            assert getattr(wonderland, f"read_{sort.lower()}")(example) == example


def test_the_language_pages_branches_parse():
    tables = re.findall(r"(?m)^\| `(\{.*\})` \|", pages()["language"].text)
    lines = [tomllib.loads(f"line = {table}")["line"] for table in tables]
    assert [type(registry.load("wonderland").language.read_effect(line)) for line in lines] == [
        entries.Branch
    ] * 3


def test_the_language_pages_uncertain_sentences_stay_text_and_their_rewordings_read():
    read = partial(registry.load("wonderland").language.read, "tactic")
    rows = re.findall(
        r"(?m)^\| ((?:You|Gain) [^|]*) \| ((?:You|Gain|If) [^|]*) \|$", pages()["language"].text
    )
    assert len(rows) == 3
    for texts in rows:
        part = "halt" if "halted" in texts[0] else "battle"
        assert [len(read(part, text).meanings) for text in texts] == [0, 1]


def test_the_language_pages_sentences_read_as_it_says():
    rows = re.findall(
        r"(?m)^\| `(\w+)` \| ([A-Z+].*) \| (`.*`) \|$", pages()["language"].text.partition("## Phrases")[0]
    )
    assert len(rows) == 9
    for part, sentence, phrases in rows:
        game, kind = ("wendake", "adversity") if part in ("burden", "remedy") else ("wonderland", "tactic")
        (meaning,) = registry.load(game).language.read(kind, part, sentence).meanings
        assert all(f"'{phrase}'" in str(meaning.fields) for phrase in re.findall("`(.*?)`", phrases))


@pytest.mark.parametrize("heading", TABLES)
def test_each_table_lists_its_keys_which_are_required_and_their_words(heading):
    rows = {
        key: (bool(bold), value)
        for bold, key, value in re.findall(r"(?m)^\| (\*\*)?`(\w+)`\** \| (.*) \|$", section(heading))
    }
    fields = {field.alias or name: field for name, field in TABLES[heading].model_fields.items()}
    for common in ("source", "printed"):
        fields.pop(common, None)
    assert {key: row[0] for key, row in rows.items()} == {key: f.is_required() for key, f in fields.items()}
    for key, field in fields.items():
        for form in forms(field.annotation):
            words = get_args(form) if get_origin(form) is Literal else ()
            assert all(f"`{word}`" in rows[key][1] for word in words), key


def test_every_setting_is_listed_with_its_values():
    listed = re.findall(r"(?m)^\| `(\w+)` \| `(.*)` \| (.*) \|$", section("Names and values"))
    assert [(game, name, re.findall("`(.*?)`", values)) for game, name, values in listed] == [
        (game, setting.name, list(setting.choices))
        for game in GAMES
        for setting in registry.load(game).settings
    ]


def test_the_stated_limits_are_the_readers():
    stated = [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", section("Limits"))]
    assert stated == [
        decoding.MOST_BYTES // 1_000_000,
        decoding.MOST_CARDS,
        MOST_FAULTS,
        decoding.DEEPEST,
        LONGEST_LIST,
        entries.NAME_LENGTH,
        spelling.LONGEST_PHRASE,
        entries.TEXT_LENGTH,
    ]
