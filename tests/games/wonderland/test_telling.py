"""What the player hears, over whole seeded games with effects and corrections thrown in."""

import random
import re
from collections import defaultdict
from contextlib import suppress

import pytest

from rival.engine.errors import Refused
from rival.engine.play import advance, intervene
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.components import SETS
from rival.storage.rulings import reason
from tests.games.wonderland.players import new_game, random_player
from tests.games.wonderland.positions import Position
from tests.games.wonderland.test_whole_games import meddle, reloaded

HEARD = {
    "strength": r"(?:corrected strength to|(?:, and is|[Ss]he is|He is|It is|is now|starts|stays|halts) at"
    r"|to the Forge symbol at) (\d+)",
    "yours": r"(?:corrected your strength to|(?:and are|You are|and you|(?:and|You) stay|You halt) at) (\d+)",
    "vp": r"(?:corrected VP to|\d VP(?: for [^,]+)?, and has|VP stay at) (\d+)",
    "shards": r"(?:corrected Shards to|\d Shards?(?: for [^,]+)?, and has|Shards stay at) (\d+)",
}
SETUPS = [
    ("Alice", "none"),
    ("Caterpillar", "bag"),
    ("White Queen", "table"),
    ("Jabberwock", "bag, die, deck"),
]


def plays(seed, meddling):
    rng, state = random.Random(seed), new_game(seed)
    against, parts = SETUPS[seed % len(SETUPS)]
    setup = {"setup_faction": "Mad Hatter", "setup_rival": against, "setup_allies": SETS[seed % len(SETS)]}
    player = random_player(rng, setup_parts=parts, **setup)
    play = advance(state)
    while play.prompt:
        yield play
        if state.phase != "setup" and rng.random() < meddling:
            with suppress(Refused):
                trial = reloaded(state)
                play, state = intervene(trial, meddle(rng, trial)), trial
                continue
        play = advance(state, player(state, play.prompt))


@pytest.mark.parametrize("seed", range(4))
def test_the_last_strength_vp_and_shards_said_are_the_states(seed):
    heard, compared = {"vp": 0, "shards": 0}, 0
    for play in plays(seed, meddling=0.3):
        for line in play.lines:
            if line.text.startswith("Battle in"):
                heard["yours"] = 0
            for name, pattern in HEARD.items():
                for number in re.findall(pattern, line.text):
                    heard[name] = int(number)
        state = play.state
        true = {"vp": state.vp, "shards": state.shards}
        if state.battle:
            true |= {"strength": state.battle.strength, "yours": state.battle.yours}
            compared += 1
        assert {name: heard[name] for name in true} == true, play.lines
    assert compared > 20


def holdings(state):
    return {
        "VP": state.vp,
        "Shard": state.shards,
        "Quest": state.quests,
        "chip": state.chips - len(state.spare),
    }


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(3, 40))]
)
def test_every_change_to_its_vp_shards_power_and_chips_is_a_line_with_its_cause(seed):
    """The receipts add up. A cause precedes a colon, follows "for", or is an Active Forge chip."""
    counted, power, receipts = None, 0, 0
    for play in plays(seed, meddling=0):
        if counted is None:
            counted = holdings(play.state) if play.state.phase != "setup" else None
            continue
        for line in play.lines:
            if line.tally:
                assert re.match(r"[^.:]+: |[^.]+ for |.+ Forge chips? from \w+ Active track", line.text), (
                    line.text
                )
                receipts += 1
            if found := re.fullmatch(r"([+-]\d+) (VP|Shard|Quest|chip)s?", line.tally):
                counted[found[2]] += int(found[1])
            elif line.tally.startswith("Power"):
                had, power = power, int(line.tally.split()[1])
                from_supply = "from the supply" in line.text or ": Put" in f": {line.text}"
                counted["chip"] += power - had if from_supply else 0
            elif re.search("Poison( chip)?: it returns", line.text):
                counted["chip"] -= 1
        assert (counted, power) == (holdings(play.state), len(play.state.forged)), play.lines
    assert receipts > 15


