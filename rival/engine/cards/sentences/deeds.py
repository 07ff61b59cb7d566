"""From the deeds of a rule to its effects: who does each, and how often."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from rival.engine.cards.language import Language
from rival.engine.cards.sentences.parser import Features
from rival.engine.cards.terms import MOST, ByRound, Fact, Phrase
from rival.engine.errors import Refused

SCALE = ("per", "every", "equal", "times")
_TAKEN = (*SCALE, "does", "doer", "who", "verb", "gapped", "unsized", "signed", "supply")


class Doing(NamedTuple):
    who: str
    effects: tuple[str, ...]
    """Not yet checked against the language, nor scaled."""
    scale: Features
    rest: Features
    """What else its words said, for the game to account for."""


def deeds(rule: Features, bare: str) -> list[Doing]:
    """A deed with no subject or verb has those of the one before. `bare` is the verb before the first."""
    found, subject, verb, receiver = [], "", bare, ""
    shared = Features((key, rule[key]) for key in SCALE if key in rule)
    for deed in rule["deeds"]:
        if "signed" in deed and deed.get("gapped", deed.get("verb", "gain")) not in ("gain", "give"):
            raise Refused('A "+" is for what is gained.')
        if "signed" in deed and "gapped" in deed and subject != "you":
            verb = "gain"
        if "gapped" not in deed:
            subject, verb = deed["doer"]["who"] if "doer" in deed else subject, deed.get("verb", "")
            receiver = deed.get("who", "")
        elif deed["gapped"] != ("gain" if verb == "give" else verb):
            raise Refused("A verb is missing here: say whether this is gained or lost.")
        scale = Features((key, deed[key]) for key in SCALE if key in deed)
        if scale and shared:
            raise Refused('An amount can be "for each" of only one thing.')
        scale = scale or shared
        if ("unsized" in deed) != ("equal" in scale):
            raise Refused("Say how many.")
        found.append(
            Doing(deed.get("who") or receiver or subject, deed["does"], scale, deed.without(*_TAKEN))
        )
    return found


def scaled(
    language: Language[Any], effect: str, scale: Features, measured: Callable[[Features], Sequence[Fact[Any]]]
) -> Iterator[tuple[str, ...]]:
    """Each sense of an effect with its "for each": one phrase for each thing that is counted."""
    try:
        phrase = language.effect(effect)
    except Refused:
        raise Refused(f'The app has no effect "{language.titled(effect)}".') from None
    if not scale:
        yield (str(phrase),)
        return
    every, times = str(scale.get("every", 1)), scale["times"]["n"] if "times" in scale else 1
    if "n" not in phrase.template.slots:
        raise Refused(f'The app cannot scale "{language.titled(str(phrase))}".')
    if not every.isdigit() or not 1 <= int(every) <= MOST or (int(every) > 1 and scale["per"][1:]):
        raise Refused("The app cannot count in such steps.")
    if times != 1 and (isinstance(times, str) or any(isinstance(arg, ByRound) for arg in phrase.args)):
        raise Refused("The app cannot multiply a number that changes by round.")
    args = tuple(arg * times if isinstance(arg, int) else arg for arg in phrase.args)
    for facts in product(*map(measured, scale["per"])):
        yield tuple(
            str(language.effect(str(Phrase(phrase.template, args, fact, int(every))))) for fact in facts
        )
