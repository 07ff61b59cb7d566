"""Trade with European Ships."""

from rival.engine.prompts import Amount, Choice, Option
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.games.wendake.cards.abilities import in_play
from rival.games.wendake.components import ADJECTIVES, LAKES, lake, options
from rival.games.wendake.rules.stock import exchange
from rival.games.wendake.settings import CANOE_TIE, number_under_disk
from rival.games.wendake.state import Game, Wendake, WendakeStep
from rival.games.wendake.table import ordering


def reach(state: Wendake) -> int:
    """The most Leather traded or Patrol steps taken in one action."""
    return max(0, number_under_disk(state) - sum(card.weakens for card in in_play(state)))


def usable_lakes(state: Wendake) -> list[str]:
    return [name for name in LAKES if name not in state.unusable]


def open_lakes(state: Wendake) -> list[str]:
    """A Ship must go to a different Lake, and the two never share one."""
    return [name for name in usable_lakes(state) if name not in state.ships.values()]


class Sail(WendakeStep, tag="ship.sail"):
    def run(self, play: Game) -> None:
        state = play.state
        if not state.ally or not open_lakes(state):
            return
        text = f"Which Lake does the {ADJECTIVES[state.ally]} Ship go to?"
        name = play.ask(Choice("ship.lake", text, options(open_lakes(state))))
        with ordering(play, Reason("ship-trade")):
            state.ships[state.ally] = name
        play.then(Barter(lake=name))


class Barter(WendakeStep, tag="ship.barter"):
    lake: str
    canoe_moved: bool = False

    def run(self, play: Game) -> None:
        state = play.state
        choices = [Option("not the most", "I lack the most Canoes", "n")]
        choices += [] if self.canoe_moved else [Option("canoe", "First move a Canoe away", "c")]
        tie = "A tie counts." if state.cards.setting(CANOE_TIE) == "yes" else "A tie is not enough."
        text = f"How much Leather do you trade for Rifles? At most {reach(state)}."
        note = f"You need the most Canoes on {lake(self.lake)}. {tie}"
        answer = play.ask(Amount("ship.trade", text, choices, note=note, high=reach(state), unit="Leather"))
        if answer == "canoe":
            play.then(MoveCanoe(lake=self.lake, then_trade=True))
            return
        if isinstance(answer, int) and answer:
            exchange(play, ["leather"] * answer, ["rifle"] * answer, Reason("ship-trade"))
            play.say("There is no Smallpox check.", Reason("ship-smallpox"))
        elif answer:
            play.say(
                f"Without the most Canoes on {lake(self.lake)} there is no trade.", Reason("most-canoes")
            )
        else:
            play.say("You trade nothing.", Reason("ship-trade"))
        if not self.canoe_moved:
            play.then(MoveCanoe(lake=self.lake))


class MoveCanoe(WendakeStep, tag="ship.canoe"):
    lake: str
    then_trade: bool = False

    def run(self, play: Game) -> None:
        state = play.state
        others = options(name for name in usable_lakes(state) if name != self.lake)
        text = f"You may move one Canoe, anyone's, off {lake(self.lake)}. Where to?"
        name = play.ask(Choice("ship.canoe", text, [Option("none", "Move none", "n"), *others], "none"))
        if name != "none":
            with ordering(play, Reason("ship-canoe")):
                tally(state.told.canoes, self.lake, -1)
                tally(state.told.canoes, name)
        if self.then_trade:
            play.then(Barter(lake=self.lake, canoe_moved=name != "none"))
