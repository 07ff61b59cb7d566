"""Your score: in a Restore if you read your tracks, and at the end."""

from rival.engine.panels import Bar, Chart, Panel, Result, Row, Score, Tone, Track
from rival.games.wendake.components import ADJECTIVES, NATIONS, TONES, TRACK_CAP, YEARS
from rival.games.wendake.rules import scoring
from rival.games.wendake.settings import number_on
from rival.games.wendake.state import Wendake


def pace_panels(state: Wendake) -> list[Panel]:
    if not state.readings:
        return []
    year = max(state.readings)
    reading, (final, goal) = state.readings[year], scoring.pace(state, year)
    rows = [
        Row("Score", str(reading.score)),
        Row("Held back by", scoring.holding_back(state, reading.tracks).title()),
        Row("At this pace", f"{final}, against {goal}", tone="good" if final >= goal else "bad"),
    ]
    return [Track(title=f"Your tracks after year {year}", bars=_bars(state, reading.tracks), rows=rows)]


def _bars(state: Wendake, tracks: dict[str, int]) -> list[Bar]:
    bars = []
    for nation in NATIONS:
        pair = state.tracks_of(nation)
        lower = min(pair, key=lambda track: tracks.get(track, 0))
        for track in pair:
            points, note = min(TRACK_CAP, tracks.get(track, 0)), "the lower" if track == lower else ""
            bars.append(Bar(track.title(), points, TRACK_CAP, TONES[track], note))
    return bars


def tracks_panel(state: Wendake) -> Track:
    return Track(title="Score Tracks", bars=_bars(state, state.tracks), footer=f"each stops at {TRACK_CAP}")


def total_panel(state: Wendake) -> Panel:
    rows = [
        Row("", f"The {ADJECTIVES[nation]} pair", note=str(scoring.pair_score(state, nation, state.tracks)))
        for nation in NATIONS
    ]
    rows += [
        Row("", f"Your disk on {state.disk}", note=str(number_on(state, state.space))),
        Row("", "Unused Swap tokens", note=str(state.swap_tokens)),
        Row("", f"Adversities: {state.overcome} overcome, {state.struck} struck.", tone="muted"),
    ]
    return Panel(title="Your score", rows=rows)


def story_panels(state: Wendake) -> list[Panel]:
    """How the target rose, if it did, or else how your score did, if you read your tracks."""
    targets = state.targets | {YEARS: scoring.target(state)}
    scores = {year: reading.score for year, reading in state.readings.items()}
    if len(set(targets.values())) > 1:
        return [_by_year("The target", targets, "rival")]
    return (
        [_by_year("Your score", scores | {YEARS: scoring.total(state, state.tracks)}, "you")]
        if scores
        else []
    )


def _by_year(what: str, values: dict[int, int], tone: Tone) -> Chart:
    years = sorted(values)
    columns = [(str(year), float(values[year]), tone) for year in years]
    return Chart(
        title=f"{what}, year by year", columns=columns, figures=[str(values[year]) for year in years]
    )


def result_panel(state: Wendake) -> Result:
    score, target = scoring.total(state, state.tracks), scoring.target(state)
    verdict = f"You fall {target - score} short" if score < target else f"You win by {score - target}"
    return Result(
        title="You reach the target exactly" if score == target else verdict,
        source=state.rules.source,
        scores=[Score("You", score, "you"), Score("Target", target, "rival")],
        footer="the target is untested" if state.rules.source == "house" else "",
        tone="bad" if score < target else "good",
    )
