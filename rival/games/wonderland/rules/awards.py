"""After a battle: awards, Feats and abilities, forging, and clearing the Active track."""

from rival.engine.cards.running import CardStep
from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.answers import CASTLE_KEY, ask_tile, done
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.components import CASTLE_VP
from rival.games.wonderland.rules.allies import ReadCard
from rival.games.wonderland.rules.chips import exhaust_active
from rival.games.wonderland.rules.forging import ForgeAfterBattle
from rival.games.wonderland.rules.tactics import APP_DRAWS, offer_to_draw, take_over_drawing
from rival.games.wonderland.rules.timing import Announce, Review, fire, live_card, needs_review
from rival.games.wonderland.rules.units import build_castle
from rival.games.wonderland.rules.you.score import build_your_castle, count_vp, score
from rival.games.wonderland.state import BattleResult, Game, Outcome, Wonderland, WonderlandStep
from rival.games.wonderland.table import change, tell

NARROW = 1
"""The most that a narrow win is won by."""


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


class Award(WonderlandStep, CardStep, tag="battle.award"):
    def run(self, play: Game) -> None:
        state, battle, here = play.state, play.state.fight, play.state.here
        if here is None or state.battle is None:
            return
        its = rank(battle.strength, battle.yours, state.local_resistance)
        yours = rank(battle.yours, battle.strength, state.local_resistance)
        castle_instead = its == "tied" and self._takes_castle(play, here)
        battle.outcome = its
        result = BattleResult(round=state.round, region=here, outcome=its, your_outcome=yours)
        result.strength, result.yours = battle.strength, battle.yours
        result.rival, result.you = battle.rival, battle.you
        state.keep_result(result)
        play.say(
            f"The battle ends: {_verdict(state, result)}", Reason(self.rule, f"{self.why} {_numbers(state)}")
        )
        if its != "nothing" and not castle_instead:
            result.vp, reason = _share(state, its, battle.strength)
            change(play, "vp", result.vp, reason)
        if its == "won" or castle_instead:
            build_castle(play, here, Reason("castle.steps"))
        self._yours(play, result)
        if "won" in (its, yours) and battle.you != "absent" and result.margin <= NARROW:
            state.moments.append("narrow win" if its == "won" else "narrow loss")
        card = live_card(state)
        fire(play, on.WINS if its in ("won", "tied") else on.LOSES)
        play.then(*(ReadCard(chip=id, at_end=True) for id in battle.read_later))
        play.then(Announce(event=on.BATTLE_ENDS), Announce(event=on.ASKED, card=card), ForgeAfterBattle())
        play.then(Review(asking=True), Close())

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
        if _has_choice(state):
            tell(
                play,
                "tie",
                1,
                reason,
                here,
                f"For the tie, take {vp} VP or a castle step in {state.place(here)}.",
            )
        else:
            result.your_vp = vp
            score(play, vp, reason)
        if place == "won":
            build_your_castle(play, here, reason.why)
        if state.scenario == "croquet" and result.you != "absent":
            fate = "are discarded" if place in ("won", "tied") else "return to your hand"
            play.say(f"Any Rover cards that you played {fate}.", Reason("scenario.croquet"))


def _has_choice(state: Wonderland) -> bool:
    """Whether the player has tied for first where a castle step is still of use."""
    tied = any(result.your_outcome == "tied" for result in state.results[-1:])
    return tied and state.here is not None and state.you.castles[state.here] < 2


def _verdict(state: Wonderland, result: BattleResult) -> str:
    its, yours, level = result.outcome, result.your_outcome, state.local_resistance
    high, low = max(result.strength, result.yours), min(result.strength, result.yours)
    if "won" in (its, yours):
        winner = f"{state.who} wins" if its == "won" else "you win"
        return f"{winner}, {high} to {low}." if low else f"{winner} with {high}."
    if its == yours:
        return f"a tie at {high}." if its == "tied" else f"nobody reaches Local Resistance's {level}."
    return f"{f'{state.who} ties' if its == 'tied' else 'you tie'} with Local Resistance at {level}."


class Close(WonderlandStep, tag="battle.close"):
    def run(self, play: Game) -> None:
        state = play.state
        if needs_review(state):
            play.then(Review(), Close())
            return
        offer, tied = offer_to_draw(state), _has_choice(state)
        place = "This region" if state.here is None else capital(state.place(state.here))
        text, options = f"{place} is settled.", [done("Next")]
        if tied:
            text = f"{text} What did you take for the tie?"
            options = [done(f"{state.award or 0} VP"), Option("castle", "A castle step", CASTLE_KEY)]
        note = (
            ""
            if state.fight.you == "absent"
            else "Now see to your Feats, end-of-battle abilities and forging."
        )
        answer = play.ask(Choice("battle.result", text, [*options, *offer], "done", note))
        if answer == APP_DRAWS:
            take_over_drawing(play)
            play.then(Close())
            return
        if tied:
            _count_tie(state, castle=answer == "castle")
        state.deck.offered |= bool(offer)
        exhaust_active(play, Reason("battle.after"))
        state.battle = None
        state.fought = min(len(state.regions), state.fought + 1)


def _count_tie(state: Wonderland, castle: bool) -> None:
    if castle and state.here is not None:
        state.you.castles[state.here] += 1
        return
    count_vp(state, state.award or 0)
    for result in state.results[-1:]:
        result.your_vp = state.award or 0
