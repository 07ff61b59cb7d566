"""The effects on what the app keeps: the target, the disks, the Ships, the cards and the Ghost."""

from collections.abc import Callable

from rival.engine.prompts import Amount, Choice, Option
from rival.engine.reason import Reason
from rival.engine.table import tally
from rival.engine.words import count, listing
from rival.games.wendake.cards.vocabulary import HASTENS, LANGUAGE, PICKED, effect
from rival.games.wendake.components import (
    CANCEL,
    NATIONS,
    YEARS,
    Flags,
    Nation,
    level_of,
    other,
)
from rival.games.wendake.deeds import OWN_WORDS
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
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import deed, is_real, ordering

_OTHER_FLAGS: dict[Flags, Flags] = {"france": "england", "england": "france", "none": "both"}
_NO_ALLY = "With the disk at the centre you have no ally."


@effect(
    "raise the target {n} point(s)",
    "Points",
    "You need that many more to win.",
    "raise the target by {n}",
    "(raise|increase) target [score] by {n} [point]",
    "target [score] (rise|increase) by {n} [point]",
    harm=True,
)
def raise_target(play: Game, number: int) -> None:
    scoring.raise_target(play, number)


@effect(
    "lower the target {n} point(s)",
    "Points",
    "You need that many fewer to win.",
    "lower the target by {n}",
    "(lower|reduce) target [score] by {n} [point]",
    "target [score] (fall|drop) by {n} [point]",
)
def lower_target(play: Game, number: int) -> None:
    scoring.raise_target(play, -number)


@effect(
    "the ghost scores {n} point(s)",
    "Points",
    "What a competing Ghost scores raises the target.",
    "the Ghost scores {n} point(s)",
    harm=True,
)
def ghost_scores(play: Game, number: int, track: str = "") -> None:
    text = f"The Ghost scores {count(number, f'{track.title()} point'.strip())}"
    if play.state.competing:
        scoring.raise_target(play, number, text)
    else:
        deed(play, OWN_WORDS, f"{text}.")


effect(
    "the ghost scores {n} {track} point(s)",
    "Points",
    "The same, on one of its tracks.",
    "the Ghost scores {n} {track} point(s)",
    "(score|advance) {n} (point|space) on {track} track",
    harm=True,
    in_menu=False,
)(ghost_scores)


def _cannot_rise(state: Wendake) -> str:
    return alliance.barred(state, state.ally) if state.ally else _NO_ALLY


@effect(
    "move the disk up",
    "Alliance",
    "One space up its track; on 5, score 1 point.",
    "move your disk up its track",
    "move disk up",
    "(move|advance) disk [1 space] (up|forward) [1 space] [[on] [alliance] track]",
    "advance disk [[by] 1 space] [on [alliance] track]",
    "(advance|move up) 1 space on alliance track",
    unless=_cannot_rise,
)
def disk_up(play: Game) -> None:
    if play.state.ally:
        alliance.move_disk(play, play.state.ally)
    else:
        play.say(_NO_ALLY, Reason("disk-not-moved"))


@effect(
    "move the disk towards {nation}",
    "Alliance",
    "As in an Alliance action.",
    "move your disk towards {nation}",
    "(move|advance) disk [1 space] towards {nation} [flag]",
    unless=alliance.barred,
)
def disk_towards(play: Game, nation: Nation) -> None:
    alliance.move_disk(play, nation)


def _cannot_cross(state: Wendake) -> str:
    return alliance.barred(state, other(state.ally)) if state.ally else _NO_ALLY


@effect(
    "move the disk either way",
    "Alliance",
    "As in an Alliance action that shows both flags.",
    "move your disk towards either flag",
    "(move|advance) disk [1 space] towards (either (flag|side|nation)|[a] (flag|side|nation) of choice)",
    in_menu=False,
)
def disk_either_way(play: Game) -> None:
    choices = [alliance.towards(play.state, nation) for nation in NATIONS]
    answer = play.ask(Choice("alliance.move", "Which way does your Alliance disk go?", choices))
    play.then(*(alliance.MoveDisk(nation=nation) for nation in NATIONS if nation == answer))


