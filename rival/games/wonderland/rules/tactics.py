"""The Tactics deck: revealing a card, its choices, its Halt lines and Restrategize."""

from collections import Counter
from collections.abc import Sequence

from rival.engine.cards.drawing import name_card
from rival.engine.cards.entries import Ask
from rival.engine.cards.running import question
from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.reason import Reason
from rival.engine.words import listing
from rival.games.wonderland import settings
from rival.games.wonderland.answers import ask_region
from rival.games.wonderland.cards import forms, wording
from rival.games.wonderland.cards.abilities import carry_out, live_tactic
from rival.games.wonderland.cards.learning import ReadTactic
from rival.games.wonderland.cards.models import Tactic, TacticsCard
from rival.games.wonderland.cards.vocabulary import DRAWING, LANGUAGE
from rival.games.wonderland.components import DECK_SIZE, REGIONS
from rival.games.wonderland.state import Deck, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import card_name

LARGEST_DECK = 200


def deck_keys(state: Wonderland, own: bool) -> list[str]:
    keys = sorted(card.key for card in state.cards.all(TacticsCard, own) for _ in range(card.copies))
    return keys[:LARGEST_DECK]


def new_deck(state: Wonderland, own: bool) -> Deck:
    keys = deck_keys(state, own)
    whole = keys and (not own or state.cards.setting(settings.OWN_DECK) == "as entered")
    ids = [f"t{number}" for number in range(1, (len(keys) if whole else max(DECK_SIZE, len(keys))) + 1)]
    return Deck(own=own, faces=dict(zip(ids, keys, strict=False)), size=len(ids), stock=sorted(ids))


def unseen(deck: Deck) -> list[str]:
    return [id for id in (*deck.stock, *deck.discards, *deck.active) if id not in deck.faces]


def card_region(play: Game) -> tuple[int, Reason]:
    """The region that the Rival chooses, with the ruling behind it. It may ask."""
    state = play.state
    if (card := state.card) is None:
        text = "No Tactics card is Active. Which region does the Rival choose?"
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
    text = "No Tactics card is Active. Which ally does the Rival choose?"
    return play.ask(Choice("golden.ally", text, forms.ALLY_OPTIONS))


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
            id = play.draw("deck", {id: deck.faces[id] for id in deck.stock})
        for pile in (deck.stock, deck.discards, deck.active, deck.boxed):
            if id in pile:
                pile.remove(id)
        deck.discards, deck.active = sorted(deck.discards + deck.active), [id]
        deck.waiting, deck.turning = bool(self.why), ""
        self._tell(play, id)

    def _tell(self, play: Game, id: str) -> None:
        state, card = play.state, play.state.card
        assert card
        reason = Reason("tactics.restrategize" if self.why else "tactics.reveal", self.why, card.source)
        if state.by_hand("deck"):
            play.order(f"Make {card_name(state, id)} the Active card.", reason)
        elif self.why:
            play.say(f"Restrategize: {card.tactic} takes over at its next draw.", reason)
        else:
            play.say(f"The Rival reveals {card.tactic}.", reason)
        if self.why and state.cards.setting(settings.NEW_CARD) == "at once":
            play.then(ReadTactic())


def _name_card(play: Game) -> str:
    """The id of the card that the player has turned up, learning it if it is new."""
    state, deck = play.state, play.state.deck
    everywhere = (*deck.boxed, *deck.active, *deck.discards, *deck.stock)
    ids = {deck.faces[id]: id for id in everywhere if id in deck.faces}
    blank = [id for id in everywhere if id not in deck.faces]
    stocked = {key: id for key, id in sorted(ids.items()) if id in deck.stock}
    others = {key: id for key, id in sorted(ids.items()) if key not in stocked}
    options = [Option(key, card_name(state, id)) for key, id in stocked.items()]
    if blank:
        options.append(Option("new", "New card", "n"))
    if others:
        options.append(Option("other", "Another card", "x"))
    text = "Reveal the top Tactics card. Which is it?"
    which = Choice("draw.card", text, options, options[0].value if len(options) == 1 else None)
    twin = Confirm("learn.card.twin", "You have entered this card before. Is it a second copy?")

    def describe(answer: str) -> TacticsCard | None:
        if answer == "new":
            return forms.tactics_card(play, state.cards, None)
        elsewhere = [Option(key, card_name(state, id)) for key, id in others.items()]
        return state.card_with(others[play.ask(Choice("draw.card.other", "Which card is it?", elsewhere))])

    while True:
        id = name_card(play, which, ids, describe, lambda card: _learn_card(play, card, blank[-1]), twin=twin)
        if id in blank or id in deck.stock:
            return id
        query = f"{card_name(state, id)} should not be in the deck. Take it as a correction?"
        if play.ask(Confirm("draw.query", query, default="no", subject=deck.faces[id])):
            play.say("The app had that card elsewhere, and is corrected.", Reason("cards.who-draws"))
            return id


