"""Cards in words, for the play screen and the collection."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from rival.engine.cards.entries import Ask, Cards, Say
from rival.engine.panels import Card, Chip, Row, Tone
from rival.engine.words import capital, count, listing
from rival.games.wendake.cards.models import (
    BLOCKS,
    TIMINGS,
    Adversity,
    Burden,
    Challenge,
    Lakes,
    TurnCard,
    TurnEffect,
)
from rival.games.wendake.cards.vocabulary import LANGUAGE, worded
from rival.games.wendake.components import SHOWN, YEARS, Nation, goods, lake

TONES: dict[Nation, Tone] = {"france": "blue", "england": "red"}
GHOSTS = {
    "house": "the app plays it, by house rules",
    "told": "you tell the app which space it takes",
    "off": "there is none",
}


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


def _effects(lines: Iterable[str | Say]) -> str:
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
    copying = ["use another unused Turn card"] * effect.copies_another
    return sentences([*_needs(effect.needs), *paying, *copying, *map(worded, effect.do)])


def effect_rows(effect: TurnEffect) -> list[Row]:
    return [
        Row("Effect", effect_text(effect)),
        Row("When", "when the copied card could be used" if effect.copies_another else TIMINGS[effect.when]),
        Row("Cost", "the copied card's" if effect.copies_another else cost(effect)),
        Row("Then", "flip it until the Restore" if effect.fate == "flip" else "discard it"),
    ]


def effect_panel(effect: TurnEffect, cards: Cards) -> Card:
    return Card(title=effect.name, source=effect.source, rows=effect_rows(effect))


def turn_card_panel(card: TurnCard, cards: Cards) -> Card:
    effect = cards.find(TurnEffect, card.effect)
    flags = [Chip(nation.title(), TONES[nation]) for nation in SHOWN[card.flags]]
    return Card(
        title=card.effect,
        source=card.source,
        chips=[Chip(f"Level {card.level}"), *(flags or [Chip("No Alliance action", "muted")])],
        rows=effect_rows(effect) if effect else [Row("Effect", "not in the collection", tone="bad")],
        footer=f"{card.copies} copies" if card.copies > 1 else "",
    )


def burden_line(line: Burden) -> str:
    when = capital(worded(line.when))
    return f"{when}{' If so,' if isinstance(line.when, Ask) else ':'} {worded(line.do)}"


def burdens(card: Adversity) -> list[str]:
    weaker = [f"Ships and Patrols count the number under your disk {card.weakens} lower"] * bool(card.weakens)
    return [*map(burden_line, card.burden), *(BLOCKS[what] for what in card.blocks), *weaker]


def remedy(card: Adversity) -> str:
    costs = list(_gathered(card.remedy))
    if card.needs and isinstance(card.needs[-1], Ask):
        costs[:1] = [f"If so, {costs[0] if costs else 'that is enough'}"]
    return sentences([*_needs(card.needs), *costs])


def adversity_rows(card: Adversity) -> list[Row]:
    rows = [
        Row("Burden", sentences(burdens(card))),
        Row("Remedy", remedy(card) or "There is none."),
        Row("Reward", _effects(card.reward), tone="good"),
        Row("Penalty", _effects(card.penalty), tone="bad"),
    ]
    return [row for row in rows if row.text]


def adversity_panel(card: Adversity, cards: Cards) -> Card:
    story = [Row("", card.story, tone="muted")] if card.story else []
    deadline = "the end of the game" if card.deadline == YEARS else count(card.deadline, "year")
    rows = [*story, *adversity_rows(card)]
    return Card(title=card.name, source=card.source, rows=rows, footer=f"deadline: {deadline}")


def terms(challenge: Challenge) -> str:
    cards = count(len(challenge.reveals), "Adversity", "Adversities")
    return f"{cards}, {count(challenge.slots, 'slot')}, target {challenge.target}"


def schedule(reveals: Iterable[int]) -> str:
    years = sorted(reveals)
    groups = {
        n: [str(y) for y in dict.fromkeys(years) if years.count(y) == n] for n in map(years.count, years)
    }
    parts = [f"{n} in year{'s' * (len(ys) > 1)} {listing(ys)}" for n, ys in groups.items()]
    return "; ".join(parts) or "none"


def challenge_panel(challenge: Challenge, cards: Cards) -> Card:
    untested = "" if challenge.own else ", untested against real play"
    rows = [
        Row("Adversities", schedule(challenge.reveals)),
        Row("Slots", str(challenge.slots)),
        Row("Ghost", GHOSTS[challenge.ghost]),
        Row("Turn cards", f"{challenge.spaces} a year"),
        Row("Target", f"{challenge.target}{untested}"),
    ]
    return Card(title=challenge.name, source=challenge.source, rows=rows)


def lakes_panel(lakes: Lakes, cards: Cards) -> Card:
    rows = [Row("Covered", listing(map(lake, lakes.unusable)) or "none")]
    return Card(title=lakes.title, source=lakes.source, rows=rows, footer="offered at setup")
