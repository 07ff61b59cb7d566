"""A rule as abilities: with the moment that its card implies, and only where it would act as it says."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations

from rival.engine.cards.entries import Ask, Branch, Effect, leaves
from rival.engine.cards.reading import Rule, Way, Where
from rival.engine.cards.terms import Template
from rival.engine.cards.wording import unconjugated
from rival.engine.errors import Refused
from rival.engine.words import fold
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.models import Ability
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import CHIPS

_LATER = re.compile(r"(?i)\b(end|after|whenever|each time|forge[ds]?|bust|halt|win|lose|exhaust\w*|while)\b")
"""Words that put an unread line on a chip at some other moment than its draw."""


def _check_chip(when: str, where: Where) -> None:
    """ "That chip" is the one that the Rival draws or forges, or else the card's own."""
    trigger = LANGUAGE.trigger(when).template if when else None
    event = trigger and (trigger.event or trigger.text)
    has_chips = where.kind in on.HELD and where.piece != "figure"
    if event not in (on.DRAWS, on.FORGES) and (event == on.YOU_DRAW or not has_chips):
        raise Refused("It is not certain which chip is meant.")


def check_moment(way: Way, where: Where, effects: Sequence[Effect] = ()) -> None:
    trigger = LANGUAGE.trigger(way.when).template if way.when else None
    facts = [LANGUAGE.facts[name] for line in (*way.tests, *effects) for name in LANGUAGE.facts_read(line)]
    if any(on.THIS_CHIP in fact.traits for fact in facts):
        _check_chip(way.when, where)
    if any(on.DECIDED in fact.traits for fact in facts) and not (trigger and on.DECIDED in trigger.traits):
        raise Refused("That is known only at the end of a battle.")
    if trigger and where.kind == "tactic" and on.OUTSIDE in trigger.traits:
        raise Refused("A Tactics card's lines count only in battles.")
    if trigger and trigger.text == on.REVEALED:
        if where.part not in ("battle", "ongoing", "on_reveal"):
            raise Refused("Only a Tactics card's ability acts when it is revealed.")
    elif trigger:
        _check_piece(trigger, where)


def _check_piece(entry: Template, where: Where) -> None:
    pieces = {"figure": "this chip", "chips": "this figure"}
    wrong = pieces.get(
        "chips" if where.kind == "ally" else where.piece, "" if where.kind in on.HELD else "this "
    )
    if wrong and wrong in entry.text and on.THIS_CHIP not in entry.traits:
        raise Refused("This card has no such piece of its own.")


def entries_of(effects: Sequence[Effect]) -> list[Template]:
    return [LANGUAGE.effect(each).template for each in leaves(effects) if isinstance(each, str)]


def _sets_off(effect: Template, trigger: Template) -> bool:
    """Whether an effect is its trigger's own event, as in "when it gains a Quest, it gains another"."""
    verb, *nouns = re.sub(r"{\w+}", "", unconjugated(trigger.text)).split()
    return (
        verb != "draw"
        and effect.text.startswith(verb)
        and all(noun in effect.text for noun in nouns)
        and not effect.other
    )


def _moment(rule: Rule, way: Way, where: Where) -> Way:
    """With the trigger that a card leaves unsaid, and in the terms in which the app sees that moment."""
    when, tests = way
    effects = entries_of(rule.do)
    on_strength = bool(effects) and all(each.group == on.STRENGTH for each in effects)
    if not when and (where.piece == "figure" or where.part == "forged_power"):
        when = on.BATTLE_STARTS if on_strength else ""
    elif not when:
        when = on.DRAWS_THIS if where.kind in on.HELD else on.REVEALED if where.kind == "tactic" else ""
    if not when or (when == on.REVEALED and where.part == "ongoing" and not way.when):
        raise Refused('Say when this happens, as in "When the Rival halts, …".')
    if when == on.DRAWS_THIS and where.piece == "figure":
        when = on.PLACES_THIS
    elif where.kind == "ally" and when == f"draws {fold(where.name)}":
        when = on.DRAWS_THIS
    elif when == "draws chip" and (rule.standing or any(on.THIS_CHIP in each.traits for each in effects)):
        if any(on.THIS_CHIP in each.traits and each.group != on.STRENGTH for each in effects):
            raise Refused("The app cannot do that to every chip, Madness included.")
        when = on.DRAWS_PLAYABLE  # Madness has no strength to add to.
    elif when == "draws madness":
        tests = tuple(test.replace("busted", "can bust") for test in tests)  # It has yet to strike.
    traits = {on.OUTSIDE, on.DECIDED}.intersection(LANGUAGE.trigger(when).template.traits)
    if traits and any(each.group in (on.STRENGTH, on.DRAWING) for each in effects):
        raise Refused("At that moment no battle is being fought.")
    if when == on.BUSTS and any(each.placed and each.text.endswith(" here") for each in effects):
        raise Refused("The app places nothing in a battle that the Rival has bust in.")
    for effect in effects:
        _check_piece(effect, where)
        if _sets_off(effect, LANGUAGE.trigger(when).template) and not rule.once:
            raise Refused("This line would set itself off.")
    if any(on.THIS_CHIP in each.traits for each in effects):
        _check_chip(when, where)
    return Way(when, tests)


