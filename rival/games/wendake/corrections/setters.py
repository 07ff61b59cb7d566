"""Setting a fact directly. With these a player can take up a game that is already on the table."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from rival.engine.errors import Refused
from rival.engine.table import tally
from rival.games.wendake.components import LAKES, TURNS, YEARS, Nation, level_of
from rival.games.wendake.rules import scoring
from rival.games.wendake.rules.turn_order import draw, seat_ghost
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import is_real

Setter = Callable[[Game, Any], None]
Access = tuple[Callable[[Wendake], Any], Setter]
"""How a fact is read, and how it is set."""


def field(*path: str) -> Access:
    """A fact that is simply a field of the state, or of a part of it."""
    return (
        lambda state: reduce(getattr, path, state),
        lambda play, value: setattr(reduce(getattr, path[:-1], play.state), path[-1], value),
    )


def counted(name: str, *path: str) -> Access:
    """A fact that is one count in a tally."""
    counts = field(*path)[0]

    def write(play: Game, number: int) -> None:
        tally(counts(play.state), name, number - counts(play.state).get(name, 0))

    return lambda state: counts(state).get(name, 0), write


def _only_if(holds: Callable[[Wendake], bool], refusal: str) -> Callable[[Setter], Setter]:
    def checked(write: Setter, play: Game, value: Any) -> None:
        if not holds(play.state):
            raise Refused(refusal)
        write(play, value)

    return lambda write: partial(checked, write)


after_setup = _only_if(lambda state: state.phase != "setup", "Finish setup first.")
if_competing = _only_if(lambda state: state.competing, "The Ghost does not compete in this game.")
at_the_end = _only_if(
    lambda state: state.phase == "over",
    "The Score Tracks and Swap tokens stay on the table until the end of the game.",
)


def year(play: Game, number: int) -> None:
    state = play.state
    if state.phase in ("score", "over") and number != state.year:
        raise Refused("The last year is over. Undo to go back into it.")
    for threat in state.threats:
        threat.due = max(threat.due, number)
    other_deck, state.year = level_of(number) != level_of(state.year), number
    for place, card in enumerate(state.row):
        if other_deck and card and not is_real(state, card):
            state.row[place] = draw(play)


@after_setup
def turn(play: Game, number: int) -> None:
    if play.state.phase != "turns":
        raise Refused("This year's turns are over. Undo to go back into them.")
    play.state.turn.number = number
    if play.state.turn.choice == "order" and not play.state.your_space:
        play.state.turn.choice = ""


@after_setup
def your_space(play: Game, space: int) -> None:
    state = play.state
    if not space and state.your_space and state.turn.choice == "order":
        raise Refused("You changed turn order on this very turn. Undo to take that back.")
    if space and not state.your_space and state.turn.choice == "order" and state.turn.number == TURNS:
        state.turn.choice = ""  # The last turn went straight to the spaces only because you had none.
    state.your_space = space
    if not space:
        state.this_year.order_turn = 0


@after_setup
def ghost_space(play: Game, space: int) -> None:
    state = play.state
    if space and state.rules.ghost == "off":
        raise Refused("This game has no Ghost.")
    if space and not state.ghost_space and space != state.your_space:
        seat_ghost(state, space)
    state.ghost_space = space


def rule(name: str, play: Game, value: Any) -> None:
    rules = play.state.rules
    if not rules.name:
        raise Refused("Choose the challenge first.")
    if getattr(rules, name) != value:
        setattr(rules, name, value)
        rules.source = "yours"
    play.state.follow_rules()


def target(play: Game, points: int) -> None:
    """What has been added to it so far stays added."""
    rule("target", play, play.state.rules.target + points - scoring.target(play.state))


def ghost_grabs(play: Game, grabs: bool) -> None:
    """It makes its first plan as the next year starts."""
    state = play.state
    state.ghost_grabs, state.ghost.plan = grabs, state.ghost.plan if grabs else []


def ship(nation: Nation, play: Game, lake: str) -> None:
    play.state.ships.pop(nation, None)
    if lake in LAKES:
        play.state.ships[nation] = lake


def usable(lake: str, play: Game, uncovered: bool) -> None:
    covered = set(play.state.unusable) - {lake} if uncovered else {*play.state.unusable, lake}
    play.state.unusable = [name for name in LAKES if name in covered]


def slot_years(slot: int, play: Game, years: int) -> None:
    state = play.state
    if not (threat := state.threat_in(slot)):
        raise Refused(f"There is no Adversity in slot {slot}.")
    if state.year + years - 1 > YEARS:
        raise Refused(f"The game ends sooner than that: the most is {YEARS - state.year + 1}.")
    threat.due = state.year + years - 1
