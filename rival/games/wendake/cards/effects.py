"""Every effect that a card line or the Effect menu can name."""

from collections.abc import Callable

from rival.engine.prompts import Amount, Choice, Number, Option
from rival.engine.reason import Reason
from rival.engine.words import count, listing
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.components import (
    CANCEL,
    RESOURCES,
    TRACKS,
    YEARS,
    Flags,
    Nation,
    goods,
    level_of,
    other,
)
from rival.games.wendake.rules import (
    alliance,
    decks,
    ghost,
    ghost_map,
    scoring,
    turn,
    turn_cards,
    turn_order,
)
from rival.games.wendake.rules.adversity import Reveal
from rival.games.wendake.rules.cancelling import Cancelled, unless_cancelled
from rival.games.wendake.rules.stock import ask_payment, ask_track, exchange, score
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import deed, is_real, ordering

_OTHER_FLAGS: dict[Flags, Flags] = {"france": "england", "england": "france", "none": "both"}
_NO_ALLY = "With the disk at the centre you have no ally."
effect = LANGUAGE.add_effect


@effect("gain {n} {good}", "Goods", "Take goods from the supply.")
def gain(play: Game, number: int, good: str) -> None:
    exchange(play, gain=[good] * number)


@effect("pay {n} {good}", "Goods", "Return goods that you must have.")
def pay(play: Game, number: int, good: str) -> None:
    exchange(play, pay=[good] * number)


@effect("lose {n} {good}", "Goods", "Return goods, or as many of them as you have.")
def lose(play: Game, number: int, good: str) -> None:
    if number:
        text = f"You lose {goods(number, good)}. How many do you have to give?"
        given = play.ask(Number("pay.lose", text, default=str(number), high=number, subject=good))
        exchange(play, pay=[good] * given)


@effect("gain {n} resource(s)", "Goods", "Take Resources of your choice, but no Rifles.")
def gain_any(play: Game, number: int) -> None:
    if number:
        deed(play, "resources", number, Reason("no-rifles-back"))


@effect("pay {n} different resource(s)", "Goods", "Return Resources of your choice, no two alike.")
def pay_any(play: Game, number: int, optional: bool = False) -> None:
    if number := min(number, len(RESOURCES)):
        text = f"Which {count(number, 'Resource', 'different Resources')} do you pay?"
        exchange(
            play,
            pay=ask_payment(play, text, number, number, optional=optional),
            reason=Reason("different-resources"),
        )


@effect("score {n} {track} point(s)", "Points", "Move up one Score Track.")
def score_on(play: Game, number: int, track: str) -> None:
    score(play, track, number)


@effect("lose {n} {track} point(s)", "Points", "Move down one Score Track.")
def lose_on(play: Game, number: int, track: str) -> None:
    score(play, track, -number)


@effect("score {n} point(s) on any track", "Points", "You choose the track.")
def score_any(play: Game, number: int) -> None:
    if number:
        score(play, ask_track(play, f"Where do you score {count(number, 'point')}?", TRACKS), number)


@effect("lose {n} point(s) on your lowest track", "Points", "You say which track that is.")
def lose_lowest(play: Game, number: int) -> None:
    if number:
        text = f"You lose {count(number, 'point')} on your lowest track. Which is it?"
        score(play, ask_track(play, text, TRACKS), -number)


@effect("raise the target {n} point(s)", "Points", "You need that many more to win.")
def raise_target(play: Game, number: int) -> None:
    scoring.raise_target(play, number)


@effect("lower the target {n} point(s)", "Points", "You need that many fewer to win.")
def lower_target(play: Game, number: int) -> None:
    scoring.raise_target(play, -number)


def _cannot_rise(state: Wendake) -> str:
    return alliance.barred(state, state.ally) if state.ally else _NO_ALLY


@effect("move the disk up", "Alliance", "One space up its track; on 5, score 1 point.", unless=_cannot_rise)
def disk_up(play: Game) -> None:
    if play.state.ally:
        alliance.move_disk(play, play.state.ally)
    else:
        play.say(_NO_ALLY, Reason("disk-not-moved"))


@effect("move the disk towards {nation}", "Alliance", "As in an Alliance action.", unless=alliance.barred)
def disk_towards(play: Game, nation: Nation) -> None:
    alliance.move_disk(play, nation)


