"""How a set of cards is read, by kind of line: python -m tests.bench.reader_trial FILE [--misses] [--play]

The file has [[tactic]], [[rival]], [[wonderlandian]] and [[adversity]] tables, whose parts are lists of
printed lines. Each line is read as the card form reads it, and put on its card. With --play, simulated
games of Wonderland's War with random answers then count how often each of its rules acts.
"""

import sys
import tomllib
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from random import Random

from rival.engine.cards.entries import Cards
from rival.engine.errors import Refused
from rival.games import registry
from rival.games.wonderland.cards.models import TacticsCard
from tests.games.wonderland.players import new_game, random_player, steps
from tests.games.wonderland.positions import CARD, PLAIN, plain_cards

GAMES = {"tactic": "wonderland", "rival": "wonderland", "wonderlandian": "wonderland", "adversity": "wendake"}
PARTS = {("tactic", "ability"): "battle", ("wonderlandian", "ability"): "abilities"}
OUTCOMES = {
    "runs": "every clause is a rule",
    "asks": "the player picks one of several readings, once",
    "table": "it is shown at its moment in its own words, being about pieces that the app never sees",
    "partly": "its moment or some of its effects were read",
    "text": "it is kept as text",
    "refused": "the card cannot hold it",
}


def outcome(reading, text):
    if reading.meanings:
        return "asks" if reading.meanings[1:] else "table" if reading.unread else "runs"
    whole = sum(end - start for start, end in reading.unread) >= len(text.partition(": ")[2] or text) - 1
    return "text" if whole else "partly"


def read_set(tables):
    """Each card, with a row for each line: the kind of line, its text, the outcome and the reading."""
    for kind, game in GAMES.items():
        automaton = registry.load(game)
        (model,) = (each.model for each in automaton.kinds if each.model.kind == kind)
        for table in tables.get(kind, ()):
            card, rows = model(**{k: v for k, v in table.items() if not isinstance(v, list)}), []
            for key, lines in table.items():
                for text in lines if isinstance(lines, list) else ():
                    part = PARTS.get((kind, key), key)
                    reading = automaton.language.read(kind, part, text, card.name, table.get("piece", ""))
                    result = outcome(reading, text)
                    said = " | ".join(each.wording for each in reading.meanings or [reading.kept])
                    try:
                        card = card.with_sentence(text, (*reading.meanings, reading.kept)[0])
                    except Refused as refusal:
                        result, said = "refused", str(refusal)
                    rows.append((f"{kind} {key}", text, result, f"{said} {reading.problem}".strip()))
            yield card, rows


def acted(cards, games):
    """How often each rule of the Wonderland cards acts, in this many games against each Rival."""
    tactics, rivals = ([card for card in cards if card.kind == kind] for kind in ("tactic", "rival"))
    deck = [TacticsCard(**CARD | {"tactic": each.name, "copies": 2, "source": "house"}) for each in tactics]
    blank = {"tactic": dict.fromkeys(("halt", "restrategize"), ()), "rival": PLAIN, "wonderlandian": {}}
    whole = [
        card.revised(
            source="house",
            **{key: lines for key, lines in blank[card.kind].items() if not getattr(card, key)},
        )
        for card in cards
    ]
    others = [card for card in plain_cards(forge=(4, 9, 13)) if card.kind not in ("card", "wonderlandian")]
    fired = Counter()
    for rival, seed in product(rivals, range(games)):
        faction = "Alice" if rival.name != "Alice" else "Red Queen"
        player = random_player(
            Random(seed), setup_faction=faction, setup_rival=rival.name, setup_parts="none"
        )
        for play in steps(new_game(seed, Cards([*others, *whole, *deck])), player):
            fired.update(play.fired)
    return fired


def main(path, misses=False, play=False):
    counts = defaultdict(Counter)
    cards = list(read_set(tomllib.loads(Path(path).read_text("utf-8"))))
    for card, rows in cards:
        for line, text, result, said in rows:
            counts[line][result] += 1
            if not misses or result != "runs":
                print(f"{card.name}, {line.split()[1]}: {text}\n    {result.upper()}  {said}")
    counts["all"] = sum(counts.values(), Counter())
    print(f"\n{'':24}{'lines':>8}" + "".join(f"{name:>8}" for name in OUTCOMES))
    for line, count in counts.items():
        print(f"{line:24}{count.total():8}" + "".join(f"{count[name]:8}" for name in OUTCOMES))
    print("\n" + "\n".join(f"{name}: {meaning}" for name, meaning in OUTCOMES.items()))
    if play:
        played = [card for card, _ in cards if GAMES[card.kind] == "wonderland"]
        fired = acted(played, games=6)
        for card in played:
            times = (
                f"{line.partition(': ')[2]} ({n})"
                for line, n in sorted(fired.items())
                if line.startswith(f"{card.name}: ")
            )
            print(f"{card.name}: {', '.join(times) or 'never acted'}")


if __name__ == "__main__":
    main(sys.argv[1], "--misses" in sys.argv, "--play" in sys.argv)
