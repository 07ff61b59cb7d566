"""How true and how quick the odds are: python -m tests.bench.odds [accuracy] [speed]

For each Rival it takes an open battle from a simulated game, and sets every figure of its odds beside
20,000 play-outs by the engine. Then it times the worker process on every decision of one game for each.
"""

import sys
import time
from math import hypot
from queue import SimpleQueue
from statistics import median

from rival import simulation
from rival.games.wonderland.analysis.odds_tree import Tree
from rival.ui.odds_worker import WORKER
from tests.games.wonderland.analysis.playouts import decisions, final, played_out, stated, widest_gap

PLAY_OUTS = 20_000
ALLIES = (*"ABCDE", "CABEA")
NOISE = 1.0
"""The play-outs' own 99% margin, in points: all that an exact figure may differ by."""
FIRST_FIGURE, LAST_FIGURE = 0.3, 1.5


def open_battle(rival, allies, sampled):
    """The first whose result is in doubt, and whose odds are of the wanted kind."""
    for seed in range(100):
        for state in decisions(rival, seed, allies):
            last = final(Tree(state))
            if bool(last.margin) == sampled and 0.15 < stated(last)["won"] < 0.85:
                return state, last
    raise LookupError(f"no such battle against {rival}")


def accuracy(rivals):
    print(f"{'Rival':13} {'Method':10} {'You win':>7} {'Played':>7} {'Widest gap':>10}")
    sound = True
    for number, rival in enumerate(rivals):
        state, estimate = open_battle(rival, ALLIES[number % len(ALLIES)], sampled=number % 2 == 0)
        said, played = stated(estimate), played_out(state, PLAY_OUTS)
        gap, method = widest_gap(said, played), f"±{estimate.margin}%" if estimate.margin else "exact"
        print(f"{rival:13} {method:10} {said['won']:7.1%} {played['won']:7.1%} {gap:10.2f}", flush=True)
        sound &= gap <= hypot(estimate.margin, NOISE)
    return sound


def timed(state):
    replies, start = SimpleQueue(), time.perf_counter()
    WORKER.ask("wonderland", state, replies.put)
    reply = replies.get()
    first = time.perf_counter() - start
    while not reply.done:
        reply = replies.get()
    assert not reply.error, reply.error
    return first, time.perf_counter() - start, reply.panels[0].footer == "exact"


def speed(rivals):
    states = [state for seed, rival in enumerate(rivals) for state in decisions(rival, seed)]
    print(f"Starting the worker, to its first figure: {timed(states[0])[0] * 1000:.0f} ms")
    firsts, lasts, exact = zip(*map(timed, states), strict=True)
    print(f"{len(states)} decisions, {sum(exact) / len(states):.0%} of them exact")
    for name, times in (("First", firsts), ("Last", lasts)):
        print(f"{name} figure: median {median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms")
    return max(firsts) <= FIRST_FIGURE and max(lasts) <= LAST_FIGURE


if __name__ == "__main__":
    names = [opponent.name for opponent in simulation.simulator(simulation.gather()).opponents]
    parts = {"accuracy": accuracy, "speed": speed}
    met = [parts[name](names) for name in sys.argv[1:] or parts]
    sys.exit(not all(met))
