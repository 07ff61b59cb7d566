"""Whole cards: a Tactics card with its battle lines, and all of a player's cards in one sitting."""

from collections.abc import Sequence

from rival.engine.asking import Asker
from rival.engine.cards.entries import Cards, Entry, Kind, Setting, SettingValue
from rival.engine.cards.forms import CardForms, Edit, Stack, Wanted, placed
from rival.engine.prompts import Choice
from rival.games.wonderland.cards import forms, learning
from rival.games.wonderland.cards.models import Ally, AllyChip, BattleTrack, Rival, Tactic, TacticsCard
from rival.games.wonderland.components import ALLIES, DECK_SIZE, FACTIONS, SETS
from rival.games.wonderland.state import Wonderland

ALLY_SET = Setting(
    "ally set to enter",
    'Ally set for "Enter my cards"',
    {"ask": "It asks which set you use."} | {letter.lower(): f"Set {letter}." for letter in SETS},
)


class WonderlandForms(CardForms):
    def whole(self, asker: Asker, kind: Kind, cards: Cards, start: Entry | None, editing: bool) -> list[Edit]:
        if kind.model is TacticsCard:
            assert start is None or isinstance(start, TacticsCard)
            return _tactics_card(asker, cards, start, editing)
        return super().whole(asker, kind, cards, start, editing)

    def stacks(self, cards: Cards) -> Sequence[Stack]:
        return [_rivals(cards), _deck(cards), _allies(cards), _chips(cards), _track(cards)]

    def wanted(self, state: Wonderland) -> Sequence[Wanted]:
        return list(learning.wanted(state))


def _tactics_card(
    asker: Asker, cards: Cards, start: TacticsCard | None = None, editing: bool = False
) -> list[Edit]:
    """A new card's battle lines are asked only if no other card has given them."""
    card = forms.tactics_card(asker, cards, start)
    edits = placed(asker, cards, start if editing else None, card)
    same = start is not None and start.tactic == card.tactic
    known = start.tactic_in(cards) if start and same else cards.find(Tactic, card.tactic, own=True)
    if edits and (known is None or known.unread or (editing and same)):
        edits += _lines(asker, cards, card, known)
    return edits


def _lines(asker: Asker, cards: Cards, card: TacticsCard, known: Tactic | None) -> list[Edit]:
    return [
        Edit(known, forms.tactic_lines(asker, known or Tactic(name=card.tactic), forms.icons(card, cards)))
    ]


def _deck(cards: Cards) -> Stack:
    mine = cards.all(TacticsCard, own=True)
    unread = [card for card in mine if (tactic := card.tactic_in(cards)) is None or tactic.unread]
    done = sum(card.copies for card in mine if card not in unread)

    def form(asker: Asker) -> list[Edit]:
        if unread:
            return _lines(asker, cards, unread[0], unread[0].tactic_in(cards))
        return _tactics_card(asker, cards)

    total = max(DECK_SIZE, sum(card.copies for card in mine))
    about = "Cards with the same name share their battle lines: you type those once."
    if done >= total:
        about = "The app knows your deck. A new game offers to run it and the bag, so that you never shuffle."
    return Stack("Tactics cards", done, total, form, about)


def _rivals(cards: Cards) -> Stack:
    def form(asker: Asker) -> list[Edit]:
        name = forms.ask_faction(asker)
        known, house = cards.find(Rival, name, own=True), cards.find(Rival, name, own=False)
        power = house.forged_power if house and FACTIONS[name].printed_power else None
        card = known or Rival(name=name, forged_power=power)
        return [Edit(known, forms.rival_parts(asker, card, forms.RIVAL_PARTS, may_wait=bool(known)))]

    mine = cards.all(Rival, own=True)
    whole = [card for card in mine if all(getattr(card, part) is not None for part in forms.RIVAL_PARTS)]
    about = "The one that you will play against. The others can wait for their games."
    return Stack("Rival card", len(whole), max(1, len(whole)), form, about)


def _allies(cards: Cards) -> Stack:
    letter = cards.setting(ALLY_SET).upper()
    if letter not in SETS:
        return Stack("Ally cards", 0, len(ALLIES), _which_set, "The five cards of the set that you use.")
    blanks = [Ally(name=name, set=letter) for name in ALLIES]
    missing = [card for card in blanks if not (cards.find(Ally, card.key) or learning.is_moot(card))]

    def form(asker: Asker) -> list[Edit]:
        return [Edit(None, learning.ally_text(asker, missing[0]))] if missing else _which_set(asker)

    about = "Type each card as it is printed." if missing else "Choose this again to enter another set."
    return Stack(f"Ally cards, set {letter}", len(ALLIES) - len(missing), len(ALLIES), form, about)


def _which_set(asker: Asker) -> list[Edit]:
    note = "The app already knows set E, which the rulebook prints."
    letter = asker.ask(Choice("learn.set", "Which ally cards do you use?", forms.SET_OPTIONS, note=note))
    return [Edit(None, SettingValue(name=ALLY_SET.name, value=letter.lower()))]


def _chips(cards: Cards) -> Stack:
    missing = [name for name in ALLIES if cards.find(AllyChip, f"strong {name}") is None]

    def form(asker: Asker) -> list[Edit]:
        if missing:
            return [Edit(None, forms.chip_strength(asker, missing[0], "strong"))]
        chip = forms.ally_chip(asker, cards, None)
        return [Edit(cards.find(AllyChip, chip.key), chip)]

    return Stack(
        "Strong chips", len(ALLIES) - len(missing), len(ALLIES), form, "One strong chip of each ally."
    )


def _track(cards: Cards) -> Stack:
    known = next(iter(cards.all(BattleTrack)), None)

    def form(asker: Asker) -> list[Edit]:
        return [Edit(known, forms.battle_track(asker, cards, known))]

    return Stack(
        "Forge spaces", len(cards.all(BattleTrack)), 1, form, "They are on the board's Battle track."
    )
