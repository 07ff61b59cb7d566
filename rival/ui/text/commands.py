"""The slash commands that change a game, shared by the plain and JSON front ends."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from rival.engine.errors import Refused
from rival.engine.prompts import AnyPrompt, Icons, Option
from rival.engine.words import count, fold, unknown
from rival.session import Session, amend
from rival.session.timeline import Timeline, undo_scene

NUMBER = "([+-]?[0-9]{1,9})"


class Command(NamedTuple):
    usage: str
    help: str
    pattern: str
    """Of the rest of its line. `run` gets the session, and then each group."""
    run: Callable[..., None]


def split(line: str) -> tuple[str, str]:
    """A command's name and the rest of its line. An answer has no name; "//" starts one with a slash."""
    if not line.startswith("/") or line.startswith("//"):
        return "", line.removeprefix("/")
    name, *rest = line[1:].split(maxsplit=1) or ["/"]
    return fold(name), "".join(rest)


def act(session: Session, line: str, others: Iterable[str] = ()) -> None:
    """Give an answer or run a command. `others` are the caller's own commands, to suggest for a slip."""
    name, rest = split(line)
    if not name:
        session.answer(spelled_out(session.prompt, rest))
    elif name in COMMANDS:
        command = COMMANDS[name]
        command.run(session, *arguments(rest, command.pattern, command.usage))
    else:
        raise unknown("command", f"/{name}", (f"/{each}" for each in (*COMMANDS, *others)))


def known(prompt: AnyPrompt | None) -> Sequence[Option]:
    return prompt.known if isinstance(prompt, Icons) else ()


def spelled_out(prompt: AnyPrompt | None, text: str) -> str:
    """A known card is picked by its number and its key together, as in "3r"."""
    return next((each.value for each in known(prompt) if each.group + each.key == fold(text)), text)


def arguments(rest: str, pattern: str, usage: str) -> tuple[str, ...]:
    if found := re.fullmatch(pattern, " ".join(rest.split()), re.IGNORECASE):
        return found.groups("")
    raise Refused(f"Write it as {usage}.")


def _undo(session: Session, scene: str, number: str) -> None:
    steps = int(number or 1)
    if scene:
        undo_scene(session)
    elif steps == 1:
        session.undo()
    elif 0 < steps <= session.step:
        session.jump(session.step - steps)
    else:
        raise Refused(f"You cannot undo {count(steps, 'step')}: the game has had {session.step}.")


def _jump(session: Session, step: str) -> None:
    session.jump(int(step))


def _return(session: Session, number: str) -> None:
    line, left = int(number), Timeline(session).forks()
    if not 1 <= line <= len(left):
        raise Refused(f"There is no line {line}: you have left {count(len(left), 'line')} of play.")
    session.go_to(left[line - 1].end.id)


def _amend(session: Session, step: str, answer: str) -> None:
    amend.accept(session, amend.plan(session, int(step), answer))


def _set(session: Session, rest: str) -> None:
    """A fact's name and its value may both have spaces, so the longest known name wins."""
    words = rest.replace("=", " ").split()
    size = len(words) - 1
    for length in range(min(size, 8), 0, -1):
        with suppress(Refused):
            session.automaton.language.fact(" ".join(words[:length]))
            size = length
            break
    session.set_fact(" ".join(words[:size]), " ".join(words[size:]))


COMMANDS = {
    "undo": Command(
        "/undo, /undo NUMBER or /undo turn",
        "takes back a step, several, or a whole turn or battle",
        f"(turn|battle)|{NUMBER}?",
        _undo,
    ),
    "redo": Command("/redo", "takes an undone step again", "", Session.redo),
    "jump": Command("/jump STEP", "goes to a step by its number", NUMBER, _jump),
    "return": Command("/return LINE", "goes back to a line of play that you left", NUMBER, _return),
    "amend": Command(
        "/amend STEP ANSWER", "changes an old answer and keeps what followed", f"{NUMBER} (.+)", _amend
    ),
    "effect": Command("/effect PHRASE", "applies an effect to the opponent", "(.+)", Session.effect),
    "set": Command("/set FACT VALUE", "corrects a fact", "([^ =]+[ =]+[^ =].*)", _set),
    "move": Command(
        "/move PIECE from PLACE to PLACE",
        "moves a card or chip",
        "(.+) from (.+?) to (.+)",
        Session.move_piece,
    ),
    "top": Command(
        "/top PIECE of PLACE", "makes a card or chip the next one drawn", "(.+) of (.+)", Session.put_on_top
    ),
    "reshuffle": Command("/reshuffle PLACE", "shuffles a deck or a bag", "(.+)", Session.reshuffle),
}
