"""Every ruling that a game cites exists. The code cites one only as a literal in `Reason(...)` or `rule=`."""

import ast
from pathlib import Path

import pytest

import rival.games
from rival.games import registry
from rival.storage.content import builtin
from rival.storage.rulings import rulings


def ids_in(node):
    """The ids that an expression can give. None stands for one that cannot be told from the source."""
    match node:
        case ast.Constant(str(id)):
            return [id]
        case ast.IfExp(_, one, other):
            return ids_in(one) + ids_in(other)
        case ast.Attribute(_, "rule"):  # That of another Reason, a setting or a checklist.
            return []
    return [None]


def cited(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            given = [word.value for word in node.keywords if word.arg == "rule"]
            if isinstance(node.func, ast.Name) and node.func.id == "Reason":
                given += node.args[:1]
            yield from ((node.lineno, id) for argument in given for id in ids_in(argument) if id != "")


def test_the_search_finds_ids_and_flags_what_it_cannot_read():
    source = 'Reason("a" if x else "b", "why"); Step(rule="c"); Reason(other.rule); Reason(name)'
    assert [id for _, id in cited(source)] == ["a", "b", "c", None]


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_ruling_that_the_code_cites_exists(game):
    folder = Path(rival.games.__file__).with_name(game)
    found = [
        (f"{path.relative_to(folder)}:{line}", id)
        for path in folder.rglob("*.py")
        for line, id in cited(path.read_text("utf-8"))
    ]
    assert len({id for _, id in found}) > len(rulings(game)) / 2
    assert [(where, id) for where, id in found if id not in rulings(game)] == []


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_ruling_that_a_setting_or_a_checklist_cites_exists(game):
    automaton = registry.load(game)
    ids = {getattr(citing, "rule", "") for citing in (*automaton.settings, *builtin(automaton))} - {""}
    assert ids and ids <= rulings(game).keys()
