"""The Ghost's turns: its space, and a competing Ghost's card, disk, tiles and Mask space. All is house."""

from typing import NamedTuple

from rival.engine.prompts import Choice
from rival.engine.reason import Reason
from rival.engine.words import listing
from rival.games.wendake import boards
from rival.games.wendake.components import (
    ADJECTIVES,
    CANCEL,
    LAST_LEVEL_1_YEAR,
    PROGRESS_LEVELS,
    SHOWN,
    TEMPERAMENTS,
    TURNS,
    YEARS,
    GhostTile,
    Nation,
    other,
)
from rival.games.wendake.deeds import MASK_WISH, PROGRESS_WISHES
from rival.games.wendake.rules import decks, ghost_map
from rival.games.wendake.rules.scoring import target, word_rise
from rival.games.wendake.rules.turn_order import free_spaces, seat_ghost, space_option
from rival.games.wendake.settings import GHOST_REMINDER, number_on
from rival.games.wendake.state import Game, Secret, Wendake, WendakeStep
from rival.games.wendake.table import deed, is_real, ordering

WANTED_CARD_POINTS = 1


def plan(play: Game) -> None:
    """Its secrets for the year. Its Canoe goes where it leaves you one turn before the first grab."""
    state = play.state

    def one_of(source: str, most: int) -> int:
        return int(play.draw(source, {str(n): str(n) for n in range(1, most + 1)}))

    state.secret = Secret(turn=one_of("ghost turn", TURNS), token=one_of("ghost token", len(state.row)))
    if state.grabbing:
        grabs: list[GhostTile] = ["mask", "progress"]
        if play.draw("ghost tiles", {grab: grab for grab in grabs}) == "progress":
            grabs.reverse()
        state.ghost.plan = [*grabs, "canoe"] if state.you_first else ["canoe", *grabs]


