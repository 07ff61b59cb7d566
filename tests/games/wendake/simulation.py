"""Simulated games against the competing Ghost: python -m tests.games.wendake.simulation [GAMES]

The app plays the Ghost and the Turn cards, on Crosscurrents without its Adversities. A stand-in keeps the
Progress tiles, the Advanced tiles and the Mask spaces, and follows the Ghost's orders on them. As each year
starts it tries changing turn order on each of the four turns, against each secret turn that the Ghost could
still have, and plays the turn with the best mean. A tie goes to the earliest.

It wants the best two Progress tiles of each row, the best Mask space that it can play, and the best two
Advanced tiles on offer: one for this Restore and one for the next.

What things are worth to it is assumed, as are the Advanced tiles' actions and the Mask spaces, which our
sources do not print. It has no Score Tracks, so these games say nothing about whether a target is fair.
"""

import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from itertools import permutations
from statistics import mean
from typing import NamedTuple

from rival.engine.play import advance
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Challenge
from rival.games.wendake.components import ACTIONS, SHOWN, TEMPERAMENTS, TURNS, YEARS
from rival.games.wendake.rules import decks, scoring
from rival.storage.content import builtin

PROGRESS_TRACKS = ("military", "ritual", "mask", "lowest", "highest") * 2
"""Of the ten tiles of each level, as the rulebook lists them."""
MASK_SPACES = [(2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4), (5, 5)]
"""The cards that each needs, and its points."""
TILE_ACTIONS = [action for action in ACTIONS if action != "ritual"]
SCORING = {"trade", "military", "mask ceremony", "alliance"}
"""The actions that can score. Each makes an Advanced tile worth 1 more."""
GOODS_FIRST = {1: (0, 1), 2: (1, 2), 3: (1, 2, 2)}
"""By level, the tiles that it may need to play before it can afford a Progress tile."""
TASTE = 3
"""A tile's ability or a card's effect is worth from 0 to this many points to the stand-in, by chance."""
ALLY_FLAG, LEATHER_FOR_SHIP = 1.5, 1
"""The worth of a card with its ally's flag, and of having tanned before that Alliance action."""


class Thing(NamedTuple):
    marks: tuple
    """What the Ghost looks for on it."""
    worth: float


class Year(NamedTuple):
    """How a year went for one choice of turn."""

    state: object
    worth: float
    """Of the Turn card, less what the Ghost added to the target."""
    grabs: dict
    """By the kind that the Ghost took: the turns that the stand-in had had, and the order's number."""


@dataclass
class Played:
    best_turns: Counter = field(default_factory=Counter)
    lost: Counter = field(default_factory=Counter)
    """The things that the stand-in wanted and the Ghost took, by kind."""
    races_lost: int = 0
    """Those among them that it was going for in that very year."""
    rise: int = 0


def leftmost(things, mark):
    return next((thing for thing in things if mark in thing.marks), things[0] if things else None)


def worth_of(thing):
    return thing.worth


def best(things):
    return max(things, key=worth_of, default=Thing((), 0))


