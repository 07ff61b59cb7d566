"""Which parts of a Wendake card are sentences, and what their rules put on the card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from rival.engine.cards.entries import TEXT_LENGTH, Ask, Branch, Effect, Say, leaves
from rival.engine.cards.reader.rules import flattened, harms
from rival.engine.cards.reader.tokens import OTHER, OWN
from rival.engine.cards.reading import Fields, PartReader, Rule, Where
from rival.engine.cards.terms import Fact, Saying, Template
from rival.engine.errors import Refused
from rival.engine.words import sentence
from rival.games.wendake.cards import free_text, wording
from rival.games.wendake.cards.models import TIMINGS, Adversity, Burden, Remedy, TurnEffect
from rival.games.wendake.cards.vocabulary import LANGUAGE, OF_THIS_CARD, in_full

_PAYS = re.compile(r"(?i)(pay|spend|discard|give|return|send|lose|hand|remove|sacrifice|offer|flip|move)\b")
_SCOPED = re.compile(r"(?i)[,.:;]|n't|\b(if|when\w*|unless|may|or|(can)?not|next|each|every|during|ghost)\b")
"""Words that may bear on what follows them too."""
_COSTS = {
    "pay {n} {good}": "rifles",
    "pay {n} different resource(s)": "resources",
    "pay {n} resource(s)": "resources",
}
"""The effects that are a Turn card's cost where they come first, with their keys."""


def _names(text: str, where: Where) -> Mapping[str, str]:
    names = {OWN: "you|your|yours|your tribe", OTHER: "Ghost [player]|Ghost's"}
    names["up"] = "up (its|the|your) [alliance] track"
    names[""] = "(while|as long as) this [card|Adversity] (is|remains) (in play|active) [,]"
    if where.part == "remedy":
        names["pay"] = "cost :"
        names[""] += "|[at any time] (during|on) your turn [,]"
    if where.kind == "effect":
        names["usable"] = "use (it|this card)"
        names["usable once"] = "[then] discard (it|this card) [after use]|(one|single) use|once per game"
        names["usable yearly"] = "[then] flip (it|this card) [after use]|once (per|a|each) year"
        names["to gain"] = "for"
    return names


def _own_fields(rule: Rule, *keys: str) -> dict[str, Any]:
    if not dict(rule.fields).keys() <= set(keys):
        raise Refused("That belongs in another part of a card.")
    return dict(rule.fields)


def _parted(rules: Sequence[Rule], joint: str) -> Iterator[Rule]:
    """A plain unread order, apart from a last one after this joint that can be read by itself."""
    for rule in rules:
        first, _, last = rule.unread.rpartition(joint)
        reading = LANGUAGE.read("adversity", "reward", last) if first and not _SCOPED.search(first) else None
        if reading and len(reading.meanings) == 1 and not reading.unread:
            yield rule._replace(do=(Say(say=first),), unread=first)
            yield Rule(do=reading.meanings[0].fields["reward"], alternative="or" in joint)
        else:
            yield rule


def _at_once(rules: Sequence[Rule]) -> tuple[Effect, ...]:
    for rule in rules:
        _own_fields(rule)
    return tuple(effect for rule in _parted(rules, " and ") for effect in flattened(rule))


def _effects(rules: Sequence[Rule], where: Where) -> Fields:
    key, _, inner = where.part.partition(".")
    effects = tuple(map(in_full, _at_once(rules))) if key == "or_remedy" else _at_once(rules)
    if inner and not effects:
        raise Refused("Say what happens, or leave the line out.")
    return {key: ({inner: effects},) if inner else effects}


def _burden_lines(rule: Rule) -> Iterator[Burden]:
    if rule.unread:
        yield from (Burden(when=when, do=Say(say=rule.unread)) for when in free_text.moments(rule.unread))
        return
    if rule.do and (rule.once or not all(way.when for way in rule.ways)):
        raise Refused('Say when this happens, as in "When you Trade, …" or "In each Restore, …".')
    for way in rule.ways:
        yield from (Burden.model_validate({"when": way.when, "if": way.tests, "do": do}) for do in rule.do)


