"""Wording Wendake's cards, and reading their sentences."""

import json
import random

import pytest

from rival.engine.cards.entries import written
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards import wording
from rival.games.wendake.cards.models import TIMINGS, Adversity, Burden, TurnEffect
from rival.games.wendake.cards.vocabulary import BLOCKS
from tests.engine.cards.lines import (
    every_phrase,
    labelled,
    numbers,
    random_clauses,
    random_effect,
    rule,
    senses,
    telling_clauses,
    telling_phrases,
)
from tests.games.wendake.games import CONTESTED, begun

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
    assert wording.text(Adversity(name="Frost", **fields), part) == sentence


def same(lines):
    """With "fewer than 1" as "none", which is how it is read."""
    return json.dumps(lines).replace(' < 1"', ' = 0"')


def reads_back(part, may_stay_text=False, **fields):
    card = Adversity(name="Frost", **fields)
    text = wording.text(card, part)
    if may_stay_text and LANGUAGE.read("adversity", part, text).unread:
        return
    found = [{key: same(lines) for key, lines in sense.items()} for sense in read(part, text)]
    assert found == [{key: same(written(getattr(card, key))) for key in fields if fields[key]}], text


@pytest.mark.sweep
def test_each_fact_trigger_and_effect_that_the_app_words_reads_back():
    for clause in telling_clauses(LANGUAGE):
        reads_back("remedy", needs=[clause])
    for trigger in every_phrase(LANGUAGE, LANGUAGE.triggers):
        reads_back("burden", burden=[{"when": trigger, "do": "lose 1 fish"}])
    for effect in (
        *telling_phrases(LANGUAGE, LANGUAGE.effects),
        *(f"gain 1 fish per {n}" for n in numbers(LANGUAGE)),
    ):
        reads_back("penalty", penalty=[effect])
    for what in BLOCKS:
        reads_back("burden", blocks=[what], weakens=2)


@pytest.mark.sweep
def test_any_burden_or_remedy_that_the_app_words_reads_back():
    chance, triggers = random.Random(1), list(every_phrase(LANGUAGE, LANGUAGE.triggers))
    for _ in range(40):
        needs, does = random_clauses(LANGUAGE, chance, 2), random_effect(LANGUAGE, chance)
        rare = any(len(LANGUAGE.facts_read(need)) > 1 for need in needs)  # One count against another.
        reads_back("burden", rare, burden=[Burden(when=chance.choice(triggers), only_if=needs, do=does)])
        reads_back("remedy", rare, needs=needs[:1], remedy=["pay 2 fish", "flip 1 turn card"])


@pytest.mark.parametrize(("kind", "part", "text", "lines"), labelled("wendake"))
def test_a_labelled_sentence_is_read_as_its_label(kind, part, text, lines):
    (fields,) = senses(LANGUAGE, kind, part, text)
    found = [" and ".join(fields[part])] if part == "needs" else fields[part]
    assert rule(LANGUAGE, found) == rule(LANGUAGE, lines)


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
        ("penalty", "Lose 1 Corn plus 1 Bean", {"penalty": ["lose 1 corn", "lose 1 bean"]}),
        (
            "penalty",
            "Lose 1 Corn or 1 Bean",
            {"penalty": [{"choice": True, "do": ["lose 1 corn"], "otherwise": ["lose 1 bean"]}]},
        ),
        (
            "remedy",
            "Pay 2 Fish or 1 Rifle",
            {"remedy": ["pay 2 fish"], "other_remedies": [{"remedy": ["pay 1 rifle"]}]},
        ),
        ("remedy", "Take a Ritual action", {"needs": ["ritual actions >= 1"]}),
        ("remedy", "If you are allied with France, overcome it.", {"needs": ["ally = france"]}),
        ("remedy", "During your turn, pay 2 Fish.", {"remedy": ["pay 2 fish"]}),
        (
            "remedy",
            "Win a fight, or spend 2 Rifles.",
            {
                "needs": [{"ask": "Have you met this: Win a fight?"}],
                "other_remedies": [{"remedy": ["pay 2 rifle"]}],
            },
        ),
        (
            "reward",
            "Draw 1 Mask card and score 2 Mask points.",
            {"reward": [{"say": "Draw 1 Mask card"}, "score 2 mask points"]},
        ),
        (
            "penalty",
            "Lose 2 points on your highest track.",
            {"penalty": ["lose 2 points on your highest track"]},
        ),
        ("remedy", "Change sides", {"needs": ["changed sides"]}),
        ("remedy", "Score 3 Mask points", {"needs": [{"ask": "Have you met this: Score 3 Mask points?"}]}),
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


