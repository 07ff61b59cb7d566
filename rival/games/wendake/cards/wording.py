"""The lines of a card as whole sentences."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rival.engine.cards.entries import Ask, Effect, Entry, Say
from rival.engine.words import count, listing, sentence
from rival.games.wendake.cards.models import TIMINGS, Adversity, Burden, TurnEffect
from rival.games.wendake.cards.vocabulary import BLOCKS, LANGUAGE
from rival.games.wendake.components import goods

WORDING = LANGUAGE.wording
KEYS = {
    "burden": ("burden", "blocks", "weakens"),
    "remedy": ("needs", "remedy", "other_remedies"),
    "do": ("needs", "rifles", "resources", "do"),
}
"""The pack keys that are worded together as one part of a card."""


def effects(lines: Iterable[Effect]) -> str:
    return sentence(WORDING.effects(lines))


def _provided(needs: Sequence[str | Ask], then: str) -> str:
    """What is done, after what must be so for it."""
    asked = [sentence(line.ask) for line in needs if isinstance(line, Ask)]
    if seen := " and ".join(line for line in needs if isinstance(line, str)):
        then = f"{'and ' if asked else ''}if {WORDING.condition(seen)}, {then}"
    return " ".join([*asked, sentence(f"if so, {then}" if asked else then)])


def cost(effect: TurnEffect) -> str:
    parts = []
    if effect.varies == "rifles":
        parts.append(f"1 to {goods(effect.most, 'rifle')}")
    elif effect.rifles:
        parts.append(goods(effect.rifles, "rifle"))
    if effect.varies == "resources":
        parts.append(f"1 to {effect.most} different Resources")
    elif effect.resources:
        parts.append(count(effect.resources, "Resource", "different Resources"))
    return listing(parts) or "nothing"


def turn_effect(effect: TurnEffect) -> str:
    """In the app's own words, without its timing or its fate."""
    does = "use another unused Turn card" if effect.copies_another else WORDING.effects(effect.do)
    if cost(effect) != "nothing":
        does = f"spend {cost(effect)}{' to ' if does else ''}{does}"
    return _provided(effect.needs, does) if does or effect.needs else ""


def timing(when: str) -> str:
    return sentence(f"use it {TIMINGS[when]}")


def effect_text(effect: TurnEffect) -> str:
    return effect.text or text(effect, "do")


def burden_line(line: Burden) -> str:
    does = WORDING.effect(line.do)
    if isinstance(line.when, Ask):
        return _provided([line.when, *line.only_if], does)
    only_if = f"if {WORDING.condition(' and '.join(line.only_if))}, " if line.only_if else ""
    return sentence(f"{WORDING.trigger(line.when)}, {only_if}{does}")


def _burden_lines(lines: Iterable[Burden]) -> Iterator[str]:
    """A whole sentence of the card's own is given once, with all the moments at which it is recalled."""
    for do, alike in groupby(lines, lambda line: line.do):
        run = list(alike)
        plain = all(isinstance(line.when, str) and not line.only_if for line in run)
        if isinstance(do, Say) and do.say[:1].isupper() and plain:
            yield f"{sentence(do.say)} (Recalled {listing(WORDING.trigger(line.when) for line in run)}.)"
        else:
            yield from map(burden_line, run)


def _burdens(card: Adversity) -> str:
    said = [*_burden_lines(card.burden), *(sentence(BLOCKS[what]) for what in card.blocks)]
    if card.weakens:
        said.append(f"Ships and Patrols count the number under your disk {card.weakens} lower.")
    return " ".join(said)


def _remedies(card: Adversity) -> str:
    said = " Or: ".join(
        _provided(way.needs, WORDING.effects(way.remedy) or "overcome it") for way in card.remedies
    )
    return said if card.needs or card.remedy or not said else f"Or: {said}"


def own_words(card: Entry, part: str) -> str:
    """One part of a card, in the app's words."""
    if isinstance(card, TurnEffect):
        return turn_effect(card)
    assert isinstance(card, Adversity)
    if part in ("burden", "blocks"):
        return _burdens(card)
    return _remedies(card) if part == "remedy" else effects(getattr(card, part))


def text(card: Entry, part: str) -> str:
    """One part of a card: as it is printed where the player gave that, and otherwise in the app's words."""
    return " ".join(card.shown(KEYS.get(part, (part,)), lambda rest: [own_words(rest, part)])).strip()
