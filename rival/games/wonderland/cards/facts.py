"""What a card's conditions can read. Those that a correction can set name their setter."""

from functools import partial

from rival.games.wonderland import components as box
from rival.games.wonderland.cards.vocabulary import CARD_ALLY, KINDS, LANGUAGE
from rival.games.wonderland.components import chip
from rival.games.wonderland.corrections import setters as fix
from rival.games.wonderland.state import MOST, Region, TeaTable, Wonderland

_PLURALS = {kind: f"{kind[:-1]}ies" if kind.endswith("ally") else f"{kind}s" for kind in (*KINDS, CARD_ALLY)}
_group = partial(LANGUAGE.fact_group, wrap=fix.after_setup)


def _there(state: Wonderland) -> Region:
    return Region() if (here := state.here) is None else state.regions[here]


def _number_of(pile: str, kind: str, state: Wonderland) -> int:
    return len(state.of_kind(state.pile(pile), kind))


def can_bust(state: Wonderland) -> bool:
    """Whether a chip would take its last unit: the Madness that is about to strike, or else any next one."""
    just_drawn = state.fight.threat or (state.focus and chip(state.focus).cost)
    cost = state.fight.threat if just_drawn else max((chip(id).cost for id in state.drawn_from), default=0)
    return 0 < state.units(state.here) <= cost


def _leader_here(state: Wonderland) -> bool:
    return state.here is not None and state.leader_in == state.here


def _on_forge_symbol(state: Wonderland) -> bool:
    return state.fight.strength in (state.forge_spaces or ())


def _lead(state: Wonderland) -> int:
    return state.fight.strength - max(state.fight.yours, state.local_resistance)


def _matching(state: Wonderland) -> int:
    this = state.this_chip
    return sum(id != this and chip(id).kind == chip(this).kind for id in state.active)


def _previous(state: Wonderland, ids: list[str]) -> str:
    """The chip before the one that a line is about. Where it is about none, the latest."""
    earlier = ids[: len(ids) - 1 - ids[::-1].index(state.focus)] if state.focus in ids else ids
    return earlier[-1] if earlier else ""


def _previous_kind(state: Wonderland) -> str:
    return chip(id).kind if (id := _previous(state, state.fight.drawn)) else "none"


def _in_card_region(state: Wonderland) -> bool:
    card = state.card
    return card is not None and state.here == state.clockwise(box.REGIONS.index(card.region))[0]


def _undecided(state: Wonderland) -> bool:
    return state.battle is not None and not state.battle.outcome


def _at_tea(state: Wonderland) -> bool:
    return state.phase == "tea"


def _your_units(state: Wonderland) -> int:
    return 0 if state.fight.you in ("bust", "absent") else state.fight.your_units or 0


def _in_a_row(kind: str, state: Wonderland) -> int:
    return state.in_a_row(kind)


def _region(index: int | None) -> str:
    return "none" if index is None else box.REGIONS[index]


add = _group("Strength", high=box.TRACK_END, applies=_undecided)
add("strength", "The Rival's, in this battle.", lambda s: s.fight.strength, fix.strength)
add("your strength", "Yours, in this battle.", lambda s: s.fight.yours, fix.in_battle("yours"))
add = _group("Strength", low=-box.TRACK_END, high=box.TRACK_END)
add("lead", "Its strength less the higher of yours and Local Resistance.", _lead)
add("lead over you", "Its strength less yours.", lambda s: s.fight.strength - s.fight.yours)
add("margin", "Its strength less Local Resistance.", lambda s: s.fight.strength - s.local_resistance)
add = _group("Strength")
add("local resistance", "3, 5 or 7, by round.", lambda s: s.local_resistance)
_help = "Its strength is on a Forge symbol of the Battle track."
add("on a forge symbol", _help, _on_forge_symbol, negative="off the forge symbols")

add = _group("Battle")
_help = "Its draws in this battle, not counting extra ones."
add("draws", _help, lambda s: s.fight.draws, fix.in_battle("draws"), applies=_undecided)
add(
    "can bust",
    "A chip in its bag, or Madness just drawn, would take its last unit.",
    can_bust,
    negative="cannot bust",
)
add("you halted", "You have halted.", lambda s: s.fight.you == "halted", negative="you have not halted")
add("you bust", "You have bust.", lambda s: s.fight.you == "bust", negative="you have not bust")
_help = "You have no part in this battle."
add("you absent", _help, lambda s: s.fight.you == "absent", negative="you take part")
add("you drawing", "You are still drawing.", lambda s: s.fight.you == "drawing", negative="you are out")
add(
    "award",
    "This battle's VP for first place.",
    lambda s: s.award or 0,
    fix.award,
    applies=lambda s: s.here is not None,
)

