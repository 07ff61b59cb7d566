"""Which parts of a Wonderland card are sentences, and what their rules put on the card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from rival.engine.cards.entries import Ask, Branch, Effect, leaves
from rival.engine.cards.reader.rules import flattened
from rival.engine.cards.reader.tokens import BOTH, OTHER, OWN, THIS
from rival.engine.cards.reading import Fields, PartReader, Rule, Way, Where
from rival.engine.errors import Refused
from rival.engine.words import fold, sentence
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.effects.battle_triggers import REVEALED
from rival.games.wonderland.cards.models import Ability, read_turning
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import FACTIONS

_HELD = ("ally", "wonderlandian")
"""The cards that either side could hold. Their "you" is the holder."""
_RIVALS = "|".join((*FACTIONS, "Hatter", "Cheshire", "Cat", "Queen", "Queen of Hearts"))
_OPPONENT = "[each|every|an|any|all|one|that] (opponent|other player)"
_EVERYONE = "(each|every|either|any|both|all) (player|side)|everyone|(you and Rival|Rival and you) each"
_SHE = "he|him|his|she|her|hers|himself|herself"


def _names(text: str, where: Where) -> Mapping[str, str]:
    """Who "you", "they" and the names on a card are."""
    said, name = fold(text), " ".join(re.findall(r"[^\W\d_]+(?:['’]s)?", where.name)[:6])
    short = "|".join(word for word in name.split() if len(word) > 3 and not LANGUAGE.knows(word))
    own_name = "|".join(filter(None, (name if short else "", short)))
    they = "they|them|their|theirs"
    names = {"?": "double Madness [chip]", BOTH: _EVERYONE, OTHER: f"{_OPPONENT}|player"}
    held = where.kind in _HELD and "rival" not in said and "." not in where.part
    if held:
        here = "[in (this|that|his|her|its) (battle|region)|here]"
        names[OWN] = "you|your|yours|yourself"
        names[OTHER] = f"([choose] {_OPPONENT}|your opponent) {here}|choose an opponent {here} to|{they}"
        names[THIS] = "|".join(filter(None, (own_name, "it|its", _SHE if where.piece != "chips" else "")))
        names["battle"] = f"(in|into) (his|her|its|this figure's|{own_name or 'its'}) (region|battle)"
        names[""] = "(while|if) (this [chip]|it) is Active|while (this figure|he|she) is here"
    else:
        names[OWN] = "|".join(filter(None, (_RIVALS, _SHE, own_name if where.kind == "rival" else "")))
        names[OTHER] += "|(its|his|her|their|Rival's) opponent"
        names["?"] += "|your opponent"
        names["weakest region"] = "region (where|in which) (it|he|she|they|Rival) has fewest units"
        names["in weakest region"] = f"(in|into|to) {names['weakest region']}"
        two_sides = re.search(r"\b(opponent|player)", said)
        names["?" if two_sides else OWN] += f"|{they}"
    if re.search(r"\b(each|every|either|any|both|all) (player|side)|everyone", said):
        names[f"{BOTH} "] = they
    return names


def _cases(rules: Sequence[Rule], where: Where) -> Fields:
    lines: list[str | Ask] = []
    for rule in rules:
        for way in () if rule.unread else rule.ways:
            if way.when and (where.part == "halt" or way.tests):
                raise Refused("This line cannot wait for a moment and a condition.")
            _check_moment(way, where)
            lines.append(way.when or " and ".join(way.tests))
        lines += [Ask(ask=rule.unread)] if rule.unread else []
    return {where.part: tuple(lines)}


def _check_moment(way: Way, where: Where) -> None:
    trigger = LANGUAGE.trigger(way.when).template if way.when else None
    facts = (LANGUAGE.facts[name] for test in way.tests for name in LANGUAGE.facts_read(test))
    if any(on.DECIDED in fact.traits for fact in facts) and not (trigger and on.DECIDED in trigger.traits):
        raise Refused("That is known only at the end of a battle.")
    if trigger and where.kind == "tactic" and on.OUTSIDE in trigger.traits:
        raise Refused("A Tactics card's lines count only in battles.")
    if trigger and trigger.text == REVEALED:
        if where.part not in ("battle", "ongoing", "on_reveal"):
            raise Refused("Only a Tactics card's ability acts when it is revealed.")
    elif trigger and "this" in trigger.text.split() and where.kind not in _HELD:
        raise Refused("Only an ally or a Wonderlandian has a piece of its own.")


def _moment(rule: Rule, way: Way, where: Where) -> Way:
    """With the trigger that a card leaves unsaid, and in the terms in which the app sees that moment."""
    when, tests = way
    effects = [LANGUAGE.effect(each).template for each in leaves(rule.do) if isinstance(each, str)]
    on_strength = bool(effects) and all(each.group == on.STRENGTH for each in effects)
    if not when and where.piece == "figure":
        when = on.BATTLE_STARTS if on_strength else ""
    elif not when:
        when = on.DRAWS_THIS if where.kind in _HELD else REVEALED if where.kind == "tactic" else ""
    if not when or (when == REVEALED and where.part == "ongoing" and not way.when):
        raise Refused('Say when this happens, as in "When the Rival halts, …".')
    if when == on.DRAWS_THIS and where.piece == "figure":
        when = on.PLACES_THIS
    elif where.kind == "ally" and when == f"draws {fold(where.name)}":
        when = on.DRAWS_THIS
    elif when == "draws chip" and on_strength:
        when = on.DRAWS_PLAYABLE  # Madness has no strength to add to.
    elif when == "draws madness":
        tests = tuple(test.replace("busted", "can bust") for test in tests)  # It has yet to strike.
    about_a_piece = LANGUAGE.trigger(when).template.fits and not LANGUAGE.trigger(when).template.other
    if any("this" in each.text.split() for each in effects) and not about_a_piece and where.kind not in _HELD:
        raise Refused("It is not certain which chip is meant.")
    return Way(when, tests)


def _on_opponents(effects: Sequence[Effect]) -> tuple[Effect, ...]:
    """In a battle, a piece touches only an opponent who is in it and has not bust."""

    def guarded(effect: Effect) -> Effect:
        if isinstance(effect, Branch):
            ways = {"do": _on_opponents(effect.do), "otherwise": _on_opponents(effect.otherwise)}
            return effect if effect.choice else effect.model_copy(update=ways)
        entry = LANGUAGE.effect(effect).template if isinstance(effect, str) else None
        return (
            Branch(only_if=("you opposing",), do=(effect,))
            if entry and entry.other and not entry.unless
            else effect
        )

    return tuple(map(guarded, effects))


def _abilities_of(rule: Rule, where: Where) -> Iterator[Ability]:
    if rule.unread:
        at = on.DRAWS_THIS if where.piece == "chips" or where.kind == "ally" else on.REMINDER
        when = at if at != on.REMINDER else Ask(ask=rule.unread, at=at)
        yield Ability(when=when, do=rule.do)
        return
    if not rule.do:
        raise Refused("Say what happens.")
    for way in (_moment(rule, way, where) for way in rule.ways):
        _check_moment(way, where)
        trigger = LANGUAGE.trigger(way.when).template
        in_battle = on.OUTSIDE not in trigger.traits and way.when not in (on.GAINS_THIS, on.PLACES_THIS)
        do = _on_opponents(rule.do) if where.kind in _HELD and in_battle else rule.do
        once = rule.once or ("battle" if on.ONCE_A_BATTLE in trigger.traits else None)
        yield Ability.model_validate({"when": way.when, "if": way.tests, "do": do, "once": once})


def _abilities(rules: Sequence[Rule], where: Where) -> Fields:
    return {where.part: tuple(line for rule in rules for line in _abilities_of(rule, where))}


def _battle_ability(rules: Sequence[Rule], where: Where) -> Fields:
    """A Tactics card's one box holds both its bonus and its ongoing lines."""
    bonus: list[Effect] = []
    ongoing: list[Ability] = []
    for rule in rules:
        at_once = where.part == "on_reveal" or re.match(r"(?i)\W*(when revealed|immediately)", rule.unread)
        if rule.unread and at_once:
            bonus += rule.do
            continue
        for line in _abilities_of(rule, where):
            if line.when == REVEALED and not line.once:
                bonus += flattened(Rule((Way("", tuple(map(str, line.only_if))),), line.do))
            else:
                ongoing.append(line)
    return {key: tuple(lines) for key, lines in (("on_reveal", bonus), ("ongoing", ongoing)) if lines}