def _cannot_cross(state: Wendake) -> str:
    return alliance.barred(state, other(state.ally)) if state.ally else _NO_ALLY


@effect(
    "change sides",
    "Alliance",
    "Score the space that you leave, and go to the other side's 1.",
    unless=_cannot_cross,
)
def change_sides(play: Game) -> None:
    if play.state.ally:
        alliance.move_disk(play, other(play.state.ally))
    else:
        play.say(_NO_ALLY, Reason("disk-not-moved"))


def _cannot_fall(state: Wendake, number: int) -> str:
    return "" if state.space >= number else f"The disk is not {count(number, 'space')} from the centre."


@effect(
    "move the disk back {n} space(s)", "Alliance", "Towards the centre, scoring nothing.", unless=_cannot_fall
)
def disk_back(play: Game, number: int) -> None:
    state = play.state
    if not state.ally:
        play.say("The disk is already at the centre.", Reason("disk-back"))
    with ordering(play, Reason("disk-back")):
        alliance.place_disk(state, state.ally, max(0, state.space - number))


@effect("send the ships away", "Alliance", "Both Ships leave the Lakes.")
def ships_away(play: Game) -> None:
    with ordering(play):
        play.state.ships = {}


def _no_other_flag(state: Wendake) -> str:
    if state.turn.flags in _OTHER_FLAGS and not state.turn.other_flag:
        return ""
    return "You are not taking a Turn card that lacks a flag."


@effect(
    "use the other flag", "Alliance", "For the Turn card being taken.", in_menu=False, unless=_no_other_flag
)
def other_flag(play: Game) -> None:
    now = play.state.turn
    if now.flags and not _no_other_flag(play.state):
        now.flags, now.other_flag = _OTHER_FLAGS[now.flags], True
        play.say("This Alliance action is with a side that the card does not show.")


def _too_few(cards: list[str], number: int, what: str) -> str:
    return "" if len(cards) >= number else f"You do not hold {count(number, what)}."


def _give_up(
    play: Game, cards: list[str], number: int, verb: str, fate: Callable[[Wendake, str], None], optional: bool
) -> None:
    state = play.state
    picked = turn_cards.pick_held(play, cards, number, verb, optional)
    if on_screen := [decks.effect_of(state, card).name for card in picked if not is_real(state, card)]:
        play.say(f"You {verb} {listing(on_screen)}.")
    elif number and not picked:
        play.say(f"You have no Turn card to {verb}.")
    with ordering(play):
        for card in picked:
            fate(state, card)


@effect(
    "flip {n} turn card(s)",
    "Cards",
    "Face-up ones of your choice, unused.",
    unless=lambda state, number: _too_few(state.face_up, number, "face-up Turn card"),
)
def flip(play: Game, number: int, optional: bool = False) -> None:
    _give_up(play, play.state.face_up, number, "flip", turn_cards.flip, optional)


@effect(
    "discard {n} turn card(s)",
    "Cards",
    "Any of your choice, face up or flipped.",
    unless=lambda state, number: _too_few(list(state.held), number, "Turn card"),
)
def discard(play: Game, number: int, optional: bool = False) -> None:
    _give_up(play, list(play.state.held), number, "discard", turn_cards.discard, optional)


@effect("refresh your turn cards", "Cards", "All flipped ones turn face up.")
def refresh(play: Game) -> None:
    turn_cards.restore(play)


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


@effect("take a turn card", "Cards", "Any that is still in a deck, as when you take up a game.")
def take_card(play: Game) -> None:
    state = play.state
    try:
        card = _pick_from_deck(play)
    except Cancelled:
        return
    play.say(f"You now hold {decks.effect_of(state, card).name}.", Reason("take-card"))
    with ordering(play):
        state.hold(card)


@effect("reveal an adversity", "Cards", "The next one comes now.")
def reveal(play: Game) -> None:
    play.then(Reveal())


@effect("delay each adversity {n} year(s)", "Cards", "Those in play strike later.")
def delay(play: Game, number: int) -> None:
    for threat in play.state.threats:
        threat.due += number
    if play.state.threats:
        play.say(f"Each Adversity in play is put off by {count(number, 'year')}.", Reason("deadline"))


