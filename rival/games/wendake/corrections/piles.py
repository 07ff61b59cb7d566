"""Where the cards are: what is impossible, moving one by hand, and following an edit."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rival.engine.cards.entries import Entry
from rival.engine.errors import Refused
from rival.engine.table import Pile
from rival.engine.words import fold
from rival.games.wendake.cards.models import Adversity, Challenge, TurnCard, TurnEffect
from rival.games.wendake.components import DECK_SIZES, TOP_SPACE, TURNS, UNUSABLE_TILES, lake
from rival.games.wendake.rules import decks
from rival.games.wendake.rules.adversity import Show, Strike, enter, free_slot
from rival.games.wendake.rules.setup import adopt
from rival.games.wendake.rules.turn_cards import UseCard
from rival.games.wendake.state import Deck, Wendake
from rival.games.wendake.table import is_real

_TURN, _ADVERSITY = "Turn card", "Adversity card"


def faults(state: Wendake) -> Iterator[str]:
    yield from _card_faults(state)
    if not (0 < state.space <= TOP_SPACE if state.ally else state.space == 0):
        yield "The Alliance disk is off its track."
    if len(set(state.ships.values())) < len(state.ships):
        yield "A Lake holds only one Ship."
    for name in state.ships.values():
        if name in state.unusable:
            yield f"{lake(name)} cannot both be unusable and hold a Ship."
    if len(state.unusable) > UNUSABLE_TILES:
        yield f"There are only {UNUSABLE_TILES} Unusable Lake tiles."
    if max(state.your_space, state.ghost_space) > len(state.row):
        yield f"There are only {len(state.row)} Turn Order spaces."
    if state.your_space and state.your_space == state.ghost_space:
        yield "You and the Ghost cannot share a Turn Order space."
    if state.phase != "setup" and state.tiles_used >= TURNS:
        yield "A year has only three tiles: one of its turns is Change turn order."
    if state.earlier_tiles < 0:
        yield "On turn 1 you cannot already have changed turn order. Set the turn first."
    slots = [threat.slot for threat in state.threats]
    if len(set(slots)) < len(slots) or not all(1 <= slot <= state.rules.slots for slot in slots):
        yield f"Each Adversity in play needs one of the {state.rules.slots} slots to itself."


def _card_faults(state: Wendake) -> Iterator[str]:
    turn_cards, adversities = decks.turn_cards_out(state), decks.adversities_out(state)
    for out in (turn_cards, adversities):
        for id, times in Counter(out).items():
            if times > 1:
                yield f'The card "{id.partition(":")[2]}" is in two places.'
    for id in turn_cards:
        if not decks.unseen(id):
            card = decks.find(state.cards, TurnCard, id)
            if not card or not state.cards.find(TurnEffect, card.effect):
                yield f'This game has dealt the Turn card "{id.partition(":")[2]}", and needs it.'
    for id in adversities:
        if not decks.find(state.cards, Adversity, id):
            yield f'This game has revealed the Adversity "{id.partition(":")[2]}", and needs it.'
    if any(map(decks.unseen, state.held)):
        yield 'The app has not seen that card. Name it with the effect "take a turn card".'
    if not set(state.revealed_as) <= set(adversities):
        yield "An Adversity that you revealed is neither in play nor discarded."
    if len(set(state.flipped) & set(state.held)) < len(state.flipped):
        yield "Only a Turn card that you hold can be flipped."


def piles(state: Wendake) -> list[Pile]:
    def turn_cards(name: str, label: str, ids: Iterable[str], source: str = "") -> Pile:
        return Pile(name, label, _TURN, {id: decks.face(state, id) for id in ids if id}, source)

    def adversities(name: str, label: str, ids: Iterable[str], source: str = "") -> Pile:
        return Pile(name, label, _ADVERSITY, {id: decks.adversity(state, id).name for id in ids}, source)

    def drawn(deck: Deck, source: str) -> str:
        return "" if deck.dealer == "by hand" else source

    if state.phase == "setup":
        return []
    return [
        *(
            turn_cards(
                f"level {n}",
                f"the Level {n} deck",
                decks.turn_deck(state, n),
                drawn(state.turn_deck, f"level {n}"),
            )
            for n in DECK_SIZES
        ),
        *(turn_cards(f"space {n}", f"Turn Order space {n}", [id]) for n, id in enumerate(state.row, 1)),
        turn_cards("held", "your face-up cards", state.face_up),
        turn_cards("flipped", "your flipped cards", state.flipped),
        turn_cards("discards", "the Turn card discards", state.turn_deck.discards),
        adversities(
            "adversity deck",
            "the Adversity deck",
            decks.adversity_deck(state),
            drawn(state.adversity_deck, "adversity"),
        ),
        adversities("in play", "the Adversity slots", (threat.card for threat in state.threats)),
        adversities("adversity discards", "the Adversity discards", state.adversity_deck.discards),
    ]


def move(state: Wendake, card: str, source: str, target: str) -> None:
    if source.startswith("adversity") or source == "in play":
        _move_adversity(state, card, target)
    else:
        _move_turn_card(state, card, source, target)


def _move_adversity(state: Wendake, card: str, target: str) -> None:
    deck, slot = state.adversity_deck, free_slot(state)
    if target == "in play" and slot is None:
        raise Refused("Every Adversity slot is full. Move a card out first.")
    state.threats = [threat for threat in state.threats if threat.card != card]
    deck.discards = [id for id in deck.discards if id != card]
    if target == "in play" and slot:
        enter(state, card, slot)
    elif target == "adversity discards":
        deck.discards.append(card)
    else:
        state.revealed_as.pop(card, None)
        if card not in decks.adversity_deck(state):
            deck.added.append(card)


def _move_turn_card(state: Wendake, card: str, source: str, target: str) -> None:
    deck = state.turn_deck
    place, _, number = target.partition(" ")
    if place == "space" and (there := state.row[int(number) - 1]):
        if not (decks.unseen(there) and source.startswith("level")):
            raise Refused(f"Space {number} already has a card. Move that one first.")
        state.dealt_as[card] = there
    if place == "level" and not decks.unseen(card) and decks.turn_card(state, card).level != int(number):
        raise Refused(f"That is not a Level {number} card.")
    if target in ("held", "flipped"):
        state.hold(card)
    else:
        state.held.pop(card, None)
    state.flipped = [id for id in state.flipped if id != card] + [card] * (target == "flipped")
    deck.discards = [id for id in deck.discards if id != card] + [card] * (target == "discards")
    state.row = ["" if id == card else id for id in state.row]
    if place == "space":
        state.row[int(number) - 1] = card
    elif place == "level":
        state.dealt_as.pop(card, None)
        if not decks.unseen(card) and card not in decks.turn_deck(state, int(number)):
            deck.added.append(card)


def follow_edit(state: Wendake, old: Entry | None, new: Entry | None) -> None:
    if isinstance(old, TurnEffect) and not old.own:
        state.cards = state.cards.plus(old)  # The decks still name it if the edit has a new name.
    elif isinstance(new, Challenge) and (old or new).key == fold(state.rules.name):
        adopt(state, new)
        state.follow_rules()
    elif isinstance(old, TurnCard | Adversity) and isinstance(new, TurnCard | Adversity):
        _rename(state, old, new)


def _rename(state: Wendake, old: TurnCard | Adversity, new: TurnCard | Adversity) -> None:
    """An edited card takes the place of the old one, wherever that is."""
    names = dict(zip(decks.ids_of(old), decks.ids_of(new), strict=False))

    def renamed(ids: Iterable[str]) -> list[str]:
        return [names.get(id, id) for id in ids]

    deck = state.turn_deck if isinstance(old, TurnCard) else state.adversity_deck
    if isinstance(old, TurnCard):
        for id in decks.turn_cards_out(state):
            if id in names and is_real(state, id):
                state.dealt_as.setdefault(id, id)
        state.row, state.flipped = renamed(state.row), renamed(state.flipped)
        state.held = dict(zip(renamed(state.held), state.held.values(), strict=True))
        state.dealt_as = dict(zip(renamed(state.dealt_as), state.dealt_as.values(), strict=True))
    else:
        for threat in state.threats:
            threat.card = names.get(threat.card, threat.card)
        state.revealed_as = dict(zip(renamed(state.revealed_as), state.revealed_as.values(), strict=True))
    deck.added, deck.discards = renamed(deck.added), renamed(deck.discards)
    if not old.own and deck.dealer == "house":
        deck.added += decks.ids_of(new)
    for step in state.agenda:
        if isinstance(step, Show | Strike | UseCard):
            step.card = names.get(step.card, step.card)