add = _group("Units")
add("units", "Its units in this battle.", lambda s: s.units(s.here))
add("supporters", "Its supporters in this battle.", lambda s: _there(s).supporters)
add("figures", "Its Wonderlandian figures in this battle.", lambda s: len(_there(s).figures))
add("leader here", "Its Leader is in this battle.", _leader_here, negative="leader elsewhere")
_help = "It has a castle here, even sideways."
add("castle here", _help, lambda s: _there(s).castle > 0, negative="no castle here")
add("upright castles", "On the whole board.", lambda s: s.upright_castles)
add("leader strength", "From its Leader track.", lambda s: s.leader_strength)
add("supply", "Its supporters that are off the board.", lambda s: s.supply)

add = _group("Bag and Madness")
add("chips in bag", "All of them.", lambda s: len(s.bag))
add("madness in bag", "Chips, single or double.", partial(_number_of, "bag", "madness"))
add("madness on track", "The slots that are filled.", lambda s: len(s.madness))
add("exhausted chips", "On its Exhausted track.", lambda s: len(s.exhausted))

add = _group("Active chips")
for _kind in _PLURALS:
    add(f"active {_PLURALS[_kind]}", "On its Active track.", partial(_number_of, "active", _kind))

add = _group("This chip")
_help = "The chip that the line is about is a strong ally."
add("strong chip", _help, lambda s: chip(s.this_chip).strong, negative="weak chip")
add("chip strength", "What that chip adds.", lambda s: s.fight.played.get(s.this_chip, 0))
add("matching chips", "Other Active chips of that chip's kind.", _matching)
_help = "What the Active chip before it adds."
add("previous chip strength", _help, lambda s: s.fight.played.get(_previous(s, s.active), 0))
add("previous chip", "The kind drawn before it, in this battle.", _previous_kind, words=(*box.TONES, "none"))

add = _group("Forged chips")
add("forged", "All the chips that it has forged.", lambda s: len(s.forged), fix.forged)
for _kind in list(_PLURALS)[1:]:
    add(f"forged {_PLURALS[_kind]}", "Beside its card.", partial(_number_of, "forged", _kind))

add = _group("Score", high=MOST)
add("vp", "On the VP track.", lambda s: s.vp, fix.counter("vp"))
add("shards", "Each costs 1 VP at the end.", lambda s: s.shards, fix.counter("shards"))
add("quests", "In its scoring pile.", lambda s: s.quests, fix.counter("quests"))
add("feats", "Quests that it scored through a Feat.", lambda s: s.feats, fix.counter("feats"))

add = _group("Where the game stands")
add("round", "1 to 3.", lambda s: s.round, fix.round_number, low=1, high=3)
add("region", "The region of this battle.", lambda s: _region(s.here), fix.battle_region, words=box.REGIONS)
_help = "This battle is in the region of the Active card, or in the one that stands for it."
add("in card region", _help, _in_card_region, negative="outside card region")

add = _group("Your side", high=MOST)
add("your units", "Yours, in this battle.", _your_units, fix.your_units, low=1, high=99, applies=_undecided)
add("your vp", "As the app has counted them.", lambda s: s.you.vp, fix.your_vp)
add("your shards", "Yours, as you last told the app.", lambda s: s.you.shards or 0, fix.your_shards)

add = _group("Chips in a row")
for _kind, _plural in {"madness": "madness", **_PLURALS}.items():
    if _kind != "chip":
        add(f"{_plural} in a row", "Its latest chips of this battle.", partial(_in_a_row, _kind))

# The rest are for corrections only.
_group = partial(_group, on_cards=False)
_ANYWHERE = (*box.REGIONS, "none")

