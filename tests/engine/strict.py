"""A step runs again after each answer, so whatever it changed before asking would be done twice."""

import pytest

from rival.engine.asking import Waiting
from rival.engine.errors import RuleError
from rival.engine.play import Play

_TAKE = Play.take
_ASKING = set()
"""Most kinds of step never ask, and a snapshot is dear. A kind is watched from its first question on."""


def _snapshot(state, step):
    pieces = state.model_dump_json(exclude={"agenda"})
    return pieces, list(state.agenda), state.cards, step.replace(answers={}).saved()


def strictly(play, step):
    watched = type(step) in _ASKING and not play.unheard
    before = watched and _snapshot(play.state, step)
    try:
        return _TAKE(play, step)
    except Waiting as waiting:
        if watched and _snapshot(play.state, step) != before:
            raise RuleError(f"{step.tag} changes the state before it asks {waiting.prompt.id}") from None
        if not play.unheard:
            _ASKING.add(type(step))
        raise


@pytest.fixture(autouse=True)
def steps_ask_before_they_act(monkeypatch):
    monkeypatch.setattr(Play, "take", strictly)
