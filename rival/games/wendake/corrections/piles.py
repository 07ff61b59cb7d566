"""Where the cards are: what is impossible, and moving one by hand."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rival.engine.errors import Refused
from rival.engine.table import Pile
from rival.games.wendake.cards.models import Adversity, TurnCard, TurnEffect
from rival.games.wendake.components import DECK_SIZES, GHOST_CANOES, TOP_SPACE, TURNS, UNUSABLE_TILES, lake
from rival.games.wendake.rules import decks
from rival.games.wendake.rules.adversity import enter, free_slot
from rival.games.wendake.state import Deck, Game, Side, Wendake

_TURN, _ADVERSITY = "Turn card", "Adversity card"


def faults(state: Wendake) -> Iterator[str]:
    yield from _card_faults(state)
    yield from _ghost_faults(state)
    if not _on_its_track(state):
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


def _on_its_track(side: Side) -> bool:
    return 0 < side.space <= TOP_SPACE if side.ally else side.space == 0


def _ghost_faults(state: Wendake) -> Iterator[str]:
    ghost = state.ghost
    if not _on_its_track(ghost):
        yield "The Ghost's Alliance disk is off its track."
    if ghost.guards and not ghost.ally:
        yield "With its disk at the centre, the Ghost has no Patrols in play."
    if sum(ghost.canoes.values()) > GHOST_CANOES:
        yield f"The Ghost has only {GHOST_CANOES} Canoes."
    for name in ghost.canoes:
        if name in state.unusable:
            yield f"{lake(name)} cannot both be unusable and hold a Ghost Canoe."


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
        return Pile(name, label, _TURN, {id: decks.title(state, id) for id in ids if id}, source)

    def adversities(name: str, label: str, ids: Iterable[str], source: str = "") -> Pile:
        return Pile(name, label, _ADVERSITY, {id: decks.adversity(state, id).name for id in ids}, source)

    def drawn(deck: Deck, source: str) -> str:
        return "" if deck.dealer == "by hand" else source

    def turn_deck(level: int) -> Pile:
        name, ids = f"level {level}", decks.turn_deck(state, level)
        return turn_cards(name, f"the Level {level} deck", ids, drawn(state.turn_deck, name))

    if state.phase == "setup":
        return []
    unrevealed, source = decks.adversity_deck(state), drawn(state.adversity_deck, "adversity")
    return [
        *map(turn_deck, DECK_SIZES),
        *(turn_cards(f"space {n}", f"Turn Order space {n}", [id]) for n, id in enumerate(state.row, 1)),
        turn_cards("held", "your face-up cards", state.face_up),
        turn_cards("flipped", "your flipped cards", state.flipped),
        turn_cards("discards", "the Turn card discards", state.turn_deck.discards),
        adversities("adversity deck", "the Adversity deck", unrevealed, source),
        adversities("in play", "the Adversity slots", (threat.card for threat in state.threats)),
        adversities("adversity discards", "the Adversity discards", state.adversity_deck.discards),
    ]


def move_piece(play: Game, piece: str, source: str, target: str) -> None:
    if source.startswith("adversity") or source == "in play":
        _move_adversity(play.state, piece, target)
    else:
        _move_turn_card(play.state, piece, source, target)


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
    state.flipped = [id for id in state.flipped if id != card]
    deck.discards = [id for id in deck.discards if id != card]
    state.row = ["" if id == card else id for id in state.row]
    if place == "flipped":
        state.flipped.append(card)
    elif place == "discards":
        deck.discards.append(card)
    elif place == "space":
        state.row[int(number) - 1] = card
    elif place == "level":
        state.dealt_as.pop(card, None)
        if not decks.unseen(card) and card not in decks.turn_deck(state, int(number)):
            deck.added.append(card)
