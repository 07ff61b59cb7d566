"""Many whole games at once, on every core. The figures depend on the seed, and never on the cores."""

import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from math import sqrt
from multiprocessing import get_context, parent_process
from statistics import fmean, stdev
from threading import Thread
from typing import Any, NamedTuple

from rival.engine.cards.entries import Entry, SettingValue
from rival.engine.errors import Refused, RivalError
from rival.engine.prompts import Choice, Option
from rival.engine.simulator import Opponent, Played, Simulator
from rival.engine.words import listing
from rival.games import registry
from rival.storage.content import builtin, content_dir, read_table
from rival.storage.packs.loading import read_pack

GAMES = 300
_BATCH = 10
_AT_ONCE = 10_000
"""So that a million games do not wait in memory."""
_MOST_JOBS = 61 if sys.platform == "win32" else 256
"""Windows cannot wait on more processes at once."""
_Z95 = 1.96


class Materials(NamedTuple):
    """What is played with. Each process builds its own simulator from this."""

    game: str
    entries: tuple[Entry, ...]
    allies: str


class Plan(NamedTuple):
    materials: Materials
    opponents: Sequence[Opponent]
    players: Sequence[str]
    games: int
    """Against each opponent. The players take turns."""
    seed: int


@dataclass
class Tally:
    """Only whole numbers are kept, so the order in which games are added cannot matter."""

    scores: Counter[int] = field(default_factory=Counter)
    player_points: int = 0
    wins: int = 0
    times: Counter[str] = field(default_factory=Counter)
    chances: Counter[str] = field(default_factory=Counter)
    """For each of the game's own rates, how often it happened and how often it could have."""
    fired: Counter[str] = field(default_factory=Counter)
    fired_in: Counter[str] = field(default_factory=Counter)
    """The games in which each line fired."""
    left_out: set[str] = field(default_factory=set)

    def add(self, game: Played) -> None:
        self.scores[game.score] += 1
        self.player_points += game.player_score
        self.wins += game.won
        for heading, (times, chances) in game.rates.items():
            self.times[heading] += times
            self.chances[heading] += chances
        self.fired.update(game.fired)
        self.fired_in.update(game.fired.keys())
        self.left_out |= game.left_out

    @property
    def games(self) -> int:
        return self.scores.total()

    @property
    def mean(self) -> float:
        return fmean(self.scores.elements())

    @property
    def margin(self) -> float | None:
        """Half the 95% interval of the mean. One game has none."""
        games = self.games
        return _student(games - 1) * stdev(self.scores.elements()) / sqrt(games) if games > 1 else None


def _student(freedom: int) -> float:
    """Student's t for 95%: from the table for the fewest games, then by its series."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return _Z95 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def gather(packs: Sequence[str] = (), handicap: int | None = None, allies: str = "A") -> Materials:
    """A later pack's entries replace an earlier one's. The player's collection is not read."""
    game = next(name for name in registry.GAMES if (content_dir() / name / "simulation").is_dir())
    automaton = registry.load(game)
    entries = read_pack(content_dir() / game / "simulation" / "components.toml", [automaton]).entries
    for path in packs:
        pack = read_pack(path, map(registry.load, registry.GAMES))
        if pack.game != game:
            title = registry.GAMES[pack.game].title
            raise Refused(f"{path} is a pack for {title}. Only {automaton.title} can be simulated.")
        entries += pack.entries
    if handicap is not None:
        setting = next(setting for setting in automaton.settings if setting.name == "handicap")
        if str(handicap) not in setting.choices:
            raise Refused(f"The handicap is one of {listing(sorted(setting.choices, key=int), 'or')}.")
        entries.append(SettingValue(name=setting.name, value=str(handicap)))
    return Materials(game, tuple(entries), allies.strip().upper())


@lru_cache(1)
def simulator(materials: Materials) -> Simulator:
    automaton = registry.load(materials.game)
    scripts = read_table(materials.game, "simulation/scripts.toml") | {"allies": materials.allies}
    return automaton.simulator(builtin(automaton).plus(*materials.entries), scripts)


def plan(
    materials: Materials,
    opponents: Sequence[str] = (),
    players: Sequence[str] = (),
    games: int = GAMES,
    seed: int = 0,
) -> Plan:
    known = simulator(materials)
    names = _chosen(opponents, [opponent.name for opponent in known.opponents])
    chosen = [opponent for opponent in known.opponents if opponent.name in names]
    return Plan(materials, chosen, _chosen(players, known.players), games, seed)


def _chosen(typed: Sequence[str], known: Sequence[str]) -> list[str]:
    """In their own order, each once. A name may be cut short while it fits only one."""
    question = Choice("", "", [Option(name, name) for name in known], search=True)
    chosen = {question.parse(text if text in known else text.replace("_", " ")) for text in typed}
    return [name for name in known if name in chosen or not typed]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(plan: Plan, jobs: int = 1, progress: Callable[[int], object] = int) -> dict[str, Tally]:
    """Play every game of a plan. `progress` is told how many have been played."""
    results = {opponent.name: Tally() for opponent in plan.opponents}
    places = range(plan.games * len(plan.opponents))
    with _mapping(min(jobs, len(places[::_BATCH]), _MOST_JOBS)) as mapped:
        for start in places[::_AT_ONCE]:
            games = mapped(partial(_play, plan), places[start : start + _AT_ONCE])
            for done, (opponent, game) in enumerate(games, start + 1):
                results[opponent].add(game)
                progress(done)
    return results


@contextmanager
def _mapping(jobs: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """A `map` that works in this many processes."""
    if jobs == 1:
        yield map
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _serve_parent)
    try:
        yield partial(pool.map, chunksize=_BATCH)
    except BrokenProcessPool:
        raise RivalError("A process of the simulation was stopped. Try fewer with --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _serve_parent() -> None:
    """Leave Ctrl+C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow, daemon=True).start()


def _play(plan: Plan, place: int) -> tuple[str, Played]:
    which, number = divmod(place, plan.games)
    opponent, player = plan.opponents[which].name, plan.players[number % len(plan.players)]
    try:
        # Every opponent meets the same seeds, and no two runs with different seeds share a game.
        return opponent, simulator(plan.materials).play(opponent, player, plan.seed * 2**32 + number)
    except RivalError as error:
        raise RivalError(f"Game {number + 1} against {opponent} could not be finished. {error}") from None
