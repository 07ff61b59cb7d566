"""The Tea Party's turn order, the Leaders, and Madness at its end."""

from math import ceil, floor

from rival.engine.prompts import Amount, Choice, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland import settings
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.components import CARDS_EACH
from rival.games.wonderland.rules.bag import gain_madness
from rival.games.wonderland.rules.exceptions import change
from rival.games.wonderland.rules.tactics import Reveal, card_region
from rival.games.wonderland.rules.tea.icons import TakeCard
from rival.games.wonderland.rules.tea.table import Walk, YourTurn
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.rules.you.effects import you_gain_madness
from rival.games.wonderland.rules.you.score import take_shards
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import BOARD

_SIGNS = {"fewer": -1, "same": 0, "more": 1}
_COMPARED = (Option("fewer", "Fewer", "f"), Option("same", "The same", "s"), Option("more", "More", "m"))


def next_steps(state: Wonderland) -> list[WonderlandStep]:
    party = state.party
    if party.taken == party.yours == CARDS_EACH:
        leaders = [YourLeader(), RivalLeader()]
        ordered = leaders if party.first == "you" else leaders[::-1]
        return [*ordered, Announce(event=on.TEA_ENDS), MostShards()]
    if party.yours < party.taken or (party.yours == party.taken and party.first == "you"):
        return [YourTurn()]
    return [Reveal(), Walk(), TakeCard()]


def compare(play: Game, id: str, noun: str, its: int, yours: int | None = None) -> int:
    """The sign of the player's figure less the Rival's. `yours` is the app's own count, if it has one."""
    default, note = None, ""
    if yours is not None:
        default = "fewer" if yours < its else "more" if yours > its else "same"
        note = f"By the app's count you have {yours}."
    text = f"{capital(play.state.who)} has {noun}. And you?"
    return _SIGNS[play.ask(Choice(id, text, _COMPARED, default, note, whose="you"))]


def compare_units(play: Game, id: str) -> int:
    units = sum(map(play.state.units, play.state.clockwise(0)))
    return compare(play, id, f"{count(units, 'unit')} on the board", units)


class TurnOrder(WonderlandStep, tag="tea.order"):
    def run(self, play: Game) -> None:
        state, you = play.state, play.state.you
        if sign := compare(play, "tea.order.vp", f"{state.vp} VP", state.vp, you.vp):
            you_start, has = sign < 0, "fewer VP"
        elif sign := compare_units(play, "tea.order.units"):
            you_start, has = sign < 0, "the same VP and fewer units"
        else:
            sign = compare(play, "tea.order.shards", count(state.shards, "Shard"), state.shards, you.shards)
            you_start, has = sign >= 0, "the same VP and units, and more Shards"
        state.party.first = "you" if you_start else "rival"
        if not sign:
            play.say("You go first: everything is level.", Reason("tea.order-level"))
        elif you_start:
            play.say(f"You go first: you have {has}.", Reason("tea.order"))
        else:
            play.say(f"{capital(state.who)} goes first: {state.it} has {has}.", Reason("tea.order"))


class YourLeader(WonderlandStep, tag="tea.your-leader"):
    def run(self, play: Game) -> None:
        play.ask(pause("tea.leader", "Place your Leader in a region."))


class RivalLeader(WonderlandStep, tag="tea.leader"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.leader_in is not None:
            return
        region, reason = card_region(play)
        state.leader_in, state.party.seated = region, False
        as_named = reason == Reason("tactics.region")
        play.order(
            f"Place {state.who}'s Leader in {state.place(region)}.",
            Reason("tea.leader") if as_named else reason,
        )


class MostShards(WonderlandStep, tag="tea.shards"):
    def run(self, play: Game) -> None:
        state, its = play.state, play.state.shards
        text = f"The Tea Party ends. {capital(state.who)} has {count(its, 'Shard')}. How many have YOU?"
        known = None if state.you.shards is None else str(state.you.shards)
        state.you.shards = yours = int(
            play.ask(Amount("tea.shards", text, (), known, unit="Shards", whose="you"))
        )
        tied = its == yours and state.cards.setting(settings.SHARD_TIE) == "both"
        it_has_most, you_have_most = its > yours or tied, yours > its or tied
        why = f"{capital(state.who)} has {count(its, 'Shard')}, and you have {yours}."
        details = Reason("tea.most-shards-details", why)
        reason = details if its == yours else Reason("tea.most-shards", why)
        rounded = ceil if state.cards.setting(settings.SHARD_HALF) == "up" else floor
        gain_madness(play, 2 if it_has_most else 1, reason)
        if it_has_most and (half := rounded(its / 2)):
            change(play, "shards", -half, details)
        you_gain_madness(play, 2 if you_have_most else 1, reason)
        if you_have_most and (half := rounded(yours / 2)):
            take_shards(play, -half, details)
        play.then(BeginWar())


class BeginWar(WonderlandStep, tag="war.begin"):
    def run(self, play: Game) -> None:
        state = play.state
        state.party.seated = False
        with BOARD.ordering(play, Reason("battle.locals-strength")):
            state.phase, state.fought = "war", 0
