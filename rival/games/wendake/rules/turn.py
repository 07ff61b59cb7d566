"""One of your turns: a tile or Change turn order, with any Turn cards and remedies."""

from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.engine.words import listing
from rival.games.wendake import boards
from rival.games.wendake.cards.abilities import AskBurdens, blocked, burden, in_play, is_met, recall_blocks
from rival.games.wendake.components import ACTIONS, CANCEL, TURNS, YEARS, options
from rival.games.wendake.rules import decks, ghost, ghost_map, remedy, turn_cards, turn_order
from rival.games.wendake.rules.adversity import striking
from rival.games.wendake.rules.alliance import Advance
from rival.games.wendake.rules.cancelling import TURN_QUESTION, take_back, way_back
from rival.games.wendake.rules.ships import MoveCanoe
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
        met = any(is_met(state, threat, each) for each in card.remedies)
        counts = f"{action} actions" in remedy.facts_needed(card) and not met
        if counts or any(line.moment == f"{action} action" for line in card.burden):
            return True
    promised = any(promise.when == f"{action} action" for promise in state.promises)
    return promised or bool(turn_cards.timed(state, action))


class StartTurn(WendakeStep, tag="turn.start"):
    def run(self, play: Game) -> None:
        burden(play, "turn starts")
        if "third tile" in moments(play.state):
            turn_cards.point_out(play, "third tile")


class Choose(WendakeStep, tag=TURN_QUESTION):
    """The one question of a turn, asked again after each thing that the player does.

    A tile or an action is counted without an order: the player has just played it, so only undo speaks of it.
    """

    def run(self, play: Game) -> None:
        state, turn = play.state, play.state.turn
        if remedy.take_free(play):
            play.then(Choose())
            return
        offered = turn_cards.offers(state, moments(state))
        question = _question(state, list(offered))
        has_choice = len(question.options) > 1 and not _can_wait(state, question)
        answer = play.ask(question) if has_choice else question.options[0].value
        for threat in state.threats:
            threat.shown = threat.shown or has_choice
        turn.tentative = has_choice and answer in ("order", "alliance")
        ship_lake, turn.ship_lake = turn.ship_lake, None
        if answer == "tile":
            turn.choice = "tile"
            tally(state.told.deeds, "tile:0")
        if answer in ("tile", "done"):
            play.then(AskBurdens(), ghost.GhostTurn(before_you=False), WendakeStep.tags[END_OF_TURN]())
            return
        if answer in ACTIONS:
            turn.choice, turn.named, turn.action, turn.extra = "tile", turn.named + 1, answer, ""
            if answer != "alliance":
                tally(state.told.actions, answer)
            act(play, answer)
        elif answer == "order":
            turn.choice, turn.action, turn.extra = "order", "", ""
            burden(play, "change turn order")
            play.then(ChooseSpace())
        elif answer == "progress move":
            turn.extra = "move"
            tally(state.told.actions, "move")
            act(play, "move")
        elif answer == "canoe" and ship_lake:
            play.then(MoveCanoe(lake=ship_lake))
        elif answer == "patrol":
            ghost_map.beat_guard(play)
        elif use := turn_cards.chosen(offered, answer, moments(state)):
            play.then(use)
        else:
            play.then(remedy.Overcome() if answer == "overcome" else ghost.TellGhost())
        play.then(Choose())


def _can_wait(state: Wendake, question: Choice) -> bool:
    """After a change of turn order: whether all that is left is open at the start of the next turn too."""
    if state.turn.choice != "order" or state.turn.number == TURNS or _met(state):
        return False
    return all(option.value in ("done", "overcome", "progress move", "patrol") for option in question.options)


def _actions(state: Wendake) -> list[Option]:
    """Those that the app has something to do with. Ritual is on the backs of tiles, so year 1 has none."""
    possible = (action for action in ACTIONS if action != "ritual" or state.year > 1)
    return options(action for action in possible if action == "alliance" or touched(state, action))


