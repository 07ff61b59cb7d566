"""Adversities: revealing them, and their deadlines. The procedure is house."""

from dataclasses import replace

from rival.engine.cards.drawing import learn_copy, name_card
from rival.engine.cards.entries import Say
from rival.engine.prompts import Choice, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import fold
from rival.games.wendake.cards import display, forms, wording
from rival.games.wendake.cards.abilities import as_it_stands, doing, holds, in_play
from rival.games.wendake.cards.models import MOST_COPIES, Adversity
from rival.games.wendake.components import YEARS
from rival.games.wendake.rules import decks, remedy
from rival.games.wendake.state import Game, Threat, Wendake, WendakeStep
from rival.games.wendake.table import ordering


def threat_of(state: Wendake, card: str) -> Threat | None:
    return next((threat for threat in state.threats if threat.card == card), None)


def years_left(state: Wendake, threat: Threat) -> int:
    """Counting this year."""
    return max(1, min(threat.due, YEARS) - state.year + 1)


def free_slot(state: Wendake) -> int | None:
    taken = {threat.slot for threat in state.threats}
    return next((slot for slot in range(1, state.rules.slots + 1) if slot not in taken), None)


def enter(state: Wendake, card: str, slot: int) -> None:
    due = state.year + decks.adversity(state, card).deadline - 1
    state.threats.append(Threat(card=card, slot=slot, due=due, came=state.year))
    if state.adversity_deck.dealer == "by hand" and card not in state.revealed_as:
        state.revealed += 1
        state.revealed_as[card] = state.revealed


class Reveal(WendakeStep, tag="adversity.reveal"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.phase == "score":
            play.say("The game is ending, so no Adversity comes.", Reason("last-year"))
            return
        deck, by_hand = decks.adversity_deck(state), state.adversity_deck.dealer == "by hand"
        if not deck and not by_hand:
            play.say("The Adversity deck is empty, so none comes.", Reason("adversity-reveal"))
            return
        slot = free_slot(state)
        if slot is None:
            why = "A new Adversity finds the slots full, and this is the oldest."
            play.then(Strike(card=state.threats[0].card, why=why), Reveal())
            return
        id = _name(play, deck) if by_hand else _draw(play, deck)
        if not id:
            play.say("No Adversity comes.", Reason("adversity-reveal"))
            return
        card = decks.adversity(state, id)
        play.say(
            f"A new Adversity: {card.name}. {card.story or ''}".strip(),
            Reason("adversity-reveal", source=card.source),
        )
        with ordering(play, Reason("adversity-reveal")):
            enter(state, id, slot)
        if not by_hand:
            play.then(Show(card=id))


def coming(state: Wendake, deck: dict[str, Adversity]) -> dict[str, Adversity]:
    """The cards of the deck that could come now. The partner of a card in play comes before any other."""
    due = {
        id: card
        for id, card in deck.items()
        if holds(state, Threat(card=id, slot=0, due=state.year), card.arrives)
    }
    called = {fold(card.partner) for card in in_play(state) if card.partner}
    return {id: card for id, card in due.items() if card.key in called} or due


def _draw(play: Game, deck: dict[str, Adversity]) -> str:
    cards = deck if play.state.chance.on_top.get("adversity") in deck else coming(play.state, deck)
    return play.draw("adversity", {id: card.name for id, card in cards.items()}) if cards else ""


def _name(play: Game, deck: dict[str, Adversity]) -> str:
    """Ask which of the player's own cards came up, learning it if it is new."""
    state = play.state
    ids = {f"card {card.key}": id for id, card in reversed(deck.items())}
    choices = [Option("new", "A new card", "n")]
    choices += [Option(value, deck[id].name) for value, id in sorted(ids.items())]
    choices.append(Option("empty", "The deck is empty", "0"))

    def describe(answer: str) -> Adversity | None:
        if answer != "new":
            return None
        spare = forms.spare_name(state.cards, Adversity, "My Adversity")
        card = Adversity(name=forms.ask_name(play, "learn.adversity.name", spare))
        if f"card {card.key}" in ids:
            return card
        same = state.cards.find(Adversity, card.name, own=True)
        return (same if same.copies < MOST_COPIES else None) if same else forms.adversity_lines(play, card)

    def add(card: Adversity) -> str:
        return decks.ids_of(learn_copy(play, card, f"adversity {state.revealed}", MOST_COPIES))[-1]

    text = "Reveal the top Adversity card. Which is it?"
    return name_card(
        play, Choice("adversity.which", text, choices, None if deck else "new"), ids, describe, add, "card "
    )


class Show(WendakeStep, tag="adversity.show"):
    card: str

    def run(self, play: Game) -> None:
        if threat := threat_of(play.state, self.card):
            card = decks.adversity(play.state, self.card)
            text = f"{card.name} strikes at the end of year {min(threat.due, YEARS)}, unless you overcome it."
            question = pause("adversity.read", text, "Go on", subject=card.key)
            play.ask(replace(question, panel=display.adversity_panel(card, play.state.cards)))


def striking(state: Wendake) -> list[Threat]:
    """Those that strike before your first turn of next year: at their deadline, or to make room."""
    due = [threat for threat in state.threats if years_left(state, threat) == 1]
    staying = [threat for threat in state.threats if threat not in due]
    crowded = len(staying) + state.rules.reveals.count(state.year + 1) - state.rules.slots
    return due + staying[: max(0, crowded)]


class Deadlines(WendakeStep, tag="adversity.deadlines"):
    def run(self, play: Game) -> None:
        state = play.state
        for threat in list(state.threats):
            if threat.due <= state.year:
                play.then(Strike(card=threat.card, why=f"Its deadline was year {threat.due}."))
            elif state.year == YEARS:
                play.then(Strike(card=threat.card, why="The game ends with it in play."))
            elif remedy.is_free(state, threat) and remedy.lapses(decks.adversity(state, threat.card)):
                remedy.overcome(play, threat)


class Strike(WendakeStep, tag="adversity.strike"):
    card: str
    why: str

    def run(self, play: Game) -> None:
        state = play.state
        if not (threat := threat_of(state, self.card)):
            return
        if remedy.is_free(state, threat):
            remedy.overcome(play, threat)
            return
        card = decks.adversity(state, self.card)
        harm = _choose_harm(play, threat, card)
        play.say(f"{card.name} strikes. {self.why}", Reason("penalty", source=card.source))
        remedy.discard(play, threat, Reason("penalty"))
        state.struck += 1
        play.then(*doing(card, harm, Reason("penalty", f"It is the penalty of {card.name}.")))


def _choose_harm(play: Game, threat: Threat, card: Adversity) -> list[str | Say]:
    """A harm that you could not suffer in full is no choice."""
    state = play.state
    first, second = (as_it_stands(state, threat, lines) for lines in (card.penalty, card.or_penalty))
    if not card.or_penalty or not remedy.payable(state, second):
        return first
    if not remedy.payable(state, first):
        return second
    harms = {"1": first, "2": second}
    choices = [Option(key, wording.effects(lines) or "Nothing.", key) for key, lines in harms.items()]
    text = f"{card.name} is about to strike. Which do you suffer?"
    return harms[play.ask(Choice("adversity.harm", text, choices, subject=card.key))]
