"""Simulated games against the competing Ghost: python -m tests.games.wendake.simulation [GAMES]

The stand-in player has Canoes on the Lakes, and plays random tiles. It has no goods and no score, so
these games say how the Ghost and the Adversities behave, and nothing about whether a target is fair.
"""

import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from statistics import mean

from rival.engine.play import advance
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.components import ACTIONS, TEMPERAMENTS, YEARS
from rival.games.wendake.rules import decks, ghost, remedy, scoring, ships, turn
from rival.storage.content import builtin

CHALLENGES = ("open water", "crosscurrents", "white water")
TILE_ACTIONS = [action for action in ACTIONS if action != "alliance"]
MOST_CANOES = 5


@dataclass
class Played:
    years_beaten_to_it: int = 0
    """Years in which the Ghost took the card that it had shown, before the player's turn to take one."""
    years_ghost_first: int = 0
    contests: int = 0
    """Ship trades, its own or the player's, on a Lake where both sides had Canoes."""
    rise: int = 0
    most_in_play: int = 0
    overcome: Counter = field(default_factory=Counter)
    struck: Counter = field(default_factory=Counter)


class StandIn:
    """Changes turn order on one turn of each year, for the Ghost's favourite if it is still there."""

    def __init__(self, seed, order_on):
        self.rng, self.order_on = random.Random(seed), order_on
        self.built, self.tile, self.turn = Counter(), [], None

    def canoes(self, state, lake):
        return max(0, self.built[lake] + state.told.canoes.get(lake, 0))

    def __call__(self, prompt, state):
        answers = [answer for answer in prompt.answers() if answer != "cancel"]
        if prompt.id.startswith("turn."):
            return self._turn(answers, state)
        match prompt.id:
            case "order.space" if str(ghost.favourite(state)) in answers:
                return str(ghost.favourite(state))
            case "alliance.move":
                return next(answer for answer in (state.ally, "stay", *answers) if answer in answers)
            case "alliance.effect":
                return answers[0]
            case "ship.lake":
                return max(answers, key=lambda at: self.canoes(state, at) - ships.ghost_canoes(state, at))
            case "ship.trade":
                lake = state.agenda[-1].lake
                lead = self.canoes(state, lake) - ships.ghost_canoes(state, lake)
                tied = not lead and ships.ghost_canoes(state, lake) and "canoe" in answers
                return str(prompt.high) if lead > 0 else "canoe" if tied else "not the most"
            case "ship.canoe" if state.agenda[-1].then_trade:
                return answers[-1]
            case "ghost.canoes":
                return str(self.canoes(state, prompt.subject))
            case "adversity.remedy":
                return prompt.default or self.rng.choice(answers)
        return prompt.default or self.rng.choice(answers)

    def _turn(self, answers, state):
        rng = self.rng
        if self.turn != (state.year, state.turn.number):
            self.turn, self.tile = (state.year, state.turn.number), rng.sample(TILE_ACTIONS, 2)
            if "overcome" in answers and rng.random() < 0.15:
                return "overcome"
        if "patrol" in answers and rng.random() < 0.15:
            return "patrol"
        met = any(remedy.is_met(state, threat) for threat in state.threats)
        if "overcome" in answers and met and rng.random() < 0.8:
            return "overcome"
        if "order" in answers and state.turn.number >= self.order_on:
            return "order"
        while self.tile and turn.may_use_tile(state):
            action = self.tile.pop()
            if action == "build canoe" and self.built.total() < MOST_CANOES:
                self.built[rng.choice(ships.usable_lakes(state))] += 1
            if turn.touched(state, action):
                return action
        return "done" if state.turn.choice else "tile"


def play(challenge, seed, order_on=3, temperament="random", covered="superior, ontario"):
    state, player, played = AUTOMATON.new_state(seed, builtin(AUTOMATON)), StandIn(seed, order_on), Played()
    script, shown = [challenge, temperament, "house", "house", "done", "random", covered], {}
    prompt, seen_years, left = advance(state).prompt, set(), 0
    while prompt:
        if prompt.id in ("ghost.canoes", "ship.trade") and not getattr(
            state.agenda[-1], "canoe_moved", False
        ):
            lake = state.agenda[-1].lake
            played.contests += bool(player.canoes(state, lake) and ships.ghost_canoes(state, lake))
        if prompt.id == "order.space" and state.year not in seen_years:
            seen_years.add(state.year)
            played.years_beaten_to_it += (
                bool(state.ghost_space) and shown.get(state.year) == state.ghost_space
            )
            played.years_ghost_first += not state.you_first
        if state.phase == "turns" and not state.your_space:
            # If it goes first on turn 1, the first that the player sees of its favourite is its taking it.
            shown.setdefault(state.year, ghost.favourite(state) or state.ghost_space)
        answer = script.pop(0) if script else player(prompt, state)
        result = advance(state, answer)
        prompt, played.most_in_play = result.prompt, max(played.most_in_play, len(state.threats))
        for card in state.adversity_deck.discards[left:]:
            name = decks.adversity(state, card).name
            won = any(line.text == f"You overcome {name}." for line in result.lines)
            (played.overcome if won else played.struck)[name] += 1
        left = len(state.adversity_deck.discards)
        if not state.tracks and state.phase == "turns" and not player.built:
            player.built[player.rng.choice(ships.usable_lakes(state))] = 1
    played.rise = scoring.target(state) - state.rules.target
    return played


def share(games, years):
    return sum(map(years, games)) / (YEARS * len(games))


def row(label, games):
    rises = [game.rise for game in games]
    figures = (
        f"{share(games, lambda game: game.years_beaten_to_it):.0%}",
        f"{share(games, lambda game: game.years_ghost_first):.0%}",
        f"{mean(game.contests > 0 for game in games):.0%}",
        f"{mean(game.most_in_play == 3 for game in games):.0%}",
        f"{mean(rises):.0f} ({min(rises)} to {max(rises)})",
    )
    print(f"| {label} | {' | '.join(figures)} |")


def main(number):
    seeds = range(number)
    print("Simulated. | Takes its card first | Goes first | Contests a Lake | 3 in play | Target rises |")
    games = {challenge: [play(challenge, seed) for seed in seeds] for challenge in CHALLENGES}
    for challenge, played in games.items():
        row(challenge.title(), played)
    for order_on in (1, 2, 4):
        row(f"Crosscurrents, on turn {order_on}", [play("crosscurrents", seed, order_on) for seed in seeds])
    row("Crosscurrents, no Lake covered", [play("crosscurrents", seed, covered="none") for seed in seeds])
    off = [play("crosscurrents", seed, temperament="off").rise for seed in seeds]
    print(f"Crosscurrents with the Ghost left off: the target rises by {mean(off):.0f}")
    for name in TEMPERAMENTS:
        row(
            f"Crosscurrents, {name.title()}",
            [play("crosscurrents", seed, temperament=name) for seed in seeds],
        )
    every = [game for played in games.values() for game in played]
    overcome, struck = (
        sum((getattr(game, fate) for game in every), Counter()) for fate in ("overcome", "struck")
    )
    for name in sorted(overcome | struck):
        print(f"{name}: overcome {overcome[name]}, struck {struck[name]}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
