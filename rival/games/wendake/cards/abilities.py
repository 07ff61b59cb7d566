"""Running a card's lines, and the burdens of the Adversities in play."""

from collections.abc import Iterable

from rival.engine.cards.entries import TEXT_LENGTH, Ask, Named, Say
from rival.engine.cards.running import CardStep, explained, question
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wendake.cards.models import BLOCKS, Adversity
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.rules import decks
from rival.games.wendake.state import Game, Wendake, WendakeStep
from rival.games.wendake.table import deed


class Do(WendakeStep, CardStep, tag="do"):
    """One line of a card: a phrase of the language, or free text."""

    phrase: str = ""
    say: str = ""

    def run(self, play: Game) -> None:
        with explained(play, self.reason):
            if self.phrase:
                LANGUAGE.apply(play, self.phrase)
            else:
                deed(play, self.say)


def doing(card: Named, lines: Iterable[str | Say], reason: Reason) -> list[Do]:
    steps = (
        Do(phrase=line) if isinstance(line, str) else Do(say=capital(line.say)[:TEXT_LENGTH])
        for line in lines
    )
    return [step.because(reason._replace(source=card.source), card.name) for step in steps]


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
        play.then(*doing(card, [line], Reason("burden", f"It is the burden of {card.name}.")))


class AskBurdens(WendakeStep, tag="burden.ask"):
    """A burden whose moment is in the player's own words is asked about as each turn ends."""

    def run(self, play: Game) -> None:
        borne = [
            (card, line.do)
            for card in in_play(play.state)
            for line in card.burden
            if isinstance(line.when, Ask) and play.ask(question("adversity.burden", card.name, line.when))
        ]
        for card, line in borne:
            _bear(play, card, line)
