"""A battle, from the starting strengths through each choice to draw or Halt, to its end.

The rulebook's sequence for one draw is `Commit`, `Decide` and then those in `draws.py` and `resolving.py`.
"""

from typing import NamedTuple

from rival.engine.cards.entries import Ask
from rival.engine.cards.running import CardStep, question
from rival.engine.lines import Check
from rival.engine.prompts import Option, pause
from rival.engine.reason import Reason
from rival.engine.state import Step
from rival.engine.words import capital, listing
from rival.games.wonderland import settings
from rival.games.wonderland.answers import strength_question
from rival.games.wonderland.cards import reasons, wording
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Occurrence
from rival.games.wonderland.cards.learning import ReadTrack, rival_parts
from rival.games.wonderland.cards.models import Tactic
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import questions_for
from rival.games.wonderland.components import CASTLE_STRENGTH, TRACK_END, on_track
from rival.games.wonderland.rules.allies import OfferAllies, typed_allies
from rival.games.wonderland.rules.awards import AskTile, Award, CheckTie
from rival.games.wonderland.rules.draws import Take, halt
from rival.games.wonderland.rules.resolving import Resolve
from rival.games.wonderland.rules.tactics import readying
from rival.games.wonderland.rules.timing import Announce, EndDraw, Review, fire_together, is_bust
from rival.games.wonderland.rules.you import draws as you
from rival.games.wonderland.state import MOST, Battle, Game, Wonderland, WonderlandStep

_ABSENT = (Option("absent", "I have no unit there", "n"),)


def starting_parts(state: Wonderland, region: int) -> list[tuple[str, int]]:
    """Supporters add nothing."""
    there = state.regions[region]
    parts = [(f"{state.its} Leader", state.leader_strength)] if state.leader_in == region else []
    parts += [(state.figure_name(key), state.figure_strength(key)) for key in there.figures]
    return [*parts, (f"{state.its} castle", CASTLE_STRENGTH)] if there.castle else parts


def starting_strength(state: Wonderland, region: int) -> int:
    return on_track(sum(strength for _, strength in starting_parts(state, region)))


class Open(WonderlandStep, tag="battle.open"):
    corrected: bool = False
    """A correction has brought the game here, so the Rival's units may be yet to come."""

    def run(self, play: Game) -> None:
        state, here = play.state, play.state.here
        if here is None:
            return
        if not state.units(here):
            self._absent(play, here)
            return
        unknown = rival_parts(state, "leader")
        if state.award is None:
            unknown.insert(0, AskTile())
        if state.forge_spaces is None:
            unknown.append(ReadTrack())
        if typed_allies(state):
            unknown.append(OfferAllies())
        if unknown:
            play.then(*unknown, Open())
            return
        text = f"{capital(state.who)} starts at {starting_strength(state, here)}. What do YOU start at?"
        note = f"Your Leader and figures in {state.place(here)}, and 2 for a castle."
        if state.side.opening:
            note += " Chess Pieces are units."
        yours = play.ask(strength_question("battle.start", text, _ABSENT, note=note))
        state.battle = Battle(you="absent") if isinstance(yours, str) else Battle(yours=yours)
        self._begin(play, here)

    def _absent(self, play: Game, here: int) -> None:
        state, place = play.state, play.state.place(here)
        if self.corrected:
            note = f"If {state.it} has, put that right with Correct first."
            play.ask(pause("battle.alone", f"{capital(state.who)} has no unit in {place}.", "Go on", note))
        why = "With a Chess Piece there, you may draw an opening chip first." if state.side.opening else ""
        fight = f"if you are there, fight Local Resistance {state.local_resistance} alone"
        play.order(f"{capital(state.who)} is not in {place}: {fight}.", Reason("battle.locals", why))
        state.fought += 1
        state.you.vp_confirmed, state.you.shards = False, None

    def _begin(self, play: Game, here: int) -> None:
        state, battle = play.state, play.state.fight
        battle.strength = starting_strength(state, here)
        state.used = {line: span for line, span in state.used.items() if span != "battle"}
        parts = listing(f"{adds} for {name}" for name, adds in starting_parts(state, here))
        why = f"That is {parts}." if parts else "Only supporters are there."
        if state.leader_in == here:
            why += f" The Leader track is on {state.its} card. (Source: {state.rival_card.source}.)"
        yours = f", and you at {battle.yours}" if battle.you == "drawing" else ""
        text = f"Battle in {state.place(here)}: {state.who} starts at {battle.strength}{yours}."
        play.say(text, Reason("battle.start", why))
        cards = map(state.wonderlandian, dict.fromkeys(state.regions[here].figures))
        if unread := [card.name for card in cards if card and card.abilities is None]:
            text = f"Read {state.its} {listing(unread)}: apply any battle ability with Effect."
            play.order(text, Reason("cards.yours"))
        if state.card is None or not state.deck.waiting:
            play.then(*readying(state))
        if state.side.opening and battle.you == "drawing":
            play.then(you.YourOpening())
        play.then(Announce(event=on.BATTLE_STARTS), Review(), Commit())


class Commit(WonderlandStep, tag="battle.commit"):
    """Between draws. If the battle goes on, a new Tactics card starts, and then the player chooses."""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if is_bust(state):
            play.then(Review(), Commit())
        elif ended := ending(state):
            play.then(Stop().because(ended), CheckTie(), Award().because(ended))
        elif battle.rival == "drawing" and (steps := readying(state) or _halt_questions(state)):
            play.then(*steps, Commit())
        elif battle.you == "drawing":
            play.then(Decide(yours=you.commit(play)))
        else:
            play.then(Decide())


def _may_halt(battle: Battle) -> bool:
    return battle.draws > 0 and not (battle.bound or battle.headlong)


