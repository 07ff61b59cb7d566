"""What the features of a test or an event mean in the Rival's language."""

from collections.abc import Iterator

from rival.engine.cards.sentences import comparing
from rival.engine.cards.sentences.logic import ALWAYS, Case, Happening, Way, any_of, negated, only
from rival.engine.cards.sentences.parser import Features
from rival.engine.cards.terms import MIRRORED, Clause, Fact
from rival.engine.errors import Refused
from rival.games.wonderland.cards.lexicon import plural
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.state import Wonderland

REVEALED = "revealed"
"""Not a phrase: the moment of a Tactics card's bonus."""
_FALLING = (
    "units",
    "your units",
    "supporters",
    "figures",
    "supply",
    "chips in bag",
    "madness in bag",
    "award",
)
"""With these, a bare "2 units" could be a floor, a ceiling or the very number."""
_EXACT = ("round", "local resistance", "chip strength", "previous chip strength")
_LEADS = {"both": "lead", "you": "lead over you", "resistance": "margin"}
_COUNTED = (
    "what",
    "kind",
    "grade",
    "where",
    "here",
    "drawn",
    "row",
    "done",
    "others",
    "same",
    "game",
    "own",
    "board",
    "present",
    "from_bag",
)
_NEUTRAL = ("round", "local resistance", "award")
_YOURS = "Of your side, the app knows only strength, units, VP, Shards and whether you still draw."
_YOUR_RESULT = "Cards can follow your draws, Halts, busts and lost units, but not that."


def fact(name: str, who: str = "") -> Fact[Wonderland]:
    name = f"your {name}" if who == "you" and name not in _NEUTRAL and not name.startswith("you") else name
    if (found := LANGUAGE.facts.get(name)) is None or not found.on_cards:
        raise Refused(_YOURS if who == "you" else f"The app does not count {LANGUAGE.titled(name)}.")
    return found


def kind_of(features: Features) -> str:
    """A kind of chip, where its grade must be part of its name."""
    kind, grade = features["kind"], features.get("grade")
    return f"{grade} {kind}" if grade else str(kind)


def measured(measure: Features, who: str, own: str) -> list[Fact[Wonderland]]:
    """The facts that "its Active Roses" might be. `own` is the kind of the card's own chips."""
    only(measure, *_COUNTED, "fact", "who", "against", "low", "supply")
    who = measure.get("who", who)
    if "fact" in measure:
        return [fact(measure["fact"], who)]
    what, where = measure["what"], measure.get("where")
    if what == "chips":
        return [fact(name, who) for name in _chips(measure, own)]
    said = measure.keys() - {"what", "who", "low", "own", "present", "from_bag"}
    if what == "lead":
        return [fact(_LEADS[measure.get("against", "both")], who)]
    if (
        what == "castles"
        and said <= {"where", "done", "game", "board"}
        and (where == "upright" or "done" in said)
    ):
        return [fact("upright castles", who)]
    if what == "supporters" and where == "supply" and said == {"where"}:
        return [fact("supply", who)]
    if what == "slots" and where == "madness track" and said == {"where"}:
        return [fact("madness on track", who)]
    allowed = {
        "draws": {"here", "drawn"},
        "quests": {"done", "game"},
        "feats": {"done", "game"},
        "vp": {"done", "game"},
    }
    battle = ("strength", "units", "supporters", "figures", "award")
    if what in ("castles", "slots") or not said <= allowed.get(what, {"here"} if what in battle else set()):
        raise Refused(
            "The app does not keep that count." + (" It counts upright castles." if what == "castles" else "")
        )
    return [fact(what, who)]


def _chips(measure: Features, own: str) -> list[str]:
    kind, where = kind_of(measure), measure.get("where")
    if where == "madness track" and kind in ("chip", "madness"):
        kind, where = "madness", "track"
    elif where == "play" or (where == "track" and kind != "madness"):
        where = "active"
    if ("game" in measure and where != "forged") or ("from_bag" in measure and "drawn" not in measure):
        raise Refused("The app counts chips battle by battle.")
    if "same" in measure or "others" in measure:
        if where in ("active", None) and (kind == own or ("same" in measure and kind in ("chip", "ally"))):
            return ["matching chips"]
        raise Refused('The app counts "other" chips only when they are Active, and of the kind just drawn.')
    if "row" in measure and where in (None, "active"):
        return ["madness in a row" if kind == "madness" else f"{plural(kind)} in a row"]
    if measure.keys() & {"row", "done", "board"} or ("here" in measure and where in ("forged", "exhausted")):
        raise Refused("The app does not keep that count.")
    if kind == "madness":
        if "drawn" in measure and where is None:
            raise Refused("The app counts the Madness on the track and in the bag, not what a battle drew.")
        return [f"madness {place}" for place in ("on track", "in bag") if where in (None, place[3:])] or [
            f"{where} madness"
        ]
    if kind == "wonderlandian" and where is None and "drawn" not in measure and "here" in measure:
        return ["figures"]
    if where is None and "drawn" in measure:
        return ["draws" if kind == "chip" else f"active {plural(kind)}"]
    names = {
        "bag": f"{plural(kind)} in bag",
        "forged": "forged" if kind == "chip" else f"forged {plural(kind)}",
    }
    if where is None and kind == "chip" and "low" in measure:
        return [names["bag"]]
    places = [where] if where else ["active"] if "here" in measure else ["active", "forged"]
    return [names.get(place, f"{place} {plural(kind)}") for place in places]


