"""Keeping an open game in step with an edit to one of its cards."""

from collections import Counter

from rival.engine.cards.entries import Entry
from rival.engine.errors import Refused
from rival.engine.reason import Reason
from rival.engine.words import capital, fold
from rival.games.wonderland.cards.learning import rival_parts
from rival.games.wonderland.cards.models import Rival, Tactic, TacticsCard, Wonderlandian
from rival.games.wonderland.components import WONDERLANDIAN, chip
from rival.games.wonderland.rules.draws import Land
from rival.games.wonderland.rules.tactics import deck_keys, unseen
from rival.games.wonderland.state import CHIP_PILES, Game, Wonderland


def edited(play: Game, old: Entry | None, new: Entry | None) -> None:
    state = play.state
    if old and new and not old.own:
        state.cards = state.cards.plus(old)  # Other cards may name it, and yours may be deleted again.
    if isinstance(old, Rival) and (old.key, old.own) == (state.rival, state.own_rival):
        if not isinstance(new, Rival):
            raise Refused(f"This game is against {old.name}, so that card stays in it.")
        state.rival, state.own_rival = new.key, new.own
    elif isinstance(new, Rival) and new.key == state.rival:
        state.own_rival = new.own
    elif isinstance(old, Tactic) and old.own:
        _follow_tactic(play, old, new)
    elif isinstance(old, Wonderlandian) and old.key in state.wonderlandians:
        if not isinstance(new, Wonderlandian) or (new.piece, new.figures) != (old.piece, old.figures):
            raise Refused(
                f"{capital(state.who)} holds {old.name}. Undo to where it was gained, and enter it again."
            )
        if new.key != old.key and new.key in state.wonderlandians:
            raise Refused(f"{capital(state.who)} already holds {new.name}.")
        _rename(state, old.key, new.key)
    elif isinstance(old or new, TacticsCard):
        _follow_deck(play, old, new)
    if isinstance(new, Rival) and new.key == state.rival and state.phase != "setup":
        play.then(*rival_parts(state, "abilities"))
        if state.forged:
            play.then(*rival_parts(state, "forged_power"))


def _follow_tactic(play: Game, old: Tactic, new: Entry | None) -> None:
    """Your cards follow a tactic to its new name."""
    state = play.state
    for card in state.cards.all(TacticsCard, own=True):
        if new and fold(card.tactic) == old.key and card.tactic != new.title:
            renamed = card.model_copy(update={"tactic": new.title})
            state.cards = state.cards.minus(card).plus(renamed)
            _follow_deck(play, card, renamed)


def _rename(state: Wonderland, old: str, new: str) -> None:
    for keys in (state.wonderlandians, state.waiting_figures, *(region.figures for region in state.regions)):
        keys[:] = [new if key == old else key for key in keys]

    def renamed(id: str) -> str:
        return f"{WONDERLANDIAN}{new}#{id.rpartition('#')[2]}" if chip(id).name == WONDERLANDIAN + old else id

    for name in CHIP_PILES:
        state.pile(name)[:] = map(renamed, state.pile(name))
    state.chance.on_top = {source: renamed(id) for source, id in state.chance.on_top.items()}
    if battle := state.battle:
        battle.played = {renamed(id): adds for id, adds in battle.played.items()}
        battle.playing = {renamed(id): played for id, played in battle.playing.items()}
        battle.drawn, battle.shielded = list(map(renamed, battle.drawn)), list(map(renamed, battle.shielded))
    for place, step in enumerate(state.agenda):
        if isinstance(step, Land):
            step.seen = list(map(renamed, step.seen))
        elif about := getattr(step, "chip", ""):
            state.agenda[place] = step.replace(chip=renamed(about))


def _follow_deck(play: Game, old: Entry | None, new: Entry | None) -> None:
    """A changed card keeps its place. A deleted one becomes unseen, and a new one takes an unseen place."""
    state, deck = play.state, play.state.deck
    if old and new and (old.own or not deck.own):
        deck.cards = {id: new.key if key == old.key else key for id, key in deck.cards.items()}
    if not deck.own:
        return
    spare = Counter(deck_keys(state, own=True))
    for id, key in list(deck.cards.items()):
        spare[key] -= 1
        if spare[key] < 0:
            del deck.cards[id]
    if state.card is None:
        deck.discards, deck.active, deck.waiting = sorted(deck.discards + deck.active), [], False
    for key in spare.elements():
        if not unseen(deck):
            deck.size += 1
            deck.stock = sorted([*deck.stock, f"t{deck.size}"])
        deck.cards[unseen(deck)[0]] = key
    if unseen(deck) and not state.by_hand("deck"):
        state.chance.hand_over("deck", True)
        text = "The deck now has a card that the app has not seen, so you draw from it."
        play.say(text, Reason("cards.who-draws"))
