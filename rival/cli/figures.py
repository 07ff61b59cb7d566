"""`rival simulate` and `rival stats`."""

import sys
import textwrap
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from rival import simulation
from rival.cli.tables import progress_bar, table
from rival.engine.words import capital, count, listing
from rival.games import registry
from rival.session.library import typed_path
from rival.session.play_log import plays_csv
from rival.session.transfer import write_out
from rival.simulation import Plan, Tally
from rival.statistics import COLUMNS, records
from rival.ui.text.terminal import printable, write_data

_WIDTH = 79
_BAR = 30
_MOST_BINS = 22


def simulate(args: Namespace) -> None:
    materials = simulation.gather(args.pack, args.handicap, args.allies)
    plan = simulation.plan(materials, args.rival, args.player, args.games or simulation.GAMES, args.seed or 0)
    simulator = simulation.simulator(materials)
    noun = registry.load(materials.game).opponent_noun
    total = plan.games * len(plan.opponents)
    with progress_bar("Simulating") as progress:
        results = simulation.run(plan, args.jobs or simulation.cores(), lambda done: progress(done, total))
    handicap = f", handicap {args.handicap:+}" if args.handicap else ""
    about = f"Simulated: {count(plan.games, 'game')} against each {noun}, allies {materials.allies}"
    turns = f"players in turn: {listing(plan.players)}" if plan.players[1:] else f"player: {plan.players[0]}"
    _print(
        _wrapped(f"{about}, seed {plan.seed}{handicap}. Scripted {turns}. {simulator.stand_ins}"),
        _scores(plan, results, noun, simulator.rates),
        _histogram(results),
        _fired(simulator.lines([opponent.name for opponent in plan.opponents]), results),
        _left_out({text for tally in results.values() for text in tally.left_out}),
    )


def stats(args: Namespace) -> None:
    if args.csv == "-":
        write_data(plays_csv())
    elif args.csv:
        # Without the mark, Excel takes the file for the system's own encoding.
        write_out(typed_path(args.csv), "\ufeff" + plays_csv(), args.force)
        print(f"Your plays are written to {printable(args.csv)}.")
    else:
        _print_record()


def _print_record() -> None:
    found, note = records()
    parts = []
    for record in found:
        suggested = ["Next to try: {}. {}".format(*rung)] if (rung := record.next_to_try) else []
        parts.append([record.title, "=" * cell_len(record.title), record.overview, *suggested])
        parts += [table([(title, *COLUMNS), *rows]) for title, rows in record.tables.items()]
        title, scored = record.chart
        if scored:
            top = max(1, *(score for score, _ in scored))
            bars = [f"{score:>4} {result:<4} {_bar(score / top, _BAR)}".rstrip() for score, result in scored]
            parts.append([f"{title}, oldest first", *bars])
    _print(*parts, [note] if note else [])


def _bar(share: float, width: int) -> str:
    block = "█" if "█".encode(sys.stdout.encoding or "utf-8", "ignore") else "#"
    return block * max(share > 0, round(share * width))


def _print(*parts: Sequence[str]) -> None:
    print("\n\n".join("\n".join(part) for part in parts if part))


def _wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=indent, subsequent_indent=indent * 2)


def _scores(plan: Plan, results: dict[str, Tally], noun: str, rates: Mapping[str, str]) -> list[str]:
    rows = [(capital(noun), "Pips", "Mean", "95% interval", "Player", f"{capital(noun)} wins", *rates)]
    for name, pips in plan.opponents:
        tally = results[name]
        mean, margin = tally.mean, tally.margin
        interval = "-" if margin is None else f"{mean - margin:.1f} to {mean + margin:.1f}"
        player, wins = f"{tally.player_points / tally.games:.1f}", f"{tally.wins / tally.games:.0%}"
        shares = (f"{tally.times[rate] / max(1, tally.chances[rate]):.0%}" for rate in rates)
        rows.append((name, str(pips), f"{mean:.1f}", interval, player, wins, *shares))
    return [
        *table(rows),
        *_wrapped(" ".join(["Mean and Player are final scores. Wins are of games.", *rates.values()])),
    ]


def _histogram(tallies: dict[str, Tally]) -> list[str]:
    """All on one scale, so that they can be compared."""
    scores = [score for tally in tallies.values() for score in tally.scores]
    sizes = (size * 10**power for power in range(9) for size in (10, 20, 50))
    size = next(size for size in sizes if max(scores) // size - min(scores) // size < _MOST_BINS)
    binned = {name: Counter(score // size for score in t.scores.elements()) for name, t in tallies.items()}
    tallest = max(max(bins.values()) for bins in binned.values())
    rows = []
    for name, bins in binned.items():
        rows += ["", f"{name}: final scores"]
        for bin in range(min(bins), max(bins) + 1):
            span = f"{bin * size} to {bin * size + size - 1}"
            rows.append(f"{span:>12} {bins[bin]:>6,} {_bar(bins[bin] / tallest, _BAR)}".rstrip())
    return rows[1:]


def _fired(lines: dict[str, str], tallies: dict[str, Tally]) -> list[str]:
    def row(line: str) -> tuple[str, str, str]:
        # An opponent's own lines can fire only in its own games.
        card = line.rpartition(": ")[0]
        among = [tallies[card]] if card in tallies else tallies.values()
        games, times = sum(tally.games for tally in among), sum(tally.fired[line] for tally in among)
        share = sum(tally.fired_in[line] for tally in among) / games
        often = "<1%" if share < 0.01 else f"{share:.0%}"
        return line, f"{times / games:.2f}", often if times else "never"

    others = sorted({line for tally in tallies.values() for line in tally.fired} - lines.keys())
    rows = [(*row(line), lines.get(line, "")) for line in [*lines, *others]]
    return table([("Card line", "A game", "Games", ""), *rows], left=(0, 3), width=_WIDTH + 20)


def _left_out(texts: set[str]) -> list[str]:
    heading = f"Left out: {count(len(texts), 'line')} of text, which the script takes as no or as nothing."
    return [heading, *(line for text in sorted(texts) for line in _wrapped(text, "  "))] if texts else []
