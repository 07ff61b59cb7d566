"""From the features of a comparison to its clauses."""

from collections.abc import Iterator
from typing import Any

from rival.engine.cards.language import Language
from rival.engine.cards.sentences.parser import Features
from rival.engine.cards.terms import Clause, Fact
from rival.engine.errors import Refused

SIGNS = {"ge": ">=", "le": "<=", "eq": "=", "ne": "!=", "gt": ">", "lt": "<"}
FEATURES = ("n", "sign", "negative", "least", "adjacent", "some", "low", "high", "other")


def with_number(
    language: Language[Any], fact: Fact[Any], test: Features, usual: str
) -> Iterator[tuple[Clause, ...]]:
    """Each sense of "3 or more", "only 2" or "1 to 3". A bare one takes `usual`, or "?" to ask."""

    def clause(sign: str, number: object) -> Clause:
        return language.condition(f"{fact.name} {sign} {'-' if 'negative' in test else ''}{number}")[0]

    number = test["n"]
    if "least" in test:
        if "sign" in test or not isinstance(number, int) or test["least"]["n"] not in range(number):
            raise Refused("A range runs from a lower number to a higher one.")
        if "adjacent" in test and test["least"]["n"] != number - 1:
            raise Refused("Give each of these its own line.")
        yield clause(">=", test["least"]["n"]), clause("<=", number)
    elif "sign" in test:
        yield (clause(SIGNS[test["sign"]], number),)
    elif number == 0 and "high" not in test:
        yield (clause("=", 0),)
    elif "some" in test or "high" in test:
        yield (clause(">=", number),)
    elif "low" in test:
        yield (clause("<=", number),)
    else:
        yield from ((clause(sign, number),) for sign in ((">=", "<=", "=") if usual == "?" else (usual,)))


def with_fact(fact: Fact[Any], test: Features, other: Fact[Any]) -> Clause:
    if fact is other:
        raise Refused("This compares a thing with itself.")
    return Clause(fact, SIGNS[test["sign"]], other)
