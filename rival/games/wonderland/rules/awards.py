"""A battle's outcome: awards and castles, Feats and abilities, forging, and clean-up."""

from rival.engine.cards.running import CardStep
from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.words import capital, count, listing
from rival.games.wonderland.answers import CASTLE_KEY, ask_tile, done
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Occurrence
from rival.games.wonderland.components import CASTLE_VP
from rival.games.wonderland.rules.allies import unread_card
from rival.games.wonderland.rules.forging import ForgeAfterBattle, forgings_due
from rival.games.wonderland.rules.tactics import APP_DRAWS, offer_to_draw, take_over_drawing
from rival.games.wonderland.rules.timing import Announce, Review, exhaust_active, fire, fire_together
from rival.games.wonderland.rules.units import build_castle
from rival.games.wonderland.rules.you.score import score
from rival.games.wonderland.state import BattleResult, Game, Outcome, Wonderland, WonderlandStep
from rival.games.wonderland.table import change, tell

NARROW = 1
"""The most that a narrow win is won by."""
_PLACES = {"won": "first place", "tied": "the tie", "second": "second place"}
_ITS_EVENTS = {"won": [on.WINS], "tied": [], "second": [on.SECOND, on.LOSES], "nothing": [on.LOSES]}
_YOUR_EVENTS = {"won": [on.YOU_WIN], "tied": [], "second": [on.YOU_LOSE], "nothing": [on.YOU_LOSE]}


class AskTile(WonderlandStep, tag="battle.tile"):
    def run(self, play: Game) -> None:
        if (here := play.state.here) is not None and play.state.award is None:
            play.state.regions[here].awards = ask_tile(play, "battle.tile", here)


def rank(strength: int, other: int, local_resistance: int) -> Outcome:
    """A side's place. One that is bust or absent has strength 0."""
    if strength < local_resistance:
        return "nothing"
    if strength < other:
        return "second"
    return "tied" if strength in (other, local_resistance) else "won"


def places(its: int, yours: int, local_resistance: int, wins_ties: bool = False) -> tuple[Outcome, Outcome]:
    """The Rival's place and the player's, from their strengths."""
    its_place, your_place = rank(its, yours, local_resistance), rank(yours, its, local_resistance)
    if wins_ties and its_place == "tied":
        return "won", "second" if your_place == "tied" else your_place
    return its_place, your_place


def _numbers(state: Wonderland) -> str:
    battle = state.fight
    its = "has bust" if battle.rival == "bust" else f"has {battle.strength}"
    yours = {"bust": "have bust", "absent": "are not there"}.get(battle.you, f"have {battle.yours}")
    return f"{capital(state.who)} {its}, you {yours}, and Local Resistance is {state.local_resistance}."


