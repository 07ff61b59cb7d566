import gzip
import json
import random

import pytest

from rival.engine.errors import Refused, RivalError
from rival.session import Session, transfer
from rival.session.report import report
from rival.session.timeline import Timeline
from rival.storage.saves import catalog, export
from tests.session.playing import FIRST_TURN, SETUP, duel, imported, play, play_on

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture
def file(toy, tmp_path):
    """An export with a learned card, a line that was left, and a step to redo."""
    game = duel(*SETUP, *FIRST_TURN)
    game.jump(3)
    play(game, "right", "", "", "4").undo()
    catalog.rename(game.id, "Café 雪")
    path = tmp_path / "game.json"
    transfer.write_out(path, transfer.exported(game))
    return path


def test_an_export_holds_the_history_and_cards_and_plays_on_elsewhere(file, tmp_path, monkeypatch):
    original = Session.open()
    monkeypatch.setenv("RIVAL_HOME", str(tmp_path / "elsewhere"))
    game = Session.open(imported(file))
    assert transfer.exported(game) == file.read_text()
    assert (game.head.name, game.said, game.state) == ("Café 雪", original.said, original.state)
    assert (game.can_redo, len(Timeline(game).forks())) == (True, 1)
    assert play_on(game, random.Random(1)).prompt is None


def test_importing_a_game_that_is_here_changes_nothing(file):
    before = catalog.find("1").read_bytes()
    assert [imported(file), imported(file)] == ["1", "1"]
    assert catalog.find("1").read_bytes() == before
    assert len(catalog.list_games()) == 1


def test_two_games_with_one_seed_and_the_same_answers_are_two_plays(toy, tmp_path, monkeypatch):
    texts = [transfer.exported(duel(*SETUP)) for _ in range(2)]
    monkeypatch.setenv("RIVAL_HOME", str(tmp_path / "elsewhere"))
    for text in texts:
        transfer.write_out(tmp_path / "game.json", text, force=True)
        imported(tmp_path / "game.json")
    assert len(catalog.list_games()) == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_is_the_same_game(file, encoding):
    text = file.read_text()
    pretty = json.dumps(json.loads(text), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    file.write_bytes(pretty.encode(encoding))
    assert transfer.exported(Session.open(imported(file))) == text


def test_an_export_whose_keys_were_sorted_is_no_second_play_or_line(file):
    before = Timeline(Session.open()).steps
    file.write_text(json.dumps(json.loads(file.read_text()), sort_keys=True).replace('"vp": 3', '"vp": 3.0'))
    assert (imported(file), Timeline(Session.open()).steps) == ("1", before)


def changed(*path):
    *keys, last, value = path

    def change(data):
        for key in keys:
            data = data[key]
        data[last] = value

    return change


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (changed("format", "chess"), "not a game exported by Rival"),
        (changed("version", 99), "newer version"),
        (changed("steps", 2, "version", 2), "newer version"),
        (changed("game", "chess"), 'a game of "chess"'),
        (changed("cursor", 99), "The step at which it stands is missing"),
        (changed("name", "\x1b[2J"), "control character"),
        (changed("name", "x" * 5001), "longer than 5,000"),
        (changed("ancestry", "stand", {"a": [[], 1]}), '"ancestry.stand.a.1" is wrong'),
        (changed("played", float("nan")), '"played" is wrong'),
        (changed("surprise", 1), '"surprise" is wrong'),
        (changed("steps", []), "The step at which it stands is missing"),
        (changed("steps", 2, "parent", 3), "history is broken"),
        (changed("steps", 2, "next", 1), "history is broken at step 2"),
        (changed("steps", 2, "cards", "none"), "cards of step 2 are missing"),
        (changed("steps", 2, "question", "x" * 5001), "longer than 5,000"),
        (changed("steps", 4, "state", "vp", 10**7), "beyond 1,000,000"),
        (changed("steps", 4, "state", "bag", []), "Step 4 is not a possible position. A pebble is missing"),
        (changed("steps", 4, "state", "agenda", [{"step": "cheat"}]), "not a known step"),
        (changed("steps", 4, "state", "agenda", [{"step": "score"}]), "score lacks its colour"),
        (changed("steps", 4, "state", "agenda", [{"step": "draw", "n": 2}]), 'draw has no field "n"'),
        (changed("steps", 4, "state", "agenda", [{"step": "score", "colour": 2}]), "Step 4 is not a poss"),
        (changed("steps", 3, "state", "sides", []), "The rules cannot play it"),
        (changed("said", json.loads("[" * 40 + "]" * 40)), "nested more than 32"),
        (lambda data: list(data["cards"].values())[-1][0].update(worth=99), 'bad value for "worth"'),
    ],
)
def test_a_faulty_export_is_refused_before_anything_is_stored(file, change, reason, rival_home):
    data = json.loads(file.read_text())
    change(data)
    file.write_text(json.dumps(data))
    with pytest.raises(RivalError, match=reason):
        imported(file)
    assert [path.name for path in (rival_home / "games").iterdir()] == ["1.sqlite"]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data[:-40], "cut short"),
        (lambda data: b"", "is not a backup, an exported game or a pack"),
        (lambda data: b'{"a":' + b"[" * 100_000, "nested"),
        (lambda data: b'{"a": "\xff\xfa"}', "not UTF-8"),
        (gzip.compress, "is not a backup, an exported game or a pack"),
        (lambda data: catalog.find("1").read_bytes(), "is a save, not an export"),
    ],
)
def test_a_file_that_is_no_export_says_what_it_is(file, spoil, reason):
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(Refused, match=reason):
        imported(file)


