"""The dark and the light theme, and the inks that drawings are made with."""

from functools import lru_cache

from rich.color import Color
from rich.style import Style

LEAST_CONTRAST = 4.5
"""What WCAG asks of text."""
GROUNDS = ("paper", "well", "raised", "card", "order")
# A terminal with 256 colours gets its own, by number: the nearest to a dark brown there is blood red.
_COLOURS = {
    # name: dark, light, and the same in 256 colours
    "paper": ("#16131e", "#faf6ec", 233, 231),
    "well": ("#221e2f", "#efe8d8", 235, 230),
    "raised": ("#37304d", "#e4dbc6", 237, 255),
    "card": ("#2d2433", "#fffefa", 234, 231),
    "order": ("#3a2f1e", "#fbe7b2", 58, 222),
    "line": ("#554d70", "#b3a78f", 60, 144),
    "plain": ("#ebe6f3", "#2b2436", 255, 235),
    "muted": ("#a8a0bc", "#625a6c", 146, 240),
    "accent": ("#f3c569", "#815100", 222, 94),
    "rival": ("#f584a6", "#b02357", 211, 125),
    "you": ("#6ccbee", "#0c628c", 81, 24),
    "good": ("#86d993", "#206933", 114, 22),
    "bad": ("#ff8078", "#b22821", 210, 124),
    "red": ("#f77e76", "#b22821", 210, 124),
    "orange": ("#f5a05c", "#9b4509", 215, 94),
    "gold": ("#e9c55f", "#765a00", 221, 58),
    "green": ("#86d993", "#206933", 114, 22),
    "teal": ("#5fd3c3", "#086a62", 80, 23),
    "blue": ("#82aefa", "#2857b8", 111, 25),
    "purple": ("#bd9cf7", "#6c3dbb", 183, 55),
    "pink": ("#f7a3d0", "#a42d7c", 218, 126),
}
PALETTES = {
    theme: {
        name: value if isinstance(value := row[column], str) else Color.from_ansi(value).get_truecolor().hex
        for name, row in _COLOURS.items()
    }
    for column, theme in enumerate(("dark", "light", "dark-256", "light-256"))
}


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    parts = Color.parse(colour).get_truecolor().normalized
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=1024)
def style_of(ink: str, theme: str) -> Style:
    """An ink is words: a colour, `on-` and a colour, `bold`, `italic`, `underline`. Later words win.
    `qr` is black on white.

    A colour that could not be read on its ground gives way to one that can, unless it only draws shapes.
    """
    colours, words = PALETTES[theme], ink.split()
    if "qr" in words:
        return Style(color="#000000", bgcolor="#ffffff")
    name = next((word for word in reversed(words) if word in colours), "plain")
    ground = colours[next((word[3:] for word in reversed(words) if word.startswith("on-")), "paper")]
    colour = colours[name]
    if name not in ("line", *GROUNDS[1:]) and contrast(colour, ground) < LEAST_CONTRAST:
        colour = max(colours["plain"], colours["paper"], key=lambda each: contrast(each, ground))
    return Style(
        color=colour,
        bgcolor=ground,
        bold="bold" in words or None,
        italic="italic" in words or None,
        underline="underline" in words or None,
    )
