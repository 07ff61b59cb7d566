"""Running a card's lines, and the burdens of the Adversities in play."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rival.engine.asking import Waiting
from rival.engine.cards.entries import TEXT_LENGTH, Ask, Branch, Effect, Named, Say
from rival.engine.cards.examples import ask_unread
from rival.engine.cards.running import CardStep, decide, explained, question
from rival.engine.cards.terms import MOST, Arg, Template
from rival.engine.panels import Reminder
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wendake.cards import wording
from rival.games.wendake.cards.free_text import later_moment, names_kept
from rival.games.wendake.cards.models import Adversity, Burden, Remedy
from rival.games.wendake.cards.vocabulary import BLOCKS, LANGUAGE, OF_THIS_CARD, REMINDER
from rival.games.wendake.deeds import OWN_WORDS
from rival.games.wendake.rules import decks
from rival.games.wendake.settings import REMINDERS
from rival.games.wendake.state import Game, Promise, Threat, Wendake, WendakeStep
from rival.games.wendake.table import caused, deed

_YEARLY = ("year starts", "year ends", "restore")
"""A burden at one of these does something, so the app must be told what. At an action it only limits you."""


class Apply(WendakeStep, CardStep, tag="do"):
    """One line of a card: a phrase of the language, a branch, or free text."""

    phrase: str = ""
    say: str = ""
    branch: Branch | None = None

    def run(self, play: Game) -> None:
        name, meant = "".join(self.cause[-1:]), []
        if names_kept(self.say):
            meant = ask_unread(
                play, LANGUAGE, name, self.say, lambda each: names_kept(each.says or each.text)
            )
        with acting_for(play, name, self.reason):
            if self.phrase:
                LANGUAGE.apply(play, self.phrase)
            elif self.branch:
                play.then(*(_step(line).because(self.reason) for line in decide(play, LANGUAGE, self.branch)))
            else:
                deed(play, OWN_WORDS, self.say)
                play.then(*(_step(phrase).because(self.reason) for phrase in meant))
                if self.rule != "burden" and (when := later_moment(self.say)):
                    text = f"From {name}, in year {play.state.year}: {self.say}"
                    play.state.promises.append(Promise(when=when, text=text))


def _step(line: Effect) -> Apply:
    if isinstance(line, Branch):
        return Apply(branch=line)
    return Apply(phrase=line) if isinstance(line, str) else Apply(say=capital(line.say)[:TEXT_LENGTH])


@contextmanager
def acting_for(play: Game, name: str, reason: Reason) -> Iterator[None]:
    """Whatever the block says or asks names this card, if there is one."""
    try:
        with explained(play, reason), caused(play, name):
            yield
    except Waiting as waiting:
        if name:
            waiting.prompt.text = f"{name}: {waiting.prompt.text}"
        raise


def doing(card: Named, lines: Iterable[Effect], reason: Reason) -> list[Apply]:
    return [_step(line).because(reason._replace(source=card.source), card.name) for line in lines]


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


def holds(state: Wendake, threat: Threat, conditions: Iterable[str]) -> bool:
    return all(LANGUAGE.holds(line, state.about(threat)) for line in conditions)


def as_it_stands(
    state: Wendake, threat: Threat, lines: Iterable[Effect], priced: bool = False
) -> list[Effect]:
    """An Adversity's effects, with what depends on the card itself worked out. For a price, all is."""
    about = state.about(threat)

    def known(line: Effect) -> bool:
        return priced or any(
            OF_THIS_CARD in LANGUAGE.facts[name].traits for name in LANGUAGE.facts_read(line)
        )

    result: list[Effect] = []
    for line in lines:
        if isinstance(line, Say) or not known(line):
            result.append(line)
        elif isinstance(line, str):
            phrase = LANGUAGE.effect(line)
            if 0 not in (values := phrase.values(about)):
                _add(result, phrase.template, values)
        elif line.only_if:
            way = line.do if holds(state, threat, line.only_if) else line.otherwise
            result += as_it_stands(state, threat, way, priced)
        elif do := as_it_stands(state, threat, line.do, priced):
            otherwise = as_it_stands(state, threat, line.otherwise, priced)
            result.append(line.model_copy(update={"do": tuple(do), "otherwise": tuple(otherwise)}))
    return result