def _learn_card(play: Game, card: TacticsCard, id: str) -> str:
    state = play.state
    state.deck.faces[id] = card.key
    copies = min(DECK_SIZE, Counter(state.deck.faces.values())[card.key])
    if state.cards.find(Tactic, card.tactic, own=True) is None:
        play.learn(Tactic(name=card.tactic), id)
    play.learn(card.model_copy(update={"copies": copies}), id)
    if not unseen(state.deck):
        text = 'Every card of your deck is now known. To let the app shuffle it, Correct "deck drawn by".'
        play.say(text, Reason("cards.who-draws"))
    return id


class StartTactic(WonderlandStep, tag="tactics.start"):
    """A card revealed by Restrategize starts when the Rival next faces a draw."""

    def run(self, play: Game) -> None:
        deck, tactic = play.state.deck, play.state.tactic
        if deck.waiting and tactic:
            name, bonus = tactic.name, tactic.on_reveal or ()
            why = f"{name}, when revealed: {listing(map(wording.effect, bonus))}."
            reason = Reason("tactics.bonus", why, tactic.source)
            play.then(*carry_out(bonus, f"{name}: on reveal", name, reason, card=name))
        deck.waiting = False


def readying(state: Wonderland) -> list[WonderlandStep]:
    """What must happen before the Rival faces a draw."""
    tactic = state.tactic
    if state.card is None:
        return [Reveal(), ReadTactic()]
    steps: list[WonderlandStep] = [ReadTactic()] if tactic is None or tactic.unread else []
    return [*steps, StartTactic()] if state.deck.waiting else steps


def check_halt(play: Game, tactic: Tactic) -> list[tuple[bool, str]]:
    """Whether each Halt line is met, and its numbers. Free text is asked only while it can matter."""
    state, lines = play.state, tactic.halt or ()
    checked = [
        (LANGUAGE.holds(line, state), LANGUAGE.numbers(line, state)) if isinstance(line, str) else (False, "")
        for line in lines
    ]
    for number, line in enumerate(lines):
        if isinstance(line, Ask) and not any(met for met, _ in checked):
            met = play.ask(question("card.ask", f"{tactic.name}, Halt", line))
            checked[number] = (met, "yes" if met else "no")
    return checked


def word_check(tactic: Tactic, checked: Sequence[tuple[bool, str]]) -> str:
    """The Halt lines that are met, or else all that are not."""
    lines = [
        (met, wording.checked(line, numbers))
        for line, (met, numbers) in zip(tactic.halt or (), checked, strict=False)
    ]
    if met := [text for true, text in lines if true]:
        return f"{tactic.name}: {'; '.join(met)}."
    return f"No Halt: {'; '.join(text for _, text in lines)}." if lines else f"{tactic.name} never halts."


class Restrategize(WonderlandStep, tag="tactics.restrategize"):
    asking: bool = False
    """Whether free-text lines are put to the player."""

    def run(self, play: Game) -> None:
        state = play.state
        tactic, met = live_tactic(state, turning=True), None
        lines = tactic.restrategize or () if tactic else ()
        for line in sorted(lines, key=lambda line: isinstance(line, Ask)):
            if tactic and met is None and self._is_met(play, tactic, line):
                met = line
        state.deck.turning = ""
        if tactic and met is not None:
            play.fired.append(f"{tactic.name}: restrategize {lines.index(met) + 1}")
            play.then(Reveal(why=f"{tactic.name}, Restrategize: {wording.turning(met)}."))

    def _is_met(self, play: Game, tactic: Tactic, line: str | Ask) -> bool:
        if isinstance(line, Ask):
            return self.asking and play.ask(question("card.ask", f"{tactic.name}, Restrategize", line))
        return (
            line == play.state.deck.turning if LANGUAGE.is_trigger(line) else LANGUAGE.holds(line, play.state)
        )


@LANGUAGE.add_effect("restrategize", DRAWING, "A new Tactics card takes over at its next draw.")
def restrategize(play: Game) -> None:
    play.then(Reveal(why="An effect turns the card."))