def _on_opponent(effect: Effect) -> Effect:
    """In a battle, a piece touches only an opponent who is in it and has not bust."""
    if isinstance(effect, Branch) and not effect.choice:
        return _both_ways(effect, _on_opponent)
    entries = entries_of([effect])
    yours = all(entry.other for entry in entries) and any(not entry.unless for entry in entries)
    return Branch(only_if=("you opposing",), do=(effect,)) if yours else effect


def _at(when: str, effect: Effect) -> Effect:
    """An effect as it is meant at one moment: on a Madness chip, or in place of a draw."""
    if isinstance(effect, Branch):
        return _both_ways(effect, partial(_at, when))
    if isinstance(effect, str) and when == on.ABOUT_TO_DRAW:
        return re.sub(r"^draw (\S+) chips and keep one", r"choose its next chip from \1", effect)
    if "madness" in when and effect == "return this chip to its bag":
        return "return a madness chip"
    if "madness" in when and any(on.THIS_CHIP in entry.traits for entry in entries_of([effect])):
        raise Refused("The app cannot do that to a Madness chip.")
    return effect


def _both_ways(branch: Branch, change: Callable[[Effect], Effect]) -> Branch:
    ways = {"do": tuple(map(change, branch.do)), "otherwise": tuple(map(change, branch.otherwise))}
    return branch.model_copy(update=ways)


def check_battle(lines: Sequence[Effect], in_battle: bool) -> None:
    """What needs a battle would silently do nothing without one."""
    facts = (LANGUAGE.facts[name] for line in lines for name in LANGUAGE.facts_read(line))
    if not in_battle and any(on.OF_A_BATTLE in fact.traits for fact in facts):
        raise Refused("That can be counted only in a battle.")


def _apart(ways: Sequence[Way]) -> list[Way]:
    """An Artifact is a Faction chip too, and a line for either acts on it only once."""

    def events(way: Way) -> set[str]:
        verb, _, kind = way.when.partition(" ")
        chips = {f"{verb} {name}" for name, each in CHIPS.items() if each.is_a(kind)}
        return chips or {way.when, *([on.FEAT] if way.when == on.GAINS_QUEST else [])}

    kept = [
        way
        for way in ways
        if not any(events(way) < events(other) and way.tests == other.tests for other in ways)
    ]
    if any(events(one) & events(other) for one, other in combinations(kept, 2)):
        raise Refused("One chip could be both of these.")
    return kept


def abilities_of(rule: Rule, where: Where) -> Iterator[Ability]:
    if rule.unread:
        played = where.kind in on.HELD and where.piece != "figure" and not _LATER.search(rule.unread)
        yield Ability(when=on.DRAWS_THIS if played else Ask(ask=rule.unread, at=on.REMINDER), do=rule.do)
        return
    if not rule.do:
        raise Refused("Say what happens.")
    for way in (_moment(rule, way, where) for way in _apart(rule.ways)):
        check_moment(way, where, rule.do)
        trigger = LANGUAGE.trigger(way.when).template
        in_battle = on.OUTSIDE not in trigger.traits
        check_battle((*way.tests, *rule.do), in_battle)
        do = tuple(map(_on_opponent, rule.do)) if where.kind in on.HELD and in_battle else rule.do
        do = do if trigger.other else tuple(_at(way.when, effect) for effect in do)
        once = {"next": "battle" if where.kind in on.HELD else "game"}.get(rule.once, rule.once or None)
        yield Ability.model_validate({"when": way.when, "if": way.tests, "do": do, "once": once})
