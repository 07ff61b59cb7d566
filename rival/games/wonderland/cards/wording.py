"""The lines of a card as whole sentences."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rival.engine.cards.entries import Ask, Branch, Effect, Entry, Say, leaves
from rival.engine.cards.terms import Phrase
from rival.engine.cards.wording import IT, Subject
from rival.engine.words import sentence
from rival.games.wonderland.cards.models import Ability, Ally, Wonderlandian
from rival.games.wonderland.cards.vocabulary import (
    DRAWS,
    DRAWS_PLAYABLE,
    DRAWS_THIS,
    GAINS_STRENGTH,
    KINDS,
    LANGUAGE,
    REMINDER,
)
from rival.games.wonderland.state import Wonderland

NEVER = {"halt": "Never halts.", "restrategize": "Never restrategizes."}
WORDING = LANGUAGE.wording


def halt(line: str | Ask, who: Subject = IT) -> str:
    return (
        _free(line, "Halts")
        if isinstance(line, Ask)
        else sentence(f"Halts when {WORDING.condition(line, who)}")
    )


def restrategize(line: str | Ask, who: Subject = IT) -> str:
    if isinstance(line, Ask):
        return _free(line, "Restrategizes")
    when = WORDING.trigger(line, who) if LANGUAGE.is_trigger(line) else f"when {WORDING.condition(line, who)}"
    return sentence(f"Restrategizes {when}")


def _free(line: Ask, verb: str) -> str:
    """The player's own words may or may not say which line of the card they are."""
    named = re.search(rf"\b{verb[:-2]}", line.ask, re.IGNORECASE)
    return _asked(line) if named else f"{verb} if: {_asked(line)}"


def _asked(line: Ask) -> str:
    if line.at is None:
        return sentence(line.ask)
    moment = "A reminder" if line.at == REMINDER else f"Asked {WORDING.trigger(line.at)}"
    return f"{sentence(line.ask)} ({moment}.)"


def bonus(effects: Sequence[Effect], who: Subject = IT) -> str:
    return sentence(f"When revealed, {WORDING.effects(effects, who)}")


def upgrade(effects: Sequence[Effect], who: Subject = IT) -> str:
    return sentence(WORDING.effects(effects, who))


def ability(line: Ability, now: Wonderland | None = None, who: Subject = IT) -> str:
    """With a game, an amount that scales is given as it stands now."""
    return _remembered(line, None, who) if now is None else _ability(line, now, who)


def _ability(line: Ability, now: Wonderland | None, who: Subject) -> str:
    known = " and ".join(part for part in line.only_if if isinstance(part, str))
    asked = [_asked(part) for part in (line.when, *line.only_if) if isinstance(part, Ask)]
    if isinstance(line.when, Ask) and line.do == (Say(say=line.when.ask),) and not line.only_if:
        return asked[0]
    only_if = f"if {WORDING.condition(known, who)}" if known else ""
    if not asked and (worth := _worth(line, now, who)):
        return sentence(f"{only_if}, {worth}" if only_if else worth)
    when = "" if isinstance(line.when, Ask) else WORDING.trigger(line.when, who)
    start = ", ".join(filter(None, (line.once and f"once a {line.once}", when, only_if)))
    # After "when you draw a Rose", "it" would be the Rose.
    yours = isinstance(line.when, str) and LANGUAGE.trigger(line.when).template.other
    does = WORDING.effects(line.do, LANGUAGE.subject if yours else who, now)
    if asked:
        return sentence(f"{start + ': ' if start else ''}{' '.join(asked)} If so, {does}")
    return sentence(f"{start}, {does}")


_remembered = lru_cache(1024)(_ability)
"""Every card in play is worded again at each step."""


def _worth(line: Ability, now: Wonderland | None, who: Subject) -> str:
    """An ability that only makes some chips stronger: "Artifacts are worth 2 more"."""
    does = line.do[0]
    if not isinstance(line.when, str) or not isinstance(does, str) or line.do[1:]:
        return ""
    when, gain = LANGUAGE.trigger(line.when), LANGUAGE.effect(does)
    if gain.template.text != GAINS_STRENGTH:
        return ""
    if now is not None:
        gain = Phrase(gain.template, gain.values(now))
    more = f"worth {gain.args[0]} more{WORDING.scale(gain, who)}"
    if when.template.text == DRAWS_THIS:
        return f"once a {line.once}, this chip is {more}" if line.once else f"this chip is {more}"
    if when.template.text == DRAWS_PLAYABLE:
        kind = "chip"
    elif when.template.text != DRAWS or (kind := str(when.args[0])) not in KINDS or kind == "chip":
        return ""  # "draws chip" takes in Madness, which is worth nothing.
    if line.once and (line.only_if or line.once == "game"):
        return ""
    whose = who.named and f"{who.named} "
    if line.once:
        return f"{whose or 'the '}first {WORDING.noun(kind)} each {line.once} is {more}"
    return f"{whose}{WORDING.noun(kind, many=True)} are {more}"


def lines(card: Entry, key: str, now: Wonderland | None = None) -> list[str]:
    """One part of a card: as it is printed where the player gave that, and otherwise in the app's words."""

    def word(rest: Entry) -> list[str]:
        part = getattr(rest, key) or ()
        if not part:
            return [NEVER[key]] if key in NEVER and not card.printed_for(key) else []
        return word_part(key, part, now, held=isinstance(card, Ally | Wonderlandian))

    return card.shown((key,), word)


def word_part(
    key: str, part: Sequence[object], now: Wonderland | None = None, held: bool = False, who: Subject = IT
) -> list[str]:
    """`held` is for a card that either side could hold, where a bare "you" would mean the holder."""
    if key in ("halt", "restrategize"):
        word = halt if key == "halt" else restrategize
        return [word(line, who) for line in part if isinstance(line, str | Ask)]
    if effects := [line for line in part if isinstance(line, str | Say | Branch)]:
        return [bonus(effects, who) if key == "on_reveal" else upgrade(effects, who)]
    return [
        f"For the Rival: {ability(line, now, who)}" if held and _about_you(line) else ability(line, now, who)
        for line in part
        if isinstance(line, Ability)
    ]


def _about_you(line: Ability) -> bool:
    phrases = (part for part in (line.when, *line.only_if, *leaves(line.do)) if isinstance(part, str))
    return any(re.search(r"\byour?\b", phrase) for phrase in phrases)