def progress_level(year: int) -> int:
    """About what you could afford by then."""
    return min(PROGRESS_LEVELS, (year + 1) // 2)


def mask_cards(year: int) -> int:
    """About as many as you could hold by then."""
    return 2 + year // 2


def wish(state: Wendake, tile: GhostTile) -> str:
    if tile == "progress":
        return PROGRESS_WISHES[state.ghost.temperament].format(n=progress_level(state.year))
    return MASK_WISH.format(n=mask_cards(state.year)) if tile == "mask" else "a Canoe"


def next_grab(state: Wendake) -> str:
    """A sentence on what it takes next that you might want, or an empty string."""
    plan = state.ghost.plan if state.grabbing and state.phase == "turns" else []
    grab = next((tile for tile in plan if tile != "canoe"), None)
    if grab is None:
        return ""
    return f"{'Next' if grab == plan[0] else 'After a Canoe'} the Ghost takes {wish(state, grab)}."


class Tile(WendakeStep, tag="ghost.tile"):
    def run(self, play: Game) -> None:
        state, ghost = play.state, play.state.ghost
        ghost.tiles += 1
        if not state.ghost_grabs:
            self._without_grabs(play)
        elif not ghost.plan:
            return
        elif (tile := ghost.plan.pop(0)) == "progress":
            reason = Reason("ghost-progress")
            deed(play, f"{ghost.temperament} takes progress", progress_level(state.year), reason)
        elif tile == "mask":
            deed(play, "ghost mask", mask_cards(state.year), Reason("ghost-mask"))
        else:
            ghost_map.build_canoe(play)

    def _without_grabs(self, play: Game) -> None:
        """Its first tile of a year builds a Canoe. If it goes first, its last gives an Alliance effect."""
        state = play.state
        if state.ghost.tiles == 1:
            ghost_map.build_canoe(play)
        elif state.ghost.tiles == TURNS - 1 and not state.you_first and state.ghost.ally:
            text = "The Ghost goes first this year, so it has an extra Alliance effect."
            play.say(text, Reason("ghost-first"))
            play.then(ghost_map.GhostEffect())


def take_advanced_tile(play: Game, before_you: bool) -> None:
    """After you, it takes none from an offer that you will not see again."""
    last_offer = play.state.year in (LAST_LEVEL_1_YEAR, YEARS - 1)
    if play.state.grabbing and before_you != play.state.you_first and (before_you or not last_offer):
        deed(play, f"{play.state.ghost.temperament} takes advanced", reason=Reason("ghost-advanced"))


def take_space(play: Game, space: int, why: str = "") -> None:
    state = play.state
    card = state.row[space - 1]
    lost = f", and discards {decks.effect_of(state, card).name}" if card and not is_real(state, card) else ""
    play.say(f"The Ghost takes space {space}{lost}.", Reason("ghost", why))
    with ordering(play, Reason("ghost")):
        seat_ghost(state, space)


class GhostTurn(WendakeStep, tag="ghost.turn"):
    before_you: bool

    def run(self, play: Game) -> None:
        state = play.state
        if self.before_you == state.you_first:
            return
        if state.cards.setting(GHOST_REMINDER) == "on":
            deed(play, "booklet", reason=Reason("ghost-on-the-map"))
        changes_order = not state.ghost_space and state.turn.number >= state.secret.turn
        if state.competing:
            play.then(TakeCard() if changes_order else Tile())
        elif state.rules.ghost == "house" and changes_order:
            space = min(state.secret.token, len(state.row))
            why = f"Its token names space {space}."
            if space == state.your_space:
                space = space % len(state.row) + 1
                why += " You are there, so it takes the next."
            take_space(play, space, why)


class TellGhost(WendakeStep, tag="ghost.tell"):
    """With the player's own booklet, they say which space the Ghost took."""

    def run(self, play: Game) -> None:
        state = play.state
        if state.rules.ghost == "told" and not state.ghost_space:
            choices = [space_option(state, space)._replace(note="") for space in free_spaces(state)]
            choices += [CANCEL] if state.phase == "turns" else []
            text = "Which space does the Ghost take?"
            space = play.ask(Choice("ghost.space", text, choices, panel=boards.turn_cards(state)))
            if space != CANCEL.value:
                take_space(play, int(space))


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
    ahead = space < state.your_space and state.year < YEARS
    return Appeal(wanted_flag(state) in flags, ahead, wanted, bool(flags))


def favourite(state: Wendake) -> int:
    """The space that it would take now, the leftmost of equals, or 0 if it takes none."""
    if not state.competing or state.ghost_space or state.phase != "turns":
        return 0
    return max(
        free_spaces(state), key=lambda space: (bool(state.under(space)), appeal(state, space)), default=0
    )


def _why_favourite(state: Wendake, space: int) -> str:
    seen = appeal(state, space)
    reasons = {
        f"for its {ADJECTIVES[wanted_flag(state)]} flag": seen.its_flag,
        "to go first": seen.ahead_of_you,
        "for its effect": seen.wanted,
    }
    otherwise = "for its Alliance action" if seen.any_flag else "for want of a better"
    return listing(reason for reason, holds in reasons.items() if holds) or otherwise


def _disk_rise(state: Wendake, nation: Nation) -> int:
    space, points = state.ghost.towards(nation)
    return points + number_on(state, space) - number_on(state, state.ghost.space)


def _move_disk(play: Game, nation: Nation) -> None:
    state = play.state
    space, points = state.ghost.towards(nation)
    why = "The number under it is part of the target."
    if points:
        why = f"It scores {points} for leaving its old side."
    with ordering(play, Reason("ghost-disk", f"It wants {nation.title()}. {why}")):
        state.ghost.place_disk(nation, space)
    state.raised += points


def raise_disk(play: Game) -> None:
    state = play.state
    nation = state.ghost.ally or wanted_flag(state)
    rise = _disk_rise(state, nation)
    play.say(word_rise("The Ghost gains favour", rise, target(state) + rise), Reason("ghost-disk"))
    _move_disk(play, nation)


class TakeCard(WendakeStep, tag="ghost.card"):
    def run(self, play: Game) -> None:
        state = play.state
        if not (space := favourite(state)):
            return
        seen, card, nation = appeal(state, space), state.under(space), wanted_flag(state)
        for_card = WANTED_CARD_POINTS if seen.wanted else 0
        for_disk = _disk_rise(state, nation) if seen.its_flag else 0
        name = decks.effect_of(state, card).name if card and not decks.unseen(card) else f"space {space}"
        rise, deed = for_card + for_disk, f"The Ghost takes {name}, {_why_favourite(state, space)}"
        reason = Reason("ghost-favourite", f"It scores {for_card} for the card and {for_disk} for its disk.")
        play.say(word_rise(deed, rise, target(state) + rise), reason)
        state.raised += for_card
        with ordering(play, reason):
            seat_ghost(state, space)
        if seen.its_flag:
            _move_disk(play, nation)
        if seen.any_flag:
            play.then(ghost_map.GhostEffect())
