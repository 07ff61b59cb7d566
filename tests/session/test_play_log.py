import csv
import io
import json
import random
from urllib.parse import parse_qs, urlsplit

import pytest

from rival.engine.errors import Refused
from rival.session import Session, library, transfer
from rival.session.play_log import bgstats_link, plays_csv
from tests.cli.running import rival
from tests.saves.make import HERE, opened
from tests.session.playing import duel, imported, play, play_on

pytestmark = pytest.mark.usefixtures("toy")
NOON = 1_798_200_000
"""2026-12-25 12:00:00 UTC."""


@pytest.fixture
def clock(monkeypatch):
    now = [NOON]
    monkeypatch.setattr("time.time", lambda: now[0])
    return now


def finished():
    return play_on(duel("", "", "1"), random.Random(1))


def logged(link):
    parts = urlsplit(link)
    assert parts[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    return json.loads(parse_qs(parts.query)["data"][0])


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_time_played_leaves_out_long_pauses_and_stops_at_the_end(clock):
    game = duel()
    for minutes, answer in ((2, ""), (16, ""), (15, "1")):
        clock[0] += 60 * minutes
        play(game, answer)
    play_on(game, random.Random(1))
    clock[0] += 300
    game.undo()
    assert library.saved_game(game.id).duration == "17 min"


@pytest.mark.parametrize(("game", "bgg_id"), [("wonderland", 227935), ("wendake", 229265)])
def test_the_link_has_every_field_that_bg_stats_needs(game, bgg_id, clock):
    session = Session.new(game, 1)
    clock[0] += 600
    summary = play_on(session, random.Random(1), by_default=0.8).head.summary
    found = logged(rival("export", session.id, "--bgstats").out.strip())
    assert (found["sourceName"], found["playDate"], found["durationMin"]) == (
        "Rival",
        "2026-12-25 12:00:00",
        10,
    )
    assert found["game"] == {
        "name": session.automaton.title,
        "sourceGameId": game,
        "bggId": bgg_id,
        "highestWins": True,
        "noPoints": False,
    }
    you, other = found["players"]
    assert set(you) == set(other) == {"name", "sourcePlayerId", "role", "score", "winner", "startPlayer"}
    assert (you["score"], other["score"]) == (summary.score, summary.opponent_score)
    assert you["winner"] is (you["score"] > other["score"]) is not other["winner"]
    assert (you["startPlayer"], other["startPlayer"]) == (True, False)


def test_a_play_keeps_its_id_on_another_device_and_shares_it_with_no_other(tmp_path, monkeypatch):
    first, second = finished(), finished()
    ids = [logged(bgstats_link(game.id))["sourcePlayId"] for game in (first, second)]
    transfer.write_out(tmp_path / "game.json", transfer.exported(second))
    monkeypatch.setenv("RIVAL_HOME", str(tmp_path / "phone"))
    assert ids[0] != ids[1] == logged(bgstats_link(imported(tmp_path / "game.json")))["sourcePlayId"]


def test_an_unfinished_game_is_no_play():
    game = duel("Magpie")
    assert rows(plays_csv()) == []
    with pytest.raises(Refused, match="not finished"):
        bgstats_link(game.id)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_name_or_a_note_like_a_formula_stays_text(name):
    game = finished()
    library.rename(game.id, name)
    library.set_note(game.id, f'{name}, "quoted"')
    (row,) = rows(rival("stats", "--csv").out)
    assert (row["name"], row["note"]) == (f"'{name}", f"""'{name}, "quoted\"""")
    assert (row["score"], row["opponent_score"]) == (str(game.state.yours), str(game.state.vp))


def test_an_export_to_a_csv_file_is_the_plays_row_and_never_replaces_a_longer_log(tmp_path):
    finished(), finished()
    path = tmp_path / "plays.csv"
    assert "row of the play log" in rival("export", 2, path).out
    assert [row["id"] for row in rows(path.read_text("utf-8-sig"))] == ["2"]
    assert rival("stats", "--csv", path).status == 0
    assert "would be lost" in rival("export", 1, path).err
    assert [row["id"] for row in rows(path.read_text("utf-8-sig"))] == ["1", "2"]


def test_a_game_of_format_1_is_in_the_log_with_no_time():
    game = play_on(opened(HERE / "format-1" / "wendake-1-played.sqlite"), random.Random(1), by_default=0.8)
    assert [(row["game"], row["minutes"]) for row in rows(plays_csv())] == [("Wendake: New Allies", "")]
    assert "durationMin" not in logged(bgstats_link(game.id))
    assert "Time played" not in rival("export", game.id, "--report").out
