"""The sections of each card that are made of lines, and where a free-text line goes in them."""

from functools import partial

from rival.engine.asking import Asker
from rival.engine.cards.card_form import Section
from rival.engine.cards.entries import Ask, Say
from rival.engine.cards.examples import ask_moment
from rival.engine.cards.reading import Fields
from rival.games.wendake.cards.models import Burden
from rival.games.wendake.cards.vocabulary import LANGUAGE, MOMENTS, REMINDER


def _keep_burden(asker: Asker, text: str) -> Fields:
    moment = ask_moment(asker, LANGUAGE, {"turn starts": MOMENTS["turn starts"]} | MOMENTS, text)
    when = Ask(ask=text, at=moment) if moment == REMINDER else moment
    return {"burden": (Burden(when=when, do=Say(say=text)),)}


def _keep_effect(key: str, asker: Asker, text: str) -> Fields:
    return {key: (Say(say=text),)}


def _effects(key: str, keys: tuple[str, ...], *headings: str) -> Section:
    keep = partial(_keep_effect, key)
    return Section(f"learn.adversity.{key}", key.title(), key, keys, keep, headings=headings)


ADVERSITY = (
    _effects("burden", ("burden", "blocks", "weakens"), "Ongoing", "Effect")._replace(keep=_keep_burden),
    _effects("remedy", ("needs", "remedy", "other_remedies", "or_remedy"), "Overcome", "To overcome"),
    _effects("reward", ("reward",)),
    _effects("penalty", ("penalty", "or_penalty")),
)
EFFECT = _effects("do", ("needs", "do"))._replace(
    id="learn.effect.do", title="Effect", note="Give all of its lower half, with its cost."
)
