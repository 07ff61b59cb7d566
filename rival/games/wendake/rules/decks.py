"""Which cards there are, and which are still to be drawn.

A card's id is "house 1:KEY" or "yours 2:KEY": whose it is, which copy, and its entry's key. A Turn card that
the player dealt and has not named is "unseen SERIAL:YEAR:SPACE".
"""

from collections.abc import Iterable
from typing import TypeVar

from rival.engine.cards.entries import Cards
from rival.games.wendake.cards.models import MOST_COPIES, Adversity, TurnCard, TurnEffect
from rival.games.wendake.components import FLAG_LABELS
from rival.games.wendake.state import Deck, Game, Wendake

C = TypeVar("C", TurnCard, Adversity)


def ids_of(card: TurnCard | Adversity) -> list[str]:
    return [f"{'yours' if card.own else 'house'} {copy}:{card.key}" for copy in range(1, card.copies + 1)]


def unseen(id: str) -> bool:
    return id.startswith("unseen")


def where_dealt(id: str) -> tuple[int, int, int]:
    """The serial number, year and space of an unseen card."""
    serial, year, space = map(int, id.removeprefix("unseen ").split(":"))
    return serial, year, space


def unseen_title(id: str) -> str:
    _, year, space = where_dealt(id)
    return f"the Turn card dealt to space {space} in year {year}"


def find(cards: Cards, kind: type[C], id: str) -> C | None:
    card = cards.find(kind, id.partition(":")[2], own=id.startswith("yours"))
    return card if card and id in ids_of(card) else None


def turn_card(state: Wendake, id: str) -> TurnCard:
    card = find(state.cards, TurnCard, id)
    assert card, id
    return card


def effect_of(state: Wendake, id: str) -> TurnEffect:
    effect = state.cards.find(TurnEffect, turn_card(state, id).effect)
    assert effect, id
    return effect


def adversity(state: Wendake, id: str) -> Adversity:
    card = find(state.cards, Adversity, id)
    assert card, id
    return card


def title(state: Wendake, id: str) -> str:
    """A Turn card in a few words."""
    if unseen(id):
        return unseen_title(id)
    return f"{effect_of(state, id).name} ({FLAG_LABELS[turn_card(state, id).flags]})"


def turn_cards_out(state: Wendake) -> list[str]:
    return [*filter(None, state.row), *state.held, *state.turn_deck.discards]


def adversities_out(state: Wendake) -> list[str]:
    return [*(threat.card for threat in state.threats), *state.adversity_deck.discards]


def turn_deck(state: Wendake, level: int) -> dict[str, TurnCard]:
    left = _left(state, TurnCard, state.turn_deck, turn_cards_out(state))
    return {id: c for id, c in left.items() if c.level == level and state.cards.find(TurnEffect, c.effect)}


def adversity_deck(state: Wendake) -> dict[str, Adversity]:
    return _left(state, Adversity, state.adversity_deck, adversities_out(state))


def _left(state: Wendake, kind: type[C], deck: Deck, out: Iterable[str]) -> dict[str, C]:
    def belongs(card: C) -> bool:
        if isinstance(card, Adversity) and not card.own and card.deck != state.rules.deck:
            return False
        if deck.dealer == "both":
            return card.own or not state.cards.find(kind, card.key, own=True)
        return card.own == (deck.dealer != "house")

    gone = set(out)
    return {
        id: card
        for card in sorted(state.cards.all(kind), key=lambda card: card.key)
        for id in ids_of(card)
        if id not in gone and (belongs(card) or id in deck.added)
    }


def learn_copy(play: Game, card: Adversity | TurnCard, slot: str) -> str:
    """Keep a card, or count one more of it if the player has it already. Gives that copy's id."""
    if owned := play.state.cards.find(type(card), card.key, own=True):
        card = owned.model_copy(update={"copies": min(MOST_COPIES, owned.copies + 1)})
    play.learn(card, slot)
    return ids_of(card)[-1]
