"""From the rules that a text states to a card's abilities and its bonus."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rival.engine.cards.entries import Ask
from rival.engine.cards.sentences import logic
from rival.engine.cards.sentences.deeds import SCALE, Doing, deeds, scaled
from rival.engine.cards.sentences.logic import ALWAYS, Case, Happening, Way, clauses_of, events_of
from rival.engine.cards.sentences.parser import Features
from rival.engine.errors import Refused
from rival.engine.words import listing
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.grammar import meanings
from rival.games.wonderland.cards.models import Ability
from rival.games.wonderland.cards.vocabulary import LANGUAGE

_ABOUT_CHIPS = ("about", "chip", "own", "that", "either", "madness", "cancels")
_KNOWN = (
    *_ABOUT_CHIPS,
    "may",
    "instead",
    "starts",
    "choosing",
    "at_once",
    "next",
    "doubles",
    "pronoun",
    "plainly",
    "listed",
    "unchecked",
    "latest",
    "in_place",
    "scored",
    "by_round",
    "rounds",
    "forestalls",
)
_DRAWS = (on.DRAWS, on.DRAWS_THIS, on.DRAWS_PLAYABLE, on.IN_A_ROW, on.SAME_KIND)
_IMPLIED = {"starts": on.BATTLE_STARTS, "scored": on.GAME_ENDS}
_TIMED = ("about", *_IMPLIED)
"""The features of a deed that give it a moment of its own."""
NO_MOMENT = 'Say when this happens, as in "When the Rival draws a Rose, …".'


class Stated(NamedTuple):
    """One sentence: the deeds, when they are done, and how often."""

    case: Case
    deeds: tuple[Doing, ...]
    once: str = ""


class OwnCard(NamedTuple):
    own: str
    """The kind of the card's own chips."""
    unsaid: str
    """The moment of a line that names none, if the card has such a one."""


def stated(sentences: Sequence[Features], card: OwnCard) -> list[Stated]:
    """A sentence that names no moment goes on from the one before."""
    rules: list[Stated] = []
    for sentence in sentences:
        logic.only(sentence, "deeds", "cases", "once", "ongoing", "otherwise", "instead", *SCALE)
        once = sentence.get("once", "")
        if "deeds" not in sentence:
            if len(rules) != 1 or not once or rules[0].once:
                raise Refused("Say what happens.")
            rules[0] = rules[0]._replace(once=once)
            continue
        done, said = tuple(deeds(sentence, "gain")), logic.all_of(sentence.get("cases", ()))
        instead = "instead" in sentence or any("instead" in deed.rest for deed in done)
        replaces = any(deed.rest.keys() & {"choosing", "cancels", "madness"} for deed in done)
        timed = any(map(events_of, said)) or any(deed.rest.keys() & _TIMED for deed in done)
        if rules and not timed:
            before = rules.pop()
            rules += _following(before, Stated(said, done, once), instead, "otherwise" in sentence)
        elif "otherwise" in sentence or (instead and not replaces):
            raise Refused('"Instead" and "otherwise" need a line before them, with the same moment.')
        else:
            rules.append(Stated(_timed(said, done, card, "ongoing" in sentence, bool(once)), done, once))
    return rules


def _following(before: Stated, rule: Stated, instead: bool, otherwise: bool) -> list[Stated]:
    moments = tuple(dict.fromkeys(map(events_of, before.case)))
    if rule.case == ALWAYS and not (instead or otherwise or rule.once):
        return [before._replace(deeds=before.deeds + rule.deeds)]
    if before.once or any(event.once for way in moments for event in way):
        raise Refused("The app cannot share one use a battle or a round between two lines.")
    if otherwise:
        unmet = logic.negated(tuple(map(clauses_of, before.case)))
        return [before, rule._replace(case=logic.all_of((moments, unmet, rule.case)))]
    if not instead:
        return [before, rule._replace(case=logic.all_of((moments, rule.case)))]
    if rule.case == ALWAYS:
        raise Refused('Say when the "instead" applies.')
    return [
        before._replace(case=logic.all_of((before.case, logic.negated(rule.case)))),
        rule._replace(case=logic.all_of((before.case, rule.case))),
    ]


