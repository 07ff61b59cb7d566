"""The Rival's card language. Facts and effects join it beside the rules that they belong to."""

from typing import TYPE_CHECKING

from rival.engine.cards.language import Language
from rival.games.wonderland.components import ALLIES, REGIONS

if TYPE_CHECKING:
    from rival.games.wonderland.state import Wonderland

_ALLIES = tuple(ally.lower() for ally in ALLIES)
KINDS = ("chip", "faction chip", "artifact", "forge chip", "ally", "weak ally", "strong ally", *_ALLIES)
KINDS += ("wonderlandian",)
"""What can be Active."""
WILD = "wild ally"
STRENGTH = "Strength"
"""The group of effects that need the Rival to be in a battle."""
DRAWING = "Drawing"
"""The group of effects that need that battle to be undecided."""
ON_YOU = "On you"
UNITS, GAIN, MOVE, FORGING = "Units and castles", "Gain chips", "Move chips", "Forging"
REWARDS, SHARDS = "Rewards", "Shards and Madness"
_NOUNS = (*ALLIES, "Artifact", "Wonderlandian", "Shard", "Quest", "Feat", "Forge chip", "Upgrade")

LANGUAGE: "Language[Wonderland]" = Language(
    {"chip": (*KINDS, "madness", "poison"), "kind": KINDS, "ally": (WILD, *_ALLIES)},
    proper=(
        *_NOUNS,
        *(f"{noun}s" for noun in _NOUNS),
        *REGIONS,
        *("VP", "Madness", "Poison", "Smoke", "Leader", "Active", "Exhausted", "Halt", "Shield", "Rival"),
        *("Forge symbol", "Local Resistance", "Tea Party"),
    ),
    groups=(STRENGTH, UNITS, SHARDS, GAIN, MOVE, FORGING, REWARDS, DRAWING, ON_YOU),
)

GAINS_STRENGTH = "gain {n} strength"

DRAWS = "draws {chip}"
DRAWS_THIS = "draws this chip"
ABOUT_TO_DRAW = "is about to draw"
REFRESHES = "refreshes"
LOSES_UNIT = "loses unit"
HALTS = "halts"
BUSTS = "busts"
YOU_HALT = "you halt"
YOU_BUST = "you bust"
BATTLE_STARTS = "battle starts"
WINS = "wins battle"
LOSES = "loses battle"
BATTLE_ENDS = "battle ends"
FORGES = "forges {kind}"
AFTER_FORGING = "after forging"
FEAT = "completes feat"
TEA_STARTS = "tea party starts"
TEA_ENDS = "tea party ends"
GAME_ENDS = "game ends"
ASKED = "asked"
"""Not a phrase: the moments at which free-text triggers are put to the player."""

for _text, _group, _help in (
    (DRAWS, "Drawing", "It draws a chip of this kind. Madness has not struck yet."),
    (DRAWS_THIS, "Drawing", "On an ally or a Wonderlandian: it draws that card's own chip."),
    (ABOUT_TO_DRAW, "Drawing", "It has decided to draw."),
    (REFRESHES, "Drawing", "Its Madness and Exhausted chips return to the bag in a battle."),
    (BATTLE_STARTS, "Battle", "A battle in which it has units is about to begin."),
    (LOSES_UNIT, "Battle", "Once for each unit that it loses."),
    (HALTS, "Battle", "It halts."),
    (BUSTS, "Battle", "It has no unit left in the battle."),
    (YOU_HALT, "Battle", "You halt."),
    (YOU_BUST, "Battle", "You bust."),
    (WINS, "Result", "It takes first place, alone or tied."),
    (LOSES, "Result", "It took part and is not first."),
    (BATTLE_ENDS, "Result", "After the awards, before forging."),
    (FORGES, "Forging and Feats", "It forges a chip of this kind."),
    (AFTER_FORGING, "Forging and Feats", "After a battle's forging step, while its chips are still Active."),
    (FEAT, "Forging and Feats", "It scores a Quest through a Feat."),
    (TEA_STARTS, "Game", "Before the first turn of each Tea Party."),
    (TEA_ENDS, "Game", "After the Leaders are placed, before Madness is added."),
    (GAME_ENDS, "Game", "Before the final score."),
):
    LANGUAGE.add_trigger(_text, _group, _help)
