"""What a card can read of the Rival's pieces and score. Those that a correction can set name their setter."""

from collections import Counter
from functools import partial

from rival.engine.cards.terms import Count, Statement, things
from rival.engine.words import fold
from rival.games.wonderland import components as box
from rival.games.wonderland.cards.effects.strength_facts import group, in_battle, yes_no
from rival.games.wonderland.cards.vocabulary import (
    CARD_ALLY,
    KINDS,
    LANGUAGE,
    OF_A_BATTLE,
    ORDER,
    THIS_CHIP,
)
from rival.games.wonderland.corrections import setters as fix
from rival.games.wonderland.rules.chips import chip_type
from rival.games.wonderland.state import MOST, Region, Wonderland

_has = partial(things, "{it} has")


def region_id(index: int | None) -> str:
    return "none" if index is None else box.REGIONS[index]


def _there(state: Wonderland) -> Region:
    return Region() if (here := state.here) is None else state.regions[here]


def _number_of(pile: str, kind: str, state: Wonderland) -> int:
    return len(state.of_kind(state.pile(pile), kind))


def _others(kind: str, state: Wonderland) -> int:
    return sum(id != state.this_chip for id in state.of_kind(state.active, kind))


def _owned(kind: str, state: Wonderland) -> int:
    return sum(_number_of(pile, kind, state) for pile in ("bag", "active", "exhausted", "madness"))


def _drawn(kind: str, state: Wonderland) -> int:
    return len(state.of_kind(state.fight.drawn, kind))


def _kinds(state: Wonderland) -> Counter[str]:
    return Counter(map(chip_type, state.active))


def _in_a_row(kind: str, state: Wonderland) -> int:
    return state.in_a_row(kind)


def _in_card_region(state: Wonderland) -> bool:
    card = state.card
    return card is not None and state.here == state.clockwise(box.REGIONS.index(card.region))[0]


def _plural(kind: str) -> str:
    return f"{kind[:-1]}ies" if kind.endswith("ally") else kind if kind == "madness" else f"{kind}s"


def _counted(kind: str) -> str:
    """A kind of chip, with the blank for its plural."""
    noun = LANGUAGE.wording.noun(kind)
    return noun.replace("ally", "all(y)", 1) if "ally" in noun else f"{noun}(s)"


add = in_battle("Units", falls=True)
add(
    "units",
    "Its units in this battle.",
    lambda s: s.units(s.here),
    says=_has("unit(s)")._replace(
        cases={"<= 1": "{it} is down to {its} last unit", "= 0": "{it} has no units"}
    ),
    reads=("unit here", "last unit [here] => <= 1"),
)
add(
    "supporters",
    "Its supporters in this battle.",
    lambda s: _there(s).supporters,
    says=_has("supporter(s)", " here"),
    reads=("[surviving] supporter [here]",),
)
add = group("Units")
add(
    "figures",
    "Its Wonderlandian figures in this battle.",
    lambda s: len(_there(s).figures),
    says=_has("figure(s)", " here"),
    reads=("Wonderlandian [figure] here",),
    traits=(OF_A_BATTLE,),
)
yes_no(
    "leader here",
    "leader elsewhere",
    "Its Leader is in this battle.",
    lambda s: s.here is not None and s.leader_in == s.here,
    "{its} Leader is here",
    "{its} Leader is not here",
    reads=(
        "[here] Leader [present|fight|fighting|fought|takes part|took part] [here]",
        "[battle] Leader's region",
        "Leader absent => no",
    ),
)
yes_no(
    "leader alone",
    "leader not alone",
    "Its Leader is its only unit in this battle.",
    lambda s: s.here is not None and s.leader_in == s.here and s.units(s.here) == 1,
    "{its} Leader is alone here",
    "{its} Leader is not alone here",
    reads=("Leader (alone|(sole|last) unit) [here]",),
)
yes_no(
    "figure on the board",
    "figure off the board",
    "On a Wonderlandian: its figure is in some region.",
    lambda s: any(fold(s.acting.name) in region.figures for region in s.regions),
    "this figure is on the board",
    "this figure is not on the board",
    traits=(),
)
yes_no(
    "castle here",
    "no castle here",
    "It has a castle here, even sideways.",
    lambda s: _there(s).castle > 0,
    "{it} has a castle here",
    "{it} has no castle here",
    reads=("[[battle] (region|here) [where|containing]] castle",),
)
in_battle("Units", words=box.CASTLES)(
    "castle",
    "Its castle here.",
    lambda s: box.CASTLES[_there(s).castle],
    says=Statement("{its} castle here is {word}", "{its} castle here is not {word}"),
    reads=("{word} castle here",),
)
add("upright castles", "On the whole board.", lambda s: s.upright_castles, says=_has("upright castle(s)"))
add(
    "castles",
    "On the whole board, even sideways.",
    lambda s: sum(region.castle > 0 for region in s.regions),
    says=_has("castle(s)", " on the board", "castle(s)"),
    reads=("castle (in play|built|placed)",),
)
add(
    "supporters on the board",
    "In all regions.",
    lambda s: sum(region.supporters for region in s.regions),
    says=_has("supporter(s)", " on the board"),
)
add(
    "regions",
    "Those where it has a unit.",
    lambda s: sum(s.units(region) > 0 for region in s.clockwise(0)),
    says=Count(
        "{it} has units in {n} region(s)",
        "the number of regions where {it} has units",
        "region(s) where {it} has units",
    ),
)
add(
    "wonderlandians",
    "The cards that it has gained.",
    lambda s: len(s.wonderlandians),
    says=_has("Wonderlandian card(s)"),
    reads=("Wonderlandian [recruited|controls]",),
)
add(
    "leader strength",
    "From its Leader track.",
    lambda s: s.leader_strength,
    says=Count("{its} Leader has {n} strength", "{its} Leader strength", fewer="less"),
)
add(
    "supply",
    "Its supporters that are off the board.",
    lambda s: s.supply,
    says=_has("supporter(s)", " in {its} supply"),
)

