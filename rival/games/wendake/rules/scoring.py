"""The score and the target: at the end of the game, and in a Restore if the player asks."""

from collections.abc import Mapping

from rival.engine.prompts import Amount, Number
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import count
from rival.games.wendake.components import (
    ADJECTIVES,
    CANCEL,
    MOST_SWAP_TOKENS,
    NATIONS,
    TRACK_CAP,
    TRACKS,
    YEARS,
    Nation,
)
from rival.games.wendake.rules.stock import points_ordered
from rival.games.wendake.settings import number_on
from rival.games.wendake.state import Game, TrackReading, Wendake, WendakeStep


def pair_score(state: Wendake, nation: Nation, tracks: Mapping[str, int]) -> int:
    return min(TRACK_CAP, *(tracks.get(track, 0) for track in state.tracks_of(nation)))


def total(state: Wendake, tracks: Mapping[str, int]) -> int:
    pairs = sum(pair_score(state, nation, tracks) for nation in NATIONS)
    return pairs + number_on(state, state.space) + state.swap_tokens


def target(state: Wendake) -> int:
    return max(0, state.rules.target + state.raised + number_on(state, state.ghost.space))


def word_rise(deed: str, points: int, now: int) -> str:
    """What was done and what it costs you, as one line."""
    change = f"target {'rises' if points > 0 else 'falls'} by {abs(points)}, to {now}."
    if not points:
        return f"{deed}."
    return f"{deed}: the {change}" if deed else f"The {change}"


def raise_target(play: Game, points: int, deed: str = "", reason: Reason = NO_REASON) -> None:
    play.state.raised += points
    if points or deed:
        play.say(word_rise(deed, points, target(play.state)), reason)


def holding_back(state: Wendake, tracks: Mapping[str, int]) -> str:
    """The track that is furthest behind its partner, or else the lowest."""

    def lag(track: str) -> tuple[int, int]:
        pair = state.tracks_of("france" if track in state.french_tracks else "england")
        return max(tracks.get(each, 0) for each in pair) - tracks.get(track, 0), -tracks.get(track, 0)

    return max(TRACKS, key=lag)


def pace(state: Wendake, year: int) -> tuple[int, int]:
    """The final score and target, if the years to come add as much to each as those up to this reading."""
    tracks = {track: points * YEARS // year for track, points in state.readings[year].tracks.items()}
    rise = state.targets.get(year, target(state)) - state.rules.target
    return total(state, tracks), state.rules.target + rise * YEARS // year


class ReadTracks(WendakeStep, tag="restore.read"):
    def run(self, play: Game) -> None:
        state, tracks = play.state, {}
        last = state.readings[max(state.readings)].tracks if state.readings else {}
        note, subject = "Add what its Turtles will give.", points_ordered(state)
        for track in TRACKS:
            text = f"Your {track.title()} points so far?"
            default = str(last[track]) if track in last else None
            question = Amount(
                f"reading.{track}", text, [CANCEL], default, note, at_once=False, subject=subject
            )
            if not isinstance(points := play.ask(question), int):
                return
            tracks[track] = points
        state.readings[state.year] = TrackReading(tracks=tracks, score=total(state, tracks))
        final, goal = pace(state, state.year)
        play.say(
            f"You have {total(state, tracks)}, and {holding_back(state, tracks).title()} holds you back. "
            f"At this pace you would end on {final}, against a target of {goal}.",
            Reason("pace"),
        )


class FinalScore(WendakeStep, tag="score"):
    def run(self, play: Game) -> None:
        state, tracks = play.state, {}
        note, subject = f"Add its Turtles. The app applies the cap of {TRACK_CAP}.", points_ordered(state)
        for track in TRACKS:
            text = f"Your {track.title()} points?"
            tracks[track] = play.ask(
                Number(f"score.{track}", text, note=note, subject=subject, ends_itself=True)
            )
        text, note = "How many Swap tokens have you left?", "Each scores 1."
        swaps = play.ask(Number("score.swap", text, default="1", note=note, high=MOST_SWAP_TOKENS))
        state.phase, state.tracks, state.swap_tokens = "over", tracks, swaps
        score, goal = total(state, tracks), target(state)
        parts = [
            f"{pair_score(state, nation, tracks)} for the {ADJECTIVES[nation]} pair" for nation in NATIONS
        ]
        parts.append(f"{number_on(state, state.space)} for the disk on {state.disk}")
        if swaps:
            parts.append(f"{swaps} for {count(swaps, 'unused Swap token')}")
        why = ", ".join(f"{track.title()} {points}" for track, points in tracks.items()) + "."
        play.say(f"You score {score}: {', '.join(parts)}.", Reason("final-score", why))
        verdict = f"You win: the target was {goal}."
        if score < goal:
            verdict = f"You fall {goal - score} short of the target of {goal}."
        play.say(verdict, Reason("target", source=state.rules.source))
        best = state.bests.get(state.rules.name)
        if best is not None and score > best:
            play.say(f"That beats your best of {best}.", Reason("target", source="yours"))
