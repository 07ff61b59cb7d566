"""What the player hears, over whole seeded games with effects and corrections thrown in."""

import random
import re
from collections import defaultdict
from contextlib import suppress

import pytest

from rival.engine.errors import Refused
from rival.engine.play import advance, intervene
from rival.storage.rulings import reason
from tests.games.wonderland.players import new_game, random_player
from tests.games.wonderland.positions import Position
from tests.games.wonderland.test_whole_games import meddle, reloaded

HEARD = {
    "strength": r"(?:^Strength is now|(?:, and is|[Ss]he is|He is|It is|is now|starts|stays|halts) at) (\d+)",
    "yours": r"(?:^Your strength is now|(?:and are|You are|and you|and stay|You halt) at) (\d+)",
    "vp": r"(?:^VP is now|VP, and has|VP stay at) (\d+)",
    "shards": r"(?:^Shards is now|Shards?, and has|Shards stay at) (\d+)",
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
    player = random_player(rng, setup_faction="Mad Hatter", setup_rival=against, setup_parts=parts)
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
    assert game.next_chip("artifact").answer("draw").said == [
        "Alice draws an Artifact: 3, and 2 for Forged Power, less 1 for Plain. She is at 12."
    ]


def test_choosing_from_two_chips_is_said_once():
    tactic = {"ongoing": [{"when": "is about to draw", "do": "choose its next chip from 2"}]}
    game = Position(tactic=tactic).fight().fill(bag=["madness", "artifact"]).answer("draw")
    assert game.said == ["Alice draws 2 chips for Plain, and keeps an Artifact: 3. She is at 3."]


def test_a_decision_gives_the_one_reason_that_settled_it_and_why_has_each_clause():
    tactic = {"halt": ["lead >= 2 and units <= 3", "strength >= 20 and draws >= 9"]}
    line = Position(tactic=tactic).fight(10, 7, drawn=1, supporters=4).answer("draw").play.lines[0]
    assert line.text == "Alice draws on: she leads by 3, but still has 4 units."
    assert [check.met for check in line.checks] == [True, False, False, False]
    game = Position(tactic=tactic).fight(10, 7, drawn=1, supporters=3).answer("draw")
    assert game.said == ["Alice halts at 10: she leads by 3 and has 3 units."]
    assert game.battle.checks == [[True, True], [False, False]]


def test_a_leader_space_that_adds_nothing_is_not_told_as_a_gain():
    game = Position(rival={"leader": [1, 1, 2]}).effect("gain 1 leader strength")
    assert game.said == ["Alice's Leader moves to space 2 of the track, and is no stronger yet."]
    assert game.effect("gain 1 leader strength").said == ["Alice's Leader goes from strength 1 to 2."]


def test_a_question_says_whose_chip_it_is_about_and_no_digit_names_the_rivals():
    game = Position(parts="bag").fight().answer("draw")
    assert game.play.prompt.whose == "rival"
    assert not [option for option in game.play.prompt.options if option.key.isdigit()]
    assert game.play.prompt.parse("1") == "faction 1"
    assert game.answer("artifact").play.prompt.whose == "you"


def label(lines, words):
    (line,) = (line for line in lines if words in line.text)
    return reason("wonderland", line).source


def test_nothing_that_the_rulebook_lacks_is_labelled_printed():
    assert label(Position().checklist_lines, "11 chairs") == "reported"
    game = Position().turn_up().set(cards_taken=5, your_cards_taken=5).answer("done", 0)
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
    first, second, *_ = Position().checklist
    assert "base game" in first
    assert "the Tactics cards" in second
    assert "Tactics" not in Position(parts="deck").checklist[1]
