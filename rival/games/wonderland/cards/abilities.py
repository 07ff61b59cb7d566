"""Abilities and effects: how a line on any card comes to act."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple, TypeGuard

from rival.engine.cards.entries import Ask, Cards, Entry, Say
from rival.engine.cards.running import CardStep, explained, question
from rival.engine.prompts import pause
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland import settings
from rival.games.wonderland.answers import done, strength_question
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Ability, Ally, Effect, Rival, Tactic, Wonderlandian
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import questions_for
from rival.games.wonderland.components import ALLIES, WONDERLANDIAN, chip
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep

RIVAL_ABILITY = "Ability"
"""What a line of the Rival card is called where the sentence names the Rival already."""
_BATTLE_EFFECTS = (on.STRENGTH, on.DRAWING)


class Occurrence(NamedTuple):
    trigger: str
    chip: str = ""
    """The chip or the Wonderlandian that it is about."""


class Holder(NamedTuple):
    """A card in play, or one part of it."""

    name: str
    part: str
    reason: Reason
    abilities: Sequence[Ability]
    kind: str = ""
    """The kind or name of its own chips."""

    def use(self, number: int, about: str = "") -> "Use":
        line = f"{self.name}: {self.part} {number}"
        name = self.part if self.part == "Forged Power" else self.name
        use = Use(ability=self.abilities[number - 1], line=line, name=name, chip=about)
        return use.because(self.reason, self.name)


def live_tactic(state: Wonderland) -> Tactic | None:
    """The tactic whose ability counts now: it has started, and its card has not been turned."""
    return None if state.battle is None or state.deck.waiting or state.deck.turning else state.tactic


def restrategize_lines(state: Wonderland) -> Sequence[str | Ask]:
    """Those that count now."""
    waits = state.deck.waiting and state.cards.setting(settings.NEW_CARD) != "at once"
    tactic = None if state.battle is None or waits else state.tactic
    return (tactic and tactic.restrategize) or ()


def holders(state: Wonderland, event: Occurrence, tactic: Tactic | None) -> Iterator[Holder]:
    """Those that may have an ability for this event.

    A chip's own card comes first, so that doubling the chip does not double other bonuses.
    """
    trigger = event.trigger
    kinds = state.cards.derived(_kinds_heeding, trigger)
    if Ally in kinds or Wonderlandian in kinds:
        yield from _followers(state, event)
    if Rival in kinds:
        rival = state.rival_card
        if _heeds(rival.forged_power, trigger):
            reason = Reason("forge.power", source=rival.power_source)
            yield Holder(rival.name, "Forged Power", reason, rival.forged_power)
        if _heeds(rival.abilities, trigger):
            yield Holder(rival.name, "ability", Reason("rival.card", source=rival.source), rival.abilities)
    if tactic and _heeds(tactic.ongoing, trigger):
        yield Holder(tactic.name, "ongoing", Reason("tactics.ability", source=tactic.source), tactic.ongoing)


def _followers(state: Wonderland, event: Occurrence) -> Iterator[Holder]:
    """The allies and the Wonderlandians among them."""
    about = "" if event.trigger == on.YOU_DRAW else event.chip
    chips = [chip(id) for id in (*state.active, about) if id]
    in_play = ALLIES if event.trigger == on.FEAT else {active.ally for active in chips}
    for name in ALLIES:
        if name in in_play and (ally := state.ally(name)) and _heeds(ally.abilities, event.trigger):
            reason = Reason("" if ally.own else "allies.set-e", source=ally.source)
            yield Holder(ally.title, "ability", reason, ally.abilities, name.lower())
    for key in state.wonderlandians:
        card, name = state.wonderlandian(key), WONDERLANDIAN + key
        if card is None or not _heeds(card.abilities, event.trigger):
            continue
        fighting = state.here is not None and key in state.regions[state.here].figures
        if state.battle is None or fighting or any(active.name == name for active in chips):
            yield Holder(card.name, "ability", Reason(source=card.source), card.abilities, name)


def _kinds_heeding(cards: Cards, trigger: str) -> set[type[Entry]]:
    """Most events matter to few kinds of card, and the others need not be looked at."""
    having = (card for card in cards if isinstance(card, Ally | Wonderlandian | Rival))
    kinds: set[type[Entry]] = {type(card) for card in having if _heeds(card.abilities, trigger)}
    return kinds | {Rival for card in cards.all(Rival) if _heeds(card.forged_power, trigger)}


def _heeds(abilities: Sequence[Ability] | None, trigger: str) -> TypeGuard[Sequence[Ability]]:
    for ability in abilities or ():
        if isinstance(ability.when, Ask) or _waits_for(ability.when) == trigger:
            return True
    return False


@lru_cache(4096)
def _waits_for(phrase: str) -> str:
    """The event at which a trigger is tried."""
    text = LANGUAGE.trigger(phrase).template.text
    return on.DRAWS if text in (on.DRAWS_THIS, on.DRAWS_PLAYABLE, on.IN_A_ROW) else text


def matches(state: Wonderland, line: str | Ask, event: Occurrence, own: str = "") -> bool:
    """Whether an event is the one that a trigger, or the moment of a free-text line, waits for."""
    if isinstance(line, Ask):
        if line.at is None:
            return event.trigger == on.ASKED
        return line.at != on.REMINDER and matches(state, line.at, event, own)
    if _waits_for(line) != event.trigger:
        return False
    trigger = LANGUAGE.trigger(line)
    if trigger.template.text in on.OWN_TRIGGERS:
        return own in (chip(event.chip).kind, chip(event.chip).name)
    if trigger.template.text == on.DRAWS_PLAYABLE:
        return not chip(event.chip).cost
    if trigger.template.text == on.IN_A_ROW:
        number, kind = trigger.values(state)
        return state.in_a_row(str(kind)) >= int(number)
    return all(state.is_a(event.chip, str(kind)) for kind in trigger.args)


def is_for_battles(holder: Holder, ability: Ability) -> bool:
    effects = (LANGUAGE.effect(effect) for effect in ability.do if isinstance(effect, str))
    acts_in_battle = any(effect.template.group in _BATTLE_EFFECTS for effect in effects)
    return acts_in_battle or bool(holder.kind) or holder.part == "Forged Power"


def uses(state: Wonderland, event: Occurrence, tactic: Tactic | None) -> Iterator["Use"]:
    """A step for each ability that waits for an event."""
    asked_at_tea = event.trigger == on.ASKED and state.battle is None
    for holder in holders(state, event, tactic):
        for number, ability in enumerate(holder.abilities, 1):
            waits = matches(state, ability.when, event, holder.kind)
            if waits and not (asked_at_tea and is_for_battles(holder, ability)):
                yield holder.use(number, event.chip)


def powered_strength(state: Wonderland, id: str) -> int:
    """A chip's strength before it is played: what is printed, and what Forged Power always adds to it."""
    gains = (
        phrase.values(state)[0]
        for ability in state.rival_card.forged_power or ()
        if isinstance(ability.when, str) and not (ability.only_if or ability.once or chip(id).cost)
        if LANGUAGE.trigger(ability.when).template.text in (on.DRAWS, on.DRAWS_PLAYABLE)
        if matches(state, ability.when, Occurrence(on.DRAWS, id))
        for effect in ability.do
        if isinstance(effect, str) and (phrase := LANGUAGE.effect(effect)).template.text == on.GAINS_STRENGTH
    )
    return (state.printed_strength(id) or 0) + sum(map(int, gains))


