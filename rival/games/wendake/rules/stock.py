"""Goods and points. They stay on the table, so a change to them is an order."""

from collections.abc import Iterable, Sequence

from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Icons, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.table import tally
from rival.engine.words import count
from rival.games.wendake.components import RESOURCES, TRACKS, options
from rival.games.wendake.rules.cancelling import Cancelled, unless_cancelled
from rival.games.wendake.state import Game, Wendake
from rival.games.wendake.table import ordering

NO_RIFLES = tuple(good for good in RESOURCES if good != "rifle")


def exchange(
    play: Game, pay: Iterable[str] = (), gain: Iterable[str] = (), reason: Reason = NO_REASON
) -> None:
    for change, goods in ((-1, pay), (1, gain)):
        with ordering(play, reason):
            for good in goods:
                tally(play.state.told.goods, good, change)


def score(play: Game, track: str, points: int, reason: Reason = NO_REASON) -> None:
    with ordering(play, reason):
        tally(play.state.told.points, track, points)


def ask_track(play: Game, text: str, subject: str, tracks: Iterable[str], more: Iterable[Option] = ()) -> str:
    return unless_cancelled(
        play.ask(Choice("points.track", text, [*options(tracks), *more], subject=subject))
    )


def points_ordered(state: Wendake) -> str:
    """The subject of a question about the tracks: an answer holds only while the same points were ordered."""
    return " ".join(str(state.told.points.get(track, 0)) for track in TRACKS)


def ask_payment(
    play: Game,
    text: str,
    subject: str,
    least: int,
    most: int,
    kinds: Sequence[str] = tuple(RESOURCES),
    optional: bool = False,
) -> list[str]:
    """Different Resources. If it is `optional`, naming none cancels."""

    def check(paid: list[str]) -> None:
        if twice := next((good for good in paid if paid.count(good) > 1), None):
            raise Refused(
                f"{twice.title()} is named twice. Several Resources in one cost must all be different."
            )
        if not least <= len(paid) <= most and (paid or not optional):
            wanted = f"{least} to {most} Resources" if least < most else count(most, "Resource")
            raise Refused(f"The cost is {wanted}, not {len(paid)}.")

    note = "Name none to cancel." if optional else ""
    samples = [", ".join(kinds[:least])]
    paid = play.ask(
        Icons("pay.resources", text, options(kinds), note=note, check=check, samples=samples, subject=subject)
    )
    if not paid:
        raise Cancelled
    return paid
