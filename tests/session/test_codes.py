import json
import random

import pytest

from rival.engine.cards.entries import SettingValue
from rival.engine.errors import Refused
from rival.games.wonderland.cards.models import TacticsCard, Wonderlandian
from rival.session import Session, codes, library
from rival.session.report import report
from rival.session.timeline import Timeline
from tests.cli.running import json_lines, rival
from tests.saves.make import HERE
from tests.session.playing import GAMES, play, play_on

CHALLENGE = 'game = "wendake"\n[[challenge]]\nname = "Long winter"\nreveals = [1, 2]\ntarget = 40\n'


def set_up(game, seed, chance, entries=()):
    session = Session.new(game, seed, entries)
    while session.head.summary.chapter == "Setup":
        play_on(session, chance, 1)
    return session


def draws(session):
    return [draw for step in Timeline(session).line for draw in step.draws]


@pytest.fixture
def go_to_a_friend(tmp_path, monkeypatch):
    return lambda: monkeypatch.setenv("RIVAL_HOME", str(tmp_path / "friend"))


@pytest.mark.parametrize("seed", [0, -5, 2**32 - 1, 2**64 - 1])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_the_same_code_gives_the_same_draws(game, seed, go_to_a_friend):
    ours = set_up(game, seed, random.Random(seed))
    code, start = codes.code_of(ours), ours.step
    play_on(ours, random.Random(1), 25)
    answers, drawn = [step.answer for step in Timeline(ours).line[start + 1 :]], draws(ours)
    go_to_a_friend()
    theirs = codes.start(code.lower().replace("-", " ").replace("0", "o"))
    assert theirs.notices == []
    for step in Timeline(ours).line[theirs.step + 1 : start + 1]:
        theirs.answer(step.answer)
    assert draws(play(theirs, *answers)) == drawn
    assert theirs.facts() == ours.facts()


def test_a_code_carries_the_senders_house_rulings_in_place_of_the_friends(go_to_a_friend, tmp_path):
    code = codes.code_of(
        set_up("wonderland", 1, random.Random(1), [SettingValue(name="handicap", value="-10")])
    )
    go_to_a_friend()
    (tmp_path / "own.toml").write_text(
        'game = "wonderland"\n[[setting]]\nname = "shard tie"\nvalue = "neither"'
    )
    assert rival("import", tmp_path / "own.toml").status == 0
    game = codes.start(code)
    values = {setting.name: game.state.cards.setting(setting) for setting in game.automaton.settings}
    assert (values["handicap"], values["shard tie"]) == ("-10", "both")


def test_a_code_says_which_cards_it_needs_and_starts_once_they_are_imported(go_to_a_friend, tmp_path):
    (pack := tmp_path / "winter.toml").write_text(CHALLENGE)
    assert rival("import", pack).status == 0
    ours = play(Session.new("wendake", 1), "Long winter")
    while ours.head.summary.chapter == "Setup":
        ours.answer("")
    code = codes.code_of(ours)
    go_to_a_friend()
    with pytest.raises(Refused, match=r"needs cards that you lack.*[Cc]hallenges"):
        codes.start(code)
    assert library.list_games() == []
    rival("import", pack)
    theirs = codes.start(code)
    assert (theirs.head.summary.difficulty, theirs.notices) == ("Long winter", [])
    pack.write_text(CHALLENGE.replace("40", "41"))
    rival("import", pack)
    assert 'The game will differ: the sender had other lines for "Long winter".' in codes.start(code).notices


def test_a_friends_own_version_of_a_built_in_card_stays_out_of_the_challenge(go_to_a_friend, tmp_path):
    ours = play(Session.new("wendake", 1), "standard")
    while ours.head.summary.chapter == "Setup":
        ours.answer("")
    code = codes.code_of(ours)
    go_to_a_friend()
    (pack := tmp_path / "own.toml").write_text(CHALLENGE.replace("Long winter", "Standard"))
    rival("import", pack)
    theirs = codes.start(code)
    assert (theirs.facts(), theirs.notices) == (ours.facts(), [])


@pytest.mark.sweep
def test_a_game_that_learned_its_tactics_as_it_went_gives_a_code_that_its_sender_can_start(go_to_a_friend):
    for seed in (1, 2):  # The second begins with the cards that the first has learned.
        game = play(Session.new("wonderland", seed), "Cheshire Cat", "Alice", "A", "deck")
        known, chance = len(game.state.cards.all(TacticsCard, own=True)), random.Random(seed)
        while len(game.state.cards.all(TacticsCard, own=True)) < known + 3:
            game.answer("new") if game.prompt.accepts("new") else play_on(game, chance, 1)
        code = codes.code_of(game)
        assert not any(
            "other lines" in notice or "not entered" in notice for notice in codes.start(code).notices
        )
    go_to_a_friend()
    with pytest.raises(Refused, match="its sender's Tactics cards"):
        codes.start(code)


RELEASED = [json.loads(line) for line in (HERE / "backups" / "codes.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("made", RELEASED, ids=lambda made: f"{made['game']} {made['seed']}")
@pytest.mark.sweep
def test_a_code_from_784b203_sets_the_same_game_up_and_says_that_the_rules_have_changed(made):
    if made["pack"]:
        rival("import", HERE / "packs" / f"{made['game']}.toml")
    game = codes.start(made["code"])
    given = [[step.prompt, step.answer] for step in Timeline(game).line]
    # The app's own roll for the first battle is no longer put as a question.
    chosen = [each for each in made["answers"] if each[0] != "setup.first" or game.state.by_hand("die")]
    assert [each for each in given if each in chosen] == chosen
    assert (game.state.chance.seed, game.head.summary.opponent) == (made["seed"], made["opponent"])
    assert codes.OTHER_RULES in game.notices


def test_a_finished_games_report_gives_a_short_code_that_the_command_takes():
    game = play_on(Session.new("wonderland", 2**31), random.Random(1), by_default=0.9)
    code = codes.code_of(game)
    assert code in report(game) and len(code) < 60 + 8 * len(game.state.cards.all(Wonderlandian, own=True))
    assert json_lines("new", "--code", code)[0]["game"] == "2"
    assert "is for Wonderland's War" in rival("new", "wendake", "--code", code, "--json").err


def test_a_slip_in_any_letter_is_refused_and_stores_nothing():
    code = codes.code_of(set_up("wendake", 7, random.Random(1))).replace("-", "")
    slips = [
        code[:place] + ("G" if letter < "G" else "0") + code[place + 1 :] for place, letter in enumerate(code)
    ]
    for wrong in (*slips, code[:-2], "", "雪", "x" * 5000):
        with pytest.raises(Refused, match="is not a code"):
            codes.start(wrong)
    assert len(library.list_games()) == 1
