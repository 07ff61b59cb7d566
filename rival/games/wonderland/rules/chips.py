"""Moving the Rival's chips between its bag and its tracks."""

from rival.games.wonderland.components import chip, on_track
from rival.games.wonderland.state import CHIP_PILES, Wonderland


def chip_type(id: str) -> str:
    """As the rulebook counts types: Artifacts go with Faction chips, and each Wonderlandian is its own."""
    piece = chip(id)
    return {"artifact": "faction chip", "wonderlandian": piece.name}.get(piece.kind, piece.kind)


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


def shift(state: Wonderland, id: str, source: str, target: str | None) -> None:
    """Move a chip, or with no target return it to the supply.

    An Active chip that leaves an undecided battle takes its printed strength along, unless it is forged.
    """
    state.pile(source).remove(id)
    if target:
        _put(state, id, target)
    else:
        state.chips -= 1
    if source == "active" and (battle := state.battle) and id in battle.played:
        added = battle.played.pop(id)
        battle.shielded = [other for other in battle.shielded if other != id]
        if target != "forged" and not battle.outcome:
            battle.playing.pop(id, None)
            battle.strength = on_track(battle.strength - min(added, state.printed_strength(id) or 0))


def shift_all(state: Wonderland, source: str, target: str) -> None:
    for id in list(state.pile(source)):
        shift(state, id, source, target)
