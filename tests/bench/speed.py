"""The table of the README beside this file: python -m tests.bench.speed [MEASURE...]

It drives the installed `rival` in a pty, turn and turn about with a bare Textual app, and takes medians.
It ends with status 1 if a target is missed.
"""

import compileall
import os
import platform
import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from importlib.util import find_spec
from operator import truediv
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from rival import simulation
from rival.games import registry
from rival.session import Session
from rival.storage.saves import catalog
from tests.bench.keyboard import RIVAL, Game
from tests.bench.saves import LARGEST_SAVE, OTHER_GAMES, nearly_finished
from tests.bench.terminal import Terminal, environment
from tests.games.wendake.players import Pilot
from tests.ui.app.games import Regular

BARE = [sys.executable, "-P", str(Path(__file__).with_name("bare.py"))]
PLAYERS = {"wonderland": Regular, "wendake": lambda seed: Pilot()}
STARTS = 31
GROWN_STARTS, ANSWERS_A_START = 9, 5
FINISHED_GAMES = 10
SIMULATED_GAMES = 60
MOST_OF_BARE = {"ms": 2.6, "MiB": 2.0}


class Row(NamedTuple):
    measure: str
    figure: str
    target: str
    met: bool


def played(home, game, seed=1, until=lambda session: False):
    os.environ["RIVAL_HOME"] = str(home)
    session, player = Session.new(game, seed), PLAYERS[game](seed)
    while session.prompt and not until(session):
        session.answer(player(session.prompt, session.state))
    session.close()
    return session


def beside_bare(measure, ours, bare, unit):
    """Each run is set against its neighbour, since a shared machine's speed drifts."""
    ratio = median(map(truediv, ours, bare))
    figure = f"{ratio:.2f}× ({median(ours):.0f} {unit}; bare {median(bare):.0f} {unit})"
    return Row(measure, figure, f"{MOST_OF_BARE[unit]}×", ratio <= MOST_OF_BARE[unit])


def start(folder):
    halfway = {
        "wonderland": lambda session: session.state.round == 2 and session.prompt.id == "battle.commit",
        "wendake": lambda session: session.state.year == 4 and session.prompt.id.startswith("turn."),
    }
    for game, until in halfway.items():
        played(folder / game, game, until=until)
    times = {name: [] for name in ("bare", *halfway)}
    for _ in range(1 + STARTS):  # The first round fills the disk's cache.
        with Terminal(BARE, folder / "bare") as bare:
            times["bare"].append(bare.painted("Keys: 0."))
        for game in halfway:
            with Game(folder / game) as app:
                times[game].append(app.asked())
    for game in halfway:
        measure = f"Start to a resumed question, {game.title()}"
        yield beside_bare(measure, times[game][1:], times["bare"][1:], "ms")


def keys(folder):
    """One whole game from its first turn, with a key to the bare app after each answer."""
    home, player = folder / "whole", Regular(1)
    played(home, "wonderland", until=lambda session: session.prompt.id == "tea.yours")
    ours, theirs = [], []
    with Game(home) as app:
        app.asked()
        with Terminal(BARE, home) as bare:
            bare.painted("Keys: 0.")
            while prompt := app.session.prompt:
                taken = app.answer(player(prompt, app.session.state))
                if prompt.id.startswith("battle."):
                    ours.append(taken)
                bare.press("k")
                theirs.append(bare.painted(f"Keys: {len(theirs) + 1}."))
            yield beside_bare("Peak memory over a whole game", [app.peak_mib], [bare.peak_mib], "MiB")
    for name, of, most in (("median", median, 25), ("p95", lambda times: quantiles(times, n=20)[-1], 50)):
        figure = f"{of(ours):.1f} ms (bare {of(theirs):.1f} ms)"
        yield Row(f"Key to repaint, {name} of {len(ours)} in battles", figure, f"{most} ms", of(ours) <= most)


