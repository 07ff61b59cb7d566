import pytest

from tests.session.playing import SETUP, duel


@pytest.fixture
def game(toy):
    """The toy game at its first turn, having just said "Put five pebbles in the bag"."""
    return duel(*SETUP)
