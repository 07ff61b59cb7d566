import random

import pytest

from rival.engine.cards.entries import SettingValue
from rival.engine.errors import Refused
from rival.session import Session, codes, library
from rival.session.report import report
from rival.session.timeline import Timeline
from tests.cli.running import json_lines, rival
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
def test_the_same_code_gives_the_same_draws(game, seed, go_to_a_friend):
    ours = set_up(game, seed, random.Random(seed))
    code, start = codes.code_of(ours), ours.step
    play_on(ours, random.Random(1), 25)
    answers, drawn = [step.answer for step in Timeline(ours).line[start + 1 :]], draws(ours)
    go_to_a_friend()
    theirs = codes.start(code.lower().replace("-", " ").replace("0", "o"))
    if theirs.head.summary.chapter == "Setup":
        theirs.answer("")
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
    assert codes.start(code).head.summary.difficulty == "Long winter"


def test_a_finished_games_report_gives_a_short_code_that_the_command_takes():
    game = play_on(Session.new("wonderland", 2**31), random.Random(1), by_default=0.9)
    code = codes.code_of(game)
    assert code in report(game) and len(code) < 50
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