@contextmanager
def acting(state: Wonderland, about: str, name: str = "", why: str = "") -> Iterator[None]:
    state.focus, state.acting = about, (name, why)
    try:
        yield
    finally:
        state.focus, state.acting = "", ("", "")


class Use(WonderlandStep, CardStep, tag="ability"):
    ability: Ability
    line: str
    name: str
    chip: str = ""
    fired: bool = False
    """The player has fired it as a reminder, so its own question needs no answer."""

    def run(self, play: Game) -> None:
        state, ability = play.state, self.ability
        if self.line in state.used:
            return
        if questions := questions_for(state, ability.only_if):
            play.then(*questions, self.again())
            return
        with acting(state, self.chip):
            if not all(LANGUAGE.holds(line, state) for line in ability.only_if if isinstance(line, str)):
                return
        for line in ability.only_if if self.fired else (ability.when, *ability.only_if):
            if isinstance(line, Ask) and not play.ask(question("card.ask", self.name, line)):
                return
        if ability.once:
            state.used[self.line] = ability.once
        reason = (
            self.reason
            if play.unheard
            else self.reason._replace(why=f"{self.name}: {wording.ability(ability)}")
        )
        name = RIVAL_ABILITY if self.name == state.rival_card.name else self.name
        play.then(*carry_out(ability.do, self.line, name, reason, self.chip))


def carry_out(
    effects: Sequence[str | Say], line: str, name: str, reason: Reason, about: str = "", card: str = ""
) -> list["Apply"]:
    return [Apply(effect=do, line=line, name=name, chip=about).because(reason, card) for do in effects]


def out_of_battle(state: Wonderland) -> str:
    if state.battle is None:
        return f"That effect needs a battle that has begun, with {state.who} in it."
    return (
        f"{capital(state.who)} has bust, and is out of this battle." if state.battle.rival == "bust" else ""
    )


def _decided(state: Wonderland) -> str:
    return out_of_battle(state) or ("This battle is decided." if state.fight.outcome else "")


LANGUAGE.group_obstacles |= {on.STRENGTH: out_of_battle, on.DRAWING: _decided}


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
        if phrase.per and (questions := questions_for(state, [self.effect])):
            return play.then(*questions, self.again())
        if phrase.template.group == on.ON_YOU and self._put_off(play):
            return None
        # A card's line that finds nothing to act on in a battle is no news.
        quiet = self.cause and phrase.template.group in (*_BATTLE_EFFECTS, on.ON_YOU)
        why = f"{self.why} (Source: {self.source}.)" if self.source else self.why
        with acting(state, self.chip, self.name, why), explained(play, self.reason, self.name):
            if 0 in phrase.values(state):
                return None
            if not (obstacle := LANGUAGE.obstacle(state, self.effect)):
                LANGUAGE.apply(play, self.effect)
                self._count(play)
            elif not quiet:
                play.say(obstacle)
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
                state.agenda.insert(place, self.replace())
                return True
        return False

    def _by_hand(self, play: Game, text: str) -> None:
        asked, who = f"{self.name}: {text}", play.state.who
        adds: int | str = "done"
        if out_of_battle(play.state):
            play.ask(
                pause("card.say", asked, note=f"Use Effect for whatever it does to {who}.", subject=text)
            )
        else:
            note = f"A number adds that strength to {who}. Use Effect for anything else."
            adds = play.ask(strength_question("card.say", asked, [done("Done")], "done", note, text, "rival"))
        self._count(play)
        play.say(f"{self.name}: {capital(text)}", self.reason)
        if isinstance(adds, int):
            play.then(Apply(effect=f"gain {adds} strength", why=self.why, source=self.source, chip=self.chip))
