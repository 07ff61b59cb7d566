"""Triggers, abilities and effects: how a line on any card comes to act."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from rival.engine.cards.entries import Ask, Say
from rival.engine.cards.running import CardStep, explained, question
from rival.engine.prompts import Option, pause
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland import settings
from rival.games.wonderland.answers import strength_question
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Ability, Effect, Tactic
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import ALLIES, WONDERLANDIAN, chip
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep


class Holder(NamedTuple):
    """A card in play, or one part of it."""

    name: str
    part: str
    reason: Reason
    abilities: Sequence[Ability]
    kind: str = ""
    """The kind or name of its own chips."""


def live_tactic(state: Wonderland, turning: bool = False) -> Tactic | None:
    """The tactic whose battle lines count now. `turning` asks about its Restrategize lines."""
    waits = state.deck.waiting and not (turning and state.cards.setting(settings.NEW_CARD) == "at once")
    return None if state.battle is None or waits else state.tactic


def holders(state: Wonderland, event: str, about: str) -> Iterator[Holder]:
    """A chip's own card comes first, so that doubling the chip does not double other bonuses."""
    chips = [chip(id) for id in (*state.active, about) if id]
    in_play = ALLIES if event == on.FEAT else {active.ally for active in chips}
    for name in ALLIES:
        if name in in_play and (ally := state.ally(name)):
            reason = Reason("" if ally.own else "allies.set-e", source=ally.source)
            yield Holder(ally.title, "ability", reason, ally.abilities, name.lower())
    for key in state.wonderlandians:
        card, name = state.wonderlandian(key), WONDERLANDIAN + key
        if card is None or not card.abilities:
            continue
        fighting = state.here is not None and key in state.regions[state.here].figures
        if state.battle is None or fighting or any(active.name == name for active in chips):
            yield Holder(card.name, "ability", Reason(source=card.source), card.abilities, name)
    rival = state.rival_card
    power = Reason("forge.power", source=rival.power_source)
    yield Holder(rival.name, "Forged Power", power, rival.forged_power or ())
    yield Holder(rival.name, "ability", Reason("rival.card", source=rival.source), rival.abilities or ())
    if tactic := live_tactic(state):
        yield Holder(
            tactic.name, "ongoing", Reason("tactics.ability", source=tactic.source), tactic.ongoing or ()
        )


def _matches(line: str | Ask, event: str, about: str, own: str = "") -> bool:
    if isinstance(line, Ask):
        return event == on.ASKED
    trigger = LANGUAGE.trigger(line)
    if trigger.template.text == on.DRAWS_THIS:
        return event == on.DRAWS and own in (chip(about).kind, chip(about).name)
    return trigger.template.text == event and all(chip(about).is_a(str(kind)) for kind in trigger.args)


def powered_strength(state: Wonderland, id: str) -> int:
    """A chip's strength before it is played: what is printed, and what Forged Power always adds to it."""
    gains = (
        phrase.values(state)[0]
        for ability in state.rival_card.forged_power or ()
        if not (ability.only_if or ability.once or chip(id).cost) and _matches(ability.when, on.DRAWS, id)
        for effect in ability.do
        if isinstance(effect, str) and (phrase := LANGUAGE.effect(effect)).template.text == on.GAINS_STRENGTH
    )
    return (state.printed_strength(id) or 0) + sum(map(int, gains))


def fire(play: Game, event: str, about: str = "") -> None:
    """Set off every ability that waits for this, and note a Restrategize line that does."""
    state = play.state
    for holder in holders(state, event, about):
        for number, ability in enumerate(holder.abilities, 1):
            if _matches(ability.when, event, about, holder.kind):
                line = f"{holder.name}: {holder.part} {number}"
                name = holder.part if holder.part[0].isupper() else holder.name
                use = Use(ability=ability, line=line, name=name, chip=about)
                play.then(use.because(holder.reason, holder.name))
    if not state.deck.turning and (tactic := live_tactic(state, turning=True)):
        for turning in tactic.restrategize or ():
            if isinstance(turning, str) and LANGUAGE.is_trigger(turning) and _matches(turning, event, about):
                state.deck.turning = turning
                return


