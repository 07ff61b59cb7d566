"""Every save that an earlier Rival could have left still opens and plays to its end."""

import random
import shutil

import pytest

from rival.games import registry
from rival.session import Session
from rival.session.timeline import Timeline
from tests.saves.make import HERE, covered, fixture, opened
from tests.saves.stops import wanted
from tests.session.playing import GAMES, finish, imported, play_on


def fixtures(ending):
    return pytest.mark.parametrize(
        "path", sorted(HERE.glob(f"format-*/*-{ending}")), ids=lambda path: path.stem
    )


def ends(session, chance, saved_steps):
    play_on(session, chance, saved_steps)
    assert session.notices == []
    return finish(session.automaton, session.state.model_copy(deep=True), chance).result


@pytest.mark.parametrize("game", GAMES)
def test_the_fixtures_stop_at_every_question_and_with_every_step_waiting(game):
    automaton = registry.load(game)
    assert all(fixture(automaton, ending).exists() for ending in ("played.sqlite", "export.json"))
    missing = wanted(automaton) - covered(opened(fixture(automaton, "stops.sqlite")))
    listed = fixture(automaton, "unreached.txt")
    unreached = listed.read_text().splitlines() if listed.exists() else []
    assert sorted(missing) == unreached, "Run `python -m tests.saves.make`."


@fixtures("stops.sqlite")
@pytest.mark.sweep
def test_each_stop_plays_to_its_end(path, rival_home):
    session, chance = opened(path), random.Random(1)
    with session.reading() as save:
        stops = save.children(1)
    assert len(stops) > 10
    for stop in stops:
        shutil.rmtree(rival_home / "collection", ignore_errors=True)  # Each stop is another player's game.
        session.go_to(stop.id)
        assert session.automaton.view(session.state).heading
        assert ends(session, chance, 1), f"stop {stop.id}"


@fixtures("played.sqlite")
def test_a_game_left_midway_redoes_rewinds_and_plays_to_its_end(path):
    session = opened(path)
    assert session.head.anchor and session.said[0].text.startswith(("Back to step", "Undone"))
    session.redo()
    last = session.position.step.id
    for target in (Timeline(session).forks()[0].end.id, 1, last):
        session.go_to(target)
    assert ends(session, random.Random(1), 5)


@fixtures("export.json")
def test_an_old_export_imports_and_plays_to_its_end(path):
    assert ends(Session.open(imported(path)), random.Random(1), 5)
