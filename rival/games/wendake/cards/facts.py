"""What a condition can read and a correction can set. The Ghost's plan is not among it."""

from collections.abc import Callable
from typing import Any

from rival.engine.cards.language import Fact, Value
from rival.engine.errors import Refused
from rival.games.wendake.cards.display import GHOSTS
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.components import (
    ADJECTIVES,
    LAKES,
    MOST_SLOTS,
    MOST_SPACES,
    NATIONS,
    TOP_SPACE,
    TRACKS,
    TURNS,
    YEARS,
    Nation,
    level_of,
)
from rival.games.wendake.rules import scoring
from rival.games.wendake.rules.adversity import years_left
from rival.games.wendake.rules.alliance import place_disk
from rival.games.wendake.rules.setup import DEALERS, PAIRS
from rival.games.wendake.rules.turn_order import clear_space, draw
from rival.games.wendake.state import Game, Threat, Wendake
from rival.games.wendake.table import disk_space, is_real

_DISK: dict[str, tuple[Nation | None, int]] = {"centre": (None, 0)} | {
    f"{ADJECTIVES[nation].lower()} {space}": (nation, space)
    for nation in NATIONS
    for space in range(1, TOP_SPACE + 1)
}


def _fact(
    name: str,
    group: str,
    help: str,
    read: Callable[[Wendake], Value],
    write: Callable[[Wendake, Any], None] | None = None,
    **details: Any,
) -> None:
    def written(play: Game, value: Any) -> None:
        assert write
        write(play.state, value)

    LANGUAGE.add_facts(Fact(name, group, help, read, written if write else None, **details))


def _begun(state: Wendake) -> None:
    if state.phase == "setup":
        raise Refused("Finish setup first.")


def _in_turns(state: Wendake) -> None:
    _begun(state)
    if state.phase != "turns":
        raise Refused("This year's turns are over. Undo to go back into them.")


def _set_year(play: Game, year: int) -> None:
    state = play.state
    if state.phase in ("score", "over") and year != state.year:
        raise Refused("The last year is over. Undo to go back into it.")
    for threat in state.threats:
        threat.due = max(threat.due, year)
    other_deck, state.year = level_of(year) != level_of(state.year), year
    for place, card in enumerate(state.row):
        if other_deck and card and not is_real(state, card):
            state.row[place] = draw(play)


def _set_turn(state: Wendake, number: int) -> None:
    _in_turns(state)
    state.turn.number = number


def _set_your_space(state: Wendake, space: int) -> None:
    _begun(state)
    if not space and state.your_space and state.turn.choice == "order":
        raise Refused("You changed turn order on this very turn. Undo to take that back.")
    state.your_space = space


def _set_ghost_space(state: Wendake, space: int) -> None:
    _begun(state)
    if space and state.rules.ghost == "off":
        raise Refused("This game has no Ghost.")
    if space and not state.ghost_space and space <= len(state.row) and space != state.your_space:
        clear_space(state, space)
    state.ghost_space = space


def _rule(name: str) -> Callable[[Wendake, Any], None]:
    def write(state: Wendake, value: Any) -> None:
        if not state.rules.name:
            raise Refused("Choose the challenge first.")
        if getattr(state.rules, name) != value:
            setattr(state.rules, name, value)
            state.rules.source = "yours"
        state.follow_rules()

    return write


LANGUAGE.add_facts(Fact("year", "Year", "The present year.", lambda s: s.year, _set_year, low=1, high=YEARS))
_fact("turn", "Year", "Your turn of this year.", lambda s: s.turn.number, _set_turn, low=1, high=TURNS)
_fact("tiles used", "Year", "Action tiles used this year.", lambda s: s.tiles_used, high=TURNS)
_fact(
    "your space",
    "Year",
    "Your Turn Order space, or 0 until you change turn order.",
    lambda s: s.your_space,
    _set_your_space,
    high=MOST_SPACES,
)
_fact(
    "ghost space",
    "Year",
    "The Ghost's Turn Order space, or 0 until it takes one.",
    lambda s: s.ghost_space,
    _set_ghost_space,
    high=MOST_SPACES,
)
_fact(
    "you go first",
    "Year",
    "You play before the Ghost this year.",
    lambda s: s.you_first,
    lambda s, first: setattr(s, "you_first", first),
    negative="the ghost goes first",
)

_fact(
    "disk",
    "Alliance",
    "Where your Alliance disk is.",
    lambda s: disk_space(s).lower().removeprefix("the "),
    lambda s, word: place_disk(s, *_DISK[word]),
    words=tuple(_DISK),
)
_fact(
    "ally", "Alliance", "The side that the disk is on.", lambda s: s.ally or "none", words=(*NATIONS, "none")
)
_fact("disk space", "Alliance", "How far the disk is from the centre.", lambda s: s.space, high=TOP_SPACE)
_fact(
    "french tracks",
    "Alliance",
    "The Score Tracks under the French flag.",
    lambda s: " and ".join(s.tracks_of("france")),
    lambda s, pair: setattr(s, "french_tracks", PAIRS[pair][:]),
    words=tuple(PAIRS),
    on_cards=False,
)