def _timed(said: Case, done: Sequence[Doing], card: OwnCard, ongoing: bool, once_said: bool) -> Case:
    """The case, with the moment that its deeds imply: "Roses have +1 Strength" as each is drawn."""
    cases: list[Case] = []
    for deed in done:
        if about := deed.rest.get("about"):
            logic.only(about, "kinds", "once", "who", "first", "after", "all_kinds")
            if "after" in about:
                said = logic.all_of(
                    (said, *meanings.tests(Features(about["after"], flag="previous chip"), "", ""))
                )
            if "first" in about and not (about.get("once") or once_said):
                raise Refused('Say whether it is the first "each battle" or "each round".')
            if about.get("who") == "you":
                raise Refused("A card cannot change your chips.")
            once = about.get("once", "")
            kinds = (
                Features(kind=on.PLAYABLE) if kind["kind"] == "chip" else kind for kind in about["kinds"]
            )
            cases.append(tuple(meanings.chip_event("draws", kind, "", card.own, once) for kind in kinds))
        cases += (((Happening(moment),),) for word, moment in _IMPLIED.items() if word in deed.rest)
    if len(set(cases)) > 1 or (cases and not done[0].rest.keys() & _TIMED):
        raise Refused("Give each of these its own sentence.")
    case = logic.all_of((said, *cases))
    if any("choosing" in deed.rest and "next" not in deed.rest for deed in done):
        case = _before_draws(case, card, any("in_place" in deed.rest for deed in done))
    if all(map(_changes_the_chip, done)):
        case = _narrowed(case, on.DRAWS_PLAYABLE)
    if not any(map(events_of, case)):
        own_chip = card.unsaid != meanings.REVEALED and any("own" in deed.rest for deed in done)
        unsaid = on.DRAWS_THIS if own_chip else "" if ongoing else card.unsaid
        if not unsaid:
            raise Refused(NO_MOMENT)
        case = logic.all_of((case, ((Happening(unsaid),),)))
    return tuple(_one_moment(way, card.own) for way in case)


def _before_draws(case: Case, card: OwnCard, in_place: bool) -> Case:
    """ "When it draws, it draws 2 and keeps one" is about how it draws, and not about one more draw."""
    about_to = Happening(on.ABOUT_TO_DRAW)
    if in_place and not any(map(events_of, case)) and card.unsaid != on.DRAWS_THIS:
        return logic.all_of((case, ((about_to,),)))
    return _narrowed(case, on.ABOUT_TO_DRAW)


def _changes_the_chip(deed: Doing) -> bool:
    """As in "that chip gains 1 Strength", which Madness cannot."""
    return "chip" in deed.rest and all(" strength" in effect.partition(" per ")[0] for effect in deed.effects)


def _narrowed(case: Case, trigger: str) -> Case:
    """With this moment in place of the draw of any chip."""
    return tuple(
        tuple(
            atom._replace(trigger=trigger)
            if isinstance(atom, Happening) and atom.trigger == "draws chip"
            else atom
            for atom in way
        )
        for way in case
    )


def _one_moment(way: Way, own: str) -> Way:
    """ "At the end of a battle, if it won" is one moment."""
    events = events_of(way)
    triggers = {event.trigger for event in events}
    if len(triggers) == 2 and on.BATTLE_ENDS in triggers and triggers & {on.WINS, on.LOSES}:
        triggers.remove(on.BATTLE_ENDS)
    if (
        on.DRAWS_THIS in triggers
        and any(trigger.startswith("draws ") for trigger in triggers - {on.DRAWS_THIS})
        and not own
    ):
        triggers.remove(on.DRAWS_THIS)  # "Roses gain 1 when drawn."
    for wider in ("draws chip", on.DRAWS_PLAYABLE):
        if wider in triggers and any(trigger.startswith("draws ") for trigger in triggers - {wider}):
            triggers.remove(wider)
    onces = {event.once for event in events if event.once}
    if len(triggers) != 1 or len(onces) > 1:
        raise Refused("A line acts at one moment." if triggers else NO_MOMENT)
    return Happening(triggers.pop(), onces.pop() if onces else ""), *clauses_of(way)


def effects(done: Sequence[Doing], trigger: str, card: OwnCard) -> Iterator[tuple[str, ...]]:
    """Each sense of the deeds, as they are done at this moment."""
    kind = _chip_of(trigger, card)
    senses = [
        [
            phrases
            for each in _at_moment(effect, deed, trigger, card)
            for phrases in scaled(
                LANGUAGE, each, deed.scale, lambda measure: meanings.measured(measure, "", kind)
            )
        ]
        for shared in done
        for deed in (
            [shared._replace(who=""), shared._replace(who="you")] if shared.who == "everyone" else [shared]
        )
        for effect in deed.effects
    ]
    for chosen in product(*senses):
        yield tuple(phrase for phrases in chosen for phrase in phrases)


