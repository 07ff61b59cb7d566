"""Card lines as the screen words them. `brief` is for a card on the play screen, where room is short."""

import re

from rival.engine.cards.entries import Ask, Say
from rival.engine.words import listing
from rival.games.wonderland.cards.models import Ability
from rival.games.wonderland.cards.vocabulary import KINDS, LANGUAGE
from rival.games.wonderland.state import Wonderland


def condition(line: str | Ask, brief: bool = False) -> str:
    text = LANGUAGE.word_condition(line)
    if not brief or isinstance(line, Ask):
        return text
    return text.replace(" or more", "+").replace(" and ", ", ").replace("on a Forge", "on Forge")


def checked(line: str | Ask, numbers: str) -> str:
    """A Halt line, with the value that each part of it read."""
    if isinstance(line, Ask):
        return f"{line.ask} ({numbers or 'not asked'})"
    parts = zip(LANGUAGE.condition(line), numbers.split(", "), strict=False)
    return ", ".join(f"{condition(str(clause), brief=True)} ({value})" for clause, value in parts)


def trigger(line: str | Ask, brief: bool = False) -> str:
    """A trigger that is only a verb gets its subject, and its object an article."""
    text = LANGUAGE.word(line)
    if isinstance(line, Ask) or not line.split()[0].endswith("s"):
        return text
    verb, _, thing = text.partition(" ")
    if thing in ("battle", "unit", "Feat", "chip"):
        return f"it {verb} a {thing}"
    return f"it {verb} {a(thing)}" if not brief and thing.lower() in KINDS else f"it {text}"


def effect(line: str | Say, now: Wonderland | None = None, brief: bool = False) -> str:
    """With a game, an amount that scales is given as it stands now."""
    if isinstance(line, Say):
        return line.say
    phrase = LANGUAGE.effect(line)
    text = LANGUAGE.word(line if now is None else phrase.template.fill(phrase.values(now)))
    return re.sub(r"^gain (\d+) strength", r"+\1", text) if brief else text


def ability(line: Ability, now: Wonderland | None = None, brief: bool = False) -> str:
    when = trigger(line.when, brief)
    if line.only_if:
        when += f", if {listing(condition(part, brief) for part in line.only_if)}"
    text = f"{when}{'' if when.endswith('?') else ':'} {listing(effect(do, now, brief) for do in line.do)}"
    return f"{text}, once a {line.once}" if line.once else text


def turning(line: str | Ask, brief: bool = False) -> str:
    return (
        trigger(line, brief) if isinstance(line, Ask) or LANGUAGE.is_trigger(line) else condition(line, brief)
    )


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"