@effect(
    "change sides",
    "Alliance",
    "Score the space that you leave, and go to the other side's 1.",
    "change sides",
    "(change|switch) (side|ally|allegiance) [on alliance track]",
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
    "move the disk back {n} space(s)",
    "Alliance",
    "Towards the centre, scoring nothing.",
    "move your disk back {n} space(s)",
    "(move disk|disk move) [back] {n} space [back] towards centre [without scoring]",
    "(move disk|disk move) ({n} space back|back [by] {n} space) [without scoring]",
    "(move back|lose) {n} space on alliance track",
    harm=True,
    unless=_cannot_fall,
)
def disk_back(play: Game, number: int) -> None:
    state = play.state
    if not state.ally:
        play.say("The disk is already at the centre.", Reason("disk-back"))
    with ordering(play, Reason("disk-back")):
        alliance.place_disk(state, state.ally, max(0, state.space - number))


@effect(
    "move the disk to the centre",
    "Alliance",
    "Scoring nothing. Your Patrols leave play.",
    "return your disk to the centre",
    "disk (return|move|go) [back] to centre [without scoring]",
    "(return|move|reset) disk [back] to centre [of [alliance] track] [without scoring]"
    " [and remove patrol [from (board|map|play)]]",
    harm=True,
)
def disk_to_centre(play: Game) -> None:
    disk_back(play, play.state.space)


@effect(
    "send the ships away",
    "Alliance",
    "Both Ships leave the Lakes.",
    "take both Ships off the Lakes",
    "remove [both|all] ship [from (lake|board|map|play)]",
    "[both|all] ship leave [lake|board|map]",
    harm=True,
)
def ships_away(play: Game) -> None:
    with ordering(play):
        play.state.ships = {}


def _no_other_flag(state: Wendake) -> str:
    if state.turn.flags in _OTHER_FLAGS and not state.turn.other_flag:
        return ""
    return "You are not taking a Turn card that lacks a flag."


@effect(
    "use the other flag",
    "Alliance",
    "For the Turn card being taken.",
    "use a flag that the card does not show",
    "use other flag",
    in_menu=False,
    unless=_no_other_flag,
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
    "flip {n} Turn card(s)",
    "flip [over] {n} [of] [unused|face up] turn card [of choice] [face down] [without using (it|them)]",
    "turn {n} [of] [unused|face up] turn card face down [without using (it|them)]",
    harm=True,
    traits=(PICKED,),
    unless=lambda state, number: _too_few(state.face_up, number, "face-up Turn card"),
)
def flip(play: Game, number: int, optional: bool = False) -> None:
    _give_up(play, play.state.face_up, number, "flip", turn_cards.flip, optional)


@effect(
    "discard {n} turn card(s)",
    "Cards",
    "Any of your choice, face up or flipped.",
    "discard {n} Turn card(s)",
    "(discard|lose|give up) {n} [of] turn card [of choice]",
    harm=True,
    traits=(PICKED,),
    unless=lambda state, number: _too_few(list(state.held), number, "Turn card"),
)
def discard(play: Game, number: int, optional: bool = False) -> None:
    _give_up(play, list(play.state.held), number, "discard", turn_cards.discard, optional)


@effect(
    "discard {n} unused turn card(s)",
    "Cards",
    "Face-up ones of your choice.",
    "discard {n} face-up Turn card(s)",
    "(discard|lose|give up) {n} (unused turn card|turn card without using (it|them))",
    unless=lambda state, number: _too_few(state.face_up, number, "face-up Turn card"),
    harm=True,
    traits=(PICKED,),
    in_menu=False,
)
def discard_unused(play: Game, number: int, optional: bool = False) -> None:
    _give_up(play, play.state.face_up, number, "discard", turn_cards.discard, optional)


LANGUAGE.add_saying(("(discard|lose) all turn card",), do="discard 1 turn card per turn cards")
LANGUAGE.add_saying(("(flip|turn) all [unused] turn card face down",), do="flip 1 turn card per unused cards")


@effect(
    "refresh {n} turn card(s)",
    "Cards",
    "Flipped ones of your choice turn face up.",
    "restore {n} flipped Turn card(s)",
    "(restore|refresh) {n} [used] turn card",
    "(turn|flip) {n} [used|flipped] turn card [back] face up",
    in_menu=False,
)
def refresh_some(play: Game, number: int) -> None:
    _give_up(
        play, play.state.flipped, number, "restore", lambda state, card: state.flipped.remove(card), False
    )


