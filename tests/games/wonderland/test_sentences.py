"""Wording the Rival's cards, and reading their sentences."""

import random

import pytest

from rival.engine.cards.entries import Ask, Say, written
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Ability, Tactic
from rival.games.wonderland.state import Wonderland
from rival.storage.content import builtin
from tests.engine.cards.lines import (
    every_phrase,
    numbers,
    random_clauses,
    random_effect,
    rule,
    senses,
    telling_clauses,
    telling_phrases,
)

LANGUAGE = AUTOMATON.language


def read(part, text, kind="tactic", name=""):
    return senses(LANGUAGE, kind, part, text, name)


def ability(when, do, only_if=(), once=None):
    return Ability.model_validate({"when": when, "do": do, "if": only_if, "once": once})


@pytest.mark.parametrize(
    ("said", "sentence"),
    [
        (
            wording.halt("lead >= 2 and units <= 3"),
            "Halts when it leads by 2 or more and has 3 or fewer units.",
        ),
        (
            wording.halt("can bust and margin >= 0"),
            "Halts when it could bust and has reached Local Resistance.",
        ),
        (wording.halt("your shards > shards"), "Halts when you have more Shards than it has."),
        (wording.restrategize("draws >= 3"), "Restrategizes when it has drawn 3 or more chips."),
        (wording.restrategize("battle ends"), "Restrategizes at the end of a battle."),
        (
            wording.bonus(["forge 1 chip", "gain 2 vp", "gain 1 shard", "you lose 1 unit"]),
            "When revealed, it forges 1 chip, gains 2 VP and 1 Shard and you lose 1 unit.",
        ),
        (
            wording.ability(ability("draws artifact", "gain 1 strength per forged")),
            "Artifacts are worth 1 more for each forged chip.",
        ),
        (
            wording.ability(ability("draws madness", "cancel the madness", "can bust", "round")),
            "Once a round, when it draws a Madness chip, if it could bust, it ignores that Madness.",
        ),
        (
            wording.ability(ability(Ask(ask="Is {it} wet?"), "gain 1 vp")),
            "Is {it} wet? If so, it gains 1 VP.",
        ),
        (wording.ability(ability(Ask(ask="Sing", at="reminder"), Say(say="Sing"))), "Sing. (A reminder.)"),
    ],
)
def test_a_line_is_worded_as_a_publisher_would_print_it(said, sentence):
    assert said == sentence


def test_a_card_shows_its_printed_wording_only_while_it_has_the_lines_that_were_read():
    text = "It has passed Local Resistance, or has drawn 6 chips."
    (meaning,) = LANGUAGE.read("tactic", "halt", text).meanings
    card = Tactic(name="Lurk", halt=("can bust",)).with_sentence(text, meaning)
    assert card.halt == ("can bust", "margin >= 1", "draws >= 6")
    assert wording.lines(card, "halt") == [text, "Halts when it could bust."]
    changed = card.model_copy(update={"halt": ("margin >= 1",)})
    assert wording.lines(changed, "halt") == ["Halts when it has passed Local Resistance."]
    assert card.without_sentence(card.printed[0]) == Tactic(name="Lurk", halt=("can bust",))


def test_each_fact_that_the_app_words_reads_back():
    for clause in telling_clauses(LANGUAGE):
        assert read("halt", wording.halt(clause)) == [{"halt": [clause]}]


def test_every_trigger_and_effect_that_the_app_words_reads_back():
    for trigger in telling_phrases(LANGUAGE, LANGUAGE.triggers):
        line = ability(trigger, "gain 1 vp")
        (text,) = wording.word_part("abilities", [line], held=True)
        assert read("abilities", text, "wonderlandian") == [{"abilities": [written(line)]}]
    for effect in (
        *telling_phrases(LANGUAGE, LANGUAGE.effects),
        *(f"gain 1 vp per {n}" for n in numbers(LANGUAGE)[::3]),
    ):
        assert read("on_reveal", wording.bonus([effect])) == [{"on_reveal": [effect]}]


