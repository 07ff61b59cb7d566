"""Card lines as the screen words them."""

from rival.engine.cards import Ask, Say
from rival.engine.words import listing
from rival.wonderland.cards import Ability, is_trigger
from rival.wonderland.state import Game
from rival.wonderland.vocabulary import LANGUAGE


def effect(line: str | Say, now: Game | None = None) -> str:
    """With a game, an amount that scales is given as it stands now."""
    if isinstance(line, Say) or now is None:
        return LANGUAGE.word(line)
    phrase = LANGUAGE.effect(line)
    return LANGUAGE.word(phrase.template.fill(phrase.values(now)))


def ability(line: Ability, now: Game | None = None) -> str:
    when = LANGUAGE.word(line.when)
    if line.only_if:
        when += f", if {listing(map(LANGUAGE.word_condition, line.only_if))}"
    text = f"{when}{'' if when.endswith('?') else ':'} {listing(effect(do, now) for do in line.do)}"
    return f"{text}, once a {line.once}" if line.once else text


def turning(line: str | Ask) -> str:
    return LANGUAGE.word(line) if isinstance(line, Ask) or is_trigger(line) else LANGUAGE.word_condition(line)


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"
