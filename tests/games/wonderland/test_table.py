"""Whoever does only what the orders say, undo orders too, has the table that the app believes in."""

import random
from itertools import takewhile

import pytest

from rival.engine.cards.entries import SettingValue
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.components import FACTIONS, SETS
from rival.session import Session
from rival.session.rewinding import FOLLOWED, REVERSES
from rival.storage.packs.collection import Collection
from tests.games.wonderland.mirror import BAG, Mirror
from tests.games.wonderland.players import random_player

SETUP_MOVES = ("Put both", "Put 2 ", "Place", "The ", "Alice")
"""The orders of the checklist that put a tracked piece on the table."""
EFFECTS = (
    "lose 2 units",
    "move a unit",
    "forge 1 chip",
    "gain 1 poison",
    "exhaust an active chip",
    "return an exhausted chip",
    "gain a castle step",
    "discard 1 madness",
    "refresh its bag",
)


class Table:
    def __init__(self, seed, parts, **fixed):
        self.rng, self.session = random.Random(seed), Session.new("wonderland", seed)
        self.mirror = Mirror(keeps_chairs="table" in parts)
        self.player = random_player(self.rng, setup_parts=parts, battle_result="done", **fixed)

    def follow(self):
        """After several undos the pieces have not moved, so any list for one who moved them is skipped."""
        for line in takewhile(
            lambda line: line.text != REVERSES and FOLLOWED not in line.text, self.session.said
        ):
            checklist = self.session.prompt and self.session.prompt.id == "setup.ready"
            if line.order and not (checklist and not line.text.startswith(SETUP_MOVES)):
                self.mirror.follow(line.text)

    def answer(self):
        session, prompt = self.session, self.session.prompt
        answer = self.player(session.state, prompt)
        if prompt.id == "draw.chip":
            chip = self.rng.choice(self.mirror.at(BAG)).removesuffix(" chip").lower()
            answer = next(option.value for option in prompt.options if option.label.lower() == chip)
        elif prompt.id == "draw.query":
            answer = "no"
        elif prompt.id == "tea.chair":
            answer = str(self.rng.choice(session.state.tea_table.cards or prompt.answers()[:1]))
        session.answer(answer)
        # Your own card leaves its chair before the Rival moves, and after any refill of yours.
        said = session.said
        took = next((n for n, line in enumerate(said) if line.text.startswith("You take the card")), None)
        if took is None:
            return self.follow()
        for number, line in enumerate(said):
            if number == took:
                self.mirror.take_card(line.text.split()[-1][:-1])
            elif line.order:
                self.mirror.follow(line.text)
        return None

    def act(self):
        session, roll = self.session, self.rng.random()
        begun = session.state.phase != "setup" and session.step > 30
        if begun and roll < 0.06 and session.position.step.doing == "answer" and not session.head.anchor:
            for _ in range(self.rng.choice((1, 1, 2, 5, 9))):
                session.undo()
            if self.rng.random() < 0.3:
                session.redo()
            self.follow()
        elif begun and roll < 0.1:
            session.effect(self.rng.choice(EFFECTS))
            self.follow()
        else:
            self.answer()


@pytest.mark.parametrize(
    ("seed", "parts"),
    list(enumerate(("none", "bag", "bag, table, scenario", "deck, bag, die", "table, bag", "bag"))),
)
@pytest.mark.sweep
def test_the_table_follows_from_the_orders(seed, parts):
    if seed % 2:
        Collection(AUTOMATON).put(SettingValue(name="score on table", value="yes"))
    quiet = {"learn_halt": "done", "learn_ongoing": "done", "learn_abilities": "done"}
    setup = {"setup_faction": list(FACTIONS)[seed], "setup_allies": ("mixed", *SETS)[seed]}
    table = Table(seed, parts, setup_scenario="cabbages", **setup, **quiet)
    while table.session.prompt:
        table.act()
        believed = AUTOMATON.table(table.session.state)
        believed = {(piece, table.mirror.impersonal(place)): n for (piece, place), n in believed.items()}
        assert table.mirror.table == believed, table.session.said
    assert table.session.step > 150
