"""How quick simulation is: python -m tests.bench.simulation

Whole games against every Rival in one process, by its CPU time.
"""

import sys
import time

from rival import simulate

GAMES = 60
TARGET = 20

if __name__ == "__main__":
    plan = simulate.plan(simulate.lay_table(), games=GAMES)
    start = time.process_time()
    simulate.run(plan)
    rate = GAMES * len(plan.opponents) / (time.process_time() - start)
    print(f"{rate:.0f} games a second on one core; the target is {TARGET}")
    sys.exit(rate < TARGET)
