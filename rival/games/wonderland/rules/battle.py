"""A battle, from the starting strengths through each decision to draw or Halt."""

from typing import Literal, NamedTuple, cast

from rival.engine.cards.entries import Ask
from rival.engine.cards.running import question
from rival.engine.lines import Check
from rival.engine.prompts import Choice, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import capital, listing
from rival.games.wonderland.answers import strength_question
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.abilities import Occurrence, restrategize_lines
from rival.games.wonderland.cards.learning import ReadTrack, rival_parts
from rival.games.wonderland.cards.models import Tactic
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import lines_in_play, questions_for, tactic_lines
from rival.games.wonderland.components import CASTLE_STRENGTH, on_track
from rival.games.wonderland.rules.awards import AskTile, Award
from rival.games.wonderland.rules.draws import Take, halt
from rival.games.wonderland.rules.tactics import readying
from rival.games.wonderland.rules.timing import (
    Announce,
    Review,
    ending,
    fire,
    fire_together,
    live_card,
    needs_review,
)
from rival.games.wonderland.rules.you.draws import YourChip, YourOpening
from rival.games.wonderland.rules.you.score import fight_alone
from rival.games.wonderland.state import MOST, Battle, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import tell

Commitment = Literal["", "draw", "halt", "smoke break", "snuff", "chase"]
MOST_NEW_CARDS = 3
"""That may start at one decision, where each one's bonus turns it."""
_DRAW, _HALT = Option("draw", "Draw", "d"), Option("halt", "Halt", "h")
_ABSENT = (Option("absent", "I have no unit there", "n"),)


class SmokeAction(NamedTuple):
    label: str
    key: str
    cost: int
    reason: Reason


_SMOKE = {
    "smoke break": SmokeAction("Smoke Break", "s", 1, Reason("smoke.break")),
    "snuff": SmokeAction("Snuff", "n", 2, Reason("smoke.snuff")),
    "chase": SmokeAction("Chase", "c", 3, Reason("smoke.chase")),
}
_SMOKE_OPTIONS = [
    Option(value, f"{it.label} ({it.cost} Smoke)", it.key, short=it.label.split()[-1])
    for value, it in _SMOKE.items()
]


def starting_parts(state: Wonderland, region: int) -> list[tuple[str, int]]:
    """Supporters add nothing."""
    there = state.regions[region]
    parts = [(f"{state.its} Leader", state.leader_strength)] if state.leader_in == region else []
    parts += [(state.figure_name(key), state.figure_strength(key)) for key in there.figures]
    return [*parts, (f"{state.its} castle", CASTLE_STRENGTH)] if there.castle else parts


def starting_strength(state: Wonderland, region: int) -> int:
    return on_track(sum(strength for _, strength in starting_parts(state, region)))


class Open(WonderlandStep, tag="battle.open"):
    def run(self, play: Game) -> None:
        state, here = play.state, play.state.here
        if here is None:
            return
        if not state.units(here):
            fight_alone(play, here)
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
        text = f"{capital(state.who)} starts at {strength}. What do YOU start at?"
        castle = "your castle" if state.you.castles[here] else "a castle"
        note = f"Your Leader and figures in {state.place(here)}, and 2 for {castle}."
        if state.side.opening:
            note += " Chess Pieces are units."
        yours = play.ask(strength_question("battle.start", text, _ABSENT, note=note))
        if isinstance(yours, int):
            state.battle = Battle(strength=strength, yours=yours)
        else:
            state.battle = Battle(strength=strength, you="absent", running=True)
        self._begin(play, here)

    def _begin(self, play: Game, here: int) -> None:
        state, battle = play.state, play.state.fight
        state.used = {line: span for line, span in state.used.items() if span != "battle"}
        state.deck.excused, state.deck.due = [], []
        parts = listing(f"{adds} for {name}" for name, adds in starting_parts(state, here))
        reason = Reason("battle.start", f"That is {parts}." if parts else "Only supporters are there.")
        yours = f", and you at {battle.yours}" if battle.you == "drawing" else ""
        play.say(f"Battle in {state.place(here)}: {state.who} starts at {battle.strength}{yours}.", reason)
        cards = map(state.wonderlandian, dict.fromkeys(state.regions[here].figures))
        if unread := [card.name for card in cards if card and card.abilities is None]:
            text = f"Read {state.its} {listing(unread)}: apply any battle ability with Effect."
            play.say(text, Reason("cards.yours"))
        play.then(*questions_for(state, lines_in_play(state)))
        if state.card is None or not state.deck.waiting:
            play.then(*readying(state))
        if state.side.opening and battle.you == "drawing":
            play.then(YourOpening())
        play.then(Announce(event=on.BATTLE_STARTS), Commit())


class Commit(WonderlandStep, tag="battle.commit"):
    """The start of a draw."""

    def run(self, play: Game) -> None:
        state = play.state
        if needs_review(state):
            play.then(Review(), Commit())
        elif ended := ending(state):
            play.then(Award().because(ended))
        elif questions := questions_for(state, tactic_lines(state.tactic)):
            play.then(*questions, Commit())
        else:
            play.then(Decide(yours=self._ask(play)))

    def _ask(self, play: Game) -> Commitment:
        state, battle = play.state, play.state.fight
        if battle.you != "drawing":
            if not battle.running:
                play.ask(pause("battle.on", "You are out of this battle.", f"Let {state.who} play on"))
                battle.running = True
            return ""
        text, options = "Do you Draw or Halt?", [_DRAW, _HALT]
        if not battle.your_draws or battle.you_bound:
            text = "You cannot Halt: draw again." if battle.your_draws else "The first draw is compulsory."
            options = [_DRAW]
        note = "Your Chased chip takes the place of your next draw." if battle.chasing else ""
        options += _SMOKE_OPTIONS if state.smoke else []
        return cast(Commitment, play.ask(Choice("battle.commit", text, options, "draw", note, whose="you")))


