import pytest

from tests.session.kills import kill
from tests.session.playing import GAMES


@pytest.mark.sweep
def test_a_process_killed_at_a_random_moment_loses_no_step_that_it_showed():
    assert kill(4, GAMES).total() == 4
