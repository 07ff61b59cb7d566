"""Every line that a language can say, random ones, and what a text is read as."""

import random
import tomllib
from functools import cache
from itertools import groupby, product
from pathlib import Path

from rival.engine.cards.entries import written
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
            values = [n for n in (-3, -1, 0, 1, 3) if fact.low <= n <= fact.high]
            yield from (f"{fact.name} {sign} {value}" for sign in COMPARISONS for value in values)


def every_phrase(language, templates):
    for template in templates:
        choices = [(1, 3) if slot == "n" else language.words[slot] for slot in template.slots]
        if template.on_cards:
            yield from map(template.fill, product(*choices))


def telling_clauses(language, each=1):
    """Some for each fact, which between them use every sign."""
    chance = random.Random(1)
    for _, clauses in groupby(every_clause(language), lambda clause: language.condition(clause)[0].fact):
        clauses = list(clauses)
        yield from chance.sample(clauses, min(each, len(clauses)))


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


def senses(language, kind, part, text, name="", piece=""):
    """Each meaning of a text, as a pack would write it."""
    meanings = language.read(kind, part, text, name, piece).meanings
    return [{key: written(value) for key, value in meaning.fields.items()} for meaning in meanings]


def labelled(game):
    """A game's kept sentences, as (kind, part, sentence, reading)."""
    lists = tomllib.loads((Path(__file__).parents[2] / "games" / game / "sentences.toml").read_text("utf-8"))
    kinds = dict.fromkeys(("halt", "restrategize", "on_reveal", "ongoing"), "tactic") | {"do": "effect"}
    other = "rival" if game == "wonderland" else "adversity"
    return [(kinds.get(part, other), part, *rest) for rows in lists.values() for part, *rest in rows]


def rule(language, lines):
    """Lines in a form that is the same however they are spelled or their clauses are ordered."""

    def phrase(text):
        if isinstance(text, dict):
            return [
                str(
                    sorted(
                        (key, rule(language, value) if isinstance(value, list) else value)
                        for key, value in text.items()
                    )
                )
            ]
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
        return str(each).replace(" <= 0", " = 0") if each.fact.low == 0 else str(each)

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

    return sorted(
        str(table(line) if isinstance(line, dict) and ("when" in line or "once" in line) else phrase(line))
        for line in listed(lines)
    )
