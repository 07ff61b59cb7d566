"""Moving the Rival's chips between its bag and its tracks."""

from rival.engine.reason import Reason
from rival.games.wonderland.components import TRACK_END, on_track
from rival.games.wonderland.state import CHIP_PILES, Battle, Game, Wonderland


def new_chip(state: Wonderland, name: str, pile: str) -> str:
    """Take a chip from the supply. It gets the lowest free id, so that equal games have equal ids."""
    held = {id for pile_name in CHIP_PILES for id in state.pile(pile_name)}
    id = next(id for number in range(1, len(held) + 2) if (id := f"{name}#{number}") not in held)
    state.chips += 1
    _put(state, id, pile)
    return id


def _put(state: Wonderland, id: str, pile: str) -> None:
    state.pile(pile).append(id)
    if pile in ("bag", "spare"):
        state.pile(pile).sort()


def add_strength(battle: Battle, amount: int, id: str = "") -> int:
    """Add to an Active chip, which cannot fall below 0, or else to the total. Gives what was added.

    A chip counts in full past the end of the track, so that the cap falls on what it finally adds.
    """
    if id not in battle.played:
        amount = on_track(battle.strength + amount) - battle.strength
        battle.strength, battle.beyond = battle.strength + amount, 0 if amount else battle.beyond
        return amount
    amount = max(amount, -battle.played[id])
    battle.played[id] += amount
    total = battle.strength + battle.beyond + amount
    battle.strength, battle.beyond = on_track(total), max(0, total - TRACK_END)
    return amount


def shift(state: Wonderland, id: str, source: str, target: str | None) -> None:
    """Move a chip, or with no target return it to the supply. An Active chip takes its strength along."""
    state.pile(source).remove(id)
    if target:
        _put(state, id, target)
    else:
        state.chips -= 1
    if source == "active" and (battle := state.battle) and id in battle.played:
        if not battle.outcome:
            add_strength(battle, -battle.played[id], id)
        del battle.played[id]


def shift_all(state: Wonderland, source: str, target: str) -> None:
    for id in list(state.pile(source)):
        shift(state, id, source, target)


def exhaust_active(play: Game, reason: Reason) -> None:
    if play.state.active and play.state.by_hand("bag"):
        play.order(f"Exhaust {play.state.who}'s Active chips.", reason)
    shift_all(play.state, "active", "exhausted")