def _effects(rules: Sequence[Rule], where: Where) -> Fields:
    effects = tuple(effect for rule in rules for effect in flattened(rule))
    key, _, inner = where.part.partition(".")
    if not effects or (inner and any(rule.unread for rule in rules[1:])):
        raise Refused("Say what happens.")
    return {key: ({inner: effects},) if inner else effects}


def _piece_of_table(rules: Sequence[Rule], where: Where) -> Fields:
    """The `when` or the `if` of an ability that a pack gives as a table."""
    key, _, inner = where.part.partition(".")
    if any(rule.unread for rule in rules):
        free = Ask(ask=" ".join(rule.unread for rule in rules if rule.unread))
        return {key: ({inner: free if inner == "when" else (free,)},)}
    ways = [way for rule in rules for way in rule.ways]
    if any(bool(way.when) != (inner == "when") for way in ways) or (inner == "if" and ways[1:]):
        raise Refused("Give one condition." if inner == "if" else "Give a moment.")
    tables = ({"when": way.when, "if": way.tests} for way in ways)
    return {key: tuple({name: value for name, value in table.items() if value} for table in tables)}


def _word(fields: Fields, where: Where) -> str:
    if "." in where.part:
        return "; or ".join(_word_table(table) for tables in fields.values() for table in tables)
    who, held = LANGUAGE.subject, where.kind in _HELD
    lines = [
        line for key, part in fields.items() for line in wording.word_part(key, part, held=held, who=who)
    ]
    return " ".join(lines) or (wording.NEVER_HALTS if where.part == "halt" else wording.NEVER_RESTRATEGIZES)