def _share(state: Wonderland, place: Outcome, strength: int) -> tuple[int, Reason]:
    """The VP that a place is worth."""
    vp, why = state.award or 0, _numbers(state)
    if place == "second":
        level = strength == state.local_resistance
        return -(-vp // 2), Reason("award.second-level" if level else "award.second", why)
    return 0 if place == "nothing" else vp, Reason("award.first" if place == "won" else "award.tie", why)


class CheckTie(WonderlandStep, tag="battle.tied"):
    """Before the awards, a card may have a say in a tie."""

    def run(self, play: Game) -> None:
        battle = play.state.fight
        if rank(battle.strength, battle.yours, play.state.local_resistance) == "tied":
            fire(play, on.WOULD_TIE)


class Award(WonderlandStep, CardStep, tag="battle.award"):
    def run(self, play: Game) -> None:
        state, battle, here = play.state, play.state.fight, play.state.here
        if here is None or state.battle is None:
            return
        its, yours = places(battle.strength, battle.yours, state.local_resistance, battle.wins_ties)
        castle_instead = its == "tied" and self._takes_castle(play, here)
        battle.outcome = its
        result = BattleResult(round=state.round, region=here, outcome=its, your_outcome=yours)
        result.strength, result.yours = battle.strength, battle.yours
        result.rival, result.you = battle.rival, battle.you
        # A battle that a correction has had fought again counts once.
        others = (old for old in state.results if (old.round, old.region) != (state.round, here))
        state.results = [*others, result]
        reason = Reason(self.rule, f"{self.why} {_numbers(state)}")
        play.say(f"The battle ends: {_verdict(state, result)}", reason)
        self._yours(play, result)
        if its == "won" or castle_instead:
            build_castle(play, here, Reason("castle.steps"))
        if its != "nothing" and not castle_instead:
            change(play, "vp", *_share(state, its, battle.strength), _PLACES[its])
        if "won" in (its, yours) and battle.you != "absent" and abs(battle.strength - battle.yours) <= NARROW:
            state.moments.append("narrow win" if its == "won" else "narrow loss")
        if unread := {card.title: None for id in state.active if (card := unread_card(state, id))}:
            text = f"Read {state.its} {listing(unread)}: apply any end-of-battle ability with Effect."
            play.order(text, Reason("cards.yours"))
        events = _ITS_EVENTS[its] + ([] if battle.you == "absent" else _YOUR_EVENTS[yours])
        fire_together(play, [Occurrence(trigger) for trigger in events])
        play.then(Announce(event=on.BATTLE_ENDS), Announce(event=on.ASKED), Review())
        if battle.you == "halted":
            play.then(Result(), ForgeAfterBattle(), Review(), CleanUp())
        else:
            play.then(ForgeAfterBattle(), Review(), Result(), CleanUp())

    def _takes_castle(self, play: Game, here: int) -> bool:
        state = play.state
        built, vp = state.regions[here].castle, state.award or 0
        if built == 2:
            return False
        options = [Option("vp", f"{vp} VP", "v"), Option("castle", "A castle step", CASTLE_KEY)]
        better = "castle" if (built == 1 and vp < CASTLE_VP) or not vp else "vp"
        note = f"A castle takes two steps to stand, and then scores {CASTLE_VP}."
        text = f"{capital(state.who)} ties for first. You decide: what does {state.it} take?"
        return play.ask(Choice("battle.tie", text, options, better, note, whose="rival")) == "castle"

    def _yours(self, play: Game, result: BattleResult) -> None:
        state, place, here = play.state, result.your_outcome, result.region
        vp, reason = _share(state, place, result.yours)
        step = f"a castle step in {state.place(here)}"
        if place == "tied":
            tell(play, "tie", 1, reason, here, f"For the tie, take {vp} VP or {step}.")
            state.you.vp_confirmed = False
        elif place != "nothing":
            score(play, vp, reason, _PLACES[place])
        if place == "won":
            tell(play, "castle", 1, Reason("castle.steps", reason.why), here)
            state.you.castles[here] = min(2, state.you.castles[here] + 1)
        if state.scenario == "croquet" and result.you != "absent":
            fate = "are discarded" if place == "won" else "return to your hand"
            play.say(f"Any Rover cards that you played {fate}.", Reason("scenario.croquet"))


def _verdict(state: Wonderland, result: BattleResult) -> str:
    its, yours, level = result.outcome, result.your_outcome, state.local_resistance
    high, low = max(result.strength, result.yours), min(result.strength, result.yours)
    if its == "won" and high in (low, level):
        return f"{state.who} wins the tie at {high}."
    if "won" in (its, yours):
        winner = f"{state.who} wins" if its == "won" else "you win"
        how = f", {high} to {low}" if low else f" with {high}, past Local Resistance's {level}"
        return f"{winner}{how}."
    if its == yours:
        return f"a tie at {high}." if its == "tied" else f"nobody reaches Local Resistance's {level}."
    return f"{f'{state.who} ties' if its == 'tied' else 'you tie'} with Local Resistance at {level}."


class Result(WonderlandStep, tag="battle.result"):
    """The player's turn for Feats and abilities, which come before either side forges."""

    def run(self, play: Game) -> None:
        state = play.state
        place = "This region" if state.here is None else capital(state.place(state.here))
        offer, note = offer_to_draw(state), ""
        if state.fight.you == "halted":
            note = "Complete a Feat, use your end-of-battle abilities, then forge."
            if due := forgings_due(state):
                note += f" {capital(state.who)} then forges {count(due, 'chip')}."
        prompt = Choice("battle.result", f"{place} is settled.", [done("Next"), *offer], "done", note)
        if play.ask(prompt) == APP_DRAWS:
            take_over_drawing(play)
            play.then(Result())
        state.deck.offered |= bool(offer)


class CleanUp(WonderlandStep, tag="battle.close"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.active:
            fire_together(play, exhaust_active(play, Reason("battle.after")))
            play.then(CleanUp())
            return
        state.battle, state.fought = None, min(len(state.regions), state.fought + 1)
        # Feats, forging and the player's own chips change these unseen.
        state.you.vp_confirmed, state.you.shards = False, None
