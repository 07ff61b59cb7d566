"""Running a card's lines, and the burdens of the Adversities in play."""

from collections.abc import Iterable

from rival.engine.cards.entries import TEXT_LENGTH, Ask, Named, Say
from rival.engine.prompts import Confirm
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wendake.cards.models import BLOCKS, Adversity
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.rules import decks
from rival.games.wendake.state import Game, Wendake, WendakeStep
from rival.games.wendake.table import deed


class Do(WendakeStep, tag="do"):
    """One line of a card: a phrase of the language, or free text."""

    phrase: str = ""
    say: str = ""
    rule: str = ""
    why: str = ""
    source: str = ""

    def run(self, play: Game) -> None:
        start = len(play.lines)
        if self.phrase:
            LANGUAGE.apply(play, self.phrase)
        else:
            deed(play, self.say)
        play.lines[start:] = [
            line._replace(rule=line.rule or self.rule, why=line.why or self.why, source=self.source)
            for line in play.lines[start:]
        ]


def doing(card: Named, lines: Iterable[str | Say], rule: str, why: str) -> list[Do]:
    return [
        Do(
            phrase=line if isinstance(line, str) else "",
            say="" if isinstance(line, str) else capital(line.say)[:TEXT_LENGTH],
            rule=rule,
            why=why,
            source=card.source,
            cause=(card.name,),
        )
        for line in lines
    ]


def in_play(state: Wendake) -> list[Adversity]:
    return [decks.adversity(state, threat.card) for threat in state.threats]


def blocked(state: Wendake, what: str) -> str:
    """The Adversity that forbids something, as a sentence, or an empty string."""
    return next((f"{card.name}: {BLOCKS[what]}." for card in in_play(state) if what in card.blocks), "")


def recall_blocks(play: Game, *things: str) -> None:
    for card in in_play(play.state):
        for what in things:
            if what in card.blocks:
                play.say(f"{card.name}: {BLOCKS[what]}.", Reason("burden", source=card.source))


def burden(play: Game, trigger: str) -> None:
    """Recall or apply each burden that this moment touches."""
    for card in in_play(play.state):
        for line in card.burden:
            if line.when == trigger:
                _bear(play, card, line.do)


def _bear(play: Game, card: Adversity, line: str | Say) -> None:
    if isinstance(line, Say):
        play.order(f"Burden of {card.name}: {line.say}", Reason("burden", source=card.source))
    else:
        play.say(f"{card.name} weighs on you.", Reason("burden", source=card.source))
        play.then(*doing(card, [line], "burden", f"It is the burden of {card.name}."))


class AskBurdens(WendakeStep, tag="burden.ask"):
    """A burden whose moment is in the player's own words is asked about as each turn ends."""

    def run(self, play: Game) -> None:
        borne = [
            (card, line.do)
            for card in in_play(play.state)
            for line in card.burden
            if isinstance(line.when, Ask)
            and play.ask(Confirm("adversity.burden", f"{card.name}: {line.when.ask}", default="no"))
        ]
        for card, line in borne:
            _bear(play, card, line)
