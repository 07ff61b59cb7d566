import pytest


@pytest.fixture
def use(tmp_path, monkeypatch):
    """Go to another device. A test starts on the one called "home"."""
    return lambda name: monkeypatch.setenv("RIVAL_HOME", str(tmp_path / name))
