"""The sizes at which the layout changes."""

from rival.ui.app.device import Device
from rival.ui.app.drawing.spans import Span, Spans, centre, fill, wrap

SMALLEST = (36, 16)
NARROW = 72
"""Under this many columns the panels become tabs."""
WIDE = 116
"""From this many columns the log is beside the game."""
TOUCH_ROWS = 22
"""Under this many rows there is no room for tall targets."""
device: Device | None = None
"""The app sets it, so that no drawing need be handed it."""


def keyless() -> bool:
    """Whether this is a phone or a tablet, where the names of keys are only noise."""
    return device is not None and device.touch


def too_small(width: int, height: int) -> bool:
    return width < SMALLEST[0] or height < SMALLEST[1]


def ask_for_room(width: int, height: int) -> list[Spans]:
    rows = wrap([Span("More room, please", "bold accent")], width)
    rows += wrap(
        [Span(f"Rival needs {SMALLEST[0]}×{SMALLEST[1]}. This is {width}×{height}.", "muted")], width
    )
    return fill(fill([], (height - len(rows)) // 2) + [centre(row, width) for row in rows], height)
