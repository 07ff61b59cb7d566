"""Settings show at once and are remembered, and the screen reads without colour or symbols."""

import pytest

from rival.session import Session
from rival.storage.preferences import Preferences
from rival.ui.app.actions import tap
from rival.ui.app.taps import Pick, Press
from rival.ui.app.theme import PALETTES
from tests.ui.app.driver import drive


@pytest.fixture
def game(toy):
    game = Session.new("toy", seed=1)
    for answer in ("", "", "", "left", "3", ""):
        game.answer(answer)
    return game


def grounds(app):
    return {style.bgcolor.get_truecolor().hex for strip in app.strips for _, style, _ in strip}


async def test_the_light_theme_repaints_the_game_and_is_remembered(game):
    async with drive(game) as app:
        dark = grounds(app)
        await app.press("f9", "t", "escape")
        light = grounds(app)
        assert PALETTES["light"]["paper"] in light
        assert not light & dark
    async with drive(game) as app:
        assert grounds(app) == light


async def test_ascii_leaves_no_symbol_on_any_page(game):
    async with drive(game) as app:
        assert not app.text.isascii()
        await app.press("f9", "a", "escape")
        assert app.text.isascii()
        for key in ("tab", "f2", "?", "ctrl+p", "escape"):
            await app.press(key)
            assert app.text.isascii(), key
            await app.press("escape")


async def test_the_touch_layout_has_a_number_pad_of_tall_targets(game):
    async with drive(game) as app:
        await app.press("f9", "o", "escape")
        targets = app.targets()
        for name in (*(Press(str(digit)) for digit in range(10)), Pick("miss"), tap("undo"), tap("palette")):
            assert targets[name].height == 3, name
    assert Preferences.load().touch == "on"


async def test_without_colour_orders_and_chips_are_still_told_apart(game, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    game.undo()
    game.undo()
    game.undo()
    async with drive(game) as app:
        colours = {s.color.get_truecolor() for strip in app.strips for _, s, _ in strip if s.color}
        assert all(red == green == blue for red, green, blue in colours)
        assert app.shows("▶ Take twig off the left bank.")
        assert app.shows("▐Gold▌")


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", PALETTES)
def test_every_ink_has_the_contrast_that_wcag_asks_of_text(theme):
    colours = PALETTES[theme]
    for ink in colours.keys() - {"paper", "well", "raised", "face", "line", "order"}:
        for ground in ("paper", "well", "face"):
            darker, lighter = sorted((luminance(colours[ink]), luminance(colours[ground])))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, ground)


@pytest.mark.parametrize("saved", [b"", b"\xff{", b"[1]", b'{"theme": ["x"], "hints_seen": 3, "touch": 1}'])
def test_unreadable_preferences_give_the_defaults(rival_home, saved):
    rival_home.mkdir()
    (rival_home / "preferences.json").write_bytes(saved)
    assert Preferences.load() == Preferences()


def test_two_windows_keep_each_others_settings():
    first, second = Preferences.load(), Preferences.load()
    first.change("theme", "light")
    second.note_hint("toy:turn")
    assert Preferences.load() == Preferences(theme="light", hints_seen=["toy:turn"])
