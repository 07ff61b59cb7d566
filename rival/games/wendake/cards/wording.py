"""Card lines as sentences."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from rival.engine.cards.entries import Ask, Say
from rival.engine.words import capital, count, listing
from rival.games.wendake.cards.models import BLOCKS, Adversity, Burden, TurnEffect
from rival.games.wendake.cards.vocabulary import LANGUAGE, worded
from rival.games.wendake.components import goods


def sentences(lines: Iterable[str]) -> str:
    return " ".join(capital(line if line.endswith((".", "?", "!")) else f"{line}.") for line in lines)


def _gathered(lines: Iterable[str | Say]) -> Iterator[str]:
    """Amounts that share a verb make one sentence: "pay 1 Corn and 1 Bean". Free text stays as typed."""

    def verb(line: str | Say) -> object:
        found = isinstance(line, str) and " per " not in line and re.match(r"(pay|gain|lose) \d", line)
        return found[1] if found else object()

    for _, run in groupby(lines, verb):
        first, *rest = map(worded, run)
        yield listing([first, *(text.partition(" ")[2] for text in rest)])


def effects(lines: Iterable[str | Say]) -> str:
    return sentences(_gathered(lines))


def _needs(lines: Iterable[str | Ask]) -> list[str]:
    return [line.ask if isinstance(line, Ask) else f"needs {LANGUAGE.word_condition(line)}" for line in lines]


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


def effect_text(effect: TurnEffect) -> str:
    if effect.text:
        return effect.text
    paying = [] if cost(effect) == "nothing" else [f"pay {cost(effect)}"]
    copying = ["use another unused Turn card"] if effect.copies_another else []
    return sentences([*_needs(effect.needs), *paying, *copying, *map(worded, effect.do)])


def burden_line(line: Burden) -> str:
    when = capital(worded(line.when))
    return f"{when}{' If so,' if isinstance(line.when, Ask) else ':'} {worded(line.do)}"


def burdens(card: Adversity) -> list[str]:
    lines = [*map(burden_line, card.burden), *(BLOCKS[what] for what in card.blocks)]
    weaker = f"Ships and Patrols count the number under your disk {card.weakens} lower"
    return [*lines, weaker] if card.weakens else lines


def remedy(card: Adversity) -> str:
    costs = list(_gathered(card.remedy))
    if card.needs and isinstance(card.needs[-1], Ask):
        costs[:1] = [f"If so, {costs[0] if costs else 'that is enough'}"]
    return sentences([*_needs(card.needs), *costs])
