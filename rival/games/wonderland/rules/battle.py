"""A battle, from the starting strengths through each draw to its end."""

from typing import Literal, NamedTuple, cast

from rival.engine.prompts import Choice, Number, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import capital, listing
from rival.games.wonderland import settings
from rival.games.wonderland.answers import strength_question
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Announce, YourDraw, fire
from rival.games.wonderland.cards.learning import ReadTrack, rival_parts
from rival.games.wonderland.components import CASTLE_STRENGTH, TRACK_END, on_track
from rival.games.wonderland.rules.awards import AskTile, Award
from rival.games.wonderland.rules.draws import Take, halt
from rival.games.wonderland.rules.strength import you_bust
from rival.games.wonderland.rules.tactics import Restrategize, check_halt, readying, word_check
from rival.games.wonderland.rules.units import check_bust, is_bust
from rival.games.wonderland.state import MOST, Battle, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import tell

Commitment = Literal["", "draw", "halt", "smoke break", "snuff", "chase"]
_DRAW, _HALT = Option("draw", "Draw", "d"), Option("halt", "Halt", "h")


class SmokeAction(NamedTuple):
    option: Option
    cost: int
    reason: Reason


_SMOKE = {
    "smoke break": SmokeAction(Option("smoke break", "Break: 1 Smoke", "s"), 1, Reason("smoke.break")),
    "snuff": SmokeAction(Option("snuff", "Snuff: 2", "n"), 2, Reason("smoke.snuff")),
    "chase": SmokeAction(Option("chase", "Chase: 3", "c"), 3, Reason("smoke.chase")),
}
_MADNESS, _BUST = Option("madness", "Madness", "m"), Option("bust", "Bust", "b")
_TOTAL, _ROOK = Option("total", "Set total", "="), Option("red rook", "Red Rook", "r")
_ABSENT = (Option("absent", "I have no unit there", "n"),)


def starting_parts(state: Wonderland, region: int) -> list[tuple[str, int]]:
    """Supporters add nothing."""
    there = state.regions[region]
    parts = [("Leader", state.leader_strength)] if state.leader_in == region else []
    parts += [(state.figure_name(key), state.figure_strength(key)) for key in there.figures]
    return [*parts, ("castle", CASTLE_STRENGTH)] if there.castle else parts


def starting_strength(state: Wonderland, region: int) -> int:
    return on_track(sum(strength for _, strength in starting_parts(state, region)))


def _alone(state: Wonderland) -> str:
    """All that a player needs for a battle that the app does not run."""
    award = "the tile's VP" if state.award is None else f"{state.award} VP"
    return (
        f"With units there, you fight alone and draw at least once. Pass {state.local_resistance} to win "
        f"{award} and a castle step; Halt on {state.local_resistance} to take one of the two."
    )


class Open(WonderlandStep, tag="battle.open"):
    def run(self, play: Game) -> None:
        state, here = play.state, play.state.here
        if here is None:
            return
        place = capital(state.place(here))
        if not state.units(here):
            play.ask(pause("battle.alone", f"{place}: the Rival has no units.", "Next", _alone(state)))
            state.fought += 1
            return
        unknown = rival_parts(state, "leader")
        if state.award is None:
            unknown.insert(0, AskTile())
        if state.forge_spaces is None:
            unknown.append(ReadTrack())
        if unknown:
            play.then(*unknown, Open())
            return
        strength = starting_strength(state, here)
        text = f"{place}: the Rival starts at {strength}. What do you start at?"
        note = "Your Leader and figures there, and 2 for a castle."
        if state.side.opening:
            note += " Chess Pieces are units."
        yours = play.ask(strength_question("battle.start", text, _ABSENT, note=note))
        if isinstance(yours, int):
            state.battle = Battle(strength=strength, yours=yours)
        else:
            state.battle = Battle(strength=strength, you="absent", running=True)
        state.used = {line: span for line, span in state.used.items() if span != "battle"}
        parts = listing(f"{name} {adds}" for name, adds in starting_parts(state, here))
        why = f"{capital(parts)}." if parts else "It has only supporters there."
        play.say(
            f"Battle in {state.place(here)}: the Rival starts at {strength}.", Reason("battle.start", why)
        )
        cards = (state.wonderlandian(key) for key in state.regions[here].figures)
        if unread := [card.name for card in cards if card and card.abilities is None]:
            play.say(
                f"Read its {listing(unread)}: apply any battle ability with Effect.", Reason("cards.yours")
            )
        if state.card is None or not state.deck.waiting:
            play.then(*readying(state))
        if state.side.opening and isinstance(yours, int):
            play.then(YourOpening())
        play.then(Announce(event=on.BATTLE_STARTS), Restrategize(), Commit())