def test_a_result_is_a_receipt():
    game = Position(allies="A", forge=[8]).fill(forged=["forge"]).fight(3, supporters=1)
    game.draw("weak rose").draw("forge").draw("weak rose", "bust")
    assert [(line.text, line.tally) for line in game.play.lines[-6:]] == [
        ("Alice gains 4 VP for first place, and has 4.", "+4 VP"),
        ("Rose A: Alice gains 1 VP, and has 5.", "+1 VP"),
        ("Rose A: Alice gains 1 VP, and has 6.", "+1 VP"),
        ("Alice forges 1 Forge chip from her Active track.", "Power 2"),
        ("Alice adds 1 Artifact chip to her bag for every second forging.", "+1 chip"),
        ("Alice forges 1 Forge chip from the supply for ending on the Forge symbol at 8.", "Power 3"),
    ]


@pytest.mark.parametrize(
    ("rival", "you", "told"),
    [
        (6, 1, "she beats Local Resistance by only 3"),
        (6, 4, "she leads you by only 2"),
        (1, 2, "she trails Local Resistance by 2"),
        (1, 5, "she trails you by 4"),
    ],
)
def test_a_lead_names_what_it_is_over(rival, you, told):
    game = Position(tactic={"halt": ["lead >= 9"]}).fight(rival, you, drawn=1).draw("forge")
    assert game.said[0] == f"At {rival} to {you}, Alice draws on: {told}."


def test_drawing_alone_it_gives_a_reason_again_only_when_that_changes():
    game = Position(tactic={"halt": ["strength >= 4 and units <= 1"]}).fight(1, 5, drawn=1)
    lines = game.fill(bag=["faction 1"] * 9).answer("halt").play.lines
    assert [line.text[:9] for line in lines if "draws on" in line.text] == ["At 1 to 5", "At 4 to 5"]
    assert lines[3].why.startswith("At 2 to 5, Alice draws on") and len(lines[3].checks) == 2


@pytest.mark.parametrize(("allies", "chip"), [("A", "weak flamingo"), ("C", "weak card soldier")])
def test_a_chip_that_ends_the_battle_says_nothing_of_the_next(allies, chip):
    def promises(yours):
        return any("next chip" in line for line in Position(allies=allies).fight(3).draw(chip, yours).said)

    assert (promises(0), promises("bust")) == (True, False)


def test_the_battle_is_shown_large_with_faces_and_a_gist_for_each_card():
    power = [{"when": "draws artifact", "do": "gain 1 strength per forged"}]
    tactic = {"halt": ["lead >= 9"], "restrategize": ["wins battle"]}
    game = Position(rival={"forged_power": power}, tactic=tactic).fill(forged=["forge"] * 2).fight()
    track, card, rival = AUTOMATON.view(game.draw("madness").draw("artifact", 4).state).panels
    assert (track.large, [bar.value for bar in track.bars]) == (True, [5, 4])
    assert [(chip.face, chip.fresh) for chip in track.groups[0].chips] == [("M", False), ("5", True)]
    assert [(row.text[:10], row.mark) for row in card.gist] == [("Halts when", False)]
    assert [row.text for row in rival.gist] == ["Forged Power 2: Artifacts are worth 2 more."]


def test_no_answer_has_two_keys_or_two_colours_and_the_rival_goes_by_its_name():
    looks = defaultdict(set)
    for play in (play for seed in range(4) for play in plays(seed, meddling=0.05)):
        prompt = play.prompt
        if not prompt.learns and not prompt.id.startswith(("learn", "pick")):
            for option in prompt.options:
                tone = "plain" if option.tone == "muted" else option.tone
                looks[play.state.chance.seed, option.value].add((option.key, tone))
            said = [prompt.text, prompt.note, *(line.text for line in play.lines)]
            if play.state.phase != "setup":
                assert not [text for text in said if re.search(r"[Tt]he Rival(?! cards?)\b", text)]
    assert len(looks) > 200
    assert {answer: found for answer, found in looks.items() if len(found) > 1} == {}