def _burdens(rules: Sequence[Rule], where: Where) -> Fields:
    sayings = [_own_fields(rule, "blocks", "weakens") for rule in rules]
    fields = {
        "burden": tuple(line for rule in rules for line in _burden_lines(rule)),
        "blocks": tuple(dict.fromkeys(what for each in sayings for what in each.get("blocks", ()))),
        "weakens": sum(each.get("weakens", 0) for each in sayings),
    }
    Adversity.model_validate({"name": "?", **fields})
    return {key: value for key, value in fields.items() if value} or {"burden": ()}


def _moment(rules: Sequence[Rule], where: Where) -> Fields:
    """The `when` of a burden that a pack gives as a table."""
    if unread := " ".join(rule.unread for rule in rules if rule.unread):
        return {"burden": ({"when": Ask(ask=unread)},)}
    ways = [way for rule in rules for way in rule.ways]
    if not all(way.when for way in ways):
        raise Refused("Give a moment.")
    return {"burden": tuple({"when": way.when} | ({"if": way.tests} if way.tests else {}) for way in ways)}


def _tests(rule: Rule) -> tuple[str, ...]:
    way, *others = rule.ways
    if others or way.when:
        raise Refused('All of these must hold together, so they have no room for a moment or an "or".')
    return way.tests


def _conditions(rules: Sequence[Rule], where: Where) -> Fields:
    key, _, inner = where.part.partition(".")
    lines = tuple(
        line for rule in rules for line in ([Ask(ask=rule.unread)] if rule.unread else _tests(rule))
    )
    return {key: ({inner: lines},) if inner else lines}


def _demands(rule: Rule) -> Iterator[tuple[str, Effect | Ask]]:
    """Each of them, under `needs` or `remedy`. An action is one that you must have taken."""
    _own_fields(rule)
    yield from (("needs", test) for test in (*_tests(rule), *rule.needs))
    for line in rule.do:
        if isinstance(line, Say) and not _PAYS.match(line.say):
            yield "needs", Ask(ask=f"Have you met this: {line.say[: TEXT_LENGTH - 20].rstrip('.')}?")
        elif isinstance(line, str) and (action := re.fullmatch("do the (.*) action", line)):
            if rule.do.count(line) > 1:
                raise Refused("The app counts your actions year by year.")
            yield "needs", f"{action[1]} actions >= 1"
        elif line == "change sides":
            yield "needs", "changed sides"
        elif isinstance(line, Say) or harms(
            LANGUAGE, [each for each in leaves([line]) if isinstance(each, str)]
        ):
            yield "remedy", in_full(line)
        else:
            raise Refused("A gain is no cost, and the app cannot see when you have made it.")


def _remedies(rules: Sequence[Rule], where: Where) -> Fields:
    ways: list[dict[str, Any]] = [{}]
    for rule in _parted(rules, ", or "):
        if rule.alternative:
            ways.append({})
        for key, line in _demands(rule):
            ways[-1][key] = (*ways[-1].get(key, ()), line)
    first, *others = ways
    fields = first | ({"other_remedies": tuple(map(Remedy.model_validate, others))} if others else {})
    Adversity.model_validate({"name": "?", **fields})
    return fields or {"remedy": ()}


def _lower_half(rules: Sequence[Rule], where: Where) -> Fields:
    fields: dict[str, Any] = {}
    do: list[Effect] = []
    for rule in rules:
        way, *others = rule.ways
        when = way.when.removesuffix(" action")
        if others or rule.alternative or rule.once or (when and when not in TIMINGS):
            raise Refused("A Turn card has one effect, for your turn, one action, or the Restore.")
        fields |= _own_fields(rule, "when", "fate") | ({"when": when} if when else {})
        if needs := (*way.tests, *rule.needs):
            fields["needs"] = (*fields.get("needs", ()), *needs)
        do += rule.do
    if len(do) == 1 and isinstance(do[0], Branch) and do[0].choice and not do[0].otherwise:
        do = list(do[0].do)  # Using a card is always a choice.
    while do and (cost := _cost(in_full(do[0]))) and cost[0] not in fields:
        fields[cost[0]] = cost[1]
        del do[0]
    fields["do"] = tuple(do)
    TurnEffect.model_validate({"name": "?", **fields})
    return fields


