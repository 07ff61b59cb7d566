"""Adversities: revealing, overcoming, and their deadlines. The procedure is house."""

from rival.engine.cards.drawing import learn_copy, name_card
from rival.engine.cards.entries import Ask
from rival.engine.cards.running import question
from rival.engine.prompts import Choice, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wendake.cards import display, forms, wording
from rival.games.wendake.cards.abilities import doing
from rival.games.wendake.cards.models import MOST_COPIES, Adversity
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.components import YEARS
from rival.games.wendake.rules import decks
from rival.games.wendake.state import Game, Threat, Wendake, WendakeStep
from rival.games.wendake.table import ordering

_PARTS = {"Burden": Reason("burden"), "Penalty": Reason("penalty")}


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
    state.threats.append(Threat(card=card, slot=slot, due=due))
    if state.adversity_deck.dealer == "by hand" and card not in state.revealed_as:
        state.revealed += 1
        state.revealed_as[card] = state.revealed


def _leave(play: Game, threat: Threat, reason: Reason) -> None:
    with ordering(play, reason):
        play.state.threats.remove(threat)
        play.state.adversity_deck.discards.append(threat.card)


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
        id = _name(play, deck) if by_hand else play.draw("adversity", {id: c.name for id, c in deck.items()})
        if not id:
            play.say("No Adversity comes.", Reason("adversity-reveal"))
            return
        card = decks.adversity(state, id)
        play.say(f"A new Adversity: {card.name}.", Reason("adversity-reveal", card.story or "", card.source))
        with ordering(play, Reason("adversity-reveal")):
            enter(state, id, slot)
        if not by_hand:
            for row in display.adversity_rows(card):
                play.say(
                    f"{row.label}: {row.text}",
                    _PARTS.get(row.label, Reason("remedy"))._replace(source=card.source),
                )
            play.then(Show(card=id))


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
            play.ask(pause("adversity.read", text, "Go on"))


def remedies(state: Wendake) -> list[Threat]:
    """The Adversities that the player could overcome now, as far as the app can tell."""

    def possible(card: Adversity) -> bool:
        return (
            bool(card.needs or card.remedy)
            and all(LANGUAGE.holds(need, state) for need in card.needs if isinstance(need, str))
            and not any(LANGUAGE.obstacle(state, line) for line in card.remedy)
        )

    return [threat for threat in state.threats if possible(decks.adversity(state, threat.card))]


class Overcome(WendakeStep, tag="adversity.overcome"):
    def run(self, play: Game) -> None:
        state = play.state
        threats = {str(threat.slot): threat for threat in sorted(remedies(state), key=lambda t: t.slot)}
        if not threats:
            return
        cards = {slot: decks.adversity(state, threat.card) for slot, threat in threats.items()}
        choices = [
            Option(slot, card.name, slot, capital(wording.remedy(card))) for slot, card in cards.items()
        ]
        choices.append(Option("none", "Not now", "n"))
        slot = play.ask(Choice("adversity.remedy", "Which remedy do you meet?", choices))
        if slot == "none":
            return
        card = cards[slot]
        for need in card.needs:
            if isinstance(need, Ask) and not play.ask(question("adversity.needs", "", need, "yes")):
                play.say(f"{card.name} stays in play.", Reason("remedy", source=card.source))
                return
        play.say(
            f"You overcome {card.name}.", Reason("remedy", f"Its remedy: {wording.remedy(card)}", card.source)
        )
        _leave(play, threats[slot], Reason("remedy"))
        state.overcome += 1
        play.then(*doing(card, card.remedy, Reason("remedy", f"It is the remedy for {card.name}.")))
        play.then(
            *doing(card, card.reward, Reason("remedy", f"It is the reward for overcoming {card.name}."))
        )


class Deadlines(WendakeStep, tag="adversity.deadlines"):
    def run(self, play: Game) -> None:
        state = play.state
        for threat in state.threats:
            if threat.due <= state.year:
                play.then(Strike(card=threat.card, why=f"Its deadline was year {threat.due}."))
            elif state.year == YEARS:
                play.then(Strike(card=threat.card, why="The game ends with it in play."))


class Strike(WendakeStep, tag="adversity.strike"):
    card: str
    why: str

    def run(self, play: Game) -> None:
        state = play.state
        if threat := threat_of(state, self.card):
            card = decks.adversity(state, self.card)
            play.say(f"{card.name} strikes. {self.why}", Reason("penalty", source=card.source))
            _leave(play, threat, Reason("penalty"))
            state.struck += 1
            play.then(*doing(card, card.penalty, Reason("penalty", f"It is the penalty of {card.name}.")))
            play.then(Suffer(name=card.name))


class Suffer(WendakeStep, tag="adversity.suffer"):
    name: str

    def run(self, play: Game) -> None:
        play.ask(pause("adversity.penalty", f"{self.name} has struck, and leaves play.", "Go on"))