def growth(folder):
    usual, grown = folder / "usual", folder / "grown"
    # These games are played at random, and end sooner than a person's would.
    wanted = 10 * played(folder / "regular", "wonderland").step
    steps = nearly_finished("wonderland", grown, wanted / nearly_finished("wonderland", usual, 1))
    for number in range(2, OTHER_GAMES + 1):
        shutil.copyfile(usual / "games" / "1.sqlite", catalog.save_path(str(number)))
    times = {action: {usual: [], grown: []} for action in ("Answer", "Undo", "Resume")}
    for turn in range(GROWN_STARTS):
        for home in (usual, grown):
            chance = random.Random(turn)
            with Game(home) as app:
                times["Resume"][home].append(app.asked())
                for _ in range(ANSWERS_A_START):
                    idle = {option.value for option in app.session.prompt.options if option.idle}
                    answers = [each for each in app.session.prompt.answers() if each not in idle]
                    times["Answer"][home].append(app.answer(chance.choice(answers)))
                    times["Undo"][home].append(app.undo())
    for action, sides in times.items():
        small, large = median(sides[usual]), median(sides[grown])
        yield Row(
            f"{action}, with {steps:,} steps and {OTHER_GAMES:,} games",
            f"{large / small:.2f}× ({large:.1f} ms; usual {small:.1f} ms)",
            "1.2×, or 5 ms more",
            large <= max(1.2 * small, small + 5),
        )


def disk(folder):
    for game in PLAYERS:
        sizes = [
            catalog.find(played(folder / f"{game}-{seed}", game, seed).id).stat().st_size
            for seed in range(FINISHED_GAMES)
        ]
        figure = f"{median(sizes) / 1e6:.2f} MB (largest of {len(sizes)}: {max(sizes) / 1e6:.2f} MB)"
        target = f"{LARGEST_SAVE / 1e6} MB"
        yield Row(f"A finished game on disk, {game.title()}", figure, target, max(sizes) <= LARGEST_SAVE)


def imports(folder):
    heavy = ("textual", *(listing.module.rpartition(".")[0] for listing in registry.GAMES.values()))
    for flag in ("--help", "--version"):
        settings = environment(folder / "none") | {"PYTHONPROFILEIMPORTTIME": "1"}
        ran = subprocess.run([RIVAL, flag], env=settings, capture_output=True, text=True, check=True)
        loaded = re.findall(r"\| +(\S+)$", ran.stderr, re.MULTILINE)
        found = [name for name in heavy if name in loaded]
        figure = ", ".join(found) or "neither"
        yield Row(
            f"Textual or a game in `rival {flag}`", figure, "neither", "rival.cli" in loaded and not found
        )


def simulate(folder):
    command = [RIVAL, "simulate", "--jobs", "1", "--games", str(SIMULATED_GAMES)]
    games = SIMULATED_GAMES * len(simulation.plan(simulation.gather()).opponents)
    seconds = []
    for _ in range(3):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run(command, env=environment(folder / "none"), capture_output=True, check=True)
        seconds.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    rate = games / median(seconds)
    yield Row("Simulated games a second a core", f"{rate:.0f}", "20 or more", rate >= 20)


def compile_modules():
    """As `pip install` does, and an editable install does not. Compiling takes both time and memory."""
    for package in ("rival", "textual", "rich", "pydantic", "tomlkit"):
        compileall.compile_dir(Path(find_spec(package).origin).parent, quiet=2)


def machine():
    chip = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{chip[1] if chip else platform.machine()}, {simulation.cores()} cores, Linux, "
        f"Python {platform.python_version()}, Textual {version('textual')}"
    )


def main(names):
    measures = {measure.__name__: measure for measure in (start, keys, growth, disk, imports, simulate)}
    if not set(names) <= set(measures):
        return f"The measures are: {', '.join(measures)}."
    compile_modules()
    print("| Measure | Figure | Target | Met |\n|---|---|---|---|")
    met, loads = [], []
    with tempfile.TemporaryDirectory() as folder:
        for name in names or measures:
            for row in measures[name](Path(folder)):
                print("| " + " | ".join([*row[:3], "yes" if row.met else "**no**"]) + " |", flush=True)
                met.append(row.met)
                loads.append(os.getloadavg()[0])
    print(f"\n{machine()}; load average {min(loads):.1f} to {max(loads):.1f}.")
    return None if all(met) else "A target is missed."


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
