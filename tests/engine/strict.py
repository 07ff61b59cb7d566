"""A step runs again after each answer, so whatever it changed before asking would be done twice."""

import pytest

from rival.engine.asking import Waiting
from rival.engine.errors import RuleError
from rival.engine.play import Play

_TAKE = Play.take


def _snapshot(state, step):
    pieces = state.model_dump_json(exclude={"agenda"})
    return pieces, list(state.agenda), state.cards, repr(vars(step) | {"answers": None})


def strictly(play, step):
    if play.unheard:  # The odds run the same steps, by the hundred thousand.
        return _TAKE(play, step)
    before = _snapshot(play.state, step)
    try:
        return _TAKE(play, step)
    except Waiting as waiting:
        if _snapshot(play.state, step) != before:
            raise RuleError(f"{step.tag} changes the state before it asks {waiting.prompt.id}") from None
        raise


@pytest.fixture(autouse=True)
def steps_ask_before_they_act(monkeypatch):
    monkeypatch.setattr(Play, "take", strictly)