add = _group("Where the game stands")
add("phase", "The part of the round.", lambda s: s.phase, fix.phase, words=("tea", "war", "score"))
add = _group("Where the game stands", high=box.CARDS_EACH, applies=_at_tea)
add("cards taken", "By the Rival, in this Tea Party.", lambda s: s.party.taken, fix.party("taken"))
add("your cards taken", "By you, in this Tea Party.", lambda s: s.party.yours, fix.party("yours"))
add("first player", "In this Tea Party.", lambda s: s.party.first, fix.party("first"), words=("you", "rival"))
add = _group("Where the game stands")
_help = "The region with the first-battle marker."
add("first battle", _help, lambda s: _region(s.first_battle), fix.first_battle, words=box.REGIONS)
_help = "The one that is out of the game."
add("missing region", _help, lambda s: _region(s.missing), fix.missing_region, words=_ANYWHERE)

add = _group("Score", high=MOST, applies=lambda s: s.scenario == "mad tea party")
_help = "A Mad Tea Party: the round numbers of its cards."
add("card rounds", _help, lambda s: s.card_rounds, fix.counter("card_rounds"))

add = _group("Battle", applies=_undecided)
_statuses = ("drawing", "halted", "bust", "absent")
add("rival status", "In this battle.", lambda s: s.fight.rival, fix.rival_status, words=_statuses[:2])
add("your status", "In this battle.", lambda s: s.fight.you, fix.your_status, words=_statuses)
add("your draws", "In this battle.", lambda s: s.fight.your_draws, fix.in_battle("your_draws"))
add = _group("Battle", negative="free", applies=_undecided)
add("rival bound", "It cannot Halt yet.", lambda s: s.fight.bound, fix.in_battle("bound"))
add("you bound", "You cannot Halt yet.", lambda s: s.fight.you_bound, fix.in_battle("you_bound"))

add = _group("Units", low=1, high=12)
_help = "Where its Leader stands."
add("leader region", _help, lambda s: _region(s.leader_in), fix.leader_region, words=_ANYWHERE)
add("leader space", "On its Leader track, from 1.", lambda s: s.leader_space + 1, fix.leader_space)


def _add_region(index: int, name: str) -> None:
    group, its = partial(_group, applies=lambda s: s.missing != index), "The Rival's."
    add = group("Units")
    add(f"supporters in {name}", its, lambda s: s.regions[index].supporters, partial(fix.supporters, index))
    add = group("Units", words=box.CASTLES)
    add(f"castle in {name}", its, lambda s: box.CASTLES[s.regions[index].castle], partial(fix.castle, index))
    add = group("Your side", words=box.CASTLES)
    help, write = "As the app has counted it.", partial(fix.your_castle, index)
    add(f"your castle in {name}", help, lambda s: box.CASTLES[s.you.castles[index]], write)
    add = group("Award tiles", words=(*box.TILES, "other"))
    help = 'Its VP by round. "other" asks again at its next battle.'
    add(f"tile in {name}", help, lambda s: fix.tile_name(s.regions[index]), partial(fix.tile, index))


def _drawer(source: str, state: Wonderland) -> str:
    return "player" if state.by_hand(source) else "app"


def _ally_set(ally: str, state: Wonderland) -> str:
    return state.sets.get(ally, "none")


def _table(state: Wonderland) -> TeaTable:
    return state.tea_table or TeaTable()


def _has_card(chair: int, state: Wonderland) -> bool:
    return chair in _table(state).cards


for _index, _name in enumerate(box.REGIONS):
    _add_region(_index, _name.lower())

add = _group("Who draws", words=("app", "player"))
for _source, _name in (("deck", "deck drawn by"), ("bag", "bag drawn by"), ("die", "die rolled by")):
    add(
        _name, "The app, or you with the real thing.", partial(_drawer, _source), partial(fix.drawer, _source)
    )

add = _group("Ally cards", words=box.SETS)
for _name in box.ALLIES:
    add(f"{_name.lower()} set", "Its letter.", partial(_ally_set, _name), partial(fix.ally_set, _name))

add = _group("Tea table")
add(
    "table kept",
    "The app keeps the chairs.",
    lambda s: bool(s.tea_table),
    fix.table_kept,
    negative="not kept",
)
add = _group("Tea table", high=box.CHAIRS, applies=lambda s: bool(s.tea_table))
add("rival chair", "0 is the Head.", lambda s: _table(s).rival, fix.chair("rival"))
add("your chair", "0 is the Head.", lambda s: _table(s).you, fix.chair("you"))
add = _group("Tea table", negative="empty", applies=lambda s: bool(s.tea_table))
for _chair in box.ALL_CHAIRS:
    _help = "Where the app keeps the table."
    add(f"card on chair {_chair}", _help, partial(_has_card, _chair), partial(fix.chair_card, _chair))
