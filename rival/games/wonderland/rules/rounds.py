"""The order of play. What comes next is worked out from the state, so a correction can move the game."""

from rival.engine.reason import Reason
from rival.games.wonderland import settings
from rival.games.wonderland.answers import ask_region
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.learning import rival_parts
from rival.games.wonderland.components import ALL_CHAIRS, ROUNDS
from rival.games.wonderland.rules.bag import refresh
from rival.games.wonderland.rules.battle import Open
from rival.games.wonderland.rules.scoring import FinalScore
from rival.games.wonderland.rules.tea import party
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.state import Game, Party, RoundScore, TeaTable, Wonderland, WonderlandStep
from rival.games.wonderland.table import BOARD, HEAD


class Proceed(WonderlandStep, tag="proceed"):
    def run(self, play: Game) -> None:
        state = play.state
        play.then(*rival_parts(state, "abilities"))
        if state.phase == "score":
            play.then(Announce(event=on.GAME_ENDS), FinalScore())
        elif state.phase == "war":
            play.then(EndRound() if state.here is None else Open(), Proceed())
        else:
            play.then(*party.next_steps(state), Proceed())


def lay_table(state: Wonderland) -> None:
    """Begin a Tea Party. A bonus that is still waiting is lost."""
    state.phase, state.party, state.leader_in, state.used = "tea", Party(), None, {}
    state.deck.waiting, state.deck.turning = False, ""
    if state.tea_table:
        state.tea_table = TeaTable(cards=list(ALL_CHAIRS))


def _note_standing(state: Wonderland) -> None:
    earlier = [standing for standing in state.standings if standing.round < state.round]
    state.standings = [*earlier, RoundScore(round=state.round, rival=state.vp, you=state.you.vp)]


class EndRound(WonderlandStep, tag="round.end"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.round == len(ROUNDS):
            _note_standing(state)
            state.phase = "score"
            play.say("The war is over.", Reason("score.rival"))
            return
        order = state.clockwise(state.first_battle)
        text = f"Round {ROUNDS[state.round - 1]} is over. Where is the next round's first battle?"
        first = ask_region(play, "round.first", text, order, order[1])
        _note_standing(state)
        reason = Reason("round.end")
        with BOARD.ordering(play, reason):
            state.first_battle = first
        state.round += 1
        lay_table(state)
        play.order(
            f"Return both Leaders to {HEAD}, and deal round {ROUNDS[state.round - 1]}'s Tea Party.", reason
        )
        if (state.madness or state.exhausted) and state.cards.setting(settings.ROUND_END) == "return":
            refresh(play, reason)
        play.then(party.TurnOrder(), Announce(event=on.TEA_STARTS))
