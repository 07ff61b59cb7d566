"""What the features of a test or an event mean in Wendake's language."""

from collections.abc import Iterator

from rival.engine.cards.sentences import comparing
from rival.engine.cards.sentences.logic import Case, Happening, Way, negated, only
from rival.engine.cards.sentences.parser import Features
from rival.engine.cards.terms import Clause, Fact
from rival.engine.errors import Refused
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.components import ADJECTIVES
from rival.games.wendake.state import Wendake

_COUNTS: dict[tuple[str, str | None], str] = {
    ("turn cards", None): "turn cards",
    ("turn cards", "face up"): "unused cards",
    ("turn cards", "used"): "flipped cards",
    ("adversities", None): "adversities",
    ("adversities", "out"): "adversities",
    ("adversities", "overcome"): "overcome",
    ("adversities", "struck"): "struck",
    ("ships", None): "ships",
    ("ships", "out"): "ships",
    ("tiles", "used"): "tiles used",
    ("leather", "traded"): "leather traded",
    ("order space", None): "your space",
    **{(name, None): name for name in ("year", "turn", "disk space", "years in play")},
}
"""By what is counted, and in which state."""
_GHOSTS = {
    "canoes": "ghost canoes",
    "guards": "ghost guards",
    "order space": "ghost space",
    "disk space": "ghost disk space",
}
_YEARLY = ("tiles", "leather", "actions")
_EXACT = ("year", "turn", "your space", "ghost space", "order turn", "amount")
_UNKNOWN = "The app does not keep that count. It can ask you: give this as free text."
TIMINGS = ("third tile", "your turn")
"""Not phrases: when a Turn card can be used."""


def fact(name: str) -> Fact[Wendake]:
    if (found := LANGUAGE.facts.get(name)) is None or not found.on_cards:
        raise Refused(_UNKNOWN)
    return found


def measured(measure: Features, who: str = "") -> list[Fact[Wendake]]:
    only(measure, "fact", "what", "where", "who", "held", "this_year", "lake", "action", "others")
    if "others" in measure and measure.get("where") not in ("overcome", "struck"):
        raise Refused("The app counts all the Adversities in play, this one too.")
    if "fact" in measure:
        return [fact(measure["fact"])]
    what, where = measure["what"], measure.get("where")
    if ("this_year" in measure and what not in _YEARLY) or ("held" in measure and what != "turn cards"):
        raise Refused(_UNKNOWN)
    if measure.get("who", who) == "ghost":
        if what not in _GHOSTS or where not in (None, "out"):
            raise Refused(_UNKNOWN)
        return [fact(_GHOSTS[what] + (f" on {measure['lake']}" if "lake" in measure else ""))]
    if "lake" in measure:
        raise Refused(_UNKNOWN)
    if what == "actions" and where in (None, "taken", "used") and "this_year" in measure:
        return [fact(f"{measure['action']} actions")]
    return [fact(_COUNTS.get((what, where), ""))]


def tests(test: Features, who: str) -> Iterator[Case]:
    """Each sense of a test."""
    for way in _affirmed(test.without("not"), who):
        yield negated((way,)) if "not" in test else (way,)


def _affirmed(test: Features, who: str) -> Iterator[Way]:
    if "clause" in test:
        yield LANGUAGE.condition(test["clause"])
    elif "flag" in test:
        yield (_flag(test, who),)
    elif "fact" in test and not fact(test["fact"]).numeric:
        yield (Clause(fact(test["fact"]), "=", test.get("word", True)),)
    else:
        yield from _counts(test, who)


def _flag(test: Features, who: str) -> Clause:
    flag, word = test["flag"], test.get("word")
    if flag == "first":
        if "other" in test and test["other"]["who"] == (who or "you"):
            raise Refused("This compares a thing with itself.")
        return Clause(fact("you go first"), "=", who != "ghost")
    if who == "ghost":
        raise Refused(_UNKNOWN)
    name = f"{ADJECTIVES[test['nation']].lower()} ship" if flag == "ship" else flag
    if word == "some":
        return Clause(fact(name), "!=", "none")
    return Clause(fact(name), "=", word or test.get("lake") or test["nation"])


def _counts(test: Features, who: str) -> Iterator[Way]:
    if "undated" in test:
        raise Refused('The app counts your actions year by year. Add "this year".')
    if "taken" in test:
        test = Features({"n": 1, **test.without("taken"), "this_year": True})
    if "nation" in test and who == "ghost":
        raise Refused(_UNKNOWN)
    side = (Clause(fact("ally"), "=", test["nation"]),) if "nation" in test else ()
    measure = test.without(*comparing.FEATURES, "nation")
    (counted,) = measured(measure, who)
    if "other" in test:
        other = test["other"]
        other = other if other.keys() & {"what", "fact"} else Features(measure, **other)
        yield (comparing.with_fact(counted, test, *measured(other)),)
        return
    on_space = counted.name.endswith("disk space")
    for way in comparing.with_number(
        LANGUAGE, counted, test, "=" if on_space or counted.name in _EXACT else ">="
    ):
        if side and way[0].comparison == "=":
            disk = f"{ADJECTIVES[test['nation']]} {way[0].value}"
            yield (Clause(fact("disk"), "=", fact("disk").parse(disk)),)
        else:
            yield (*side, *way)


def events(event: Features, who: str) -> list[Case]:
    """Each sense of an event, which may name several actions."""
    only(event, "event", "trigger", "actions")
    name = event.get("event") or event["trigger"]
    if (who == "ghost") != (name == "ghost trades") and "trigger" not in event:
        raise Refused("Of all that the Ghost does, cards can follow only its trades.")
    if name == "yearly":
        return [((Happening("year starts"),),), ((Happening("restore"),),)]
    if name == "action":
        return [tuple((Happening(f"{each['action']} action"),) for each in event["actions"])]
    if name not in TIMINGS and not LANGUAGE.is_trigger(name):
        raise Refused("The app does not follow that event.")
    return [((Happening(name),),)]
