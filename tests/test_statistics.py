"""The record: its sums, the next opponent to try, `rival stats` and the screen."""

import re

import pytest

from rival.engine.automaton import Summary
from rival.engine.panels import Chart
from rival.session import Session
from rival.statistics import Record
from rival.storage.saves import catalog
from rival.storage.saves.database import writing
from rival.ui.pages.record import RecordPage
from tests.cli.running import rival
from tests.ui.pages.user import User

LEVELS = {"Caterpillar": "Beginner", "Alice": "Standard", "Cheshire Cat": "Standard", "Red Queen": "Expert"}


def game(opponent, score=80, its=70, side="Mad Hatter"):
    result = "won" if score > its else "lost" if score < its else "tied"
    return Summary(opponent, "Final score", "", side, LEVELS[opponent], result, score, its)


def record(*games):
    return Record("Wonderland's War", games, list(LEVELS.items()), has_handicap=True)


def save(name, summary):
    id = Session.new(name, 1).id
    with writing(catalog.find(id)) as file:
        file.set_head(file.head()._replace(summary=summary))
    return id


@pytest.fixture
def played():
    save("wendake", Summary("Solo challenge", "Final score", "", "", "Gentle", "won", 41, 30))
    for summary in (game("Caterpillar", 90), game("Alice", 60), game("Alice", 71, 80, "Jabberwock")):
        save("wonderland", summary)
    Session.new("wonderland", 1)


def test_plays_wins_and_scores_are_summed_three_ways():
    found = record(game("Alice", 60), game("Caterpillar", 90), game("Alice", 76, 76, "Jabberwock"))
    assert found.overview == "3 plays: 1 won, 1 lost, 1 tied. Mean score 75 to 72."
    assert found.tables == {
        "By Rival": [("Caterpillar", "1", "1", "90", "90"), ("Alice", "2", "0", "68", "76")],
        "By difficulty": [("Beginner", "1", "1", "90", "90"), ("Standard", "2", "0", "68", "76")],
        "By your faction": [("Jabberwock", "1", "0", "76", "76"), ("Mad Hatter", "2", "1", "75", "90")],
    }


@pytest.mark.parametrize(
    ("won", "lost", "suggested"),
    [
        ([], [], "Caterpillar"),
        ([], ["Red Queen"], "Caterpillar"),
        (["Caterpillar"], [], "Alice"),
        (["Cheshire Cat"], [], "Alice"),
        (["Alice", "Cheshire Cat"], [], "Red Queen"),
        (["Red Queen"], [], "Cheshire Cat"),
        (list(LEVELS), ["Alice"], "Alice"),
    ],
)
def test_the_next_to_try(won, lost, suggested):
    name, _ = record(*map(game, won), *(game(name, 1) for name in lost)).next_to_try
    assert name == f"{suggested} ({LEVELS[suggested]})"


def test_a_handicap_is_suggested_after_three_tries():
    assert "handicap" not in record(*[game("Caterpillar", 1)] * 2).next_to_try[1]
    assert "handicap" in record(*[game("Caterpillar", 1)] * 3).next_to_try[1]


def test_stats_with_no_games_suggests_where_to_start():
    out = rival("stats").out
    assert out.count("No finished game yet.") == 2 and "Caterpillar" in out and "Open Water" in out


def test_stats_gives_both_games(played):
    wonderland, _, wendake = rival("stats").out.partition("Wendake")
    assert "3 plays: 1 won, 2 lost. Mean score 74 to 73. 1 not finished." in wonderland
    assert re.search(r"Alice +2 +0 +66 +71", wonderland) and "Next to try: Alice" in wonderland
    assert re.findall(r"(\d+) (won|lost) +█", wonderland) == [("90", "won"), ("60", "lost"), ("71", "lost")]
    assert re.search(r"Gentle +1 +1 +41 +41", wendake) and "Next to try: " in wendake
    assert "By Rival" not in wendake and "faction" not in wendake


def test_deleted_and_unreadable_games_are_not_counted():
    catalog.delete(save("wonderland", game("Alice")))
    catalog.find(save("wonderland", game("Alice"))).write_bytes(b"rubbish" * 999)
    out = rival("stats").out
    assert out.count("No finished game yet.") == 2 and "Not counted: 1 saved game" in out


def test_the_page_shows_one_game_and_turns_to_the_other(played):
    user = User()
    user.shell.open(page := RecordPage(user.shell))
    for words in ("Next to try: Alice (Standard).", "Alice 2 0 66 71", "Jabberwock 1 0 71 71"):
        assert words in user.text
    (chart,) = (block for block in page.sheet().blocks if isinstance(block, Chart))
    assert [label for label, _, _ in chart.columns] == ["90W", "60L", "71L"]
    assert "Gentle 1 1 41 41" in user.press("tab").text and "Alice" not in user.text
    assert "Alice 2 0 66 71" in user.tap("Wonderland").text
