"""The Tactics deck: revealing a card, the choices that it makes, and its start in a battle."""

from collections import Counter

from rival.engine.prompts import Choice, Confirm, Option, keyed
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland import settings
from rival.games.wonderland.answers import ALLY_OPTIONS, OTHER_KEY, ask_region
from rival.games.wonderland.cards import forms, wording
from rival.games.wonderland.cards.abilities import Occurrence, carry_out, live_tactic, uses
from rival.games.wonderland.cards.learning import ReadTactic
from rival.games.wonderland.cards.models import Tactic, TacticsCard
from rival.games.wonderland.cards.vocabulary import REVEALED
from rival.games.wonderland.components import DECK_SIZE, REGIONS
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import card_name
from rival.games.wonderland.tea_state import Deck

LARGEST_DECK = 200
APP_DRAWS = "app draws"


def deck_keys(state: Wonderland, own: bool) -> list[str]:
    keys = sorted(card.key for card in state.cards.all(TacticsCard, own) for _ in range(card.copies))
    return keys[:LARGEST_DECK]


def new_deck(state: Wonderland, own: bool) -> Deck:
    keys = deck_keys(state, own)
    whole = keys and (not own or state.cards.setting(settings.OWN_DECK) == "as entered")
    ids = [f"t{number}" for number in range(1, (len(keys) if whole else max(DECK_SIZE, len(keys))) + 1)]
    return Deck(own=own, cards=dict(zip(ids, keys, strict=False)), size=len(ids), stock=sorted(ids))


def unseen(deck: Deck) -> list[str]:
    return [id for id in (*deck.stock, *deck.discards, *deck.active) if id not in deck.cards]


def card_region(play: Game) -> tuple[int, Reason]:
    """The region that the Rival chooses, with the ruling behind it. It may ask."""
    state = play.state
    if (card := state.card) is None:
        text = f"No Tactics card is Active. Which region does {state.who} choose?"
        return ask_region(play, "golden.region", text, state.clockwise(0)), Reason("rival.golden-rule")
    named = REGIONS.index(card.region)
    if named != state.missing:
        return named, Reason("tactics.region")
    region = state.clockwise(named)[0]
    if state.cards.setting(settings.MISSING_REGION) == "ask":
        text = f"The card names {state.place(named)}, which is out of the game. Which region instead?"
        region = ask_region(play, "golden.region", text, state.clockwise(0), region)
    return region, Reason("tactics.missing-region")


def card_ally(play: Game) -> str:
    if card := play.state.card:
        return card.ally
    text = f"No Tactics card is Active. Which ally does {play.state.who} choose?"
    return play.ask(Choice("golden.ally", text, ALLY_OPTIONS))


class Reveal(WonderlandStep, tag="tactics.reveal"):
    why: str = ""
    """The Restrategize line behind it, if any."""

    def run(self, play: Game) -> None:
        state, deck = play.state, play.state.deck
        if not deck.stock:
            text = "Shuffle the Tactics discards into a new deck."
            if not deck.discards:
                deck.discards, deck.active = deck.active, []
                text = "The Active card is the only Tactics card: it is the new deck."
            deck.stock, deck.discards = sorted(deck.discards), []
            reason = Reason("tactics.reshuffle")
            if state.by_hand("deck"):
                play.order(text, reason)
            else:
                play.say("The Tactics deck is empty, so its discards are shuffled.", reason)
            play.then(Reveal(why=self.why))
            return
        if state.by_hand("deck"):
            id = _name_card(play)
        else:
            id = play.draw("deck", {id: deck.cards[id] for id in deck.stock})
        for pile in (deck.stock, deck.discards, deck.active, deck.boxed):
            if id in pile:
                pile.remove(id)
        deck.discards, deck.active = sorted(deck.discards + deck.active), [id]
        deck.waiting = bool(self.why)
        if tactic := state.tactic:
            # A line that acts once is fresh on each new copy of its card.
            for line in [line for line, span in state.used.items() if span == "game"]:
                if line.startswith(f"{tactic.name}: ongoing"):
                    del state.used[line]
        if state.battle:
            state.battle.checks, state.battle.halt_questions = [], []
        self._tell(play, id)

    def _tell(self, play: Game, id: str) -> None:
        state, card, who = play.state, play.state.card, capital(play.state.who)
        assert card
        reason = Reason("tactics.restrategize" if self.why else "tactics.reveal", self.why, card.source)
        if state.by_hand("deck"):
            play.order(f"Make {card_name(state, id)} the Active card.", reason)
        elif self.why:
            play.say(f"{who} restrategizes: {card.tactic} starts at {state.its} next draw.", reason)
        else:
            play.say(f"{who} reveals {card.tactic}.", reason)
        if self.why and state.cards.setting(settings.NEW_CARD) == "at once":
            play.then(ReadTactic())


