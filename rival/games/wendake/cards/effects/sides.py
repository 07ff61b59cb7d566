"""The effects on the target, the Alliance, the Ships and the Ghost."""

from functools import partial

from rival.engine.reason import Reason
from rival.engine.words import count
from rival.games.wendake.cards.vocabulary import LANGUAGE, effect_group
from rival.games.wendake.components import Flags, other
from rival.games.wendake.deeds import OWN_WORDS
from rival.games.wendake.rules import alliance, ghost, ghost_map, scoring
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import deed, ordering

_OTHER_FLAGS: dict[Flags, Flags] = {"france": "england", "england": "france", "none": "both"}
_NO_ALLY = "With the disk at the centre you have no ally."


effect, harm = effect_group("Points")
harm("raise the target {n} point(s)", "You need that many more to win.", says="raise the target by {n}")(
    scoring.raise_target
)


@effect("lower the target {n} point(s)", "You need that many fewer to win.", says="lower the target by {n}")
def lower_target(play: Game, number: int) -> None:
    scoring.raise_target(play, -number)


@harm("the ghost scores {n} point(s)", "What a competing Ghost scores raises the target.")
def ghost_scores(play: Game, number: int, track: str = "") -> None:
    text = f"The Ghost scores {count(number, f'{track.title()} point'.strip())}"
    if play.state.competing:
        scoring.raise_target(play, number, text)
    else:
        deed(play, OWN_WORDS, f"{text}.")


harm(
    "the ghost scores {n} {track} point(s)",
    "The same, on one of its tracks.",
    "(score|advance) {n} (point|space) on {track} track",
    in_menu=False,
)(ghost_scores)


def _cannot_move(state: Wendake, across: bool = False) -> str:
    return alliance.barred(state, other(state.ally) if across else state.ally) if state.ally else _NO_ALLY


def _move(play: Game, across: bool = False) -> None:
    if ally := play.state.ally:
        alliance.move_disk(play, other(ally) if across else ally)
    else:
        play.say(_NO_ALLY, Reason("disk-not-moved"))


effect, harm = effect_group("Alliance")
effect(
    "move the disk up",
    "One space up its track; on 5, score 1 point.",
    "(move|advance) disk [1 space] (up|forward) [1 space] [[on] [alliance] track]",
    "advance disk [[by] 1 space] [on [alliance] track]",
    "(advance|move up) 1 space on alliance track",
    says="move your disk up its track",
    unless=_cannot_move,
)(_move)
effect(
    "move the disk towards {nation}",
    "As in an Alliance action.",
    "(move|advance) disk [1 space] towards {nation} [flag]",
    says="move your disk towards {nation}",
    unless=alliance.barred,
)(alliance.move_disk)
effect(
    "change sides",
    "Score the space that you leave, and go to the other side's 1.",
    "(change|switch) (side|ally|allegiance) [on alliance track]",
    unless=partial(_cannot_move, across=True),
)(partial(_move, across=True))


def _cannot_fall(state: Wendake, number: int) -> str:
    return "" if state.space >= number else f"The disk is not {count(number, 'space')} from the centre."


@harm(
    "move the disk back {n} space(s)",
    "Towards the centre, scoring nothing.",
    "(move disk|disk move) [back] {n} space [back] towards centre [without scoring]",
    "(move disk|disk move) ({n} space back|back [by] {n} space) [without scoring]",
    "(move back|lose) {n} space on alliance track",
    says="move your disk back {n} space(s)",
    unless=_cannot_fall,
)
def disk_back(play: Game, number: int) -> None:
    state = play.state
    if not state.ally:
        play.say("The disk is already at the centre.", Reason("disk-back"))
    with ordering(play, Reason("disk-back")):
        state.place_disk(state.ally, max(0, state.space - number))


LANGUAGE.add_saying(
    ("(return disk|disk return|move disk) to centre [without scoring] [and remove patrol from board]",),
    do="move the disk back 1 space per disk space",
)


@harm(
    "send the ships away",
    "Both Ships leave the Lakes.",
    "remove [both|all] ship [from (lake|board|map|play)]",
    "[both|all] ship leave [lake|board|map]",
    says="take both Ships off the Lakes",
    unless=lambda state: "" if state.ships else "No Ship is on the Lakes.",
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
    "For the Turn card being taken.",
    says="use a flag that the card does not show",
    in_menu=False,
    unless=_no_other_flag,
)
def other_flag(play: Game) -> None:
    now = play.state.turn
    if now.flags and not _no_other_flag(play.state):
        now.flags, now.other_flag = _OTHER_FLAGS[now.flags], True
        play.say("This Alliance action is with a side that the card does not show.")


LANGUAGE.group_obstacles["Ghost"] = lambda state: (
    "" if state.competing else "The Ghost does not compete in this game."
)


effect, harm = effect_group("Ghost")


@harm("the ghost builds {n} canoe(s)", "Where it would on its own turn.")
def ghost_builds(play: Game, number: int) -> None:
    if not play.state.competing:
        deed(play, OWN_WORDS, f"The Ghost builds {count(number, 'Canoe')}.")
        return
    for _ in range(number):
        ghost_map.build_canoe(play)


@effect(
    "the ghost loses {n} canoe(s)",
    "From the Lake where it has the most.",
    unless=lambda state, number: "" if state.ghost.canoes else "The Ghost has no Canoe on the Lakes.",
)
def ghost_loses(play: Game, number: int) -> None:
    for _ in range(number):
        ghost_map.lose_canoe(play)


@harm(
    "move the ghost disk up",
    "One space on its own side, or towards the flag that it wants.",
    says="move the Ghost's disk up",
)
def ghost_disk_up(play: Game) -> None:
    if play.state.competing:
        ghost.raise_disk(play)
