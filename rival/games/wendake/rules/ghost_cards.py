"""The competing Ghost's Change turn order: the card that it wants, and its disk. All of it is house."""

from typing import NamedTuple

from rival.engine.reason import Reason
from rival.games.wendake.components import SHOWN, TEMPERAMENTS, TOP_SPACE, YEARS, Nation, other
from rival.games.wendake.rules import decks
from rival.games.wendake.rules.ghost_map import GhostEffect
from rival.games.wendake.rules.scoring import ghost_disk_points, raise_target, target
from rival.games.wendake.rules.turn_order import clear_space, free_spaces
from rival.games.wendake.state import Game, Wendake, WendakeStep
from rival.games.wendake.table import disk_space, ordering

WANTED_CARD_POINTS = 1


class Appeal(NamedTuple):
    """What the Ghost sees in a Turn Order space, in the order in which it cares."""

    its_flag: bool = False
    ahead_of_you: bool = False
    """You have taken a space already, and this space would let it go first next year."""
    wanted: bool = False
    any_flag: bool = False


def wanted_flag(state: Wendake) -> Nation:
    ghost, temperament = state.ghost, TEMPERAMENTS[state.ghost.temperament]
    if ghost.ally and temperament.leaves_at:
        return other(ghost.ally) if ghost.space >= temperament.leaves_at else ghost.ally
    return temperament.nation


def appeal(state: Wendake, space: int) -> Appeal:
    card = state.under(space)
    if not card or decks.unseen(card):
        return Appeal()
    flags = SHOWN[decks.turn_card(state, card).flags]
    wanted = decks.effect_of(state, card).rule in TEMPERAMENTS[state.ghost.temperament].wants
    return Appeal(
        wanted_flag(state) in flags, space < state.your_space and state.year < YEARS, wanted, bool(flags)
    )


def favourite(state: Wendake) -> int:
    """The space that it would take now, the leftmost of equals, or 0 if it takes none."""
    if not state.competing or state.ghost_space or state.phase != "turns":
        return 0
    return max(
        free_spaces(state), key=lambda space: (bool(state.under(space)), appeal(state, space)), default=0
    )


def why_favourite(state: Wendake, space: int) -> str:
    seen, flag = appeal(state, space), wanted_flag(state).title()
    if seen.ahead_of_you:
        return f"it shows {flag}, and is left of you" if seen.its_flag else "it is left of you"
    if seen.its_flag:
        return f"it shows {flag}, and has an effect that it wants" if seen.wanted else f"it shows {flag}"
    if seen.wanted:
        return "it wants that effect"
    return f"no card shows {flag}, but this has an Alliance action" if seen.any_flag else "no card suits it"


def place_disk(state: Wendake, ally: Nation | None, space: int) -> None:
    ghost = state.ghost
    if ally != ghost.ally:
        ghost.guards, ghost.patrols_moved = 0, False
    ghost.ally, ghost.space = ally, space


def move_disk(play: Game, nation: Nation) -> None:
    """As a player's disk moves. The number under it is part of the target."""
    state, ghost = play.state, play.state.ghost
    here, left = disk_space(ghost.ally, ghost.space), ghost.space if ghost.ally == other(nation) else 0
    if ghost.ally == nation and ghost.space == TOP_SPACE:
        raise_target(
            play, 1, f"The Ghost's disk stays on {here}", Reason("ghost-disk", "A disk on 5 scores 1.")
        )
        return
    before = ghost_disk_points(state)
    with ordering(
        play,
        Reason("ghost-disk", f"It wants {nation.title()}, and the number under its disk adds to the target."),
    ):
        place_disk(state, nation, ghost.space + 1 if ghost.ally == nation else 1)
    if left:
        state.raised += left
        why = f"Its disk added {before} to the target, and now adds {ghost_disk_points(state)}."
        play.say(
            f"The Ghost changes sides, and scores {left} for {here}: the target is {target(state)}.",
            Reason("ghost-disk", why),
        )


class TakeCard(WendakeStep, tag="ghost.card"):
    def run(self, play: Game) -> None:
        state = play.state
        if not (space := favourite(state)):
            return
        seen, card, because = appeal(state, space), state.under(space), why_favourite(state, space)
        name = f" and {decks.effect_of(state, card).name}" if card and not decks.unseen(card) else ""
        reason = Reason(
            "ghost-favourite", f"The {state.ghost.temperament.title()} chose it because {because}."
        )
        if seen.wanted:
            raise_target(
                play, WANTED_CARD_POINTS, f"The Ghost takes space {space}{name}, which it wanted", reason
            )
        else:
            play.say(f"The Ghost takes space {space}{name}: {because}.", reason)
        with ordering(play, reason):
            state.ghost_space = space
            clear_space(state, space)
        if seen.its_flag:
            move_disk(play, wanted_flag(state))
        if seen.any_flag:
            play.then(GhostEffect())
