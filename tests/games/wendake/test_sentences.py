"""Wording Wendake's cards, and reading their sentences."""

import random

import pytest

from rival.engine.cards.entries import written
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards import wording
from rival.games.wendake.cards.models import BLOCKS, TIMINGS, Adversity, Burden, TurnEffect
from tests.engine.cards.sentences.lines import (
    every_phrase,
    numbers,
    random_clauses,
    random_effect,
    senses,
    telling_clauses,
    telling_phrases,
)

LANGUAGE = AUTOMATON.language


def read(part, text):
    return senses(LANGUAGE, "effect" if part == "do" else "adversity", part, text)


@pytest.mark.parametrize(
    ("part", "fields", "sentence"),
    [
        ("remedy", {"remedy": ["pay 1 corn", "pay 2 bean"]}, "Pay 1 Corn and 2 Beans."),
        ("remedy", {"needs": "disk space >= 3"}, "If your disk is on space 3 or higher, overcome it."),
        ("remedy", {"needs": {"ask": "Is it dry?"}, "remedy": "pay 1 fish"}, "Is it dry? If so, pay 1 Fish."),
        (
            "burden",
            {"burden": {"when": "hunt action", "do": "lose 1 rifle"}},
            "When you take a Hunt action, lose 1 Rifle.",
        ),
        (
            "penalty",
            {"penalty": "recall 2 woman per adversities"},
            "Recall 2 Women to your Home for each Adversity in play.",
        ),
    ],
)
def test_a_line_is_worded_as_a_publisher_would_print_it(part, fields, sentence):
    assert wording.lines(Adversity(name="Frost", **fields), part) == [sentence]


def reads_back(part, **fields):
    card = Adversity(name="Frost", **fields)
    text = " ".join(wording.lines(card, part))
    assert read(part, text) == [{key: written(getattr(card, key)) for key in fields if fields[key]}], text


def test_each_fact_trigger_and_effect_that_the_app_words_reads_back():
    for clause in telling_clauses(LANGUAGE):
        reads_back("remedy", needs=[clause])
    for trigger in every_phrase(LANGUAGE, LANGUAGE.triggers):
        reads_back("burden", burden=[{"when": trigger, "do": "lose 1 fish"}])
    for effect in (
        *telling_phrases(LANGUAGE, LANGUAGE.effects),
        *(f"gain 1 fish per {n}" for n in numbers(LANGUAGE)[::3]),
    ):
        reads_back("penalty", penalty=[effect])
    reads_back("burden", blocks=list(BLOCKS)[:4], weakens=2)
    reads_back("burden", blocks=list(BLOCKS)[4:])


def test_any_burden_or_remedy_that_the_app_words_reads_back():
    chance, triggers = random.Random(1), list(every_phrase(LANGUAGE, LANGUAGE.triggers))
    for _ in range(15):
        needs, does = random_clauses(LANGUAGE, chance, 2), [random_effect(LANGUAGE, chance) for _ in range(2)]
        reads_back("burden", burden=[Burden(when=chance.choice(triggers), only_if=needs, do=does[0])])
        reads_back("remedy", needs=needs[:1], remedy=does)


@pytest.mark.parametrize("when", TIMINGS)
def test_a_turn_cards_effect_reads_back_with_its_timing_cost_and_fate(when):
    fields = {
        "when": when,
        "needs": ["year >= 4"],
        "rifles": 1,
        "resources": 2,
        "fate": "discard",
        "do": ["gain 2 fish"],
    }
    effect = TurnEffect(name="Swap", **fields)
    text = f"{wording.turn_effect(effect)} {wording.timing(when)} Then discard it."
    assert read("do", text) == [fields]


@pytest.mark.parametrize(
    ("part", "text", "fields"),
    [
        ("remedy", "Discard 2 Fish", {"remedy": ["pay 2 fish"]}),
        ("penalty", "Discard 2 Fish", {"penalty": ["lose 2 fish"]}),
        ("reward", "2 Fish", {"reward": ["gain 2 fish"]}),
        ("penalty", "Lose 1 Corn plus 1 Bean", {"penalty": ["lose 1 corn", "lose 1 bean"]}),
        ("penalty", "Lose 1 Corn, +1 Bean", {"penalty": ["lose 1 corn", "gain 1 bean"]}),
        ("penalty", "Lose 1 Corn or 1 Bean", {"penalty": ["lose 1 corn"], "or_penalty": ["lose 1 bean"]}),
        (
            "remedy",
            "Be allied with France and pay 1 Rifle",
            {"needs": ["ally = france"], "remedy": ["pay 1 rifle"]},
        ),
        ("do", "Spend 1 Rifle for any 2 Resources", {"rifles": 1, "do": ["gain 2 resources"]}),
    ],
)
def test_whether_a_thing_is_paid_lost_or_gained_follows_the_words_and_the_part(part, text, fields):
    assert read(part, text) == [fields]


def test_each_year_asks_when_in_the_year():
    whens = [sense["burden"][0]["when"] for sense in read("burden", "Lose 1 Corn each year")]
    assert whens == ["year starts", "restore"]


@pytest.mark.parametrize(
    ("part", "text"),
    [
        ("burden", "Lose 1 Corn"),
        ("burden", "When you Harvest, take 1 Corn fewer"),
        ("burden", "You can trade with Ships"),
        ("remedy", "Pay 2 Fish or 1 Rifle"),
        ("remedy", "Take a Ritual action"),
        ("remedy", "You have 3 Canoes"),
        ("penalty", "Lose 2 points"),
        ("penalty", "Lose half your Fish"),
        ("do", "At the start of each year, gain 1 Fish"),
    ],
)
def test_what_the_language_cannot_say_is_not_read_as_something_near_it(part, text):
    assert read(part, text) == []
