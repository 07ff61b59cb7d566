"""What stands in the question's place once the game is over."""

from contextlib import suppress

from rival.engine.errors import RivalError
from rival.engine.prompts import Choice, Option
from rival.session import Session
from rival.session.codes import code_of

_RESULTS = {"won": "You win", "lost": "You lose", "tied": "A tie"}


def ending(session: Session) -> Choice:
    """It has no default, so a last Enter does not leave the score."""
    summary = session.head.summary
    scores = [str(score) for score in (summary.score, summary.opponent_score) if score is not None]
    verdict = ", ".join(filter(None, (_RESULTS.get(summary.result or "", "The end"), " to ".join(scores))))
    options = (
        Option("rematch", "Rematch", "p"),
        Option("new", "New game", "n"),
        Option("log_play", "Note and BG Stats", "b"),
        Option("record", "Record", "r"),
        Option("menu", "Menu", "m"),
    )
    note = ""
    with suppress(RivalError):  # A save that cannot be read still shows its score.
        if code := code_of(session):
            note = f"Challenge code: {code}"
    return Choice("over", f"{verdict}.", options, note=note)
