"""One of your turns: a tile or Change turn order, with any Turn cards and remedies."""

from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.engine.words import listing
from rival.games.wendake.cards.abilities import AskBurdens, burden, holds, in_play, recall_blocks
from rival.games.wendake.components import ACTIONS, TURNS, options
from rival.games.wendake.rules import decks, ghost, ghost_map, remedy, turn_cards, turn_order
from rival.games.wendake.rules.adversity import striking
from rival.games.wendake.rules.alliance import Advance, recall_military
from rival.games.wendake.rules.cancelling import TURN_QUESTION
from rival.games.wendake.state import Game, Wendake, WendakeStep
from rival.games.wendake.table import ordering

MOST_ACTIONS = 6
"""No tile carries more, so a stuck key cannot keep a turn going."""
END_OF_TURN = "turn.end"
"""The tag of the year's step that follows a turn, and that begins the next."""


def may_use_tile(state: Wendake) -> bool:
    """Change turn order comes exactly once a year, so the last turn is kept for it."""
    if state.turn.choice:
        return state.turn.choice == "tile" and state.turn.named < MOST_ACTIONS
    return bool(state.your_space) or state.turn.number < TURNS


def moments(state: Wendake) -> list[str]:
    """The timings of the Turn cards that can be used now."""
    now = ["your turn", *filter(None, [state.turn.action, state.turn.extra])]
    before_third_tile = not state.turn.choice and state.earlier_tiles == 2 and may_use_tile(state)
    return [*now, "third tile"] if before_third_tile else now


def touched(state: Wendake, action: str) -> bool:
    """Whether a burden, a remedy or a held card needs the app to be told of this action."""
    for threat, card in zip(state.threats, in_play(state), strict=True):
        counts = f"{action} actions" in remedy.facts_needed(card) and not holds(state, threat, card.needs)
        if counts or any(line.moment == f"{action} action" for line in card.burden):
            return True
    return bool(turn_cards.timed(state, action))


class StartTurn(WendakeStep, tag="turn.start"):
    def run(self, play: Game) -> None:
        burden(play, "turn starts")
        if "third tile" in moments(play.state):
            turn_cards.point_out(play, "third tile")


class Choose(WendakeStep, tag=TURN_QUESTION):
    """The one question of a turn, asked again after each thing that the player does."""

    def run(self, play: Game) -> None:
        state, turn = play.state, play.state.turn
        offered = turn_cards.offers(state, moments(state))
        question = _question(state, list(offered))
        has_choice = len(question.options) > 1
        answer = play.ask(question) if has_choice else question.options[0].value
        turn.tentative = has_choice and answer in ("order", "alliance")
        if answer == "tile":
            turn.choice = "tile"
            tally(
                state.told.deeds, "tile:0"
            )  # The player has just played it, so only undo has anything to say.
        if answer in ("tile", "done"):
            play.then(AskBurdens(), ghost.GhostTurn(before_you=False), WendakeStep.tags[END_OF_TURN]())
            return
        if answer in ACTIONS:
            turn.choice, turn.named, turn.action, turn.extra = "tile", turn.named + 1, answer, ""
            act(play, answer)
        elif answer == "order":
            turn.choice, turn.action, turn.extra = "order", "", ""
            burden(play, "change turn order")
            play.then(turn_order.ChooseSpace())
        elif answer == "patrol":
            ghost_map.beat_guard(play)
        elif use := turn_cards.chosen(offered, answer, moments(state)):
            play.then(use)
        else:
            play.then(remedy.Overcome() if answer == "overcome" else ghost.TellGhost())
        play.then(Choose())


def _actions(state: Wendake) -> list[Option]:
    """Those that the app has something to do with."""
    return options(action for action in ACTIONS if action == "alliance" or touched(state, action))


def _question(state: Wendake, cards: list[Option]) -> Choice:
    turn, choices = state.turn, []
    actions = _actions(state) if may_use_tile(state) else []
    if turn.choice:
        choices.append(Option("done", "End turn", "d"))
    elif actions:
        choices.append(Option("tile", "Play a tile", "x", short="Tile"))
    if not turn.choice and not state.your_space and not (turn.out_of_line and may_use_tile(state)):
        choices.append(Option("order", "Change turn order", "o", short="Order"))
    choices += [*actions, *cards]
    if remedy.ways(state):
        choices.append(Option("overcome", "Overcome an Adversity", "v", short="Overcome"))
    if state.competing and state.ghost.guards:
        choices.append(Option("patrol", "Beat a Ghost Patrol", "b", tone="rival"))
    if state.rules.ghost == "told" and not state.ghost_space:
        choices.append(Option("ghost", "The Ghost takes a space", "g", tone="rival"))
    note = _warnings(state)
    if turn.choice:
        text = "Another action on this tile, or end your turn?" if actions else "End your turn?"
        return Choice("turn.more", text, choices, "done", note)
    if not actions:
        return Choice(
            "turn.order", "Your three tiles are used: now Change turn order.", choices, "order", note
        )
    any_touched = len(actions) > 1
    text = f"Turn {turn.number}: what do you do?"
    if any_touched:
        text += " If your tile has an action below, name it."
    return Choice("turn.choose", text, choices, "tile", note)


def _warnings(state: Wendake) -> str:
    open_now = [way.threat for way in remedy.ways(state) if not way.second]
    met = [decks.adversity(state, threat.card).name for threat in open_now if remedy.is_met(state, threat)]
    notes = [f"You can overcome {listing(met)} now."] if met else []
    if state.turn.number == TURNS:
        names = [decks.adversity(state, t.card).name for t in striking(state) if not remedy.is_free(state, t)]
        verb = "strikes" if len(names) == 1 else "strike"
        notes += [f"This is your last turn before {listing(names)} {verb}."] if names else []
    return " ".join(notes)


def act(play: Game, action: str) -> None:
    """An action from a tile or a card, with whatever bears on it."""
    state = play.state
    tally(state.this_year.actions, action)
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
