"""How saves scale: python -m tests.bench.saves

Times answer, undo and resume on a game of the usual length alone in its folder, and on one with ten times
the steps among 1,000 games, turn and turn about, by medians. It also weighs finished games, and times
a backup of many and its import.
"""

import os
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from rival.session import Session, backup
from rival.storage.saves import catalog
from rival.storage.saves.database import writing
from tests.session.playing import GAMES, play_on, random_answer

ROUNDS = 200
WEIGHED = 10
OTHER_GAMES = 1000
BACKED_UP = 200
LARGEST_SAVE = 600_000


def nearly_finished(game, home, times):
    """One game's last turns, in a save that holds so many times its steps on other lines of play."""
    os.environ["RIVAL_HOME"] = str(home)
    session = play_on(Session.new(game, 1), random.Random(0), by_default=0.8)
    usual, stop = session.step, session.find(session.step - 20).id
    chance = random.Random(1)
    while session.position.step.id < usual * times:
        session.jump(min(session.step, 20))
        play_on(session, chance, by_default=0.8)
    steps = session.position.step.id
    session.go_to(stop)
    session.close()
    return steps


def timed(action, clock=time.perf_counter):
    start = clock()
    result = action()
    return (clock() - start) * 1000, result


def sample(home, chance):
    os.environ["RIVAL_HOME"] = str(home)
    resume, session = timed(Session.open)
    answer = random_answer(session.prompt, chance)
    return timed(lambda: session.answer(answer))[0], timed(session.undo)[0], resume


def scaling(game, folder):
    usual, grown = folder / f"{game}-usual", folder / f"{game}-grown"
    steps = nearly_finished(game, usual, 1), nearly_finished(game, grown, 10)
    for number in range(2, OTHER_GAMES + 1):
        shutil.copyfile(usual / "games" / "1.sqlite", catalog.save_path(str(number)))
    pairs = [[sample(home, random.Random(turn)) for home in (usual, grown)] for turn in range(ROUNDS)]
    print(f"{game}: {steps[0]:,} steps alone, against {steps[1]:,} steps among {OTHER_GAMES:,} games")
    for column, action in enumerate(("answer", "undo", "resume")):
        small, large = (median(pair[side][column] for pair in pairs) for side in (0, 1))
        print(f"  {action:<7}{small:6.1f} ms {large:6.1f} ms  {large / small:.2f}×")
        yield large <= max(1.2 * small, small + 5)


def weight(game, folder):
    sizes = []
    for seed in range(WEIGHED):
        os.environ["RIVAL_HOME"] = str(folder / f"{game}-{seed}")
        session = play_on(Session.new(game, seed), random.Random(seed))
        sizes.append((catalog.find(session.id).stat().st_size, session.step))
    (size, steps), middle = max(sizes), median(size for size, _ in sizes)
    print(f"  {WEIGHED} games: median {middle / 1e6:.2f} MB, largest {size / 1e6:.2f} MB ({steps} steps)")
    return size <= LARGEST_SAVE


def importing(game, folder):
    """Copies of one finished game, each as a play of its own, imported twice."""
    os.environ["RIVAL_HOME"] = str(folder / f"{game}-backed-up")
    path = catalog.find(play_on(Session.new(game, 1), random.Random(0), by_default=0.8).id)
    for number in range(2, BACKED_UP + 1):
        with writing(shutil.copyfile(path, catalog.save_path(str(number)))) as save:
            save.set_head(save.head()._replace(created=number))
    written, made = timed(backup.backup, time.process_time)
    (file := folder / f"{game}.zip").write_bytes(made.data)
    os.environ["RIVAL_HOME"] = str(folder / f"{game}-imported")
    first, second = (timed(lambda: backup.import_any(file), time.process_time)[0] for _ in range(2))
    times = f"{written / 1000:.1f} s to write, {first / 1000:.1f} s to import, {second / 1000:.2f} s again"
    print(f"  A backup of {BACKED_UP} games, {len(made.data) / 1e6:.1f} MB, in CPU time: {times}")
    return second < first / 20


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        met = [
            all([*scaling(game, Path(name)), weight(game, Path(name)), importing(game, Path(name))])
            for game in sys.argv[1:] or GAMES
        ]
    sys.exit(None if all(met) else "A target is missed.")
