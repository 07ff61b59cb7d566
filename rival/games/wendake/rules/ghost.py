"""The Ghost's part in the turn order. All of it is house."""

from rival.engine.prompts import Choice
from rival.engine.reason import Reason
from rival.games.wendake.components import CANCEL, TURNS
from rival.games.wendake.rules import decks, ghost_cards, ghost_map
from rival.games.wendake.rules.turn_order import clear_space, free_spaces, space_option
from rival.games.wendake.settings import GHOST_REMINDER
from rival.games.wendake.state import Game, Secret, WendakeStep
from rival.games.wendake.table import deed, is_real, ordering


def plan(play: Game) -> None:
    def one_of(source: str, most: int) -> int:
        return int(play.draw(source, {str(n): str(n) for n in range(1, most + 1)}))

    play.state.secret = Secret(
        turn=one_of("ghost turn", TURNS), token=one_of("ghost token", len(play.state.row))
    )


def take_space(play: Game, space: int, why: str = "") -> None:
    state = play.state
    card = state.row[space - 1]
    lost = f", and discards {decks.effect_of(state, card).name}" if card and not is_real(state, card) else ""
    play.say(f"The Ghost takes space {space}{lost}.", Reason("ghost", why))
    with ordering(play, Reason("ghost")):
        state.ghost_space = space
        clear_space(state, space)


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
            play.then(ghost_cards.TakeCard() if changes_order else ghost_map.Tile())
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
            space = play.ask(Choice("ghost.space", "Which space does the Ghost take?", choices))
            if space != CANCEL.value:
                take_space(play, int(space))
