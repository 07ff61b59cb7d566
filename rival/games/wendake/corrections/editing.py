"""Keeping an open game in step with an edit to one of its cards."""

from collections.abc import Iterable

from rival.engine.cards.entries import Entry
from rival.engine.words import fold
from rival.games.wendake.cards.models import Adversity, Challenge, TurnCard, TurnEffect
from rival.games.wendake.rules import decks
from rival.games.wendake.rules.adversity import Strike
from rival.games.wendake.rules.setup import adopt
from rival.games.wendake.rules.turn_cards import UseCard
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import is_real


def edited(play: Game, old: Entry | None, new: Entry | None) -> None:
    state = play.state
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
        if isinstance(step, Strike | UseCard):
            step.card = names.get(step.card, step.card)
