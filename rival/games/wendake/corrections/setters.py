"""Setting a fact directly. With these a player can take up a game that is already on the table."""

from collections.abc import Callable
from typing import Any

from rival.engine.errors import Refused
from rival.engine.table import tally
from rival.games.wendake.components import LAKES, TURNS, YEARS, Nation, level_of
from rival.games.wendake.rules import scoring
from rival.games.wendake.rules.turn_order import clear_space, draw
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import is_real

Setter = Callable[[Game, Any], None]


def check_begun(state: Wendake) -> None:
    if state.phase == "setup":
        raise Refused("Finish setup first.")


def plain(name: str) -> Setter:
    return lambda play, value: setattr(play.state, name, value)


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


def turn(play: Game, number: int) -> None:
    check_begun(play.state)
    if play.state.phase != "turns":
        raise Refused("This year's turns are over. Undo to go back into them.")
    play.state.turn.number = number
    if play.state.turn.choice == "order" and not play.state.your_space:
        play.state.turn.choice = ""


def your_space(play: Game, space: int) -> None:
    check_begun(state := play.state)
    if not space and state.your_space and state.turn.choice == "order":
        raise Refused("You changed turn order on this very turn. Undo to take that back.")
    if space and not state.your_space and state.turn.choice == "order" and state.turn.number == TURNS:
        state.turn.choice = ""  # The last turn went straight to the spaces only because you had none.
    state.your_space = space
    if not space:
        state.this_year.order_turn = 0


def ghost_space(play: Game, space: int) -> None:
    check_begun(state := play.state)
    if space and state.rules.ghost == "off":
        raise Refused("This game has no Ghost.")
    if space and not state.ghost_space and space <= len(state.row) and space != state.your_space:
        clear_space(state, space)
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


def this_year(name: str, play: Game, number: int) -> None:
    setattr(play.state.this_year, name, number)


def actions(action: str, play: Game, times: int) -> None:
    taken = play.state.this_year.actions
    tally(taken, action, times - taken.get(action, 0))


def of_the_ghost(write: Setter) -> Setter:
    def checked(play: Game, value: Any) -> None:
        check_begun(play.state)
        if not play.state.competing:
            raise Refused("The Ghost does not compete in this game.")
        write(play, value)

    return checked


def ghost_canoes(lake: str, play: Game, number: int) -> None:
    canoes = play.state.ghost.canoes
    tally(canoes, lake, number - canoes.get(lake, 0))


def ghost_guards(play: Game, number: int) -> None:
    play.state.ghost.guards = number


def ghost_grabs(play: Game, grabs: bool) -> None:
    """It makes its first plan as the next year starts."""
    state = play.state
    state.ghost_grabs, state.ghost.plan = grabs, state.ghost.plan if grabs else []


def dealer(deck: str, play: Game, who: str) -> None:
    check_begun(play.state)
    getattr(play.state, deck).dealer = who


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


def _check_over(state: Wendake) -> None:
    if state.phase != "over":
        raise Refused("The Score Tracks and Swap tokens stay on the table until the end of the game.")


def track(name: str, play: Game, points: int) -> None:
    _check_over(play.state)
    play.state.tracks[name] = points


def swap_tokens(play: Game, number: int) -> None:
    _check_over(play.state)
    play.state.swap_tokens = number