def _cost(line: Effect) -> tuple[str, Any] | None:
    phrase = LANGUAGE.effect(line) if isinstance(line, str) else None
    if phrase and not phrase.per and phrase.template.text in _COSTS and phrase.args[1:] in ((), ("rifle",)):
        return _COSTS[phrase.template.text], phrase.args[0]
    return None


def _word(fields: Fields, where: Where) -> str:
    words, part = LANGUAGE.wording, where.part
    if "." in part:
        return "; or ".join(map(_word_table, fields["burden"]))
    if part in ("needs", "arrives"):
        return " ".join(sentence(words.condition(line)) for line in fields[part])
    if where.kind == "effect":
        said = [wording.turn_effect(TurnEffect(name="?", **fields))]
        said += [wording.timing(fields["when"])] if "when" in fields else []
        return " ".join([*said, f"Then {fields['fate']} it."] if "fate" in fields else said)
    return wording.own_words(Adversity(name="?", **fields), part) or "Nothing."


def _word_table(table: Mapping[str, Any]) -> str:
    words = LANGUAGE.wording
    pieces = [words.trigger(table["when"])] if "when" in table else []
    pieces += [f"if {words.condition(line)}" for line in table.get("if", ())]
    return sentence(", ".join([*pieces, words.effects(table["do"])] if "do" in table else pieces))


def _effect(text: str) -> Rule:
    return Rule(do=(LANGUAGE.read_effect(text),))


for _when, _words in TIMINGS.items():
    LANGUAGE.add_saying((f"usable {_words}",), fields={"when": _when})
LANGUAGE.add_saying(("usable once",), fields={"fate": "discard"})
LANGUAGE.add_saying(("usable yearly",), fields={"fate": "flip"})

_part = partial(PartReader, word=_word, names=_names)
_printed = partial(
    _part, none="none|nothing|no (burden|remedy|reward|penalty|effect)", on_the_table=free_text.on_the_table
)
_burden = _printed(
    "rules",
    _burdens,
    idle="(burden|ongoing) [:]",
    on_the_table=free_text.is_burden,
    examples={"saying": "{}", "trigger": "{}, lose 1 Fish", "effect": "in each Restore, {}"},
    suits=lambda entry: not isinstance(entry, Saying) or entry.fields.keys() & {"blocks", "weakens"} != set(),
)
_outcome = _printed("rules", _effects, idle="(reward|penalty) [:]", examples={"effect": "{}"}, phrase=_effect)
_checks = _part("cases", _conditions, examples={"fact": "{}"})
LANGUAGE.parts |= {
    **{("adversity", key): _burden for key in ("burden", "blocks")},
    **{("adversity", key): _outcome for key in ("reward", "penalty", "or_remedy", "or_penalty", "burden.do")},
    **{("adversity", key): _checks for key in ("needs", "arrives", "burden.if")},
    ("adversity", "burden.when"): _part("cases", _moment),
    ("adversity", "remedy"): _printed(
        "demands",
        _remedies,
        idle="remedy [:]|[to] overcome [it|this [card|adversity]]",
        examples={"effect": "{}", "fact": "{}"},
        suits=lambda entry: not isinstance(entry, Template) or entry.harm,
        phrase=_effect,
    ),
    ("effect", "needs"): _checks._replace(
        suits=lambda entry: not isinstance(entry, Fact) or OF_THIS_CARD not in entry.traits
    ),
    ("effect", "do"): _printed(
        "demands", _lower_half, examples={"effect": "spend 1 Rifle to {}"}, phrase=_effect
    ),
}
