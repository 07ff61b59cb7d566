"""The order of play. What comes next is worked out from the state, so a correction can move the game."""

from rival.engine.reason import Reason
from rival.games.wonderland import settings
from rival.games.wonderland.answers import ask_region
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.learning import calm_moment
from rival.games.wonderland.components import ALL_CHAIRS, ROUNDS
from rival.games.wonderland.rules.bag import refresh
from rival.games.wonderland.rules.battle import Open
from rival.games.wonderland.rules.exceptions import die_name, roll
from rival.games.wonderland.rules.scoring import FinalScore
from rival.games.wonderland.rules.tea import party
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import BOARD, HEAD
from rival.games.wonderland.tea_state import Party, RoundScore, TeaTable


class Proceed(WonderlandStep, tag="proceed"):
    def run(self, play: Game) -> None:
        state = play.state
        play.then(*calm_moment(state))
        if state.phase == "score":
            play.then(Announce(event=on.GAME_ENDS), FinalScore())
        elif state.phase == "war" and state.here is None:
            play.then(Announce(event=on.WAR_ENDS), EndRound(), Proceed())
        elif state.phase == "war":
            play.then(Open(), Proceed())
        else:
            play.then(*party.next_steps(state), Proceed())


def lay_table(state: Wonderland) -> None:
    """Begin a Tea Party. A bonus that is still waiting is lost."""
    state.phase, state.party, state.leader_in = "tea", Party(), None
    state.used = {line: span for line, span in state.used.items() if span == "game"}
    state.deck.waiting = False
    if state.tea_table:
        state.tea_table = TeaTable(cards=list(ALL_CHAIRS))


def roll_marker(play: Game, id: str, start: int) -> tuple[int, str]:
    """Where a roll takes the first-battle marker, and why."""
    state, order = play.state, play.state.clockwise(start)
    way = f"clockwise from {state.place(order[0])}"
    if state.by_hand("die"):
        note = f"Roll the {die_name(play)}, and go that many regions {way}."
        return ask_region(play, id, "Where is the first battle?", order, note=note), "You rolled the die."
    rolled = roll(play)
    return order[rolled % len(order)], f"The die shows {rolled}, counted {way}."


class EndRound(WonderlandStep, tag="round.end"):
    def run(self, play: Game) -> None:
        state = play.state
        earlier = [standing for standing in state.standings if standing.round < state.round]
        state.standings = [*earlier, RoundScore(round=state.round, rival=state.vp)]
        if state.round == len(ROUNDS):
            state.phase = "score"
            play.say("The war is over.", Reason("score.rival"))
        else:
            play.then(party.TurnOrder(), NextRound())


class NextRound(WonderlandStep, tag="round.next"):
    def run(self, play: Game) -> None:
        state, reason, first = play.state, Reason("round.end"), play.state.party.first
        region, why = roll_marker(play, "round.first", state.first_battle)
        with BOARD.ordering(play, reason._replace(why=why)):
            state.first_battle = region
        if state.cards.setting(settings.ROUND_END) == "return":
            if state.madness or state.exhausted:
                refresh(play, reason)
            play.order("Return your Madness and Exhausted chips to your bag.", reason)
        state.round = min(len(ROUNDS), state.round + 1)
        lay_table(state)
        state.party.first = first
        play.order("Shuffle the 3 face-up Wonderlandians into their deck, and deal 3 more.", reason)
        text = f"Return both Leaders to {HEAD}, and deal round {ROUNDS[state.round - 1]}'s Tea Party."
        play.order(text, reason)
        play.then(Announce(event=on.TEA_STARTS))
