"""From a key to the preview of a card's sentence: python -m tests.bench.preview

It types sentences into the installed `rival` in a pty, and ends with status 1 if the target is missed.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from rival.ui.pages.guard import READING_TIME
from tests.bench.keyboard import ENTER, RIVAL
from tests.bench.speed import Row, compile_modules, machine
from tests.bench.terminal import Terminal

TARGET = 50
ERASE, DOWN = "\x15", "\x1b[B"
SENTENCES = {
    "Wonderland": (
        "When revealed: +2 Strength",
        "Deploy two Supporters into this Battle and take 1 Shard.",
        "Triple the Strength of Flamingos while the Rival has a Castle here.",
        "Gain 2VP after winning a Battle for every three Forged chips.",
        "Gain 1 Strength for each jam tart you own.",
    ),
    "Wendake": (
        "You cannot use Patrols.",
        "When you take a Hunt action, lose 1 Leather.",
        "At the start of each year, move your Alliance disk back 1 space.",
        "Whenever the kettle boils, lose 1 Fish.",
    ),
}
TO_THE_LINE = {
    "Wonderland": ("k", "2", "a", "B", ENTER, DOWN, ENTER),
    "Wendake": ("k", "g", "1", "a", "B", ENTER),
}
"""The keys from the menu to a tactic's ability and to an Adversity's burden."""


def preview(folder):
    for game, sentences in SENTENCES.items():
        with Terminal([RIVAL], folder / game) as app:
            app.painted("Collection")
            for key in TO_THE_LINE[game]:
                time.sleep(READING_TIME)
                app.press(key)
                app.painted()
            time.sleep(READING_TIME)
            times, understood = [], 0
            for sentence in sentences:
                for key in sentence:
                    app.press(key)
                    times.append(app.painted())
                understood += app.shows("✓")
                app.press(ERASE)
                app.painted("Look through examples")
        if understood != len(sentences) - 1:
            raise SystemExit(f"{game}: {understood} sentences were read, not all but the last.")
        p95 = quantiles(times, n=20)[-1]
        figure = f"{p95:.1f} ms (median {median(times):.1f} ms, slowest {max(times):.1f} ms)"
        yield Row(f"Key to preview, {game}, p95 of {len(times)}", figure, f"{TARGET} ms", p95 <= TARGET)


def main():
    compile_modules()
    with tempfile.TemporaryDirectory() as folder:
        rows = list(preview(Path(folder)))
    for row in rows:
        print("| " + " | ".join([*row[:3], "yes" if row.met else "**no**"]) + " |")
    print(f"\n{machine()}.")
    return None if all(row.met for row in rows) else "A target is missed."


if __name__ == "__main__":
    sys.exit(main())
