"""Sentences and plain spellings in packs, suggestions, and what `rival check --json` prints."""

import json

import pytest

from rival.engine.cards.entries import Say
from rival.engine.words import clean, nearest
from rival.games import registry
from rival.games.wonderland.cards.models import Tactic
from rival.storage.packs.collection import Collection
from rival.storage.packs.loading import PackError, checked, parse_pack
from rival.storage.packs.writer import appended
from tests.cli.running import rival
from tests.storage.packs.real_packs import GAMES, read

TACTIC = '[[tactic]]\nname = "Lurk"\n'
CARD = (
    '[[card]]\ntactic = "Bide"\nmove = 2\nhalf = "bottom"\nregion = "Garden of Live Flowers"\nally = "Rose"\n'
)
ADVERSITY = '[[adversity]]\nname = "Frost"\n'
TURN_CARD = '[[turn_card]]\neffect = "Sell a Rifle"\nlevel = 1\nflags = "france"\n'


def rules(text):
    return [entry.model_copy(update={"printed": ()}) for entry in read(text)]


def faults(text):
    with pytest.raises(PackError) as error:
        read(text)
    return error.value.faults


@pytest.mark.parametrize(
    ("card", "typed", "meant"),
    [
        (TACTIC, 'on_reveal = "+1 strength"', 'on_reveal = "gain 1 strength"'),
        (TACTIC, 'halt = ["lead >= 3 or can bust", "vp > 2"]', 'halt = ["lead >= 3", "can bust", "vp > 2"]'),
        (TACTIC, 'halt = ["never"]', "halt = []"),
        (TACTIC, 'halt = []\nnotes = "Second printing"\nversion = 2', "halt = []"),
        (
            TACTIC,
            'ongoing = "Roses have +1 Strength."',
            'ongoing = { when = "draws rose", do = "gain 1 strength" }',
        ),
        (TACTIC, 'ongoing = "When revealed: +1 VP"', 'ongoing = []\non_reveal = "gain 1 vp"'),
        (
            TACTIC,
            'ongoing = { when = "It Halts or busts", if = "You have Halted", do = "Score 1VP and a Shard" }',
            """ongoing = [{ when = "halts", if = "you halted", do = ["gain 1 vp", "gain 1 shard"] },
                { when = "busts", if = "you halted", do = ["gain 1 vp", "gain 1 shard"] }]""",
        ),
        (ADVERSITY, 'remedy = "Pay any two Resources."', 'remedy = "pay 2 resources"'),
        (ADVERSITY, 'reward = "gain 1 ritual point"', 'reward = "score 1 ritual point"'),
        (ADVERSITY, 'deadline = "3 years"', "deadline = 3"),
        (ADVERSITY, 'blocks = ["ships", "You cannot use Patrols."]', 'blocks = ["ships", "patrols"]'),
        (
            ADVERSITY,
            'burden = { when = "you Hunt", do = "Lose 1 Corn and 1 Bean" }',
            """burden = [{ when = "hunt action", do = "lose 1 corn" },
                { when = "hunt action", do = "lose 1 bean" }]""",
        ),
        ("[[lakes]]\n", 'unusable = "Lake Erie"', 'unusable = "erie"'),
    ],
)
def test_a_pack_takes_a_sentence_wherever_it_takes_a_phrase(card, typed, meant):
    assert rules(card + typed) == rules(card + meant)


@pytest.mark.parametrize(
    ("card", "meant", "typed"),
    [
        (CARD, '"bottom"', '"lower"'),
        (CARD, '"Garden of Live Flowers"', '"Garden"'),
        (CARD, "[[card]]", 'notes = "Mine"\nversion = "1.2"\n[[cards]]'),
        (CARD, "2", '"two"'),
        (TURN_CARD, '"france"', '"French"'),
        (TURN_CARD, "1", '"I"'),
        (TURN_CARD, "1", '"Level I"'),
        (ADVERSITY, "adversity", "Adversities"),
    ],
)
def test_a_plain_spelling_is_read(card, meant, typed):
    assert read(card.replace(meant, typed)) == read(card)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            TACTIC + 'halt = "It is ahead"',
            'or "Halts when the Rival is ahead of you',
        ),
        (TACTIC + 'halt = "kettle >= 3"', "kettle"),
        (TACTIC + 'ongoing = "Roses have +1 Strenght."', "Strenght"),
        (TACTIC + 'halt = ["Never.", "can bust"]', "cannot stand beside other lines"),
        (
            TACTIC + 'ongoing = { when = "It Halts or busts", do = "gain 1 vp", once = "round" }',
            "cannot be shared",
        ),
        (TACTIC + 'on_reveal = "use reminder 1"', "use reminder 1"),
        (ADVERSITY + 'deadline = "2 turns"', "not a whole number"),
        (
            '[[effect]]\nname = "X"\nrifles = 2\ndo = "Spend 1 Rifle for 2 Fish"',
            'disagrees with the key "rifles"',
        ),
        (CARD.replace("Garden of Live Flowers", "Mars"), "not a known region. The choices are Red Keep"),
    ],
)
def test_a_line_that_is_not_plain_is_a_fault_that_names_the_cause(text, cause):
    (fault,) = faults(text)
    assert cause in fault


