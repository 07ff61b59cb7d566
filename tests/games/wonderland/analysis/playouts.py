"""Battles from simulated games, and their odds found the slow way: by playing them out with other seeds."""

import pickle
from collections import Counter

from rival import simulation
from rival.engine.play import advance
from rival.games.wonderland.analysis.odds import BRANCHES, refined
from rival.games.wonderland.components import chip
from rival.games.wonderland.rules.timing import EndDraw

_ASSUMED = {"battle.commit": "halt", "battle.tie": "vp"}


def _first_answer(prompt):
    return _ASSUMED.get(prompt.id) or prompt.default or prompt.answers()[0]


def decisions(opponent, seed, allies="A"):
    """A copy of each position in one game where the player may Halt and the Rival is still drawing."""
    state, script = simulation.simulator(simulation.gather(allies=allies)).sit_down(opponent, "greedy", seed)
    play = advance(state)
    while prompt := play.prompt:
        if prompt.id == "battle.commit" and prompt.accepts("halt") and state.fight.rival == "drawing":
            yield state.model_copy(deep=True)
        play = advance(state, script.answer(prompt))


def final(tree, branches=BRANCHES):
    list(refined([tree], branches))
    return tree.estimates[0]


def reseeded(state, seed):
    copy = pickle.loads(pickle.dumps(state.model_copy(update={"cards": None})))
    copy.cards, copy.chance.seed = state.cards, seed
    return copy


def halt_and_play_out(state):
    fought, prompt = len(state.results), advance(state).prompt
    while len(state.results) == fought:
        prompt = advance(state, _first_answer(prompt)).prompt
    return state.results[-1]


def figures(place, strength, bust):
    """The names of the figures on the odds screen that one ending counts towards."""
    return place, "bust" if bust else strength


def played_out(state, times):
    counted = Counter()
    for seed in range(times):
        end = halt_and_play_out(reseeded(state, seed))
        counted.update(figures(end.your_outcome, end.strength, end.rival == "bust"))
    return {name: number / times for name, number in counted.items()}


def next_chips(state, times):
    """How often the next chip is Madness, and how often the Rival busts, when it must draw."""
    madness = busts = 0
    for seed in range(times):
        copy = reseeded(state, seed)
        copy.fight.headlong = True
        play = advance(copy, "draw")
        seen = [draw.removeprefix("bag: ") for draw in play.draws if draw.startswith("bag: ")]
        while any(isinstance(step, EndDraw) for step in copy.agenda):
            play = advance(copy, "0" if play.prompt.id == "battle.chip" else _first_answer(play.prompt))
        madness += all(chip(name).kind == "madness" for name in seen)
        busts += copy.fight.rival == "bust"
    return madness / times, busts / times


def stated(estimate):
    counted = Counter()
    for end, chance in estimate.chances.items():
        for name in figures(end.your_place, end.strength, end.bust):
            counted[name] += chance
    return counted


def widest_gap(one, other):
    """In points."""
    return 100 * max(abs(one.get(name, 0) - other.get(name, 0)) for name in {*one, *other})
