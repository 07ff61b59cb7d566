"""What stands in the question's place once the game is over."""

from rival.engine.prompts import Choice, Option
from rival.session import Session

_RESULTS = {"won": "You win", "lost": "You lose", "tied": "A tie"}


def ending(session: Session) -> Choice:
    """It has no default, so a last Enter does not leave the score."""
    summary = session.head.summary
    scores = [str(score) for score in (summary.score, summary.opponent_score) if score is not None]
    verdict = ", ".join(filter(None, (_RESULTS.get(summary.result or "", "The end"), " to ".join(scores))))
    options = (
        Option("again", "Play again", "p"),
        Option("record", "Record", "r"),
        Option("menu", "Menu", "m"),
    )
    return Choice("over", f"{verdict}.", options)
