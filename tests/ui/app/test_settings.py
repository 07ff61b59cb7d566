"""Settings show at once and are remembered, and the screen reads without colour or symbols."""

from itertools import product

import pytest
from rich.color import Color, ColorSystem
from textual import constants

from rival.session import Session
from rival.storage.preferences import Preferences
from rival.ui.app.actions import tap
from rival.ui.app.taps import Pick, Press
from rival.ui.app.theme import GROUNDS, PALETTES, style_of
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


def ratio(style, theme):
    """The contrast of a style as a terminal shows it."""
    system = ColorSystem.EIGHT_BIT if theme.endswith("256") else ColorSystem.TRUECOLOR
    shown = (colour.downgrade(system).get_truecolor().hex for colour in (style.color, style.bgcolor))
    darker, lighter = sorted(map(luminance, shown))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", PALETTES)
def test_every_ink_has_the_contrast_that_wcag_asks_of_text_on_every_ground(theme):
    colours = PALETTES[theme]
    inks = colours.keys() - {*GROUNDS, "line"}
    for ink, ground in product((*inks, "paper"), (*inks, *GROUNDS)):
        assert ratio(style_of(f"{ink} on-{ground}", theme), theme) >= 4.5, (ink, ground)
    for ink, ground in product(inks, ("paper", "well", "raised", "card")):
        assert style_of(f"{ink} on-{ground}", theme).color.name == colours[ink], (ink, ground)


@pytest.mark.parametrize("theme", ["dark", "light"])
async def test_in_256_colours_all_words_can_be_read_and_the_grounds_differ(game, monkeypatch, theme):
    monkeypatch.setattr(constants, "COLOR_SYSTEM", "256")
    Preferences(theme=theme).save()
    async with drive(game) as app:
        app.app.complain("A notice")
        for key in ("u", "/", "b", "escape", "f6", "escape", "escape"):
            await app.press(key)
            for text, style, _ in (segment for strip in app.strips for segment in strip):
                assert not any(map(str.isalnum, text)) or ratio(style, f"{theme}-256") >= 4.5, (key, text)
        colours = PALETTES[app.app.theme]
    shown = [
        Color.parse(colours[name]).downgrade(ColorSystem.EIGHT_BIT) for name in GROUNDS if name != "card"
    ]
    assert len({colour.number for colour in shown}) == 4
    red, green, _ = shown[-1].get_truecolor()
    assert green >= red * 0.8, "the order band is not red"


def test_a_backups_preferences_never_replace_a_choice_made_here():
    Preferences(touch="on", hints_seen=["a"]).save()
    Preferences.adopt({"touch": "off", "theme": "light", "ascii": [], "hints_seen": ["b", 3]})
    assert Preferences.load() == Preferences(theme="light", touch="on", hints_seen=["a", "b"])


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
