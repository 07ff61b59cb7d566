"""Whole cards: a Tactics card with its battle lines, and all of a player's cards in one sitting."""

from collections.abc import Sequence
from typing import Any

from rival.engine.asking import Asker
from rival.engine.cards.entries import Cards, Entry, Kind
from rival.engine.cards.forms import CardForms, Edit, Stack, placed
from rival.games.wonderland.cards import forms, learning
from rival.games.wonderland.cards.models import (
    AllyChip,
    BattleTrack,
    Rival,
    Tactic,
    TacticsCard,
    Wonderlandian,
)
from rival.games.wonderland.components import ALLIES, DECK_SIZE
from rival.games.wonderland.state import Wonderland


class WonderlandForms(CardForms):
    def whole(self, asker: Asker, kind: Kind, cards: Cards, start: Any) -> list[Edit]:
        if kind.model is TacticsCard:
            return _tactics_card(asker, cards, start)
        return super().whole(asker, kind, cards, start)

    def stacks(self, cards: Cards) -> Sequence[Stack]:
        return [_rivals(cards), _deck(cards), _chips(cards), _track(cards)]

    def wanted(self, state: Wonderland) -> Sequence[Entry]:
        wanted = learning.wanted(state)
        return [card for card in wanted if not (isinstance(card, Wonderlandian) and card.nameless)]


def _tactics_card(asker: Asker, cards: Cards, start: TacticsCard | None = None) -> list[Edit]:
    printed = forms.printed_tactics(asker, cards, start)
    card = printed.card
    known = start.tactic_in(cards) if start and start.tactic == card.tactic else None
    lines = Edit(known or cards.find(Tactic, card.tactic, own=True), printed.tactic)
    return [*placed(asker, cards, start, card), lines]


def _deck(cards: Cards) -> Stack:
    mine = cards.all(TacticsCard, own=True)
    unread = [card for card in mine if (tactic := card.tactic_in(cards)) is None or tactic.unread]
    done = sum(card.copies for card in mine if card not in unread)

    def form(asker: Asker) -> list[Edit]:
        if unread:
            lines = forms.card_text(asker, Tactic(name=unread[0].tactic))
            return [Edit(unread[0].tactic_in(cards), lines)]
        return _tactics_card(asker, cards)

    total = max(DECK_SIZE, sum(card.copies for card in mine))
    about = "Cards with the same name share their battle lines: you type those once."
    if done >= total:
        about = "The app knows your deck. A new game offers to run it and the bag, so that you never shuffle."
    return Stack("Tactics cards", done, total, form, about)


def _rivals(cards: Cards) -> Stack:
    def form(asker: Asker) -> list[Edit]:
        card = forms.rival(asker, cards, None)
        return [Edit(cards.find(Rival, card.key, own=True), card)]

    whole = [card for card in cards.all(Rival, own=True) if not forms.unread_parts(card)]
    about = "The one that you will play against. The others can wait for their games."
    return Stack("Rival card", len(whole), max(1, len(whole)), form, about)


def _chips(cards: Cards) -> Stack:
    missing = [name for name in ALLIES if cards.find(AllyChip, f"strong {name}") is None]

    def form(asker: Asker) -> list[Edit]:
        if missing:
            return [Edit(None, forms.chip_strength(asker, missing[0], "strong"))]
        chip = forms.ally_chip(asker, cards, None)
        return [Edit(cards.find(AllyChip, chip.key), chip)]

    about = "One strong chip of each ally. The ally cards themselves are built in."
    return Stack("Strong chips", len(ALLIES) - len(missing), len(ALLIES), form, about)


def _track(cards: Cards) -> Stack:
    known = next(iter(cards.all(BattleTrack)), None)

    def form(asker: Asker) -> list[Edit]:
        return [Edit(known, forms.battle_track(asker, cards, known))]

    return Stack("Forge spaces", 1 if known else 0, 1, form, "They are on the board's Battle track.")
