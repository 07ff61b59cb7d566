"""What lies nearest to words that were not read: sentences that do read, moments, and effects.

Nearness is only a count of shared words, the rare ones weighing most. It never becomes a rule by itself.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice, product
from math import log
from typing import Any

from rival.engine.asking import Asker
from rival.engine.cards.language import Language
from rival.engine.cards.terms import MOST, Arg, Phrase, Template
from rival.engine.play import Play
from rival.engine.prompts import Amount, AnyPrompt, Choice, Option, keyed
from rival.engine.words import NUMBERS, capital, unaccented, whole_number

MOST_LIKELY = 4
_NEAR_ENOUGH = 0.4
"""The share of the best score that another effect needs to be offered."""
_IDLE = re.compile(r"\b(an?|the|its?|the[iy]r?|this|that|of|to|[io]n|for|from|and|or|if|is|has|\w)\b")
_SCALED = re.compile(r"\b(for each|for every|per|equal to|as many)\b", re.IGNORECASE)
_SEVERAL = re.compile(r"\b(and|then|also)\b|[.;] \w", re.IGNORECASE)
_OWN_MOMENT = re.compile(r"(when(ever)?|after|before|at|as|if|(each|every) time)\b[^,:]*", re.IGNORECASE)
DONE = Option("done", "Done", "d")


def fillings(language: Language[Any], template: Template, amount: int = 1) -> Iterator[Phrase]:
    """The template with each word that its slots allow."""
    lists: list[Sequence[Arg]] = [
        (amount,) if slot == "n" else language.words[slot] for slot in template.slots
    ]
    return (Phrase(template, args) for args in product(*lists))


@lru_cache(4096)
def _stems(text: str) -> Sequence[str]:
    words = re.findall(r"[a-z]+", re.sub(r"\b(your|opponents?)\b", "you", _IDLE.sub("", unaccented(text))))
    return [re.sub(r"(?<=\w\w\w)(ing|ed|es|e|s)$", "", word) for word in words]


def _scores(text: str, candidates: Sequence[tuple[str, str]]) -> list[float]:
    """A candidate is its own words, which count against it where the text lacks them, and others for it."""
    typed = set(_stems(text))
    words = [(set(_stems(own)), set(_stems(f"{own} {others}"))) for own, others in candidates]
    seen = Counter(word for _, every in words for word in every)

    def weight(some: set[str]) -> float:
        return sum(log(1 + len(words) / seen[word]) for word in sorted(some))

    return [
        (shared := weight(typed & own) + weight(typed & every - own) / 2) ** 2
        / (shared + weight(own - typed) + 1)
        for own, every in words
    ]


def nearest_sentences(examples: Sequence[str], text: str, most: int) -> list[str]:
    """Each is the nearest to the words that those before it lack, so that every clause has one."""
    left, nearest = list(examples), list[str]()
    words = text.split()
    while left and len(nearest) < most:
        scores = _scores(" ".join(words), [(each, "") for each in left])
        if not any(scores) and words != text.split():
            words = text.split()
            continue
        if not any(scores):
            break
        nearest.append(best := left.pop(scores.index(max(scores))))
        words = [word for word in words if not set(_stems(word)) <= set(_stems(best))]
    return nearest


@cache
def _triggers(language: Language[Any]) -> Mapping[str, str]:
    """Each as a phrase, by its wording."""
    phrases = (str(phrase) for trigger in language.triggers for phrase in fillings(language, trigger))
    return {capital(language.wording.trigger(phrase, language.subject)): phrase for phrase in phrases}


def ask_moment(asker: Asker, language: Language[Any], usual: Mapping[str, str], text: str) -> str:
    """When a free-text line matters: a usual moment, one like its own first words, or any trigger."""
    triggers, opening = _triggers(language), _OWN_MOMENT.match(text)
    like = nearest_sentences(list(triggers), opening[0], 2) if opening else []
    options = [Option(triggers[label], label, key) for label, key in zip(like, "ab", strict=False)]
    for key, (value, label) in enumerate(usual.items(), 1):
        if all(option.value != value for option in options):
            options.append(Option(value, label, str(key)))
    options.append(Option("other", "At another moment", "x"))
    # A guess at the words that were not read is offered, but Enter does not take it.
    default = None if opening else options[0].value
    moment = asker.ask(Choice("learn.moment", "When does it matter?", options, default, f"“{text}”"))
    if moment != "other":
        return moment
    others = [Option(phrase, label) for label, phrase in triggers.items()]
    return asker.ask(Choice("learn.moment.other", "At which moment?", others, search=True))


def _amount(text: str, template: Template) -> int:
    """The number that stands shortly before one of the effect's words, or else 1."""
    words = re.findall(r"\d+|[a-z]+", unaccented(text))
    own = set(_stems(template.text.partition("{n}")[2]))
    for place, word in enumerate(words):
        number = NUMBERS.get(word) or whole_number(word)
        if number and (not own or own.intersection(_stems(" ".join(words[place + 1 : place + 3])))):
            return min(number, MOST)
    return 1


