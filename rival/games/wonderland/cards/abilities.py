"""Abilities and effects: how a line on any card comes to act."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple, TypeGuard

from rival.engine.cards.entries import Ask, Branch, Cards, Entry, Say, leaves
from rival.engine.cards.running import CardStep, decide, explained, question
from rival.engine.cards.terms import Template
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital
from rival.games.wonderland import settings
from rival.games.wonderland.cards import unread, wording
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.models import Ability, Ally, Effect, Rival, Tactic, Wonderlandian
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.cards.your_side import questions_about, questions_for
from rival.games.wonderland.components import ALLIES, WONDERLANDIAN, chip
from rival.games.wonderland.state import Acting, Game, Wonderland, WonderlandStep

RIVAL_ABILITY = "Ability"
"""What a line of the Rival card is called where the sentence names the Rival already."""
_BATTLE_EFFECTS = (on.STRENGTH, on.DRAWING)
_SPARES_THE_RIVAL = "Red Rook C"
"""The solo rules say so, whatever has been typed for it."""
_SET_RULINGS = {
    "A": Reason("allies.set-a"),
    "B": Reason("allies.set-b"),
    "C": Reason("allies.set-c"),
    "D": Reason("allies.set-d"),
    "E": Reason("allies.set-e"),
}
_SET_E_READINGS = Reason("allies.set-e-readings")
_NO_LINE = Acting()


class Occurrence(NamedTuple):
    trigger: str
    chip: str = ""
    """The chip or the Wonderlandian that it is about."""
    leaving: tuple[str, ...] = ()
    """The chips and figures that a bust takes away. Their cards still hear of it."""


class Holder(NamedTuple):
    """A card in play, or one part of it."""

    name: str
    part: str
    reason: Reason
    abilities: Sequence[Ability]
    kind: str = ""
    """The kind or name of its own pieces."""
    chips: Sequence[str] | None = None
    """Its Active chips, where the card acts through them."""

    def use(self, number: int, about: str = "") -> "Use":
        line = f"{self.name}: {self.part} {number}"
        name = self.part if self.part == "Forged Power" else self.name
        by = "" if self.chips is None else self.kind
        use = Use(ability=self.abilities[number - 1], line=line, name=name, chip=about, by=by)
        return use.because(self.reason, self.name)


def is_own(state: Wonderland, about: str, own: str) -> bool:
    """Whether an event is about a piece of the card that the line is on."""
    return own in (chip(about).kind, chip(about).name)


def live_tactic(state: Wonderland) -> Tactic | None:
    """The tactic whose ability counts now: it has started."""
    return None if state.battle is None or state.deck.waiting else state.tactic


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


def _followers(state: Wonderland, event: Occurrence) -> list[Holder]:
    """The allies and the Wonderlandians among them."""
    about = "" if event.trigger == on.YOU_DRAW else event.chip
    found, here, active = [], state.here, [*state.active, *event.leaving]
    for name in ALLIES:
        ally = state.ally(name)
        if ally and _heeds(ally.abilities, event.trigger) and ally.title != _SPARES_THE_RIVAL:
            ruling = _SET_E_READINGS if ally.source == "house" else _SET_RULINGS[ally.set]
            reason = (NO_REASON if ally.own else ruling)._replace(source=ally.source)
            chips = state.of_kind(active, name.lower())
            found.append(Holder(ally.title, "ability", reason, ally.abilities, name.lower(), chips))
    for key in state.wonderlandians:
        card, name = state.wonderlandian(key), WONDERLANDIAN + key
        if card is None or not _heeds(card.abilities, event.trigger):
            continue
        holder = Holder(card.name, "ability", Reason(source=card.source), card.abilities, name)
        if state.battle and card.piece == "chips":
            found.append(holder._replace(chips=[id for id in active if chip(id).name == name]))
        elif (
            not state.battle
            or name in (about, *event.leaving)
            or (here is not None and key in state.regions[here].figures)
        ):
            found.append(holder)
    return sorted(found, key=lambda holder: not is_own(state, about, holder.kind))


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
    template = LANGUAGE.trigger(phrase).template
    return template.event or template.text


def matches(state: Wonderland, line: str | Ask, event: Occurrence, own: str = "") -> bool:
    """Whether an event is the one that a trigger, or the moment of a free-text line, waits for."""
    if isinstance(line, Ask):
        if line.at is None:
            return event.trigger == on.ASKED
        return line.at != on.REMINDER and matches(state, line.at, event, own)
    if _waits_for(line) != event.trigger:
        return False
    trigger = LANGUAGE.trigger(line)
    fits = trigger.template.fits
    if fits and not fits(state, event.chip, own, *trigger.values(state)):
        return False
    return not trigger.only_if or LANGUAGE.holds(trigger.only_if, state)


def is_for_battles(holder: Holder, ability: Ability) -> bool:
    effects = (LANGUAGE.effect(effect) for effect in leaves(ability.do) if isinstance(effect, str))
    acts_in_battle = any(effect.template.group in _BATTLE_EFFECTS for effect in effects)
    return acts_in_battle or bool(holder.kind) or holder.part == "Forged Power"


def uses(state: Wonderland, event: Occurrence, tactic: Tactic | None) -> Iterator["Use"]:
    """A step for each time that an ability acts on an event."""
    if state.battle and state.battle.outcome and state.battle.rival == "bust":
        return  # A Rival that has bust uses no end-of-battle ability.
    asked_at_tea = event.trigger == on.ASKED and state.battle is None
    for holder in holders(state, event, tactic):
        for number, ability in enumerate(holder.abilities, 1):
            waits = matches(state, ability.when, event, holder.kind)
            if waits and not (asked_at_tea and is_for_battles(holder, ability)):
                yield from (holder.use(number, id) for id in _subjects(state, holder, ability, event))


def _subjects(state: Wonderland, holder: Holder, ability: Ability, event: Occurrence) -> list[str]:
    """The chip that a line is about, each time that it acts.

    A line on a chip's card acts once for each such Active chip, unless it names or counts those chips itself.
    """
    about = event.chip
    if holder.chips is None:
        return [about]
    own = event.trigger != on.YOU_DRAW and is_own(state, about, holder.kind)
    if own and _names_its_chip(ability, holder.kind):
        return [about]
    others = [about or id for id in holder.chips if id != about]
    if _counts_its_chips(ability, holder.kind):
        return [about] if event.trigger == on.FEAT else others[:1]
    return others


def _names_its_chip(ability: Ability, kind: str) -> bool:
    """Whether a line that an event about the card's own chip has set off waits for that chip alone."""
    when = ability.when.at if isinstance(ability.when, Ask) else ability.when
    if when is None:
        return False
    trigger = LANGUAGE.trigger(when)
    return trigger.template.fits is is_own or kind in trigger.args