def test_any_ability_that_the_app_words_reads_back():
    chance = random.Random(1)
    for _ in range(15):
        when = chance.choice(list(every_phrase(LANGUAGE, [chance.choice(LANGUAGE.triggers)])))
        does = [random_effect(LANGUAGE, chance) for _ in range(chance.randint(1, 2))]
        line = ability(
            when, does, random_clauses(LANGUAGE, chance, 2), chance.choice([None, "battle", "round"])
        )
        (text,) = wording.word_part("abilities", [line], held=True)
        assert read("abilities", text, "wonderlandian") == [{"abilities": [written(line)]}], text


def test_every_house_card_reads_back_from_what_it_shows():
    keys = ("halt", "on_reveal", "ongoing", "restrategize", "upgrade", "forged_power", "abilities")
    for card in builtin(AUTOMATON):
        for key in (
            key for key in keys if getattr(card, key, None) and "ask" not in str(written(getattr(card, key)))
        ):
            text = " ".join(wording.lines(card, key))
            assert read(key, text, card.kind, card.name) == [{key: written(getattr(card, key))}], text


@pytest.mark.parametrize(
    ("part", "text", "meanings"),
    [
        ("halt", "The Rival is ahead by 2", ["lead over you >= 2", "lead >= 2"]),
        ("halt", "It has 2 units", ["units >= 2", "units <= 2", "units = 2"]),
        ("halt", "It has 2+ Madness", ["madness on track >= 2", "madness in bag >= 2"]),
        ("on_reveal", "Gain a Rose", ["gain a weak rose", "gain a strong rose"]),
        ("on_reveal", "Your opponent loses 1 VP", ["lose 1 vp", "you lose 1 vp"]),
    ],
)
def test_words_with_two_senses_are_asked_about(part, text, meanings):
    assert read(part, text) == [{part: [line]} for line in meanings]


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("All of its chips gain 1 Strength.", "draws playable chip"),
        ("Active chips have +1 Strength.", "draws playable chip"),
        ("When it draws a chip, that chip gains 1 Strength.", "draws playable chip"),
        ("When it draws a non-Madness chip, it gains 1 Strength.", "draws playable chip"),
        ("When it draws a chip other than Madness, it gains 1 Strength.", "draws playable chip"),
        ("When it draws a chip, the Rival gains 1 Strength.", "draws chip"),
    ],
)
def test_madness_has_no_strength_to_add_to(text, when):
    assert read("ongoing", text) == [{"ongoing": [{"when": when, "do": ["gain 1 strength"]}]}]


@pytest.mark.parametrize(
    ("when", "sentence"),
    [
        ("draws playable chip", "Chips are worth 1 more."),
        ("draws chip", "When it draws a chip, it gains 1 strength."),
    ],
)
def test_a_line_that_takes_in_madness_is_not_worded_as_a_chips_worth(when, sentence):
    assert wording.ability(ability(when, "gain 1 strength")) == sentence


def test_ahead_asks_of_whom():
    assert (
        LANGUAGE.read("tactic", "halt", "It is ahead").question == "Ahead of you, or of Local Resistance too?"
    )


def test_a_comma_settles_how_and_and_or_are_grouped():
    assert len(read("halt", "It could bust and has 9 Strength or you have halted")) == 2
    assert read("halt", "It could bust and has 9 Strength, or you have halted") == [
        {"halt": ["can bust and strength >= 9", "you halted"]}
    ]


@pytest.mark.parametrize(
    ("part", "text", "marked"),
    [
        ("on_reveal", "Gain 1 Strength for each jam tart you own.", ["jam", "tart"]),
        ("on_reveal", "Discard a Quest, then gain 1 VP.", ["Quest"]),
        ("halt", "Strength is 8 or more and the kettle has boiled", ["kettle", "boiled"]),
        ("ongoing", "When it draws a double Madness, gain 1 VP", ["double Madness"]),
        ("halt", "It has 2 units in the Red Keep", ["Red Keep"]),
    ],
)
def test_the_words_that_were_not_understood_are_marked(part, text, marked):
    reading = LANGUAGE.read("tactic", part, text)
    assert (reading.meanings, [text[start:end] for start, end in reading.marks]) == ((), marked)


