"""Random keys and clicks at changing sizes reach every kind of page, and break no drawing."""

import random
from pathlib import Path

import pytest

from rival.ui.app.drawing.spans import width_of
from rival.ui.pages.sheet import Action
from tests.games.wendake.players import Pilot
from tests.ui.app.driver import Screen
from tests.ui.app.games import Regular, played

SIZES = [(36, 16), (44, 30), (71, 17), (72, 16), (80, 24), (116, 20), (120, 36), (200, 60)]
KEYS = ["escape", "escape", "enter", "up", "down", "pagedown", "pageup", "end", "tab", "ё", "1", "a"]
KEYS += ["f1", "f2", "f3", "f4", "f6", "f7", "f8", "f9", "ctrl+f", "ctrl+p", "ctrl+z"]
LEFT_ALONE = ("Quit", "Odds")
"""One ends the app, and the other starts a process."""


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "player", "until"),
    [
        ("wonderland", Regular, "battle.commit"),
        ("wonderland", Regular, None),
        ("wendake", Pilot, "restore.done"),
    ],
)
def test_every_page_fills_the_screen_exactly(game, player, until, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    rng, screen, pages = random.Random(1), Screen(played(game, player(), until=until)), set()
    for press in range(700):
        if press % 50 == 49 and screen.shell.session:  # A form is easier to enter than to leave.
            screen.shell.play(screen.shell.session)
            screen.draw()
        targets = [(tap, x, y) for tap, x, y, _ in screen.viewer.places()]
        tap, x, y = rng.choice(targets or [(None, 0, 0)])
        if screen.sheet.wake and screen.sheet.title != "Odds":
            screen.tick()
        elif rng.random() < 0.5 and not (isinstance(tap, Action) and tap.label in LEFT_ALONE):
            screen.now += 2
            screen.viewer.click(x, y)
        elif (key := rng.choice(KEYS)) != "enter" or not any(
            item.lit and item.label in LEFT_ALONE for item in screen.sheet.items
        ):
            screen.press(key)
        screen.draw(rng.choice(SIZES) if rng.random() < 0.3 else None)
        width, height = screen.size
        assert len(screen.viewer.rows) == height, screen.text
        assert max(map(width_of, screen.viewer.rows)) <= width, screen.text
        assert not screen.shows("error of its own"), screen.text
        pages.add(type(screen.shell.page).__name__)
    assert len(pages) >= 10, pages
