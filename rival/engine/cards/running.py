"""Running one line of a card, so that all it says carries the card's reason."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

from rival.engine.cards.entries import Ask, Branch, Effect
from rival.engine.cards.language import Language
from rival.engine.cards.terms import Template
from rival.engine.lines import Line
from rival.engine.play import Play
from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.reason import Reason
from rival.engine.state import Step
from rival.engine.words import capital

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


def decide(play: Play[Any], language: Language[Any], branch: Branch, name: str = "") -> Sequence[Effect]:
    """The way that a branch goes. It asks only what the table and the rules leave open."""
    if branch.only_if:
        goes = all(language.holds(line, play.state) for line in branch.only_if)
    elif branch.choice:
        goes = _chosen(play, language, branch, f"{name}: " if name else "")
    else:
        goes = _possible(play, language, branch.do, f"{name}: " if name else "")
    return branch.do if goes else branch.otherwise


def _first(language: Language[Any], way: Sequence[Effect]) -> Template | None:
    return language.effect(way[0]).template if way and isinstance(way[0], str) else None


def _blocked(play: Play[Any], language: Language[Any], way: Sequence[Effect]) -> bool:
    first = _first(language, way)
    if first and first.spends and (first.harm or way[1:]):
        return first.spends(play.state) < int(language.effect(way[0]).values(play.state)[0])
    return bool(way and language.obstacle(play.state, way[0]))


def _chosen(play: Play[Any], language: Language[Any], branch: Branch, start: str) -> bool:
    ways = (branch.do, branch.otherwise)
    for way in ways:
        if _blocked(play, language, way):
            return way is not branch.do
    for way in ways:
        if (first := _first(language, way)) and first.always:
            return way is branch.do
    one, other = (language.worded(way) for way in ways)
    if other:
        options = [Option("first", capital(one), "1"), Option("second", capital(other), "2")]
        return (
            play.ask(Choice("card.choice", f"{start}Which?", options, "first", subject=str(branch)))
            == "first"
        )
    harm = all((entry := _first(language, [effect])) and entry.harm for effect in branch.do)
    text = f"{start}{capital(language.worded([branch]))}. Does that happen?"
    return play.ask(Confirm("card.may", text, default="no" if harm else "yes", subject=str(branch)))


def _possible(play: Play[Any], language: Language[Any], way: Sequence[Effect], start: str) -> bool:
    """The app knows where it keeps the pieces. Of the player's own, it asks."""
    entries = [_first(language, [effect]) for effect in way]
    if _blocked(play, language, way) or any(language.obstacle(play.state, effect) for effect in way):
        return False
    if all(entry and not entry.other and (entry.unless or language.keeps_own_side) for entry in entries):
        return True
    text = f"{start}{capital(language.worded(way))}. Is that possible?"
    return play.ask(Confirm("card.can", text, default="yes", subject=str(way)))