def tests(test: Features, who: str, own: str) -> Iterator[Case]:
    """Each sense of a test."""
    for case in _affirmed(test.without("not", "about_you"), "" if "about_you" in test else who, test, own):
        yield negated(case) if "not" in test else case


def _affirmed(test: Features, who: str, whole: Features, own: str) -> Iterator[Case]:
    if "with_figure" in test:
        yield ALWAYS
    elif "clause" in test:
        yield (LANGUAGE.condition(test["clause"]),)
    elif "flag" in test:
        yield (
            (_flag(test, "you" if "about_you" in whole and test["flag"] in ("absent", "present") else who),),
        )
    elif "gap" in test:
        yield from ((way,) for way in _gaps(test, who))
    elif "fact" in test and not fact(test["fact"]).numeric:
        yield ((Clause(fact(test["fact"]), "=", test.get("word", True)),),)
    elif test.get("what") == "castles" and test.keys() <= {"what", "here", "n", "sign", "some"}:
        if (test.get("sign", "ge"), test.get("n")) not in (("ge", 1), ("eq", 0)):
            raise Refused('The app counts "upright castles", and knows if there is one "here".')
        yield ((Clause(fact("castle here", who), "=", test["n"] == 1),),)
        if "here" not in test:
            yield ((Clause(fact("upright castles", who), ">=" if test["n"] else "=", test["n"]),),)
    else:
        yield from ((way,) for way in _counts(test, who, own))


def _flag(test: Features, who: str) -> Clause:
    only(test, "flag", "word", "kind", "own", "latest")
    flag = test["flag"]
    if flag in ("halted", "bust", "drawing", "absent", "present"):
        if who != "you":
            raise Refused("A card can ask that of you, but not of the Rival.")
        return Clause(fact(f"you {'absent' if flag == 'present' else flag}"), "=", flag != "present")
    if flag in ("strong chip", "weak chip"):
        return Clause(fact("strong chip"), "=", flag == "strong chip")
    if flag == "previous chip":
        return Clause(fact(flag, who), "=", fact(flag).parse(test["kind"]))
    if flag in ("region", "in card region"):
        return Clause(fact(flag), "=", test.get("word", True))
    return Clause(fact(flag, who), "=", True)


def _counts(test: Features, who: str, own: str) -> Iterator[Way]:
    measure = test.without(*comparing.FEATURES, "bare", "by_round", "rounds", "listed", "versus")
    if "bare" in test:
        if not isinstance(test["n"], str) and "what" not in test:
            raise Refused("Say what this is a number of.")
        measure = Features(what=test.get("what", "strength"))
    if ("by_round" in test and not isinstance(test.get("n"), str)) or (
        "listed" in test and "by_round" not in test
    ):
        raise Refused("Give a number for each round, as in 8/12/16.")
    if "low" in test and "row" not in test:
        measure = Features(measure, low=True)
    for one in measured(measure, who, own):
        if one.name == "round" and isinstance(test.get("n"), str):
            raise Refused("Name one round.")
        other = test.get("other", Features(who="it" if who == "you" else "you") if "versus" in test else None)
        if other is None:
            usual = "?" if one.name in _FALLING else "=" if one.name in _EXACT else ">="
            yield from comparing.with_number(LANGUAGE, one, test, usual)
            continue
        other = other if other.keys() & {"what", "fact"} else Features(measure.without("who"), **other)
        for two in measured(other, "", own):
            yield (comparing.with_fact(one, test, two),)