def _name_card(play: Game) -> str:
    """The id of the card that the player has turned up, learning it if it is new."""
    state, deck = play.state, play.state.deck
    everywhere = (*deck.boxed, *deck.active, *deck.discards, *deck.stock)
    ids = {deck.cards[id]: id for id in everywhere if id in deck.cards}
    blank = [id for id in everywhere if id not in deck.cards]
    stocked = {key: id for key, id in sorted(ids.items()) if id in deck.stock}
    others = {key: id for key, id in sorted(ids.items()) if key not in stocked}
    new, other = Option("new", "New card", "n"), Option("other", "Another card", OTHER_KEY)
    # Keys are dealt to the whole deck, so that a card keeps its key as the others come and go.
    whole = {key: Option(key, card_name(state, id)) for id, key in deck.cards.items()}
    cards = {option.value: option for option in keyed([new, other, *whole.values()])}
    options = [cards[key] for key in stocked]
    if blank:
        options.append(new)
    if others:
        options.append(other)
    text = "Reveal the top Tactics card. Which is it?"
    which = Choice("draw.card", text, options, options[0].value if len(options) == 1 else None, whose="rival")
    twin = Confirm("learn.card.twin", "You have entered this card before. Is it a second copy?")

    def named() -> str:
        answer = play.ask(which)
        if answer == "other":
            elsewhere = [cards[key] for key in others]
            return others[play.ask(Choice("draw.card.other", "Which card is it?", elsewhere))]
        if answer != "new":
            return ids[answer]
        card = forms.tactics_card(play, state.cards, None)
        is_known = card.key in ids and not play.ask(twin)
        return ids[card.key] if is_known else _learn_card(play, card, blank[-1])

    while True:
        id = named()
        if id in blank or id in deck.stock:
            return id
        query = f"{card_name(state, id)} should not be in the deck. Take it as a correction?"
        if play.ask(Confirm("draw.query", query, default="no", subject=deck.cards[id])):
            play.say("The app had that card elsewhere, and is corrected.", Reason("cards.who-draws"))
            return id


def _learn_card(play: Game, card: TacticsCard, id: str) -> str:
    state = play.state
    state.deck.cards[id] = card.key
    copies = min(DECK_SIZE, Counter(state.deck.cards.values())[card.key])
    if state.cards.find(Tactic, card.tactic, own=True) is None:
        play.learn(Tactic(name=card.tactic), id)
    play.learn(card.model_copy(update={"copies": copies}), id)
    return id


def offer_to_draw(state: Wonderland) -> list[Option]:
    """One more answer at a pause, the first time that the app knows the whole of the player's deck."""
    if state.deck.offered or not state.by_hand("deck") or unseen(state.deck):
        return []
    what = "deck and bag" if state.by_hand("bag") else "deck"
    return [Option(APP_DRAWS, f"Let the app run the {what}", "a", "it knows every card now")]


def take_over_drawing(play: Game) -> None:
    state = play.state
    what = "Tactics cards and chips" if state.by_hand("bag") else "Tactics cards"
    play.order(f"Put {state.who}'s {what} away: the app draws them from now on.", Reason("cards.who-draws"))
    state.chance.hand_over("deck", False)
    state.chance.hand_over("bag", False)
    state.deck.offered = True


class StartTactic(WonderlandStep, tag="tactics.start"):
    """A card revealed by Restrategize gives its bonus when the Rival next faces a draw."""

    def run(self, play: Game) -> None:
        deck, tactic = play.state.deck, play.state.tactic
        if not deck.waiting:
            return
        if tactic and (bonus := tactic.on_reveal):
            name = tactic.name
            reason = Reason("tactics.bonus", f"{name}: {wording.bonus(bonus)}", tactic.source)
            play.then(*carry_out(bonus, f"{name}: on reveal", name, reason, card=name))
        play.then(TacticStarts(card=deck.active[0] if deck.active else ""))


class TacticStarts(WonderlandStep, tag="tactics.live"):
    """Its other lines count from here, so its own bonus does not turn it."""

    card: str = ""

    def run(self, play: Game) -> None:
        state = play.state
        if state.deck.active in ([], [self.card]):
            state.deck.waiting = False
            play.then(*uses(state, Occurrence(REVEALED), live_tactic(state)))


def readying(state: Wonderland) -> list[WonderlandStep]:
    """What must happen before the Rival faces a draw."""
    tactic = state.tactic
    if state.card is None:
        return [Reveal(), ReadTactic()]
    steps: list[WonderlandStep] = [ReadTactic()] if tactic is None or tactic.unread else []
    return [*steps, StartTactic()] if state.deck.waiting else steps
