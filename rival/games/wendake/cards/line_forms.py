"""The sections of each card that are made of lines, and where a free-text line goes in them."""

from functools import partial
from typing import Any

from rival.engine.asking import Asker
from rival.engine.cards.card_form import Fields, Section, ask_moment
from rival.engine.cards.entries import Ask, Say
from rival.engine.errors import Refused
from rival.engine.words import sentence
from rival.games.wendake.cards import wording
from rival.games.wendake.cards.models import BLOCKS, Burden
from rival.games.wendake.cards.vocabulary import LANGUAGE, MOMENTS, REMINDER


def _word(key: str, line: Any) -> str:
    match key:
        case "burden":
            return wording.burden_line(line)
        case "blocks":
            return sentence(BLOCKS[line])
        case "weakens":
            return f"Ships and Patrols count the number under your disk {line} lower."
        case "needs" | "arrives":
            return sentence(LANGUAGE.wording.condition(line))
        case "or_remedy" | "or_penalty":
            return sentence(f"or else {LANGUAGE.wording.effect(line)}")
    return sentence(LANGUAGE.wording.effect(line))


def _keep_burden(asker: Asker, text: str) -> Fields:
    moment = ask_moment(asker, LANGUAGE, {"turn starts": MOMENTS["turn starts"]} | MOMENTS, text)
    when = Ask(ask=text, at=moment) if moment == REMINDER else moment
    return {"burden": (Burden(when=when, do=Say(say=text)),)}


def _keep_effect(key: str, asker: Asker, text: str) -> Fields:
    return {key: (Say(say=text),)}


def _keep_nothing(asker: Asker, text: str) -> Fields:
    raise Refused("The app checks this by itself, so it must be a sentence that it can read.")


def _effects(key: str, keys: tuple[str, ...], *headings: str) -> Section:
    keep = partial(_keep_effect, key)
    return Section(f"learn.adversity.{key}", key.title(), key, keys, _word, keep, headings=headings)


ADVERSITY = (
    _effects("burden", ("burden", "blocks", "weakens"), "Ongoing", "Effect")._replace(keep=_keep_burden),
    _effects("remedy", ("needs", "remedy", "or_remedy"), "Overcome", "To overcome"),
    _effects("reward", ("reward",)),
    _effects("penalty", ("penalty", "or_penalty")),
)
ARRIVES = Section(
    "learn.adversity.arrives",
    "Comes only if",
    "arrives",
    ("arrives",),
    _word,
    _keep_nothing,
    "Always",
    "The app deals it only while every line holds.",
)
EFFECT = _effects("do", ("needs", "do"))._replace(
    id="learn.effect.do", title="Effect", note="Give all of its lower half, with its cost."
)
