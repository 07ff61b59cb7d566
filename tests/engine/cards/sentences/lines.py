"""Every line that a language can say, random ones, and what a text is read as."""

import random
import tomllib
from functools import cache
from itertools import groupby, product
from pathlib import Path

from rival.engine.cards.entries import written
from rival.engine.cards.sentences import notation
from rival.engine.cards.terms import COMPARISONS
from rival.engine.errors import Refused


def card_facts(language):
    return [fact for fact in language.facts.values() if fact.on_cards]


def numbers(language):
    return [fact.name for fact in card_facts(language) if fact.numeric]


@cache
def every_clause(language):
    return list(_clauses(language))


def _clauses(language):
    for fact in card_facts(language):
        if fact.negative:
            yield from (fact.name, f"not {fact.name}")
        elif fact.words:
            yield from (f"{fact.name} {sign} {word}" for sign in ("=", "!=") for word in fact.words)
        else:
            values = (-3, -1, 0, 1, 3) if fact.low < 0 else (0, 1, 3)
            yield from (f"{fact.name} {sign} {value}" for sign in COMPARISONS for value in values)


def every_phrase(language, templates):
    for template in templates:
        choices = [(1, 3) if slot == "n" else language.words[slot] for slot in template.slots]
        if template.on_cards:
            yield from map(template.fill, product(*choices))


def telling_clauses(language):
    """One for each fact, which between them use every sign. Trying all would take too long."""
    chance = random.Random(1)
    for _, clauses in groupby(every_clause(language), lambda clause: language.condition(clause)[0].fact):
        yield from chance.sample(list(clauses), 1)


def telling_phrases(language, templates):
    """Each template, with the first and the last words that it takes."""
    for template in templates:
        phrases = list(every_phrase(language, [template]))
        yield from dict.fromkeys(phrases[:1] + phrases[-1:])


def random_clause(language, chance):
    if chance.random() < 0.15:
        one, other = chance.sample(numbers(language), 2)
        return f"{one} {chance.choice(list(COMPARISONS))} {other}"
    return chance.choice(every_clause(language))


def random_clauses(language, chance, most):
    """No fact comes twice, so that none contradicts another."""
    clauses = (random_clause(language, chance) for _ in range(chance.randint(0, most)))
    return list({language.condition(clause)[0].fact: clause for clause in clauses}.values())


def random_effect(language, chance):
    template = chance.choice([each for each in language.effects if each.on_cards])
    effect = chance.choice(list(every_phrase(language, [template])))
    if "n" in template.slots and chance.random() < 0.3:
        effect += f" per {chance.choice(['', '2 '])}{chance.choice(numbers(language))}"
    return effect


def senses(language, kind, part, text, name=""):
    """Each meaning of a text, as a pack would write it."""
    meanings = language.read(kind, part, text, name).meanings
    return [{key: written(value) for key, value in meaning.fields.items()} for meaning in meanings]


def made_up(grammar, pattern, chance, depth=0):
    """Random words that a pattern would take in, whether or not they make sense."""
    if isinstance(pattern, notation.Words):
        word = chance.choice(sorted(pattern.words))
        return (
            [chance.choice(["0", "1", "2", "3", "12", "1/2/3"]) if word == "#" else word]
            if pattern.number is None
            else [str(pattern.number)]
        )
    if isinstance(pattern, notation.Reference):
        parts = [grammar.rules[pattern.name]]
    elif isinstance(pattern, notation.OneOf):
        # The rules that the table gives far outnumber the rest.
        parts = [chance.choice(pattern.parts[:80])]
    elif isinstance(pattern, notation.Repeat):
        parts = [pattern.part] if pattern.least or chance.random() < 0.3 - depth / 100 else []
    elif isinstance(pattern, notation.Conclusion):
        parts = [pattern.part]
    else:
        parts = getattr(pattern, "parts", [])
    return [word for part in parts for word in made_up(grammar, part, chance, depth + 1)]


def labelled(game):
    """A game's kept sentences, as (kind, part, sentence, reading)."""
    lists = tomllib.loads((Path(__file__).parents[3] / "games" / game / "sentences.toml").read_text("utf-8"))
    kinds = dict.fromkeys(("halt", "restrategize", "on_reveal", "ongoing"), "tactic") | {"do": "effect"}
    other = "rival" if game == "wonderland" else "adversity"
    return [(kinds.get(part, other), part, *rest) for rows in lists.values() for part, *rest in rows]


def rule(language, lines):
    """Lines in a form that is the same however they are spelled or their clauses are ordered."""

    def phrase(text):
        if language.is_trigger(text):
            return [str(language.trigger(text))]
        try:
            return [str(language.effect(text))]
        except Refused:
            return sorted(map(clause, language.condition(text)))

    def clause(each):
        step = {">": 1, "<": -1}.get(each.comparison)
        if step and type(each.value) is int:
            each = each._replace(comparison=f"{each.comparison}=", value=each.value + step)
        return str(each)

    def listed(value):
        return value if isinstance(value, list) else [value]

    def table(line):
        only_if = sorted(each for text in listed(line.get("if", [])) for each in phrase(text))
        return (
            phrase(line.get("when", "turn starts")),
            only_if,
            [*map(phrase, listed(line["do"]))],
            line.get("once"),
        )

    return sorted(str(table(line) if isinstance(line, dict) else phrase(line)) for line in listed(lines))
