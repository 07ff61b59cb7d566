"""Wording the Rival's cards, and reading their sentences."""

import random
import re

import pytest

from rival.engine.cards.entries import Ask, Say, written
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Ability, Tactic
from rival.games.wonderland.cards.vocabulary import UNSEEN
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
NAMED = LANGUAGE.subject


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


def same(found, meant):
    return [{key: rule(LANGUAGE, lines) for key, lines in sense.items()} for sense in found] == [
        {key: rule(LANGUAGE, lines) for key, lines in meant.items()}
    ]


def suits(kind, part, entry):
    return LANGUAGE.parts[kind, part].suits(entry)


@pytest.mark.parametrize("each", [1, pytest.param(6, marks=pytest.mark.sweep)])
def test_each_fact_that_the_app_words_reads_back(each):
    for clause in telling_clauses(LANGUAGE, each):
        if suits("tactic", "halt", LANGUAGE.condition(clause)[0].fact):
            assert same(read("halt", wording.halt(clause, NAMED)), {"halt": [clause]}), clause


def reads_back(line):
    (text,) = wording.word_part("abilities", [line], who=NAMED)
    assert same(read("abilities", text, "rival"), {"abilities": [written(line)]}), text


def on_a_rival(templates):
    return [each for each in templates if each.on_cards and suits("rival", "abilities", each)]


@pytest.mark.parametrize("phrases", [telling_phrases, pytest.param(every_phrase, marks=pytest.mark.sweep)])
def test_every_trigger_and_effect_that_the_app_words_reads_back(phrases):
    for trigger in phrases(
        LANGUAGE, [each for each in on_a_rival(LANGUAGE.triggers) if UNSEEN not in each.traits]
    ):
        if 1 not in LANGUAGE.trigger(trigger).args:
            reads_back(ability(trigger, "gain 1 vp"))
    for effect in phrases(LANGUAGE, on_a_rival(LANGUAGE.effects)):
        # To forge any chip of its own, the Rival forges a Forge chip from the supply.
        meant = re.sub("forge (its|your) (forge )?chip", "forge 1 chip", effect)
        senses = [] if effect == "you forge your forge chip" else [{"upgrade": [meant]}]
        assert read("upgrade", wording.upgrade([effect], NAMED), "rival") == senses


def test_every_number_scales_an_effect():
    for name in numbers(LANGUAGE):
        if suits("rival", "abilities", LANGUAGE.facts[name]):
            reads_back(ability("battle ends", f"gain 1 vp per {name}"))


@pytest.mark.parametrize("lines", [15, pytest.param(400, marks=pytest.mark.sweep)])
def test_an_ability_that_the_app_words_is_never_read_as_another(lines):
    chance, read_back = random.Random(1), 0
    for _ in range(lines):
        when = chance.choice(["halts", "battle ends", "draws rose", "you halt", "wins battle"])
        does = [random_effect(LANGUAGE, chance) for _ in range(chance.randint(1, 2))]
        line = ability(
            when, does, random_clauses(LANGUAGE, chance, 2), chance.choice([None, "battle", "round"])
        )
        (text,) = wording.word_part("abilities", [line], who=NAMED)
        found = read("abilities", text, "rival")
        if found and not any(do.endswith(("its chip", "your chip")) for do in does):
            assert any(same([sense], {"abilities": [written(line)]}) for sense in found), text
            read_back += 1
    assert read_back > lines / 3


def test_every_built_in_card_reads_back_from_its_wording():
    keys = ("halt", "on_reveal", "ongoing", "restrategize", "upgrade", "forged_power", "abilities")
    for card in builtin(AUTOMATON):
        for key in (key for key in keys if getattr(card, key, None) and card.kind != "ally"):
            text = " ".join(wording.word_part(key, getattr(card, key), who=NAMED))
            assert same(read(key, text, card.kind, card.name), {key: written(getattr(card, key))}), text