class YourOpening(WonderlandStep, tag="battle.opening"):
    second: bool = False

    def run(self, play: Game) -> None:
        battle = play.state.fight
        if battle.you != "drawing":
            return
        text = "Opening: with a Chess Piece here, you may draw a chip. It adds?"
        if self.second:
            text = "With the Bishop's ability, you may draw another opening chip. It adds?"
        options = (Option("none", "No opening chip", "n"), _MADNESS)
        adds = play.ask(strength_question("battle.opening", text, options, "none"))
        if isinstance(adds, int):
            battle.yours = on_track(battle.yours + adds)
            play.say(f"You open with +{adds}, to {battle.yours}.", Reason("queen.opening"))
        elif adds == "madness":
            play.say("Opening Madness goes on your track, and costs you no unit.", Reason("queen.opening"))
            if not self.second:
                play.then(YourOpening(second=True))


class _Side(NamedTuple):
    name: str
    drawing: bool
    strength: int
    owes_first_draw: bool
    cannot_halt: bool


def ending(state: Wonderland) -> Reason | None:
    """Why the battle is over, if it is."""
    battle = state.fight
    rival = _Side("The Rival is", battle.rival == "drawing", battle.strength, not battle.draws, battle.bound)
    you = _Side("You are", battle.you == "drawing", battle.yours, not battle.your_draws, battle.you_bound)
    if any(side.drawing and side.owes_first_draw for side in (rival, you)):
        return None
    if TRACK_END in (rival.strength, you.strength):
        return Reason("battle.end", f"A side has reached {TRACK_END}.")
    last, other = (rival, you) if rival.drawing else (you, rival)
    if not last.drawing:
        return Reason("battle.end", "Nobody is still drawing.")
    if other.drawing or last.cannot_halt or last.strength <= state.local_resistance:
        return None
    if last.strength > other.strength:
        return Reason("battle.end", f"{last.name} the last side drawing, and ahead.")
    if state.cards.setting(settings.LAST_SIDE) == "ends":
        return Reason("battle.last-side", f"{last.name} the last side drawing, and past Local Resistance.")
    return None


class Commit(WonderlandStep, tag="battle.commit"):
    """The start of a draw. It looks again at all that an effect or a correction may have changed."""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if is_bust(state) or state.deck.turning:
            check_bust(play)
            play.then(Restrategize(), Commit())
        elif ended := ending(state):
            play.then(Award().because(ended))
        else:
            yours = self._ask(play)
            if battle.rival == "drawing":
                play.then(*readying(state))
            play.then(Decide(yours=yours))

    def _ask(self, play: Game) -> Commitment:
        state, battle = play.state, play.state.fight
        if battle.you != "drawing":
            if not battle.running:
                play.ask(pause("battle.on", "You are out of this battle.", "Play the Rival on"))
                battle.running = True
            return ""
        text, options = "Draw or Halt?", [_DRAW, _HALT]
        if not battle.your_draws or battle.you_bound:
            text = "You cannot Halt: draw again." if battle.your_draws else "The first draw is compulsory."
            options = [_DRAW]
        note = "Your Chased chip takes the place of your next draw." if battle.chasing else ""
        options += [action.option for action in _SMOKE.values() if state.smoke]
        return cast(Commitment, play.ask(Choice("battle.commit", text, options, "draw", note)))


