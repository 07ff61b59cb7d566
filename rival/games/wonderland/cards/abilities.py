"""Triggers, abilities and effects: how a line on any card comes to act."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from rival.engine.cards.entries import Ask, Say
from rival.engine.prompts import Amount, Confirm, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland import settings
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Ability, Effect, Tactic
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import ALLIES, TRACK_END, WONDERLANDIAN, chip
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep


class Holder(NamedTuple):
    """A card in play, or one part of it."""

    name: str
    part: str
    source: str
    rule: str
    abilities: Sequence[Ability]
    kind: str = ""
    """The kind or face of its own chips."""


def live_tactic(state: Wonderland, turning: bool = False) -> Tactic | None:
    """The tactic whose battle lines count now. `turning` asks about its Restrategize lines."""
    waits = state.deck.waiting and not (turning and state.cards.setting(settings.NEW_CARD) == "at once")
    return None if state.battle is None or waits else state.tactic


def holders(state: Wonderland, event: str, about: str) -> Iterator[Holder]:
    """A chip's own card comes first, so that doubling the chip does not double other bonuses."""
    chips = [chip(id) for id in (*state.active, about) if id]
    in_play = ALLIES if event == on.FEAT else {face.ally for face in chips}
    for name in ALLIES:
        if name in in_play and (ally := state.ally(name)):
            rule = "" if ally.own else "allies.set-e"
            yield Holder(ally.title, "ability", ally.source, rule, ally.abilities, name.lower())
    for key in state.wonderlandians:
        card, face = state.wonderlandian(key), WONDERLANDIAN + key
        if card is None or not card.abilities:
            continue
        fighting = state.here is not None and key in state.regions[state.here].figures
        if state.battle is None or fighting or any(active.face == face for active in chips):
            yield Holder(card.name, "ability", card.source, "", card.abilities, face)
    rival = state.rival_card
    yield Holder(rival.name, "Forged Power", rival.power_source, "forge.power", rival.forged_power or ())
    yield Holder(rival.name, "ability", rival.source, "rival.card", rival.abilities or ())
    if tactic := live_tactic(state):
        yield Holder(tactic.name, "ongoing", tactic.source, "tactics.ability", tactic.ongoing or ())


def _matches(line: str | Ask, event: str, about: str, own: str = "") -> bool:
    if isinstance(line, Ask):
        return event == on.ASKED
    trigger = LANGUAGE.trigger(line)
    if trigger.template.text == on.DRAWS_THIS:
        return event == on.DRAWS and own in (chip(about).kind, chip(about).face)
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
                use = Use(ability=ability, line=line, name=name, source=holder.source, rule=holder.rule)
                use.chip, use.cause = about, (holder.name,)
                play.then(use)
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


class Use(WonderlandStep, tag="ability"):
    ability: Ability
    line: str
    name: str
    source: str = ""
    rule: str = ""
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
            if isinstance(line, Ask) and not play.ask(question(self.name, line)):
                return
        if ability.once:
            state.used[self.line] = ability.once
        why = f"{self.name}, {wording.ability(ability)}."
        play.then(*carry_out(ability.do, self.line, self.name, why, self.source, self.rule, self.chip))


def question(name: str, line: Ask) -> Confirm:
    return Confirm("card.ask", f"{name}: {line.ask}", default="no")


def carry_out(
    effects: Sequence[str | Say],
    line: str,
    name: str,
    why: str,
    source: str,
    rule: str,
    about: str = "",
    cause: tuple[str, ...] = (),
) -> list["Apply"]:
    return [
        Apply(effect=effect, line=line, name=name, why=why, source=source, rule=rule, chip=about, cause=cause)
        for effect in effects
    ]


def out_of_place(state: Wonderland, phrase: str) -> str:
    """Why an effect cannot apply now, if it cannot."""
    group, battle = LANGUAGE.effect(phrase).template.group, state.battle
    if group not in (on.STRENGTH, on.DRAWING):
        return ""
    if battle is None:
        return "That effect needs a battle that has begun, with the Rival in it."
    if battle.rival == "bust":
        return "The Rival has bust: it is out of this battle."
    return "This battle is decided." if battle.outcome and group == on.DRAWING else ""


class YourDraw(WonderlandStep):
    """A step that effects on the player must wait for."""


class Apply(WonderlandStep, tag="effect"):
    effect: Effect
    line: str = ""
    """The card line behind it, as simulation counts them."""
    name: str = ""
    why: str = ""
    source: str = ""
    rule: str = ""
    chip: str = ""

    def run(self, play: Game) -> None:
        if isinstance(self.effect, Say):
            return self._by_hand(play, self.effect.say)
        state, phrase = play.state, LANGUAGE.effect(self.effect)
        if out_of_place(state, self.effect) or (phrase.template.group == on.ON_YOU and self._put_off(play)):
            return None
        first = len(play.lines)
        with _about(state, self.chip):
            if 0 in phrase.values(state):
                return None
            LANGUAGE.apply(play, self.effect)
        self._count(play)
        for number, line in enumerate(play.lines[first:], first):
            play.lines[number] = line._replace(
                rule=line.rule or self.rule,
                why=f"{self.why} {line.why}".strip(),
                source=line.source or self.source,
                text=f"{self.name}: {line.text}" if self.name and number == first else line.text,
            )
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
        if out_of_place(play.state, "gain 1 strength"):
            play.ask(pause("card.say", asked, note=note))
        else:
            done = (Option("done", "Done", "d"),)
            note = "A digit adds that strength to the Rival. Use Effect for anything else."
            adds = play.ask(Amount("card.say", asked, done, "done", note, high=TRACK_END, unit="strength"))
        self._count(play)
        play.say(f"{self.name}: {capital(text)}", Reason(self.rule, self.why, self.source))
        if isinstance(adds, int):
            play.then(Apply(effect=f"gain {adds} strength", why=self.why, source=self.source, chip=self.chip))
