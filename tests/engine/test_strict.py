import pytest

from rival.engine.errors import RuleError
from rival.engine.play import advance
from tests import toy

CHANGES = {
    "a number": lambda step, state: setattr(state, "vp", 7),
    "the agenda": lambda step, state: state.agenda.append(toy.Reply()),
    "itself": lambda step, state: setattr(step, "cause", ("Twig",)),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_in_every_test_a_step_that_changes_the_state_before_it_asks_fails(change, monkeypatch):
    def run(self, play):
        change(self, play.state)
        play.ask(toy.Confirm("turn.ready", "Ready?"))

    monkeypatch.setattr(toy.Reply, "run", run)
    with pytest.raises(RuleError, match=r"reply changes the state before it asks turn\.ready"):
        advance(toy.Toy(agenda=[toy.Reply()]))
