"""Every word can be read, in each theme and with 256 colours."""

from itertools import product

import pytest
from rich.color import Color, ColorSystem
from textual import constants

from rival.storage.preferences import Preferences
from rival.ui.app.theme import GROUNDS, PALETTES, style_of
from tests.session.playing import SETUP, duel
from tests.ui.app.driver import drive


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
async def test_in_256_colours_all_words_can_be_read_and_the_grounds_differ(toy, monkeypatch, theme):
    monkeypatch.setattr(constants, "COLOR_SYSTEM", "256")
    Preferences(theme=theme).save()
    async with drive(duel(*SETUP)) as app:
        for key in ("z", "u", "/", "b", "escape", "f6", "escape", "escape"):
            await app.press(key)
            for text, style, _ in (segment for strip in app.strips for segment in strip):
                assert not any(map(str.isalnum, text)) or ratio(style, f"{theme}-256") >= 4.5, (key, text)
        colours = PALETTES[app.app.palette]
    shown = [
        Color.parse(colours[name]).downgrade(ColorSystem.EIGHT_BIT) for name in GROUNDS if name != "card"
    ]
    assert len({colour.number for colour in shown}) == 4
    red, green, _ = shown[-1].get_truecolor()
    assert green >= red * 0.8, "the order band is not red"


async def test_ascii_leaves_no_symbol_on_any_page(toy):
    async with drive(duel(*SETUP)) as app:
        assert not app.text.isascii()
        await app.press("f9", "a", "escape")
        for key in ("tab", "f2", "?", "ctrl+p", "f6", "escape"):
            assert app.text.isascii()
            await app.press(key)
            assert app.text.isascii(), key
            await app.press("escape")