def _add(lines: list[Effect], template: Template, values: Sequence[Arg]) -> None:
    """Two amounts of one thing in a row become one."""
    if lines and isinstance(lines[-1], str) and template.slots[:1] == ["n"]:
        last = LANGUAGE.effect(lines[-1])
        if last.template is template and not last.per and list(last.args[1:]) == list(values[1:]):
            values = [min(MOST, int(values[0]) + int(str(last.args[0]))), *values[1:]]
            lines.pop()
    lines.append(template.fill(values))


def still_to_pay(state: Wendake, threat: Threat, remedy: Remedy) -> list[Effect]:
    """The cost of a remedy, less any move of the disk that you have made since the card came."""
    return [
        line for line in as_it_stands(state, threat, remedy.remedy, priced=True) if line not in threat.seen
    ]


def is_met(state: Wendake, threat: Threat, remedy: Remedy) -> bool:
    """The remedy asks for something that the app can see, and that is so."""
    moved = any(line in threat.seen for line in remedy.remedy)
    return bool(remedy.checks or moved) and holds(state, threat, remedy.checks)


def is_free(state: Wendake, threat: Threat) -> bool:
    """One of its remedies is met, and there is nothing to pay or to ask."""
    return any(
        is_met(state, threat, remedy) and not remedy.asks and not still_to_pay(state, threat, remedy)
        for remedy in decks.adversity(state, threat.card).remedies
    )


def _burdens(state: Wendake, moment: str | None) -> list[tuple[Threat, Adversity, Burden]]:
    """Those that hold now, and that come or are asked about at this moment."""
    return [
        (threat, card, line)
        for threat, card in zip(state.threats, in_play(state), strict=True)
        for line in card.burden
        if line.moment == moment and holds(state, threat, line.only_if) and not is_free(state, threat)
    ]


def burden(play: Game, trigger: str) -> None:
    """Recall or apply each burden that this moment touches."""
    for promise in [promise for promise in play.state.promises if promise.when == trigger]:
        play.state.promises.remove(promise)
        play.say(promise.text, Reason("burden", source="yours"))
    burdens = _burdens(play.state, trigger)
    for threat, card, line in burdens:
        if isinstance(line.when, str):
            _bear(play, threat, card, line)
    if any(isinstance(line.when, Ask) for *_, line in burdens):
        play.state.turn.tentative = False
        play.then(AskBurdens(at=trigger))


def _bear(play: Game, threat: Threat, card: Adversity, line: Burden) -> None:
    if isinstance(line.do, Say) and not (line.when in _YEARLY and names_kept(line.do.say)):
        text, reason = f"Burden of {card.name}: {line.do.say}", Reason("burden", source=card.source)
        if line.when == "turn starts":  # The screen shows it all the while.
            remind(play, f"{card.key}:{line.do.say}", text, reason)
        else:
            play.order(text, reason)
    elif effects := as_it_stands(play.state, threat, [line.do]):
        play.state.turn.tentative = False
        play.then(*doing(card, effects, Reason("burden", f"It is the burden of {card.name}.")))


class AskBurdens(WendakeStep, tag="burden.ask"):
    """Burdens whose trigger is free text: those put `at` this moment, or else as a turn ends."""

    at: str | None = None

    def run(self, play: Game) -> None:
        borne = [
            (threat, card, line)
            for threat, card, line in _burdens(play.state, self.at)
            if isinstance(line.when, Ask) and play.ask(question("adversity.burden", card.name, line.when))
        ]
        for threat, card, line in borne:
            _bear(play, threat, card, line)


def reminders(state: Wendake) -> list[Reminder]:
    """The burdens that are never asked about. The player fires one when it applies."""
    return [
        Reminder(f"{card.name}: {wording.burden_line(line)}", f"use reminder {number}")
        for number, (_, card, line) in enumerate(_burdens(state, REMINDER), 1)
    ]


def _none_such(state: Wendake, number: int) -> str:
    return "" if 1 <= number <= len(_burdens(state, REMINDER)) else f"There is no reminder {number} now."


@LANGUAGE.add_effect(
    "use reminder {n}", "Cards", "Fires a free-text line.", in_menu=False, unless=_none_such, on_cards=False
)
def use_reminder(play: Game, number: int) -> None:
    _bear(play, *_burdens(play.state, REMINDER)[number - 1])