add = group("Bag and Madness")
add(
    "chips in bag",
    "All of them.",
    lambda s: len(s.bag),
    says=_has("chip(s)", " in {its} bag", "chip(s) in {its} bag"),
    reads=("bag [contains] chip", "bag empty => = 0"),
    falls=True,
)
add(
    "madness in bag",
    "Chips, single or double.",
    partial(_number_of, "bag", "madness"),
    says=_has("Madness chip(s)", " in {its} bag", "Madness in {its} bag"),
    reads=("[bag [contains]] Madness",),
)
add(
    "madness on track",
    "The slots that are filled.",
    lambda s: len(s.madness),
    says=_has("Madness chip(s)", " on {its} track", "Madness on {its} track"),
    reads=(
        "Madness",
        "(chip|Madness) Madness track",
        "Madness track (chip|Madness)",
        "[filled] Madness (slot|space) [filled]",
    ),
)
add(
    "empty madness slots",
    "Its bag refreshes as the last is filled.",
    lambda s: s.rival_card.madness_slots - len(s.madness),
    says=_has("empty Madness slot(s)"),
    reads=("(empty|open) (slot|space) Madness track",),
    falls=True,
)
add(
    "exhausted chips",
    "On its Exhausted track.",
    lambda s: len(s.exhausted),
    says=_has("Exhausted chip(s)", each="Exhausted chip(s)"),
    reads=("chip Exhausted [track|area|pool]",),
)

_FIRST = ("this chip is first [Active] chip [drawn] [here] => <= 1",)
for _kind in (*KINDS, CARD_ALLY):
    _noun = _counted(_kind)
    in_battle("Active chips")(
        f"active {_plural(_kind)}",
        "On its Active track.",
        partial(_number_of, "active", _kind),
        says=_has(f"Active {_noun}", each=f"Active {_noun}"),
        reads=(f"{_noun} Active [track|area]", *(_FIRST if _kind == "chip" else ())),
    )
    group("Active chips", traits=(THIS_CHIP,))(
        f"other active {_plural(_kind)}",
        "Besides the chip that the line is about.",
        partial(_others, _kind),
        says=_has(f"other Active {_noun}", each=f"other Active {_noun}"),
        reads=(f"other {_noun} (Active [track]|drawn here)",),
    )
    group("Chips owned")(
        f"owned {_plural(_kind)}",
        "In its bag and on its tracks.",
        partial(_owned, _kind),
        says=_has(f"owned {_noun}", each=f"owned {_noun}"),
    )
    if _kind != "chip":
        group("Chips in the bag")(
            f"{_plural(_kind)} in bag",
            "Still to be drawn.",
            partial(_number_of, "bag", _kind),
            says=_has(_noun, " in {its} bag", f"{_noun} in {{its}} bag"),
        )
        in_battle("Chips drawn")(
            f"{_plural(_kind)} drawn",
            "In this battle.",
            partial(_drawn, _kind),
            says=things("{it} has drawn", _noun, " in this battle"),
            reads=(f"(drawn {_noun}|{_noun} drawn [here])",),
        )
    group("Forged chips", common=True)(
        "forged" if _kind == "chip" else f"forged {_plural(_kind)}",
        "Beside its card.",
        partial(_number_of, "forged", _kind),
        fix.forged if _kind == "chip" else None,
        says=_has(f"forged {_noun}", each=f"forged {_noun}"),
        reads=(f"{_noun} forged [so far|this game]", f"total forged {_noun}"),
    )
