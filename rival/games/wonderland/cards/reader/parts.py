"""Which parts of a Wonderland card are sentences, and what their rules put on the card."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from rival.engine.cards.entries import Ask, Effect
from rival.engine.cards.reader.rules import flattened
from rival.engine.cards.reading import Fields, PartReader, Rule, Way, Where
from rival.engine.cards.terms import Fact, Saying, Template
from rival.engine.errors import Refused
from rival.engine.words import sentence
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Ability, read_turning, with_known_moment
from rival.games.wonderland.cards.reader.moments import abilities_of, check_battle, check_moment, entries_of
from rival.games.wonderland.cards.reader.names import names_in
from rival.games.wonderland.cards.vocabulary import LANGUAGE


def _cases(rules: Sequence[Rule], where: Where) -> Fields:
    lines: list[str | Ask] = []
    for rule in rules:
        for way in () if rule.unread else rule.ways:
            if where.part == "halt" and way.when:
                raise Refused("A Halt line says what must be so, not what happens.")
            check_moment(way, where)
            line = " if ".join(filter(None, (way.when, " and ".join(way.tests))))
            lines.append(with_known_moment(read_turning(line)))
            if way.tests and isinstance(lines[-1], Ask):
                raise Refused("This cannot depend on a condition.")
        lines += [Ask(ask=rule.unread)] if rule.unread else []
    return {where.part: tuple(lines)}


def _abilities(rules: Sequence[Rule], where: Where) -> Fields:
    return {where.part: tuple(line for rule in rules for line in abilities_of(rule, where))}


def _battle_ability(rules: Sequence[Rule], where: Where) -> Fields:
    """A Tactics card's one box holds both its bonus and its ongoing lines."""
    bonus: list[Effect] = []
    ongoing: list[Ability] = []
    for rule in rules:
        at_once = where.part == "on_reveal" or re.match(r"(?i)\W*(when revealed|immediately)", rule.unread)
        if rule.unread and at_once:
            bonus += rule.do
            continue
        for line in abilities_of(rule, where):
            if line.when == on.REVEALED and not line.once:
                bonus += flattened(Rule((Way("", tuple(map(str, line.only_if))),), line.do))
            else:
                ongoing.append(line)
    parts = (("on_reveal", bonus), ("ongoing", ongoing))
    return {key: tuple(lines) for key, lines in parts if lines or not rules}


def _effects(rules: Sequence[Rule], where: Where) -> Fields:
    effects = tuple(effect for rule in rules for effect in flattened(rule))
    key, _, inner = where.part.partition(".")
    check_battle(effects, in_battle=key not in ("upgrade", "leader_rewards"))
    if not inner and any("this " in entry.text for entry in entries_of(effects)):
        raise Refused("It is not certain which piece is meant.")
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
    who, held = LANGUAGE.subject, where.kind in on.HELD
    lines = [
        line for key, part in fields.items() for line in wording.word_part(key, part, held=held, who=who)
    ]
    return " ".join(lines) or wording.NEVER.get(where.part, "Nothing.")


def _word_table(table: Mapping[str, Any]) -> str:
    words, who = LANGUAGE.wording, LANGUAGE.subject
    pieces = [words.trigger(table["when"], who)] if "when" in table else []
    pieces += [f"if {words.condition(line, who)}" for line in table.get("if", ())]
    return sentence(", ".join([*pieces, words.effects(table["do"], who)] if "do" in table else pieces))


def _case(text: str) -> Rule:
    line = str(read_turning(text))
    return Rule((Way(line) if LANGUAGE.is_trigger(line) else Way("", (line,)),))


def _effect(text: str) -> Rule:
    if not LANGUAGE.effect(text).template.on_cards:
        raise Refused("No card can have that effect.")
    return Rule(do=(LANGUAGE.read_effect(text),))


