"""The words of the Rival's card language. The modules of `effects` fill in its table."""

from typing import Any

from rival.engine.cards.language import ON_YOU, Language
from rival.engine.cards.wording import Subject
from rival.games.wonderland.components import ALLIES, PLACES, REGION_NAMES, REGIONS, SPELLINGS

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
_ELSEWHERE = ("next region", "adjacent region", "weakest region", "leader region", *map(str.lower, REGIONS))
_NOUNS = (*ALLIES, "Artifact", "Wonderlandian", "Shard", "Quest", "Feat", "Forge chip", "Upgrade")

LANGUAGE: Language[Any] = Language(
    {
        "chip": (*KINDS, "madness", "poison", CARD_ALLY),
        "kind": (*KINDS, CARD_ALLY),
        "ally": (WILD, *_ALLIES),
        "region": _ELSEWHERE,
        "place": ("this region", "card region", *_ELSEWHERE),
    },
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

LANGUAGE.wording.nouns |= {
    **{kind: (kind, f"{kind[:-1]}ies") for kind in ("ally", "weak ally", "strong ally")},
    **dict.fromkeys((WILD, CARD_ALLY), ("ally of this card's kind", "allies of this card's kind")),
    "madness": ("Madness chip", "Madness chips"),
    "poison": ("Poison chip", "Poison chips"),
    "card region": ("this card's region",) * 2,
    "next region": ("the next region",) * 2,
    "adjacent region": ("an adjacent region",) * 2,
    "weakest region": ("the region with the fewest of the Rival's units",) * 2,
    "leader region": ("the Rival's Leader's region",) * 2,
    **{
        id: (place, place)
        for region, place in zip(REGIONS, PLACES, strict=True)
        for id in (region, region.lower())
    },
}
LANGUAGE.synonyms |= {
    **dict.fromkeys(("upper", "up", "top half", "upper half"), "top"),
    **dict.fromkeys(("lower", "down", "bottom half", "lower half"), "bottom"),
    **dict.fromkeys(("figures", "miniature", "standee"), "figure"),
    **dict.fromkeys(("per battle", "each battle", "a battle"), "battle"),
    **dict.fromkeys(("per round", "each round", "a round"), "round"),
    "chip": "chips",
}
LANGUAGE.units |= {"move": ("space", "chair"), "copies": ("copy", "card"), "madness_slots": ("space",)}

_CARDS = "(this|[Rival's] (active|current) [tactics]|[Rival's] tactics) card"
_SHOWN = f"[shown|indicated|pictured|named] (on|by) {_CARDS}"
_WEAKEST = "region (with fewest of Rival's units|(where|in which) (it|Rival) has fewest units)"
LANGUAGE.same_words |= {
    "": "by round|[in] round (I/II/III|1/2/3)|respectively|[to a] (min|minimum) [of] 0|token|voluntarily|"
    "from [general|Rival's] supply|[even] if sideways|sideways or upright|of (any|either) (kind|type)|"
    "(while|as long as) this (card|tactic) is active|if any remain|on Battle track",
    "battle": "here|there|(in|into|during|to|for) [this|that|current|same] battle|(this|that|current) "
    "(battle|region)|"
    "(in|during) (a|1|any|a single) battle|(in|into|to) [this|that|same|current|[current] battle's] region|"
    "for (rest|remainder) of [this] battle|in (a battle|battles) against Rival",
    "there be": "there is",
    "each battle": "(in|during) (each|every|all) battle",
    "each round": "(in|during) (each|every) round|[in] (each|every) War Phase",
    "start of war": "(start|beginning) of [each|every|a] War Phase",
    "end of war": "end of [each|every|a] War Phase",
    "tea party": "Tea Party phase",
    "round 1": "round I|first round",
    "round 2": "round II|second round",
    "round 3": "round III|(third|final|last) round",
    "card region": f"region {_SHOWN}|{_CARDS} region|(indicated|shown) region",
    "in card region": f"(in|into|to) (region {_SHOWN}|{_CARDS} region)",
    "weakest region": _WEAKEST,
    "in weakest region": f"(in|into|to) ({_WEAKEST})",
    "leader region": "Rival's Leader's region",
    "in leader region": "(in|into|to) ([a] region (with|containing|of) Rival's Leader|same region as Rival's "
    "Leader)",
    "next region": "next region clockwise|next clockwise region",
    "tulgey wood": "Tulgey Woods",
    "witzend": "Wits End",
    "card ally": f"ally [chip] [type|of (type|kind)] {_SHOWN}|ally [chip] of ({_CARDS}|indicated|shown) "
    "(kind|type)|"
    f"indicated ally [chip]|ally [chip] matching {_CARDS} [ally [type]]|chip of ally type {_SHOWN}",
    **{kind: f"{kind} chip" for kind in ("ally", "artifact", "madness", "poison", "wonderlandian", *_ALLIES)},
    "artifact": "[faction] artifact [chip]",
    "red rook": "[red] rook [chip]",
    "@this": "(this|that) (chip|figure)",
    "@this gain": "this (gains|gets)",
    "draw": "drawn|drew|play|played|reveal|pull|pulled|draw and (play|reveal|resolve)",
    "draw a": "(drawing|playing) a",
    "bust": "busted|busting|(go|went|gone|going) bust|already (bust|busted)",
    "halt": "halted|halting|stop drawing|already halted|choose to halt",
    "win": "won",
    "lose": "lost",
    "can": "could|might",
    "refresh": "refreshed|refreshing",
    "complete": "completed|completing",
    "place": "placed|deploy|deployed|put",
    "gain": "gained|recruit|recruited|acquire|acquired",
    "vp": "[victory] point",
    "strength": "point of strength|(battle|current|base) strength|strength (value|point)|value",
    "leader strength": "Leader strength (tracker|marker|track)",
    "shard": "madness shard",
    "quest": "quest card",
    "leader": "leader figure",
    "tracker": "(battle|strength) (tracker|marker|cube)|marker|cube",
    "forge symbol": "forge (icon|space|spot)",
    "die": "(shard|smoke) die",
    "supply": "reserve",
    "kind": "type",
    "to": "into|onto|back (to|in|into)",
    "previous chip": "(last|previous|previously played|most recent|most recently (played|drawn)) [Active] "
    "chip",
    "supporter in leader region": "supporter with Rival's Leader",
    "forged chip": "Forged chips beside (this|Rival's) card",
    "round 2 >=": "rounds (II|2) (and|or) (III|3)",
}
_AMOUNT = r"(?:, )?(?:or |and )?(?:\+ )?(\d+) (?:>= |strength |vp )*in round"
LANGUAGE.rewordings += [
    (rf"(\d+) ((?:>= |strength |vp )*)in round 1 {_AMOUNT} 2 {_AMOUNT} 3 ", r"\1/\3/\4 \2"),
    (rf"(\d+) ((?:>= |strength |vp )+), {_AMOUNT} 3 (?=,|$)", r"\1/\1/\3 \2"),
    (r"((?:start|end) of round )(\d(?: >=)? )", r"\1in round \2"),
    (r"(?:@own have )?only @own leader ", "@own leader alone "),
    (r"(would lose a supporter , )move @\w+ ", r"\1move 1 supporter "),
    (r"(?:be >=|have >= as much strength as) local resistance ", "have matched local resistance "),
    (r"(first|next|each) non madness ", r"\1 chip "),
    (r"(madness .* bag )(?:with no|without) effect ", r"\1"),
    (r"(place \d supporter )(per (?:\d |@own )?(?:forged chip|shard) )(in \S+ region )", r"\1\3\2"),
    (r"^(@own gain \d vp )per unit @other lose (?!battle)", r"\1when @other lose a unit "),
    (
        r"(?:if |when )?@own (?:be first to halt|halt first) (?:battle )?",
        "when @own halt , if @other have not halt ",
    ),
    (r"(@own )advance (?=\d strength )", r"\1gain "),
    (r"(@other forge \w+ (?:@other )?)forge chip ", r"\1? "),  # Only for the Rival is that any forging.
    (r"(@own )(?:have )?just draw (?:a )?", r"\1previous chip be "),
    (r"\+ a active ", "a other active "),
    (r"battle end in a tie ", "@own tie battle "),
    (r"strength pass (?=\d)", "strength more than "),
    (r"(@own leader be )@own only unit ", r"\1alone "),
    (r"(@own )?choose (\d \S+ \w+(?: \w+)?) and return @\w+ ", r"return \2 "),
    (r"(?:if |when )?(@own )fail to ", r"at end of battle if \1not "),
    (r"^each (\w+(?: \w+)?) (@own |@other )draw give (@own |@other )", r"when \2draw a \1 , \3gain "),
    (
        r"draw (?:@own )?second (\w+) (?:(?:of )?(?:a |each )?battle )?",
        r"draw a \1 if @own have draw = 2 \1 battle ",
    ),
    (r"(@own )?start (?:game with |with (?=.* bag ))", r"at start of game , \1gain "),
    (r"(@own )?start (?:each |a )?battle ((?:in|where|with) (?:\D\S* )*?)with ", r"\2, \1start battle with "),
    (r"per ((?:[a-z]+ ){1,2})(@own |@other )draw (?!battle )", r"when \2draw a \1"),
    (r"(@this )copy |(@this |@it )strength (?:be )?equal ", r"\1\2have strength equal "),
    (r"(equal (?:@own )?previous chip )(?=[,.] |$)", r"\1strength "),
    (r"(@own )(?:beat|defeat) @other (?=[,.] |$)", r"\1win battle against @other "),
    (r"@own lose (?:a )?battle to @other ", "@other win battle "),
    (r"(@own )(win|lose) (?:a )?battle against @other ", r"\1\2 battle , if @other be battle "),
    (r"(@other )with ((?:more|higher|less|fewer|lower) \w+ than @own )(?:to )?", r"if \1have \2, \1"),
    (r"(@own )have most (shard|vp|unit) ", r"\1have more \2 than @other "),
    (r"when @own draw (?:a chip )?, (?=(?:@own )?draw \d (?:chip )?(?:, |and ))", "before each draw , "),
    (r"win (?:a )?(?:battle )?by ", "win battle with lead by "),
    (r"^((?:complete|winning|losing) a \w+) (?:give|gain) (@own|@other) ", r"when \1 , \2 gain "),
]

ORDER = "order"
"""A fact's or trigger's trait: it reads the order in which chips were drawn."""
THIS_CHIP = "this chip"
"""A fact's or effect's trait: it is about the event's chip, or else the last Active one."""
OUTSIDE = "outside"
"""A trigger's trait: it comes about outside battles."""
OF_A_BATTLE = "of a battle"
"""A fact's trait: it means nothing outside a battle."""
DECIDED = "decided"
"""A trait of a fact that is known only once a battle is decided, and of a trigger that comes about then."""
YOUR_CHIP = "your chip"
"""A trigger's trait: the app must ask what the player drew."""
UNSEEN = "unseen"
"""A trigger's trait: it happens on the player's side, so its `help` is asked at its `event`."""
AFTER_ADVANCE = "after advance"
"""An effect's trait: on a chip's draw, it waits until the trackers have moved."""
PREVENTS_LOSS = "prevents loss"
"""An effect's trait: it saves as many units as its amount, or all of them."""
ZERO_COUNTS = "zero counts"
"""An effect's trait: it does something even with an amount of 0."""

GAINS_STRENGTH = "gain {n} strength"
UPGRADE = "gain an upgrade"

DRAWS = "draws {chip}"
DRAWS_THIS = "draws this chip"
DRAWS_PLAYABLE = "draws playable chip"
"""One that goes on the Active track, and so has a strength."""
SAME_KIND = "draws same kind as you"
ABOUT_TO_DRAW = "is about to draw"
AFTER_DRAW = "after each draw"
REVEALED = "card is revealed"
EXHAUSTS_THIS = "exhausts this chip"
WOULD_LOSE_UNIT = "would lose unit"
REFRESHES = "refreshes"
LOSES_UNIT = "loses unit"
LOSES_SUPPORTER = "loses supporter"
GAINS_CASTLE = "gains castle"
LOSES_LEADER = "loses leader"
GAINS_SHARD = "gains shard"
GAINS_QUEST = "gains quest"
TAKES_CARD = "takes tea party card"
GAINS_CARD = "gains wonderlandian"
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
BATTLE_STARTS = "battle starts"
WINS = "wins battle"
LOSES = "loses battle"
WOULD_TIE = "would tie"
SECOND = "takes second place"
YOU_WIN = "you win battle"
YOU_LOSE = "you lose battle"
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
HELD = ("ally", "wonderlandian")
"""The cards that either side could hold. Their "you" is the holder."""
REMINDER = "reminder"
MOMENTS = {
    REMINDER: "Never ask: keep it as a reminder",
    "you draw madness": "When I draw Madness",
    "draws chip": "When the Rival draws a chip",
    BATTLE_ENDS: "At the end of a battle",
}
"""The usual moments for a free-text line. Any trigger may be one."""
