"""The Tea Party's turn order, the Leaders, and Madness at its end."""

from math import ceil, floor

from rival.engine.cards.running import explained
from rival.engine.prompts import Amount, Choice, Number, Option
from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland import settings
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.components import CARDS_EACH
from rival.games.wonderland.rules.bag import gain_madness
from rival.games.wonderland.rules.tactics import Reveal, card_region
from rival.games.wonderland.rules.tea.icons import TakeCard
from rival.games.wonderland.rules.tea.table import Walk, YourTurn
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.rules.you import leader
from rival.games.wonderland.rules.you.effects import you_gain_madness
from rival.games.wonderland.rules.you.score import take_shards
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import BOARD, change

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


def compare(play: Game, id: str, its: str, note: str = "") -> int:
    """The sign of the player's figure less the Rival's."""
    text = f"{capital(play.state.who)} has {its}. And you?"
    return _SIGNS[play.ask(Choice(id, text, _COMPARED, note=note, whose="you"))]


class TurnOrder(WonderlandStep, tag="tea.order"):
    """Of the next Tea Party."""

    def run(self, play: Game) -> None:
        state = play.state
        text, note = "How many VP do you have?", "The side with fewer starts the next Tea Party."
        yours = play.ask(Number("round.vp", text, note=note, ends_itself=True, whose="you"))
        # Both Leaders leave the regions before the next party is laid.
        units = count(sum(region.supporters + len(region.figures) for region in state.regions), "unit")
        if sign := yours - state.vp:
            you_start, has = sign < 0, f"fewer VP, {min(yours, state.vp)} to {max(yours, state.vp)}"
        elif sign := compare(play, "tea.order.units", f"{units} in regions", "Leaders do not count."):
            you_start, has = sign < 0, "the same VP and fewer units"
        else:
            sign = compare(play, "tea.order.shards", count(state.shards, "Shard"))
            you_start, has = sign >= 0, "the same VP and units, and more Shards"
        state.party.first = "you" if you_start else "rival"
        if state.standings:
            state.standings[-1].you = yours
        if not sign:
            play.say("You go first: everything is level.", Reason("tea.order-level"))
        elif you_start:
            play.say(f"You go first: you have {has}.", Reason("tea.order"))
        else:
            play.say(f"{capital(state.who)} goes first: {state.it} has {has}.", Reason("tea.order"))


class YourLeader(WonderlandStep, tag="tea.your-leader"):
    def run(self, play: Game) -> None:
        play.order("Place your Leader in a region.", Reason("tea.leaders"))


class RivalLeader(WonderlandStep, tag="tea.leader"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.leader_in is not None:
            return
        region, reason = card_region(play)
        state.leader_in, state.party.seated = region, False
        if reason == Reason("tactics.region"):
            reason = Reason("tea.leader")
        play.order(f"Place {state.who}'s Leader in {state.place(region)}.", reason)
        play.then(Announce(event=on.PLACES_LEADER))


class MostShards(WonderlandStep, tag="tea.shards"):
    def run(self, play: Game) -> None:
        state, its = play.state, play.state.shards
        text = f"The Tea Party ends. {capital(state.who)} has {count(its, 'Shard')}. How many have you?"
        note = "Take back any Poison that is still on a card." if state.side.poisons else ""
        poisoned = leader.after_its_turn(state) if state.party.first == "you" else []
        yours = play.ask(Amount("tea.shards", text, poisoned, note=note, unit="Shards", whose="you"))
        if isinstance(yours, str):
            leader.poison_card(play, state.party.taken)
            play.then(MostShards())
            return
        state.you.shards = yours
        ties, half = state.cards.setting(settings.SHARD_TIE), state.cards.setting(settings.SHARD_HALF)
        tied, rounded = its == yours and ties == "both", ceil if half == "up" else floor
        it_has_most, you_have_most = its > yours or tied, yours > its or tied
        why = f"{capital(state.who)} has {count(its, 'Shard')}, and you have {yours}."
        reason = Reason("tea.most-shards", why, "" if (ties, half) == ("both", "up") else "house")
        most = "a tie for most Shards" if tied else "most Shards"
        cause = f"the Tea Party and {most}" if it_has_most else "the Tea Party"
        gain_madness(play, 2 if it_has_most else 1, reason, cause)
        if it_has_most and rounded(its / 2):
            change(play, "shards", -rounded(its / 2), reason, most)
        with explained(play, reason, f"For {most}" if you_have_most else ""):
            you_gain_madness(play, 2 if you_have_most else 1)
            if you_have_most and rounded(yours / 2):
                take_shards(play, -rounded(yours / 2))
        play.then(BeginWar())


class BeginWar(WonderlandStep, tag="war.begin"):
    def run(self, play: Game) -> None:
        state = play.state
        state.party.seated = False
        with BOARD.ordering(play, Reason("battle.locals-strength")):
            state.phase, state.fought = "war", 0
        play.then(Announce(event=on.WAR_STARTS))
