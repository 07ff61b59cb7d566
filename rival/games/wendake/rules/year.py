"""The year: four turns, then the Restore."""

from rival.engine.prompts import Choice, Option, pause
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.games.wendake.cards.abilities import AskBurdens, blocked, burden, recall_blocks
from rival.games.wendake.components import ACTIONS, TURNS, YEARS, options
from rival.games.wendake.rules import ghost, turn_cards, turn_order
from rival.games.wendake.rules.adversity import Deadlines, Overcome, Reveal, remedies
from rival.games.wendake.rules.alliance import Advance, recall_military
from rival.games.wendake.rules.scoring import Score
from rival.games.wendake.state import Game, Turn, Wendake, WendakeStep
from rival.games.wendake.table import deed, ordering

MOST_ACTIONS = 6
"""No tile carries more, so a stuck key cannot keep a turn going."""


class StartYear(WendakeStep, tag="year.start"):
    def run(self, play: Game) -> None:
        state = play.state
        first = state.phase == "setup"
        state.phase, state.turn = "turns", Turn()
        play.say(f"Year {state.year} begins.", Reason("year"))
        turn_order.deal(play)
        if first:
            deed(play, "Now choose your Tribe card.", Reason("setup"))
        ghost.plan(play)
        burden(play, "year starts")
        play.then(*(Reveal() for year in state.rules.reveals if year == state.year), *_a_turn())


def _a_turn() -> list[WendakeStep]:
    return [ghost.GhostTurn(before_you=True), StartTurn(), Choose()]


def may_use_tile(state: Wendake) -> bool:
    """Change turn order comes exactly once a year, so the last turn is kept for it."""
    if state.turn.choice:
        return state.turn.choice == "tile" and state.turn.named < MOST_ACTIONS
    return bool(state.your_space) or state.turn.number < TURNS


def moments(state: Wendake) -> list[str]:
    """The timings of the Turn cards that can be used now."""
    if not state.turn.choice and state.earlier_tiles == 2 and may_use_tile(state):
        return ["your turn", "third tile", *filter(None, [state.turn.action])]
    return ["your turn", *filter(None, [state.turn.action])]


class StartTurn(WendakeStep, tag="turn.start"):
    def run(self, play: Game) -> None:
        state = play.state
        burden(play, "turn starts")
        if state.face_up:
            recall_blocks(play, "turn cards")
        if "third tile" in moments(state):
            turn_cards.point_out(play, "third tile")


class Choose(WendakeStep, tag="turn.choose"):
    """The one question of a turn, asked again after each thing that the player does."""

    def run(self, play: Game) -> None:
        state, turn = play.state, play.state.turn
        offered = turn_cards.offers(state, moments(state))
        answer = play.ask(_question(state, list(offered)))
        if answer == "done":
            play.then(AskBurdens(), ghost.GhostTurn(before_you=False), EndTurn())
            return
        if answer in ACTIONS:
            turn.choice, turn.named = "tile", turn.named + 1
            act(play, answer)
        elif answer == "order":
            turn.choice, turn.action = "order", ""
            burden(play, "change turn order")
            play.then(turn_order.ChooseSpace())
        elif use := turn_cards.chosen(offered, answer, moments(state)):
            play.then(use)
        else:
            play.then(Overcome() if answer == "overcome" else ghost.TellGhost())
        play.then(Choose())


def _question(state: Wendake, cards: list[Option]) -> Choice:
    turn = state.turn
    choices = options(ACTIONS) if may_use_tile(state) else []
    if turn.choice:
        choices.append(Option("done", "End turn", "d"))
    elif not state.your_space and not (turn.out_of_line and may_use_tile(state)):
        choices.append(Option("order", "Change turn order", "o"))
    choices += cards
    if remedies(state):
        choices.append(Option("overcome", "Overcome an Adversity", "v"))
    if state.rules.ghost == "told" and not state.ghost_space:
        choices.append(Option("ghost", "The Ghost takes a space", "g"))
    if turn.choice:
        text = "Another action on this tile, or end your turn?" if may_use_tile(state) else "End your turn?"
        return Choice("turn.more", text, choices, "done")
    if not may_use_tile(state):
        return Choice("turn.order", "Your three tiles are used: now Change turn order.", choices, "order")
    return Choice(
        "turn.choose", f"Turn {turn.number}: what do you do?", choices, note="Name a tile's first action."
    )


def act(play: Game, action: str) -> None:
    """An action from a tile or a card, with whatever bears on it."""
    state = play.state
    state.turn.action = action
    if action != "alliance":
        with ordering(play, Reason("actions")):
            tally(state.told.actions, action)
    burden(play, f"{action} action")
    if action == "military":
        recall_military(play)
    turn_cards.point_out(play, action)
    if action == "alliance":
        recall_blocks(play, "disk", "changing sides")
        play.then(Advance())


class EndTurn(WendakeStep, tag="turn.end"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.turn.number < TURNS:
            state.turn = Turn(number=state.turn.number + 1)
            play.then(*_a_turn())
        elif state.year < YEARS:
            state.phase = "restore"
            play.then(ghost.TellGhost(), NewOrder())
        else:
            state.phase = "score"
            play.say("The seventh year ends. Its Restore is only the Adversity check.", Reason("last-year"))
            play.then(Deadlines(), Score())


class NewOrder(WendakeStep, tag="restore.order"):
    def run(self, play: Game) -> None:
        state = play.state
        state.you_first = not 0 < state.ghost_space < state.your_space
        first = "you go" if state.you_first else "the Ghost goes"
        order = "" if state.rules.ghost == "off" else f" Next year {first} first."
        play.say(f"Restore of year {state.year}.{order}", Reason("restore"))
        burden(play, "restore")
        deed(play, "Restore your action tiles. You may swap one for an Advanced tile.", Reason("restore"))
        turn_cards.point_out(play, "restore")
        play.then(RestoreTiles())


class RestoreTiles(WendakeStep, tag="restore.tiles"):
    def run(self, play: Game) -> None:
        state = play.state
        if offered := turn_cards.offers(state, ["restore"]):
            choices = [Option("done", "No card", "d"), *offered]
            answer = play.ask(Choice("restore.card", "Use a Turn card in this Restore?", choices, "done"))
            if use := turn_cards.chosen(offered, answer, ["restore"]):
                play.then(use, RestoreTiles())
                return
        deed(play, "Restore the Masks, then your Progress tiles.", Reason("restore"))
        if blocked(state, "restoring") and state.flipped:
            recall_blocks(play, "restoring")
        else:
            turn_cards.restore(play)
        play.then(Restored(), Deadlines(), NewYear())


class Restored(WendakeStep, tag="restore.done"):
    def run(self, play: Game) -> None:
        play.ask(pause("restore.done", "Is the Restore done?"))


class NewYear(WendakeStep, tag="year.new"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.year == YEARS:  # Only after a correction.
            state.phase = "score"
            play.then(Deadlines(), Score())
            return
        with ordering(play, Reason("restore")):
            state.year += 1
            state.your_space = state.ghost_space = 0
        play.then(StartYear())