@lru_cache(1024)
def _counts_its_chips(ability: Ability, kind: str) -> bool:
    plural = f"{kind.partition(' ')[0] if kind.startswith(WONDERLANDIAN) else kind}s"
    lines = (line for line in (*ability.only_if, *leaves(ability.do)) if isinstance(line, str))
    read = {name for line in lines for name in LANGUAGE.facts_read(line)}
    return not read.isdisjoint((f"active {plural}", f"forged {plural}"))


def triggers_for_your_chip(state: Wonderland) -> set[str]:
    """Those that a card in play waits for. The moments that free-text lines name count too."""
    tactic, watching = live_tactic(state), (it.text for it in LANGUAGE.triggers if on.YOUR_CHIP in it.traits)
    cards = (holder for text in watching for holder in holders(state, Occurrence(text), tactic))
    lines = [ability.when for holder in cards if holder.chips != [] for ability in holder.abilities]
    lines += [*restrategize_lines(state), *((tactic and tactic.halt) or ())]
    phrases = (line.at if isinstance(line, Ask) else line for line in lines)
    triggers = (phrase for phrase in phrases if phrase and LANGUAGE.is_trigger(phrase))
    return {phrase for phrase in triggers if on.YOUR_CHIP in LANGUAGE.trigger(phrase).template.traits}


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
def acting(state: Wonderland, about: str, line: Acting = _NO_LINE) -> Iterator[None]:
    state.focus, state.acting = about, line
    try:
        yield
    finally:
        state.focus, state.acting = "", _NO_LINE


class Use(WonderlandStep, CardStep, tag="ability"):
    ability: Ability
    line: str
    name: str
    chip: str = ""
    by: str = ""
    """The kind of chip whose ability it is, if a chip's."""
    fired: bool = False
    """The player has fired it as a reminder, so its own question needs no answer."""

    def run(self, play: Game) -> None:
        state, ability = play.state, self.ability
        if self.line in state.used:
            return
        with acting(state, self.chip):
            known = [line for line in ability.only_if if isinstance(line, str)]
            if known and (questions := questions_for(state, [" and ".join(known)])):
                play.then(*questions, self.again())
                return
            if not all(LANGUAGE.holds(line, state) for line in known):
                return
        for line in ability.only_if if self.fired else (ability.when, *ability.only_if):
            if isinstance(line, Ask) and not play.ask(question("card.ask", self.name, line)):
                return
        effects: Sequence[str | Say | Branch] = ability.do
        if ability.once and len(effects) == 1 and isinstance(offer := effects[0], Branch) and offer.choice:
            with acting(state, self.chip, Acting(self.name, self.why, self.by)):
                effects = decide(play, LANGUAGE, offer, self.name)
        if not effects:
            return  # A "may" that is declined is not used up.
        if ability.once:
            state.used[self.line] = ability.once
        reason = self.reason
        if not play.unheard:
            reason = reason._replace(why=f"{self.name}: {wording.ability(ability)}")
        name = RIVAL_ABILITY if self.name == state.rival_card.name else self.name
        play.then(*carry_out(effects, self.line, name, reason, self.chip, by=self.by))


