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
add("cards taken", "By the Rival, in this Tea Party.", lambda s: s.party.taken, partial(fix.party, "taken"))
add("your cards taken", "By you, in this Tea Party.", lambda s: s.party.yours, partial(fix.party, "yours"))
_sides = ("you", "rival")
add("first player", "In this Tea Party.", lambda s: s.party.first, partial(fix.party, "first"), words=_sides)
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
_says = Statement("{it} cannot Halt yet", "{it} may Halt")
add("rival bound", "It cannot Halt yet.", lambda s: s.fight.bound, fix.in_battle("bound"), says=_says)
_says = Statement("you cannot Halt yet", "you may Halt")
add("you bound", "You cannot Halt yet.", lambda s: s.fight.you_bound, fix.in_battle("you_bound"), says=_says)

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
    help, write = "By your wins over the Rival.", partial(fix.your_castle, index)
    add(f"your castle in {name}", help, lambda s: box.CASTLES[s.you.castles[index]], write)
    add = group("Award tiles", words=(*box.TILES, "other"))
    help = 'Its VP by round. "other" asks again at its next battle.'
    add(f"tile in {name}", help, lambda s: _tile_name(s.regions[index].tile), partial(fix.tile, index))


def _tile_name(tile: str) -> str:
    return tile if tile in box.TILES else "other"


def _add_drawer(source: str, name: str) -> None:
    add, help = _group("Who draws", words=("app", "player")), "The app, or you with the real thing."
    add(name, help, lambda s: "player" if s.by_hand(source) else "app", partial(fix.drawer, source))


def _add_ally(ally: str) -> None:
    add = _group("Ally cards", words=box.SETS)
    add(f"{ally.lower()} set", "Its letter.", lambda s: s.sets.get(ally, "none"), partial(fix.ally_set, ally))


def _table(state: Wonderland) -> TeaTable:
    return state.tea_table or TeaTable()


def _add_chair(chair: int) -> None:
    add, help = _kept(negative="empty"), "Where the app keeps the table."
    add(f"card on chair {chair}", help, lambda s: chair in _table(s).cards, partial(fix.chair_card, chair))


for _index, _name in enumerate(box.REGIONS):
    _add_region(_index, _name.lower())
for _source, _name in (("deck", "deck drawn by"), ("bag", "bag drawn by"), ("die", "die rolled by")):
    _add_drawer(_source, _name)
for _name in box.ALLIES:
    _add_ally(_name)

add = _group("Tea table", negative="not kept")
_says = Statement("the app keeps the Tea table", "the app does not keep the Tea table")
add("table kept", "The app keeps the chairs.", lambda s: bool(s.tea_table), fix.table_kept, says=_says)
_kept = partial(_group, "Tea table", applies=lambda s: bool(s.tea_table))
add = _kept(high=box.CHAIRS)
add("rival chair", "0 is the Head.", lambda s: _table(s).rival, partial(fix.chair, "rival"))
add("your chair", "0 is the Head.", lambda s: _table(s).you, partial(fix.chair, "you"))
for _chair in box.ALL_CHAIRS:
    _add_chair(_chair)
