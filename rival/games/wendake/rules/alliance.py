"""The Alliance action: move the disk, then one of three effects."""

from collections.abc import Iterable

from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.words import count, listing
from rival.games.wendake import boards
from rival.games.wendake.cards.abilities import blocked, burden, in_play, recall_blocks, remind
from rival.games.wendake.components import ADJECTIVES, CANCEL, NATIONS, SHOWN, TONES, TRACKS, Nation, other
from rival.games.wendake.rules import remedy, turn_cards
from rival.games.wendake.rules.cancelling import Cancelled, take_back, way_back
from rival.games.wendake.rules.ships import Sail, open_lakes, reach
from rival.games.wendake.rules.stock import ask_track, exchange, score
from rival.games.wendake.state import Game, Wendake, WendakeStep
from rival.games.wendake.table import deed, ordering


def barred(state: Wendake, nation: Nation) -> str:
    """Why the disk cannot move towards a flag, or an empty string."""
    return blocked(state, "disk") or (blocked(state, "changing sides") if state.ally == other(nation) else "")


def move_disk(play: Game, nation: Nation, more: Iterable[Option] = ()) -> None:
    state = play.state
    if obstacle := barred(state, nation):
        play.say(obstacle, Reason("burden"))
        return
    space, points = state.towards(nation)
    crosses = state.ally == other(nation)
    if crosses:
        text = f"You leave {state.disk}. Where do you score {count(points, 'point')}?"
        track = ask_track(play, text, "change sides", _own(state), more)
        score(play, track, points, Reason("change-sides", f"You left {state.disk}."))
    elif points:
        text = f"The disk stays on {state.disk}. Where do you score 1?"
        score(play, ask_track(play, text, "top space", _own(state), more), 1, Reason("disk-at-five"))
    with ordering(play, Reason("change-sides" if crosses else "alliance-disk")):
        state.place_disk(nation, space)
    if not points:
        text = "An Alliance Progress tile follows your disk, and makes your Patrols Guards."
        remind(play, "alliance tile", text, Reason("alliance-progress-tiles"))
    moves = {f"move the disk towards {nation}", "change sides" if crosses else "move the disk up"}
    for threat in state.threats:
        threat.seen = sorted(moves.union(threat.seen))


def _own(state: Wendake) -> list[str]:
    return state.tracks_of(state.ally) if state.ally else []


def _towards(state: Wendake, nation: Nation) -> Option:
    tracks = listing(map(str.title, _own(state)), "or")
    space, points = state.towards(nation)
    note = f"to {ADJECTIVES[nation]} {space}"
    if state.ally == other(nation):
        note = f"change sides: score {points} on {tracks}, then go {note}"
    elif points:
        note = f"stay, and score 1 on {tracks}"
    return Option(nation, f"Towards {nation.title()}", nation[0], note, TONES[nation])


class Advance(WendakeStep, tag="alliance.advance"):
    """The first half. On a Turn card the app knows the flags; on an Advanced tile the player does."""

    on_card: bool = False

    def run(self, play: Game) -> None:
        state = play.state
        flags = SHOWN[state.turn.flags or "none"] if self.on_card else NATIONS
        moments = ["change turn order"] if self.on_card else []
        offered = turn_cards.offers(state, moments)
        choices = [_towards(state, nation) for nation in flags if not barred(state, nation)]
        if flags and state.ally:
            choices.append(Option("stay", "Stay", "s", f"use {state.ally.title()}'s effect from here"))
        if not choices and not offered:
            play.say("There is no Alliance action to take.", Reason("alliance-action"))
            return
        choices += [Option("skip", "No Alliance action", "n"), *offered, *way_back(state)]
        if not self.on_card:
            note = "Only towards a flag that the tile shows."
        elif flags:
            note = "The card's Alliance action is lost if you do not take it now."
        else:
            note = "This card shows no flag."
        plain = not flags or (len(flags) == 1 and state.ally in (None, *flags))
        default = choices[0].value if plain else None
        text = "Do you move your Alliance disk?"
        answer = play.ask(Choice("alliance.move", text, choices, default, note, panel=boards.alliance(state)))
        if use := turn_cards.chosen(offered, answer, moments):
            play.then(use, Advance(on_card=True))
        elif answer == CANCEL.value:
            take_back(play)
        elif answer == "skip":
            play.say("You pass up the Alliance action.", Reason("alliance-action"))
        else:
            if self.on_card:
                state.turn.extra = "alliance"
                burden(play, "alliance action")
            play.then(*(MoveDisk(nation=nation) for nation in NATIONS if nation == answer), Activate())


class MoveDisk(WendakeStep, tag="alliance.disk"):
    nation: Nation

    def run(self, play: Game) -> None:
        try:
            move_disk(play, self.nation, way_back(play.state))
        except Cancelled:
            take_back(play)
        play.state.turn.tentative = False


class Activate(WendakeStep, tag="alliance.effect"):
    def run(self, play: Game) -> None:
        state = play.state
        if remedy.take_free(play):
            state.turn.tentative = False
            play.then(Activate())
            return
        if not state.ally:
            play.say("With the disk at the centre you have no ally, and no effect.", Reason("disk-not-moved"))
            return
        number, choices = reach(state), []
        if open_lakes(state) and not blocked(state, "ships"):
            choices.append(Option("ship", "Ship trade", "s", f"up to {number} Leather for Rifles"))
        if number and not blocked(state, "patrols"):
            choices.append(Option("patrols", "Patrols", "p", f"up to {count(number, 'step')}"))
        if not blocked(state, "rifle points"):
            choices += [
                Option(track, f"1 Rifle for 1 {track.title()}", TRACKS[track], tone=TONES[track])
                for track in _own(state)
            ]
        if not choices:
            recall_blocks(play, "ships", "patrols", "rifle points")
            play.say("No Alliance effect is open to you.", Reason("alliance-action"))
            return
        notes = [blocked(state, what) for what in ("ships", "patrols", "rifle points")]
        notes += [
            f"{card.name}: the disk counts {card.weakens} less." for card in in_play(state) if card.weakens
        ]
        text = f"Which effect do you ask of {state.ally.title()}?"
        choices += [Option("none", "None", "n"), *way_back(state)]
        note = " ".join(filter(None, notes))
        answer = play.ask(Choice("alliance.effect", text, choices, note=note, panel=boards.lakes(state)))
        if answer == CANCEL.value:
            take_back(play)
        elif answer == "ship":
            play.then(Sail())
        elif answer == "patrols":
            _patrol(play, state.ally, number)
        elif answer in TRACKS:
            exchange(play, pay=["rifle"], reason=Reason("rifle-point"))
            score(play, answer, 1, Reason("rifle-point"))
        else:
            play.say("You take no Alliance effect.", Reason("alliance-action"))


def _patrol(play: Game, ally: Nation, steps: int) -> None:
    ours = ADJECTIVES[ally]
    play.state.patrols_moved = True
    deed(play, f"{ours.lower()} patrols", steps, Reason("patrols"))
    text = f"Under the {ours} flag a Patrol may attack a Guard or Patrol; elsewhere it guards."
    remind(play, "patrols", text, Reason("patrol-fights"))