@effect(
    "hasten each adversity {n} year(s)", "Cards", "Those in play strike sooner, but not before this Restore."
)
def hasten(play: Game, number: int) -> None:
    state = play.state
    for threat in state.threats:
        threat.due = max(state.year, min(threat.due, YEARS) - number)
    if state.threats:
        play.say(f"Each Adversity in play is brought forward by {count(number, 'year')}.", Reason("deadline"))


@effect("do the {action} action", "Actions", "Without a tile. Burdens and Turn cards apply to it.")
def do_action(play: Game, action: str) -> None:
    play.state.turn.extra, play.state.turn.tentative = action, False
    turn.act(play, action)


def _not_before_a_tile(state: Wendake) -> str:
    ready = state.phase == "turns" and not state.turn.choice and turn.may_use_tile(state)
    return "" if ready and not state.turn.out_of_line else "You are not about to choose a tile in line."


@effect(
    "use a tile out of line", "Actions", "For this turn's tile.", in_menu=False, unless=_not_before_a_tile
)
def out_of_line(play: Game) -> None:
    if not _not_before_a_tile(play.state):
        play.state.turn.out_of_line = True
        play.say("This turn's tile need not be in line with the other two.")


@effect("look at {n} more turtle(s)", "Actions", "Of one pile; keep one.", in_menu=False)
def look_at_turtles(play: Game, number: int) -> None:
    deed(play, "turtles", number)


@effect("look at {n} more advanced tile(s)", "Actions", "In the Restore; keep one.", in_menu=False)
def look_at_tiles(play: Game, number: int) -> None:
    deed(play, "advanced", number)


@effect("refresh a level {n} progress tile", "Actions", "A used one can be used again.", in_menu=False)
def refresh_tile(play: Game, level: int) -> None:
    deed(play, "progress", level)


@effect("bring {n} native(s) home", "Natives", "From your Long House, each of a different kind.")
def bring_home(play: Game, number: int) -> None:
    if number:
        deed(play, "bring home", number)


@effect("send {n} native(s) to the long house", "Natives", "Of your choice.")
def send_away(play: Game, number: int) -> None:
    if number:
        deed(play, "long house", number)


@effect("recall {n} {native}", "Natives", "From the map to your Home.")
def recall(play: Game, number: int, native: str) -> None:
    if number:
        deed(play, f"recall {native}", number)


@effect("lose {n} canoe(s)", "Goods", "Yours, from Lakes of your choice.")
def lose_canoes(play: Game, number: int) -> None:
    if number:
        deed(play, "lose canoes", number)


LANGUAGE.group_obstacles["Ghost"] = lambda state: (
    "" if state.competing else "The Ghost does not compete in this game."
)


@effect("the ghost builds {n} canoe(s)", "Ghost", "Where it would on its own turn.")
def ghost_builds(play: Game, number: int) -> None:
    for _ in range(number if play.state.competing else 0):
        ghost_map.build_canoe(play)


@effect("the ghost loses {n} canoe(s)", "Ghost", "From the Lake where it has the most.")
def ghost_loses(play: Game, number: int) -> None:
    for _ in range(number):
        ghost_map.lose_canoe(play)


@effect("move the ghost disk up", "Ghost", "One space on its own side, or towards the flag that it wants.")
def ghost_disk_up(play: Game) -> None:
    if play.state.competing:
        ghost.raise_disk(play)


_IDLE: dict[Callable[..., None] | None, tuple[Callable[[Wendake], object], str]] = {
    ships_away: (lambda state: state.ships, "No Ship is on the Lakes."),
    refresh: (lambda state: state.flipped, "None of your Turn cards is flipped."),
    delay: (lambda state: state.threats, "No Adversity is in play."),
    hasten: (lambda state: state.threats, "No Adversity is in play."),
    ghost_loses: (lambda state: state.ghost.canoes, "The Ghost has no Canoe on the Lakes."),
}


def idle(state: Wendake, phrase: str) -> str:
    """Why an effect would do nothing now. Unlike an obstacle, that does not stop a card that has it."""
    subject, message = _IDLE.get(LANGUAGE.effect(phrase).template.apply, (lambda state: True, ""))
    return "" if subject(state) else message
