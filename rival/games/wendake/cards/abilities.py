"""Running a card's lines, and the burdens of the Adversities in play."""

from collections.abc import Iterable

from rival.engine.cards.entries import TEXT_LENGTH, Ask, Named, Say
from rival.engine.cards.running import CardStep, explained, question
from rival.engine.panels import Reminder
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wendake.cards import wording
from rival.games.wendake.cards.models import BLOCKS, Adversity, Burden
from rival.games.wendake.cards.vocabulary import LANGUAGE, OWN_FACTS, REMINDER
from rival.games.wendake.deeds import OWN_WORDS
from rival.games.wendake.rules import decks
from rival.games.wendake.settings import REMINDERS
from rival.games.wendake.state import Game, Threat, Wendake, WendakeStep
from rival.games.wendake.table import deed


class Apply(WendakeStep, CardStep, tag="do"):
    """One line of a card: a phrase of the language, or free text."""

    phrase: str = ""
    say: str = ""

    def run(self, play: Game) -> None:
        with explained(play, self.reason):
            if self.phrase:
                LANGUAGE.apply(play, self.phrase)
            else:
                deed(play, OWN_WORDS, self.say)


def doing(card: Named, lines: Iterable[str | Say], reason: Reason) -> list[Apply]:
    steps = (
        Apply(phrase=line) if isinstance(line, str) else Apply(say=capital(line.say)[:TEXT_LENGTH])
        for line in lines
    )
    return [step.because(reason._replace(source=card.source), card.name) for step in steps]


def in_play(state: Wendake) -> list[Adversity]:
    return [decks.adversity(state, threat.card) for threat in state.threats]


def blocked(state: Wendake, what: str) -> str:
    """The Adversity that forbids something, as a sentence, or an empty string."""
    return next((f"{card.name}: {BLOCKS[what]}." for card in in_play(state) if what in card.blocks), "")


def remind(play: Game, name: str, text: str, reason: Reason) -> None:
    """Say it once a game, unless the player has asked for every reminder."""
    state = play.state
    if name not in state.reminded:
        state.reminded.append(name)
    elif state.cards.setting(REMINDERS) == "once":
        return
    play.say(text, reason)


def recall_blocks(play: Game, *things: str) -> None:
    for card in in_play(play.state):
        for what in things:
            if what in card.blocks:
                play.say(f"{card.name}: {BLOCKS[what]}.", Reason("burden", source=card.source))


def holds(state: Wendake, threat: Threat, conditions: Iterable[str | Ask]) -> bool:
    """Whether all of an Adversity's conditions that the app can see are met."""
    return all(LANGUAGE.holds(line, state.about(threat)) for line in conditions if isinstance(line, str))


def as_it_stands(state: Wendake, threat: Threat, lines: Iterable[str | Say]) -> list[str | Say]:
    """An Adversity's effects, with the amounts that depend on the card itself worked out."""
    result: list[str | Say] = []
    for line in lines:
        if isinstance(line, str) and (phrase := LANGUAGE.effect(line)).per and phrase.per.name in OWN_FACTS:
            if 0 not in (values := phrase.values(state.about(threat))):
                result.append(phrase.template.fill(values))
        else:
            result.append(line)
    return result


def _burdens(state: Wendake) -> list[tuple[Threat, Adversity, Burden]]:
    cards = zip(state.threats, in_play(state), strict=True)
    return [
        (threat, card, line)
        for threat, card in cards
        for line in card.burden
        if holds(state, threat, line.only_if)
    ]


def burden(play: Game, trigger: str) -> None:
    """Recall or apply each burden that this moment touches."""
    for threat, card, line in _burdens(play.state):
        if line.when == trigger:
            _bear(play, threat, card, line)
    if any(isinstance(line.when, Ask) and line.moment == trigger for *_, line in _burdens(play.state)):
        play.state.turn.tentative = False
        play.then(AskBurdens(at=trigger))


def _bear(play: Game, threat: Threat, card: Adversity, line: Burden) -> None:
    reason = Reason("burden", f"It is the burden of {card.name}.", card.source)
    if isinstance(line.do, Say) and line.when == "turn starts":  # The screen shows it all the while.
        remind(
            play,
            f"{card.key}:{line.do.say}",
            f"Burden of {card.name}: {line.do.say}",
            reason._replace(why=""),
        )
    elif isinstance(line.do, Say):
        play.order(f"Burden of {card.name}: {line.do.say}", reason._replace(why=""))
    elif effects := as_it_stands(play.state, threat, [line.do]):
        play.state.turn.tentative = False
        play.say(f"The burden of {card.name} applies.", reason._replace(why=""))
        play.then(*doing(card, effects, reason))


class AskBurdens(WendakeStep, tag="burden.ask"):
    """Burdens whose trigger is free text: those put `at` this moment, or else as a turn ends."""

    at: str | None = None

    def run(self, play: Game) -> None:
        borne = [
            (threat, card, line)
            for threat, card, line in _burdens(play.state)
            if isinstance(line.when, Ask)
            and line.moment == self.at
            and play.ask(question("adversity.burden", card.name, line.when))
        ]
        for threat, card, line in borne:
            _bear(play, threat, card, line)


def _kept_as_reminders(state: Wendake) -> list[tuple[Threat, Adversity, Burden]]:
    return [(threat, card, line) for threat, card, line in _burdens(state) if line.moment == REMINDER]


def reminders(state: Wendake) -> list[Reminder]:
    """The burdens that are never asked about. The player fires one when it applies."""
    return [
        Reminder(f"{card.name}: {wording.burden_line(line)}", f"use reminder {number}")
        for number, (_, card, line) in enumerate(_kept_as_reminders(state), 1)
    ]


def _none_such(state: Wendake, number: int) -> str:
    return "" if 1 <= number <= len(_kept_as_reminders(state)) else f"There is no reminder {number} now."


@LANGUAGE.add_effect(
    "use reminder {n}", "Cards", "Fires a free-text line.", in_menu=False, unless=_none_such, on_cards=False
)
def use_reminder(play: Game, number: int) -> None:
    _bear(play, *_kept_as_reminders(play.state)[number - 1])
