"""The facts that Correct can set and no card reads."""

from functools import partial

from rival.engine.cards.terms import Statement
from rival.games.wonderland import components as box
from rival.games.wonderland.cards.effects.piece_facts import region_id
from rival.games.wonderland.cards.effects.strength_facts import undecided
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.corrections import setters as fix
from rival.games.wonderland.state import MOST, Wonderland
from rival.games.wonderland.tea_state import TeaTable

_group = partial(LANGUAGE.fact_group, wrap=fix.after_setup, on_cards=False)
_ANYWHERE = (*box.REGIONS, "none")

add = _group("Where the game stands")
add("phase", "The part of the round.", lambda s: s.phase, fix.phase, words=("tea", "war", "score"))
add = _group("Where the game stands", high=box.CARDS_EACH, applies=lambda s: s.phase == "tea")
add("cards taken", "By the Rival, in this Tea Party.", lambda s: s.party.taken, fix.party("taken"))
add("your cards taken", "By you, in this Tea Party.", lambda s: s.party.yours, fix.party("yours"))
add("first player", "In this Tea Party.", lambda s: s.party.first, fix.party("first"), words=("you", "rival"))
add = _group("Where the game stands")
_help = "The region with the first-battle marker."
add("first battle", _help, lambda s: region_id(s.first_battle), fix.first_battle, words=box.REGIONS)
_help = "The one that is out of the game."
add("missing region", _help, lambda s: region_id(s.missing), fix.missing_region, words=_ANYWHERE)

add = _group("Score", high=MOST, applies=lambda s: s.scenario == "mad tea party")
_help = "A Mad Tea Party: the round numbers of its cards."
add("card rounds", _help, lambda s: s.card_rounds, fix.counter("card_rounds"))

add = _group("Battle", applies=undecided)
_statuses = ("drawing", "halted", "bust", "absent")
add("rival status", "In this battle.", lambda s: s.fight.rival, fix.rival_status, words=_statuses[:2])
add("your status", "In this battle.", lambda s: s.fight.you, fix.your_status, words=_statuses)
add("your draws", "In this battle.", lambda s: s.fight.your_draws, fix.in_battle("your_draws"))
add = _group("Battle", negative="free", applies=undecided)
add(
    "rival bound",
    "It cannot Halt yet.",
    lambda s: s.fight.bound,
    fix.in_battle("bound"),
    says=Statement("{it} cannot Halt yet", "{it} may Halt"),
)
add(
    "you bound",
    "You cannot Halt yet.",
    lambda s: s.fight.you_bound,
    fix.in_battle("you_bound"),
    says=Statement("you cannot Halt yet", "you may Halt"),
)

add = _group("Units", low=1, high=12)
_help = "Where its Leader stands."
add("leader region", _help, lambda s: region_id(s.leader_in), fix.leader_region, words=_ANYWHERE)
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
    says=Statement("the app keeps the Tea table", "the app does not keep the Tea table"),
)
add = _group("Tea table", high=box.CHAIRS, applies=lambda s: bool(s.tea_table))
add("rival chair", "0 is the Head.", lambda s: _table(s).rival, fix.chair("rival"))
add("your chair", "0 is the Head.", lambda s: _table(s).you, fix.chair("you"))
add = _group("Tea table", negative="empty", applies=lambda s: bool(s.tea_table))
for _chair in box.ALL_CHAIRS:
    _help = "Where the app keeps the table."
    add(f"card on chair {_chair}", _help, partial(_has_card, _chair), partial(fix.chair_card, _chair))
