"""An opponent's colour, emblem and voice. None of it touches the game or its chance."""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from rival.engine.panels import Tone
from rival.session import Session
from rival.session.reference import read_table
from rival.ui.pages.sheet import Portrait


class Character(NamedTuple):
    tone: Tone
    emblem: Sequence[str]
    plays: str
    remarks: Mapping[str, Sequence[str]]
    """By the moment that calls for one."""


@cache
def character(game: str, opponent: str) -> Character | None:
    table = read_table(game, "characters.toml").get(opponent)
    return Character(**table) if table else None


def portrait(game: str, opponent: str) -> Portrait:
    known = character(game, opponent)
    return Portrait(opponent, known.tone, known.emblem) if known else Portrait(opponent)


def usual_score(game: str, opponent: str) -> int | None:
    """Its mean in simulated games with the house cards."""
    score = read_table(game, "simulation/usual.toml").get("score", {}).get(opponent)
    return None if score is None else round(score)


class Voice:
    """The nth moment of a kind gets the nth remark, in an order set by the seed, while any are left."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._passed = len(session.automaton.moments(session.state))
        self._said: set[str] = set()
        """So that a moment reached again after an undo is not remarked on twice."""

    def remark(self) -> str:
        """What it has to say of the latest moment since the last call, if anything."""
        session = self._session
        moments = list(session.automaton.moments(session.state))
        is_new, self._passed = len(moments) > self._passed, len(moments)
        speaker = character(session.automaton.name, session.head.summary.opponent)
        if not (is_new and speaker):
            return ""
        remarks = list(speaker.remarks.get(moments[-1], ()))
        random.Random(f"{session.state.chance.seed} {moments[-1]}").shuffle(remarks)
        earlier = moments.count(moments[-1]) - 1
        if earlier >= len(remarks) or remarks[earlier] in self._said:
            return ""
        self._said.add(remarks[earlier])
        return remarks[earlier]
