"""Trade with European Ships."""

from rival.engine.prompts import Amount, Choice, Option
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.engine.words import count
from rival.games.wendake import boards
from rival.games.wendake.cards.abilities import in_play, remind
from rival.games.wendake.components import ADJECTIVES, CANCEL, LAKES, Nation, lake, options
from rival.games.wendake.rules.stock import exchange
from rival.games.wendake.settings import CANOE_TIE, canoes_to_beat, number_on
from rival.games.wendake.state import Game, Lake, Wendake, WendakeStep
from rival.games.wendake.table import ordering

EFFECT_QUESTION = "alliance.effect"
"""The tag of the step that leads here, and that Cancel leads back to."""


def reach(state: Wendake) -> int:
    """The most Leather traded or Patrol steps taken in one action."""
    return max(0, number_on(state, state.space) - sum(card.weakens for card in in_play(state)))


def usable_lakes(state: Wendake) -> list[str]:
    return [name for name in LAKES if name not in state.unusable]


def open_lakes(state: Wendake) -> list[str]:
    """A Ship must go to a different Lake, and the two never share one."""
    return [name for name in usable_lakes(state) if name not in state.ships.values()]


def _needed(state: Wendake, name: str) -> str:
    """The fewest Canoes with which you can trade there."""
    theirs = state.ghost_canoes(name)
    if theirs and canoes_to_beat(state, theirs - 1) < canoes_to_beat(state, theirs):
        return f"{count(canoes_to_beat(state, theirs - 1), 'Canoe')}, if you move one of the Ghost's away"
    return count(canoes_to_beat(state, theirs), "Canoe")


def _choose_again(play: Game) -> None:
    play.then(WendakeStep.tags[EFFECT_QUESTION]())


class Sail(WendakeStep, tag="ship.sail"):
    def run(self, play: Game) -> None:
        state = play.state
        if not state.ally or not open_lakes(state):
            return
        choices = options(open_lakes(state))
        if state.competing:
            choices = [each._replace(note=f"you need {_needed(state, each.value)}") for each in choices]
        text = f"Which Lake does the {ADJECTIVES[state.ally]} Ship go to?"
        name = play.ask(
            Choice("ship.lake", text, [*choices, CANCEL], subject=state.ally, panel=boards.lakes(state))
        )
        if name == CANCEL.value:
            _choose_again(play)
            return
        play.then(Barter(lake=name, ships_before=dict(state.ships)))
        with ordering(play, Reason("ship-trade")):
            state.ships[state.ally] = name


class Barter(WendakeStep, tag="ship.barter"):
    lake: Lake
    canoe_moved: bool = False
    ships_before: dict[Nation, Lake] | None = None
    """Where the Ships were, for as long as the trade can be cancelled."""

    def run(self, play: Game) -> None:
        state = play.state
        answer = play.ask(self._question(state))
        if answer == CANCEL.value and self.ships_before is not None:
            with ordering(play, Reason("ship-trade")):
                state.ships = {
                    nation: at for nation, at in self.ships_before.items() if at not in state.unusable
                }
            _choose_again(play)
            return
        state.turn.tentative = False
        if answer == "canoe":
            play.then(MoveCanoe(lake=self.lake, then_trade=True))
            return
        if isinstance(answer, int) and answer:
            exchange(play, ["leather"] * answer, ["rifle"] * answer, Reason("ship-trade"))
            text = "There is no Smallpox check. Rifles that you keep count for Turtles."
            remind(play, "smallpox", text, Reason("ship-smallpox"))
            state.this_year.leather += answer
            state.ghost.contested = self.lake
        elif answer:
            play.say(
                f"Without the most Canoes on {lake(self.lake)} there is no trade.", Reason("most-canoes")
            )
        else:
            play.say("You trade nothing.", Reason("ship-trade"))
        state.turn.ship_lake = None if self.canoe_moved else self.lake

    def _question(self, state: Wendake) -> Amount:
        choices = [Option("not the most", "I lack the most Canoes", "n")]
        choices += [] if self.canoe_moved else [Option("canoe", "First move a Canoe away", "l")]
        choices += [] if self.ships_before is None else [CANCEL]
        theirs = state.ghost_canoes(self.lake)
        if state.competing:
            needed = count(canoes_to_beat(state, theirs), "Canoe")
            note = f"You need {needed} on {self.lake.title()}: the Ghost has {theirs or 'none'}."
            if not self.canoe_moved and _needed(state, self.lake) != needed:
                note += " One fewer will do if you first move one of its away."
        else:
            tie = "A tie counts." if state.cards.setting(CANOE_TIE) == "yes" else "A tie is not enough."
            note = f"You need the most Canoes on {lake(self.lake)}. {tie}"
        text = f"How much Leather do you trade for Rifles? At most {reach(state)}."
        return Amount(
            "ship.trade",
            text,
            choices,
            note=note,
            high=reach(state),
            unit="Leather",
            subject=f"against {theirs}",
            panel=boards.lakes(state),
        )


class MoveCanoe(WendakeStep, tag="ship.canoe"):
    lake: Lake
    then_trade: bool = False

    def run(self, play: Game) -> None:
        state = play.state
        others = options(name for name in usable_lakes(state) if name != self.lake)
        text = f"You may move one Canoe, anyone's, off {lake(self.lake)}. Where to?"
        choices, panel = [Option("none", "Move none", "n"), *others], boards.lakes(state)
        subject = "yours or the ghost's" if state.ghost_canoes(self.lake) else "yours"
        name = play.ask(Choice("ship.canoe", text, choices, "none", subject=subject, panel=panel))
        whose = "none" if name == "none" else "mine"
        if whose == "mine" and state.ghost_canoes(self.lake):
            owners = [
                Option("ghost", "The Ghost's", "g", tone="rival"),
                Option("mine", "Mine", "m", tone="you"),
                CANCEL,
            ]
            whose = play.ask(Choice("ship.whose", "Whose Canoe is it?", owners, "ghost", panel=panel))
        if moved := whose in ("mine", "ghost"):
            canoes = state.ghost.canoes if whose == "ghost" else state.told.canoes
            with ordering(play, Reason("ship-canoe")):
                tally(canoes, self.lake, -1)
                tally(canoes, name)
        if self.then_trade:
            play.then(Barter(lake=self.lake, canoe_moved=moved))
