"""The reader's slowest answers: python -m tests.bench.reader

It reads texts of the greatest length that are made to be hard, and seeded jumbles of card words, as every
part of both games' cards. Times are CPU time. It ends with status 1 if the target is missed.
"""

import random
import sys
import time

from rival.engine.cards.entries import TEXT_LENGTH
from rival.games import registry
from tests.bench.speed import Row, machine
from tests.engine.cards.fuzzing import jumbled

TARGET = 100
JUMBLES = 1500
HARD = (
    ("When the Rival beats the player, they", ""),
    ("Gain 1 VP for each Rose", " and Rose"),
    ("Gain 1 VP", " and 1 Shard"),
    ("Gain 1 VP", " or 1 VP, and 1 VP"),
    ("Lose 1 Fish", " or 1 Corn"),
    ("It has 2 units", " or 2 units"),
    ("It is ahead", " and it is ahead"),
    ("When it draws a Rose", ", if it has 3 Strength"),
    ("When it halts, gain 1 VP.", " If it leads, gain 2 VP instead."),
    ("When it draws a Rose, double its Strength", " and return it to its bag"),
    ("In round 1", " in round 1"),
    ("More", " than you"),
    ("Gain", " 1 more"),
    ("Gain 1 VP", " for each Shard"),
    ("Gain 1 Strenght", ". Gian 1 Shrad"),
    ("When you Trade, lose 1 Fish", ". Sing"),
    ("(", "(a) "),
    ("A", ": A"),
    ("9", "/9"),
)


def milliseconds(work, *given):
    start = time.process_time()
    work(*given)
    return 1000 * (time.process_time() - start)


def rows(game):
    language, chance = registry.load(game).language, random.Random(1)
    first = milliseconds(lambda: language.senses)
    yield Row(f"Indexing the language, once a run, {game}", f"{first:.0f} ms", "none", True)
    hard = [start + more * ((TEXT_LENGTH - len(start)) // max(1, len(more))) for start, more in HARD]
    texts = [(*part, text) for part in language.parts for text in hard]
    texts += [jumbled(game, chance) for _ in range(JUMBLES)]
    times = sorted((milliseconds(language.read, *each), each[2]) for each in texts)
    (median, _), (slowest, text) = times[len(times) // 2], times[-1]
    figure = f"{slowest:.0f} ms (median {median:.1f} ms), for {text[:30]}…"
    yield Row(f"Slowest reading of {len(texts)}, {game}", figure, f"{TARGET} ms", slowest <= TARGET)


def main():
    found = [row for game in registry.GAMES for row in rows(game)]
    for row in found:
        print("| " + " | ".join([*row[:3], "yes" if row.met else "**no**"]) + " |")
    print(f"\n{machine()}.")
    return None if all(row.met for row in found) else "A target is missed."


if __name__ == "__main__":
    sys.exit(main())
