"""After a battle: awards, Feats and abilities, forging, and clearing the Active track."""

from rival.engine.cards.running import CardStep
from rival.engine.prompts import Amount, Choice, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Announce, fire
from rival.games.wonderland.components import CASTLE_VP, REGIONS, ROUNDS, TILES
from rival.games.wonderland.rules.allies import ReadCard
from rival.games.wonderland.rules.bag import exhaust_active
from rival.games.wonderland.rules.exceptions import change
from rival.games.wonderland.rules.forging import ForgeAfterBattle
from rival.games.wonderland.rules.tactics import Restrategize
from rival.games.wonderland.rules.units import build_castle
from rival.games.wonderland.state import Game, Outcome, Wonderland, WonderlandStep
from rival.games.wonderland.table import tell


def ask_tile(play: Game, id: str, region: int, later: bool = False) -> dict[int, int]:
    """A region's awards by round. Tiles that other regions have are not offered."""
    state = play.state
    dealt = [tuple(other.awards.values()) for other in state.regions]
    options = [
        Option(name, name, str(key)) for key, (name, tile) in enumerate(TILES.items(), 1) if tile not in dealt
    ]
    options += [Option("other", "Other values", "o")]
    text = f"Which award tile is on {state.place(region)}?"
    note = "It shows the VP for rounds I, II and III."
    if later:
        options.append(Option("later", "Ask at its battle", "l"))
        note = f"Deal one to each region. {note}"
    answer = play.ask(Choice(id, text, options, "later" if later else None, note, subject=REGIONS[region]))
    if answer == "other":
        asked = (Amount(f"{id}.other", f"Its VP in round {name}?", unit="VP") for name in ROUNDS)
        return {round: int(play.ask(prompt)) for round, prompt in enumerate(asked, 1)}
    return {} if answer == "later" else dict(enumerate(TILES[answer], 1))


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
    rival = "bust" if battle.rival == "bust" else battle.strength
    you = battle.you if battle.you in ("bust", "absent") else battle.yours
    return f"Rival {rival}, you {you}, Local Resistance {state.local_resistance}."


class Award(WonderlandStep, CardStep, tag="battle.award"):
    def run(self, play: Game) -> None:
        state, battle, here = play.state, play.state.fight, play.state.here
        if here is None or state.battle is None:
            return
        vp, why = state.award or 0, _numbers(state)
        its = rank(battle.strength, battle.yours, state.local_resistance)
        yours = rank(battle.yours, battle.strength, state.local_resistance)
        castle = its == "won" or (its == "tied" and self._takes_castle(play, here, vp))
        battle.outcome = its
        play.say(f"The battle ends: {_verdict(its, yours)}", Reason(self.rule, f"{self.why} {why}"))
        if its == "won" or (its == "tied" and not castle):
            change(play, "vp", vp, Reason("award.first" if its == "won" else "award.tie", why))
        elif its == "second":
            change(play, "vp", _half(vp), _second(state, battle.strength))
        if castle:
            build_castle(play, here, Reason("castle.steps"))
        self._yours(play, yours, here, vp, why)
        fire(play, on.WINS if its in ("won", "tied") else on.LOSES)
        play.then(*(ReadCard(chip=id, at_end=True) for id in battle.read_later))
        play.then(Announce(event=on.BATTLE_ENDS), Announce(event=on.ASKED), ForgeAfterBattle())
        play.then(Restrategize(asking=True), Close())

    def _takes_castle(self, play: Game, here: int, vp: int) -> bool:
        built = play.state.regions[here].castle
        if built == 2:
            return False
        options = [Option("vp", f"{vp} VP", "v"), Option("castle", "A castle step", "c")]
        better = "castle" if (built == 1 and vp < CASTLE_VP) or not vp else "vp"
        note = f"{_numbers(play.state)} An upright castle scores {CASTLE_VP}."
        text = "The Rival ties for first. You decide: what does it take?"
        return play.ask(Choice("battle.tie", text, options, better, note)) == "castle"

    def _yours(self, play: Game, place: str, here: int, vp: int, why: str) -> None:
        state = play.state
        if place == "won":
            tell(play, "vp", vp, Reason("award.first", why))
            text = f"Build your castle by 1 step in {state.place(here)}, unless it stands."
            tell(play, "castle", 1, Reason("castle.steps", why), here, text)
        elif place == "tied":
            text = f"For the tie, take {vp} VP or a castle step in {state.place(here)}."
            tell(play, "tie", 1, Reason("award.tie", why), here, text)
        elif place == "second":
            tell(play, "vp", _half(vp), _second(state, state.fight.yours))
        if state.scenario == "croquet" and state.fight.you != "absent":
            fate = "are discarded" if place in ("won", "tied") else "return to your hand"
            play.say(f"Any Rover cards that you played {fate}.", Reason("scenario.croquet"))


def _half(vp: int) -> int:
    return -(-vp // 2)


def _second(state: Wonderland, strength: int) -> Reason:
    level = strength == state.local_resistance
    return Reason("award.second-level" if level else "award.second", _numbers(state))


def _verdict(its: str, yours: str) -> str:
    if "won" in (its, yours):
        return "the Rival wins." if its == "won" else "you win."
    if its == yours:
        return "a tie." if its == "tied" else "nobody reaches Local Resistance."
    return f"{'the Rival ties' if its == 'tied' else 'you tie'} with Local Resistance."


class Close(WonderlandStep, tag="battle.close"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.deck.turning:
            play.then(Restrategize(), Close())
            return
        absent = state.fight.you == "absent"
        note = "" if absent else "Now your Feats, end-of-battle abilities and forging."
        place = "This region" if state.here is None else capital(state.place(state.here))
        play.ask(pause("battle.result", f"{place} is settled.", "Next", note))
        exhaust_active(play, Reason("battle.after"))
        state.battle = None
        state.fought = min(len(state.regions), state.fought + 1)
