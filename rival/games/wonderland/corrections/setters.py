"""Setting a fact directly. With these a player can take up a game that is already on the table."""

from collections.abc import Callable
from typing import Any, Literal

from rival.engine.errors import Refused
from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland import components as box
from rival.games.wonderland.rules.battle import Open
from rival.games.wonderland.rules.chips import new_chip, shift, shift_all
from rival.games.wonderland.rules.rounds import Proceed, lay_table
from rival.games.wonderland.rules.tactics import unseen
from rival.games.wonderland.rules.timing import Review
from rival.games.wonderland.state import MOST_CHIPS, Battle, Game, Status, Wonderland
from rival.games.wonderland.tea_state import TeaTable

Setter = Callable[[Game, Any], None]


def check_begun(state: Wonderland) -> None:
    if state.phase == "setup":
        raise Refused("Finish the setup first, or undo to change one of its answers.")
    if state.score:
        raise Refused("The game is scored. Undo the last step to change anything.")


def after_setup(write: Setter) -> Setter:
    def checked(play: Game, value: Any) -> None:
        check_begun(play.state)
        write(play, value)
        play.then(Review())

    return checked


def _start_over(state: Wonderland) -> None:
    """Drop the turn or battle in progress: play goes on from where the facts now say it is."""
    shift_all(state, "active", "exhausted")
    state.battle, state.agenda[:] = None, [Proceed()]
    state.you.shards = None


def _in_play(state: Wonderland, name: str) -> int:
    if (region := box.REGIONS.index(name)) == state.missing:
        raise Refused(f"{capital(state.place(region))} is out of this game.")
    return region


def _battle(state: Wonderland) -> Battle:
    if state.battle is None:
        raise Refused("No battle has begun. Answer its first question, then correct it.")
    if state.battle.outcome:
        raise Refused("This battle is decided. Undo its last draw to change it.")
    return state.battle


def counter(name: str) -> Setter:
    return lambda play, value: setattr(play.state, name, value)


def in_battle(name: str) -> Setter:
    return lambda play, value: setattr(_battle(play.state), name, value)


strength = in_battle("strength")


def rival_status(play: Game, status: Status) -> None:
    battle = _battle(play.state)
    if not play.state.units(play.state.here):
        raise Refused(f"{capital(play.state.who)} has no unit in this battle. Place one first.")
    battle.rival = status


def your_status(play: Game, status: Status) -> None:
    battle = _battle(play.state)
    battle.you = status
    if status in ("bust", "absent"):
        battle.yours, battle.your_units = 0, None
        play.say("You are at 0.", Reason("battle.bust"))


def your_units(play: Game, number: int) -> None:
    battle = _battle(play.state)
    if battle.you in ("bust", "absent"):
        raise Refused('You are not in this battle. Set "your status" first.')
    battle.your_units = number


def your_vp(play: Game, vp: int) -> None:
    play.state.you.vp, play.state.you.vp_confirmed = vp, True


def your_shards(play: Game, number: int) -> None:
    play.state.you.shards = number


def your_castle(index: int, play: Game, stands: str) -> None:
    play.state.you.castles[_in_play(play.state, box.REGIONS[index])] = box.CASTLES.index(stands)


def award(play: Game, vp: int) -> None:
    state = play.state
    if state.here is None:
        raise Refused("No battle is next. Set the region's tile instead.")
    state.regions[state.here].awards[state.round] = vp


def tile(index: int, play: Game, name: str) -> None:
    state = play.state
    if name not in box.TILES and state.battle and state.here == index:
        raise Refused('Its battle has begun. Set "award" instead.')
    state.regions[_in_play(state, box.REGIONS[index])].awards = dict(enumerate(box.TILES.get(name, ()), 1))


def forged(play: Game, number: int) -> None:
    """Forge chips come from the supply or go back to it. Artifacts are moved separately."""
    state = play.state
    for id in sorted(state.forged, key=lambda id: box.chip(id).name == "forge")[number:]:
        shift(state, id, "forged", None)
    if state.chips + number - len(state.forged) > MOST_CHIPS:
        raise Refused(f"The app keeps at most {MOST_CHIPS} chips.")
    while len(state.forged) < number:
        new_chip(state, "forge", "forged")


def round_number(play: Game, number: int) -> None:
    state = play.state
    if number != state.round:
        _start_over(state)
        state.round = number
        lay_table(state)


