"""What a card's conditions can read. Those that a correction can set name their setter."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rival.engine.cards.language import Fact, Value
from rival.games.wonderland import components as box
from rival.games.wonderland.cards.vocabulary import KINDS, LANGUAGE
from rival.games.wonderland.components import chip
from rival.games.wonderland.corrections import setters as fix
from rival.games.wonderland.state import MOST, Region, Wonderland

_PLURALS = {"ally": "allies", "weak ally": "weak allies", "strong ally": "strong allies"}
_DRAWERS = ("app", "player")


def _fact(
    group: str,
    name: str,
    help: str,
    read: Callable[[Wonderland], Value],
    write: fix.Setter | None = None,
    **more: Any,
) -> None:
    LANGUAGE.add_facts(Fact(name, group, help, read, write and fix.after_setup(write), **more))


def _there(state: Wonderland) -> Region:
    return Region() if (here := state.here) is None else state.regions[here]


def _number_of(pile: str, kind: str, state: Wonderland) -> int:
    return sum(chip(id).is_a(kind) for id in state.pile(pile))


def can_bust(state: Wonderland) -> bool:
    """Whether some chip that it could draw next would take its last unit."""
    return 0 < state.units(state.here) <= max((chip(id).cost for id in state.drawn_from), default=0)


def _matching(state: Wonderland) -> int:
    this = state.this_chip
    return sum(id != this and chip(id).kind == chip(this).kind for id in state.active)


def _kinds() -> Iterator[tuple[str, str]]:
    return ((kind, _PLURALS.get(kind, f"{kind}s")) for kind in KINDS)


_space = {"high": box.TRACK_END}
_signed: dict[str, Any] = {"low": -box.TRACK_END, "high": box.TRACK_END}
_strength = partial(_fact, "Strength")
_strength(
    "strength",
    "The Rival's, in this battle.",
    lambda s: s.fight.strength,
    fix.in_battle("strength"),
    **_space,
)
_strength(
    "your strength", "Yours, in this battle.", lambda s: s.fight.yours, fix.in_battle("yours"), **_space
)
_strength(
    "lead",
    "Its strength less the higher of yours and Local Resistance.",
    lambda s: s.fight.strength - max(s.fight.yours, s.local_resistance),
    **_signed,
)
_strength("lead over you", "Its strength less yours.", lambda s: s.fight.strength - s.fight.yours, **_signed)
_strength(
    "margin",
    "Its strength less Local Resistance.",
    lambda s: s.fight.strength - s.local_resistance,
    **_signed,
)
_strength("local resistance", "3, 5 or 7, by round.", lambda s: s.local_resistance)
_strength(
    "on a forge symbol",
    "Its strength is on a Forge symbol of the Battle track.",
    lambda s: s.fight.strength in (s.forge_spaces or ()),
    negative="off the forge symbols",
)

_battle = partial(_fact, "Battle")
_battle(
    "draws",
    "Its draws in this battle, not counting extra ones.",
    lambda s: s.fight.draws,
    fix.in_battle("draws"),
)
_battle("can bust", "A chip in its bag would take its last unit.", can_bust, negative="cannot bust")
_battle("you halted", "You have halted.", lambda s: s.fight.you == "halted", negative="you have not halted")
_battle("you bust", "You have bust.", lambda s: s.fight.you == "bust", negative="you have not bust")
_battle(
    "you absent",
    "You have no part in this battle.",
    lambda s: s.fight.you == "absent",
    negative="you take part",
)
_battle("you drawing", "You are still drawing.", lambda s: s.fight.you == "drawing", negative="you are out")
_battle("award", "This battle's VP for first place.", lambda s: s.award or 0, fix.award)

_units = partial(_fact, "Units")
_units("units", "Its units in this battle.", lambda s: s.units(s.here))
_units("supporters", "Its supporters in this battle.", lambda s: _there(s).supporters)
_units("figures", "Its Wonderlandian figures in this battle.", lambda s: len(_there(s).figures))
_units(
    "leader here",
    "Its Leader is in this battle.",
    lambda s: s.here is not None and s.leader_in == s.here,
    negative="leader elsewhere",
)
_units(
    "castle here",
    "It has a castle here, even sideways.",
    lambda s: _there(s).castle > 0,
    negative="no castle here",
)
_units("upright castles", "On the whole board.", lambda s: s.upright_castles)
_units("leader strength", "From its Leader track.", lambda s: s.leader_strength)
_units("supply", "Its supporters that are off the board.", lambda s: s.supply)

_bag = partial(_fact, "Bag and Madness")
_bag("chips in bag", "All of them.", lambda s: len(s.bag))
_bag("madness in bag", "Chips, single or double.", partial(_number_of, "bag", "madness"))
_bag("madness on track", "The slots that are filled.", lambda s: len(s.madness))
_bag("exhausted chips", "On its Exhausted track.", lambda s: len(s.exhausted))

for _kind, _plural in _kinds():
    _fact("Active chips", f"active {_plural}", "On its Active track.", partial(_number_of, "active", _kind))

_this = partial(_fact, "This chip")
_this(
    "strong chip",
    "The chip that the line is about is a strong ally.",
    lambda s: chip(s.this_chip).strong,
    negative="weak chip",
)
_this("chip strength", "What that chip adds.", lambda s: s.fight.played.get(s.this_chip, 0))
_this("matching chips", "Other Active chips of that chip's kind.", _matching)

_fact("Forged chips", "forged", "All the chips that it has forged.", lambda s: len(s.forged), fix.forged)
for _kind, _plural in list(_kinds())[1:]:
    _fact("Forged chips", f"forged {_plural}", "Beside its card.", partial(_number_of, "forged", _kind))

_score = partial(_fact, "Score", high=MOST)
_score("vp", "On the VP track.", lambda s: s.vp, fix.counter("vp"))
_score("shards", "Each costs 1 VP at the end.", lambda s: s.shards, fix.counter("shards"))
_score("quests", "In its scoring pile.", lambda s: s.quests, fix.counter("quests"))
_score("feats", "Quests that it scored through a Feat.", lambda s: s.feats, fix.counter("feats"))

_game = partial(_fact, "Where the game stands")
_game("round", "1 to 3.", lambda s: s.round, fix.round_number, low=1, high=3)
_game(
    "region",
    "The region of this battle.",
    lambda s: "none" if s.here is None else box.REGIONS[s.here],
    fix.battle_region,
    words=box.REGIONS,
)

# The rest are for corrections only.
_game = partial(_game, on_cards=False)
_game("phase", "The part of the round.", lambda s: s.phase, fix.phase, words=("tea", "war", "score"))
_cards = {"high": box.CARDS_EACH}
_game(
    "cards taken", "By the Rival, in this Tea Party.", lambda s: s.party.taken, fix.party("taken"), **_cards
)
_game("your cards taken", "By you, in this Tea Party.", lambda s: s.party.yours, fix.party("yours"), **_cards)
_game(
    "first player", "In this Tea Party.", lambda s: s.party.first, fix.party("first"), words=("you", "rival")
)
_game(
    "first battle",
    "The region with the first-battle marker.",
    lambda s: box.REGIONS[s.first_battle],
    fix.first_battle,
    words=box.REGIONS,
)
_game(
    "missing region",
    "The one that is out of the game.",
    lambda s: "none" if s.missing is None else box.REGIONS[s.missing],
    fix.missing_region,
    words=(*box.REGIONS, "none"),
)
_score(
    "card rounds",
    "A Mad Tea Party: the round numbers of its cards.",
    lambda s: s.card_rounds,
    fix.counter("card_rounds"),
    on_cards=False,
)

_battle = partial(_battle, on_cards=False)
_states = ("drawing", "halted", "bust")
_battle("rival status", "In this battle.", lambda s: s.fight.rival, fix.rival_status, words=_states[:2])
_battle("your status", "In this battle.", lambda s: s.fight.you, fix.your_status, words=(*_states, "absent"))
_battle("your draws", "In this battle.", lambda s: s.fight.your_draws, fix.in_battle("your_draws"))
_battle(
    "rival bound", "It cannot Halt yet.", lambda s: s.fight.bound, fix.in_battle("bound"), negative="free"
)
_battle(
    "you bound",
    "You cannot Halt yet.",
    lambda s: s.fight.you_bound,
    fix.in_battle("you_bound"),
    negative="free",
)

_units = partial(_units, on_cards=False)
_units(
    "leader region",
    "Where its Leader stands.",
    lambda s: "none" if s.leader_in is None else box.REGIONS[s.leader_in],
    fix.leader_region,
    words=(*box.REGIONS, "none"),
)
_units(
    "leader space",
    "On its Leader track, from 1.",
    lambda s: s.leader_space + 1,
    fix.leader_space,
    low=1,
    high=12,
)


def _region_facts(index: int, name: str) -> None:
    _units(
        f"supporters in {name}",
        "The Rival's.",
        lambda s: s.regions[index].supporters,
        partial(fix.supporters, index),
    )
    _units(
        f"castle in {name}",
        "The Rival's.",
        lambda s: box.CASTLES[s.regions[index].castle],
        partial(fix.castle, index),
        words=box.CASTLES,
    )
    _fact(
        "Award tiles",
        f"tile in {name}",
        'Its VP by round. "other" asks again at its next battle.',
        lambda s: fix.tile_name(s.regions[index]),
        partial(fix.tile, index),
        words=(*box.TILES, "other"),
        on_cards=False,
    )


def _drawer_fact(source: str, name: str) -> None:
    _fact(
        "Who draws",
        name,
        "The app, or you with the real thing.",
        lambda s: _DRAWERS[s.by_hand(source)],
        partial(fix.drawer, source),
        words=_DRAWERS,
        on_cards=False,
    )


def _set_fact(ally: str) -> None:
    _fact(
        "Ally cards",
        f"{ally.lower()} set",
        "Its letter.",
        lambda s: s.sets.get(ally, "none"),
        partial(fix.ally_set, ally),
        words=box.SETS,
        on_cards=False,
    )


_table = partial(_fact, "Tea table", on_cards=False)


def _chair_fact(chair: int) -> None:
    _table(
        f"card on chair {chair}",
        "Where the app keeps the table.",
        lambda s: s.tea_table is not None and chair in s.tea_table.cards,
        partial(fix.chair_card, chair),
        negative="empty",
    )


for _index, _name in enumerate(box.REGIONS):
    _region_facts(_index, _name.lower())
for _source, _name in (("deck", "deck drawn by"), ("bag", "bag drawn by"), ("die", "die rolled by")):
    _drawer_fact(_source, _name)
for _name in box.ALLIES:
    _set_fact(_name)
_table(
    "table kept",
    "The app keeps the chairs.",
    lambda s: bool(s.tea_table),
    fix.table_kept,
    negative="not kept",
)
_seat = {"high": box.CHAIRS}
_table(
    "rival chair",
    "0 is the Head.",
    lambda s: s.tea_table.rival if s.tea_table else 0,
    fix.chair("rival"),
    **_seat,
)
_table(
    "your chair", "0 is the Head.", lambda s: s.tea_table.you if s.tea_table else 0, fix.chair("you"), **_seat
)
for _index in range(1, box.CHAIRS + 1):
    _chair_fact(_index)