def _ship(nation: Nation) -> None:
    def write(state: Wendake, name: str) -> None:
        state.ships.pop(nation, None)
        state.ships |= {nation: name} if name in LAKES else {}

    name = ADJECTIVES[nation]
    help = f"The Lake that the {name} Ship is on."
    _fact(
        f"{name.lower()} ship",
        "Lakes",
        help,
        lambda s: s.ships.get(nation, "none"),
        write,
        words=("none", *LAKES),
    )


def _lake(name: str) -> None:
    def write(state: Wendake, usable: bool) -> None:
        state.unusable = [each for each in LAKES if (not usable if each == name else each in state.unusable)]

    help = f"Lake {name.title()} is not covered."
    _fact(
        f"{name} usable",
        "Lakes",
        help,
        lambda s: name not in s.unusable,
        write,
        negative=f"{name} unusable",
        on_cards=False,
    )


def _slot(slot: int) -> None:
    def threat_in(state: Wendake) -> Threat | None:
        return next((threat for threat in state.threats if threat.slot == slot), None)

    def read(state: Wendake) -> int:
        return years_left(state, threat) if (threat := threat_in(state)) else 0

    def write(state: Wendake, years: int) -> None:
        if not (threat := threat_in(state)):
            raise Refused(f"There is no Adversity in slot {slot}.")
        if state.year + years - 1 > YEARS:
            raise Refused(f"The game ends sooner than that: the most is {YEARS - state.year + 1}.")
        threat.due = state.year + years - 1

    help = f"Years left for the Adversity in slot {slot}, counting this one."
    _fact(f"slot {slot} years", "Adversities", help, read, write, low=1, high=YEARS, on_cards=False)


def _track(track: str) -> None:
    def write(state: Wendake, points: int) -> None:
        if state.phase != "over":
            raise Refused("The Score Tracks stay on the table until the end of the game.")
        state.tracks[track] = points

    help = f"Your final {track.title()} points, with Turtles."
    _fact(track, "Score", help, lambda s: s.tracks.get(track, 0), write, on_cards=False)


def _dealer(name: str, deck: str, help: str) -> None:
    def write(state: Wendake, dealer: str) -> None:
        _begun(state)
        getattr(state, deck).dealer = dealer

    _fact(
        name,
        "Challenge",
        help,
        lambda s: str(getattr(s, deck).dealer),
        write,
        words=tuple(DEALERS),
        on_cards=False,
    )


for _nation in NATIONS:
    _ship(_nation)
_fact("ships", "Lakes", "Ships on the Lakes.", lambda s: len(s.ships), high=len(NATIONS))
for _name in LAKES:
    _lake(_name)

_fact("turn cards", "Turn cards", "Turn cards that you hold.", lambda s: len(s.held))
_fact("unused cards", "Turn cards", "Your Turn cards that are face up.", lambda s: len(s.face_up))
_fact("flipped cards", "Turn cards", "Your Turn cards that are flipped.", lambda s: len(s.flipped))
_fact("amount", "Turn cards", "The number chosen for the Turn card being used.", lambda s: s.amount)

_fact("adversities", "Adversities", "Adversities in play.", lambda s: len(s.threats))
_fact(
    "overcome",
    "Adversities",
    "Adversities overcome.",
    lambda s: s.overcome,
    lambda s, n: setattr(s, "overcome", n),
)
_fact(
    "struck",
    "Adversities",
    "Adversities that have struck.",
    lambda s: s.struck,
    lambda s, n: setattr(s, "struck", n),
)
for _number in range(1, MOST_SLOTS + 1):
    _slot(_number)

_fact(
    "target", "Challenge", "The score that wins.", lambda s: s.rules.target, _rule("target"), on_cards=False
)
_fact(
    "slots",
    "Challenge",
    "How many Adversities can be in play.",
    lambda s: s.rules.slots,
    _rule("slots"),
    low=1,
    high=MOST_SLOTS,
    on_cards=False,
)
_fact(
    "ghost",
    "Challenge",
    "Who plays the Ghost.",
    lambda s: s.rules.ghost,
    _rule("ghost"),
    words=tuple(GHOSTS),
    on_cards=False,
)
_dealer("turn deck", "turn_deck", "Whose Turn cards are dealt next, or by hand.")
_dealer("adversity deck", "adversity_deck", "Whose Adversities come next, or by hand.")

for _name in TRACKS:
    _track(_name)
_fact(
    "score",
    "Score",
    "Your final score.",
    lambda s: scoring.total(s) if s.phase == "over" else 0,
    on_cards=False,
)
