"""The shape of the source tree."""

from collections import Counter
from pathlib import Path

import pytest

from rival.games import registry

SOURCE = Path(__file__).parent.parent / "rival"
SKELETON = (
    *("automaton.py", "state.py", "components.py", "settings.py", "table.py", "rules/setup.py"),
    *(f"cards/{name}.py" for name in ("models", "vocabulary", "forms", "display", "wording")),
    *("cards/effects/__init__.py", "corrections/piles.py", "analysis/odds.py"),
)


def test_no_folder_holds_more_than_15_source_files():
    sizes = Counter(path.parent for path in SOURCE.rglob("*.py") if path.name != "__init__.py")
    assert len(sizes) > 20
    assert {str(folder): size for folder, size in sizes.items() if size > 15} == {}


@pytest.mark.parametrize("game", list(registry.GAMES))
def test_each_game_has_the_same_skeleton(game):
    assert [name for name in SKELETON if not (SOURCE / "games" / game / name).exists()] == []