@pytest.mark.parametrize(
    ("text", "moments"),
    [
        ("Fishing yields at most 2 Fish.", ["fish action"]),
        ("Your Hunters outside your Home produce no Beavers.", ["hunt action"]),
        ("Progress tiles cost 1 additional Resource.", ["trade action"]),
        ("You cannot Hunt or Fish.", ["hunt action", "fish action"]),
        ("Lose 1 Fish for each Canoe in each Restore.", ["restore"]),
        ("Lose 1 Corn each year.", ["year starts"]),
        ("Whenever you spend Leather, give up a third of your Fish.", ["tan pelts action"]),
    ],
)
def test_a_burden_on_the_table_is_recalled_in_its_own_words_at_its_moments(text, moments):
    assert read("burden", text) == [{"burden": [{"when": when, "do": {"say": text}} for when in moments]}]


@pytest.mark.parametrize(
    ("part", "text"),
    [
        ("burden", "Lose 1 Corn"),
        ("burden", "You can trade with Ships"),
        ("burden", "The Ghost scores 1 more point whenever it takes a Military action."),
        ("penalty", "Your disk loses half its spaces"),
        ("penalty", "The kettle boils over"),
        ("penalty", "The Ghost swaps 2 tiles and scores 2 Mask points, twice."),
    ],
)
def test_words_with_no_moment_or_about_what_the_app_keeps_are_not_passed_as_read(part, text):
    assert read(part, text) == []


def typed(part, text, **settings):
    """A game with a card of which this is the only line."""
    (meaning,) = LANGUAGE.read("adversity", part, text).meanings
    card = Adversity(name="Mine", deadline=1).with_sentence(text, meaning)
    return begun(card, **settings).set(adversity_deck="yours").face("Mine")


def test_the_points_that_the_ghost_scores_are_not_yours():
    text = "The Ghost builds a Canoe and scores 2 points."
    game = typed("penalty", text, challenge=CONTESTED).until_asked("restore.done")
    target, canoes = game.facts["target"], game.facts["ghost_canoes"]
    assert (
        f"Mine: The Ghost scores 2 points: the target rises by 2, to {target + 2}."
        in game.answer("done").said
    )
    assert (game.state.told.points, game.facts["ghost_canoes"] > canoes) == ({}, True)
    assert "Mine: The Ghost scores 2 points." in typed("penalty", text).until_struck().orders


@pytest.mark.parametrize(
    ("disk", "paid"), [("french 1", {}), ("english 1", {"fish": -2}), ("centre", {"fish": -2})]
)
def test_frances_ally_is_spared_the_price_and_still_overcomes_the_card(disk, paid):
    game = (
        typed("remedy", "Pay 2 Fish unless you are allied with France.")
        .set(disk=disk)
        .answer("overcome", "1")
    )
    assert (game.state.overcome, game.state.told.goods) == (1, paid)


def test_any_3_resources_need_not_differ():
    game = typed("remedy", "Pay any 3 Resources.").answer("overcome", "1")
    assert game.orders == ["Mine: Return 3 Resources of your choice to the supply."]


@pytest.mark.parametrize(
    ("answers", "order"), [(["yes", "second"], "Return 1 Corn"), (["no"], "Send 1 Native")]
)
def test_a_choice_of_payments_with_a_last_resort_is_played(answers, order):
    text = "At the end of each Year, pay 1 Fish or 1 Corn. If you can't, send 1 Native to the Long House."
    assert (
        typed("burden", text).until_asked("card.can").answer(*answers).orders[0].startswith(f"Mine: {order}")
    )


@pytest.mark.parametrize(
    "start", ["Whenever the kettle boils,", "Every other year,", "At the end of the game,", "Upkeep:"]
)
def test_what_a_burden_costs_is_not_taken_for_its_moment(start):
    assert LANGUAGE.read("adversity", "burden", f"{start} lose 1 Fish.").meanings == ()
