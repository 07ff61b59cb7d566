"""What a card's conditions can read. Those that a correction can set name their setter."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from rival.engine.cards.language import Language
from rival.engine.cards.reader.tokens import ORDINALS
from rival.engine.cards.terms import Count, Statement, things
from rival.engine.words import fold
from rival.games.wonderland import components as box
from rival.games.wonderland.cards.vocabulary import CARD_ALLY, DECIDED, KINDS, LANGUAGE, ORDER, THIS_CHIP
from rival.games.wonderland.corrections import setters as fix
from rival.games.wonderland.rules.chips import chip_type
from rival.games.wonderland.state import MOST, Region, Wonderland

_LANGUAGE: Language[Wonderland] = LANGUAGE
_group = partial(_LANGUAGE.fact_group, wrap=fix.after_setup)
_has = partial(things, "{it} has")
_GAP = "[strength]"


def undecided(state: Wonderland) -> bool:
    return state.battle is not None and not state.battle.outcome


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


def _yes_no(
    name: str, negative: str, help: str, read: Callable[[Wonderland], bool], yes: str, no: str, **details: Any
) -> None:
    _group("Battle")(name, help, read, negative=negative, says=Statement(yes, no), **details)


add = _group("Strength", high=box.TRACK_END, applies=undecided)
add(
    "strength",
    "The Rival's, in this battle.",
    lambda s: s.fight.strength,
    fix.strength,
    says=Count("{it} has {n} strength", "{its} strength", "strength {it} has", "less"),
    reads=("[total] strength [total] [here]", "tracker [space]"),
)
add(
    "your strength",
    "Yours, in this battle.",
    lambda s: s.fight.yours,
    fix.in_battle("yours"),
    says=Count("you have {n} strength", "your strength", "strength you have", "less"),
    reads=("[total] strength [total] [here]", "tracker [space]"),
)
add = _group("Strength", low=-box.TRACK_END, high=box.TRACK_END)
add(
    "lead",
    "Its strength less the higher of yours and Local Resistance.",
    lambda s: s.fight.strength - max(s.fight.yours, s.local_resistance),
    says=Count(
        "{it} leads by {n}",
        "{its} lead",
        below="{it} trails by {n}",
        cases={
            ">= 1": "{it} is in the lead",
            ">= 0": "{it} is level or leading",
            "= 0": "{it} is level for first place",
        },
    ),
    reads=(
        f"{_GAP} (lead|leading|winning|ahead) [here] {_GAP}",
        f"{_GAP} (trail|losing) [here] {_GAP} => -",
        "(take lead|leading|winning|ahead|highest strength|most strength|first place) [here] => >= 1",
        "[strength] (ahead of|beats|beating|leads|exceeds|(greater|higher|more) than) [both] opponent and "
        "Local Resistance => >= 1",
        "would win [here] => >= 1",
        "losing [here] => <= -1",
        "(tie|tied) for (first [place]|lead) => = 0",
        "(ahead of|beats|beating|leads) [both] opponent and Local Resistance [strength]",
        "leads battle => >= 1",
    ),
)
add(
    "lead over you",
    "Its strength less yours.",
    lambda s: s.fight.strength - s.fight.yours,
    says=Count(
        "{it} leads you by {n}",
        "{its} lead over you",
        below="{it} trails you by {n}",
        cases={
            ">= 1": "{it} is ahead of you",
            ">= 0": "{it} is level with or ahead of you",
            "= 0": "{it} is level with you",
            "<= -1": "{it} is behind you",
        },
    ),
    reads=(
        f"{_GAP} ((ahead of|above|beats|beating|exceeds|leads|leading|lead over) opponent|ahead) {_GAP}",
        "(+ strength|strength +|strength (higher|greater)) than opponent [strength]",
        f"{_GAP} ((below|trails) opponent|([falls] behind|trailing) [opponent]) {_GAP} => -",
        "(- strength|strength -|strength (lower|less)) than opponent [strength] => -",
        "ahead => >= 1",
        "(trails|trailing|behind|falls behind) => <= -1",
        "(tied|level) [opponent] or ahead [opponent] => >= 0",
        "[strength] (leads|leading|beats|beating|exceeds|passes|passed|overtakes|above) opponent "
        "[strength] => >= 1",
        "[strength] (matches or (beats|exceeds)|tied with or ahead of) opponent [strength] => >= 0",
        "[strength] (ties|tied|matches|equals|level) [opponent] [strength] => = 0",
        "[strength] (trails|trailing|falls behind|below) opponent [strength] => <= -1",
    ),
)
add(
    "your lead",
    "Your strength less its.",
    lambda s: s.fight.yours - s.fight.strength,
    says=Count("you lead {it} by {n}", "your lead", below="you trail {it} by {n}"),
    reads=(
        f"{_GAP} (lead|leading|winning|ahead|above|beat|exceed) [opponent] {_GAP}",
        "(+ strength|strength +|strength (higher|greater)) than opponent [strength]",
        f"{_GAP} (trail|trailing|losing|behind) [opponent] {_GAP} => -",
        "[strength] (lead|take lead|leading|winning|ahead|beat|exceed|pass|overtake) "
        "[opponent] [strength] => >= 1",
        "(trail|trailing|losing|behind) [opponent] => <= -1",
        "(tie|tied|level) opponent => = 0",
    ),
)
add(
    "margin",
    "Its strength less Local Resistance.",
    lambda s: s.fight.strength - s.local_resistance,
    says=Count(
        "{it} beats Local Resistance by {n}",
        "{its} lead over Local Resistance",
        below="{it} trails Local Resistance by {n}",
        cases={
            ">= 1": "{it} has passed Local Resistance",
            ">= 0": "{it} has reached Local Resistance",
            "= 0": "{it} is level with Local Resistance",
            "<= -1": "{it} is below Local Resistance",
        },
    ),
    reads=(
        f"{_GAP} (above|over|past|passed|passes|exceeds|ahead of|leads) Local Resistance {_GAP}",
        "[strength] (above|past|passes|exceeds|surpasses|surpassed|beats|beaten|ahead of) "
        "Local Resistance => >= 1",
        "[strength] (reaches|(matches|matched|meets|equals|reached) or (beats|exceeds|passes|passed)) "
        "Local Resistance => >= 0",
        "[strength] (passes or matches|passed or matched|matched) Local Resistance => >= 0",
        "strength (below|under) Local Resistance => <= -1",
        "[strength] tied with or above Local Resistance => >= 0",
        "(+ strength|strength +|strength (higher|greater)) than Local Resistance",
    ),
)
_group("Strength")(
    "local resistance",
    "3, 5 or 7, by round.",
    lambda s: s.local_resistance,
    says=Count("Local Resistance is {n}", "Local Resistance", fewer="less"),
)

add = _group("Battle")
_yes_no(
    "on a forge symbol",
    "off the forge symbols",
    "Its strength is on a Forge symbol of the Battle track.",
    lambda s: s.fight.strength in (s.forge_spaces or ()),
    "{it} is on a Forge symbol",
    "{it} is not on a Forge symbol",
    reads=(
        "[tracker|strength] [lands|landed|sits|stops|rests|ends [draw]] on Forge symbol [on Battle track]",
    ),
)
add(
    "draws",
    "Its draws in this battle, not counting extra ones.",
    lambda s: s.fight.draws,
    fix.in_battle("draws"),
    applies=undecided,
    says=Count(
        "{it} has drawn {n} chip(s)", "the number of {its} draws", "chip(s) {it} has drawn this battle"
    ),
    reads=(
        "(draw|drawing) (chip|time) [here]",
        "(made draw|chip drawn) [here]",
        *(f"{nth} draw [here] => >= {number}" for number, nth in enumerate(ORDINALS, 1) if number > 1),
    ),
)
for _name, _negative, _statuses, _yes, _no, _reads in (
    ("you halted", "you have not halted", ("halted",), "you have halted", "you have not halted", ()),
    ("you bust", "you have not bust", ("bust",), "you have bust", "you have not bust", ()),
    ("you drawing", "you are out", ("drawing",), "you are still drawing", "you are no longer drawing", ()),
    (
        "you absent",
        "you take part",
        ("absent",),
        "you are not in the battle",
        "you are in the battle",
        ("absent", "((take|took|taking) part|participating|present|fighting|fought) [here] => no"),
    ),
    (
        "you opposing",
        "you are not opposing",
        ("drawing", "halted"),
        "you are opposing {it} here",
        "you are not opposing {it} here",
        (),
    ),
):
    _is = partial(lambda statuses, state: state.fight.you in statuses, _statuses)
    _yes_no(_name, _negative, f"{_yes.format(it='it').capitalize()}.", _is, _yes, _no, reads=_reads)
_yes_no(
    "halted",
    "has not halted",
    "It has halted.",
    lambda s: s.fight.rival == "halted",
    "{it} has halted",
    "{it} has not halted",
)
_yes_no(
    "even strength",
    "odd strength",
    "Its strength is an even number.",
    lambda s: s.fight.strength % 2 == 0,
    "{its} strength is even",
    "{its} strength is odd",
    reads=("even [number] strength", "odd [number] strength => no"),
)
_yes_no(
    "lost",
    "has not lost",
    "It took part in this battle and is not first.",
    lambda s: s.fight.outcome in ("second", "nothing"),
    "{it} has lost the battle",
    "{it} has not lost the battle",
    reads=("lost",),
    traits=(DECIDED,),
)
add(
    "award",
    "This battle's VP for first place.",
    lambda s: s.award or 0,
    fix.award,
    applies=lambda s: s.here is not None,
    says=Count("the battle is worth {n} VP", "the battle's award", "VP of the battle's award", "less"),
    reads=("[first place] (here|region) [victory] (worth|award) [VP]",),
)

add = _group("Units", falls=True)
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
add = _group("Units")
add(
    "figures",
    "Its Wonderlandian figures in this battle.",
    lambda s: len(_there(s).figures),
    says=_has("figure(s)", " here"),
    reads=("Wonderlandian [figure] here",),
)
_yes_no(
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
_yes_no(
    "leader alone",
    "leader not alone",
    "Its Leader is its only unit in this battle.",
    lambda s: s.here is not None and s.leader_in == s.here and s.units(s.here) == 1,
    "{its} Leader is alone here",
    "{its} Leader is not alone here",
    reads=("Leader (alone|(sole|last) unit) [here]",),
)
_yes_no(
    "figure on the board",
    "figure off the board",
    "On a Wonderlandian: its figure is in some region.",
    lambda s: any(fold(s.acting.name) in region.figures for region in s.regions),
    "this figure is on the board",
    "this figure is not on the board",
)
_yes_no(
    "castle here",
    "no castle here",
    "It has a castle here, even sideways.",
    lambda s: _there(s).castle > 0,
    "{it} has a castle here",
    "{it} has no castle here",
    reads=("[[battle] (region|here) [where|containing]] castle",),
)
_group("Units", words=box.CASTLES)(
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

add = _group("Bag and Madness")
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
    _group("Active chips")(
        f"active {_plural(_kind)}",
        "On its Active track.",
        partial(_number_of, "active", _kind),
        says=_has(f"Active {_noun}", each=f"Active {_noun}"),
        reads=(f"{_noun} Active [track|area]", *(_FIRST if _kind == "chip" else ())),
    )
    _group("Active chips", traits=(THIS_CHIP,))(
        f"other active {_plural(_kind)}",
        "Besides the chip that the line is about.",
        partial(_others, _kind),
        says=_has(f"other Active {_noun}", each=f"other Active {_noun}"),
        reads=(f"other {_noun} (Active [track]|drawn here)",),
    )
    _group("Chips owned")(
        f"owned {_plural(_kind)}",
        "In its bag and on its tracks.",
        partial(_owned, _kind),
        says=_has(f"owned {_noun}", each=f"owned {_noun}"),
    )
    if _kind != "chip":
        _group("Chips in the bag")(
            f"{_plural(_kind)} in bag",
            "Still to be drawn.",
            partial(_number_of, "bag", _kind),
            says=_has(_noun, " in {its} bag", f"{_noun} in {{its}} bag"),
        )
        _group("Chips drawn")(
            f"{_plural(_kind)} drawn",
            "In this battle.",
            partial(_drawn, _kind),
            says=things("{it} has drawn", _noun, " in this battle"),
            reads=(f"(drawn {_noun}|{_noun} drawn [here])",),
        )
    _group("Forged chips", common=True)(
        "forged" if _kind == "chip" else f"forged {_plural(_kind)}",
        "Beside its card.",
        partial(_number_of, "forged", _kind),
        fix.forged if _kind == "chip" else None,
        says=_has(f"forged {_noun}", each=f"forged {_noun}"),
        reads=(f"{_noun} forged [so far|this game]", f"total forged {_noun}"),
    )
for _kind in ("madness", *KINDS[1:], CARD_ALLY):
    _noun = _counted(_kind)
    _group("Chips in a row", traits=(ORDER,))(
        f"{_plural(_kind)} in a row",
        "Its latest chips of this battle.",
        partial(_in_a_row, _kind),
        says=things("{it} has drawn", _noun, " in a row", f"{_noun} drawn in a row"),
    )
_group("Active chips")(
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
_group("Active chips")(
    "active alike",
    "The most Active chips that it has of any one kind.",
    lambda s: max(_kinds(s).values(), default=0),
    says=_has("Active chip(s)", " of the same kind"),
    reads=("matching Active chip", "chip of same kind Active [track]"),
)
_group("This chip", traits=(THIS_CHIP,))(
    "printed strength",
    "Of the chip that the line is about.",
    lambda s: (s.this_chip and s.printed_strength(s.this_chip)) or 0,
    says=Count("that chip has a printed strength of {n}", "that chip's printed strength", fewer="less"),
)
_yes_no(
    "last chip",
    "earlier chip",
    "The chip that the line is about is its latest Active one.",
    lambda s: s.active[-1:] == [s.this_chip],
    "that chip is {its} final Active chip",
    "that chip is not {its} final Active chip",
    reads=("(this|this chip) is last chip [drawn]",),
    traits=(THIS_CHIP, ORDER),
)

add = _group("Score", high=MOST)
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

add = _group("Where the game stands", common=True)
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
    says=Statement("the battle is in {word}", "the battle is not in {word}"),
    reads=("[this battle|fighting] {word}",),
)
add(
    "in card region",
    "This battle is in the region of the Active card, or in the one that stands for it.",
    _in_card_region,
    negative="outside card region",
    says=Statement("the battle is in this card's region", "the battle is not in this card's region"),
    reads=("[fighting] in this card's region",),
)