@pytest.mark.parametrize(
    "limit", ["MOST_BYTES", "MOST_STEPS", "MOST_STEP_BYTES", "MOST_CARD_BYTES", "MOST_VALUES"]
)
def test_each_size_limit_is_enforced(file, limit, monkeypatch, use):
    use("elsewhere")
    monkeypatch.setattr(export, limit, 5)
    with pytest.raises(Refused, match=r"(larger|more) than"):
        imported(file)


@pytest.mark.parametrize("write", [report, transfer.exported])
def test_an_export_or_a_report_replaces_only_one_of_its_own_game_that_holds_no_more(write, tmp_path):
    game, file = duel(*SETUP, *FIRST_TURN), tmp_path / "out"
    earlier = write(game)
    transfer.write_out(file, earlier)
    transfer.write_out(file, later := write(play(game, "2", "", "", "right")))
    other_kind = report if write is transfer.exported else transfer.exported
    for less in (earlier, other_kind(game), write(duel(*SETUP)), "anything else"):
        with pytest.raises(Refused, match="would be lost"):
            transfer.write_out(file, less)
    assert file.read_text() == later
    transfer.write_out(file, "forced", force=True)
    with pytest.raises(Refused, match="would be lost"):
        transfer.write_out(file, later)
    assert file.read_text() == "forced"


def test_an_export_that_an_import_would_refuse_is_not_written(monkeypatch):
    monkeypatch.setattr(export, "MOST_STEPS", 3)
    with pytest.raises(Refused, match="more than 3 steps"):
        transfer.exported(duel(*SETUP))


def test_the_report_tells_the_present_line_by_round_and_turn(file):
    text = report(Session.open())
    assert text.startswith("# Café 雪\n\n- **Game:** Pebble Duel\n- **Opponent:** Crow\n")
    assert "- **Result:** Not finished" in text
    assert "## Setup\n\n- What is the opponent called? Crow\n" in text
    assert (
        "## Round 1\n\n**Turn 1.** Put twig on the right bank.† Crow draws a red pebble. It gains 3 VP.\n\n"
        "**VP** 3 · **You** 0\n\n## Where it stands\n\n| Score | |\n|---|---|\n| Crow | 3 |\n| You | 0 |\n"
    ) in text
    assert "left bank." not in text


def test_a_players_words_are_not_markup_in_the_report():
    text = report(duel("<b>[x](y)*", "", ""))
    assert r"\<b\>\[x\](y)\*" in text
    assert "<b>" not in text