def phase(play: Game, name: Literal["tea", "war", "score"]) -> None:
    state = play.state
    if name == state.phase:
        return
    _start_over(state)
    if name == "tea":
        lay_table(state)
    else:
        state.phase, state.fought, state.party.seated = name, 0, False
    if name == "war":
        state.agenda.append(Open(corrected=True))


def battle_region(play: Game, name: str) -> None:
    state = play.state
    region = _in_play(state, name)
    if region != state.here:
        phase(play, "war")
        _start_over(state)
        state.fought = state.clockwise(state.first_battle).index(region)
        state.agenda.append(Open(corrected=True))


def party(name: str, play: Game, value: Any) -> None:
    state = play.state
    if state.phase != "tea":
        raise Refused('There is no Tea Party now. Set "phase" to tea first.')
    if getattr(state.party, name) != value:
        _start_over(state)
        setattr(state.party, name, value)
        state.party.moves, state.party.reach = state.party.taken, box.CHAIRS


def first_battle(play: Game, name: str) -> None:
    state, here = play.state, play.state.here
    state.first_battle = _in_play(state, name)
    if here is not None:
        state.fought = state.clockwise(state.first_battle).index(here)


def missing_region(play: Game, name: str) -> None:
    state, here = play.state, play.state.here
    missing = None if name == "none" else box.REGIONS.index(name)
    if missing is not None and (missing == here or state.units(missing) or state.regions[missing].castle):
        raise Refused(f"{capital(state.place(missing))} has a battle or {state.who}'s pieces in it.")
    over = state.phase == "war" and here is None
    state.missing = missing
    state.first_battle = state.clockwise(state.first_battle)[0]
    order = state.clockwise(state.first_battle)
    state.fought = len(order) if over else 0 if here is None else order.index(here)


def leader_region(play: Game, name: str) -> None:
    state = play.state
    if state.phase == "tea" and state.party.seated and name != "none":
        raise Refused('Its Leader is still at the Tea Party. Set "phase" to war first.')
    state.leader_in = None if name == "none" else _in_play(state, name)


def leader_space(play: Game, space: int) -> None:
    track = play.state.rival_card.leader
    if track and space > len(track):
        raise Refused(f"Its Leader track has {count(len(track), 'space')}.")
    play.state.leader_space = space - 1


def supporters(index: int, play: Game, number: int) -> None:
    state = play.state
    region = state.regions[_in_play(state, box.REGIONS[index])]
    if number - region.supporters > state.supply:
        raise Refused(f"{capital(state.who)} has only {count(state.supply, 'supporter')} in supply.")
    state.supply -= number - region.supporters
    region.supporters = number


def castle(index: int, play: Game, stands: str) -> None:
    play.state.regions[_in_play(play.state, box.REGIONS[index])].castle = box.CASTLES.index(stands)


def drawer(source: str, play: Game, who: str) -> None:
    if source == "deck" and who == "app" and (unknown := len(unseen(play.state.deck))):
        cards = count(unknown, "card")
        raise Refused(f"The app cannot shuffle your deck yet: it has not seen {cards} of it.")
    play.state.chance.hand_over(source, who == "player")


def ally_set(ally: str, play: Game, letter: str) -> None:
    play.state.sets[ally] = letter


def _table(state: Wonderland) -> TeaTable:
    if state.tea_table is None:
        raise Refused('The app is not keeping the Tea table. Set "table kept" first.')
    return state.tea_table


def table_kept(play: Game, kept: bool) -> None:
    state = play.state
    state.tea_table = (state.tea_table or TeaTable(cards=list(box.ALL_CHAIRS))) if kept else None
    state.party.reach = box.CHAIRS


def chair(side: str, play: Game, number: int) -> None:
    table = _table(play.state)
    if number and number == (table.you if side == "rival" else table.rival):
        raise Refused(f"The other Leader is on chair {number}.")
    setattr(table, side, number)
    table.cards = [chair for chair in table.cards if chair != number]


def chair_card(number: int, play: Game, there: bool) -> None:
    table = _table(play.state)
    if there and number == table.rival:
        raise Refused(f"{capital(play.state.who)}'s Leader is on chair {number}.")
    table.cards = sorted({*table.cards, number} if there else set(table.cards) - {number})
