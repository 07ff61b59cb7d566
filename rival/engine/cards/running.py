"""Running one line of a card, so that all it says carries the card's reason."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from rival.engine.cards.entries import Ask
from rival.engine.lines import Line
from rival.engine.play import Play
from rival.engine.prompts import Confirm
from rival.engine.reason import Reason
from rival.engine.state import Step

_WHOSE = {"house": "That is a house card.", "yours": "That is your own entry."}


class CardStep(Step):
    """A step that acts for a card. It is saved with its reason as three fields."""

    rule: str = ""
    why: str = ""
    source: str = ""

    @property
    def reason(self) -> Reason:
        return Reason(self.rule, self.why, self.source)

    def because(self, reason: Reason, card: str = "") -> Self:
        """Naming the card lets the engine tell when cards set each other off for ever."""
        self.rule, self.why, self.source = reason.rule, reason.why, reason.source
        if card:
            self.cause = (card,)
        return self


@contextmanager
def explained(play: Play[Any], reason: Reason, name: str = "") -> Iterator[None]:
    """Give whatever the block says a card's reason, and put the card's name before its first line."""
    first = len(play.lines)
    yield
    lines = [_explained(line, reason) for line in play.lines[first:]]
    if name and lines:
        lines[0] = lines[0]._replace(text=f"{name}: {lines[0].text}")
    play.lines[first:] = lines


def _explained(line: Line, card: Reason) -> Line:
    if line.rule in ("", card.rule):
        why, source = (card.why, line.why), line.source or card.source
        return line._replace(rule=card.rule, why=" ".join(filter(None, why)), source=source)
    # A ruling inside the card keeps its own label, so the card's is said in words.
    return line._replace(why=" ".join(filter(None, (card.why, _WHOSE.get(card.source), line.why))))


def question(id: str, name: str, line: Ask, default: str = "no") -> Confirm:
    """A free-text condition. Its subject is the player's own text, which no release rewords."""
    text = f"{name}: {line.ask}" if name else line.ask
    return Confirm(id, text, default=default, subject=line.ask)