class Decide(WonderlandStep, tag="battle.decide"):
    """The Rival's side of a draw. It decides without knowing what the player has committed to."""

    yours: Commitment = ""
    started: int = 0
    """The new cards that have started at this decision."""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        was_in = battle.rival == "drawing"
        if self.started and ending(state):
            play.then(Commit())
            return
        if was_in and self.started < MOST_NEW_CARDS and (steps := readying(state)):
            play.then(*steps, Review(), Decide(yours=self.yours, started=self.started + 1))
            return
        if was_in and (questions := questions_for(state, (state.tactic and state.tactic.halt) or ())):
            play.then(*questions, self.again())
            return
        card, drawn = live_card(state), len(battle.drawn)
        if was_in:
            self._rival(play)
        if battle.you == "drawing" and self.yours:
            self._you(play, card, drawn)
        play.then(AfterDraw(asking=was_in, card=card))

    def _rival(self, play: Game) -> None:
        state, battle, tactic = play.state, play.state.fight, play.state.tactic
        take, who = Take(snuffed=self.yours == "snuff", decided=battle.draws > 0), capital(state.who)
        if battle.bound or battle.headlong:
            battle.checks = []
        if not battle.draws:
            take.because(Reason("battle.first-draw"))
        elif battle.bound:
            play.say(f"{who} draws on: {state.it} cannot Halt yet.", Reason("battle.cannot-halt"))
        elif battle.headlong or tactic is None:
            text = f"{who} draws on: {state.it} is ignoring {state.its} Halt conditions."
            play.say(text, Reason(why="An effect said so, for the rest of this battle."))
        elif _halts(play, tactic):
            return
        battle.draws = min(MOST, battle.draws + 1)
        fire(play, on.ABOUT_TO_DRAW)
        play.then(take)

    def _you(self, play: Game, card: str, drawn: int) -> None:
        battle = play.state.fight
        if self.yours == "halt":
            battle.you = "halted"
            play.then(YouHalt(card=card))
            return
        battle.your_draws = min(MOST, battle.your_draws + 1)
        if self.yours == "draw":
            play.then(YourChip(card=card, since=drawn))
            return
        tell(play, "smoke", -_SMOKE[self.yours].cost, _SMOKE[self.yours].reason)
        if self.yours == "snuff":
            battle.yours = on_track(battle.yours + 1)
            play.say(f"You Snuff, gain 1 strength, and are at {battle.yours}.", Reason("smoke.snuff"))
        elif self.yours == "chase":
            battle.chasing = True
            play.say("Choose one of your Exhausted chips: it is your next draw.", Reason("smoke.chase"))


class YouHalt(WonderlandStep, tag="battle.you-halt"):
    card: str = ""

    def run(self, play: Game) -> None:
        play.say(f"You halt at {play.state.fight.yours}.", Reason("battle.halt"))
        fire_together(play, [Occurrence(on.YOU_HALT)], self.card)


def _halts(play: Game, tactic: Tactic) -> bool:
    """Check the Halt lines, and tell the decision. Free text is asked only while it can settle it."""
    state, lines = play.state, tactic.halt or ()
    checks = [
        [clause.holds(state) for clause in LANGUAGE.condition(line)] if isinstance(line, str) else [False]
        for line in lines
    ]
    for number, line in enumerate(lines):
        if isinstance(line, Ask) and _is_due(state, line) and not any(map(all, checks)):
            checks[number] = [play.ask(question("card.ask", f"{tactic.name}, Halt", line))]
    state.fight.checks = checks
    state.deck.due = []
    met = [number for number, clauses in enumerate(checks) if all(clauses)]
    play.fired += [f"{tactic.name}: halt {number + 1}" for number in met]
    if play.unheard:
        if met:
            halt(play)
        return bool(met)
    who = wording.subject(state.rival_card)
    reason = Reason(
        "tactics.halt", f"The Active card is {tactic.name}.", tactic.source, _ticked(state, tactic)
    )
    if not met:
        play.say(f"{capital(state.who)} draws on: {wording.why_draws(lines, state, who)}.", reason)
    elif isinstance(line := lines[met[0]], str):
        halt(play, reason, wording.why_halts(line, state, who))
    else:
        halt(play, reason, "you answered yes")
    return bool(met)


def _is_due(state: Wonderland, line: Ask) -> bool:
    return line.at in (None, on.ABOUT_TO_DRAW) or line.ask in state.deck.due


def _ticked(state: Wonderland, tactic: Tactic) -> tuple[Check, ...]:
    """Every clause of every Halt line, with what it read."""
    who, ticked = wording.subject(state.rival_card), []
    for line, met in zip(tactic.halt or (), state.fight.checks, strict=True):
        if isinstance(line, Ask):
            ticked.append(Check(wording.halt(line), all(met)))
        else:
            ticked += [
                Check(f"{it.text} ({it.now})", it.holds) for it in wording.halt_checks(line, state, who)
            ]
    return tuple(ticked)


class AfterDraw(WonderlandStep, tag="battle.after-draw"):
    asking: bool = False
    card: str = ""

    def run(self, play: Game) -> None:
        battle = play.state.fight
        if battle.rival == battle.you == "drawing":
            # Marks from the last check would pass for the choice that is still hidden.
            battle.checks = []
        if self.asking:
            fire_together(play, [Occurrence(on.ASKED)], self.card)
            if any(isinstance(line, Ask) for line in restrategize_lines(play.state)):
                play.then(Review(asking=True))
        play.then(Commit())
