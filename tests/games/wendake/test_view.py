import re

import pytest

from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import TurnEffect
from rival.storage.content import builtin
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.spans import text_of
from rival.ui.text import speech
from tests.games.wendake.games import begun

CARDS = builtin(AUTOMATON)


@pytest.mark.parametrize("flipped", [0, 1, 7])
def test_the_fullest_table_fits_80_by_24(flipped):
    longest = sorted((effect.name for effect in CARDS.all(TurnEffect)), key=len)[-7:]
    game = begun().set(disk="english 5", french_ship="michigan", english_ship="superior").hold(*longest)
    game.face("Time of Mourning", "Divided Council", "Late Messengers").lay(1, "More Advanced tiles", "both")
    game.state.flipped = list(game.state.held)[:flipped]
    view = AUTOMATON.view(game.state)
    for panels, width in ((view.left, 46), (view.right, 34)):
        rows = ["".join(span.text for span in row) for panel in panels for row in draw_panel(panel, width)]
        assert len(rows) <= 12
        assert "…" not in "".join(rows)


@pytest.mark.parametrize(
    ("disk", "drawn", "spoken"),
    [
        ("centre", "5 4 3 2 1▐◆▌1 2 3 4 5", "the centre"),
        ("french 3", "5 4▐3▌2 1 ◆ 1 2 3 4 5", "France 3"),
        ("english 5", "5 4 3 2 1 ◆ 1 2 3 4▐5▌", "England 5"),
    ],
)
def test_the_alliance_track_shows_the_disk_between_its_two_flags(disk, drawn, spoken):
    panel = AUTOMATON.view(begun().set(disk=disk).state).left[0]
    assert any(re.search(f"France +{drawn} +England", text_of(row)) for row in draw_panel(panel, 46))
    assert f"The marker is on {spoken}." in speech.panel(panel)