@effect(
    "refresh your turn cards",
    "Cards",
    "All flipped ones turn face up.",
    "turn all your Turn cards face up",
    "(turn|flip) [all] [of] [used|flipped] turn card [back] face up",
    "(restore|refresh) [all] [of] [used|flipped] turn card",
)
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


@effect(
    "take a turn card",
    "Cards",
    "Any that is still in a deck, as when you take up a game.",
    "take a Turn card",
    "take a turn card (of choice|from deck)",
)
def take_card(play: Game) -> None:
    state = play.state
    try:
        card = _pick_from_deck(play)
    except Cancelled:
        return
    play.say(f"You now hold {decks.effect_of(state, card).name}.", Reason("take-card"))
    with ordering(play):
        state.hold(card)


@effect(
    "reveal an adversity",
    "Cards",
    "The next one comes now.",
    "reveal an Adversity",
    "(reveal|draw) (an|another|next|a new|1) adversity [card]",
    harm=True,
)
def reveal(play: Game) -> None:
    play.then(Reveal())


@effect(
    "delay each adversity {n} year(s)",
    "Cards",
    "Those in play strike later.",
    "delay each Adversity by {n} year(s)",
    "(delay|postpone) (each|every|all) [other] adversity [in play] by {n} year",
    "(each|every|all) [other] adversity [in play] (is|are) delayed by {n} year",
    "extend deadline of (each|every|all) [other] adversity [in play] by {n} year",
)
def delay(play: Game, number: int) -> None:
    for threat in play.state.threats:
        threat.due += number
    if play.state.threats:
        play.say(f"Each Adversity in play is put off by {count(number, 'year')}.", Reason("deadline"))


@effect(
    "hasten each adversity {n} year(s)",
    "Cards",
    "Those in play strike sooner, but not before this Restore.",
    "hasten each Adversity by {n} year(s)",
    "(each|every|all) [other] adversity [in play] strike {n} year (sooner|earlier)",
    "shorten deadline of (each|every|all) [other] adversity [in play] by {n} year",
    harm=True,
    traits=(HASTENS,),
)
def hasten(play: Game, number: int) -> None:
    state = play.state
    for threat in state.threats:
        threat.due = max(state.year, min(threat.due, YEARS) - number)
    if state.threats:
        play.say(f"Each Adversity in play is brought forward by {count(number, 'year')}.", Reason("deadline"))


@effect(
    "do the {action} action",
    "Actions",
    "Without a tile. Burdens and Turn cards apply to it.",
    "take a free {action} action",
    "(take|perform|do) (a|an|1) [free|extra|additional|bonus] {action} [action] [for free]",
    "build a canoe => build canoe",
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
    "Actions",
    "For this turn's tile.",
    "use a tile that is out of line",
    "use a tile [that is] not in line [with other 2]",
    in_menu=False,
    unless=_not_before_a_tile,
)
def out_of_line(play: Game) -> None:
    if not _not_before_a_tile(play.state):
        play.state.turn.out_of_line = True
        play.say("This turn's tile need not be in line with the other two.")


@effect(
    "go {place} next year",
    "Actions",
    "Whatever the Turn Order spaces say.",
    "go {place} next year",
    "(play|are|become) {place} [player|in turn order] (next|in next) year",
    "next year (go|play) {place}",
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


LANGUAGE.group_obstacles["Ghost"] = lambda state: (
    "" if state.competing else "The Ghost does not compete in this game."
)


@effect(
    "the ghost builds {n} canoe(s)",
    "Ghost",
    "Where it would on its own turn.",
    "the Ghost builds {n} Canoe(s)",
    "(gain|place) {n} canoe",
    harm=True,
)
def ghost_builds(play: Game, number: int) -> None:
    if not play.state.competing:
        deed(play, OWN_WORDS, f"The Ghost builds {count(number, 'Canoe')}.")
        return
    for _ in range(number):
        ghost_map.build_canoe(play)


@effect(
    "the ghost loses {n} canoe(s)",
    "Ghost",
    "From the Lake where it has the most.",
    "the Ghost loses {n} Canoe(s)",
)
def ghost_loses(play: Game, number: int) -> None:
    for _ in range(number):
        ghost_map.lose_canoe(play)


@effect(
    "move the ghost disk up",
    "Ghost",
    "One space on its own side, or towards the flag that it wants.",
    "move the Ghost's disk up",
    "advance Ghost's disk [1 space]",
    harm=True,
)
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