def _question(state: Wendake, cards: list[Option]) -> Choice:
    turn, choices = state.turn, []
    actions = _actions(state) if may_use_tile(state) else []
    if turn.choice:
        choices.append(Option("done", "End turn", "d"))
    elif actions:
        choices.append(Option("tile", "Play a tile", "x", short="Tile"))
    if not turn.choice and not state.your_space and not (turn.out_of_line and actions):
        choices.append(Option("order", "Change turn order", "o", short="Order"))
    choices += [*actions, *cards]
    if turn.ship_lake:
        choices.append(Option("canoe", f"Move a Canoe off {turn.ship_lake.title()}", "l", short="Canoe"))
    if touched(state, "move"):
        choices.append(Option("progress move", "Move by a Progress tile", "w", short="Progress"))
    if remedy.ways(state):
        choices.append(Option("overcome", "Overcome an Adversity", "v", short="Overcome"))
    if state.ghost.guards:
        choices.append(Option("patrol", "Beat a Ghost Patrol", "b", tone="rival"))
    if state.rules.ghost == "told" and not state.ghost_space:
        choices.append(Option("ghost", "The Ghost takes a space", "g", tone="rival"))
    if turn.choice:
        id, text = "turn.more", "Another action this turn, or end it?" if actions else "End your turn?"
    elif not actions:
        id, text = "turn.order", "Your three tiles are used: now Change turn order."
    else:
        fire = " Actions by Sacred Fire count too." if len(actions) > 1 else ""
        id, text = "turn.choose", f"Turn {turn.number}: what do you do?{fire}"
    return Choice(
        id,
        text,
        choices,
        choices[0].value,
        " ".join(filter(None, _notes(state))),
        subject=" ".join(option.value for option in actions),  # "tile" and "done" mean none of these.
        panel=boards.arrivals(state),
    )


def _met(state: Wendake) -> list[str]:
    """The Adversities with a remedy that the app sees met."""
    return [decks.adversity(state, way.threat.card).name for way in remedy.ways(state) if way.met]


def _notes(state: Wendake) -> list[str]:
    """What to weigh before choosing."""
    notes = [f"You can overcome {listing(dict.fromkeys(met))} now."] if (met := _met(state)) else []
    names = [decks.adversity(state, threat.card).name for threat in striking(state)]
    if names and state.turn.number == TURNS:
        verb = "strikes" if len(names) == 1 else "strike"
        notes.append(f"This is your last turn before {listing(names)} {verb}.")
    return [*notes, ghost.next_grab(state)]


def _rivalry(state: Wendake) -> str:
    if not state.competing or state.year == YEARS:
        return ""
    prize = "the first Advanced tile" if state.grabbing else "an extra Alliance effect"
    return f"Left of you, the Ghost goes first next year, with {prize}."


class ChooseSpace(WendakeStep, tag="order.space"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.your_space or state.turn.choice != "order":
            return
        choices = [turn_order.space_option(state, space) for space in turn_order.open_spaces(state)]
        # On a last turn with no other choice, the turn's own question was not asked.
        unsaid = [] if state.turn.tentative else _notes(state)
        question = Choice(
            "order.space",
            "Which Turn Order space do you take?",
            [*choices, *way_back(state)],
            choices[0].value if len(choices) == 1 else None,
            " ".join(filter(None, [*unsaid, blocked(state, "first space") or _rivalry(state)])),
            panel=boards.turn_cards(state, ghost.favourite(state)),
        )
        answer = play.ask(question)
        if answer == CANCEL.value:
            take_back(play)
            return
        space, state.this_year.order_turn = int(answer), state.turn.number
        with ordering(play, Reason("change-turn-order")):
            state.your_space = space
        play.then(turn_order.Read(space=space), turn_order.Take(space=space))


def act(play: Game, action: str) -> None:
    """An action from a tile or a card, with whatever bears on it."""
    state = play.state
    tally(state.this_year.actions, action)
    burden(play, f"{action} action")
    turn_cards.point_out(play, action)
    if action == "alliance":
        recall_blocks(play, "disk", "changing sides")
        play.then(Advance())
