"""Our own small pictures, each one path on a grid of 24."""

import re
from collections.abc import Sequence

from rival.ui.web.drawing.elements import Element, element

_CIRCLE = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0"
_TOWER = "M5 21V4h3.5v3H10V4h4v3h1.5V4H19v17h-5v-4a2 2 0 0 0-4 0v4z"
_PAWN = "M12 2a4 4 0 0 0-2.5 7H7v3h2.5l-2 6H5v4h14v-4h-2.5l-2-6H17V9h-2.5A4 4 0 0 0 12 2z"
_CROWN = "M3 7l5 4.5L12 4l4 7.5L21 7l-2 12H5z"
_PENCIL = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"

_ACTIONS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "yes": "M5 12.5l4.5 4.5L19 7",
    "no": "M6 6l12 12M18 6L6 18",
    "add": "M12 5v14M5 12h14",
    "undo": "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
    "redo": "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
    "undo_turn": "M11 6l-7 6 7 6zM20 6l-7 6 7 6z",
    "why": "M4 4h16v13h-9l-4 4v-4H4zM12 7.5v.1M12 10.5v3.5",
    "table": "M4 4h7v9H4zM14 4h6v5h-6zM14 12h6v8h-6zM4 16h7v4H4z",
    "more": (
        "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0"
        "M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0"
    ),
    "remind": "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 20.5h4",
    "effect": "M13 3L5 14h6l-1 7 9-11h-6z",
    "help": f"{_CIRCLE}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.5v.1",
    "correct": _PENCIL,
    "edit": _PENCIL,
    "rules": "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
    "odds": "M5 20v-6M10 20V5M15 20V9M20 20v-4",
    "timeline": f"{_CIRCLE}M12 7v5l3.5 2",
    "log": "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
    "collection": "M9 3h11v15H9zM6 6.5l-3 .8L6.5 21l9-1",
    "cards": "M6 3h12v18H6zM12 9v6M9 12h6",
    "settings": (
        "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
    ),
    "games": "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
    "record": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 4 5.5M17 6h3.5c0 3-1 5-4 5.5M12 15v5M8 20h8",
    "manual": "M12 6C10 4.5 7 4 3 4.5V19c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V4.5C17 4 14 4.5 12 6v14",
    "play": "M8 5l11 7-11 7z",
    "erase": "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
    "import": "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 16v4h16v-4",
    "export": "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 16v4h16v-4",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "link": "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
    "menu": "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
    "wonderland": (
        "M4 10h13v3a6.5 6.5 0 0 1-13 0zM17 11h1.5a2.5 2.5 0 0 1 0 5H16M3 21h15M8 3c-1 1.5 1 2.5 0 4"
        "M13 3c-1 1.5 1 2.5 0 4"
    ),
    "wendake": (
        "M2 10c3 2.5 17 2.5 20 0-.5 4-2.5 6-5 6H7c-2.5 0-4.5-2-5-6zM15.5 3L12 11.5"
        "M3 20q2.25-1.5 4.5 0t4.5 0 4.5 0 4.5 0"
    ),
}
_THINGS = {
    "unit": _PAWN,
    "leader": _CROWN,
    "castle": _TOWER,
    "soldier": "M12 3c3 4 8 6.5 8 10.5a4 4 0 0 1-7 2.5l2 5H9l2-5a4 4 0 0 1-7-2.5C4 9.5 9 7 12 3z",
    "flamingo": (
        "M4 7l2-3a2.5 2.5 0 0 1 4 2c-1 2-2.5 3-2.5 5.5C8 15 12 16 20 14c-2-5-8-5.5-12-1.5M13 15v7"
        "M13 19l4-1.5-2-2.5"
    ),
    "rose": "M6 4l3 2 3-3 3 3 3-2v4a6 6 0 0 1-12 0zM12 14v8M12 20c1-3 3-3.5 6-3.5-1 3-3 3.5-6 3.5",
    "rook": "M6 3v5l2.5 2L8 17l-3 2v2h14v-2l-3-2-.5-7L18 8V3h-3v2.5h-1.5V3h-3v2.5H9V3z",
    "creature": (
        "M12 12c-3 0-5.5 4-5.5 6.5 0 3 4 1 5.5 1s5.5 2 5.5-1C17.5 16 15 12 12 12zM4 9.5v2.5M9 4.5V8"
        "M15 4.5V8M20 9.5v2.5"
    ),
    "wild": "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
    "strong": "M6 12l6-6 6 6M6 19l6-6 6 6",
    "forge": "M2 7h19v3c-3 0-5 1.5-5 4l2 5H7l2-5c0-1.5-1-2.5-2-2.5C4 11.5 2 9.5 2 7z",
    "wonderlandian": "M7 17L5.5 4h13L17 17M2.5 16c2 4 17 4 19 0M6.5 13h11",
    "upgrade": "M12 3l8 9h-4.5v9h-7v-9H4z",
    "quest": "M6 21V4h13l-3 4.5 3 4.5H6",
    "shield": "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z",
    "shard": "M14 2l5 9-9 11-4-10zM14 2l-2 10-2 10",
    "madness": (
        "M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.25 5.25 0 0 1 10.5 0 7.25 7.25 0 0"
        " 1-14.5 0 8.5 8.5 0 0 1 5-8"
    ),
    "die": "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
    "half": "M5 3h14v18H5zM5 12h14M9 16.5h6",
    "gray": "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
    "poison": "M9 3h6M10 3v6l-5.5 10a1.5 1.5 0 0 0 1.5 2h12a1.5 1.5 0 0 0 1.5-2L14 9V3M7 15h10",
    "artifact": "M7 4h10l4.5 5.5L12 21 2.5 9.5zM2.5 9.5h19",
    "faction": "M6 3h12v18l-6-4.5L6 21z",
}
_PIECES = {
    "supporter": _PAWN,
    "leader": _CROWN,
    "figure": "M6 21c0-4 3-6 5-9l-4.5 1.5L4 11l6-6V2.5L13 5c5 1 7 8 6 16z",
    "castle": _TOWER,
    "sideways castle": "M3 5h17v3.5h-3V10h3v4h-3v1.5h3V19H3v-5h4a2 2 0 0 0 0-4H3z",
    "canoe": "M1 9c4 3 18 3 22 0-.5 5-3 8-6 8H7c-3 0-5.5-3-6-8z",
    "ship": "M2 16h20l-3 5H5zM11 2v12H4zM13 5l7 9h-7z",
}
_HALVES = {"▀": (0,), "▄": (1,), "█": (0, 1)}


def _picture(selector: str, path: str, box: str = "0 0 24 24") -> Element:
    return element(selector, element("path", d=path), viewBox=box, aria_hidden="true")


def icon(name: str) -> Element | None:
    return _picture("svg.icon", _ACTIONS[name]) if name in _ACTIONS else None


def icon_in(label: str) -> Element | None:
    """The picture of the first thing in the label that has one. A strong chip has its kind's."""
    words = re.findall(r"\w+", label.lower().removeprefix("strong "))
    names = (name for word in words for name in (word, word.removesuffix("s")) if name in _THINGS)
    return next((_picture("svg.icon", _THINGS[name]) for name in names), None)


def piece(symbol: str) -> Element:
    return _picture("svg.piece", _PIECES[symbol])


def emblem(rows: Sequence[str]) -> Element | None:
    """Half-block characters as square dots."""
    if not rows:
        return None
    dots = (
        f"M{x} {2 * y + half}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, block in enumerate(row)
        for half in _HALVES.get(block, ())
    )
    return element("span.emblem", _picture("svg", "".join(dots), f"0 0 {len(rows[0])} {2 * len(rows)}"))
