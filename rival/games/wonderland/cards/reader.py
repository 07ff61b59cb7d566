"""Which parts of a Wonderland card are sentences, and what their rules put on the card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from rival.engine.cards.entries import Ask, Branch, Effect, leaves
from rival.engine.cards.reader.rules import flattened
from rival.engine.cards.reader.tokens import BOTH, OTHER, OWN, THIS
from rival.engine.cards.reading import Fields, PartReader, Rule, Way, Where
from rival.engine.cards.terms import Fact, Saying, Template
from rival.engine.cards.wording import unconjugated
from rival.engine.errors import Refused
from rival.engine.words import fold, sentence
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.effects.battle_triggers import REVEALED
from rival.games.wonderland.cards.models import Ability, read_turning, with_known_moment
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import FACTIONS

_HELD = ("ally", "wonderlandian")
"""The cards that either side could hold. Their "you" is the holder."""
_RIVALS = "|".join((*FACTIONS, "Hatter", "Cheshire", "Cat", "Queen", "Queen of Hearts"))
_OPPONENT = "[each|every|an|any|all|one|that] (opponent|other player)"
_EITHER = (
    "(each|every|either|any|a) (player|side) [in this (battle|region)]|everyone|anyone|[either] you or Rival|"
    "(you and Rival|Rival and you) each"
)
_BOTH = "(both|all) (player|side)|you both|you and Rival [both]"
_LATER = re.compile(r"(?i)\b(end|after|whenever|each time|forge[ds]?|bust|halt|win|lose|exhausted|while)\b")
"""Words that put an unread line on a chip at some other moment than its draw."""
_SHE = "he|him|his|she|her|hers|himself|herself"
_THEY = "they|them|their|theirs"


def _names(text: str, where: Where) -> Mapping[str, str]:
    """Who "you", "they" and the names on a card are."""
    said, name = fold(text), " ".join(re.findall(r"[^\W\d_]+(?:['’]s)?", where.name)[:6])
    telling = [word for word in name.split() if len(word) > 3 and not LANGUAGE.knows(word)]
    own_name = "|".join((name, *telling)) if telling else ""
    if where.kind in _HELD and "rival" not in said and "." not in where.part:
        names = _of_a_piece(said, own_name, where)
    else:
        names = {
            OWN: "|".join((_RIVALS, _SHE, own_name if where.kind == "rival" else "")),
            OTHER: f"{_OPPONENT}|player|(its|his|her|their|Rival's) opponent",
            "?": "your opponent",
            "": "" if where.kind in _HELD else "when played ,",
        }
        names["?" if re.search(r"\b(opponent|player)", said) else OWN] += f"|{_THEY}"
    verbs = "(plays|draws)" if re.search(r", (that chip|it (gains|has|is))", said) else "plays"
    names["draw a non madness chip"] = f"{verbs} (a|any) chip [other than Madness [or Poison]]"
    everyone = re.search(r"\b(each|every|either|any|both|all) (player|side)|everyone", said)
    return names | {BOTH: f"{_EITHER}|{_THEY}" if everyone else _EITHER, f"{BOTH} both": _BOTH}


def _of_a_piece(said: str, name: str, where: Where) -> dict[str, str]:
    here, piece = (
        "[of your choice] [[with units] (in (this|that|his|her|its) (battle|region)|here)]",
        f"(this [chip|figure]|it|he|she|{name})",
    )
    names = {
        OWN: "you|your|yours|yourself",
        OTHER: f"({_OPPONENT}|your opponent) {here}|choose an opponent {here} to|{_THEY}",
        THIS: "|".join((name, "it|its", "" if where.piece == "chips" else _SHE)),
        "battle": f"(in|into) (his|her|its|this figure's|{name or 'its'}) (region|battle)",
        "": f"(while|if) {piece} is [still] (Active|here|in (a|this) battle)|choose an opponent {here} (.|"
        "and|,)",
    }
    for event in ("played", "placed", "gained", "forged", "exhausted", "lost"):
        names[f"when {THIS} be {event}"] = f"(when|once|if) {event}"
    names[f"when {THIS} be played"] += "|on play|when drawn"
    names[f"when {THIS} be gained"] += "|when (recruited|acquired)"
    # Beside another chip, "this chip" is not the one that the line is about.
    return names | {"?": "this chip"} if re.search(r"(play|draw)s? (?!this|it\b|\d)\w", said) else names


def _cases(rules: Sequence[Rule], where: Where) -> Fields:
    lines: list[str | Ask] = []
    for rule in rules:
        for way in () if rule.unread else rule.ways:
            if where.part == "halt" and (way.when or {"halted", "not halted"} & set(way.tests)):
                raise Refused("A Halt line says what must be so, not what happens.")
            _check_moment(way, where)
            line = " if ".join(filter(None, (way.when, " and ".join(way.tests))))
            lines.append(with_known_moment(read_turning(line)))
            if way.tests and isinstance(lines[-1], Ask):
                raise Refused("This cannot depend on a condition.")
        lines += [Ask(ask=rule.unread)] if rule.unread else []
    return {where.part: tuple(lines)}


def _is_about_a_chip(way: Way) -> bool:
    trigger = LANGUAGE.trigger(way.when).template if way.when else None
    return bool(trigger and not trigger.other and (trigger.event or trigger.text) in (on.DRAWS, on.FORGES))


def _check_chip(way: Way, where: Where) -> None:
    yours = way.when and LANGUAGE.trigger(way.when).template.text == on.YOU_DRAW
    if not _is_about_a_chip(way) and (yours or where.kind not in _HELD or where.piece == "figure"):
        raise Refused("It is not certain which chip is meant.")


def _check_moment(way: Way, where: Where) -> None:
    trigger = LANGUAGE.trigger(way.when).template if way.when else None
    facts = [LANGUAGE.facts[name] for test in way.tests for name in LANGUAGE.facts_read(test)]
    if any(on.THIS_CHIP in fact.traits and on.ORDER not in fact.traits for fact in facts):
        _check_chip(way, where)
    if any(on.DECIDED in fact.traits for fact in facts) and not (trigger and on.DECIDED in trigger.traits):
        raise Refused("That is known only at the end of a battle.")
    if trigger and where.kind == "tactic" and on.OUTSIDE in trigger.traits:
        raise Refused("A Tactics card's lines count only in battles.")
    if trigger and trigger.text == REVEALED:
        if where.part not in ("battle", "ongoing", "on_reveal"):
            raise Refused("Only a Tactics card's ability acts when it is revealed.")
    elif trigger:
        _check_piece(trigger, where)


def _check_piece(entry: Template, where: Where) -> None:
    pieces = {"figure": "this chip", "chips": "this figure"}
    wrong = pieces.get(
        "chips" if where.kind == "ally" else where.piece, "" if where.kind in _HELD else "this "
    )
    if wrong and wrong in entry.text and on.THIS_CHIP not in entry.traits:
        raise Refused("This card has no such piece of its own.")


def _entries(effects: Sequence[Effect]) -> list[Template]:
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
    effects = _entries(rule.do)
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
    elif when == "draws chip" and (rule.standing or any(on.THIS_CHIP in each.traits for each in effects)):
        when = on.DRAWS_PLAYABLE  # Madness has no strength to add to.
    elif when == "draws madness":
        tests = tuple(test.replace("busted", "can bust") for test in tests)  # It has yet to strike.
    if when == on.BUSTS and any(each.placed and each.text.endswith(" here") for each in effects):
        raise Refused("The app places nothing in a battle that the Rival has bust in.")
    for effect in effects:
        _check_piece(effect, where)
        if _sets_off(effect, LANGUAGE.trigger(when).template) and not rule.once:
            raise Refused("This line would set itself off.")
    if any(on.THIS_CHIP in each.traits for each in effects):
        _check_chip(Way(when), where)
    return Way(when, tests)


def _on_opponents(effects: Sequence[Effect]) -> tuple[Effect, ...]:
    """In a battle, a piece touches only an opponent who is in it and has not bust."""

    def guarded(effect: Effect) -> Effect:
        if isinstance(effect, Branch) and not effect.choice:
            ways = {"do": _on_opponents(effect.do), "otherwise": _on_opponents(effect.otherwise)}
            return effect.model_copy(update=ways)
        entries = _entries([effect])
        yours = all(entry.other for entry in entries) and any(not entry.unless for entry in entries)
        return Branch(only_if=("you opposing",), do=(effect,)) if yours else effect

    return tuple(map(guarded, effects))


def _at(when: str, effects: Sequence[Effect]) -> tuple[Effect, ...]:
    """Effects as they are meant at one moment: on a Madness chip, or in place of a draw."""

    def meant(effect: Effect) -> Effect:
        if isinstance(effect, Branch):
            return effect.model_copy(
                update={"do": _at(when, effect.do), "otherwise": _at(when, effect.otherwise)}
            )
        if isinstance(effect, str) and when == on.ABOUT_TO_DRAW:
            return re.sub(r"^draw (\S+) chips and keep one", r"choose its next chip from \1", effect)
        if "madness" in when and effect == "return this chip to its bag":
            return "return a madness chip"
        if "madness" in when and any(on.THIS_CHIP in entry.traits for entry in _entries([effect])):
            raise Refused("The app cannot do that to a Madness chip.")
        return effect

    return tuple(map(meant, effects))


def _abilities_of(rule: Rule, where: Where) -> Iterator[Ability]:
    if rule.unread:
        played = where.kind in _HELD and where.piece != "figure" and not _LATER.search(rule.unread)
        yield Ability(when=on.DRAWS_THIS if played else Ask(ask=rule.unread, at=on.REMINDER), do=rule.do)
        return
    if not rule.do:
        raise Refused("Say what happens.")
    for way in (_moment(rule, way, where) for way in rule.ways):
        _check_moment(way, where)
        trigger = LANGUAGE.trigger(way.when).template
        in_battle = on.OUTSIDE not in trigger.traits and way.when not in (on.GAINS_THIS, on.PLACES_THIS)
        do = _on_opponents(rule.do) if where.kind in _HELD and in_battle else rule.do
        do = do if trigger.other else _at(way.when, do)
        once = {"next": "battle" if where.kind in _HELD else "game"}.get(rule.once, rule.once or None)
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
    parts = (("on_reveal", bonus), ("ongoing", ongoing))
    return {key: tuple(lines) for key, lines in parts if lines or not rules}


def _effects(rules: Sequence[Rule], where: Where) -> Fields:
    effects = tuple(effect for rule in rules for effect in flattened(rule))
    key, _, inner = where.part.partition(".")
    if not inner and any("this " in entry.text for entry in _entries(effects)):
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
    who, held = LANGUAGE.subject, where.kind in _HELD
    lines = [
        line for key, part in fields.items() for line in wording.word_part(key, part, held=held, who=who)
    ]
    return " ".join(lines) or wording.NEVER.get(where.part, "Nothing.")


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
    if not LANGUAGE.effect(text).template.on_cards:
        raise Refused("No card can have that effect.")
    return Rule(do=(LANGUAGE.read_effect(text),))


def _suits(kinds: Sequence[str], entry: Fact[Any] | Template | Saying) -> bool:
    """Whether an entry makes sense in a line that is about no one chip, on these kinds of card."""
    if isinstance(entry, Saying):
        return not ("tactic" in kinds and entry.when == on.GAME_ENDS)
    if isinstance(entry, Fact):
        if "halt" in kinds and entry.name == "halted":
            return False
        return on.THIS_CHIP not in entry.traits and not ("halt" in kinds and on.DECIDED in entry.traits)
    own_piece = "this" in entry.text.split() or on.THIS_CHIP in entry.traits
    return not own_piece and entry.text != REVEALED and not ("tactic" in kinds and on.OUTSIDE in entry.traits)


_part = partial(PartReader, word=_word, names=_names, suits=partial(_suits, ()))
_on_a_tactic = partial(_part, suits=partial(_suits, ("tactic", "halt")))
_ABILITY = {
    "saying": "{}",
    "trigger": "{}, the Rival gains 1 VP",
    "effect": "when the Rival halts, {}",
    "fact": "at the end of a battle, if {}, the Rival gains 1 VP",
}
_HEADING = "([battle] ability|ongoing|passive|forged power|effect|bonus) [:]"
_IN_HAND = (
    "When played, gain 1 VP.",
    "When played, each opponent loses 2 Strength.",
    "This chip has +1 Strength for each of your Shards.",
    "When you Forge this chip, gain 2 VP.",
    "At the end of Battle, return this chip to your bag.",
    "When you gain this card, draw 1 Quest.",
    "When you lose this figure, gain 3 VP.",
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
        phrase=_condition,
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
        phrase=_turning,
        none="never|[Rival|it] never restrategizes|none",
    ),
    ("tactic", "battle"): _box._replace(phrase=_effect),
    ("tactic", "on_reveal"): _box._replace(phrase=_effect),
    ("tactic", "ongoing"): _box,
    ("rival", "upgrade"): _at_once,
    ("rival", "leader_rewards.do"): _at_once,
    ("rival", "forged_power"): _lines._replace(typical=("Artifacts have +1 Strength for each Forged chip.",)),
    ("rival", "abilities"): _lines,
    **{(kind, "abilities"): _lines._replace(typical=_IN_HAND) for kind in _HELD},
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