class Decide(WonderlandStep, tag="battle.decide"):
    """The Rival's side of a draw. It decides without knowing what the player has committed to."""

    yours: Commitment = ""

    def run(self, play: Game) -> None:
        battle = play.state.fight
        was_in = battle.rival == "drawing"
        if was_in:
            self._rival(play)
        if battle.you == "drawing" and self.yours:
            self._you(play)
        play.then(AfterDraw(asking=was_in))

    def _rival(self, play: Game) -> None:
        battle, tactic = play.state.fight, play.state.tactic
        checked: list[tuple[bool, str]] = []
        if not battle.draws:
            reason = Reason("battle.first-draw")
        elif battle.bound:
            reason = Reason("battle.cannot-halt")
        elif battle.headlong or tactic is None:
            reason = Reason(why="It is ignoring its Halt lines.")
        else:
            checked = check_halt(play, tactic)
            reason = Reason("tactics.halt", word_check(tactic, checked), tactic.source)
        battle.checked = checked
        if tactic and (met := [number for number, (true, _) in enumerate(checked, 1) if true]):
            play.fired += [f"{tactic.name}: halt {number}" for number in met]
            halt(play, reason)
            return
        battle.draws = min(MOST, battle.draws + 1)
        fire(play, on.ABOUT_TO_DRAW)
        play.then(Take(snuffed=self.yours == "snuff").because(reason))

    def _you(self, play: Game) -> None:
        battle = play.state.fight
        if self.yours == "halt":
            battle.you = "halted"
            play.say(f"You halt at {battle.yours}.", Reason("battle.halt"))
            play.then(Announce(event=on.YOU_HALT))
            return
        battle.your_draws = min(MOST, battle.your_draws + 1)
        if self.yours == "draw":
            play.then(YourChip())
            return
        tell(play, "smoke", -_SMOKE[self.yours].cost, _SMOKE[self.yours].reason)
        if self.yours == "snuff":
            battle.yours = on_track(battle.yours + 1)
            play.say(f"You Snuff: +1, to {battle.yours}.", Reason("smoke.snuff"))
        elif self.yours == "chase":
            battle.chasing = True
            play.say("Choose one of your Exhausted chips: it is your next draw.", Reason("smoke.chase"))


class YourChip(YourDraw, tag="battle.chip"):
    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if battle.you != "drawing":
            return
        options = [_MADNESS, _BUST, _TOTAL]
        if state.sets.get("Red Rook") == "E":
            options.append(_ROOK)
        text = "Your Chased chip adds?" if battle.chasing else "Your chip adds?"
        note = "A Rover card of its kind can change an ally chip." if state.scenario == "croquet" else ""
        adds = play.ask(strength_question("battle.chip", text, options, note=note))
        rook, before = adds == "red rook", battle.yours
        if rook:
            adds = play.ask(strength_question("battle.chip.rook", "Your Red Rook adds?"))
        elif adds == "total":
            total = Number("battle.chip.total", "What is your strength now?", (), str(before), high=TRACK_END)
            adds = play.ask(total) - before
        battle.chasing = False
        if isinstance(adds, int):
            battle.yours, battle.you_bound = on_track(before + adds), rook
            play.say(f"You are at {battle.yours}.", Reason("battle.cannot-halt" if rook else "battle.draw"))
        elif adds == "bust":
            you_bust(play)
        else:
            play.say(f"You draw Madness, and stay at {battle.yours}.", Reason("battle.madness"))


class AfterDraw(WonderlandStep, tag="battle.after-draw"):
    asking: bool = False

    def run(self, play: Game) -> None:
        battle = play.state.fight
        if battle.rival == battle.you == "drawing":
            # Marks from the last check would pass for the choice that is still hidden.
            battle.checked = []
        if self.asking:
            fire(play, on.ASKED)
        play.then(Restrategize(asking=self.asking), Commit())