@pytest.mark.parametrize(
    ("part", "text"),
    [
        ("halt", "Your Leader is here"),
        ("halt", "You have 2 Madness on your track"),
        ("halt", "Do not Halt if it has 3 or more units"),
        ("halt", "It has 5 Strength in Round 1 or 8 in Round 2"),
        ("halt", "It has 2 strong Roses Active"),
        ("restrategize", "You win a Battle"),
        ("restrategize", "It draws 2 Madness"),
        ("restrategize", "It draws a Rose and a Flamingo in a row"),
        ("restrategize", "It draws a Rose while it has a Castle here"),
        ("battle", "When the Rival draws a Forge chip"),
        ("battle", "Gain 1 VP or 1 Shard"),
        ("on_reveal", "The Rival does not gain 1 VP."),
        ("battle", "Gain up to 3 Strength"),
        ("battle", "Gain 1 VP if it has 3 Shards"),
        ("battle", "Roses are worth 3 Strength"),
        ("battle", "Your Roses have -1 Strength"),
        ("battle", "When you draw a Rose, double its Strength"),
        ("battle", "When it draws a Rose, return it to the bag"),
        ("battle", "Once per Battle, when it draws a Rose or Halts, gain 1 VP"),
        ("battle", "At the start of a Battle, place 1 Supporter in the Red Keep"),
        ("battle", "While the Rival is winning, gain 1 VP"),
        ("battle", "When this chip is played, gain 1 VP"),
        ("ongoing", "Gain 2 Strength"),
    ],
)
def test_what_the_language_cannot_say_is_not_read_as_something_near_it(part, text):
    assert read(part, text) == []


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (
            "When it draws a Rose, gain 1 VP. If it is strong, gain 2 VP instead.",
            [("draws rose", "gain 1 vp", "not strong chip"), ("draws rose", "gain 2 vp", "strong chip")],
        ),
        (
            "When it Halts, gain 1 VP if you have bust or its Leader is here.",
            [("halts", "gain 1 vp", "you bust"), ("halts", "gain 1 vp", ["leader here", "not you bust"])],
        ),
        (
            "When you Halt, you lose 1 VP and gain a Shard, and the Rival gains 1 Strength.",
            [("you halt", ["you lose 1 vp", "you gain 1 shard", "gain 1 strength"])],
        ),
        ("When it draws an Artifact, double its Strength.", [("draws artifact", "multiply this chip by 2")]),
        ("When you bust, double its Strength.", [("you bust", "multiply its strength by 2")]),
        ("When either player busts, gain 1 VP.", [("busts", "gain 1 vp"), ("you bust", "gain 1 vp")]),
        (
            "Whenever it draws, draw 2 and keep the best.",
            [("is about to draw", "choose its next chip from 2")],
        ),
    ],
)
def test_a_rule_acts_once_at_the_moment_and_on_the_side_that_it_names(text, lines):
    (sense,) = read("ongoing", text)
    assert rule(LANGUAGE, sense["ongoing"]) == rule(LANGUAGE, [written(ability(*line)) for line in lines])


def test_you_is_the_holder_on_an_ally_card_and_the_player_on_a_tactics_card():
    text = "When you play a Rose, you gain 1 VP."
    assert read("abilities", text, "ally", "Rose") == [
        {"abilities": [written(ability("draws this chip", "gain 1 vp"))]}
    ]
    assert read("ongoing", text) == [{"ongoing": [written(ability("you draw rose", "you gain 1 vp"))]}]
    assert read("abilities", "When played, each opponent loses 1 VP.", "ally", "Rose") == [
        {"abilities": [written(ability("draws this chip", "you lose 1 vp"))]}
    ]


def test_what_the_rival_may_do_is_left_to_the_player():
    asked = Ask(ask="You decide: does the Rival gain 1 Shard?")
    assert read("ongoing", "When it Halts, it may take a Shard.") == [
        {"ongoing": [written(ability("halts", "gain 1 shard", asked))]}
    ]


@pytest.mark.parametrize(("round", "number"), [(1, 8), (2, 12), (3, 16)])
def test_a_number_for_each_round_is_that_of_the_present_one(round, number):
    state = Wonderland.model_construct(round=round, vp=12)
    assert LANGUAGE.effect("gain 8/12/16 vp").values(state) == (number,)
    assert LANGUAGE.holds("vp >= 8/12/16", state) == (round < 3)
