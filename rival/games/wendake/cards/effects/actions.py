"""The effects on your Turn cards, the Adversities, your actions and the turn order."""

from functools import partial

from rival.engine.prompts import Amount, Choice, Option
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.engine.words import count, listing
from rival.games.wendake.cards.vocabulary import HASTENS, PICKED, effect_group
from rival.games.wendake.components import CANCEL, YEARS, level_of
from rival.games.wendake.rules import decks, turn, turn_cards, turn_order
from rival.games.wendake.rules.adversity import Reveal
from rival.games.wendake.rules.cancelling import Cancelled, unless_cancelled
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import is_real, ordering


def _too_few(cards: list[str], number: int, what: str) -> str:
    return "" if len(cards) >= number else f"You do not hold {count(number, what)}."


def _pick(play: Game, cards: list[str], number: int, verb: str, optional: bool) -> list[str]:
    """Some of these held cards, of the player's choice. Asks only while there is a choice."""
    if len(cards) <= number:
        return cards
    state, picked = play.state, list[str]()
    for _ in range(number):
        places = {str(state.held[card]): card for card in cards if card not in picked}
        options = [
            Option(place, decks.effect_of(state, card).name, place if len(place) == 1 else "")
            for place, card in places.items()
        ]
        options += [CANCEL] if optional else []
        subject = f"{verb} {places}"
        place = play.ask(Choice("card.lose", f"Which Turn card do you {verb}?", options, subject=subject))
        picked.append(places[unless_cancelled(place)])
    return picked


def _give_up(fate: str, play: Game, number: int, optional: bool = False) -> None:
    state = play.state
    picked = _pick(play, state.face_up if fate == "flip" else list(state.held), number, fate, optional)
    if on_screen := [decks.effect_of(state, card).name for card in picked if not is_real(state, card)]:
        play.say(f"You {fate} {listing(on_screen)}.")
    elif number and not picked:
        play.say(f"You have no Turn card to {fate}.")
    with ordering(play):
        for card in picked:
            turn_cards.use_up(state, card, fate)


effect, harm = effect_group("Cards")
harm(
    "flip {n} turn card(s)",
    "Face-up ones of your choice, unused.",
    "flip [over] {n} [of] [unused|face up] turn card [of choice] [face down] [without using (it|them)]",
    "turn {n} [of] [unused|face up] turn card face down [without using (it|them)]",
    traits=(PICKED,),
    unless=lambda state, number: _too_few(state.face_up, number, "face-up Turn card"),
)(partial(_give_up, "flip"))
harm(
    "discard {n} turn card(s)",
    "Any of your choice, face up or flipped.",
    "(discard|lose|give up) {n} [of] turn card [of choice]",
    traits=(PICKED,),
    unless=lambda state, number: _too_few(list(state.held), number, "Turn card"),
)(partial(_give_up, "discard"))
effect(
    "refresh your turn cards",
    "All flipped ones turn face up.",
    "(turn|flip) [all] [of] [used|flipped] turn card [back] face up",
    "(restore|refresh) [all] [of] [used|flipped] turn card",
    says="turn all your Turn cards face up",
    unless=lambda state: "" if state.flipped else "None of your Turn cards is flipped.",
)(turn_cards.restore)


def _pick_from_deck(play: Game) -> str:
    state, level, text = play.state, level_of(play.state.year), "Which Turn card do you take?"
    if level == 2:
        which = Amount("card.level", "Is it a Level 1 or a Level 2 card?", [CANCEL], "2", low=1, high=2)
        level = int(unless_cancelled(str(play.ask(which))))
    if state.turn_deck.dealer == "by hand":
        return turn_order.name_card(play, level, text, [CANCEL])
    deck = {decks.title(state, id): id for id in decks.turn_deck(state, level)}
    if not deck:
        play.say(f"The Level {level} deck is empty.")
        raise Cancelled
    choices = [*(Option(title, title) for title in deck), CANCEL]
    return deck[unless_cancelled(play.ask(Choice("card.take", text, choices, search=True)))]


@effect("take a turn card", "Any that is still in a deck, as when you take up a game.")
def take_card(play: Game) -> None:
    state = play.state
    try:
        card = _pick_from_deck(play)
    except Cancelled:
        return
    play.say(f"You now hold {decks.effect_of(state, card).name}.", Reason("take-card"))
    with ordering(play):
        state.hold(card)


@harm(
    "reveal an adversity",
    "The next one comes now.",
    "(reveal|draw) (an|another|next|a new|1) adversity [card]",
)
def reveal(play: Game) -> None:
    play.then(Reveal())


def _none_in_play(state: Wendake, years: int) -> str:
    return "" if state.threats else "No Adversity is in play."


@effect(
    "delay each adversity {n} year(s)",
    "Those in play strike later.",
    "(each|every|all) [other] adversity [in play] (is|are) delayed by {n} year",
    says="delay each Adversity by {n} year(s)",
    unless=_none_in_play,
)
def delay(play: Game, number: int) -> None:
    for threat in play.state.threats:
        threat.due += number
    if play.state.threats:
        play.say(f"Each Adversity in play is put off by {count(number, 'year')}.", Reason("deadline"))


@harm(
    "hasten each adversity {n} year(s)",
    "Those in play strike sooner, but not before this Restore.",
    says="hasten each Adversity by {n} year(s)",
    traits=(HASTENS,),
    unless=_none_in_play,
)
def hasten(play: Game, number: int) -> None:
    state = play.state
    for threat in state.threats:
        threat.due = max(state.year, min(threat.due, YEARS) - number)
    if state.threats:
        play.say(f"Each Adversity in play is brought forward by {count(number, 'year')}.", Reason("deadline"))


effect, harm = effect_group("Actions")


@effect(
    "do the {action} action",
    "Without a tile. Burdens and Turn cards apply to it.",
    "(take|perform|do) (a|an|1) [free|extra|additional|bonus] {action} [action] [for free]",
    "build a canoe => build canoe",
    says="take a free {action} action",
)
def do_action(play: Game, action: str) -> None:
    play.state.turn.extra, play.state.turn.tentative = action, False
    if action != "alliance":
        with ordering(play, Reason("actions")):
            tally(play.state.told.actions, action)
    turn.act(play, action)


def _not_before_a_tile(state: Wendake) -> str:
    ready = state.phase == "turns" and not state.turn.choice and turn.may_use_tile(state)
    return "" if ready and not state.turn.out_of_line else "You are not about to choose a tile in line."


@effect(
    "use a tile out of line",
    "For this turn's tile.",
    says="use a tile that is out of line",
    in_menu=False,
    unless=_not_before_a_tile,
)
def out_of_line(play: Game) -> None:
    if not _not_before_a_tile(play.state):
        play.state.turn.out_of_line = True
        play.say("This turn's tile need not be in line with the other two.")


@effect(
    "go {place} next year",
    "Whatever the Turn Order spaces say.",
    "(play|are|become) {place} [player|in turn order] (next|in next) year",
)
def go_next_year(play: Game, place: str) -> None:
    state = play.state
    if state.rules.ghost == "off":
        play.say("With no Ghost, you are the only one to play.", Reason("ghost"))
        return
    state.this_year.first_next_year = place == "first"
    if state.phase == "restore":
        state.you_first = place == "first"
    play.say(f"You go {place} next year.")