def _gaps(test: Features, who: str) -> Iterator[Way]:
    """ "Ahead", "trails you by 3", "has reached Local Resistance"."""
    only(test, "gap", "against", "vague", "loose", "within", "by_round", "rounds", *comparing.FEATURES)
    against = test.get("against")
    if against == (who or "it") or (who == "you" and against in ("both", "resistance")):
        raise Refused("The app measures the Rival's lead, not yours over Local Resistance.")
    rivals = (
        ["you"]
        if who == "you"
        else [against]
        if against
        else ["you", "both"]
        if "vague" in test
        else ["both"]
    )
    flipped = (who == "you") != (test["gap"] < 0)
    for name in rivals:
        lead = fact(_LEADS[name])
        ways: list[tuple[Clause, ...]]
        if "within" in test:
            ways = [(Clause(lead, ">=", -int(test["n"])), Clause(lead, "<=", int(test["n"])))]
        elif test["gap"] == 0:
            signs = [">=", "="] if "loose" in test else [comparing.SIGNS[test.get("sign", "eq")]]
            ways = [(Clause(lead, sign, 0),) for sign in signs]
        elif "n" not in test:
            ways = [(Clause(lead, ">=", 1),)]
        else:
            # "No more than 2 behind" may or may not take in being ahead.
            ways = list(comparing.with_number(LANGUAGE, lead, test.without("low"), ">="))
            if ways[0][0].comparison in ("<", "<="):
                ways = [(Clause(lead, ">=", 1), *ways[0]), ways[0]]
        yield from (tuple(map(_mirrored, way)) if flipped else way for way in ways)


def _mirrored(clause: Clause) -> Clause:
    opposite = "/".join(str(-int(number)) for number in str(clause.value).split("/"))
    return LANGUAGE.condition(f"{clause.fact.name} {MIRRORED[clause.comparison]} {opposite}")[0]


def events(event: Features, who: str, own: str) -> Case:
    """An event, in each of the kinds that it names."""
    if "all_kinds" in event:
        raise Refused('Chips are drawn one at a time. If either will do, say "or".')
    only(
        event,
        "event",
        "trigger",
        "kinds",
        "kind",
        "grade",
        "n",
        "once",
        "any_chip",
        "nth",
        "period",
        "edge",
        "own",
        "about_it",
        "involved",
        "forestalled",
        "anyone",
        "busting",
    )
    if "anyone" in event:
        return any_of(events(event.without("anyone"), side, own) for side in ("", "you"))
    if "involved" in event and event["involved"]["who"] == "you":
        raise Refused("The app cannot wait for a battle that you are in.")
    if event.get("event") == "forges" and "own" in event:
        if not own:
            raise Refused("Only an ally's card can wait for its own chip to be forged.")
        event = Features(event, kinds=(Features(kind=own),))
    if "forestalled" in event and who == "you":
        raise Refused(_YOUR_RESULT)
    if "forestalled" in event:
        event = Features(event, kinds=(Features(kind="madness"),))
    once = event.get("once", "")
    if "trigger" in event:
        return ((Happening(_trigger(event["trigger"], ""), once),),)
    name = event.get("event") or f"{event['period']} {event['edge']}"
    if name == REVEALED:
        return ((Happening(REVEALED),),)
    if name == "draws in a row":
        name = f"draws {event['n']} {kind_of(event)} in a row"
    if name not in ("draws", "forges"):
        return ((Happening(_trigger(name, who), once),),)
    nth = (Clause(fact("draws", who), "=", event["n"]),) if "nth" in event else ()
    if "busting" in event:
        nth = (Clause(fact("can bust", who), "=", True),)
    return tuple(
        (*way, *nth)
        for kind in event.get("kinds", [Features(kind="chip")])
        for way in [chip_event(name, kind, who, own, once)]
    )


def chip_event(verb: str, chip: Features, who: str, own: str, once: str) -> Way:
    """Drawing or forging a kind of chip. The grade of a named ally becomes a condition."""
    kind, grade = chip["kind"], chip.get("grade")
    if kind == "ally" or not grade:
        kind, graded = kind_of(chip), False
    elif who == "you":
        raise Refused("The app does not ask whether your chips are weak or strong.")
    else:
        graded = True
    name = "draws this chip" if (verb, kind) == ("draws", own) and who != "you" else f"{verb} {kind}"
    event = Happening(_trigger(name, who), once)
    return (event, Clause(fact("strong chip"), "=", grade == "strong")) if graded else (event,)


def _trigger(name: str, who: str) -> str:
    if who == "you" and name.split()[0] not in ("battle", "tea", "game", "after"):
        verb, _, rest = name.partition(" ")
        name = f"you {verb.removesuffix('s')} {rest}"
    if not LANGUAGE.is_trigger(name):
        raise Refused(_YOUR_RESULT if who == "you" else "The app does not follow that event.")
    return str(LANGUAGE.trigger(name))
