"""What a card can read of the Rival's pieces and score."""

from functools import partial
from operator import attrgetter

from rival.engine.cards.terms import Count, Statement, things
from rival.engine.words import fold
from rival.games.wonderland import components as box
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.effects.adding import battle_fact, fact
from rival.games.wonderland.corrections import setters as fix
from rival.games.wonderland.state import MOST, Region, Wonderland

_has = partial(things, "{it} has")


def region_id(index: int | None) -> str:
    return "none" if index is None else box.REGIONS[index]


def _there(state: Wonderland) -> Region:
    return Region() if (here := state.here) is None else state.regions[here]


def _leader_here(state: Wonderland) -> bool:
    return state.here is not None and state.leader_in == state.here


_says = _has("unit(s)")._replace(
    cases={"<= 1": "{it} is down to {its} last unit", "= 0": "{it} has no units"}
)
battle_fact(
    "units",
    lambda s: s.units(s.here),
    _says,
    "unit here",
    "last unit [here] => <= 1",
    help="In this battle.",
    falls=True,
)
_says = _has("supporter(s)", " here")
battle_fact("supporters", lambda s: _there(s).supporters, _says, "[surviving] supporter [here]", falls=True)
battle_fact("figures", lambda s: len(_there(s).figures), _has("figure(s)", " here"), "Wonderlandian here")
battle_fact(
    "leader here",
    _leader_here,
    Statement("{its} Leader is here", "{its} Leader is not here"),
    "[here] Leader [present|fight|fighting|fought|takes part|took part] [here]",
    "[battle] Leader's region",
)
_words = Statement("{its} Leader is alone here", "{its} Leader is not alone here")
battle_fact("leader alone", lambda s: _leader_here(s) and s.units(s.here) == 1, _words, "Leader alone")
_words = Statement("{it} has a castle here", "{it} has no castle here")
battle_fact(
    "castle here",
    lambda s: _there(s).castle > 0,
    _words,
    "[[battle] (region|here)] castle",
    help="Even sideways.",
)
_words = Statement("{its} castle here is {word}", "{its} castle here is not {word}")
battle_fact(
    "castle", lambda s: box.CASTLES[_there(s).castle], _words, "{word} castle here", words=box.CASTLES
)
_words = Statement("this figure is on the board", "this figure is not on the board")
fact("figure on the board", lambda s: any(fold(s.acting.name) in each.figures for each in s.regions), _words)
fact("upright castles", lambda s: s.upright_castles, _has("upright castle(s)"))
_says = _has("castle(s)", " on the board", "castle(s)")
fact("castles", lambda s: sum(region.castle > 0 for region in s.regions), _says, help="Even sideways.")
_says = Count("{its} Leader has {n} strength", "{its} Leader strength", fewer="less")
fact("leader strength", lambda s: s.leader_strength, _says)
fact("supply", lambda s: s.supply, _has("supporter(s)", " in {its} supply"))

_says = _has("chip(s)", " in {its} bag", "chip(s) in {its} bag")
fact("chips in bag", lambda s: len(s.bag), _says, "bag [contains] chip", "bag empty => = 0", falls=True)
_says = _has("Madness chip(s)", " in {its} bag", "Madness in {its} bag")
fact("madness in bag", lambda s: len(s.of_kind(s.bag, "madness")), _says, "[bag [contains]] Madness")
fact(
    "madness on track",
    lambda s: len(s.madness),
    _has("Madness chip(s)", " on {its} track", "Madness on {its} track"),
    "Madness [Madness track|(slot|space) filled]",
    "(chip Madness track|Madness track (chip|Madness))",
)
_says = _has("Exhausted chip(s)", each="Exhausted chip(s)")
fact("exhausted chips", lambda s: len(s.exhausted), _says, "chip Exhausted [track]")
_says = Count("that chip has a printed strength of {n}", "that chip's printed strength", fewer="less")
fact(
    "printed strength",
    lambda s: (s.this_chip and s.printed_strength(s.this_chip)) or 0,
    _says,
    traits=(on.THIS_CHIP,),
)
_says = _has("different kind(s)", " of Active ally", "different kind(s) of Active ally")
battle_fact(
    "active ally kinds",
    lambda s: sum(bool(s.of_kind(s.active, ally.lower())) for ally in box.ALLIES),
    _says,
    "[different|unique] (kind of ally|ally kind) Active [track]",
    "(different|unique) (Active ally [kind]|ally Active [track])",
)


def _count_kind(kind: str) -> None:
    """The facts that count the chips of one kind."""
    name = kind if kind == "madness" else kind.replace("ally", "allie") + "s"
    noun = on.LANGUAGE.wording.noun(kind)
    noun = noun.replace("ally", "all(y)", 1) if "ally" in noun else f"{noun}(s)"
    if kind != "chip":
        says = things("{it} has drawn", noun, " in a row", f"{noun} drawn in a row")
        fact(f"{name} in a row", lambda s: s.in_a_row(kind), says, traits=(on.ORDER, on.OF_A_BATTLE))
        says, reads = things("{it} has drawn", noun, " in this battle"), f"(drawn {noun}|{noun} drawn [here])"
        battle_fact(f"{name} drawn", lambda s: len(s.of_kind(s.fight.drawn, kind)), says, reads)
    if kind == "madness":
        return
    says = _has(f"Active {noun}", each=f"Active {noun}")
    battle_fact(f"active {name}", lambda s: len(s.of_kind(s.active, kind)), says, f"{noun} Active [track]")
    fact(
        f"other active {name}",
        lambda s: len(set(s.of_kind(s.active, kind)) - {s.this_chip}),
        _has(f"other Active {noun}", each=f"other Active {noun}"),
        traits=(on.THIS_CHIP,),
    )
    fact(
        "forged" if kind == "chip" else f"forged {name}",
        lambda s: len(s.of_kind(s.forged, kind)),
        _has(f"forged {noun}", each=f"forged {noun}"),
        f"({noun} forged [so far|this game]|total forged {noun})",
        group="Forged chips",
        write=fix.forged if kind == "chip" else None,
        common=True,
    )


for _kind in (*on.KINDS, on.CARD_ALLY, "madness"):
    _count_kind(_kind)


def _score(name: str, says: Count, *reads: str, help: str = "") -> None:
    fact(name, attrgetter(name), says, *reads, help=help, group="Score", write=fix.counter(name), high=MOST)


_score("vp", Count("{it} has {n} VP", "{its} VP", "VP {it} has"))
_score("shards", _has("Shard(s)"))
_score("quests", _has("Quest(s)"), "(Quest (in scoring pile|scored)|scored Quest)")
_says = _has("completed Feat(s)", each="completed Feat(s)")
_score("feats", _says, "Feat [completed]", help="Quests that it scored through a Feat.")


def _in_card_region(state: Wonderland) -> bool:
    card = state.card
    return card is not None and state.here == state.clockwise(box.REGIONS.index(card.region))[0]


_stands = partial(battle_fact, group="Where the game stands", common=True)
_says = Count("the round is {n}", "the round number", "", "earlier", more="later", ordinal=True)
_stands(
    "round",
    lambda s: s.round,
    _says,
    "[it|this|current] round",
    write=fix.round_number,
    low=1,
    high=3,
    traits=(),
)
_words = Statement("the battle is in {word}", "the battle is not in {word}")
_stands("region", lambda s: region_id(s.here), _words, "{word}", write=fix.battle_region, words=box.REGIONS)
_words = Statement("the battle is in this card's region", "the battle is not in this card's region")
_stands(
    "in card region",
    _in_card_region,
    _words,
    "in this card's region",
    help="Or in the one that stands for it.",
)