@pytest.mark.parametrize(
    ("part", "text", "meanings"),
    [
        ("halt", "The Rival is ahead by 2", ["lead >= 2", "lead over you >= 2"]),
        ("halt", "It is ahead", ["lead >= 1", "lead over you >= 1"]),
        ("halt", "It has 2 units", ["units >= 2", "units <= 2", "units = 2"]),
        ("halt", "It has 2+ Madness", ["madness in bag >= 2", "madness on track >= 2"]),
        ("on_reveal", "Gain a Rose", ["gain a weak rose", "gain a strong rose"]),
        (
            "on_reveal",
            "You must lose 1 VP per Shard",
            ["you lose 1 vp per your shards", "you lose 1 vp per shards"],
        ),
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


def test_a_harm_with_no_side_is_asked_about_after_a_sentence_about_you():
    senses = read("upgrade", "Add a Poison chip to your bag. If none remain, gain 2 Shards.", "rival")
    assert [sense["upgrade"][0]["otherwise"] for sense in senses] == [
        ["gain 2 shards"],
        ["you gain 2 shards"],
    ]


@pytest.mark.parametrize(
    ("part", "text", "worded"),
    [
        ("halt", "Halt unless it is trailing you.", "Halts when the Rival is level with or ahead of you."),
        (
            "battle",
            "You lose 1 unit. It gains 1 VP if you do.",
            "When revealed, you lose 1 unit; if so, the Rival gains 1 VP.",
        ),
    ],
)
def test_the_read_back_keeps_a_condition_plain(part, text, worded):
    assert [meaning.wording for meaning in LANGUAGE.read("tactic", part, text).meanings] == [worded]


def test_free_text_is_worded_as_the_sentences_that_it_is():
    assert LANGUAGE.worded([Say(say="Sing."), Say(say="If you cannot, hum.")]) == "Sing. If you cannot, hum."


def test_a_comma_settles_how_and_and_or_are_grouped():
    assert (
        "comma"
        in LANGUAGE.read("tactic", "halt", "It could bust and has 9 Strength or you have halted").problem
    )
    assert read("halt", "It could bust and has 9 Strength, or you have halted") == [
        {"halt": ["can bust and strength >= 9", "you halted"]}
    ]


@pytest.mark.parametrize(
    ("part", "text", "marked"),
    [
        ("on_reveal", "Gain 1 Strength for each jam tart you own.", ["jam", "tart"]),
        ("on_reveal", "Gain 1 VP, then exhaust a Quest.", ["exhaust a Quest"]),
        (
            "ongoing",
            "If you lose a Tea Party in this region, gain 3VP",
            ["If you lose a Tea Party in this region"],
        ),
        ("halt", "Strength is 8 or more and the kettle has boiled", ["kettle", "boiled"]),
        ("ongoing", "When you draw a Rose, it gains 1 Strength", ["it"]),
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
        ("halt", "It has a Castle in the Red Keep"),
        ("halt", "You have not halted or bust."),
        ("restrategize", "It draws a Rose and a Flamingo"),
        ("restrategize", "It draws a Rose and a Flamingo in a row"),
        ("battle", "When the Rival draws a Forge chip"),
        ("on_reveal", "The Rival does not gain 1 VP."),
        ("restrategize", "The Rival takes the lead."),
        ("battle", "When it draws a chip, it may put that chip back in its bag."),
        ("battle", "When it halts, it may gain 1 VP, then you gain 1 Shard."),
        ("battle", "When it halts, discard 2 Shards to gain 3 VP."),
        ("battle", "Roll the Shard die and gain that much Strength."),
        ("halt", "The Rival has drawn only Allies."),
        ("halt", "The Rival has 2 Madness slots remaining."),
        ("battle", "When it halts after a Madness chip, gain 2 VP."),
        ("battle", "Exhaust another Active chip."),
        ("battle", "Add a Poison chip to your bag and gain 2 Shards."),
        ("battle", "Gain up to 3 Strength"),
        ("battle", "Gain 1 VP and 1 Shard for each Active Rose"),
        ("battle", "Gain 1 VP and lose 1 unit if it is winning"),
        ("battle", "Gain 1 VP for each Active Rose and Flamingo"),
        ("battle", "Place 1 Supporter in a Region with a Castle"),
        ("battle", "Gain 1 of your Supporters"),
        ("battle", "Your opponent loses 1 VP"),
        ("battle", "When it halts, gain 1 VP (after round I)"),
        ("battle", "When it halts, gain 1 VP. Double this in round III."),
        ("battle", "When it halts, if it leads, gain 1 VP. Gain 1 Shard."),
        ("battle", "When it gains a Quest, it gains 1 extra Quest"),
        ("battle", "When you draw a Rose, it gains Strength equal to its Strength"),
        ("battle", "When it busts, place 1 Supporter here"),
        ("battle", "When it halts, if it has won, gain 1 VP"),
        ("battle", "At the end of the game, gain 1 VP"),
        ("battle", "When the Rival beats the player, they gain 1 VP"),
        ("battle", "Expert Only: When it halts, gain 1 VP"),
        ("battle", "Use reminder 1"),
        ("battle", "At the end of a Battle, gain 2 Strength"),
        ("battle", "First Battle: When it halts, gain 1 VP"),
        ("battle", "Your Roses have -1 Strength"),
        ("battle", "When you draw a Rose, double its Strength"),
        ("battle", "Once per Battle, when it draws a Rose or Halts, gain 1 VP"),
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
            [("draws rose", {"if": "strong chip", "do": "gain 2 vp", "otherwise": "gain 1 vp"})],
        ),
        (
            "When it Halts, gain 1 VP if you have bust or its Leader is here.",
            [
                (
                    "halts",
                    {
                        "if": "you bust",
                        "do": "gain 1 vp",
                        "otherwise": {"if": "leader here", "do": "gain 1 vp"},
                    },
                )
            ],
        ),
        (
            "When you Halt, you lose 1 VP and gain a Shard, and the Rival gains 1 Strength.",
            [("you halt", ["you lose 1 vp", "you gain 1 shard", "gain 1 strength"])],
        ),
        ("When it draws an Artifact, double its Strength.", [("draws artifact", "multiply this chip by 2")]),
        ("When it draws a Rose, return it to the bag", [("draws rose", "return this chip to its bag")]),
        ("When it draws Madness, return it to the bag", [("draws madness", "return a madness chip")]),
        ("Tea Time: When it halts, gain 1 VP.", [("halts", "gain 1 vp")]),
        ("Temper!: When it halts, gain 1 VP. (Ties are no wins.)", [("halts", "gain 1 vp")]),
        (
            "When it plays a chip with 3+ Strength, gain 1 VP.",
            [("draws playable chip", "gain 1 vp", "chip strength >= 3")],
        ),
        (
            "When it would lose a unit, it gains a Shard instead.",
            [("would lose unit", ["lose 1 fewer unit", "gain 1 shard"])],
        ),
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


@pytest.mark.parametrize(
    ("event", "state", "line"),
    [
        ("the Rival reaches 12 Strength", "the Rival has reached 12 Strength", "strength >= 12"),
        ("it passes Local Resistance", "it has passed Local Resistance", "margin >= 1"),
        ("it lands on a Forge symbol", "it is on a Forge symbol", "on a forge symbol"),
        ("it draws 3 chips", "it has drawn 3 chips", "draws >= 3"),
        ("it loses two units", "it has lost two units", "units lost >= 2"),
    ],
)
def test_a_card_that_can_start_in_mid_battle_takes_no_event_for_a_state(event, state, line):
    assert read("restrategize", f"When {event}.") == []
    assert read("restrategize", f"When {state}.") == [{"restrategize": [line]}]
    first_time = f"The first time each battle {event}, gain 1 VP."
    assert read("battle", first_time) == read("abilities", first_time, "ally", "Rose") == []
    assert read("abilities", first_time, "rival") == [
        {"abilities": [written(ability("after each draw", "gain 1 vp", line, "battle"))]}
    ]


@pytest.mark.parametrize(
    ("event", "trigger"),
    [
        ("the Rival loses units", "loses unit"),
        ("it loses any Supporters", "loses supporter"),
        ("units are lost", "loses unit"),
        ("you lose units to Madness", "you lose unit to madness"),
        ("it gains Shards", "gains shard"),
        ("it forges chips", "forges chip"),
    ],
)
def test_an_event_of_several_pieces_is_read_only_where_it_acts_once(event, trigger):
    assert read("ongoing", f"When {event}, gain 1 VP.") == []
    assert read("restrategize", f"When {event}.") == [{"restrategize": [trigger]}]
    assert read("ongoing", f"Once per Battle, when {event}, gain 1 VP.") == [
        {"ongoing": [written(ability(trigger, "gain 1 vp", once="battle"))]}
    ]


@pytest.mark.parametrize(
    "text",
    [
        "When the Rival would lose units, gain 1 VP.",
        "When it halts, it gains Shards equal to its Forged chips.",
        "when the rival halts it draws 2 chips",
        "When it draws 2 Roses in a row, gain 1 VP.",
    ],
)
def test_words_like_those_of_a_doubtful_event_still_read(text):
    assert len(read("ongoing", text)) == 1


def test_you_is_the_holder_on_an_ally_card_and_the_player_on_a_tactics_card():
    text = "When you play a Rose, you gain 1 VP."
    assert read("abilities", text, "ally", "Rose") == [
        {"abilities": [written(ability("draws this chip", "gain 1 vp"))]}
    ]
    assert read("ongoing", text) == [{"ongoing": [written(ability("you draw rose", "you gain 1 vp"))]}]
    assert read("abilities", "When played, each opponent loses 1 VP.", "ally", "Rose") == [
        {"abilities": [written(ability("draws this chip", {"if": "you opposing", "do": "you lose 1 vp"}))]}
    ]


@pytest.mark.parametrize(
    ("text", "lines", "unread"),
    [
        (
            "When it halts, gain 1 VP and roll your eyes.",
            ["gain 1 vp", Say(say="roll your eyes.")],
            ["roll your eyes."],
        ),
        ("When it halts, sing (loudly).", [Say(say="sing (loudly).")], ["sing (loudly)."]),
        ("When it halts, gain 1 VP. Then sing.", ["gain 1 vp", Say(say="Then sing.")], ["Then sing."]),
        ("When it halts, gain 1 VP, or sing.", [Say(say="gain 1 VP, or sing.")], ["gain 1 VP, or sing."]),
    ],
)
def test_what_is_understood_of_a_line_is_kept_as_rules(text, lines, unread):
    reading = LANGUAGE.read("tactic", "battle", text)
    assert reading.kept.fields == {"ongoing": (ability("halts", lines),)}
    assert [text[start:end] for start, end in reading.unread] == unread


@pytest.mark.parametrize(
    "text", ["gain 2 Strength", "gain 1 VP for each Active Rose", "if it leads, gain 1 VP"]
)
def test_what_needs_a_battle_is_no_rule_outside_one(text):
    assert len(read("abilities", f"When it halts, {text}.", "rival")) == 1
    assert read("abilities", f"At the end of the game, {text}.", "rival") == []


def test_a_slip_is_mended_only_where_the_text_then_reads():
    assert LANGUAGE.read("tactic", "battle", "Gain 2 Strenght.").spelling == "Gain 2 Strength."
    assert LANGUAGE.read("tactic", "battle", "Sing 2 Strenght.").spelling == ""


def test_the_read_back_names_the_side():
    (meaning,) = LANGUAGE.read(
        "tactic", "battle", "When it halts, if its Leader is here, it gains 1 VP"
    ).meanings
    assert meaning.wording == "When the Rival halts, if the Rival's Leader is here, the Rival gains 1 VP."


@pytest.mark.parametrize(("round", "number"), [(1, 8), (2, 12), (3, 16)])
def test_a_number_for_each_round_is_that_of_the_present_one(round, number):
    state = Wonderland.model_construct(round=round, vp=12)
    assert LANGUAGE.effect("gain 8/12/16 vp").values(state) == (number,)
    assert LANGUAGE.holds("vp >= 8/12/16", state) == (round < 3)
