"""The competing Ghost on the Lakes and the map: Canoes, Ships and Patrols. All of it is house."""

from collections.abc import Iterable

from rival.engine.prompts import Choice, Number, Option
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.engine.words import count
from rival.games.wendake import boards
from rival.games.wendake.cards.abilities import burden
from rival.games.wendake.components import ADJECTIVES, CANOES, GHOST_CANOES, PATROLS, TEMPERAMENTS, lake
from rival.games.wendake.rules.scoring import raise_target
from rival.games.wendake.rules.ships import open_lakes, usable_lakes
from rival.games.wendake.settings import canoes_to_beat, number_on
from rival.games.wendake.state import Game, Lake, Wendake, WendakeStep
from rival.games.wendake.table import caused, deed, ordering

MOST_ON_A_LAKE = 3
ATTACK_POINTS = 1


def _emptiest(state: Wendake, but: str = "") -> str:
    """Of equals, one with no Ship, and then the furthest west."""
    lakes = (name for name in usable_lakes(state) if name != but)
    return min(lakes, key=lambda name: (state.ghost_canoes(name), name in state.ships.values()))


def _fullest(state: Wendake, lakes: Iterable[str]) -> str:
    return max(filter(state.ghost_canoes, lakes), key=state.ghost_canoes, default="")


def start_canoes(play: Game) -> None:
    state = play.state
    with ordering(play, Reason("ghost-canoes", "It starts with these, spread over the Lakes from the west.")):
        for _ in range(state.rules.ghost_canoes):
            tally(state.ghost.canoes, _emptiest(state))


def build_canoe(play: Game) -> None:
    """With all five built, it shifts one to the contested Lake instead."""
    state, ghost = play.state, play.state.ghost
    contested = ghost.contested if ghost.contested in usable_lakes(state) else None
    spare = sum(ghost.canoes.values()) < GHOST_CANOES
    if contested and state.ghost_canoes(contested) < MOST_ON_A_LAKE:
        why = f"The Ghost contests {lake(contested)}, where you last had the most Canoes."
        with ordering(play, Reason("ghost-canoes", why)):
            if not spare:
                others = (name for name in usable_lakes(state) if name != contested)
                tally(ghost.canoes, _fullest(state, others), -1)
            tally(ghost.canoes, contested)
    elif spare:
        with ordering(play, Reason("ghost-canoes", "It has the fewest Canoes there.")):
            tally(ghost.canoes, _emptiest(state))


def lose_canoe(play: Game) -> None:
    if name := _fullest(play.state, usable_lakes(play.state)):
        with ordering(play, Reason("ghost-canoes", "It has the most Canoes there.")):
            tally(play.state.ghost.canoes, name, -1)


def heading(state: Wendake) -> str:
    """The Lake that it would sail to: the open one where it has the most Canoes. Empty if there is none."""
    return _fullest(state, open_lakes(state))


def next_effect(state: Wendake) -> str:
    """The next in its temperament's order that it can take, or an empty string."""
    ghost, order = state.ghost, TEMPERAMENTS[state.ghost.temperament].effects
    possible = {"ship": bool(heading(state)), "patrols": ghost.guards < PATROLS}
    coming = (order[(ghost.effects + later) % len(order)] for later in range(len(order)))
    return next((effect for effect in coming if possible[effect]), "")


class GhostEffect(WendakeStep, tag="ghost.effect"):
    def run(self, play: Game) -> None:
        state, ghost = play.state, play.state.ghost
        effect = next_effect(state)
        if not ghost.ally or not number_on(state, ghost.space) or not effect:
            lacking = "no Alliance effect is open to it" if ghost.ally else "it has no ally"
            play.say(f"The Ghost does no more: {lacking}.", Reason("ghost-effects"))
            return
        ghost.effects += 1
        if effect == "patrols":
            play.then(Patrol())
            return
        name = heading(state)
        reason = Reason("ghost-ship", "Of the open Lakes, the Ghost has the most Canoes there.")
        with caused(play, "The Ghost sails"), ordering(play, reason):
            state.ships[ghost.ally] = name
        play.then(Trade(lake=name))


class Trade(WendakeStep, tag="ghost.trade"):
    lake: Lake

    def run(self, play: Game) -> None:
        state, ghost = play.state, play.state.ghost
        if not (theirs := state.ghost_canoes(self.lake)):
            return
        text = f"The Ghost has {count(theirs, 'Canoe')} on {lake(self.lake)}. How many have you there?"
        subject, panel = f"{self.lake} {state.told.canoes.get(self.lake, 0)}", boards.lakes(state)
        yours = play.ask(Number("ghost.canoes", text, high=CANOES, subject=subject, whose="you", panel=panel))
        why = f"It has {count(theirs, 'Canoe')} there, and you have {yours}."
        if theirs < canoes_to_beat(state, max(0, yours - 1)):
            ghost.contested = self.lake
            play.say(
                f"Your Canoes hold {lake(self.lake)}: the Ghost cannot trade.", Reason("ghost-ship", why)
            )
            return
        if theirs < canoes_to_beat(state, yours):
            reason = Reason("ghost-ship", f"{why} Yours goes where the Ghost has the fewest Canoes.")
            with caused(play, "The Ghost pushes yours away"), ordering(play, reason):
                tally(state.told.canoes, self.lake, -1)
                tally(state.told.canoes, _emptiest(state, but=self.lake))
        rifles = number_on(state, ghost.space)
        reason = Reason("ghost-ship", f"{why} It scores half its Rifles, rounded up.")
        raise_target(play, (rifles + 1) // 2, f"The Ghost trades for {count(rifles, 'Rifle')}", reason)
        burden(play, "ghost trades")


class Patrol(WendakeStep, tag="ghost.patrol"):
    def run(self, play: Game) -> None:
        state, ghost = play.state, play.state.ghost
        if not ghost.ally or ghost.guards == PATROLS:
            return
        side, steps = ADJECTIVES[ghost.ally], number_on(state, ghost.space)
        choices = [
            Option("attack", f"Your Guard or Patrol, under the {side} flag", "1"),
            Option("guard", "Any of your Natives", "2"),
            Option("advance", "Neither", "3"),
        ]
        text = f"Which of these can a Patrol reach in {count(steps, 'step')}?"
        note = "Take the first that fits. It never enters your Home, and one on guard stays."
        answer = play.ask(
            Choice("ghost.patrol", text, choices, note=note, subject=f"{ghost.ally} {steps}", whose="rival")
        )
        ghost.patrols_moved = True
        if answer == "attack":
            reason = Reason("ghost-patrols", "It attacks wherever it can.")
            raise_target(play, ATTACK_POINTS, "The Ghost's Patrol attacks", reason)
            deed(play, "ghost attacks", reason=reason)
        elif answer == "guard":
            ghost.guards += 1
            reason = Reason("ghost-patrols", "It has nothing to attack.")
            deed(play, "ghost guards", reason=reason)
            play.say("It raises the target by 1 as each year ends, until you attack it.", reason)
        else:
            deed(play, "ghost advances", steps, Reason("ghost-patrols", "It can reach nothing of yours."))


def beat_guard(play: Game) -> None:
    play.state.ghost.guards -= 1
    deed(play, "ghost beaten", reason=Reason("patrol-fights"))


def score_guards(play: Game) -> None:
    if guards := play.state.ghost.guards:
        standing = "A Ghost Patrol stands" if guards == 1 else "Both Ghost Patrols stand"
        raise_target(play, guards, f"{standing} guard among your Natives", Reason("ghost-patrols"))
