"""What follows every event or change: abilities, a bust, and Restrategize."""

from collections.abc import Sequence

from rival.engine.cards.entries import Ask
from rival.engine.cards.running import question
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.abilities import (
    Apply,
    Occurrence,
    live_tactic,
    matches,
    restrategize_lines,
    uses,
)
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import questions_for
from rival.games.wonderland.rules.chips import shift_all
from rival.games.wonderland.rules.tactics import Reveal
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep

_LEAVING = (on.EXHAUSTS_THIS, on.LOSES_THIS)


def fire(play: Game, trigger: str, about: str = "") -> None:
    fire_together(play, [Occurrence(trigger, about)])


def fire_together(play: Game, events: Sequence[Occurrence]) -> None:
    """Set off the abilities that wait for these events. The Active card acts on them before they turn it."""
    state = play.state
    tactic, lines = live_tactic(state), restrategize_lines(state)
    for event in events:
        if event.trigger == on.BUSTS:
            event = event._replace(leaving=tuple(it.chip for it in events if it.trigger in _LEAVING))
        play.then(*uses(state, event, tactic))
    for event in events:
        for number, line in enumerate(lines):
            if not _is_condition(line) and matches(state, line, event):
                play.then(Restrategize(card=state.deck.active[0], line=number))
        for line in (tactic and tactic.halt) or ():
            if isinstance(line, Ask) and line.at and matches(state, line, event):
                state.fight.halt_questions.append(line.ask)


def _is_condition(line: str | Ask) -> bool:
    return isinstance(line, str) and not LANGUAGE.is_trigger(line)


class Announce(WonderlandStep, tag="announce"):
    """Fire a trigger later, when the steps before it have had their say."""

    event: str
    chip: str = ""

    def run(self, play: Game) -> None:
        fire(play, self.event, self.chip)


class PlayersEffect(WonderlandStep, tag="effect.yours"):
    effect: str

    def run(self, play: Game) -> None:
        play.then(Apply(effect=self.effect, name="Effect", why="You applied this effect."), Review())


def exhaust_active(play: Game, reason: Reason) -> list[Occurrence]:
    """Gives the events, for the caller to fire."""
    state = play.state
    events = [Occurrence(on.EXHAUSTS_THIS, id) for id in state.active]
    if events and state.by_hand("bag"):
        play.order(f"Exhaust {state.who}'s Active chips.", reason)
    shift_all(state, "active", "exhausted")
    return events


def is_bust(state: Wonderland) -> bool:
    battle = state.battle
    return bool(battle and not battle.outcome and battle.rival != "bust" and not state.units(state.here))


def bust(play: Game) -> list[Occurrence]:
    """Take the Rival out of the battle if it has no unit left. Gives the events, for the caller to fire."""
    state, battle, reason = play.state, play.state.fight, Reason("battle.bust")
    if not is_bust(state):
        return []
    play.say(f"{capital(state.who)} busts: {state.it} has no unit left here, and is at 0.", reason)
    exhausted = exhaust_active(play, reason)
    battle.rival, battle.strength, battle.bound, battle.playing = "bust", 0, False, {}
    state.moments.append("busts")
    return [*exhausted, Occurrence(on.BUSTS)]


class EndDraw(WonderlandStep, tag="battle.after-draw"):
    """A draw is under way for as long as this step waits."""

    asking: bool = False
    """The Rival faced the draw, so its free-text lines that name no moment are put to the player."""

    def run(self, play: Game) -> None:
        if self.asking:
            play.then(Announce(event=on.AFTER_DRAW), Announce(event=on.ASKED))
        play.then(Review())


class Review(WonderlandStep, tag="tactics.restrategize"):
    """After a change: a bust, and between draws the Restrategize lines that are conditions."""

    def run(self, play: Game) -> None:
        state = play.state
        if is_bust(state):
            fire_together(play, bust(play))
            play.then(Review())
            return
        tactic = live_tactic(state)
        if tactic is None or any(isinstance(step, EndDraw) for step in state.agenda):
            return
        for number, line in enumerate(tactic.restrategize or ()):
            if isinstance(line, Ask) or not _is_condition(line):
                continue
            if questions := questions_for(state, [line]):
                play.then(*questions, Review())
                return
            if LANGUAGE.holds(line, state):
                play.then(Restrategize(card=state.deck.active[0], line=number))
                return


class Restrategize(WonderlandStep, tag="tactics.turn"):
    """A line of this card is met. If another line has turned the card already, that is the end of it."""

    card: str
    line: int

    def run(self, play: Game) -> None:
        state, tactic = play.state, play.state.tactic
        lines = restrategize_lines(state)
        if tactic is None or state.deck.active != [self.card] or self.line >= len(lines):
            return
        line = lines[self.line]
        if isinstance(line, Ask) and not play.ask(question("card.ask", f"{tactic.name}, Restrategize", line)):
            return
        play.fired.append(f"{tactic.name}: restrategize {self.line + 1}")
        play.then(Reveal(why=f"{tactic.name}: {'' if play.unheard else wording.restrategize(line)}"))
