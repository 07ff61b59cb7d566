"""Cards as panels, for the play screen and the collection."""

from collections.abc import Iterable, Sequence

from rival.engine.cards.entries import Ask, Cards, Effect, leaves
from rival.engine.panels import Card, Chip, Row
from rival.engine.words import count, listing, sentence
from rival.games.wendake.cards.models import TIMINGS, Adversity, Challenge, Lakes, TurnCard, TurnEffect
from rival.games.wendake.cards.vocabulary import OWED, has_trait
from rival.games.wendake.cards.wording import cost, effect_text, effects, text
from rival.games.wendake.components import SHOWN, TONES, YEARS, lake

GHOSTS = {
    "house": "the app plays it, by house rules",
    "told": "you tell the app which space it takes",
    "off": "there is none",
    "competing": "the app plays it for cards, tiles, Masks and Lakes, by house rules",
}
OWING = "what you owe and lack raises the target"
_GHOST_IN_BRIEF = {"house": "the Ghost only takes a card", "told": "you play the Ghost", "off": "no Ghost"}
FATES = {"flip": "flip it until the Restore", "discard": "discard it"}


def effect_rows(effect: TurnEffect) -> list[Row]:
    return [
        Row("Effect", effect_text(effect)),
        Row("When", "when the copied card could be used" if effect.copies_another else TIMINGS[effect.when]),
        Row("Cost", "the copied card's" if effect.copies_another else cost(effect)),
        Row("Then", FATES[effect.fate]),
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


def either(card: Adversity, part: str) -> str:
    """Its remedy or its penalty, with the one that may take its place."""
    return " Or: ".join(filter(None, (text(card, part), text(card, f"or_{part}"))))


def bargain(asks: Sequence[Ask], cost: Sequence[Effect], reward: Sequence[Effect]) -> str:
    """What a remedy costs and gives now."""
    terms = " ".join(filter(None, [*(need.ask for need in asks), effects(cost)])) or "It is met."
    return f"{terms} Reward: {effects(reward)}" if reward else terms


def owes(card: Adversity) -> bool:
    lines = leaves((*(line.do for line in card.burden), *card.or_remedy, *card.penalty, *card.or_penalty))
    return any(has_trait(line, OWED) for line in lines)


def adversity_rows(card: Adversity) -> list[Row]:
    rows = [
        Row("Burden", text(card, "burden")),
        Row("Remedy", text(card, "remedy") or ("" if card.or_remedy else "There is none.")),
        Row("Reward", text(card, "reward"), tone="good"),
        Row("Or else" if card.remedies else "Remedy", text(card, "or_remedy")),
        Row("Penalty", either(card, "penalty"), tone="bad"),
        Row("Next", f"{card.partner} comes next, if this is still in play." if card.partner else ""),
    ]
    return [row for row in rows if row.text]


def adversity_panel(card: Adversity, cards: Cards) -> Card:
    story = [Row("", card.story, tone="muted")] if card.story else []
    deadline = "the end of the game" if card.deadline == YEARS else count(card.deadline, "year")
    rows = [*story, *adversity_rows(card)]
    if owes(card):
        rows.append(Row("", sentence(OWING), tone="muted"))
    return Card(title=card.name, source=card.source, rows=rows, footer=f"deadline: {deadline}")


def terms(challenge: Challenge) -> str:
    cards = count(len(challenge.reveals), "Adversity", "Adversities")
    if challenge.ghost == "competing":
        return f"the Ghost competes; {cards}, target from {challenge.target}"
    return f"{_GHOST_IN_BRIEF[challenge.ghost]}; {cards}, target {challenge.target}"


def schedule(reveals: Iterable[int]) -> str:
    years = sorted(reveals)
    groups = {
        n: [str(y) for y in dict.fromkeys(years) if years.count(y) == n] for n in map(years.count, years)
    }
    parts = [f"{n} in {'years' if len(ys) > 1 else 'year'} {listing(ys)}" for n, ys in groups.items()]
    return "; ".join(parts) or "none"


def challenge_panel(challenge: Challenge, cards: Cards) -> Card:
    untested = "" if challenge.own else ", untested against real play"
    rows = [
        Row("Adversities", schedule(challenge.reveals)),
        Row("Slots", str(challenge.slots)),
        Row("Ghost", GHOSTS[challenge.ghost]),
        Row("House deck", f"the {challenge.deck}"),
        Row("Turn cards", f"{challenge.spaces} a year"),
        Row("Target", f"{challenge.target}{untested}"),
    ]
    if challenge.ghost == "competing":
        rows.insert(3, Row("Its Canoes", f"{challenge.ghost_canoes} at the start"))
    return Card(title=challenge.name, source=challenge.source, rows=rows)


def lakes_panel(lakes: Lakes, cards: Cards) -> Card:
    rows = [Row("Covered", listing(map(lake, lakes.unusable)) or "none")]
    return Card(title=lakes.title, source=lakes.source, rows=rows, footer="offered at setup")
