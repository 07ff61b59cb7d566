import ast
import random
import re
from pathlib import Path

import rival.games.wonderland
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.models import Rival, Tactic, TacticsCard
from rival.storage.content import builtin
from rival.storage.rulings import reason, rulings
from tests.games.wonderland.players import new_game, random_player, steps
from tests.games.wonderland.positions import Position

TREES = [ast.parse(path.read_text()) for path in Path(rival.games.wonderland.__file__).parent.rglob("*.py")]
RULINGS = rulings("wonderland")


def strings(node):
    return {
        part.value
        for part in ast.walk(node)
        if isinstance(part, ast.Constant) and isinstance(part.value, str)
    }


def test_every_ruling_that_a_setting_or_checklist_cites_exists():
    cited = {setting.rule for setting in AUTOMATON.settings} | {
        getattr(entry, "rule", "") for entry in builtin(AUTOMATON)
    }
    assert cited - {""} <= set(RULINGS)


def test_a_setting_that_departs_from_the_book_is_labelled_house():
    def sources(**settings):
        game = (
            Position(settings=settings).turn_up().set(shards=5, cards_taken=5, your_cards_taken=5).answer(2)
        )
        return {
            reason("wonderland", line).source for line in game.play.lines if line.rule == "tea.most-shards"
        }

    assert (sources(), sources(**{"shard half": "down"})) == ({"reported"}, {"house"})


def test_a_house_leader_track_is_labelled_house():
    (line,) = Position().effect("gain 1 leader strength").play.lines
    assert reason("wonderland", line).source == "house"


def test_invented_cards_are_labelled_house():
    cards = builtin(AUTOMATON)
    assert {entry.source for kind in (Rival, Tactic, TacticsCard) for entry in cards.all(kind)} == {"house"}


def test_no_card_is_named_in_a_branch_of_the_code():
    cards = builtin(AUTOMATON)
    names = {entry.key for kind in (Rival, Tactic) for entry in cards.all(kind)}
    branches = (ast.If, ast.IfExp, ast.While)
    tests = [node.test for tree in TREES for node in ast.walk(tree) if isinstance(node, branches)]
    assert tests
    assert not names & {text.lower() for test in tests for text in strings(test)}


def test_a_reason_that_quotes_a_house_card_is_labelled_house():
    cards, quoted = builtin(AUTOMATON), 0
    names = tuple(
        f"{entry.name}{mark}" for kind in (Rival, Tactic) for entry in cards.all(kind) for mark in ",:"
    )
    for seed, against in enumerate(("White Queen", "Red Queen", "Mad Hatter")):
        player = random_player(
            random.Random(seed), setup_faction="Alice", setup_rival=against, setup_parts="table"
        )
        for line in (line for play in steps(new_game(seed), player) for line in play.lines):
            if line.why.startswith((*names, "The Active card", "Forged Power", "Upgrade")):
                assert reason("wonderland", line).source == "house" or re.search(
                    r"house card|Source: house", line.why
                ), line
                quoted += 1
    assert quoted > 100
