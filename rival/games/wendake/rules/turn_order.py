"""The Turn Order spaces: dealing their cards, and Change turn order."""

from collections.abc import Iterable

from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.engine.words import count, fold
from rival.games.wendake.cards import forms
from rival.games.wendake.cards.abilities import blocked, burden, recall_blocks
from rival.games.wendake.cards.models import TurnCard, TurnEffect
from rival.games.wendake.cards.wording import effect_text
from rival.games.wendake.components import FLAG_LABELS, TONES, level_of
from rival.games.wendake.rules import decks
from rival.games.wendake.rules.alliance import Advance
from rival.games.wendake.rules.cancelling import Cancelled, take_back, unless_cancelled, way_back
from rival.games.wendake.state import Game, Wendake, WendakeStep
from rival.games.wendake.table import is_real, ordering


def seat_ghost(state: Wendake, space: int) -> None:
    """It discards the card under the space that it takes."""
    state.ghost_space = space
    if card := state.under(space):
        state.turn_deck.discards.append(card)
        state.row[space - 1] = ""


def draw(play: Game) -> str:
    level = level_of(play.state.year)
    deck = decks.turn_deck(play.state, level)
    return play.draw(f"level {level}", {id: card.title for id, card in deck.items()}) if deck else ""


def deal(play: Game) -> None:
    state, by_hand = play.state, play.state.turn_deck.dealer == "by hand"
    if by_hand:
        play.say(f"Year {state.year} begins.", Reason("year"))
    with ordering(play, Reason("deal")):
        state.turn_deck.discards += filter(None, state.row)
        state.row = []
        for space in range(1, state.rules.spaces + 1):
            if by_hand:
                state.dealt += 1
            state.row.append(f"unseen {state.dealt}:{state.year}:{space}" if by_hand else draw(play))
    if not by_hand:
        cards = count(sum(map(bool, state.row)), f"Level {level_of(state.year)} Turn card")
        short = "" if all(state.row) else " The deck has no more."
        reason = Reason("house-turn-cards" if short else "deal")
        play.say(f"Year {state.year} begins: the app deals {cards}.{short}", reason)


def free_spaces(state: Wendake) -> list[int]:
    return [n for n in range(1, len(state.row) + 1) if n not in (state.your_space, state.ghost_space)]


def open_spaces(state: Wendake) -> list[int]:
    """You must take a space with a card. A rule that would leave you none gives way."""
    free = free_spaces(state)
    with_cards = [space for space in free if state.row[space - 1]] or free
    return [space for space in with_cards if space > 1 or not blocked(state, "first space")] or with_cards


def space_option(state: Wendake, space: int) -> Option:
    card = state.row[space - 1]
    if not card or decks.unseen(card):
        return Option(str(space), f"Space {space}", str(space), "" if card else "no card")
    effect, tone = decks.effect_of(state, card), TONES.get(decks.turn_card(state, card).flags, "plain")
    return Option(str(space), decks.title(state, card), str(space), effect_text(effect), tone)


def _name_under(play: Game, space: int, more: Iterable[Option] = ()) -> str:
    state = play.state
    if decks.unseen(card := state.under(space)):
        text = f"Which Turn card is under space {space}?"
        named = name_card(play, level_of(state.year), text, more, str(space))
        state.row[space - 1], state.dealt_as[named] = named, card
    return state.under(space)


class NameDealt(WendakeStep, tag="order.name"):
    """A competing Ghost chooses among the cards, so the app must know all that the player has dealt."""

    space: int

    def run(self, play: Game) -> None:
        _name_under(play, self.space)


class Read(WendakeStep, tag="order.read"):
    """Find out which card it is, and offer the Alliance action on its top."""

    space: int

    def run(self, play: Game) -> None:
        state = play.state
        try:
            card = _name_under(play, self.space, way_back(state))
        except Cancelled:
            take_back(play)
            return
        if not card:
            return
        state.turn.flags = decks.turn_card(state, card).flags
        if state.turn.flags != "none":
            recall_blocks(play, "disk", "changing sides")
        play.then(Advance(on_card=True))


def name_card(play: Game, level: int, text: str, more: Iterable[Option] = (), subject: str = "") -> str:
    """Ask which of the player's own cards this is, learning it if it is new. Gives its id."""
    state = play.state
    out = decks.turn_cards_out(state)
    known = {
        card.key: free[0]
        for card in state.cards.all(TurnCard, own=True)
        if card.level == level and (free := [id for id in decks.ids_of(card) if id not in out])
    }
    cards = [decks.turn_card(state, id) for id in known.values()]
    choices, fresh = [], {}
    for effect in state.cards.prevailing(TurnEffect):
        mine = [card for card in cards if fold(card.effect) == effect.key]
        note, label = effect_text(effect), f"{effect.name}, other flags" if mine else effect.name
        choices += [Option(card.key, f"{effect.name}, {FLAG_LABELS[card.flags]}", note=note) for card in mine]
        choices.append(Option(fold(label), label, note=note))
        fresh[fold(label)] = effect
    choices += [Option("unlisted", "An effect that is not listed"), *more]
    note = "Type a few letters of its effect."
    answer = play.ask(Choice("order.card", text, choices, note=note, search=True, subject=subject))
    if answer in known:
        return known[answer]
    effect = fresh.get(unless_cancelled(answer)) or forms.effect_form(play, state.cards, None)
    card = TurnCard(effect=effect.name, level=level, flags=forms.ask_flags(play, effect.name))
    slot = f"turn card {state.year} {len(out)} {subject}"
    if answer not in fresh:
        play.learn(effect, slot)
    if card.key in known:
        return known[card.key]
    id = decks.learn_copy(play, card, slot)
    play.say(f"{card.title} is now in your collection.", Reason("own-turn-cards", source="yours"))
    return id


class Take(WendakeStep, tag="order.take"):
    space: int

    def run(self, play: Game) -> None:
        state = play.state
        state.turn.flags = None
        if state.turn.extra == "alliance":  # Only now is it too late to cancel.
            tally(state.this_year.actions, "alliance")
        card = state.under(self.space)
        if not card or decks.unseen(card):
            return
        with ordering(play, Reason("take-card")):
            state.row[self.space - 1] = ""
            state.hold(card)
        if not is_real(state, card):
            play.say(f"You take the Turn card {decks.effect_of(state, card).name}.", Reason("take-card"))
        burden(play, "you take a turn card")