@lru_cache(64)
def _ranked(language: Language[Any], text: str) -> list[tuple[Phrase, float]]:
    phrases = [
        phrase
        for template in language.effects
        if template.in_menu
        for amount in dict.fromkeys((_amount(text, template), *map(int, filter(str.isdigit, template.cases))))
        for phrase in fillings(language, template, amount)
    ]
    words = [(str(each), " ".join((language.worded([str(each)]), *each.template.reads))) for each in phrases]
    scored = zip(phrases, _scores(text, words), strict=True)
    return sorted((pair for pair in scored if pair[1]), key=lambda pair: -pair[1])


def likely_effects(
    language: Language[Any], state: Any, text: str, among: Callable[[Template], bool] = lambda template: True
) -> list[Phrase]:
    """The effects that a clause most likely means, of those that can apply now."""
    ranked = _ranked(language, text)
    near = (phrase for phrase, score in ranked if score >= ranked[0][1] * _NEAR_ENOUGH)
    able = (phrase for phrase in near if among(phrase.template) and not language.obstacle(state, str(phrase)))
    return list(islice(able, MOST_LIKELY))


def ask_unread(
    play: Play[Any],
    language: Language[Any],
    name: str,
    text: str,
    among: Callable[[Template], bool] = lambda template: True,
    question: AnyPrompt | None = None,
) -> list[Any]:
    """Show a clause that was not read, with its likeliest effects one key away. Gives the answers chosen.

    With no `question` of the game's own to add them to, nothing is asked where no effect is likely.
    """
    likely = {str(phrase): phrase for phrase in likely_effects(language, play.state, text, among)}
    if not (question or likely):
        return []
    question = question or Choice("card.say", f"{name}: {text}", [DONE], DONE.value, subject=text)
    scaled = {
        value for value, phrase in likely.items() if "n" in phrase.template.slots and _SCALED.search(text)
    }
    chosen: list[Any] = []
    while True:
        options = [
            Option(value, _label(language, phrase, value in scaled)) for value, phrase in likely.items()
        ]
        answer = play.ask(replace(question, options=keyed([*options, *question.options])))
        if answer == DONE.value:
            return chosen
        phrase = likely.pop(answer, None)
        if phrase and answer in scaled:
            amount = play.ask(
                Amount("card.say.amount", "How many in all?", note=text, high=MOST, subject=text)
            )
            answer = phrase.template.fill([amount if isinstance(arg, int) else arg for arg in phrase.args])
        chosen.append(answer)
        if not (likely and _SEVERAL.search(text)):
            return chosen
        question = replace(question, note="Anything more?")


def _label(language: Language[Any], phrase: Phrase, scaled: bool) -> str:
    """Without the name of the card's own side, which the question gives."""
    several = Phrase(phrase.template, tuple(MOST if isinstance(arg, int) else arg for arg in phrase.args))
    words = (
        language.worded([str(several)]).replace(str(MOST), "some")
        if scaled
        else language.worded([str(phrase)])
    )
    return capital(words.removeprefix(f"{language.subject.it} "))