def _chip_of(trigger: str, card: OwnCard) -> str:
    """The kind of the chip that a line is about."""
    kinds = LANGUAGE.trigger(trigger).args if LANGUAGE.is_trigger(trigger) else ()
    return str(kinds[-1]) if kinds else card.own


def _at_moment(effect: str, deed: Doing, trigger: str, card: OwnCard) -> list[str]:
    rest = deed.rest
    logic.only(rest, *_KNOWN)
    moment = LANGUAGE.trigger(trigger) if LANGUAGE.is_trigger(trigger) else None
    drawn = moment is not None and moment.template.text in _DRAWS
    kind = _chip_of(trigger, card)
    if "doubles" in rest and deed.scale:
        raise Refused("The app cannot double something over and over.")
    if "plainly" in rest and deed.scale["per"][0]["what"] != "chips":
        raise Refused('That has a worth already. Say "2 more VP".')
    if "unchecked" in rest and not effect.startswith("draw "):
        raise Refused("Only more draws can skip the Halt check.")
    if ("by_round" in rest and "/" not in effect) or ("listed" in rest and "by_round" not in rest):
        raise Refused("Give a number for each round, as in 1/2/3.")
    if deed.who == "you":
        if rest.keys() & _ABOUT_CHIPS:
            raise Refused("A card cannot change your chips.")
        return [f"you {effect}"]
    if trigger and rest.keys() & {"cancels", "madness"} and not (drawn and kind == "madness"):
        raise Refused('Say that this is about Madness as it is drawn: "When it draws Madness, …".')
    if "that" in rest and rest["that"]["kind"] not in (kind, "chip"):
        raise Refused("This is about another chip than the one that sets it off.")
    if (
        rest.keys() & {"pronoun", "own"}
        and trigger
        and not drawn
        and (moment is None or moment.template.text != on.FORGES)
    ):
        raise Refused("Say which chip this is about.")
    if "either" in rest and trigger.startswith("you draw"):
        raise Refused("A card cannot change your chips.")
    if "either" in rest:
        whole = effect.replace("this chip", "its strength")
        return (
            [effect, whole] if not trigger or (drawn and deed.who == "it") else [effect] if drawn else [whole]
        )
    if "choosing" in rest and trigger == on.ABOUT_TO_DRAW:
        return [f"choose its next chip from {LANGUAGE.effect(effect).args[0]}"]
    if rest.keys() & {"instead", "in_place"} and "choosing" in rest and "next" not in rest:
        raise Refused('Say when, as in "Before each draw, …".')
    return [effect]


def abilities(rule: Stated, card: OwnCard) -> Iterator[tuple[Ability, ...]]:
    """Each sense of a rule, as a line for each way in which it can come about."""
    ways = logic.apart(rule.case)
    if not ways:
        raise Refused("This can never happen.")
    senses = []
    for way in ways:
        (event,) = events_of(way)
        if event.trigger == meanings.REVEALED:
            raise Refused(
                f"{NO_MOMENT} Only a Tactics card's bonus has no moment, and it has no condition either."
            )
        once = rule.once or event.once
        if once and (ways[1:] or event.once not in ("", once)):
            raise Refused("The app cannot share one use a battle or a round between two lines.")
        only_if = list(map(str, clauses_of(way)))
        line = {"when": event.trigger, "once": once or None}
        senses.append(
            [
                Ability.model_validate(line | {"if": [*only_if, *_consent(rule.deeds, do)], "do": do})
                for do in effects(rule.deeds, event.trigger, card)
            ]
        )
    return product(*senses)


def _consent(done: Sequence[Doing], do: Sequence[str]) -> list[Ask]:
    """Where the Rival "may", the Golden Rule leaves the choice to the player."""
    if not any("may" in deed.rest for deed in done):
        return []
    if "may" not in done[0].rest or any(deed.who == "you" for deed in done):
        raise Refused('Give what it "may" do a sentence of its own.')
    return [Ask(ask=f"You decide: does the Rival {listing(map(LANGUAGE.titled, do))}?")]