def carry_out(
    effects: Sequence[str | Say | Branch],
    line: str,
    name: str,
    reason: Reason,
    about: str = "",
    card: str = "",
    by: str = "",
) -> list["Apply"]:
    return [Apply(effect=do, line=line, name=name, chip=about, by=by).because(reason, card) for do in effects]


def out_of_battle(state: Wonderland) -> str:
    if state.battle is None:
        return f"That effect needs a battle that has begun, with {state.who} in it."
    return (
        f"{capital(state.who)} has bust, and is out of this battle." if state.battle.rival == "bust" else ""
    )


def _decided(state: Wonderland) -> str:
    return out_of_battle(state) or ("This battle is decided." if state.fight.outcome else "")


LANGUAGE.group_obstacles |= {on.STRENGTH: out_of_battle, on.DRAWING: _decided}


class TrackersAdvance(WonderlandStep):
    """The last step of a draw. Some effects take their place just before it, and some just after."""


class Apply(WonderlandStep, CardStep, tag="effect"):
    effect: Effect
    line: str = ""
    """The card line behind it, as simulation counts them."""
    name: str = ""
    """What is told as its cause."""
    chip: str = ""
    by: str = ""
    in_turn: bool = False
    """It has waited for its place in the draw."""

    def run(self, play: Game) -> None:
        why = f"{self.why} (Source: {self.source}.)" if self.source else self.why
        with acting(play.state, self.chip, Acting(self.name, why, self.by)):
            if isinstance(self.effect, Say):
                self._by_hand(play, self.effect.say)
            elif isinstance(self.effect, Branch):
                self._branch(play, self.effect)
            else:
                self._apply(play, self.effect)

    def _branch(self, play: Game, branch: Branch) -> None:
        if branch.only_if and (questions := questions_for(play.state, [" and ".join(branch.only_if)])):
            play.then(*questions, self.again())
        else:
            way = decide(play, LANGUAGE, branch, self.name)
            play.then(*(self.again().replace(effect=effect) for effect in way))

    def _apply(self, play: Game, effect: str) -> None:
        state, phrase = play.state, LANGUAGE.effect(effect)
        if questions := questions_about(state, phrase.per):
            play.then(*questions, self.again())
            return
        is_nothing = 0 in phrase.values(state) and on.ZERO_COUNTS not in phrase.template.traits
        if is_nothing or self._put_off(play, phrase.template):
            return
        if self.by and phrase.template.other and state.battle and state.battle.you in ("bust", "absent"):
            return  # A chip touches only an opponent who has units in the battle.
        # A card's line that finds nothing to act on in a battle is no news.
        quiet = self.cause and (phrase.template.other or phrase.template.group in _BATTLE_EFFECTS)
        with explained(play, self.reason, self.name):
            if not (obstacle := LANGUAGE.obstacle(state, effect)):
                LANGUAGE.apply(play, effect)
                self._count(play)
            elif not quiet:
                play.say(obstacle)

    def _count(self, play: Game) -> None:
        """A line counts once, however many effects it has."""
        if self.line:
            play.fired.append(self.line)
            for step in reversed(play.state.agenda):
                if not isinstance(step, Apply) or step.line != self.line:
                    break
                step.line = ""

    def _put_off(self, play: Game, effect: Template) -> bool:
        """In a draw, effects on the opponent follow both sides' own, and some effects follow the trackers."""
        agenda, after = play.state.agenda, on.AFTER_ADVANCE in effect.traits
        if self.in_turn or not self.cause or not (effect.other or after):
            return False
        places = [place for place, step in enumerate(agenda) if isinstance(step, TrackersAdvance)]
        if not places:
            return False
        place = places[-1] if after else places[-1] + 1
        while after and place and isinstance(waiting := agenda[place - 1], Apply) and waiting.in_turn:
            place -= 1
        self._count(play)
        agenda.insert(place, self.replace(line="", in_turn=True))
        return True

    def _by_hand(self, play: Game, text: str) -> None:
        effects = unread.ask(play, self.name, text)
        self._count(play)
        play.say(f"{self.name}: {capital(text)}", self.reason)
        play.then(*(self.again().replace(effect=effect, line="") for effect in effects))
