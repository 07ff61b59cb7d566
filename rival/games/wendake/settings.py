"""The house readings that the player can change."""

from rival.engine.cards.entries import Setting
from rival.games.wendake.components import TOP_SPACE
from rival.games.wendake.state import Wendake

CANOE_TIE = Setting(
    "canoe tie",
    "A tie for the most Canoes",
    {"no": "A tie is not the most: no Ship trade.", "yes": "A tie counts as the most."},
    "most-canoes",
)
GHOST_REMINDER = Setting(
    "ghost reminder",
    "Remind me of the Ghost on the map",
    {"off": "The app says nothing of it.", "on": "Each turn, the app says when to play it."},
    "ghost-on-the-map",
)
REMINDERS = Setting(
    "reminders",
    "Reminders of rules and cards",
    {"once": "Each comes once a game.", "always": "Each comes whenever it applies."},
    "reminders",
)
NUMBERS = [
    Setting(
        f"alliance space {space}",
        f"The number on Alliance space {space}",
        {str(n): f"Space {space} shows {n}." for n in dict.fromkeys((space, *range(10)))},
        "alliance-numbers",
    )
    for space in range(1, TOP_SPACE + 1)
]
ALL = (CANOE_TIE, GHOST_REMINDER, REMINDERS, *NUMBERS)


def number_on(state: Wendake, space: int) -> int:
    return int(state.cards.setting(NUMBERS[space - 1])) if space else 0


def canoes_to_beat(state: Wendake, others: int) -> int:
    """The fewest Canoes that are the most on a Lake where the other side has these."""
    return max(1, others) if state.cards.setting(CANOE_TIE) == "yes" else others + 1
