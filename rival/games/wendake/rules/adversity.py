"""Adversities: revealing, overcoming, and their deadlines. The procedure is house."""

from rival.engine.cards.entries import Ask
from rival.engine.prompts import Choice, Confirm, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import capital, fold
from rival.games.wendake.cards import display, forms
from rival.games.wendake.cards.abilities import doing
from rival.games.wendake.cards.models import MOST_COPIES, Adversity
from rival.games.wendake.cards.vocabulary import LANGUAGE, obstacle
from rival.games.wendake.components import YEARS
from rival.games.wendake.rules import decks
from rival.games.wendake.state import Game, Threat, Wendake, WendakeStep
from rival.games.wendake.table import ordering

_RULES = {"Burden": "burden", "Remedy": "remedy", "Reward": "remedy", "Penalty": "penalty"}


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


def _leave(play: Game, threat: Threat, rule: str) -> None:
    with ordering(play, rule):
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
        if id is None:
            play.say("No Adversity comes.", Reason("adversity-reveal"))
            return
        card = decks.adversity(state, id)
        play.say(f"A new Adversity: {card.name}.", Reason("adversity-reveal", card.story or "", card.source))
        with ordering(play, "adversity-reveal"):
            enter(state, id, slot)
        if not by_hand:
            for row in display.adversity_rows(card):
                play.say(f"{row.label}: {row.text}", Reason(_RULES[row.label], source=card.source))
            play.then(Show(card=id))


def _name(play: Game, deck: dict[str, Adversity]) -> str | None:
    """Ask which of the player's own cards came up, learning it if it is new."""
    state = play.state
    ids = {f"card {card.key}": id for id, card in reversed(deck.items())}
    choices = [Option("new", "A new card", "n")]
    choices += [Option(value, deck[id].name) for value, id in sorted(ids.items())]
    choices.append(Option("empty", "The deck is empty", "0"))
    text = "Reveal the top Adversity card. Which is it?"
    answer = play.ask(Choice("adversity.which", text, choices, None if deck else "new"))
    if answer != "new":
        return ids.get(answer)
    name = forms.ask_name(
        play, "learn.adversity.name", forms.spare_name(state.cards, Adversity, "My Adversity")
    )
    if (value := f"card {fold(name)}") in ids:
        return ids[value]
    if same := state.cards.find(Adversity, name, own=True):
        if same.copies == MOST_COPIES:
            return None
        card = same.model_copy(update={"copies": same.copies + 1})
    else:
        card = forms.adversity_lines(play, Adversity(name=name))
    play.learn(card, f"adversity {state.revealed}")
    return decks.ids_of(card)[-1]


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
            and not any(obstacle(state, line) for line in card.remedy)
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
            Option(slot, card.name, slot, capital(display.remedy(card))) for slot, card in cards.items()
        ]
        choices.append(Option("none", "Not now", "n"))
        slot = play.ask(Choice("adversity.remedy", "Which remedy do you meet?", choices))
        if slot == "none":
            return
        card = cards[slot]
        for need in card.needs:
            if isinstance(need, Ask) and not play.ask(Confirm("adversity.needs", need.ask, default="yes")):
                play.say(f"{card.name} stays in play.", Reason("remedy", source=card.source))
                return
        play.say(
            f"You overcome {card.name}.", Reason("remedy", f"Its remedy: {display.remedy(card)}", card.source)
        )
        _leave(play, threats[slot], "remedy")
        state.overcome += 1
        play.then(*doing(card, card.remedy, "remedy", f"It is the remedy for {card.name}."))
        play.then(*doing(card, card.reward, "remedy", f"It is the reward for overcoming {card.name}."))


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
            _leave(play, threat, "penalty")
            state.struck += 1
            play.then(*doing(card, card.penalty, "penalty", f"It is the penalty of {card.name}."))
            play.then(Suffer(name=card.name))


class Suffer(WendakeStep, tag="adversity.suffer"):
    name: str

    def run(self, play: Game) -> None:
        play.ask(pause("adversity.penalty", f"{self.name} has struck, and leaves play.", "Go on"))
