"""Words beside a rule that change it. The rule must not run without them."""

import pytest

from rival.engine.cards.entries import Ask, Say
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.vocabulary import REMINDER
from tests.games.wonderland.test_typed_cards import CHIP, with_chip, with_rival, with_tactic

LANGUAGE = AUTOMATON.language


def on_a_chip(text):
    return LANGUAGE.read("wonderlandian", "abilities", text, "Gryphon", "chips")


def runs_nothing(reading):
    lines = (line for part in reading.kept.fields.values() for line in part) if reading.kept else ()
    effects = [effect for line in lines for effect in getattr(line, "do", (line,))]
    return not reading.meanings and all(isinstance(effect, Say) for effect in effects)


@pytest.mark.parametrize(
    "label",
    [
        *("Victory", "Defeat", "Upon Defeat", "Forged", "Recruit", "Endgame", "Scoring", "Exhausted"),
        *("Each Draw", "First time", "Optional", "Sacrifice", "Gain 1 Shard"),
    ],
)
def test_a_label_that_says_when_or_at_what_price_is_no_title(label):
    assert runs_nothing(on_a_chip(f"{label}: gain 3 VP."))


@pytest.mark.parametrize("text", ["Curiouser: Gain 3 VP.", "Double Time: When played, gain 3 VP."])
def test_a_title_is_no_rule(text):
    assert on_a_chip(text).meanings == on_a_chip("Gain 3 VP.").meanings != ()


@pytest.mark.parametrize(
    "text",
    [
        "When you win a Battle, gain 2 VP. (Not in round III.)",
        "When you win a Battle, gain 2 VP. (Double this if your Leader is there.)",
        "When you win a Battle, gain 2 VP. (Ties count.)",
        "When you win a Battle (including ties), gain 2 VP.",
        "When played, gain a Weak Rose (optional).",
        "When you draw an Ally (excluding Forge chips), gain 1 VP.",
        "When you draw a Rose (Strong), gain 1 VP.",
        "When you draw a Faction chip (other than an Artifact), gain 1 VP.",
        "At the end of the game, gain 2 VP per Castle (upright).",
        "When played, choose one: Gain 1 VP. Gain 2 Strength.",
        "When played, choose one: Gain 1 VP; gain 2 Strength.",
        "When played, gain 1 VP. Or gain 2 Strength.",
        "When played, gain 1 VP. Gain 2 Strength. Choose one.",
        "When played, roll the Shard die. On a 3, gain 2 VP.",
        "When played, gain 2 VP. Repeat for each Active Rose.",
        "When played, gain 2 VP. You must have a Castle here.",
        "When played, gain 2 VP per round.",
    ],
)
def test_a_bracket_or_a_sentence_that_qualifies_a_rule_keeps_it_from_running(text):
    assert runs_nothing(on_a_chip(text))


@pytest.mark.parametrize(
    ("answers", "gained"),
    [(["first"], (1, 0)), (["second", "first"], (0, 1)), (["second", "second"], (2, 0))],
)
def test_choose_one_gives_one(answers, gained):
    game = with_chip("When played, choose one: gain 1 VP; gain 1 Quest; or gain 2 VP.", you=9)
    game.set(vp=0, quests=0).draw(CHIP).answer(*answers)
    assert (game.state.vp, game.state.quests) == gained


@pytest.mark.parametrize(
    "text",
    ["Your Strong Ally chips have -1 Strength.", "The Rival cannot Halt.", "The Rival has +2 Strength."],
)
def test_a_standing_line_that_is_not_read_is_no_bonus_on_reveal(text):
    (line,) = LANGUAGE.read("tactic", "battle", text).kept.fields["ongoing"]
    assert line.when == Ask(ask=text, at=REMINDER)


def test_a_gain_with_no_side_is_asked_about_where_the_card_names_the_rival_for_its_own():
    text = "If the Rival wins, it gains 3 VP. If you win, discard 1 Shard."
    meanings = LANGUAGE.read("tactic", "battle", text).meanings
    assert {each.fields["ongoing"][1].do for each in meanings} == {
        ("discard 1 shard",),
        ("you discard 1 shard",),
    }


@pytest.mark.parametrize("test", ["if you have more VP than the Rival", "unless you have halted"])
def test_a_harm_with_no_side_is_asked_about_before_a_condition_on_you(test):
    meanings = LANGUAGE.read("tactic", "battle", f"When revealed, gain 1 Shard {test}.").meanings
    assert {each.fields["on_reveal"][0].do for each in meanings} == {("gain 1 shard",), ("you gain 1 shard",)}


def test_a_place_may_be_in_figures():
    (meaning,) = on_a_chip("When you take 2nd place, gain 2 VP.").meanings
    assert meaning.fields["abilities"][0].when == "takes second place"


def test_a_may_that_is_declined_is_not_used_up():
    game = with_rival("Once per Battle, when Alice draws a Faction chip, she may gain 1 VP.").fight(you=9)
    assert game.set(vp=0).draw("faction 1").answer("no").state.vp == 0
    assert game.draw("faction 1").answer("yes").state.vp == 1
    assert (game.draw("faction 1").asks, game.state.vp) == ("battle.commit", 1)


@pytest.mark.parametrize(("round", "halts"), [(1, True), (2, False)])
def test_a_round_before_a_colon_narrows_a_halt_line(round, halts):
    game = with_tactic("Round I: 7+ Strength.", "halt").fight(7, 9, drawn=1, round=round)
    assert [LANGUAGE.holds(line, game.state) for line in game.state.tactic.halt] == [halts]
