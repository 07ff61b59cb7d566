"""The year: four turns, then the Restore."""

from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.games.wendake.cards.abilities import blocked, burden, recall_blocks
from rival.games.wendake.components import LAST_LEVEL_1_YEAR, TURNS, YEARS
from rival.games.wendake.rules import ghost, ghost_map, scoring, turn_cards, turn_order
from rival.games.wendake.rules.adversity import Deadlines, Reveal
from rival.games.wendake.rules.turn import END_OF_TURN, Choose, StartTurn
from rival.games.wendake.state import Game, ThisYear, Turn, WendakeStep
from rival.games.wendake.table import deed, ordering


class StartYear(WendakeStep, tag="year.start"):
    def run(self, play: Game) -> None:
        state = play.state
        first = state.phase == "setup"
        state.phase, state.turn = "turns", Turn()
        state.this_year, state.ghost.tiles = ThisYear(), 0
        if first and state.competing:
            ghost_map.start_canoes(play)
        turn_order.deal(play)
        if first:
            deed(play, "tribe", reason=Reason("setup"))
        ghost.plan(play)
        if state.competing and state.turn_deck.dealer == "by hand":
            play.then(*(turn_order.NameDealt(space=space) for space in range(1, len(state.row) + 1)))
        burden(play, "year starts")
        play.then(*(Reveal() for year in state.rules.reveals if year == state.year), *_a_turn())


def _a_turn() -> list[WendakeStep]:
    return [ghost.GhostTurn(before_you=True), StartTurn(), Choose()]


class EndTurn(WendakeStep, tag=END_OF_TURN):
    def run(self, play: Game) -> None:
        state = play.state
        if state.turn.number < TURNS:
            state.turn = Turn(number=state.turn.number + 1)
            play.then(*_a_turn())
        elif state.year < YEARS:
            state.phase = "restore"
            burden(play, "year ends")
            play.then(ghost.TellGhost(), NewOrder())
        else:
            state.phase = "score"
            play.say("The seventh year ends. Its Restore is only the Adversity check.", Reason("last-year"))
            ghost_map.score_guards(play)
            burden(play, "year ends")
            play.then(Deadlines(), scoring.FinalScore())


class NewOrder(WendakeStep, tag="restore.order"):
    def run(self, play: Game) -> None:
        state = play.state
        settled = state.this_year.first_next_year
        state.you_first = not 0 < state.ghost_space < state.your_space if settled is None else settled
        first = "you go" if state.you_first else "the Ghost goes"
        order = "" if state.rules.ghost == "off" else f" Next year {first} first."
        play.say(f"Restore of year {state.year}.{order}", Reason("restore"))
        ghost_map.score_guards(play)
        burden(play, "restore")
        ghost.take_advanced_tile(play, before_you=True)
        deed(play, "restore tiles", reason=Reason("restore"))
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
        ghost.take_advanced_tile(play, before_you=False)
        if state.year == LAST_LEVEL_1_YEAR:
            deed(play, "level 2 tiles", reason=Reason("restore"))
        deed(play, "restore masks", reason=Reason("restore"))
        if blocked(state, "restoring") and state.flipped:
            recall_blocks(play, "restoring")
        else:
            turn_cards.restore(play)
        play.then(Restored(), Deadlines(), NewYear())


class Restored(WendakeStep, tag="restore.done"):
    def run(self, play: Game) -> None:
        choices = [Option("done", "Done", "d"), Option("tracks", "Read my tracks", "t")]
        if play.ask(Choice("restore.done", "Is the Restore done?", choices, "done")) == "tracks":
            play.then(scoring.ReadTracks(), Restored())


class NewYear(WendakeStep, tag="year.new"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.year == YEARS:  # Only after a correction.
            state.phase = "score"
            play.then(Deadlines(), scoring.FinalScore())
            return
        state.targets[state.year] = scoring.target(state)
        with ordering(play, Reason("restore")):
            state.year += 1
            state.your_space = state.ghost_space = 0
        play.then(StartYear())
