"""The Rival's card language. Facts and effects join it beside the rules that they belong to."""

from typing import TYPE_CHECKING

from rival.engine.cards.language import ON_YOU, Language
from rival.engine.cards.wording import Subject
from rival.games.wonderland.components import ALLIES, REGION_NAMES, SPELLINGS

if TYPE_CHECKING:
    from rival.games.wonderland.state import Wonderland

_ALLIES = tuple(ally.lower() for ally in ALLIES)
KINDS = ("chip", "faction chip", "artifact", "forge chip", "ally", "weak ally", "strong ally", *_ALLIES)
KINDS += ("wonderlandian",)
"""What can be Active."""
CARD_ALLY = "card ally"
"""As a kind of chip: the ally on the Active Tactics card."""
WILD = "wild ally"
STRENGTH = "Strength"
"""The group of effects that need the Rival to be in a battle."""
DRAWING = "Drawing"
"""The group of effects that need that battle to be undecided."""
UNITS, GAIN, MOVE, FORGING = "Units and castles", "Gain chips", "Move chips", "Forging"
REWARDS, SHARDS = "Rewards", "Shards and Madness"
_NOUNS = (*ALLIES, "Artifact", "Wonderlandian", "Shard", "Quest", "Feat", "Forge chip", "Upgrade")

LANGUAGE: "Language[Wonderland]" = Language(
    {"chip": (*KINDS, "madness", "poison", CARD_ALLY), "kind": (*KINDS, CARD_ALLY), "ally": (WILD, *_ALLIES)},
    proper=(
        *_NOUNS,
        *(f"{noun}s" for noun in _NOUNS),
        *REGION_NAMES,
        *("VP", "Madness", "Poison", "Smoke", "Leader", "Active", "Exhausted", "Halt", "Shield", "Rival"),
        *("Forge symbol", "Local Resistance", "Tea Party"),
    ),
    groups=(STRENGTH, UNITS, SHARDS, GAIN, MOVE, FORGING, REWARDS, DRAWING, ON_YOU),
    by_round="round",
    spellings=SPELLINGS,
    opponent=Subject("the Rival", named="the Rival's"),
)

GAINS_STRENGTH = "gain {n} strength"
UPGRADE = "gain an upgrade"

DRAWS = "draws {chip}"
DRAWS_THIS = "draws this chip"
PLAYABLE = "playable chip"
"""One that goes on the Active track, and so has a strength."""
DRAWS_PLAYABLE = f"draws {PLAYABLE}"
IN_A_ROW = "draws {n} {chip} in a row"
SAME_KIND = "draws same kind as you"
ABOUT_TO_DRAW = "is about to draw"
REFRESHES = "refreshes"
LOSES_UNIT = "loses unit"
HALTS = "halts"
BUSTS = "busts"
YOU_HALT = "you halt"
YOU_BUST = "you bust"
YOU_DRAW = "you draw {chip}"
YOU_LOSE_UNIT = "you lose unit"
YOU_LOSE_TO_MADNESS = "you lose unit to madness"
GAINS_THIS = "gains this card"
PLACES_THIS = "places this figure"
LOSES_THIS = "loses this figure"
OWN_TRIGGERS = (DRAWS_THIS, GAINS_THIS, PLACES_THIS, LOSES_THIS)
"""Those that speak of the pieces of the card that they are on."""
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
PASSES_HEAD = "passes the head"
PLACES_LEADER = "places its leader"
WAR_STARTS = "war starts"
WAR_ENDS = "war ends"
ASKED = "asked"
"""Not a phrase: the moments at which a free-text trigger that names none is put to the player."""
REMINDER = "reminder"
MOMENTS = {
    REMINDER: "Never ask: keep it as a reminder",
    "you draw madness": "When I draw Madness",
    "draws chip": "When the Rival draws a chip",
    BATTLE_ENDS: "At the end of a battle",
}
"""The usual moments for a free-text line. Any trigger may be one."""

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
    (PASSES_HEAD, "Game", "Its Leader passes the Head of the Table."),
    (PLACES_LEADER, "Game", "Its Leader goes to a region as a Tea Party ends."),
    (WAR_STARTS, "Game", "Before the first battle of each round."),
    (WAR_ENDS, "Game", "After the last battle of each round."),
    (GAME_ENDS, "Game", "Before the final score."),
    (IN_A_ROW, "Drawing", "Its latest chips of this battle are all of this kind."),
    (SAME_KIND, "Your side", "In one draw, its chip and yours are of one kind."),
    (YOU_DRAW, "Your side", "You draw a chip of this kind."),
    (YOU_LOSE_UNIT, "Your side", "Once for each unit that you lose in the battle."),
    (YOU_LOSE_TO_MADNESS, "Your side", "Once for each unit that your Madness costs you."),
    (GAINS_THIS, "Wonderlandians", "On a Wonderlandian: it gains that card."),
    (PLACES_THIS, "Wonderlandians", "On a Wonderlandian: it places that card's figure."),
    (LOSES_THIS, "Wonderlandians", "On a Wonderlandian: it loses that card's figure."),
    (DRAWS_PLAYABLE, "Drawing", "It draws any chip but Madness and Poison, which have no strength."),
):
    LANGUAGE.add_trigger(_text, _group, _help)
