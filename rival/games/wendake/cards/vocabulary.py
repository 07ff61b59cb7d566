"""The words of Wendake's card language. `facts` and `effects` fill in its table."""

from rival.engine.cards.language import Language
from rival.games.wendake.components import ACTIONS, GOODS, LAKES, NATIONS, NATIVES, TRACKS
from rival.games.wendake.state import Wendake

_PROPER = """
    France England French English Economic Military Ritual Mask Ceremony Move Build Canoe Harvest Hunt Tan
    Pelts Trade Sacred Fire Alliance Resource Resources Ship Ships Lake Native Natives Turtle Turtles Advanced
    Progress Adversity Adversities Ghost Long House Home Rifles Restore Canoes
"""
LANGUAGE: Language[Wendake] = Language(
    {
        "good": GOODS,
        "track": tuple(TRACKS),
        "nation": NATIONS,
        "action": tuple(ACTIONS),
        "native": tuple(NATIVES),
    },
    proper=[*_PROPER.split(), *(name.title() for name in (*GOODS, *LAKES, *NATIVES))],
)
LANGUAGE.add_trigger("{action} action", "Your turn", "You take that action, from a tile or a card.")
LANGUAGE.add_trigger("change turn order", "Your turn", "You choose Change turn order.")
LANGUAGE.add_trigger("turn card is used", "Your turn", "You use the lower effect of a Turn card.")
LANGUAGE.add_trigger("turn starts", "Your turn", "Each of your turns begins.")
LANGUAGE.add_trigger("restore", "The year", "The Restore begins, in years 1 to 6.")
LANGUAGE.add_trigger("year starts", "The year", "A year begins, before its new Adversities come.")
LANGUAGE.add_trigger("you take a turn card", "Your turn", "You take the card under your Turn Order space.")
LANGUAGE.add_trigger("ghost trades", "The year", "A competing Ghost trades with a Ship.")

REMINDER = "reminder"
MOMENTS = {
    REMINDER: "Never ask: keep it as a reminder",
    "turn starts": "As each of my turns starts",
    "change turn order": "When I change turn order",
    "restore": "In the Restore",
}
"""The usual moments for a free-text trigger. Any trigger may be one."""
OWN_FACTS = ("years in play", "partners in play")
"""Those that are about the Adversity whose line reads them."""
PICKED_COSTS = ("pay {n} different resource(s)", "flip {n} turn card(s)", "discard {n} turn card(s)")
"""The effects that ask what to give. Called with `optional=True`, they let the player cancel."""
