import compileall
import gc
import random
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import rival
from rival.games import registry
from tests.engine.strict import steps_ask_before_they_act  # noqa: F401

settings.register_profile(
    "rival", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("rival")
gc.set_threshold(50_000)  # Each full collection walks all that thousands of tests have loaded.


def pytest_configure(config):
    """Where Python is told to keep no bytecode, each process that a test starts would compile the app."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(Path(rival.__file__).parent, quiet=2)


@pytest.fixture(autouse=True)
def rival_home(tmp_path, monkeypatch):
    """No test touches the player's own games or cards."""
    home = tmp_path / "home"
    monkeypatch.setenv("RIVAL_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell the difference. Tests that start a real process still wait."""
    monkeypatch.setattr("rival.storage.saves.database.SYNCHRONOUS", "OFF")
    monkeypatch.setattr("os.fsync", lambda handle: None)


@pytest.fixture(autouse=True)
def the_same_chance_every_time(monkeypatch):
    """A game begun in the app picks its own seed."""
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)


@pytest.fixture
def toy(monkeypatch):
    """Registers a third game, "toy", and returns its automaton."""
    monkeypatch.setitem(registry.GAMES, "toy", registry.Listing("Pebble Duel", "tests.toy"))
    return registry.load("toy")
