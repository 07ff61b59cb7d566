"""The end of the game."""

from rival.engine.prompts import Number
from rival.engine.reason import Reason
from rival.games.wendake.components import ADJECTIVES, NATIONS, TRACK_CAP, TRACKS, Nation
from rival.games.wendake.settings import number_under_disk
from rival.games.wendake.state import Game, Wendake, WendakeStep
from rival.games.wendake.table import disk_space


def pair_score(state: Wendake, nation: Nation) -> int:
    return min(TRACK_CAP, *(state.tracks.get(track, 0) for track in state.tracks_of(nation)))


def total(state: Wendake) -> int:
    return sum(pair_score(state, nation) for nation in NATIONS) + number_under_disk(state)


def verdict(state: Wendake) -> str:
    margin = total(state) - state.rules.target
    if margin < 0:
        return f"You fall {-margin} short of the target of {state.rules.target}."
    return f"You win: the target was {state.rules.target}."


class Score(WendakeStep, tag="score"):
    def run(self, play: Game) -> None:
        state = play.state
        note = f"Add its Turtles. The app applies the cap of {TRACK_CAP}."
        ordered = " ".join(str(state.told.points.get(track, 0)) for track in TRACKS)
        state.tracks = {
            track: play.ask(
                Number(f"score.{track}", f"Your {track.title()} points?", note=note, subject=ordered)
            )
            for track in TRACKS
        }
        state.phase = "over"
        parts = [f"{pair_score(state, nation)} for the {ADJECTIVES[nation]} pair" for nation in NATIONS]
        parts.append(f"{number_under_disk(state)} for the disk on {disk_space(state)}")
        why = ", ".join(f"{track.title()} {points}" for track, points in state.tracks.items()) + "."
        play.say(f"You score {total(state)}: {', '.join(parts)}.", Reason("final-score", why))
        play.say(verdict(state), Reason("target", source=state.rules.source))
        best = state.bests.get(state.rules.name)
        if best is not None and total(state) > best:
            play.say(f"That beats your best of {best}.", Reason("target", source="yours"))