@pytest.mark.parametrize(
    ("typed", "known", "hint"),
    [
        ("gian 2 vp", ["gain 2 vp", "lose 2 vp"], "gain 2 vp"),
        ("tie brake", ["tie break"], "tie break"),
        ("pay 2 resources", ["gain 2 resources", "pay 2 different resources"], "pay 2 different resources"),
        ("pay 2 resources", ["gain 2 resources"], ""),
        ("gain 1 ritual point", ["lose 1 ritual point"], ""),
        ("lower", ["top", "bottom"], ""),
        ("cant bust", ["can bust"], ""),
        ("lose 1 vp", ["you lose 1 vp"], ""),
        ("erie unusable", ["erie usable"], ""),
        ("-10", ["10"], ""),
        ("Queen", ["Red Queen", "White Queen"], ""),
    ],
)
def test_a_suggestion_mends_a_slip_and_never_changes_the_sense(typed, known, hint):
    assert nearest(typed, known) == hint


def test_the_printed_wording_is_kept_beside_phrases_that_no_later_reader_can_change():
    (card,) = read(TACTIC + 'halt = "The Rival leads you by three."')
    saved = appended("", [card])
    assert 'halt = ["lead over you >= 3"]' in saved
    assert read(saved.replace("leads you by three", "boils a kettle"))[0].halt == ("lead over you >= 3",)
    assert read(saved) == [card]


def test_check_lists_the_sound_cards_as_phrases_beside_the_faults(tmp_path):
    path = tmp_path / "mine.toml"
    sentence = "Ignore the first Madness drawn each round."
    path.write_text(
        f'{TACTIC}ongoing = "{sentence}"\n{CARD.replace("Bide", "Nope")}[[tactic]]\nname = "B"\nhalt = ">1"'
    )
    status, out, _ = rival("check", path, "--json")
    found, line = json.loads(out), {"when": "draws madness", "do": ["cancel the madness"], "once": "round"}
    assert (status, len(found["faults"])) == (1, 2)
    assert found["cards"] == [
        {
            "kind": "tactic",
            "name": "Lurk",
            "ongoing": [line],
            "printed": [{"text": sentence, "means": {"ongoing": [line]}}],
        }
    ]


def test_check_gives_a_file_that_cannot_be_read_as_a_fault(tmp_path):
    found = checked(tmp_path / "absent.toml", map(registry.load, GAMES))
    assert found["cards"] == [] and "cannot be read" in found["faults"][0]


def test_a_pack_says_how_each_sentence_was_read_and_nothing_of_its_phrases():
    text = (
        TACTIC
        + 'halt = ["can bust", "The Rival leads you by three."]\n'
        + 'ongoing = { when = "halts", do = "Score 1VP" }'
    )
    first, second = parse_pack(text, map(registry.load, GAMES)).notes
    assert first.startswith('Lurk: "The Rival leads you by three." is read as: Halts when')
    assert first.endswith("leads you by 3 or more.") and second.startswith('Lurk: "Score 1VP" is read as')


def test_a_clause_that_is_not_read_is_kept_for_the_player_and_said_to_be():
    text = TACTIC + 'ongoing = "When the Rival wins a Battle, it eats a jam tart."'
    pack = parse_pack(text, map(registry.load, GAMES))
    (ability,) = pack.entries[0].ongoing
    assert (ability.when, ability.do) == ("wins battle", (Say(say="it eats a jam tart."),))
    assert 'jam tart.", which is not read' in pack.notes[0]


def test_a_name_with_a_soft_hyphen_reaches_the_collection():
    collection = Collection(registry.load("wonderland"))
    collection.put(Tactic(name="En\u00adtrench me"))
    assert [entry.name for entry in collection.own()] == [clean("En\u00adtrench me", 40)] == ["Entrench me"]
