"""Adversities: revealing them, and their deadlines. The procedure is house."""

from rival.engine.cards.entries import Effect
from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.words import fold
from rival.games.wendake.cards import display, forms, wording
from rival.games.wendake.cards.abilities import as_it_stands, doing, holds, in_play, is_free
from rival.games.wendake.cards.models import MOST_COPIES, Adversity
from rival.games.wendake.cards.vocabulary import HASTENS, LANGUAGE, has_trait
from rival.games.wendake.components import YEARS
from rival.games.wendake.rules import decks, remedy
from rival.games.wendake.state import Game, Threat, Wendake, WendakeStep
from rival.games.wendake.table import ordering


def years_left(state: Wendake, threat: Threat) -> int:
    """Counting this year."""
    return max(1, min(threat.due, YEARS) - state.year + 1)


def free_slot(state: Wendake) -> int | None:
    taken = {threat.slot for threat in state.threats}
    return next((slot for slot in range(1, state.rules.slots + 1) if slot not in taken), None)


def enter(state: Wendake, card: str, slot: int) -> None:
    """A card that comes in a Restore counts from the next year, in which you can first meet it."""
    came = min(YEARS, state.year + 1) if state.phase == "restore" else state.year
    due = came + decks.adversity(state, card).deadline - 1
    state.threats.append(Threat(card=card, slot=slot, due=due, came=came))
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
        alone = state.rules.reveals.count(state.year) < 2  # Two stories would fill the screen.
        story = f" {card.story}" if card.story and alone else ""
        play.say(f"A new Adversity: {card.name}.{story}", Reason("adversity-reveal", source=card.source))
        with ordering(play, Reason("adversity-reveal")):
            enter(state, id, slot)
        state.threats[-1].shown = by_hand


def coming(state: Wendake, deck: dict[str, Adversity]) -> dict[str, Adversity]:
    """The cards of the deck that could come now. The partner of a card in play comes before any other."""
    due = {
        id: card
        for id, card in deck.items()
        if holds(state, Threat(card=id, slot=0, due=state.year), card.arrives)
        and (card.own or not card.partner or _partner_can_follow(state, id, deck))
    }
    called = {fold(card.partner) for card in in_play(state) if card.partner}
    return {id: card for id, card in due.items() if card.key in called} or due


def _partner_can_follow(state: Wendake, id: str, deck: dict[str, Adversity]) -> bool:
    """Whether the next Adversity to come after this one could be the partner that it promises."""
    card = deck[id]
    year = min((year for year in state.rules.reveals if year > state.year), default=0)
    if not 0 < year < state.year + card.deadline:
        return False
    then = state.model_copy(update={"year": year, "threats": [Threat(card=id, slot=0, due=year)]})
    return any(
        other.key == fold(card.partner or "")
        and holds(then, Threat(card=its, slot=0, due=year), other.arrives)
        for its, other in deck.items()
    )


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
    text = "Reveal the top Adversity card. Which is it?"
    answer = play.ask(Choice("adversity.which", text, choices, None if deck else "new"))
    if answer != "new":
        return ids.get(answer, "")
    card = Adversity(name=forms.adversity_name(play, state.cards))
    if known := ids.get(f"card {card.key}"):
        return known
    card = state.cards.find(Adversity, card.name, own=True) or forms.adversity_lines(play, card)
    if card.copies == MOST_COPIES:
        return ""
    return decks.learn_copy(play, card, f"adversity {state.revealed}")


def crowded_out(state: Wendake) -> list[Threat]:
    """Those that will strike before their deadline, because next year's cards need their slots."""
    staying = [threat for threat in state.threats if threat not in _due(state)]
    lacking = len(staying) + state.rules.reveals.count(state.year + 1) - state.rules.slots
    return staying[: max(0, lacking)]


def _due(state: Wendake) -> list[Threat]:
    """Those that strike in this Restore, with any that an earlier strike's penalty will bring forward."""
    due: list[Threat] = []
    sooner = 0
    while found := [t for t in state.threats if t not in due and years_left(state, t) - sooner <= 1]:
        due += found
        for threat in found:
            card = decks.adversity(state, threat.card)
            for line in () if card.or_penalty else as_it_stands(state, threat, card.penalty):
                if has_trait(line, HASTENS):
                    sooner += int(LANGUAGE.effect(str(line)).values(state)[0])
    return due


def striking(state: Wendake) -> list[Threat]:
    """Those that strike before your first turn of next year."""
    return _due(state) + crowded_out(state)


class Deadlines(WendakeStep, tag="adversity.deadlines"):
    """One card at a time, since a penalty may bring another's deadline forward."""

    def run(self, play: Game) -> None:
        state = play.state
        if remedy.take_free(play):
            play.then(Deadlines())
        elif threat := next((t for t in state.threats if years_left(state, t) == 1), None):
            on_time = threat.due <= state.year
            why = f"Its deadline was year {threat.due}." if on_time else "The game ends with it in play."
            play.then(Strike(card=threat.card, why=why), Deadlines())


class Strike(WendakeStep, tag="adversity.strike"):
    card: str
    why: str

    def run(self, play: Game) -> None:
        state = play.state
        threat = next((threat for threat in state.threats if threat.card == self.card), None)
        if not threat:
            return
        if is_free(state, threat):
            remedy.overcome(play, threat)
            return
        card = decks.adversity(state, self.card)
        harm = _choose_harm(play, threat, card)
        play.say(f"{card.name} strikes. {self.why}", Reason("penalty", source=card.source))
        remedy.discard(play, threat, Reason("penalty"))
        state.struck += 1
        play.then(*doing(card, harm, Reason("penalty", f"It is the penalty of {card.name}.")))


def _choose_harm(play: Game, threat: Threat, card: Adversity) -> list[Effect]:
    """A harm that comes to nothing, or that you could not suffer in full, is no choice."""
    state = play.state
    first, second = (as_it_stands(state, threat, lines) for lines in (card.penalty, card.or_penalty))
    if not second or not remedy.payable(state, second):
        return first
    if not first or not remedy.payable(state, first):
        return second
    harms = {"1": first, "2": second}
    choices = [Option(key, wording.effects(lines), key) for key, lines in harms.items()]
    text = f"{card.name} is about to strike. Which do you suffer?"
    panel = display.adversity_panel(card, state.cards)
    return harms[play.ask(Choice("adversity.harm", text, choices, subject=card.key, panel=panel))]