def _suits(kinds: Sequence[str], entry: Fact[Any] | Template | Saying) -> bool:
    """Whether an entry makes sense in a line that is about no one chip, on these kinds of card."""
    if isinstance(entry, Saying):
        return not ("tactic" in kinds and entry.when == on.GAME_ENDS)
    if isinstance(entry, Fact):
        return on.THIS_CHIP not in entry.traits and not ("halt" in kinds and on.DECIDED in entry.traits)
    own_piece = "this" in entry.text.split() or on.THIS_CHIP in entry.traits
    return (
        not own_piece and entry.text != on.REVEALED and not ("tactic" in kinds and on.OUTSIDE in entry.traits)
    )


_part = partial(PartReader, word=_word, names=names_in, suits=partial(_suits, ()))
_on_a_tactic = partial(_part, suits=partial(_suits, ("tactic", "halt")))
_ABILITY = {
    "saying": "{}",
    "trigger": "{}, the Rival gains 1 VP",
    "effect": "at the start of a battle, {}",
    "fact": "at the end of a battle, if {}, the Rival gains 1 VP",
}
_HEADING = "([battle] ability|ongoing|passive|forged power|effect|bonus) [:]"
_IN_HAND = (
    "When played, gain 1 VP.",
    "When played, each opponent gains 1 Shard.",
    "This chip has +1 Strength for each of your Shards.",
    "Your Ally chips have +1 Strength here.",
    "If you win here, gain 2 VP.",
)
_lines = _part(
    "rules",
    _abilities,
    typical=("When the Rival wins a Battle, it gains 2 VP.",),
    idle=_HEADING,
    examples=_ABILITY,
)
_box = _on_a_tactic(
    "rules",
    _battle_ability,
    typical=("When revealed, the Rival gains 2 Strength.",),
    idle=_HEADING,
    none="none|no (effect|ability)",
    examples=_ABILITY | {"effect": "when revealed, {}"},
)
_at_once = _part(
    "rules",
    _effects,
    typical=("The Rival gains 3 VP.",),
    idle="upgrade [effect] :",
    examples={"effect": "{}"},
    phrase=_effect,
)
LANGUAGE.parts |= {
    ("tactic", "halt"): _on_a_tactic(
        "cases",
        _cases,
        typical=("Halt when the Rival leads you by 3.", "Never."),
        idle="[Rival|it] halt [conditions]",
        examples={"fact": "halt when {}"},
        phrase=_case,
        none="(never|none|[Rival|it] (never halts|does not halt)) "
        "[Rival draws until (it|Rival) busts [or battle ends]]",
    ),
    ("tactic", "restrategize"): _on_a_tactic(
        "cases",
        _cases,
        typical=("The Rival draws a Madness chip.",),
        idle="[Rival|it] (restrategize|restrategise|switch tactics|draw a new Tactics card|"
        "replace this card)",
        examples={"trigger": "{}", "fact": "when {}"},
        phrase=_case,
        none="never|[Rival|it] never restrategizes|none",
    ),
    ("tactic", "battle"): _box._replace(phrase=_effect),
    ("tactic", "on_reveal"): _box._replace(phrase=_effect),
    ("tactic", "ongoing"): _box,
    ("rival", "upgrade"): _at_once,
    ("rival", "leader_rewards.do"): _at_once,
    ("rival", "forged_power"): _lines._replace(typical=("Artifacts have +1 Strength for each Forged chip.",)),
    ("rival", "abilities"): _lines,
    ("ally", "abilities"): _lines._replace(typical=(*_IN_HAND, "When you Forge this chip, gain 2 VP.")),
    ("wonderlandian", "abilities"): _lines._replace(typical=(*_IN_HAND, "When recruited, draw 1 Quest.")),
}
for _kind, _key in (
    ("tactic", "ongoing"),
    ("rival", "forged_power"),
    *((k, "abilities") for k in ("rival", *on.HELD)),
):
    LANGUAGE.parts[_kind, f"{_key}.do"] = _at_once
    LANGUAGE.parts[_kind, f"{_key}.when"] = LANGUAGE.parts[_kind, f"{_key}.if"] = _part(
        "cases", _piece_of_table
    )