@contextmanager
def _about(state: Wonderland, id: str) -> Iterator[None]:
    state.focus = id
    try:
        yield
    finally:
        state.focus = ""


class Announce(WonderlandStep, tag="announce"):
    """Fire a trigger later, when the steps before it have had their say."""

    event: str
    chip: str = ""

    def run(self, play: Game) -> None:
        fire(play, self.event, self.chip)


class Use(WonderlandStep, CardStep, tag="ability"):
    ability: Ability
    line: str
    name: str
    chip: str = ""

    def run(self, play: Game) -> None:
        state, ability = play.state, self.ability
        if self.line in state.used:
            return
        lines = (ability.when, *ability.only_if)
        with _about(state, self.chip):
            if not all(LANGUAGE.holds(line, state) for line in lines[1:] if isinstance(line, str)):
                return
        for line in lines:
            if isinstance(line, Ask) and not play.ask(question("card.ask", self.name, line)):
                return
        if ability.once:
            state.used[self.line] = ability.once
        reason = self.reason._replace(why=f"{self.name}, {wording.ability(ability)}.")
        play.then(*carry_out(ability.do, self.line, self.name, reason, self.chip))


def carry_out(
    effects: Sequence[str | Say], line: str, name: str, reason: Reason, about: str = "", card: str = ""
) -> list["Apply"]:
    return [Apply(effect=do, line=line, name=name, chip=about).because(reason, card) for do in effects]


def _out_of_battle(state: Wonderland) -> str:
    if state.battle is None:
        return "That effect needs a battle that has begun, with the Rival in it."
    return "The Rival has bust: it is out of this battle." if state.battle.rival == "bust" else ""


def _decided(state: Wonderland) -> str:
    return _out_of_battle(state) or ("This battle is decided." if state.fight.outcome else "")


LANGUAGE.group_obstacles |= {on.STRENGTH: _out_of_battle, on.DRAWING: _decided}


class YourDraw(WonderlandStep):
    """A step that effects on the player must wait for."""


class Apply(WonderlandStep, CardStep, tag="effect"):
    effect: Effect
    line: str = ""
    """The card line behind it, as simulation counts them."""
    name: str = ""
    chip: str = ""

    def run(self, play: Game) -> None:
        if isinstance(self.effect, Say):
            return self._by_hand(play, self.effect.say)
        state, phrase = play.state, LANGUAGE.effect(self.effect)
        if LANGUAGE.obstacle(state, self.effect):
            return None
        if phrase.template.group == on.ON_YOU and self._put_off(play):
            return None
        with _about(state, self.chip), explained(play, self.reason, self.name):
            if 0 not in phrase.values(state):
                LANGUAGE.apply(play, self.effect)
                self._count(play)
        return None

    def _count(self, play: Game) -> None:
        """A line counts once, however many effects it has."""
        if self.line:
            play.fired.append(self.line)
            for step in reversed(play.state.agenda):
                if not isinstance(step, Apply) or step.line != self.line:
                    break
                step.line = ""

    def _put_off(self, play: Game) -> bool:
        """Effects on the opponent come after each side's own chip."""
        state = play.state
        for place, step in enumerate(state.agenda):
            if self.cause and isinstance(step, YourDraw):
                if 0 not in LANGUAGE.effect(self.effect).values(state):
                    self._count(play)
                    self.line = ""
                state.agenda.insert(place, self.model_copy())
                return True
        return False

    def _by_hand(self, play: Game, text: str) -> None:
        asked, note = f"{self.name}: {text}", "Use Effect for whatever it does to the Rival."
        adds: int | str = "done"
        if _out_of_battle(play.state):
            play.ask(pause("card.say", asked, note=note, subject=text))
        else:
            done = (Option("done", "Done", "d"),)
            note = "A digit adds that strength to the Rival. Use Effect for anything else."
            adds = play.ask(strength_question("card.say", asked, done, "done", note, text))
        self._count(play)
        play.say(f"{self.name}: {capital(text)}", self.reason)
        if isinstance(adds, int):
            play.then(Apply(effect=f"gain {adds} strength", why=self.why, source=self.source, chip=self.chip))