for _kind in ("madness", *KINDS[1:], CARD_ALLY):
    _noun = _counted(_kind)
    group("Chips in a row", traits=(ORDER, OF_A_BATTLE))(
        f"{_plural(_kind)} in a row",
        "Its latest chips of this battle.",
        partial(_in_a_row, _kind),
        says=things("{it} has drawn", _noun, " in a row", f"{_noun} drawn in a row"),
    )
in_battle("Active chips")(
    "active kinds",
    "The different kinds of chip on its Active track.",
    lambda s: len(_kinds(s)),
    says=_has("different kind(s)", " of Active chip"),
    reads=(
        "(different|unique) (chip kind|kind of chip) Active [track]",
        "(kind|different) Active chip [kind]",
        "[different] kind chip Active track",
    ),
)
in_battle("Active chips")(
    "active alike",
    "The most Active chips that it has of any one kind.",
    lambda s: max(_kinds(s).values(), default=0),
    says=_has("Active chip(s)", " of the same kind"),
    reads=("matching Active chip", "chip of same kind Active [track]"),
)
group("This chip", traits=(THIS_CHIP,))(
    "printed strength",
    "Of the chip that the line is about.",
    lambda s: (s.this_chip and s.printed_strength(s.this_chip)) or 0,
    says=Count("that chip has a printed strength of {n}", "that chip's printed strength", fewer="less"),
)
yes_no(
    "last chip",
    "earlier chip",
    "The chip that the line is about is its latest Active one.",
    lambda s: s.active[-1:] == [s.this_chip],
    "that chip is {its} final Active chip",
    "that chip is not {its} final Active chip",
    reads=("(this|this chip) is last chip [drawn]",),
    traits=(THIS_CHIP, ORDER),
)

add = group("Score", high=MOST)
add(
    "vp",
    "On the VP track.",
    lambda s: s.vp,
    fix.counter("vp"),
    says=Count("{it} has {n} VP", "{its} VP", "VP {it} has"),
)
add("shards", "Each costs 1 VP at the end.", lambda s: s.shards, fix.counter("shards"), says=_has("Shard(s)"))
add(
    "quests",
    "In its scoring pile.",
    lambda s: s.quests,
    fix.counter("quests"),
    says=_has("Quest(s)"),
    reads=("Quest (in scoring pile|scored)", "scored Quest"),
)
add(
    "feats",
    "Quests that it scored through a Feat.",
    lambda s: s.feats,
    fix.counter("feats"),
    says=_has("completed Feat(s)", each="completed Feat(s)"),
    reads=("Feat [completed]",),
)
add(
    "battles won",
    "In this round.",
    lambda s: sum(result.outcome == "won" and result.round == s.round for result in s.results),
    says=things("{it} has won", "battle(s)", " this round"),
)

add = group("Where the game stands", common=True)
add(
    "round",
    "1 to 3.",
    lambda s: s.round,
    fix.round_number,
    low=1,
    high=3,
    says=Count("the round is {n}", "the round number", "", "earlier", more="later", ordinal=True),
    reads=("[it|this|current] round",),
)
add(
    "region",
    "The region of this battle.",
    lambda s: region_id(s.here),
    fix.battle_region,
    words=box.REGIONS,
    traits=(OF_A_BATTLE,),
    says=Statement("the battle is in {word}", "the battle is not in {word}"),
    reads=("[this battle|fighting] {word}",),
)
add(
    "in card region",
    "This battle is in the region of the Active card, or in the one that stands for it.",
    _in_card_region,
    negative="outside card region",
    traits=(OF_A_BATTLE,),
    says=Statement("the battle is in this card's region", "the battle is not in this card's region"),
    reads=("[fighting] in this card's region",),
)
