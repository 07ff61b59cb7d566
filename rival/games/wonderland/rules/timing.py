"""What follows every event or change: abilities, then a bust, Restrategize and the end of the battle."""

from collections.abc import Sequence
from typing import NamedTuple

from rival.engine.cards.entries import Ask
from rival.engine.cards.running import question
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland import settings
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.abilities import (
    Apply,
    Occurrence,
    YourDraw,
    live_tactic,
    matches,
    restrategize_lines,
    uses,
)
from rival.games.wonderland.cards.models import Ability
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import facts_read, is_known
from rival.games.wonderland.components import TRACK_END
from rival.games.wonderland.rules.chips import exhaust_active
from rival.games.wonderland.rules.tactics import Reveal, true_conditions
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep

_MOVED_BY_YOUR_CHIP = frozenset(("your strength", "lead", "lead over you", "your units"))


def fire(play: Game, trigger: str, about: str = "") -> None:
    fire_together(play, [Occurrence(trigger, about)])


def fire_together(play: Game, events: Sequence[Occurrence], card: str = "") -> None:
    """Set off the abilities that wait for these events, then look at what they have left.

    The Active card still acts on the events that turn it, and on nothing later. Both sides reveal together,
    so an event on the player's side names the `card` that was live when they committed.
    """
    state = play.state
    live = live_tactic(state)
    outgoing = card and (live is None or card not in state.deck.active) and state.card_with(card)
    tactic = state.tactic_of(card) if outgoing else live
    if steps := [use for event in events for use in uses(state, event, tactic)]:
        if state.deck.turning and not card and any(_needs_card(use.ability) for use in steps):
            play.then(Review())
        play.then(*steps)
    if state.battle is None:
        return
    turnings = () if state.deck.turning else restrategize_lines(state)
    for event in events:
        _note_lines(state, event, turnings, (live and live.halt) or ())
    triggers = [event.trigger for event in events]
    # A decision to draw and its chip are one event, and a free-text question changes nothing by itself.
    if on.ABOUT_TO_DRAW in triggers or (on.ASKED in triggers and not steps):
        return
    if steps or needs_review(state):
        play.then(Review(midway=True))


def live_card(state: Wonderland) -> str:
    return state.deck.active[0] if live_tactic(state) else ""


def _needs_card(ability: Ability) -> bool:
    """Whether the Active card's region or ally may decide what it does."""
    effects = [LANGUAGE.effect(effect) for effect in ability.do if isinstance(effect, str)]
    return any(it.template.group == on.UNITS or on.WILD in it.args or str(it) == on.UPGRADE for it in effects)


def _note_lines(
    state: Wonderland, event: Occurrence, turnings: Sequence[str | Ask], halts: Sequence[str | Ask]
) -> None:
    deck = state.deck
    for line in turnings:
        if (
            isinstance(line, str)
            and not deck.turning
            and LANGUAGE.is_trigger(line)
            and matches(state, line, event)
        ):
            deck.turning = line
    for line in (*turnings, *halts):
        if isinstance(line, Ask) and line.at and line.ask not in deck.due and matches(state, line, event):
            deck.due.append(line.ask)


class Announce(WonderlandStep, tag="announce"):
    """Fire a trigger later, when the steps before it have had their say."""

    event: str
    chip: str = ""
    card: str = ""

    def run(self, play: Game) -> None:
        fire_together(play, [Occurrence(self.event, self.chip)], self.card)


class PlayersEffect(WonderlandStep, tag="effect.yours"):
    effect: str

    def run(self, play: Game) -> None:
        play.then(Apply(effect=self.effect, why="You applied this effect."), Review(midway=True))


def is_bust(state: Wonderland) -> bool:
    battle = state.battle
    return bool(battle and not battle.outcome and battle.rival != "bust" and not state.units(state.here))


def bust(play: Game) -> list[Occurrence]:
    """Take the Rival out of the battle if it has no unit left. Gives the event, for the caller to fire."""
    state, battle = play.state, play.state.fight
    if not is_bust(state):
        return []
    play.say(
        f"{capital(state.who)} busts: {state.it} has no unit left here, and is at 0.", Reason("battle.bust")
    )
    exhaust_active(play, Reason("battle.bust"))
    battle.rival, battle.strength, battle.beyond, battle.bound = "bust", 0, 0, False
    state.moments.append("busts")
    return [Occurrence(on.BUSTS)]


def _met_condition(state: Wonderland) -> str:
    """A Restrategize condition that is true. One that reads the player's chip waits until that is known."""
    for line in true_conditions(state):
        read = facts_read(line)
        waits = read & _MOVED_BY_YOUR_CHIP and any(isinstance(step, YourDraw) for step in state.agenda)
        if line not in state.deck.excused and not waits and all(is_known(state, fact) for fact in read):
            return line
    return ""


def _due_questions(state: Wonderland, after_draw: bool) -> list[Ask]:
    asks = (line for line in restrategize_lines(state) if isinstance(line, Ask))
    return [line for line in asks if (after_draw if line.at is None else line.ask in state.deck.due)]


def needs_review(state: Wonderland) -> bool:
    if state.deck.turning or is_bust(state) or _met_condition(state):
        return True
    return bool(state.deck.due and _due_questions(state, after_draw=False))


class Review(WonderlandStep, tag="tactics.restrategize"):
    asking: bool = False
    """Whether the free-text lines that name no moment are put to the player."""
    midway: bool = False
    """A draw may be unfinished. A real card is turned up once it is over, with no hand in a bag."""

    def run(self, play: Game) -> None:
        state, deck = play.state, play.state.deck
        if is_bust(state):
            fire_together(play, bust(play))
            play.then(self.again())
            return
        lines, tactic = restrategize_lines(state), state.tactic
        met: str | Ask = deck.turning or _met_condition(state)
        asked = _due_questions(state, self.asking)
        for line in asked:
            if tactic and not met and play.ask(question("card.ask", f"{tactic.name}, Restrategize", line)):
                met = line
        deck.due = [text for text in deck.due if all(text != line.ask for line in asked)]
        if tactic is None or met not in lines:
            deck.turning = ""
        elif isinstance(met, str) and self._waits_for_the_player(state):
            deck.turning = met
        else:
            play.fired.append(f"{tactic.name}: restrategize {lines.index(met) + 1}")
            play.then(Reveal(why=f"{tactic.name}: {'' if play.unheard else wording.restrategize(met)}"))

    def _waits_for_the_player(self, state: Wonderland) -> bool:
        return self.midway and state.by_hand("deck") and state.cards.setting(settings.NEW_CARD) != "at once"


class _Side(NamedTuple):
    subject: str
    drawing: bool
    strength: int
    owes_first_draw: bool
    cannot_halt: bool


def ending(state: Wonderland) -> Reason | None:
    """Why the battle is over, if it is. It is asked only between draws."""
    battle, it = state.fight, f"{capital(state.who)} is"
    rival = _Side(it, battle.rival == "drawing", battle.strength, not battle.draws, battle.bound)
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
        return Reason("battle.end", f"{last.subject} the last side drawing, and ahead.")
    if state.cards.setting(settings.LAST_SIDE) == "ends":
        return Reason("battle.last-side", f"{last.subject} the last side drawing, and past Local Resistance.")
    return None
