"""`--json` scripts that were recorded from the first release still play the same games.

Each file in `scripts/` holds a seed, and for each line sent: the id of the next question, and the facts that
changed. A script is never recorded again. Where a corrected rule changes a game, its script is cut there.
"""

import json
from pathlib import Path

import pytest

from rival.session import Session
from rival.ui.text.commands import act
from rival.ui.text.json_lines import report

SCRIPTS = sorted(Path(__file__).with_name("scripts").glob("*.jsonl"))


def test_both_games_have_scripts():
    assert {path.stem.partition("-")[0] for path in SCRIPTS} == {"wonderland", "wendake"}


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_a_released_script_meets_the_same_questions_and_facts(path):
    start, *steps = map(json.loads, path.read_text("utf-8").splitlines())
    session, facts = Session.new(start["game"], start["seed"]), start["facts"]
    for number, (line, question, changed) in enumerate(steps, 2):
        act(session, line)
        facts |= changed
        shown = report(session, None, None)
        where = f"line {number} of {path.name}: {shown['said']}"
        assert (shown["prompt"] or {}).get("id") == question, where
        assert {name: shown["facts"].get(name) for name in facts} == facts, where