def test_a_chip_and_its_bonuses_are_one_line():
    power = [{"when": "draws artifact", "do": "gain 1 strength per forged"}]
    tactic = {"ongoing": [{"when": "draws chip", "do": "lose 1 strength"}]}
    game = Position(rival={"forged_power": power}, tactic=tactic).fill(forged=["forge"] * 2).fight(8)
    line = "Alice draws an Artifact: 3, and 2 for Forged Power, less 1 for Plain. She is at 12."
    assert game.draw("artifact").said[0] == line


def test_choosing_from_two_chips_is_said_once():
    tactic = {"ongoing": [{"when": "is about to draw", "do": "choose its next chip from 2"}]}
    game = Position(tactic=tactic).fight().fill(bag=["madness", "artifact"]).answer(0)
    assert game.said[0] == "Alice draws 2 chips for Plain, and keeps an Artifact: 3. She is at 3."


def test_a_decision_gives_the_one_reason_that_settled_it_and_why_has_each_clause():
    tactic = {"halt": ["lead >= 2 and units <= 3", "strength >= 20 and draws >= 9"]}
    line = Position(tactic=tactic).fight(10, 7, drawn=1, supporters=4).answer("draw").play.lines[0]
    assert line.text == "At 10 to 7, Alice draws on: she leads you by 3, but still has 4 units."
    assert [check.met for check in line.checks] == [True, False, False, False]
    game = Position(tactic=tactic).fight(10, 7, drawn=1, supporters=3).answer("draw")
    assert game.said == ["Alice halts at 10: she leads you by 3 and has 3 units."]
    assert game.battle.checks == [[True, True], [False, False]]


def test_a_leader_space_that_adds_nothing_is_not_told_as_a_gain():
    game = Position(rival={"leader": [1, 1, 2]}).effect("gain 1 leader strength")
    assert game.said == ["Effect: Alice's Leader moves to space 2 of the track, and is no stronger yet."]
    assert game.effect("gain 1 leader strength").said == ["Effect: Alice's Leader goes from strength 1 to 2."]


def test_a_question_says_whose_chip_it_is_about_and_no_digit_names_the_rivals():
    game = Position(parts="bag").fight().answer("draw")
    assert game.play.prompt.whose == "rival"
    assert not [option for option in game.play.prompt.options if option.key.isdigit()]
    assert game.answer("artifact").play.prompt.whose == "you"


def label(lines, words):
    (line,) = (line for line in lines if words in line.text)
    return reason("wonderland", line).source


def test_nothing_that_the_rulebook_lacks_is_labelled_printed():
    assert label(Position().checklist_lines, "11 chairs") == "reported"
    game = Position().turn_up().set(cards_taken=5, your_cards_taken=5).answer(0)
    assert label(game.play.lines, "space 3") == "reported"
    rival = {"abilities": [{"when": "battle starts", "do": "make an opening draw"}]}
    for chip in ("Artifact", "Madness"):
        game = Position(rival=rival).war().next_chip(chip.lower()).answer(0)
        assert label(game.play.lines, chip) == "house"


def test_a_cards_label_leaves_that_of_a_ruling_inside_it():
    game = Position(rival={"upgrade": ["gain 1 quest"]}).effect("gain an upgrade")
    assert label(game.play.lines, "Quest") == "printed"
    assert "house card" in game.play.lines[0].why


def test_setup_starts_with_the_base_game_and_what_stays_in_the_box():
    assert "base game" in advance(new_game()).prompt.note
    assert "the Tactics cards" in Position().checklist[0]
    assert "Tactics" not in Position(parts="deck").checklist[0]
