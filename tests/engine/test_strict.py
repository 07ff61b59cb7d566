import pytest

from rival.engine.errors import RuleError
from rival.engine.play import advance
from tests import toy


def test_in_every_test_a_step_that_changes_the_state_before_it_asks_fails(monkeypatch):
    def run(self, play):
        play.state.vp += 1
        play.ask(toy.Confirm("turn.ready", "Ready?"))

    monkeypatch.setattr(toy.Reply, "run", run)
    with pytest.raises(RuleError, match=r"reply changes the state before it asks turn\.ready"):
        for _ in range(2):
            advance(toy.Toy(agenda=[toy.Reply()]))
