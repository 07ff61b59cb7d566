"""Backing out of a choice, while nothing has been paid for it."""

from rival.engine.prompts import Option
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.games.wendake.components import CANCEL
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import ordering

TURN_QUESTION = "turn.choose"


class Cancelled(Exception):
    """The player has backed out of a question. The step that let them catches it."""


def unless_cancelled(answer: str) -> str:
    if answer == CANCEL.value:
        raise Cancelled
    return answer


def way_back(state: Wendake) -> list[Option]:
    return [CANCEL] if state.turn.tentative else []


def take_back(play: Game) -> None:
    """Drop the Change turn order or the Alliance action just begun, and ask the turn's question again."""
    state, turn = play.state, play.state.turn
    while state.agenda and state.agenda[-1].tag != TURN_QUESTION:
        state.agenda.pop()
    turn.action, turn.extra, turn.flags, turn.tentative = "", "", None, False
    if turn.choice == "order":
        turn.choice, state.this_year.order_turn = "", 0
        with ordering(play, Reason("change-turn-order")):
            state.your_space = 0
    else:
        turn.named -= 1
        turn.choice = "tile" if turn.named else ""
        tally(state.this_year.actions, "alliance", -1)
