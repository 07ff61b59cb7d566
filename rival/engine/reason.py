"""Why something was said or ordered."""

from typing import NamedTuple

from rival.engine.lines import Check


class Reason(NamedTuple):
    rule: str = ""
    """The id of the entry in the game's rulings that explains it."""
    why: str = ""
    """The card line or the numbers behind it."""
    source: str = ""
    """The source label of the card behind it. Empty means the ruling's own."""
    checks: tuple[Check, ...] = ()


NO_REASON = Reason()