def _halt_questions(state: Wonderland) -> list[Step]:
    tactic = state.tactic
    return questions_for(state, tactic.halt or ()) if tactic and _may_halt(state.fight) else []


class Decide(WonderlandStep, tag="battle.decide"):
    """The Rival draws or halts, on the position before the player's choice."""

    yours: str = ""
    """The player's answer to `Commit`."""

    def run(self, play: Game) -> None:
        battle = play.state.fight
        faces, checks = battle.rival == "drawing", battle.checks
        draws = faces and _draws_on(play)
        events = [Occurrence(on.ABOUT_TO_DRAW if draws else on.HALTS)] if faces else []
        stopped, chip = you.act(play, self.yours)
        fire_together(play, [*events, *stopped])
        if draws:
            battle.draws = min(MOST, battle.draws + 1)
            take = Take(snuffed=self.yours == "snuff", decided=battle.draws > 1, yours=chip)
            take.as_before = not self.yours and battle.checks == checks and battle.draws > 2
            play.then(take)
        else:
            play.then(Resolve(yours=chip))
        play.then(EndDraw(asking=faces), Commit())


def _draws_on(play: Game) -> bool:
    state, battle, tactic = play.state, play.state.fight, play.state.tactic
    if tactic and _may_halt(battle):
        return not _halts(play, tactic)
    battle.checks, who = [], capital(state.who)
    if battle.draws and battle.bound:
        play.say(f"{who} draws on: {state.it} cannot Halt yet.", Reason("battle.cannot-halt"))
    elif battle.draws:
        text = f"{who} draws on: {state.it} is ignoring {state.its} Halt conditions."
        play.say(text, Reason(why="An effect said so, for the rest of this battle."))
    return True


def _halts(play: Game, tactic: Tactic) -> bool:
    """Check the Halt lines, and tell the decision. Free text is asked only while it can settle it."""
    state, battle, lines = play.state, play.state.fight, tactic.halt or ()
    checks = [
        [clause.holds(state) for clause in LANGUAGE.condition(line)] if isinstance(line, str) else [False]
        for line in lines
    ]
    for number, line in enumerate(lines):
        if isinstance(line, Ask) and _is_due(battle, line) and not any(map(all, checks)):
            checks[number] = [play.ask(question("card.ask", f"{tactic.name}, Halt", line))]
    battle.checks, battle.halt_questions = checks, []
    met = [number for number, clauses in enumerate(checks) if all(clauses)]
    play.fired += [f"{tactic.name}: halt {number + 1}" for number in met]
    if play.unheard:
        if met:
            halt(play)
        return bool(met)
    why = f"The Active card is {tactic.name}."
    reason = Reason("tactics.halt", why, tactic.source, _ticked(state, tactic))
    if not met:
        against = f" to {battle.yours}" if battle.you in ("drawing", "halted") else ""
        because = reasons.why_draws(lines, state)
        play.say(f"At {battle.strength}{against}, {state.who} draws on: {because}.", reason)
    elif isinstance(line := lines[met[0]], str):
        halt(play, reason, reasons.why_halts(line, state))
    else:
        halt(play, reason, "you answered yes")
    return bool(met)


def _is_due(battle: Battle, line: Ask) -> bool:
    return line.at in (None, on.ABOUT_TO_DRAW) or line.ask in battle.halt_questions


def _ticked(state: Wonderland, tactic: Tactic) -> tuple[Check, ...]:
    """Every clause of every Halt line, with what it read."""
    ticked = []
    for line, met in zip(tactic.halt or (), state.fight.checks, strict=True):
        if isinstance(line, Ask):
            ticked.append(Check(wording.halt(line), all(met)))
        else:
            ticked += reasons.halt_checks(line, state)
    return tuple(ticked)


class _Side(NamedTuple):
    subject: str
    drawing: bool
    strength: int
    owes_first_draw: bool
    cannot_halt: bool


def ending(state: Wonderland) -> Reason | None:
    """Why the battle is over, if it is. It is asked only between draws."""
    battle, it = state.fight, f"{capital(state.it)} is"
    rival = _Side(it, battle.rival == "drawing", battle.strength, not battle.draws, battle.bound)
    yours = _Side("You are", battle.you == "drawing", battle.yours, not battle.your_draws, battle.you_bound)
    if any(side.drawing and side.owes_first_draw for side in (rival, yours)):
        return None
    if at_end := [side.subject for side in (rival, yours) if side.strength == TRACK_END]:
        return Reason("battle.end", f"{'Both are' if at_end[1:] else at_end[0]} at {TRACK_END}.")
    last, other = (rival, yours) if rival.drawing else (yours, rival)
    if not last.drawing:
        return Reason("battle.end", "Nobody is still drawing.")
    if other.drawing or last.cannot_halt or last.strength <= state.local_resistance:
        return None
    if last.strength > other.strength:
        return Reason("battle.end", f"{last.subject} the last side drawing, and ahead.")
    if state.cards.setting(settings.LAST_SIDE) == "ends":
        return Reason("battle.last-side", f"{last.subject} the last side drawing, and past Local Resistance.")
    return None


class Stop(WonderlandStep, CardStep, tag="battle.stop"):
    """A side that the battle's end stops has halted."""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        stopped: dict[str, str] = {}
        if battle.rival == "drawing":
            battle.rival, battle.bound, battle.checks = "halted", False, []
            stopped[on.HALTS] = state.who
        if battle.you == "drawing":
            battle.you, battle.you_bound = "halted", False
            stopped[on.YOU_HALT] = "you"
        if stopped:
            because = self.why[:1].lower() + self.why[1:]
            play.say(f"{capital(listing(stopped.values()))} must halt: {because}", Reason(self.rule))
        fire_together(play, [Occurrence(trigger) for trigger in stopped])
