"""The house rulings that are settings, and the player's preferences."""

from rival.engine.cards.entries import Setting
from rival.games.wonderland.components import SETS

MISSING_REGION = Setting(
    "missing region",
    "A Tactics card names the missing region",
    {"clockwise": "Use the next region clockwise.", "ask": "Ask me."},
    "tactics.missing-region",
)
NEW_CARD = Setting(
    "new card",
    "A card revealed by Restrategize",
    {
        "waits": "All its lines wait for the Rival's next draw decision.",
        "at once": "Its Restrategize line counts at once; the rest waits.",
    },
    "tactics.new-card",
)
LAST_SIDE = Setting(
    "last side",
    "The last side drawing beats Local Resistance, but does not lead",
    {
        "goes on": "It may go on: the rule that ends the battle is about fighting alone.",
        "ends": "The battle ends: the rule is read word for word.",
    },
    "battle.last-side",
)
SHARD_HALF = Setting(
    "shard half",
    "Most Shards: the half that is discarded",
    {"up": "Rounds up.", "down": "Rounds down."},
    "tea.most-shards-details",
)
SHARD_TIE = Setting(
    "shard tie",
    "Most Shards: a tie",
    {"both": "Both sides take the effect.", "neither": "Neither side does."},
    "tea.most-shards-details",
)
ROUND_END = Setting(
    "round end",
    "Madness and Exhausted chips at the end of a round",
    {"return": "They return to the bag.", "stay": "They stay on their tracks."},
    "round.end",
)
LOST_FIGURES = Setting(
    "lost figures",
    "A lost Wonderlandian figure comes back",
    {"first": "Before supporters, strongest first.", "last": "Only when supporters run out."},
    "units.lost",
)
ON_TABLE = Setting(
    "score on table",
    "The Rival's VP, Shards and Quests",
    {"no": "The app keeps them.", "yes": "The app also tells me to move them on the table."},
)
OWN_DECK = Setting(
    "own deck",
    "The size of your own Tactics deck",
    {"printed": "15 cards, learned as they come up.", "as entered": "Just the cards in my collection."},
)
HANDICAP = Setting(
    "handicap",
    "Handicap",
    {"0": "None."} | {str(vp): f"{vp:+} VP on the Rival's score." for vp in (-15, -10, -5, 5, 10, 15)},
    "score.handicap",
)
TYPED_ALLIES = Setting(
    "typed allies",
    "An ally card that you have typed, and the app has too",
    {"ask": "Ask me once.", "mine": "Play mine.", "built in": "Play the built-in one."},
)
ALLY_SET = Setting(
    "ally set to enter",
    "Ally set that a new game preselects",
    {"ask": "Set A, as the rulebook advises."} | {letter.lower(): f"Set {letter}." for letter in SETS},
)

_RULINGS = (MISSING_REGION, NEW_CARD, LAST_SIDE, SHARD_HALF, SHARD_TIE, ROUND_END, LOST_FIGURES)
ALL = (HANDICAP, ON_TABLE, OWN_DECK, ALLY_SET, TYPED_ALLIES, *_RULINGS)
