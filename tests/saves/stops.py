"""Finding, by simulated play, a position for each question that a game asks and each step that it runs."""

import ast
import random
from collections import Counter
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from rival.engine import corrections, prompts
from rival.engine.cards.entries import Cards, SettingValue
from rival.engine.errors import Refused, Runaway
from rival.engine.play import advance, intervene
from rival.games import registry
from rival.storage.content import builtin
from tests.session.playing import LONGEST_GAME, random_answer, random_effect

PATIENCE = 250
"""Games without a find before the search ends."""


class Stop(NamedTuple):
    state: str
    cards: Cards
    kinds: frozenset


def kinds_at(agenda, prompt):
    return frozenset([f"step {step.tag}" for step in agenda] + ([f"question {prompt.id}"] if prompt else []))


def wanted(automaton):
    """Every tagged step, and every prompt whose id is written out in the game's code.

    Those that only open a form of the collection screen are never saved, and are left out.
    """
    makers = {"pause", *(name for name, found in vars(prompts).items() if hasattr(found, "kind"))}
    kinds = {f"step {tag}" for tag in automaton.state_type.steps.tags}
    module = Path(import_module(registry.GAMES[automaton.name].module).__file__)
    for path in module.parent.rglob("*.py") if module.stem == "automaton" else [module]:
        forms = {
            kind.form.__name__ for kind in automaton.kinds if kind.form.__module__.endswith(f".{path.stem}")
        }
        parts = [
            part for part in ast.parse(path.read_text("utf-8")).body if getattr(part, "name", "") not in forms
        ]
        for node in (node for part in parts for node in ast.walk(part)):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(str(id)), *_]) if name in makers:
                    kinds.add(f"question {id}")
    return kinds


class Search:
    def __init__(self, automaton, covered):
        self.automaton, self.covered = automaton, set(covered)
        self.stops = []
        self.games = 0
        self._midway = {}
        self._given = Counter()
        self._learned = builtin(automaton)

    def run(self, patience=PATIENCE):
        last_find = 0
        with ExitStack() as patches:
            for step in self.automaton.state_type.steps.tags.values():
                patches.enter_context(patch.object(step, "run", self._watched(step.run)))
            while self.games - last_find < patience:
                self.games += 1
                before = len(self.stops) + len(self._midway)
                # The latest positions are kept, because they are the quickest to play to the end.
                with suppress(Runaway):
                    self._keep(reversed(list(self._play(random.Random(self.games)))))
                if len(self.stops) + len(self._midway) > before:
                    last_find = self.games
        self._keep(self._midway.values())
        return self.stops

    def _keep(self, stops):
        for stop in stops:
            if stop.kinds - self.covered:
                self.covered |= stop.kinds
                self.stops.append(stop)

    def _watched(self, run):
        """A step that never waits at a question is caught just before it runs."""

        def watching(step, play):
            if f"step {step.tag}" not in self.covered and step.tag not in self._midway:
                state = play.state.model_copy(update={"agenda": [*play.state.agenda, step]})
                self._midway[step.tag] = Stop(state.model_dump_json(), state.cards, kinds_at([step], None))
            run(step, play)

        return watching

    def _play(self, chance):
        automaton = self.automaton
        settings = [
            SettingValue(name=d.name, value=chance.choice(list(d.choices))) for d in automaton.settings
        ]
        known = self._learned if self.games % 3 == 0 else builtin(automaton)
        state = automaton.new_state(self.games, known.plus(*settings))
        prompt = advance(state).prompt
        by_default, meddling = chance.choice([0.1, 0.4, 0.8]), chance.choice([0, 0.02, 0.1])
        for _ in range(LONGEST_GAME):
            if (kinds := kinds_at(state.agenda, prompt) or frozenset(["the end"])) - self.covered:
                yield Stop(state.model_dump_json(), state.cards, kinds)
            if prompt is None:
                self._learned = state.cards
                return
            if chance.random() < meddling:
                state, prompt = self._meddled(state, chance) or (state, prompt)
            else:
                prompt = advance(state, self._answer(prompt, chance, by_default)).prompt

    def _answer(self, prompt, chance, by_default):
        """The less tried of two answers."""
        pair = [random_answer(prompt, chance, by_default) for _ in range(chance.randint(1, 2))]
        answer = min(pair, key=lambda answer: self._given[prompt.id, answer])
        self._given[prompt.id, answer] += 1
        return answer

    def _meddled(self, state, chance):
        automaton, state = self.automaton, state.model_copy(deep=True)
        with suppress(Refused):
            change = corrections.apply_effect(automaton, random_effect(automaton, chance))
            prompt = intervene(state, change).prompt
            if not automaton.faults(state):
                return state, prompt
        return None