def _word_table(table: Mapping[str, Any]) -> str:
    words, who = LANGUAGE.wording, LANGUAGE.subject
    pieces = [words.trigger(table["when"], who)] if "when" in table else []
    pieces += [f"if {words.condition(line, who)}" for line in table.get("if", ())]
    return sentence(", ".join([*pieces, words.effects(table["do"], who)] if "do" in table else pieces))


def _condition(text: str) -> Rule:
    return Rule((Way("", (str(LANGUAGE.read_condition(text)),)),))


def _turning(text: str) -> Rule:
    line = str(read_turning(text))
    return Rule((Way(line) if LANGUAGE.is_trigger(line) else Way("", (line,)),))


def _effect(text: str) -> Rule:
    return Rule(do=(LANGUAGE.read_effect(text),))


_part = partial(PartReader, word=_word, names=_names)
_ABILITY = {
    "saying": "{}",
    "trigger": "{}, the Rival gains 1 VP",
    "effect": "when the Rival halts, {}",
    "fact": "at the end of a battle, if {}, the Rival gains 1 VP",
}
_HEADING = "([battle] ability|ongoing|passive|forged power|effect|bonus) [:]"
_lines = _part("rules", _abilities, idle=_HEADING, examples=_ABILITY)
_box = _part("rules", _battle_ability, idle=_HEADING, examples=_ABILITY | {"effect": "when revealed, {}"})
_at_once = _part("rules", _effects, idle="upgrade [effect] :", examples={"effect": "{}"}, phrase=_effect)
LANGUAGE.parts |= {
    ("tactic", "halt"): _part(
        "cases",
        _cases,
        idle="[Rival|it] halt [conditions]",
        examples={"fact": "halt when {}"},
        phrase=_condition,
        none="never|[Rival|it] (never halts|does not halt)|none",
    ),
    ("tactic", "restrategize"): _part(
        "cases",
        _cases,
        idle="[Rival|it] (restrategize|restrategise|switch tactics|draw a new Tactics card|"
        "replace this card)",
        examples={"trigger": "{}", "fact": "when {}"},
        phrase=_turning,
        none="never|[Rival|it] never restrategizes|none",
    ),
    ("tactic", "battle"): _box._replace(phrase=_effect),
    ("tactic", "on_reveal"): _box._replace(phrase=_effect),
    ("tactic", "ongoing"): _box,
    ("rival", "upgrade"): _at_once,
    ("rival", "leader_rewards.do"): _at_once,
    ("rival", "forged_power"): _lines,
    **{(kind, "abilities"): _lines for kind in ("rival", *_HELD)},
}
for _kind, _key in (
    ("tactic", "ongoing"),
    ("rival", "forged_power"),
    *((k, "abilities") for k in ("rival", *_HELD)),
):
    LANGUAGE.parts[_kind, f"{_key}.do"] = _at_once
    LANGUAGE.parts[_kind, f"{_key}.when"] = LANGUAGE.parts[_kind, f"{_key}.if"] = _part(
        "cases", _piece_of_table
    )