class StandIn:
    """Each year it wants one Progress tile, one Mask space, one Advanced tile and one Turn card."""

    def __init__(self, seed, temperament):
        self.seed, self.rng, self.ghost = seed, random.Random(seed), TEMPERAMENTS[temperament]
        self.rows = {
            level: [
                Thing((track,), level * (1 + self.use_of(track)) + self.taste())
                for track in self.rng.sample(PROGRESS_TRACKS, 4)
            ]
            for level in (1, 2, 3)
        }
        self.wish_list = [tile for row in self.rows.values() for tile in sorted(row, key=worth_of)[-2:]]
        """It buys two Progress tiles of each level, and would like the best two."""
        self.advanced = [self.advanced_tile() for _ in range(6)]

    def taste(self):
        return self.rng.uniform(0, TASTE)

    def use_of(self, track):
        """Only the lower track of a pair scores."""
        return {"lowest": 1, "highest": 0}.get(track, self.rng.randint(0, 1))

    def advanced_tile(self):
        actions = self.rng.sample(TILE_ACTIONS, 3)
        return Thing(tuple(actions), self.taste() + len(SCORING.intersection(actions)))

    def begin(self, year):
        """It affords a level more every other year, and its hand of Masks grows as slowly."""
        rng = self.rng
        level = min(3, (year + 1) // 2)
        self.row = self.rows[level]
        self.masks = [
            Thing(space, space[1])
            for space in MASK_SPACES
            if space[0] <= 2 + year // 2 and rng.random() < 0.6
        ]
        self.goods_first = rng.choice(GOODS_FIRST[level])
        self.needs_tanning = rng.random() < 0.5
        if year == 4:
            self.advanced = [self.advanced_tile() for _ in range(6)]

    def card_worth(self, state, card):
        flags = SHOWN[decks.turn_card(state, card).flags]
        allied = state.ally in flags if state.ally else bool(flags)
        return random.Random(f"{self.seed} {card}").uniform(0, TASTE) + ALLY_FLAG * allied

    def choose_space(self, state, spaces):
        """It minds the Advanced tile that it would lose by being right of the Ghost."""
        at_stake = best(self.advanced).worth - best(self.left_by_ghost("advanced", 0)).worth

        def worth(space):
            behind = state.ghost_space < space if state.ghost_space else (space - 1) / 2
            return self.card_worth(state, state.under(space)) - behind * at_stake * (state.year < YEARS)

        return max(spaces, key=worth)

    def things(self, kind):
        return {"progress": self.row, "mask": self.masks, "advanced": self.advanced}[kind]

    def taken_by_ghost(self, kind, number):
        if kind == "mask":
            space = max((space for space in MASK_SPACES if space[0] <= number), key=lambda space: space[1])
            return Thing(space, space[1])
        return leftmost(self.things(kind), self.ghost.progress if kind == "progress" else self.ghost.advanced)

    def left_by_ghost(self, kind, number):
        return [thing for thing in self.things(kind) if thing != self.taken_by_ghost(kind, number)]

    def plans(self):
        """Each order of its three tiles in which it has its goods before it trades."""
        orders = permutations(("progress", "mask", "goods"))
        if self.goods_first == 2:  # Its Mask tile carries an action that gives goods too.
            return [order for order in orders if order[2] == "progress"]
        return [
            order
            for order in orders
            if not self.goods_first or order.index("goods") < order.index("progress")
        ]

    def gets(self, year, order_on, plan):
        """What it gets of each kind. The Advanced tile comes after all four turns."""
        turns = [turn for turn in range(1, TURNS + 1) if turn != order_on]
        when = dict(zip(plan, turns, strict=True)) | {"advanced": TURNS + 1}
        got = {}
        for kind in ("progress", "mask", "advanced"):
            had, number = year.grabs.get(kind, (TURNS + 1, 0))
            got[kind] = best(self.left_by_ghost(kind, number) if had < when[kind] else self.things(kind))
        tanned = self.needs_tanning and when["goods"] < order_on
        return got, year.worth + sum(thing.worth for thing in got.values()) + LEATHER_FOR_SHIP * tanned

    def settle(self, year, got):
        """Take what it got and what the Ghost took off the table."""
        for kind in ("progress", "advanced"):
            things = self.things(kind)
            had_it_first = got[kind] == self.taken_by_ghost(kind, 0)
            if kind in year.grabs and not had_it_first and things:
                things.remove(self.taken_by_ghost(kind, 0))
            if got[kind] in things:
                things.remove(got[kind])
            if kind in year.grabs and had_it_first and things:
                things.remove(self.taken_by_ghost(kind, 0))
        self.advanced += [self.advanced_tile() for _ in range(6 - len(self.advanced))]


def play_year(start, player, order_on, secret=None):
    """From the stand-in's first turn of a year to its first of the next."""
    state = start.model_copy(deep=True)
    state.secret.turn = secret or state.secret.turn
    prompt, worth, grabs, had = advance(state).prompt, 0, {}, 0
    while prompt and (state.year == start.year or not prompt.id.startswith("turn.")):
        answers, answer = prompt.answers(), prompt.default
        if prompt.id.startswith("turn.") and not state.turn.choice:
            answer, had = "order" if state.turn.number == order_on else "tile", state.turn.number
        elif prompt.id == "order.space":
            space = player.choose_space(state, [int(each) for each in answers if each.isdigit()])
            answer, had, worth = str(space), order_on, player.card_worth(state, state.under(space))
        elif prompt.id == "alliance.move":
            answer = next(each for each in (state.ally, "stay", *answers) if each in answers)
        elif prompt.id in ("alliance.effect", "ghost.canoes", "ghost.patrol"):
            answer = {"alliance.effect": "none", "ghost.canoes": "1", "ghost.patrol": "attack"}[prompt.id]
        before = dict(state.told.deeds)
        prompt = advance(state, answer or answers[0]).prompt
        for key, times in state.told.deeds.items():
            name, _, number = key.partition(":")
            if times > before.get(key, 0) and name.endswith(("progress", "ghost mask", "advanced")):
                after_you = name.endswith("advanced") and state.you_first
                grabs[name.split()[-1]] = TURNS + 1 if after_you else had, int(number)
        if state.year == start.year:
            rise = scoring.target(state) - scoring.target(start)
    return Year(state, worth - rise, grabs)


def play(seed, temperament, grabs=True):
    cards = builtin(AUTOMATON)
    challenge = cards.find(Challenge, "Crosscurrents").model_copy(update={"reveals": (), "source": "yours"})
    state, player, played = (
        AUTOMATON.new_state(seed, cards.plus(challenge)),
        StandIn(seed, temperament),
        Played(),
    )
    state.ghost_grabs = grabs
    for answer in (None, challenge.key, temperament, "house", "done", "random", "superior, ontario"):
        advance(state, answer)
    while state.agenda:
        player.begin(state.year)
        secrets = [1] if state.ghost_space else range(1 if state.you_first else 2, TURNS + 1)
        tried = {
            turn: {secret: play_year(state, player, turn, secret) for secret in secrets}
            for turn in range(1, TURNS + 1)
        }
        means = {
            (turn, plan): round(mean(player.gets(year, turn, plan)[1] for year in years.values()), 6)
            for turn, years in tried.items()
            for plan in player.plans()
        }
        turn, plan = max(means, key=means.get)
        year = tried[turn][state.secret.turn]
        got = player.gets(year, turn, plan)[0]
        played.best_turns[turn] += 1
        beaten = [kind for kind in got if got[kind] != best(player.things(kind))]
        played.races_lost += len(beaten)
        played.lost["mask"] += "mask" in beaten
        wished = {
            "progress": [tile for tile in player.row if tile in player.wish_list],
            "advanced": sorted(player.advanced, key=worth_of)[-1 if state.year in (3, 6) else -2 :],
        }
        player.settle(year, got)
        for kind, tiles in wished.items():
            played.lost[kind] += sum(tile != got[kind] and tile not in player.things(kind) for tile in tiles)
        state = year.state
    played.rise = scoring.target(state) - state.rules.target
    return played


def shares(games):
    turns = sum((game.best_turns for game in games), Counter())
    return [turns[turn] / turns.total() for turn in range(1, TURNS + 1)]


def losses(games):
    return mean(game.lost.total() for game in games)


def row(label, games):
    rises = [game.rise for game in games]
    kinds = ", ".join(
        f"{kind} {mean(game.lost[kind] for game in games):.1f}" for kind in ("progress", "mask", "advanced")
    )
    best_turns = " | ".join(f"{share:.0%}" for share in shares(games))
    races, rise = mean(game.races_lost for game in games), f"{mean(rises):.0f} ({min(rises)} to {max(rises)})"
    print(f"| {label} | {best_turns} | {losses(games):.1f} ({kinds}) | {races:.1f} | {rise} |")


def main(number):
    print("| Simulated | Turn 1 is best | 2 | 3 | 4 | Wanted, and lost | Races lost | Target rises by |")
    names = list(TEMPERAMENTS)
    games = [play(seed, names[seed % len(names)]) for seed in range(number)]
    for place, name in enumerate(names):
        row(name.title(), games[place :: len(names)])
    row("All", games)
    row("Without grabs", [play(seed, names[seed % len(names)], grabs=False) for seed in range(number // 8)])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
