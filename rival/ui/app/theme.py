"""The dark and the light theme, and the inks that drawings are made with."""

from functools import lru_cache

from rich.style import Style
from textual.theme import Theme

_DARK = {
    "paper": "#16131e",
    "well": "#221e2f",
    "raised": "#37304d",
    "face": "#2d2433",
    "line": "#554d70",
    "plain": "#ebe6f3",
    "muted": "#a39bb8",
    "accent": "#f3c569",
    "order": "#3a2f1e",
    "rival": "#f584a6",
    "you": "#6ccbee",
    "good": "#86d993",
    "bad": "#ff8078",
    "red": "#f2766e",
    "orange": "#f5a05c",
    "gold": "#e9c55f",
    "green": "#86d993",
    "teal": "#5fd3c3",
    "blue": "#82aefa",
    "purple": "#bd9cf7",
    "pink": "#f7a3d0",
}
_LIGHT = {
    "paper": "#faf6ec",
    "well": "#efe8d8",
    "raised": "#ddd2ba",
    "face": "#fffefa",
    "line": "#b3a78f",
    "plain": "#2b2436",
    "muted": "#665d70",
    "accent": "#855400",
    "order": "#fbe7b2",
    "rival": "#b02357",
    "you": "#0c6590",
    "good": "#226e36",
    "bad": "#b72a22",
    "red": "#b72a22",
    "orange": "#a2490a",
    "gold": "#7d6000",
    "green": "#226e36",
    "teal": "#086d65",
    "blue": "#2857b8",
    "purple": "#6c3dbb",
    "pink": "#a92f80",
}
PALETTES = {"dark": _DARK, "light": _LIGHT}


def _theme(name: str) -> Theme:
    colours = PALETTES[name]
    return Theme(
        name=f"rival-{name}",
        dark=name == "dark",
        primary=colours["purple"],
        secondary=colours["you"],
        accent=colours["accent"],
        warning=colours["orange"],
        error=colours["bad"],
        success=colours["good"],
        foreground=colours["plain"],
        background=colours["paper"],
        surface=colours["well"],
        panel=colours["raised"],
        variables={
            "text-muted": colours["muted"],
            "border": colours["accent"],
            "border-blurred": colours["line"],
            "scrollbar": colours["line"],
            "scrollbar-background": colours["well"],
            "block-cursor-background": colours["raised"],
            "block-cursor-foreground": colours["plain"],
            "block-cursor-blurred-background": colours["raised"],
            "input-cursor-background": colours["accent"],
            "input-cursor-foreground": colours["paper"],
            "input-selection-background": colours["raised"],
        },
    )


THEMES = {name: _theme(name) for name in PALETTES}


@lru_cache(maxsize=1024)
def style_of(ink: str, dark: bool) -> Style:
    """An ink is words: a colour, `on-` and a colour, `bold`, `italic`, `underline`. Later words win."""
    colours = _DARK if dark else _LIGHT
    colour, ground = colours["plain"], colours["paper"]
    words = ink.split()
    for word in words:
        if word in colours:
            colour = colours[word]
        elif word.startswith("on-"):
            ground = colours[word[3:]]
    return Style(
        color=colour,
        bgcolor=ground,
        bold="bold" in words or None,
        italic="italic" in words or None,
        underline="underline" in words or None,
    )
